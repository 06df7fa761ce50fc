package pearsort.config;

import java.nio.file.Path;
import java.util.Optional;
import pearsort.grade.Program;
import pearsort.line.LineSettings;
import pearsort.support.InputException;
import pearsort.support.TextFiles;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** One config file, read and checked. */
public record Config(Path dataDir, String hmiHost, int hmiPort, LineSettings line) {
    private static final String[] SECTIONS = {"dataDir", "hmi", "model", "conveyor", "plc", "lanes", "program"};

    /** @throws InputException naming the file, the line, the key and the mend */
    public static Config read(Path file) {
        return parse(TextFiles.read(file, "config"), file);
    }

    public static Config parse(String text, Path file) {
        Path folder = file.resolveSibling("");
        Section root = Section.parse(text, file.toString(), SECTIONS);
        Path dataDir = root.optional("dataDir").map(value -> value.path(folder)).orElse(folder.resolve("data"));
        Optional<Section> hmi = root.section("hmi", "host", "port");
        LineSettings line = LineReader.read(root, folder, dataDir);
        return new Config(
                dataDir,
                hmi.flatMap(section -> section.optional("host"))
                        .map(Value::text)
                        .orElse("127.0.0.1"),
                hmi.flatMap(section -> section.optional("port"))
                        .map(value -> value.integer(0, 65535))
                        .orElse(8080),
                line);
    }

    /** The {@code program} of a config whose other sections may be absent. */
    public static Program readProgram(Path file) {
        return parseProgram(TextFiles.read(file, "config"), file.toString());
    }

    public static Program parseProgram(String text, String fileName) {
        return ProgramReader.read(Section.parse(text, fileName, SECTIONS).required("program"));
    }

    /** The EU standard for large-fruited varieties, on outlets 1 to 4. */
    public static Program defaultProgram() {
        return parseProgram(TextFiles.resource("/default-program.yaml"), "The default program");
    }
}
