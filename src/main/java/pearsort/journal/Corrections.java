package pearsort.journal;

import com.fasterxml.jackson.core.type.TypeReference;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.support.InputException;

/** What people say that the line got wrong. A correction teaches the next model; it does not alter what the PLC did. */
public final class Corrections {
    private static final int MOST_BOXES = 100;
    private static final TypeReference<Map<Integer, List<Drawing.Found>>> BOXES = new TypeReference<>() {};

    /**
     * @param grade null if only boxes were wrong
     * @param boxes all the right boxes of each view that was corrected; views count from 1
     */
    public record Correction(
            long fruit,
            Instant at,
            String author,
            @Nullable String grade,
            String note,
            Map<Integer, List<Drawing.Found>> boxes) {}

    private final Database journal;
    private final PictureStore pictures;

    Corrections(Database journal, PictureStore pictures) {
        this.journal = journal;
        this.pictures = pictures;
    }

    private static Correction read(Row row) {
        return new Correction(
                row.whole("fruit"),
                row.time("at"),
                row.text("author"),
                row.textOrNull("grade"),
                row.text("note"),
                row.json("boxes", BOXES));
    }

    /** Replaces any earlier correction of this fruit. */
    public Correction correct(
            FruitRecord fruit,
            @Nullable String grade,
            Map<Integer, List<Drawing.Found>> boxes,
            String note,
            String user) {
        if (grade == null && boxes.isEmpty()) {
            throw new InputException("Nothing is corrected; choose a grade, or change a box.");
        }
        List<String> grades = gradesFor(fruit);
        if (grade != null && !grades.contains(grade)) {
            throw new InputException(
                    "This fruit's program has no such grade; use one of " + String.join(", ", grades) + ".");
        }
        List<Snapshot> views = pictures.views(fruit.id());
        boxes.forEach((number, drawn) -> {
            if (number < 1 || number > views.size()) {
                throw new InputException(
                        "This fruit has no picture of view " + number + " any more; correct only its grade.");
            }
            check(drawn, views.get(number - 1).drawing());
        });
        String cleanNote = Names.note(note);
        pictures.keepCorrected(fruit.id());
        return journal.write(sql -> sql.first(
                        "INSERT OR REPLACE INTO corrections VALUES (?, ?, ?, ?, ?, ?) RETURNING *",
                        Corrections::read,
                        fruit.id(),
                        Instant.now(),
                        user,
                        grade,
                        cleanNote,
                        Json.write(boxes)))
                .orElseThrow();
    }

    /** The grades of the program that sorted it. */
    public List<String> gradesFor(FruitRecord fruit) {
        return journal.read(sql -> ProgramVersion.find(sql, fruit.programVersion())).stream()
                .flatMap(version -> version.program().path("outlets").propertyStream())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static void check(List<Drawing.Found> drawn, Drawing view) {
        if (drawn.size() > MOST_BOXES) {
            throw new InputException("A view may have " + MOST_BOXES + " boxes; remove some.");
        }
        for (Drawing.Found found : drawn) {
            if (!ClassList.PEARS.names().contains(found.label())) {
                throw new InputException(
                        "A box has an unknown label; use one of " + String.join(", ", ClassList.PEARS.names()) + ".");
            }
            Box box = found.box().length == 4 ? found.bounds() : new Box(0, 0, 0, 0);
            if (!(box.area() > 0
                    && box.x0() >= 0
                    && box.y0() >= 0
                    && box.x1() <= view.width()
                    && box.y1() <= view.height())) {
                throw new InputException("A box is empty or leaves its picture; give x0, y0, x1, y1 within "
                        + view.width() + " by " + view.height() + ".");
            }
        }
    }

    public void withdraw(long fruit) {
        journal.change(sql -> sql.update("DELETE FROM corrections WHERE fruit = ?", fruit));
    }

    public Optional<Correction> of(long fruit) {
        return journal.read(sql -> sql.first("SELECT * FROM corrections WHERE fruit = ?", Corrections::read, fruit));
    }

    List<Correction> all() {
        return journal.read(sql -> sql.list("SELECT * FROM corrections ORDER BY fruit", Corrections::read));
    }

    long count() {
        return journal.read(sql -> sql.number("SELECT count(*) FROM corrections"));
    }
}
