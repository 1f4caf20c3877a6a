package org.mimax.cli;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.AccessDeniedException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.mimax.cli.commands.CourseCommand;
import org.mimax.cli.commands.CurveCommand;
import org.mimax.cli.commands.FitCommand;
import org.mimax.cli.commands.MergeCommand;
import org.mimax.cli.commands.PairsCommand;
import org.mimax.cli.commands.PhasesCommand;
import org.mimax.cli.commands.PredictCommand;
import org.mimax.cli.commands.ReproduceCommand;
import org.mimax.cli.commands.ShellCommand;
import org.mimax.cli.commands.SimulateCommand;
import org.mimax.cli.commands.TransitionsCommand;
import org.mimax.cli.options.Converters;
import org.mimax.cli.options.RegimeName;
import org.mimax.cli.options.Spelling;
import org.mimax.cli.output.Output;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;

/** The {@code mimax} command. It exits with 0 on success, 2 on a mistake in its arguments or files, and 1 on any other failure. */
@Command(
        name = "mimax",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        sortSynopsis = false,
        usageHelpWidth = 110,
        description =
                "Two networks learn with no labels, by maximising the mutual information of their outputs. How many pairs do they need, and what do your files share?",
        footerHeading = "%nExamples:%n",
        footer = {
            "  mimax pairs --networks perceptron,perceptron --inputs 784,128 --error 0.05",
            "  mimax fit left.csv right.csv --classes 3 --model model.json",
            "  mimax curve --help"
        })
public final class Main {
    private static final int FAILURE = 1;
    private static final int MISTAKE = 2;

    private static final String OUT_OF_MEMORY =
            "out of memory; choose a smaller size, or give Java more, as in JAVA_OPTS=-Xmx8g";

    /** A new command is one new class, and its entry here. */
    private static final List<Class<?>> COMMANDS = List.of(
            FitCommand.class,
            PredictCommand.class,
            PairsCommand.class,
            CurveCommand.class,
            TransitionsCommand.class,
            PhasesCommand.class,
            SimulateCommand.class,
            CourseCommand.class,
            MergeCommand.class,
            ReproduceCommand.class,
            ShellCommand.class,
            CommandLine.HelpCommand.class);

    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"mimax " + Main.class.getPackage().getImplementationVersion()};
        }
    }

    private Main() {}

    /**
     * Runs a command, and exits.
     *
     * @param args the command and its options
     */
    public static void main(String[] args) {
        System.setProperty("java.awt.headless", "true");
        String[] given = args.length == 0 ? new String[] {"--help"} : args;
        // Java has put this character for the bytes that it could not decode.
        Optional<String> garbled =
                Arrays.stream(given).filter(word -> word.contains("\uFFFD")).findFirst();
        if (garbled.isPresent() && !"UTF-8".equals(System.getProperty("native.encoding"))) {
            System.exit(fail(
                    "the locale's encoding lacks some letters of '" + garbled.get()
                            + "'; choose one with UTF-8, as in LC_ALL=C.UTF-8",
                    MISTAKE));
        }
        try {
            System.exit(execute(given, Output::notice));
        } catch (OutOfMemoryError e) {
            System.exit(fail(OUT_OF_MEMORY, FAILURE));
        }
    }

    /**
     * Runs a command within another program, such as the Python package.
     *
     * @param notices hears the remarks that would go to standard error
     * @param args the command and its options
     * @return what it would print
     * @throws IllegalArgumentException for a mistake in its arguments or files
     * @throws IllegalStateException for any other failure
     */
    public static String run(Consumer<String> notices, String... args) {
        StringWriter out = new StringWriter();
        StringBuilder failure = new StringBuilder();
        int status = Output.redirect(out, notices, () -> execute(args, failure::append));
        if (status != 0) {
            throw status == MISTAKE
                    ? new IllegalArgumentException(failure.toString())
                    : new IllegalStateException(failure.toString());
        }
        return out.toString();
    }

    static int execute(String[] given, Consumer<String> failure) {
        CommandLine mimax = new CommandLine(new Main());
        // Reading all commands' options would take a good part of a short run.
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command.getSimpleName().equalsIgnoreCase(given[0] + "command")
                        && !given[0].equalsIgnoreCase("help"))
                .toList();
        (named.isEmpty() ? COMMANDS : named).forEach(mimax::addSubcommand);
        Converters.register(mimax);
        mimax.setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, typed) -> {
                    failure.accept(explain(e));
                    return MISTAKE;
                })
                .setExecutionExceptionHandler((e, failed, parsed) -> {
                    if (Output.isClosedPipe(e)) {
                        return 0;
                    }
                    failure.accept(describe(e));
                    return e instanceof IllegalArgumentException ? MISTAKE : FAILURE;
                });
        CommandLine command = mimax.getSubcommands().getOrDefault(given[0], mimax);
        return mimax.execute(CommaLists.joined(given, command.getCommandSpec()));
    }

    private static String explain(ParameterException e) {
        CommandLine command = e.getCommandLine();
        String help = "\nSee '" + command.getCommandSpec().qualifiedName() + " --help'.";
        // A misspelt option is also a missing one, and the spelling is the cause.
        if (command.getUnmatchedArguments().isEmpty()) {
            return e.getArgSpec() instanceof OptionSpec option && e.getCause() instanceof TypeConversionException cause
                    ? option.longestName() + ": " + cause.getMessage()
                    : e.getMessage() + help;
        }
        String word = command.getUnmatchedArguments().get(0);
        if (word.startsWith("-")) {
            return Spelling.unknown(
                            "option",
                            word.replaceFirst("=.*", ""),
                            command.getCommandSpec().optionsMap().keySet())
                    + help;
        }
        return (command.getSubcommands().isEmpty()
                        ? "unexpected argument '" + word + "'; a list needs commas"
                        : Spelling.unknown(
                                "command", word, command.getSubcommands().keySet()))
                + help;
    }

    private static String describe(Exception e) {
        if (e instanceof IllegalArgumentException) {
            return RegimeName.asTyped(String.valueOf(e.getMessage()));
        }
        if (e.getCause() instanceof OutOfMemoryError) {
            return OUT_OF_MEMORY;
        }
        // A wrapper without words of its own would show the Java class of its cause.
        Throwable own = e.getCause() != null && e.getCause().toString().equals(e.getMessage()) ? e.getCause() : e;
        String reason =
                own instanceof AccessDeniedException denied && denied.getReason() == null ? ": permission denied" : "";
        return (own instanceof IOException ? "cannot read or write: " : "") + own.getMessage() + reason;
    }

    private static int fail(String message, int status) {
        Output.notice(message);
        return status;
    }
}
