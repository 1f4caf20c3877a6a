package org.mimax.examples.cli;

import java.io.IOException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The {@code mimax} command. It exits with 0 on success, 2 on a mistake in its arguments, and 1 on any other failure. */
@Command(
        name = "mimax",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        sortSynopsis = false,
        usageHelpWidth = 110,
        description =
                "How many pairs two networks need to learn by maximising the mutual information of their outputs.",
        subcommands = {
            ReproduceCommand.class,
            CurveCommand.class,
            TransitionsCommand.class,
            PairsCommand.class,
            PhasesCommand.class,
            SimulateCommand.class,
            ShellCommand.class,
            CommandLine.HelpCommand.class
        },
        footerHeading = "%nExamples:%n",
        footer = {
            "  mimax reproduce",
            "  mimax pairs --networks perceptron,perceptron --inputs 784,128 --error 0.05",
            "  mimax curve --networks perceptron,perceptron --scaling per-input:10 --alpha 0:5:501",
            "  mimax curve --help"
        })
public final class Main {
    private static final int FAILURE = 1;
    private static final int MISTAKE = 2;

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
        System.exit(new CommandLine(new Main())
                .setSubcommandsCaseInsensitive(true)
                .setOptionsCaseInsensitive(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((e, given) -> fail(explain(e), MISTAKE))
                .setExecutionExceptionHandler((e, command, parsed) -> report(e))
                .execute(args.length == 0 ? new String[] {"--help"} : joinedAtCommas(args)));
    }

    /** The shell splits an unquoted "4, 6, 10" into three words. */
    private static String[] joinedAtCommas(String[] args) {
        return String.join("\0", args)
                .replaceAll("\0,", ",")
                .replaceAll(",\0(?!--)", ",")
                .split("\0", -1);
    }

    private static String explain(ParameterException e) {
        CommandLine command = e.getCommandLine();
        String help = "\nSee '" + command.getCommandSpec().qualifiedName() + " --help'.";
        // A misspelt option is also a missing one, and the spelling is the cause.
        if (command.getUnmatchedArguments().isEmpty()) {
            return e.getMessage() + help;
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

    private static int report(Exception e) {
        if (e instanceof IllegalArgumentException) {
            return fail(Names.asTyped(String.valueOf(e.getMessage())), MISTAKE);
        }
        if (Output.isClosedPipe(e)) {
            return 0;
        }
        return fail(e instanceof IOException ? "cannot write: " + e : String.valueOf(e.getMessage()), FAILURE);
    }

    private static int fail(String message, int status) {
        System.err.println("mimax: " + message);
        return status;
    }
}
