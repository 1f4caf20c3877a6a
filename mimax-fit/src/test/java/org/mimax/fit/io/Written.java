package org.mimax.fit.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.mimax.fit.table.Column;
import org.mimax.fit.table.Message;
import org.mimax.fit.table.ReadOptions;
import org.mimax.fit.table.Table;

/** Writes files as other programs do, and shows tables in a form that can be compared. */
final class Written {
    static final ReadOptions PLAIN = new ReadOptions();

    private static final String TRANSITIONAL = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String STRICT = "http://purl.oclc.org/ooxml/officeDocument/relationships";

    private Written() {}

    static Table read(Path file, ReadOptions options) {
        return new FileInput(file).read(options);
    }

    /** The names, and then each row that is not blank. Row names come first, under the name "id". */
    static List<List<String>> contents(Table table) {
        List<Column> columns =
                Stream.concat(table.rowNames.stream(), table.columns.stream()).toList();
        return Stream.concat(
                        Stream.of(Stream.concat(table.rowNames.stream().map(own -> "id"), table.header.names.stream())
                                .toList()),
                        Arrays.stream(table.filledRows())
                                .mapToObj(i -> columns.stream()
                                        .map(column -> column.category(i))
                                        .toList()))
                .toList();
    }

    static String notices(Table table) {
        return table.notices.stream().map(Message::text).collect(Collectors.joining("\n"));
    }

    /** Each text is a member of its own. */
    static Path gzip(Path file, String... texts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (String text : texts) {
            try (OutputStream out = new GZIPOutputStream(bytes)) {
                out.write(text.getBytes(StandardCharsets.UTF_8));
            }
        }
        return Files.write(file, bytes.toByteArray());
    }

    static Path zip(Path file, Map<String, String> parts) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                out.putNextEntry(new ZipEntry(part.getKey()));
                out.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return file;
    }

    /** Its first tab is a chart, and its sheets are s1, s2 and so on. Takes further parts by their kind, such as "styles". */
    static Path workbook(Path file, boolean strict, Map<String, String> others, String... sheets) throws IOException {
        String space = strict ? STRICT : TRANSITIONAL;
        BiFunction<String, String, String> relation = (kind, name) ->
                "<Relationship Id='" + name + "' Type='" + space + "/" + kind + "' Target='" + name + ".xml'/>";
        Map<String, String> parts = new HashMap<>();
        StringBuilder tabs = new StringBuilder("<sheet name='chart' r:id='chart'/>");
        StringBuilder relations = new StringBuilder(relation.apply("chartsheet", "chart"));
        for (int k = 1; k <= sheets.length; k++) {
            tabs.append("<sheet name='s" + k + "' r:id='s" + k + "'/>");
            relations.append(relation.apply("worksheet", "s" + k));
            parts.put("xl/s" + k + ".xml", "<worksheet><sheetData>" + sheets[k - 1] + "</sheetData></worksheet>");
        }
        others.forEach((kind, content) -> {
            relations.append(relation.apply(kind, kind));
            parts.put("xl/" + kind + ".xml", content);
        });
        parts.put("_rels/.rels", "<Relationships>" + relation.apply("officeDocument", "xl/book") + "</Relationships>");
        parts.put("xl/_rels/book.xml.rels", "<Relationships>" + relations + "</Relationships>");
        parts.put(
                "xl/book.xml",
                "<workbook xmlns:r='" + space + "'>" + others.getOrDefault("properties", "") + "<sheets>" + tabs
                        + "</sheets></workbook>");
        return zip(file, parts);
    }

    static String sheet(List<List<String>> rows) {
        return rows.stream()
                .map(row -> row.stream()
                        .map(cell -> cell.isEmpty()
                                ? "<c/>"
                                : cell.matches("-?[\\d.]+")
                                        ? "<c><v>" + cell + "</v></c>"
                                        : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>")
                        .collect(Collectors.joining("", "<row>", "</row>")))
                .collect(Collectors.joining());
    }

    /** From lines that semicolons end, and cells that commas separate. */
    static List<List<String>> rows(String text) {
        return Stream.of(text.split(";"))
                .map(line -> List.of(line.split(",", -1)))
                .toList();
    }
}
