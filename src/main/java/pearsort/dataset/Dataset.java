package pearsort.dataset;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.support.InputException;

/** A set of labelled pictures. Whatever its format, a label's class is its name in lower case. */
public record Dataset(Path root, ClassList classes, List<Sample> samples) {
    public enum Split {
        TRAIN,
        VAL,
        TEST,
        /** In no split. */
        ALL;

        private static final Pattern NAME =
                Pattern.compile("(?i)(?:.*[_ .-])?(train|val|test)(?:ing|id|idation)?[_-]?\\d*");

        public String folder() {
            return name().toLowerCase(Locale.ROOT);
        }

        /** What the name of a folder or a file says, such as {@code valid} or {@code instances_train2017}. */
        static Split named(String name) {
            Matcher matcher = NAME.matcher(name);
            return matcher.matches() ? valueOf(matcher.group(1).toUpperCase(Locale.ROOT)) : ALL;
        }
    }

    /**
     * Boxes run from 0 to 1 over the upright picture, whose size is not known until it is read.
     *
     * @param crowds COCO's regions of many objects, in which a detection is neither right nor wrong
     * @param aspect the width over the height that the labels were made for; 0 if they do not say
     */
    public record Sample(Path file, Split split, List<Label> labels, List<Label> crowds, double aspect) {
        private static final double ASPECT_SLACK = 0.05;

        public Sample in(Split other) {
            return new Sample(file, other, labels, crowds, aspect);
        }

        public LabelledPicture load() {
            Picture picture = Datasets.picture(file);
            if (aspect > 0 && Math.abs(aspect * picture.height() / picture.width() - 1) > ASPECT_SLACK) {
                throw new InputException(
                        file + ": its labels were made for a picture of another shape than " + picture.width() + " x "
                                + picture.height() + "; undo the cropping or turning, or label it again.");
            }
            return new LabelledPicture(picture, inPixels(labels, picture));
        }

        public static List<Label> inPixels(List<Label> labels, Picture picture) {
            return labels.stream()
                    .map(label -> label.at(label.box().scale(picture.width(), picture.height())))
                    .toList();
        }
    }

    boolean isSplit() {
        return samples.stream().anyMatch(sample -> sample.split() != Split.ALL);
    }

    /** One split's pictures. A set with no split is taken whole. */
    public Dataset part(Split split) {
        if (split == Split.ALL || !isSplit()) {
            return this;
        }
        Dataset part = only(sample -> sample.split() == split);
        if (part.samples.isEmpty()) {
            throw new InputException(root + ": there are no " + split.folder()
                    + " pictures in this dataset; make a split with `pearsort dataset split`.");
        }
        return part;
    }

    public Dataset only(Predicate<Sample> wanted) {
        return new Dataset(root, classes, samples.stream().filter(wanted).toList());
    }

    /** These pictures as val, and the rest as train. */
    public Dataset withVal(Predicate<Sample> isVal) {
        return new Dataset(
                root,
                classes,
                samples.stream()
                        .map(sample -> sample.in(isVal.test(sample) ? Split.VAL : Split.TRAIN))
                        .toList());
    }

    /** Evenly spread over the set. */
    public Dataset atMost(int pictures) {
        int count = Math.min(pictures, samples.size());
        return new Dataset(
                root,
                classes,
                LongStream.range(0, count)
                        .mapToObj(i -> samples.get((int) (i * samples.size() / count)))
                        .toList());
    }

    /** The number of labels of each name, in the order of the classes. */
    public Map<String, Long> counts() {
        Map<String, Long> counts = new LinkedHashMap<>();
        classes.names().forEach(name -> counts.put(name, 0L));
        samples.forEach(sample -> sample.labels().forEach(label -> counts.merge(label.name(), 1L, Long::sum)));
        return counts;
    }
}
