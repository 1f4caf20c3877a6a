package org.mimax.fit.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mimax.api.internal.OutputKind;
import org.mimax.api.internal.WholeFile;
import org.mimax.fit.features.Filling;
import org.mimax.fit.table.Feature;

/** A {@link StoredModel} as JSON. */
public final class ModelFile {
    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .setStrictness(Strictness.STRICT)
            .create();

    private ModelFile() {}

    public static void write(StoredModel model, Path file) throws IOException {
        OutputKind.MODEL.checkReplaceable("saving the model", file);
        WholeFile.writeText(file, out -> out.append(GSON.toJson(model)).append('\n'));
    }

    public static StoredModel read(Path file) throws IOException {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new IllegalArgumentException(
                    "the model " + file + (Files.exists(file) ? " is a directory" : " does not exist"));
        }
        try (JsonReader in = new JsonReader(Files.newBufferedReader(file))) {
            return read(in, file);
        }
    }

    private static StoredModel read(JsonReader in, Path file) throws IOException {
        try {
            JsonElement json = GSON.fromJson(in, JsonElement.class);
            if (!(json instanceof JsonObject object) || !object.has("format")) {
                throw new IllegalArgumentException(file + " is not a mimax model: it has no \"format\"");
            }
            if (IntStream.rangeClosed(1, StoredModel.LATEST_FORMAT)
                    .noneMatch(known -> object.get("format").toString().equals(String.valueOf(known)))) {
                throw new IllegalArgumentException(file + " has the format " + object.get("format")
                        + ", but this release of mimax reads only the formats 1 to " + StoredModel.LATEST_FORMAT);
            }
            if (in.peek() != JsonToken.END_DOCUMENT) {
                throw damaged(file, "something follows its end");
            }
            checkFields(object, StoredModel.class, file);
            return checked(GSON.fromJson(object, StoredModel.class), file);
        } catch (JsonParseException | MalformedJsonException | NumberFormatException e) {
            throw damaged(
                    file,
                    "its JSON is damaged"
                            + (in.getPath().equals("$")
                                    ? ""
                                    : " at " + in.getPath().substring(2)));
        }
    }

    /** Gson would take a missing number for 0, and predict with it. */
    private static void checkFields(JsonElement json, Type type, Path file) {
        if (type instanceof ParameterizedType list && json.isJsonArray()) {
            json.getAsJsonArray().forEach(item -> checkFields(item, list.getActualTypeArguments()[0], file));
        } else if (type instanceof Class<?> kind && kind.isRecord() && json.isJsonObject()) {
            for (RecordComponent field : kind.getRecordComponents()) {
                JsonElement value = json.getAsJsonObject().get(field.getName());
                if (value != null) {
                    checkFields(value, field.getGenericType(), file);
                } else if (!Set.of("word", "total", "covariates", "filling", "curve", "redundancy")
                        .contains(field.getName())) {
                    throw damaged(file, "it lacks \"" + field.getName() + "\"");
                }
            }
        } else if (json.isJsonNull()) {
            throw damaged(file, "it has a null");
        }
    }

    private static StoredModel checked(StoredModel model, Path file) {
        int classes = model.classes().size();
        boolean whole = classes >= 2
                && model.views().size() >= 2
                && (model.redundancy() == null || (model.redundancy() >= 0 && model.redundancy() <= 1))
                && model.classes().stream().allMatch(c -> c.share() > 0 && c.share() <= 1)
                && model.views().stream()
                        .allMatch(view -> view.biases().size() == classes
                                && !view.columns().isEmpty()
                                && (view.total() == null || view.total() > 0)
                                && isWhole(view.filling(), view.columns().size())
                                && (view.curve() == null)
                                        == (model.views().get(0).curve() == null)
                                && (view.curve() == null || view.curve().fits(view))
                                && features(view).equals(features(model.views().get(0)))
                                && view.inputs().stream()
                                        .allMatch(c -> c.weights().size() == classes
                                                && c.position() >= 0
                                                && c.position() < view.width()
                                                && c.low() <= c.high()));
        if (!whole || StoredModel.formatOf(model.views(), model.redundancy()) != model.format()) {
            throw damaged(file, "its classes, views and weights do not fit together");
        }
        return model;
    }

    private static boolean isWhole(@Nullable List<Filling.Factor> filling, int columns) {
        return filling == null
                || (filling.size() == columns
                        && filling.stream()
                                .allMatch(own -> !own.loadings().isEmpty()
                                        && own.loadings().size()
                                                == filling.get(0).loadings().size()
                                        && own.low() <= own.high()
                                        && own.deviation() >= 0));
    }

    private static List<Feature> features(StoredModel.StoredView view) {
        return view.removed().stream().map(StoredModel.StoredColumn::feature).toList();
    }

    private static IllegalArgumentException damaged(Path file, String cause) {
        return new IllegalArgumentException(file + " is not a whole mimax model: " + cause);
    }
}
