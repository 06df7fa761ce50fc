package pearsort.journal;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.config.Config;
import pearsort.config.ProgramWriter;
import pearsort.grade.Program;
import pearsort.support.InputException;

/** The named programs with all their versions, and which of them the line sorts by. */
public final class Programs {
    /** The author of versions that come from the config. No user can have this name. */
    static final String CONFIG = "(config)";

    private static final String CONFIG_PROGRAM = "Standard";
    private static final Logger LOG = LoggerFactory.getLogger(Programs.class);

    private final Database journal;
    private final LineControl line;
    private final int fallbackOutlet;
    private volatile ProgramVersion active;

    /** The config's program becomes a new version whenever it differs from the last that came from there. */
    Programs(Database journal, LineControl line, Program configured) {
        this.journal = journal;
        this.line = line;
        fallbackOutlet = configured.fallbackOutlet();
        active = journal.write(sql -> {
            Optional<ProgramVersion> applied = sql.first(
                    "SELECT * FROM programs WHERE is_applied ORDER BY version DESC LIMIT 1", ProgramVersion::read);
            // Programs are compared, and not their texts: a later release may write the same one with more keys.
            boolean isKnown = sql.first(
                            "SELECT * FROM programs WHERE author = ? ORDER BY version DESC LIMIT 1",
                            ProgramVersion::read,
                            CONFIG)
                    .filter(last -> read(last.program()).equals(configured))
                    .isPresent();
            return isKnown
                    ? applied.orElseThrow()
                    : insert(
                            sql,
                            CONFIG_PROGRAM,
                            configured,
                            CONFIG,
                            applied.isEmpty() ? "First start" : "The config changed",
                            true,
                            applied.map(ProgramVersion::version).orElse(null));
        });
    }

    /** Hands the line the stored program. */
    void resume() {
        try {
            line.useProgram(parse(active.program()), active.version());
        } catch (InputException e) {
            throw new InputException(
                    "The program that was chosen on the pages, " + active.name() + " version " + active.version()
                            + ", does not fit the model (" + e.getMessage()
                            + "); restore its model, or change the config's program, which then replaces it.",
                    e);
        }
    }

    private static ProgramVersion insert(
            Sql sql,
            String name,
            Program program,
            String author,
            String note,
            boolean isApplied,
            @Nullable Long undoTo) {
        return sql.first(
                        "INSERT INTO programs VALUES (NULL, ?, ?, ?, ?, ?, ?, ?) RETURNING *",
                        ProgramVersion::read,
                        name,
                        Instant.now(),
                        author,
                        note,
                        isApplied,
                        undoTo,
                        Json.write(ProgramWriter.document(program)))
                .orElseThrow();
    }

    private static Program read(JsonNode document) {
        try {
            return Config.parseProgram(Json.write(Map.of("program", document)), "");
        } catch (InputException e) {
            throw new InputException(String.valueOf(e.getMessage()).replaceFirst("^(, line \\d+)?[,:] ", ""), e);
        }
    }

    /** Its {@link InputException} names the key and the mend. */
    public Program parse(JsonNode document) {
        Program program = read(document);
        // The PLC sends what it has no word for to its own fallback outlet, which therefore must never come to pack.
        if (program.fallbackOutlet() != fallbackOutlet) {
            throw new InputException("program.outlets.fallback: the PLC's fallback outlet is " + fallbackOutlet
                    + "; keep it, or change it in the PLC and in the config.");
        }
        return program;
    }

    public ProgramVersion active() {
        return active;
    }

    public ProgramVersion version(long version) {
        return journal.read(sql -> ProgramVersion.find(sql, version))
                .orElseThrow(
                        () -> new InputException("There is no version " + version + "; choose one from the history."));
    }

    /** The newest version of each name. */
    public List<ProgramVersion> named() {
        return journal.read(sql -> sql.list(
                "SELECT * FROM programs WHERE version IN (SELECT max(version) FROM programs GROUP BY name) ORDER BY name",
                ProgramVersion::read));
    }

    /** Newest first. */
    public List<ProgramVersion> history(long before, int most) {
        return journal.read(sql -> sql.list(
                "SELECT * FROM programs WHERE version < ? ORDER BY version DESC LIMIT ?",
                ProgramVersion::read,
                before,
                most));
    }

    /** Saves a program that the line does not take up. */
    public synchronized ProgramVersion save(String name, JsonNode document, String note, String user) {
        String cleanName = Names.required("The program's name", name);
        if (cleanName.equals(active.name())) {
            throw new ConflictException(
                    "The line sorts by " + cleanName + " now; apply the change, or save it under another name.");
        }
        return journal.write(sql -> insert(sql, cleanName, parse(document), user, Names.note(note), false, null));
    }

    public synchronized ProgramVersion copy(long version, String name, String user) {
        String cleanName = Names.required("The program's name", name);
        if (named().stream().anyMatch(known -> known.name().equalsIgnoreCase(cleanName))) {
            throw new ConflictException("There is a program named " + cleanName + " already; choose another name.");
        }
        return save(cleanName, version(version).program(), "Copy of version " + version, user);
    }

    /** Here and below, {@code replaces} is the version that the user takes to be active. */
    public synchronized ProgramVersion apply(String name, JsonNode document, String note, long replaces, String user) {
        return activate(
                Names.required("The program's name", name), document, Names.note(note), replaces, replaces, user);
    }

    public synchronized ProgramVersion choose(long version, long replaces, String user) {
        ProgramVersion chosen = version(version);
        return activate(chosen.name(), chosen.program(), "Chose version " + version, replaces, replaces, user);
    }

    /** Undoing again goes one change further back. */
    public synchronized ProgramVersion undo(long replaces, String user) {
        Long undoTo = active.undoTo();
        if (undoTo == null) {
            throw new ConflictException("There is no change to undo.");
        }
        ProgramVersion earlier = version(undoTo);
        return activate(
                earlier.name(), earlier.program(), "Undid version " + replaces, replaces, earlier.undoTo(), user);
    }

    private ProgramVersion activate(
            String name, JsonNode document, String note, long replaces, @Nullable Long undoTo, String user) {
        if (replaces != active.version()) {
            throw new ConflictException(active.author() + " has changed the program to version " + active.version()
                    + " meanwhile; preview again.");
        }
        Program program = parse(document);
        // Stored first, so that no fruit can name a version that the journal lacks.
        ProgramVersion version = journal.write(sql -> insert(sql, name, program, user, note, true, undoTo));
        try {
            line.useProgram(program, version.version());
        } catch (InputException refused) {
            journal.change(sql -> sql.update("DELETE FROM programs WHERE version = ?", version.version()));
            throw refused;
        }
        LOG.info("{} changed the program to {}, version {}.", user, name, version.version());
        active = version;
        return version;
    }
}
