package pearsort.detect;

import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;

/** What a detected thing means to the line, whatever its model calls it. */
public enum Role {
    FRUIT,
    STEM,
    CALYX,
    DEFECT,
    NONE;

    public static Role of(String className) {
        return switch (className) {
            case ClassList.PEAR -> FRUIT;
            case ClassList.STEM -> STEM;
            case ClassList.CALYX -> CALYX;
            case ClassList.DEFECT -> DEFECT;
            default -> DefectKind.named(className).isPresent() ? DEFECT : NONE;
        };
    }
}
