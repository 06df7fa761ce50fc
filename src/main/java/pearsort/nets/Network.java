package pearsort.nets;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.support.InputException;

/** A family of detector, for one list of classes. */
public interface Network {
    /** Heights and widths must be multiples of this. */
    int STRIDE = 32;


    List<String> NAMES = List.of(Eclpod.NAME);

    /** Comes between a family's name and each part that is left out of it: {@code eclpod-no-gad}. */
    String WITHOUT = "-no-";

    static Network named(String name, ClassList classes) {
        List<String> words = Pattern.compile(WITHOUT).splitAsStream(name.toLowerCase(Locale.ROOT)).toList();
        if (words.isEmpty() || !words.get(0).equals(Eclpod.NAME)) {
            throw new InputException("There is no network \"" + name + "\"; choose one of " + NAMES + ".");
        }
        return new Eclpod(classes, words.subList(1, words.size()));
    }

    static String nameWithout(String family, List<String> parts) {
        return family + parts.stream().map(part -> WITHOUT + part).collect(Collectors.joining());
    }

    /** What this network can use of a checkpoint's weights. Scores are matched by their class's name. */
    Map<String, float[]> adopt(Checkpoint checkpoint);

    String name();

    ClassList classes();

    /** From RGB pictures, 0 to 1, to the head's raw maps. */
    <T> List<T> forward(Ops<T> ops, T pictures);

    /** From the raw maps to [batch, 4 + names, anchors]: centre, width and height in pixels, then the scores. */
    <T> T decode(Ops<T> ops, List<T> maps);

    /** The weighted terms of the loss by name, given each picture's labels. */
    <T> Map<String, T> loss(LossOps<T> ops, List<T> maps, List<List<Label>> labels);
}
