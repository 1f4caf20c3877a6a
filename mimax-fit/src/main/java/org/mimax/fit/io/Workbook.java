package org.mimax.fit.io;

import java.io.IOException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.mimax.api.internal.Interruption;
import org.mimax.data.Memory;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Names;

/**
 * The parts of an xlsx file that all its sheets share. Elements are matched by their local names, so the Strict and the
 * Transitional form of the format read alike.
 */
final class Workbook {
    /** Some 50 million cells. */
    private static final long MOST_BYTES = 1L << 31;

    /** Well above the 16,384 cells of the widest row. */
    private static final int LONGEST_ELEMENT = 1 << 22;

    /** The memory for a byte of a part that is held whole. */
    private static final double HELD_BYTES = 3;

    /** A number format with a day, a year or a time, outside its quotes, brackets and escapes. */
    private static final Pattern DATE =
            Pattern.compile("(?i)(\"[^\"]*\"|\\[[^]]*]|[\\\\_*].|[^\"\\[\\\\_*dyhms])*+[dyhms].*");

    /** One of elapsed time, such as [h]:mm, whose values are durations and not dates. */
    private static final Pattern ELAPSED = Pattern.compile("(?i).*\\[(h+|m+|s+)].*");

    private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

    record Sheet(String name, String part, boolean isVisible) {}

    final String name;

    /** The worksheets, without the charts. */
    final List<Sheet> sheets = new ArrayList<>();

    final List<String> sharedTexts = new ArrayList<>();

    /** The styles that show a number as a date or a time. */
    final BitSet dateStyles = new BitSet();

    /** The day that has the number 0. */
    LocalDateTime epoch = LocalDateTime.of(1899, 12, 30, 0, 0);

    private final ZipFile zip;

    Workbook(String name, ZipFile zip) throws IOException {
        this.name = name;
        this.zip = zip;
        String main = relations("").values().stream()
                .filter(relation -> relation.kind.equals("officeDocument") && relation.part.endsWith(".xml"))
                .map(Relation::part)
                .findFirst()
                .orElseThrow(() -> new InputException(
                        name + " is an ods workbook or another zip archive, not xlsx; unpack it, or save it as CSV"));
        Map<String, Relation> relations = relations(main);
        for (Part part = open(main, true); part.next(); ) {
            Relation target = relations.get(part.attribute("id"));
            if (part.is("sheet") && target != null && target.kind.equals("worksheet")) {
                sheets.add(new Sheet(
                        part.attribute("name"),
                        target.part,
                        !part.attribute("state").matches("hidden|veryHidden")));
            } else if (part.is("workbookPr") && part.attribute("date1904").matches("1|true")) {
                epoch = LocalDateTime.of(1904, 1, 1, 0, 0);
            }
        }
        for (Relation relation : relations.values()) {
            if (relation.kind.equals("sharedStrings") && entry(relation.part).isPresent()) {
                for (Part part = open(relation.part, true); part.next(); ) {
                    if (part.is("si")) {
                        sharedTexts.add(part.richText());
                    }
                }
            } else if (relation.kind.equals("styles") && entry(relation.part).isPresent()) {
                readStyles(open(relation.part, true));
            }
        }
    }

    private record Relation(String kind, String part) {}

    /** What a part refers to, by the ids that it uses. */
    private Map<String, Relation> relations(String of) throws IOException {
        String folder = FilenameUtils.getPath(of);
        String list = folder + "_rels/" + FilenameUtils.getName(of) + ".rels";
        Map<String, Relation> relations = new HashMap<>();
        if (entry(list).isPresent()) {
            for (Part part = open(list, true); part.next(); ) {
                String target = part.attribute("Target").replace('\\', '/');
                String path =
                        FilenameUtils.normalize(target.startsWith("/") ? target.substring(1) : folder + target, true);
                relations.put(
                        part.attribute("Id"),
                        new Relation(FilenameUtils.getName(part.attribute("Type")), String.valueOf(path)));
            }
        }
        return relations;
    }

    private void readStyles(Part part) throws IOException {
        Map<String, String> formats = new HashMap<>();
        for (int style = -1; part.next(); ) {
            if (part.is("numFmt")) {
                formats.putIfAbsent(part.attribute("numFmtId"), part.attribute("formatCode"));
            } else if (part.is("cellXfs")) {
                style = 0;
            } else if (part.is("xf") && style >= 0) {
                String id = part.attribute("numFmtId");
                String format = formats.get(id);
                // The built-in dates and times, with those of East Asian and Thai locales; 46 and 79 are elapsed times.
                boolean builtIn = id.matches("1[4-9]|2[0-27-9]|3[0-6]|4[57]|5[0-8]|7[1-8]|8[01]");
                dateStyles.set(
                        style++,
                        format == null
                                ? builtIn
                                : DATE.matcher(format).matches()
                                        && !ELAPSED.matcher(format).matches());
            }
        }
    }

    private Optional<ZipEntry> entry(String part) {
        return zip.stream()
                .filter(entry -> entry.getName().equalsIgnoreCase(part))
                .map(ZipEntry.class::cast)
                .findFirst();
    }

    /** Closing the archive closes the part. */
    Part open(String part, boolean isHeld) throws IOException {
        ZipEntry entry = entry(part).orElseThrow(() -> new ZipException("it lacks " + part));
        if (entry.getSize() > MOST_BYTES) {
            throw tooLarge("over " + (MOST_BYTES >> 30) + " GB");
        }
        Memory.require(isHeld ? HELD_BYTES * entry.getSize() : 0, "unpacking " + name);
        return new Part(entry);
    }

    InputException tooLarge(String size) {
        return new InputException(name + " unpacks to " + size + ", which is past the limit for xlsx; save it as CSV");
    }

    /** The elements of one XML part, in their order. It counts the bytes as they unpack. */
    final class Part {
        private final ZipEntry entry;
        private final XMLStreamReader xml;
        private long read;
        private long mark;

        private Part(ZipEntry entry) throws IOException {
            this.entry = entry;
            XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
            factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
            try {
                xml = factory.createXMLStreamReader(new ProxyInputStream(zip.getInputStream(entry)) {
                    @Override
                    protected void afterRead(int count) throws ZipException {
                        Interruption.check();
                        read += count;
                        if (read - mark > LONGEST_ELEMENT) {
                            throw tooLarge("a cell of over " + (LONGEST_ELEMENT >> 20) + " MB");
                        }
                        if (read > entry.getSize()) {
                            throw new ZipException(entry.getName() + " is larger than it says");
                        }
                    }
                });
            } catch (XMLStreamException e) {
                throw malformed();
            }
        }

        ZipException malformed() {
            return new ZipException(entry.getName() + " is malformed");
        }

        /** The share of its bytes that have been read. */
        double progress() {
            return Math.min(1, (read + 1.0) / entry.getSize());
        }

        /** Moves to the next element, if there is one. */
        boolean next() throws IOException {
            mark = read;
            return nextWithin("");
        }

        /** Moves to the next element, but not beyond the end of an enclosing one. */
        boolean nextWithin(String parent) throws IOException {
            try {
                while (xml.hasNext()) {
                    if (xml.next() == XMLStreamConstants.START_ELEMENT || (xml.isEndElement() && is(parent))) {
                        return xml.isStartElement();
                    }
                }
                return false;
            } catch (XMLStreamException e) {
                throw malformed();
            }
        }

        boolean is(String element) {
            return xml.getLocalName().equals(element);
        }

        /** Empty if the element has none of that name. */
        String attribute(String attribute) {
            return Objects.requireNonNullElse(xml.getAttributeValue(null, attribute), "");
        }

        String text() throws IOException {
            try {
                return xml.getElementText();
            } catch (XMLStreamException e) {
                throw malformed();
            }
        }

        /** The runs of a text together, without the phonetic ones that Japanese Excel adds. */
        String richText() throws IOException {
            String parent = xml.getLocalName();
            StringBuilder text = new StringBuilder();
            for (boolean phonetic = false; nextWithin(parent); ) {
                phonetic |= is("rPh");
                text.append(is("t") && !phonetic ? text() : "");
            }
            return Names.trimmed(ESCAPE.matcher(text)
                    .replaceAll(
                            code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16)))));
        }
    }
}
