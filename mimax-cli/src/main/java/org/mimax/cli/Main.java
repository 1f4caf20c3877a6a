package org.mimax.cli;

import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.mimax.cli.commands.BestCommand;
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
import org.mimax.cli.options.Spelling;
import org.mimax.cli.output.Output;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.PicocliException;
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
    /** A new command is one new class, and its entry here. */
    private static final List<Class<?>> COMMANDS = List.of(
            FitCommand.class,
            PredictCommand.class,
            PairsCommand.class,
            CurveCommand.class,
            TransitionsCommand.class,
            BestCommand.class,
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
            System.exit(report(Failure.mistake("the locale's encoding lacks some letters of '" + garbled.get()
                    + "'; choose one with UTF-8, as in LC_ALL=C.UTF-8")));
        }
        System.exit(status(given));
    }

    /** Runs a command, says why it failed if it did, and returns its exit status. */
    static int status(String... args) {
        try {
            return execute(args);
        } catch (Throwable e) {
            return Output.isClosedPipe(e) ? 0 : report(failure(e));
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
        Output.redirect(out, notices, () -> {
            try {
                if (execute(args) != 0) {
                    throw new IllegalStateException("the command failed, after printing:\n" + out);
                }
                return 0;
            } catch (OutOfMemoryError e) {
                throw e; // the caller owns the heap, and knows how to enlarge it
            } catch (Throwable e) {
                Failure failure = failure(e);
                throw failure.isMistake()
                        ? new IllegalArgumentException(failure.message(), e)
                        : new IllegalStateException(failure.message(), e);
            }
        });
        return out.toString();
    }

    private static int execute(String[] given) {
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
                .setExpandAtFiles(false);
        CommandLine command = mimax.getSubcommands().getOrDefault(given[0], mimax);
        // Picocli's own execute would catch a failure, and print it in its own way.
        return mimax.getExecutionStrategy()
                .execute(mimax.parseArgs(CommaLists.joined(given, command.getCommandSpec())));
    }

    /** Picocli wraps what a command or a converter throws. */
    private static Failure failure(Throwable e) {
        Throwable cause = e.getCause();
        if (e instanceof ParameterException mistake
                && (cause == null || cause instanceof TypeConversionException || !Failure.isFault(cause))) {
            return Failure.mistake(explain(mistake));
        }
        return Failure.of(e instanceof PicocliException && cause != null ? cause : e);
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

    private static int report(Failure failure) {
        Output.notice(failure.message());
        return failure.status();
    }
}
