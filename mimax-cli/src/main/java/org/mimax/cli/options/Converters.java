package org.mimax.cli.options;

import java.nio.charset.Charset;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mimax.fit.Boundary;
import org.mimax.plot.Legend;
import org.mimax.simulation.Learner;
import picocli.CommandLine;

/** How the values of options are read. */
public final class Converters {
    private Converters() {}

    public static void register(CommandLine command) {
        Map<Class<?>, Function<OptionText, ?>> converters = new LinkedHashMap<>();
        List.of(double.class, Double.class).forEach(type -> converters.put(type, OptionText::number));
        List.of(int.class, Integer.class).forEach(type -> converters.put(type, OptionText::wholeNumber));
        converters.put(long.class, OptionText::longNumber);
        converters.put(Alphas.class, Alphas::parse);
        converters.put(Sizes.class, Sizes::parse);
        converters.put(ClassCounts.class, ClassCounts::parse);
        converters.put(Boundary.class, words -> Spelling.constant("shape", words.text(), Boundary.values()));
        converters.put(Copies.class, Copies::parse);
        converters.put(Shard.class, Shard::parse);
        converters.put(Setpoints.class, Setpoints::parse);
        converters.put(NetworkNames.class, NetworkNames::parse);
        converters.put(RegimeName.class, RegimeName::parse);
        converters.put(PlotOptions.Two.class, PlotOptions.Two::parse);
        converters.put(Charset.class, ReadingOptions::encoding);
        converters.put(Legend.class, words -> Spelling.constant("place", words.text(), Legend.values()));
        converters.put(
                Learner.Objective.class,
                words -> Spelling.constant("objective", words.text(), Learner.Objective.values()));
        converters.put(
                Learner.Weights.class,
                words -> Spelling.constant("constraint", words.text(), Learner.Weights.values()));
        converters.forEach((type, converter) -> register(command, type, converter));
    }

    @SuppressWarnings("unchecked") // each converter above gives the type that it stands under
    private static <T> void register(CommandLine command, Class<T> type, Function<OptionText, ?> converter) {
        command.registerConverter(type, text -> {
            try {
                return (T) converter.apply(new OptionText(text));
            } catch (IllegalArgumentException e) {
                // Picocli would show any other exception by its Java class.
                throw new CommandLine.TypeConversionException(String.valueOf(e.getMessage()));
            }
        });
    }

    /** Runs a call of the library, and blames an option for what that refuses. */
    public static <T> T blaming(String option, Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(option + ": " + e.getMessage(), e);
        }
    }

    /** Applies an option to something fluent, if it was given. */
    public static <S, T> S with(S subject, String option, @Nullable T value, BiFunction<S, T, S> setting) {
        return value == null ? subject : blaming(option, () -> setting.apply(subject, value));
    }
}
