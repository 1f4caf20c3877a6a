package org.mimax.fit.input;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.mimax.data.Cellwise;
import org.mimax.fit.table.Feature;

/** A column that is the same in two views would be shared perfectly, and hide all else. */
final class CopiedColumns {
    private CopiedColumns() {}

    static void leaveOut(List<ViewFile> tables, List<Map<Feature, double[]>> features) {
        Map<List<Cellwise>, Map<Integer, List<Feature>>> owners = new LinkedHashMap<>();
        for (int v = 0; v < tables.size(); v++) {
            Map<Feature, double[]> own = features.get(v);
            for (List<Feature> column : own.keySet().stream()
                    .collect(Collectors.groupingBy(Feature::position, TreeMap::new, Collectors.toList()))
                    .values()) {
                List<Cellwise> cells = column.stream()
                        .map(feature -> new Cellwise(Objects.requireNonNull(own.get(feature))))
                        .toList();
                owners.computeIfAbsent(cells, absent -> new TreeMap<>())
                        .computeIfAbsent(v, absent -> new ArrayList<>())
                        .addAll(column);
            }
        }
        owners.values().stream()
                .filter(views -> views.size() > 1)
                .forEach(views -> views.forEach((v, copies) -> {
                    List<Feature> unwanted = copies.stream()
                            .filter(feature -> !tables.get(v).file.reading.uses(feature.column()))
                            .toList();
                    unwanted.forEach(features.get(v)::remove);
                    unwanted.stream()
                            .map(Feature::column)
                            .distinct()
                            .forEach(name -> tables.get(v).leaveOut(name, "the same in another view"));
                }));
    }
}
