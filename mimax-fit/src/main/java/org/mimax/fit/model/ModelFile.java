package org.mimax.fit.model;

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
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mimax.api.internal.OutputKind;
import org.mimax.api.internal.WholeFile;
import org.mimax.fit.table.Header;
import org.mimax.fit.table.InputException;
import org.mimax.fit.table.Names;
import org.mimax.fit.table.NumericColumn;
import org.mimax.fit.transform.ColumnScale;

/** Writes a model as JSON in the newest format, and reads it in any. */
public final class ModelFile {
    private static final Gson GSON = new GsonBuilder()
            .setPrettyPrinting()
            .disableHtmlEscaping()
            .setStrictness(Strictness.STRICT)
            .create();

    /** No fit gives scores anywhere near this. */
    private static final double LARGEST_SCORE = 1e30;

    private ModelFile() {}

    public static void write(FittedModel model, Path file) throws IOException {
        OutputKind.MODEL.checkReplaceable("saving the model", file);
        WholeFile.writeText(
                file, out -> out.append(GSON.toJson(ModelJson.of(model))).append('\n'));
    }

    public static FittedModel read(Path file) throws IOException {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new InputException(
                    "the model " + file + (Files.exists(file) ? " is a directory" : " does not exist"));
        }
        ModelJson json;
        try (JsonReader in = new JsonReader(Files.newBufferedReader(file))) {
            json = read(in, file);
        }
        if (!json.isWhole()) {
            throw damaged(file, "its classes, views and weights do not fit together");
        }
        FittedModel model = json.model();
        if (!Header.repeated(model.classNames()).isEmpty() || model.classNames().contains("")) {
            throw damaged(
                    file, "its classes do not each have a name of their own: " + Names.listed(model.classNames()));
        }
        if (!IntStream.range(0, model.views().size()).allMatch(v -> givesNumbers(model, v))) {
            throw damaged(file, "some of its numbers are too large or too small to give probabilities");
        }
        return model;
    }

    private static ModelJson read(JsonReader in, Path file) throws IOException {
        try {
            JsonElement json = GSON.fromJson(in, JsonElement.class);
            if (!(json instanceof JsonObject object) || !object.has("format")) {
                throw new InputException(file + " is not a mimax model: it has no \"format\"");
            }
            if (IntStream.rangeClosed(1, ModelJson.FORMAT)
                    .noneMatch(known -> object.get("format").toString().equals(String.valueOf(known)))) {
                throw new InputException(file + " has the format " + object.get("format")
                        + ", but this release of mimax reads only the formats 1 to " + ModelJson.FORMAT);
            }
            if (in.peek() != JsonToken.END_DOCUMENT) {
                throw damaged(file, "something follows its end");
            }
            checkFields(object, ModelJson.class, file);
            return GSON.fromJson(object, ModelJson.class);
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
        if (json.isJsonArray()) {
            Type item = type instanceof ParameterizedType list ? list.getActualTypeArguments()[0] : Object.class;
            json.getAsJsonArray().forEach(own -> checkFields(own, item, file));
        } else if (type instanceof Class<?> kind && kind.isRecord() && json.isJsonObject()) {
            for (RecordComponent field : kind.getRecordComponents()) {
                JsonElement value = json.getAsJsonObject().get(field.getName());
                if (value != null) {
                    checkFields(value, field.getGenericType(), file);
                } else if (!ModelJson.OPTIONAL.contains(field.getName())) {
                    throw damaged(file, "it lacks \"" + field.getName() + "\"");
                }
            }
        } else if (json.isJsonNull()) {
            throw damaged(file, "it has a null");
        }
    }

    /** Tries a view at both ends of its ranges, and with a missing value, so that every step is used. */
    private static boolean givesNumbers(FittedModel model, int view) {
        List<ColumnScale> scales =
                model.ensemble().classifiers.get(view).centring.scales();
        List<NumericColumn> inputs = IntStream.range(0, scales.size())
                .mapToObj(j -> NumericColumn.of(new double[] {
                    Math.abs(scales.get(j).range().low()) + 1,
                    Math.abs(scales.get(j).range().high()) + 1,
                    j == 1 ? Double.NaN : 1
                }))
                .toList();
        Ensemble whole = model.ensemble();
        // Without its support, the model takes even values that are far out.
        double[][] scores = new Ensemble(whole.classifiers, whole.shares, 0)
                .scores(view, model.views().get(view), inputs);
        return Stream.of(scores)
                .allMatch(row -> Arrays.stream(row).allMatch(score -> Math.abs(score) < LARGEST_SCORE)
                        && Ensemble.likeliest(model.ensemble()
                                        .ofScores(Collections.nCopies(
                                                model.views().size(), row)))
                                >= 0);
    }

    private static InputException damaged(Path file, String cause) {
        return new InputException(file + " is not a whole mimax model: " + cause);
    }
}
