package pearsort.dataset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.picture.ClassList;
import pearsort.support.InputException;
import pearsort.support.TextFiles;

/** Class names in the order of their numbers, and the file that lists them. */
record NameList(List<String> names, @Nullable Path file) {
    static final String USUAL_NAME = "classes.txt";

    /** The ECLPOD authors' set names no classes. */
    static final NameList PAPER = new NameList(ClassList.PEARS.classes(), null);

    /** A name a line, as labelImg, Darknet and Label Studio write them. */
    static Optional<NameList> in(Path folder) {
        return Stream.of(USUAL_NAME, "classes.names", "obj.names", "_darknet.labels")
                .map(folder::resolve)
                .filter(Files::isRegularFile)
                .findFirst()
                .map(NameList::read);
    }

    private static NameList read(Path file) {
        List<String> names = TextFiles.read(file, "list of classes")
                .strip()
                .lines()
                .map(ClassList::plain)
                .toList();
        if (names.isEmpty() || names.contains("")) {
            throw new InputException(file + ", line " + Math.max(1, names.indexOf("") + 1)
                    + ": a class has no name here; write one name a line, with no gap.");
        }
        return new NameList(names, file);
    }

    /** Whether each number that both lists have means the same in them. */
    boolean agreesWith(NameList other) {
        int common = Math.min(names.size(), other.names.size());
        return names.subList(0, common).equals(other.names.subList(0, common));
    }

    String mend() {
        return file == null ? "list the classes in a " + USUAL_NAME : "add the class to " + file;
    }
}
