package pearsort.nets;

import java.util.List;
import java.util.Map;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.support.InputException;

/** A family of detector, for one list of classes. */
public interface Network {
    /** Heights and widths must be multiples of this. */
    int STRIDE = 32;

    /** The names of the parameters that depend on the classes begin with this. */
    String HEAD = "head.";

    List<String> NAMES = List.of(Eclpod.NAME);

    static Network named(String name, ClassList classes) {
        if (!name.equalsIgnoreCase(Eclpod.NAME)) {
            throw new InputException("There is no network \"" + name + "\"; choose one of " + NAMES + ".");
        }
        return new Eclpod(classes);
    }

    String name();

    ClassList classes();

    /** From RGB pictures, 0 to 1, to the head's raw maps. */
    <T> List<T> forward(Ops<T> ops, T pictures);

    /** From the raw maps to [batch, 4 + names, anchors]: centre, width and height in pixels, then the scores. */
    <T> T decode(Ops<T> ops, List<T> maps);

    /** The weighted terms of the loss by name, given each picture's labels. */
    <T> Map<String, T> loss(LossOps<T> ops, List<T> maps, List<List<Label>> labels);
}
