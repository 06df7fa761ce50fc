package pearsort.journal;

import com.fasterxml.jackson.core.type.TypeReference;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import pearsort.picture.Box;

/**
 * The views of fruit, within a budget of bytes. Ordinary fruit make way for new ones; a lot's samples, the model's
 * least sure fruit and corrected ones lie on shelves of their own and stay.
 */
public final class PictureStore implements AutoCloseable {
    static final int SAMPLES_A_CAUSE = 4;

    private static final int MOST_UNSURE = 300;
    private static final double LEAST_DOUBT = 0.5;

    private static final TypeReference<Drawing> DRAWING = new TypeReference<>() {};

    record Views(FruitRecord fruit, List<Snapshot> views) {}

    record Sample(long fruit, String why) {}

    private final Database database;
    private final Overflow overflow = new Overflow(System.nanoTime());

    private PictureStore(Database database) {
        this.database = database;
    }

    static PictureStore open(Path dataDir, boolean isToWrite) {
        Path file = dataDir.resolve("pictures.db");
        List<String> migrations = Database.migrations("pictures", 1);
        return new PictureStore(isToWrite ? Database.open(file, migrations) : Database.openToRead(file, migrations));
    }

    /** Says whether samples had to go to make room. */
    boolean add(List<Views> batch, long budgetBytes) {
        return database.write(sql -> {
            batch.forEach(views -> add(sql, views));
            return PictureBudget.trim(sql, budgetBytes);
        });
    }

    private void add(Sql sql, Views views) {
        FruitRecord fruit = views.fruit();
        enter(sql, fruit);
        String cause = fruit.verdict().cause();
        // Keeping the highest of random ranks gives each fruit of the lot the same chance, across restarts too.
        double lottery = new SplittableRandom(fruit.id()).nextDouble();
        String topic = fruit.verdict().grade() + "\n" + cause;
        double doubt = views.views().stream().mapToDouble(Snapshot::doubt).max().orElse(0);
        // Each 100,000 fruit are worth a tenth of doubt, so that last month's do not hold the shelf for ever.
        double agedDoubt = doubt + fruit.id() / 1e6;
        if ((!cause.isEmpty() && shelve(sql, fruit.id(), Shelf.SAMPLE, fruit.lot(), topic, lottery, SAMPLES_A_CAUSE))
                || (doubt >= LEAST_DOUBT && shelve(sql, fruit.id(), Shelf.UNSURE, 0, "", agedDoubt, MOST_UNSURE))
                || !overflow.takes(views, System.nanoTime())) {
            insertViews(sql, views);
        } else {
            sql.update("DELETE FROM shelved WHERE fruit = ?", fruit.id());
        }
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

    /** Puts it on a shelf of so many places, takes off whichever fruit then ranks too low, and says whether it stayed. */
    private static boolean shelve(Sql sql, long fruit, Shelf shelf, long lot, String topic, double rank, int places) {
        sql.update(
                "UPDATE shelved SET shelf = ?, lot = ?, topic = ?, rank = ? WHERE fruit = ?",
                shelf,
                lot,
                topic,
                rank,
                fruit);
        return !sql.list("""
                UPDATE shelved SET shelf = 'ordinary', lot = 0, topic = '', rank = fruit WHERE fruit IN (
                  SELECT fruit FROM shelved WHERE shelf = ? AND lot = ? AND topic = ? ORDER BY rank DESC LIMIT -1 OFFSET ?)
                RETURNING fruit
                """, row -> row.whole("fruit"), shelf, lot, topic, places)
                .contains(fruit);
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

    /** The view that shows the most blemish, or else the middle one. */
    public Optional<Snapshot> mostTelling(long fruit) {
        List<Snapshot> views = views(fruit);
        ToDoubleFunction<Snapshot> blemish = view ->
                view.drawing().ownBlemishes().stream().mapToDouble(Box::area).sum();
        return Stream.concat(views.stream().skip(views.size() / 2), views.stream())
                .max(Comparator.comparingDouble(blemish));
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
