package pearsort.plc.st;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The source as compiled by matiec, the IEC 61131-3 compiler of Beremiz and OpenPLC. It runs in step with the
 * interpreter, and every variable of the two must agree after each scan.
 */
final class Matiec implements StPlc {
    private static final String HARNESS = """
            #include <stdio.h>
            #include "Grader.c"
            #include "Cpu.c"
            TIME __CURRENT_TIME;
            BOOL __DEBUG;
            #define VARIABLES(X) %s
            int main(void) {
                long long index, value, i;
                config_init__();
                while (scanf("%%lld %%lld", &index, &value) == 2) {
            #define SET(variable) if (i++ == index) variable = value;
            #define GET(variable) variable,
                    i = 0;
                    VARIABLES(SET)
                    if (index < 0) {
                        config_run__(0);
                        long long all[] = {VARIABLES(GET)};
                        fwrite(all, sizeof all, 1, stdout);
                        fflush(stdout);
                    }
                }
            }
            """;

    private final Interpreter twin;
    private final List<Place> places = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Process process;
    private final PrintStream orders;

    /** @param iec2c in matiec's build folder, beside {@code lib} */
    Matiec(String source, Path iec2c, Path folder) throws IOException {
        twin = new Interpreter(source);
        twin.globals.members.forEach((name, global) -> list(global, "GRADER__" + name + ".value"));
        list(twin.program, "CPU__EXAMPLE");
        Files.writeString(folder.resolve("all.st"), source);
        Files.writeString(
                folder.resolve("main.c"),
                HARNESS.formatted(names.stream().map(name -> "X(" + name + ")").collect(Collectors.joining(" "))));
        Path library = iec2c.resolveSibling("lib");
        run(folder, iec2c.toString(), "-I", library.toString(), "all.st");
        run(folder, "gcc", "-w", "-I", library.resolve("C").toString(), "main.c", "-lm", "-o", "plc");
        process = new ProcessBuilder(folder.resolve("plc").toString()).start();
        orders = new PrintStream(process.getOutputStream(), false, StandardCharsets.UTF_8);
    }

    private void list(Place place, String inC) {
        if (Place.MOST.containsKey(place.type)) {
            places.add(place);
            names.add(inC.toUpperCase(Locale.ROOT).replace(".VALUE", ".value").replace(".TABLE", ".table"));
        }
        IntStream.range(0, place.elements.size()).forEach(i -> list(place.elements.get(i), inC + ".table[" + i + "]"));
        place.members.forEach((name, member) ->
                list(member, inC + "." + name + (isBlock(place) && !isBlock(member) ? ".value" : "")));
    }

    private boolean isBlock(Place place) {
        return !place.members.isEmpty() && !twin.type(place.type).isStructure();
    }

    private static void run(Path folder, String... command) throws IOException {
        Process step = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String said = new String(step.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(step.onExit().join().exitValue()).as(said).isZero();
    }

    @Override
    public long get(String path) {
        return twin.get(path);
    }

    @Override
    public void set(String path, long value) {
        twin.set(path, value);
        orders.println(places.indexOf(twin.place(path)) + " " + twin.get(path));
    }

    @Override
    public void scan() {
        orders.println("-1 0");
        orders.flush();
        twin.scan();
        try {
            ByteBuffer values = ByteBuffer.wrap(process.getInputStream().readNBytes(Long.BYTES * places.size()))
                    .order(ByteOrder.nativeOrder());
            for (int i = 0; i < places.size(); i++) {
                long compiled = values.getLong();
                if (compiled != places.get(i).value) {
                    throw new AssertionError(names.get(i) + " is " + compiled + " compiled, and " + places.get(i).value
                            + " interpreted");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
