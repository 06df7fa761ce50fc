package pearsort.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command's results go: standard output, as text or as JSON Lines. */
final class Output {
    private static final class Json {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print JSON Lines instead of text.")
    private boolean json;

    /** Prints one or the other. */
    void result(Object asJson, Supplier<String> asText) {
        try {
            command.commandLine().getOut().println(json ? Json.MAPPER.writeValueAsString(asJson) : asText.get());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    boolean isJson() {
        return json;
    }

    void heading(String text) {
        if (!json) {
            command.commandLine().getOut().println(text);
        }
    }

    /** Standard error, for what is no result. */
    PrintWriter notes() {
        return command.commandLine().getErr();
    }
}
