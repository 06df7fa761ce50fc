package pearsort.nets;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import pearsort.nets.heads.Scores;
import pearsort.picture.ClassList;
import pearsort.picture.Label;

/** A detector, for one list of classes. */
public abstract class Network {
    /** Heights and widths must be multiples of this. */
    public static final int STRIDE = 32;

    /** Comes between a network's name and each part that is left out of it: {@code eclpod-no-gad}. */
    private static final String WITHOUT = "-no-";

    private final Variant variant;

    protected Network(Variant variant) {
        this.variant = variant;
    }

    public static Network named(String name, ClassList classes) {
        List<String> words = List.of(name.toLowerCase(Locale.ROOT).split(WITHOUT, -1));
        return Family.make(words.get(0), words.subList(1, words.size()), classes);
    }

    public static String nameWithout(String base, List<String> parts) {
        return base + parts.stream().map(part -> WITHOUT + part).collect(Collectors.joining());
    }

    public final String name() {
        return nameWithout(variant.base(), variant.without());
    }

    public final Family family() {
        return variant.family();
    }

    public final ClassList classes() {
        return variant.classes();
    }

    /** Whether the two differ in nothing but their classes, their activation and the parts left out, and so can share weights. */
    public final boolean isLike(Network other) {
        return variant.scale().equals(other.variant.scale());
    }

    protected final boolean has(String part) {
        return !variant.without().contains(part);
    }

    /** Whether it reads {@link Ops#depth}. */
    public boolean takesDepth() {
        return false;
    }

    /** Whether it is taught to give one box for each thing, so that none are to be merged. */
    public boolean findsEachThingOnce() {
        return false;
    }

    /** Attention and coordinates need more than the eight bits that bfloat16 keeps. */
    public boolean trainsInBfloat16() {
        return false;
    }

    /** What this network can use of a checkpoint's weights. Scores are matched by their class's name. */
    public Map<String, float[]> adopt(Checkpoint checkpoint) {
        return new Scores(classes())
                .adopt(checkpoint.weights(), checkpoint.header().names());
    }

    /** From RGB pictures, 0 to 1, to the head's raw maps. */
    public abstract <T> List<T> forward(Ops<T> ops, T pictures);

    /** From the raw maps to [batch, 4 + names, anchors]: centre, width and height in pixels, then the scores. */
    public abstract <T> T decode(Ops<T> ops, List<T> maps);

    /** The weighted terms of the loss by name, given each picture's labels. */
    public abstract <T> Map<String, T> loss(LossOps<T> ops, List<T> maps, List<List<Label>> labels);
}
