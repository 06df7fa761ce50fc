package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.List;

/** One call of the command line, in this process. */
record Call(int exit, String out, String err) {
    static Call of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exit = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
        return new Call(exit, out.toString(), err.toString());
    }

    List<JsonNode> json() throws IOException {
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(out)
                .readAll();
    }

    void isRefusedWith(String... parts) {
        assertThat(exit).as(err).isEqualTo(2);
        assertThat(err).hasLineCount(1).contains(parts).doesNotContain("Exception");
    }
}
