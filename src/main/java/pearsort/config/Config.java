package pearsort.config;

import java.nio.file.Path;
import pearsort.grade.Program;
import pearsort.line.LineSettings;
import pearsort.support.InputException;
import pearsort.support.TextFiles;
import pearsort.yaml.Section;

/** One config file, read and checked. */
public record Config(LineSettings line, StationSettings station) {
    private static final String[] SECTIONS = {
        "dataDir", "hmi", "model", "conveyor", "plc", "lanes", "program", "records", "plant"
    };

    /** @throws InputException naming the file, the line, the key and the mend */
    public static Config read(Path file) {
        return parse(TextFiles.read(file, "config"), file);
    }

    public static Config parse(String text, Path file) {
        Path folder = file.resolveSibling("");
        Section root = Section.parse(text, file.toString(), SECTIONS);
        Path dataDir = dataDir(root, folder);
        return new Config(LineReader.read(root, folder, dataDir), StationReader.read(root, folder, dataDir));
    }

    public Path dataDir() {
        return station.dataDir();
    }

    private static Path dataDir(Section root, Path folder) {
        return root.optional("dataDir").map(value -> value.path(folder)).orElse(folder.resolve("data"));
    }

    /** The {@code dataDir} of a config whose cameras and models need not be there. */
    public static Path readDataDir(Path file) {
        return dataDir(
                Section.parse(TextFiles.read(file, "config"), file.toString(), SECTIONS), file.resolveSibling(""));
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
