package org.mimax.fit.io;

import io.jhdf.api.Dataset;
import io.jhdf.api.Group;
import io.jhdf.api.Node;
import io.jhdf.dataset.DatasetBase;
import io.jhdf.object.datatype.StringData;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.mimax.data.Memory;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Names;

/** The groups and arrays of an HDF5 file, as the values that a table needs. Each refusal names the node. */
record Hdf5Nodes(String file, Group group) {
    /** What a text takes in memory, about. */
    private static final double TEXT_BYTES = 100;

    /** HDF5's number for the LZF filter. */
    private static final int LZF = 32000;

    Optional<Node> find(String name) {
        return Optional.ofNullable(group.getChildren().get(name));
    }

    Optional<Hdf5Nodes> group(String name) {
        return find(name).filter(Group.class::isInstance).map(node -> new Hdf5Nodes(file, (Group) node));
    }

    Set<String> names() {
        return group.getChildren().keySet();
    }

    InputException error(String name, String cause) {
        return new InputException(file + ": " + Names.quoted(group.getPath() + name) + " " + cause);
    }

    /** The values of an attribute of this group, as texts. */
    List<String> attribute(String name) {
        return Optional.ofNullable(group.getAttribute(name))
                .filter(own -> !own.isEmpty())
                .map(own -> texts(own.getData()))
                .orElse(List.of());
    }

    Dataset dataset(String name) {
        return find(name)
                .filter(Dataset.class::isInstance)
                .map(Dataset.class::cast)
                .orElseThrow(() -> error(name, "is missing, or is no array"));
    }

    /** An array of any number of dimensions, flat. */
    private Object values(String name) {
        Dataset dataset = dataset(name);
        boolean isText = dataset.getJavaType() == String.class;
        Memory.require(
                2.0 * dataset.getSizeInBytes() + (isText ? TEXT_BYTES * dataset.getSize() : 0), "reading " + file);
        try {
            return dataset.getSize() == 0
                    ? new String[0]
                    : dataset.getDataType() instanceof StringData && dataset instanceof DatasetBase own
                            ? utf8(own)
                            : dataset.getDataFlat();
        } catch (RuntimeException e) {
            if (dataset.getFilters().stream().anyMatch(filter -> filter.getId() == LZF)) {
                throw error(
                        name,
                        "is packed with LZF in a way that cannot be read; write the file again with compression=\"gzip\"");
            }
            throw e;
        }
    }

    /** h5py declares texts of a fixed length to be ASCII, whatever their bytes are. */
    private static String[] utf8(DatasetBase dataset) {
        ByteBuffer all = dataset.getDataBuffer();
        byte[] one = new byte[dataset.getDataType().getSize()];
        return IntStream.range(0, (int) dataset.getSize())
                .mapToObj(k -> {
                    all.get(all.position() + k * one.length, one);
                    return new String(one, StandardCharsets.UTF_8).trim();
                })
                .toArray(String[]::new);
    }

    List<String> texts(String name) {
        return texts(values(name));
    }

    private static List<String> texts(Object values) {
        return values.getClass().isArray()
                ? IntStream.range(0, Array.getLength(values))
                        .mapToObj(i -> String.valueOf(Array.get(values, i)))
                        .toList()
                : List.of(values.toString());
    }

    /** Numbers as they are stored, so that they need no second copy. */
    record Values(Object array, IntToDoubleFunction at) {
        int length() {
            return Array.getLength(array);
        }

        int[] integers() {
            return array instanceof int[] own
                    ? own
                    : IntStream.range(0, length())
                            .map(k -> (int) at.applyAsDouble(k))
                            .toArray();
        }
    }

    /** h5py stores booleans as the names of an enumeration. */
    Values numbers(String name) {
        Object values = values(name);
        IntToDoubleFunction at = values instanceof float[] own
                ? k -> own[k]
                : values instanceof double[] own
                        ? k -> own[k]
                        : values instanceof int[] own
                                ? k -> own[k]
                                : values instanceof long[] own
                                        ? k -> (double) own[k]
                                        : values instanceof Number[] own
                                                ? k -> own[k].doubleValue()
                                                : values instanceof String[] own
                                                        ? k -> truth(name, own[k])
                                                        : k -> Array.getDouble(values, k);
        return new Values(values, at);
    }

    private double truth(String name, String text) {
        if (!text.equals("TRUE") && !text.equals("FALSE")) {
            throw error(name, "must have numbers, but has " + Names.quoted(text));
        }
        return text.equals("TRUE") ? 1 : 0;
    }
}
