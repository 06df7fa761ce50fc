package pearsort.journal;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.support.InputException;

/**
 * Writes corrections and the model's least sure views as a YOLO dataset, with a list of who labelled each picture. Names end
 * in the fruit and then the view, which is how training tells specimens apart.
 */
public final class DatasetExport {
    private static final String MODEL = "model";

    /** Where the files go: a folder or an archive. */
    public interface Target {
        void write(String path, byte[] content) throws IOException;
    }

    /** Fruit that an export would hold. */
    public record Stock(long corrected, int unsure) {}

    private final Archive archive;
    private final Target target;
    private final List<List<Object>> listed = new ArrayList<>();

    private DatasetExport(Archive archive, Target target) {
        this.archive = archive;
        this.target = target;
    }

    public static Stock stock(Archive archive) {
        return new Stock(
                archive.corrections().count(), archive.pictures().unsure().size());
    }

    /**
     * Gives the number of pictures.
     *
     * @param correctedOnly leaves out every view that has only the model's own boxes
     * @throws InputException if there are none, before anything is written
     */
    public static int write(Archive archive, boolean correctedOnly, Target target) throws IOException {
        return new DatasetExport(archive, target).write(correctedOnly);
    }

    private int write(boolean correctedOnly) throws IOException {
        for (Corrections.Correction correction : archive.corrections().all()) {
            List<Snapshot> views = archive.pictures().views(correction.fruit());
            for (int number = 1; number <= views.size(); number++) {
                Snapshot view = views.get(number - 1);
                List<Drawing.Found> drawn = correction.boxes().get(number);
                if (drawn != null) {
                    add("corrected-" + correction.fruit() + "-" + number, view, drawn, correction.author(), correction);
                } else if (!correctedOnly && correction.boxes().isEmpty()) {
                    add(
                            "regraded-" + correction.fruit() + "-" + number,
                            view,
                            view.drawing().boxes(),
                            MODEL,
                            correction);
                }
            }
        }
        for (long fruit : correctedOnly ? List.<Long>of() : archive.pictures().unsure()) {
            List<Snapshot> views = archive.pictures().views(fruit);
            Optional<Snapshot> view = views.stream().max(Comparator.comparingDouble(Snapshot::doubt));
            if (view.isPresent()) {
                add(
                        "unsure-" + fruit + "-" + (views.indexOf(view.get()) + 1),
                        view.get(),
                        view.get().drawing().boxes(),
                        MODEL,
                        null);
            }
        }
        if (listed.isEmpty()) {
            throw new InputException("There is nothing to export yet; correct the boxes of a fruit first.");
        }
        text("data.yaml", "train: images/train\nnames: " + ClassList.PEARS.names() + "\n");
        target.write(
                "pictures.csv",
                Spreadsheet.of(List.of("picture", "labelled by", "right grade", "note"), listed, false));
        return listed.size();
    }

    private void add(
            String name,
            Snapshot view,
            List<Drawing.Found> boxes,
            String labeller,
            Corrections.@Nullable Correction correction)
            throws IOException {
        StringBuilder rows = new StringBuilder();
        for (Drawing.Found found : boxes) {
            int index = ClassList.PEARS.names().indexOf(found.label());
            Box box = found.bounds()
                    .scale(1.0 / view.drawing().width(), 1.0 / view.drawing().height());
            if (index >= 0 && box.area() > 0) {
                rows.append(String.format(
                        Locale.ROOT,
                        "%d %.5f %.5f %.5f %.5f\n",
                        index,
                        box.centreX(),
                        box.centreY(),
                        box.width(),
                        box.height()));
            }
        }
        target.write("images/train/" + name + ".jpg", view.jpeg());
        text("labels/train/" + name + ".txt", rows.toString());
        listed.add(List.of(
                name + ".jpg",
                labeller,
                correction == null ? "" : Objects.requireNonNullElse(correction.grade(), ""),
                correction == null ? "" : correction.note()));
    }

    private void text(String path, String content) throws IOException {
        target.write(path, content.getBytes(StandardCharsets.UTF_8));
    }
}
