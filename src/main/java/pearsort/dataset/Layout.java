package pearsort.dataset;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** The folder names that labelling tools use. */
final class Layout {
    static final String IMAGES = "images";
    static final String LABELS = "labels";
    static final String ANNOTATIONS = "annotations";
    static final String MASKS = "masks";
    static final String DEPTH = "depth";
    static final int MOST_LIST_MB = 64;

    private static final Pattern PICTURE_FOLDER = Pattern.compile("(?i)images|JPEGImages|img|imgs");
    private static final Pattern IGNORED_FOLDER =
            Pattern.compile("(?i)masks|depth|Segmentation(Class|Object)|__MACOSX|\\.[^.].*");

    private Layout() {}

    static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of("."));
    }

    static String nameOf(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** With its dot, and in the letter case that it has. */
    static String extensionOf(Path file) {
        return nameOf(file).substring(PictureFiles.stem(file).length());
    }

    static boolean hasExtension(Path file, String... extensions) {
        String name = nameOf(file).toLowerCase(Locale.ROOT);
        return Arrays.stream(extensions).anyMatch(extension -> name.endsWith("." + extension));
    }

    static List<Path> files(Path root, String... extensions) {
        return list(root, file -> hasExtension(file, extensions));
    }

    static List<Path> pictures(Path root) {
        return list(root, PictureFiles::isPicture);
    }

    private static List<Path> list(Path root, Predicate<Path> wanted) {
        return PictureFiles.list(
                root,
                file -> wanted.test(file)
                        && !nameOf(file).startsWith(".")
                        && folders(root, file).noneMatch(IGNORED_FOLDER.asMatchPredicate()));
    }

    /** The names of the folders between the two. */
    static Stream<String> folders(Path root, Path file) {
        Path below = root.toAbsolutePath()
                .normalize()
                .relativize(file.toAbsolutePath().normalize());
        return IntStream.range(0, below.getNameCount() - 1)
                .mapToObj(i -> below.getName(i).toString());
    }

    static boolean isPictureFolder(String name) {
        return PICTURE_FOLDER.matcher(name).matches();
    }

    /** Whether a folder's name is one of the layout's own, and so says nothing of its pictures. */
    static boolean isStructure(String name) {
        return isPictureFolder(name) || name.equals("..") || Dataset.Split.named(name) != Dataset.Split.ALL;
    }

    static Dataset.Split splitOf(Path root, Path file) {
        return folders(root, file)
                .map(Dataset.Split::named)
                .filter(split -> split != Dataset.Split.ALL)
                .findFirst()
                .orElse(Dataset.Split.ALL);
    }

    /** The file that belongs to a picture, where the last {@code images} in its path is {@code folder}; else beside it. */
    static Path sibling(Path picture, String folder, String extension) {
        Path file = picture.resolveSibling(PictureFiles.stem(picture) + "." + extension);
        for (Path parent = file.getParent(); parent != null; parent = parent.getParent()) {
            if (isPictureFolder(nameOf(parent))) {
                return parent.resolveSibling(folder).resolve(parent.relativize(file));
            }
        }
        return file;
    }

    /** A path as a file from another system writes it. */
    static Path resolve(Path folder, String written, String place) {
        try {
            return folder.resolve(written.strip().replace('\\', '/')).normalize();
        } catch (InvalidPathException e) {
            throw new InputException(place + ": this is not a usable path; remove its special characters.", e);
        }
    }
}
