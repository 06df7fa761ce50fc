package pearsort.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import pearsort.detect.Detection;
import pearsort.detect.Role;
import pearsort.picture.DefectKind;
import pearsort.picture.Label;
import pearsort.picture.Pen;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** Writes pictures with what was found drawn on them, into one folder. */
final class Drawings {
    private static final Map<Role, Integer> COLOURS =
            Map.of(Role.STEM, 0x7fe3ff, Role.CALYX, 0xe0b0ff, Role.DEFECT, 0xff6a50);

    private final Path folder;
    private final Set<Path> used = ConcurrentHashMap.newKeySet();

    Drawings(Path folder, List<Path> inputs) {
        this.folder = folder;
        Path target = folder.toAbsolutePath().normalize();
        for (Path input : inputs) {
            Path source = input.toAbsolutePath().normalize();
            boolean isAmongThem = Files.isDirectory(source)
                    ? target.startsWith(source)
                            && Files.isDirectory(target)
                            && !PictureFiles.list(target).isEmpty()
                    : target.equals(source.getParent());
            if (isAmongThem) {
                throw new InputException("--out: " + folder
                        + " holds pictures that were named as input, which would be overwritten; name another folder.");
            }
        }
    }

    static void boxes(Pen pen, List<Detection> detections) {
        for (Detection found : detections) {
            String name = found.kind().map(DefectKind::label).orElse(found.className());
            pen.namedBox(
                    found.box(),
                    String.format(Locale.ROOT, "%s %.2f", name, found.score()),
                    colourOf(found.className()));
        }
    }

    static void labels(Pen pen, List<Label> labels) {
        labels.forEach(label -> pen.namedBox(label.box(), label.name(), colourOf(label.name())));
    }

    private static int colourOf(String className) {
        return COLOURS.getOrDefault(Role.of(className), 0xffffff);
    }

    void write(Inputs.Input input, Consumer<Pen> drawing) {
        String stem = PictureFiles.stem(input.name())
                + (input.frame() == null ? "" : String.format(Locale.ROOT, "-%06d", input.frame()));
        Path file = folder.resolve(input.name()).resolveSibling(stem + ".jpg");
        // Two inputs may differ only in their folder or their extension.
        for (int copy = 2; !used.add(file); copy++) {
            file = file.resolveSibling(stem + "-" + copy + ".jpg");
        }
        SafeFiles.write(file, PictureFiles.jpeg(Pen.draw(input.picture(), drawing), 90));
    }
}
