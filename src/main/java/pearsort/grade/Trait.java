package pearsort.grade;

import pearsort.measure.Measures;

/** A measure by which a grade's fruit can be split between outlets. */
public enum Trait {
    DIAMETER("diameterMm", Reason.SIZE),
    LENGTH("lengthMm", Reason.SIZE),
    WEIGHT("weightG", Reason.SIZE),
    HUE("hueDeg", Reason.COLOUR),
    BLUSH("blushPercent", Reason.COLOUR),
    BEND("bendPercent", Reason.STEM_OR_SHAPE);

    private final String key;
    final Reason reason;

    Trait(String key, Reason reason) {
        this.key = key;
        this.reason = reason;
    }

    /** Its name in a program. */
    public String key() {
        return key;
    }

    double of(Measures fruit) {
        return switch (this) {
            case DIAMETER -> fruit.form().diameterMm();
            case LENGTH -> fruit.form().lengthMm();
            case WEIGHT -> fruit.form().weightG();
            case HUE -> fruit.colour().hueDeg();
            case BLUSH -> fruit.colour().blushPercent();
            case BEND -> fruit.form().bendPercent();
        };
    }
}
