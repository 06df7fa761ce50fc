package pearsort.detect;

import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;

/** What a detected thing means to the line, whatever its model calls it. */
public enum Role {
    FRUIT,
    STEM,
    CALYX,
    DEFECT,
    /** A fruit at one stage of ripeness; see {@link Stages}. */
    STAGE,
    NONE;

    /** What a fruit that is no pear is called. */
    static final String ANY_FRUIT = "fruit";

    public static Role of(String className) {
        return switch (className) {
            case ClassList.PEAR, ANY_FRUIT -> FRUIT;
            case ClassList.STEM -> STEM;
            case ClassList.CALYX -> CALYX;
            case ClassList.DEFECT -> DEFECT;
            default -> DefectKind.named(className).isPresent() ? DEFECT : Stages.isStage(className) ? STAGE : NONE;
        };
    }
}
