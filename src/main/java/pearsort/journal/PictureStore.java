package pearsort.journal;

import com.fasterxml.jackson.core.type.TypeReference;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The views of fruit, within a budget of bytes. Ordinary fruit make way for new ones; a lot's samples, the model's
 * least sure fruit and corrected ones lie on shelves of their own and stay.
 */
public final class PictureStore implements AutoCloseable {
    private static final TypeReference<Drawing> DRAWING = new TypeReference<>() {};

    record Views(FruitRecord fruit, List<Snapshot> views) {}

    record Sample(long fruit, String why) {}

    private final Database database;
    private final Shelves shelves = new Shelves();
    private final Overflow overflow = new Overflow(System.nanoTime());

    private PictureStore(Database database) {
        this.database = database;
    }

    static PictureStore open(Path dataDir, boolean isToWrite) {
        Path file = dataDir.resolve("pictures.db");
        List<String> migrations = Database.migrations("pictures", 1);
        return new PictureStore(isToWrite ? Database.open(file, migrations) : Database.openToRead(file, migrations));
    }

    /** Encodes what anybody may come to see of a fruit, and gives it back if it is to be stored. It never waits for the disk. */
    Optional<Views> admit(FruitRecord fruit, List<Cut> cuts) {
        double doubt = cuts.stream().mapToDouble(Cut::doubt).max().orElse(0);
        long nanos = System.nanoTime();
        if (shelves.mayTake(fruit, doubt) || overflow.allowsStoring(fruit.id(), nanos)) {
            return Optional.of(new Views(fruit, cuts.stream().map(Cut::encode).toList()));
        }
        Stream<Cut> kept = overflow.isWatched(nanos) ? cuts.stream() : Drawing.mostTelling(cuts, Cut::drawing).stream();
        overflow.keep(new Views(fruit, kept.map(Cut::encode).toList()));
        return Optional.empty();
    }

    /** Says whether samples had to go to make room. */
    boolean add(List<Views> batch, long budgetBytes) {
        return database.write(sql -> {
            batch.forEach(views -> add(sql, views));
            return PictureBudget.trim(sql, budgetBytes);
        });
    }

    private void add(Sql sql, Views views) {
        enter(sql, views.fruit());
        insertViews(sql, views);
        shelves.offer(
                sql,
                views.fruit(),
                views.views().stream().mapToDouble(Snapshot::doubt).max().orElse(0));
    }

    private static boolean enter(Sql sql, FruitRecord fruit) {
        return sql.update(
                        "INSERT OR IGNORE INTO shelved VALUES (?1, 'ordinary', 0, '', ?1, ?2)",
                        fruit.id(),
                        fruit.verdict().why())
                > 0;
    }

    private static void insertViews(Sql sql, Views views) {
        for (int i = 0; i < views.views().size(); i++) {
            Snapshot view = views.views().get(i);
            sql.update(
                    "INSERT INTO views VALUES (?, ?, ?, ?, ?)",
                    views.fruit().id(),
                    i + 1,
                    view.doubt(),
                    Json.write(view.drawing()),
                    view.jpeg());
        }
    }

    /** A sample keeps its lot, and so stays in the report. */
    void keepCorrected(long fruit) {
        database.change(sql -> {
            overflow.find(fruit).filter(views -> enter(sql, views.fruit())).ifPresent(views -> insertViews(sql, views));
            sql.update("UPDATE shelved SET shelf = ? WHERE fruit = ?", Shelf.CORRECTED, fruit);
        });
    }

    long lastFruit() {
        return database.read(sql -> sql.number("SELECT max(fruit) FROM shelved"));
    }

    /** In the order seen; none once they have made way. */
    public List<Snapshot> views(long fruit) {
        overflow.watch(System.nanoTime());
        return overflow.find(fruit).map(Views::views).orElseGet(() -> stored(fruit));
    }

    /** For somebody who may go on to correct them. */
    public List<Snapshot> viewsToWorkOn(long fruit) {
        overflow.hold(fruit);
        return views(fruit);
    }

    private List<Snapshot> stored(long fruit) {
        return database.read(sql -> sql.list(
                "SELECT * FROM views WHERE fruit = ? ORDER BY number",
                row -> new Snapshot(row.json("drawing", DRAWING), row.real("doubt"), row.bytes("jpeg")),
                fruit));
    }

    public Optional<Snapshot> mostTelling(long fruit) {
        return Drawing.mostTelling(views(fruit), Snapshot::drawing);
    }

    List<Sample> samples(long lot) {
        return database.read(sql -> sql.list(
                "SELECT fruit, why FROM shelved WHERE shelf IN ('sample', 'corrected') AND lot = ? ORDER BY topic, fruit",
                row -> new Sample(row.whole("fruit"), row.text("why")),
                lot));
    }

    List<Long> unsure() {
        return database.read(sql -> sql.list(
                "SELECT fruit FROM shelved WHERE shelf = ? ORDER BY rank DESC",
                row -> row.whole("fruit"),
                Shelf.UNSURE));
    }

    @Override
    public void close() {
        database.close();
    }
}
