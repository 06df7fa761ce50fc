package pearsort.sim.render;

import java.util.Set;

/** The shapes and skins that the renderer knows. */
public enum Variety {
    WILLIAMS(new Form(1.30, 0.36, 0.60, 26), new Look(0x9cb040, 0xd8c648, 0.25, 0.22, 0.5)),
    CONFERENCE(new Form(1.65, 0.33, 0.55, 28), new Look(0x7f9440, 0xa4a850, 0.05, 0.60, 0.3)),
    BOSC(new Form(1.50, 0.24, 0.95, 32), new Look(0x9a8c40, 0xc89c48, 0.05, 1.00, 0.3)),
    ABATE(new Form(1.80, 0.33, 0.85, 18), new Look(0xa8b050, 0xd4c060, 0.20, 0.40, 0.4)),
    ANJOU(new Form(1.15, 0.48, 0.20, 16), new Look(0x8cac38, 0xb8c458, 0.12, 0.08, 0.6)),
    FORELLE(new Form(1.22, 0.38, 0.25, 20), new Look(0x8c9c44, 0xc0b454, 0.85, 0.05, 1.0)),
    RED(new Form(1.22, 0.38, 0.65, 18), new Look(0x84302c, 0xcc4830, 0.30, 0.05, 0.4)),
    NASHI(new Form(0.94, 0.85, 0.10, 18), new Look(0xb0a850, 0xd4a444, 0.00, 0.15, 0.9)),
    HUANGGUAN(new Form(1.02, 0.66, 0.05, 30), new Look(0xb4b448, 0xdcb840, 0.00, 0.04, 0.6)),
    COMICE(new Form(1.10, 0.42, 0.50, 15), new Look(0x98a84c, 0xc8c060, 0.45, 0.30, 0.5)),
    ROCHA(new Form(1.25, 0.30, 0.45, 27), new Look(0xb0b848, 0xdcc850, 0.10, 0.45, 0.7)),
    PACKHAM(new Form(1.22, 0.40, 0.80, 30), new Look(0x84a83c, 0xbcc44c, 0.02, 0.20, 0.8));

    /** Never rendered for training, so that they show how the model does on fruit that it has not seen. */
    public static final Set<Variety> KEPT_OUT_OF_TRAINING = Set.of(COMICE, ROCHA, PACKHAM);

    /**
     * @param slenderness length over diameter
     * @param neck the neck's width over the diameter
     * @param waist 0 for a side that bulges all the way, 1 for a hollow one
     */
    record Form(double slenderness, double neck, double waist, double stemMm) {}

    /** Colours are 0xRRGGBB; the rest say how much there is of each, from 0 to 1. */
    public record Look(int unripe, int ripe, double blush, double russet, double lenticels) {
        /** This ground colour under another's blush and lenticels, and under this much russet. */
        public Look crossedWith(Look other, double newRusset) {
            return new Look(unripe, ripe, other.blush, newRusset, other.lenticels);
        }
    }

    @SuppressWarnings("ImmutableEnumChecker") // Records of numbers.
    final Form form;

    @SuppressWarnings("ImmutableEnumChecker")
    final Look look;

    Variety(Form form, Look look) {
        this.form = form;
        this.look = look;
    }

    /** The angle in radians between the axis and a board laid against bulb and neck; 0 for a round fruit. */
    public double taper() {
        double betweenCentres = 2 * form.slenderness() - 1 - form.neck();
        return form.slenderness() < 1.05 ? 0 : Math.asin(Math.min(0.6, (1 - form.neck()) / betweenCentres));
    }

    public Look look() {
        return look;
    }

    /** Length over diameter. */
    public double slenderness() {
        return form.slenderness();
    }
}
