package pearsort.nets;

import java.util.List;
import pearsort.picture.ClassList;

/**
 * Which network of a family is meant.
 *
 * @param base its name with nothing left out, which tells its scale
 */
public record Variant(Family family, String base, List<String> without, ClassList classes) {
    static final String RELU = "-relu";

    /** The same for all variants whose weights have the same shapes. */
    String scale() {
        return base.replace(RELU, "");
    }

    /** Whether this is the scale that trains on a CPU. */
    public boolean isNarrow() {
        return base.endsWith("-narrow");
    }
}
