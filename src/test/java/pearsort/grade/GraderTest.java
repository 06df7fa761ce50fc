package pearsort.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import pearsort.config.Config;
import pearsort.measure.Defect;
import pearsort.measure.Measures;
import pearsort.picture.DefectKind;

class GraderTest {
    private static final String OUTLETS = "outlets: {extra: 1, class1: 2, class2: 3, reject: 4, fallback: 5}";

    private static Program program(String keys) {
        return Config.parseProgram("program: {standard: eu-pears, " + keys + "}", "test");
    }

    private static Measures fruit(
            double diameterMm, double hueDeg, Measures.Stem stem, Double angle, double seen, Defect... defects) {
        return new Measures(
                new Measures.Form(diameterMm, 90, 180, 2),
                new Measures.Colour(hueDeg, 0),
                stem,
                angle,
                List.of(defects),
                seen);
    }

    private static Verdict grade(Program program, Defect... defects) {
        return Grader.grade(fruit(70, 65, Measures.Stem.INTACT, 90.0, 1, defects), program);
    }

    @ParameterizedTest
    @CsvSource({
        "OTHER, 9, extra",
        "OTHER, 100, class1",
        "OTHER, 101, class2",
        "OTHER, 250, class2",
        "OTHER, 251, reject",
        "SCAB, 25, class1",
        "SCAB, 26, class2",
        "SCAB, 100, class2",
        "SCAB, 101, reject",
        "BRUISE, 100, class1",
        "BRUISE, 101, class2",
        "BRUISE, 200, class2",
        "BRUISE, 201, reject",
        "CUT, 20, class1",
        "CUT, 21, class2",
        "CUT, 40, class2",
        "CUT, 41, reject",
        "ROT, 1, reject"
    })
    void followsTheEuTableOnTotals(DefectKind kind, double size, String grade) {
        Defect half = new Defect(kind, size / 2, size / 2);
        assertThat(grade(program(OUTLETS), half, half).grade()).isEqualTo(grade);
    }

    @ParameterizedTest
    @CsvSource({
        "williams, 60, INTACT, extra", "williams, 59.9, INTACT, class1", "williams, 55, INTACT, class1",
                "williams, 54.9, INTACT, reject",
        "Conference, 55, INTACT, extra", "conference, 50, INTACT, class1", "rocha, 45, INTACT, class2",
                "rocha, 44.9, INTACT, reject",
        "Abate Fétel, 70, DAMAGED, class1", "Packham's, 70, MISSING, class2", "bosc, 70, UNSEEN, class1",
                "null, 54, INTACT, reject"
    })
    void followsTheEuTableOnSizeAndStalk(String variety, double diameterMm, Measures.Stem stem, String grade) {
        assertThat(Grader.grade(fruit(diameterMm, 65, stem, 0.0, 1), program(OUTLETS + ", variety: " + variety))
                        .grade())
                .isEqualTo(grade);
    }

    @Test
    void everyVerdictSaysWhy() {
        assertThat(grade(program(OUTLETS), new Defect(DefectKind.OTHER, 160, 15)))
                .isEqualTo(new Verdict(
                        "class2", 3, Reason.GRADED, false, 270.0, "Class II: skin defects 1.60 cm², limit 1.00"));
        assertThat(Grader.grade(fruit(51, 65, Measures.Stem.INTACT, null, 1), program(OUTLETS)))
                .isEqualTo(new Verdict("reject", 4, Reason.SIZE, true, null, "Reject: diameter 51.0 mm, least 55.0"));
    }

    @Test
    void doubtAboutASizeKeepsAFruitFromBeingPackedButNotFromABetterGrade() {
        assertThat(grade(program(OUTLETS), new Defect(DefectKind.OTHER, 240, 18, 0.05))
                        .why())
                .isEqualTo("Reject: skin defects 2.40 ± 0.12 cm², limit 2.50");
        assertThat(grade(program(OUTLETS), new Defect(DefectKind.OTHER, 240, 18, 0.04))
                        .grade())
                .isEqualTo("class2");
        assertThat(grade(program(OUTLETS), new Defect(DefectKind.OTHER, 99, 11, 0.05))
                        .grade())
                .isEqualTo("class1");
    }

    @Test
    void aFruitIsPackedOnlyIfEnoughOfItWasSeen() {
        Measures halfSeen = fruit(70, 65, Measures.Stem.INTACT, null, 0.55);
        assertThat(Grader.grade(halfSeen, program(OUTLETS)))
                .extracting(Verdict::outlet, Verdict::reason)
                .containsExactly(5, Reason.NOT_SEEN);
        assertThat(Grader.grade(halfSeen, program(OUTLETS + ", leastSkinSeen: 0.5"))
                        .outlet())
                .isEqualTo(1);
        assertThat(Grader.grade(halfSeen, program(OUTLETS + ", leastSkinSeen: 0.5, requireAngle: true"))
                        .outlet())
                .isEqualTo(5);
    }

    @Test
    void aDefectOfNoKindIsReadAsTheProgramSays() {
        Defect plain = new Defect(null, 50, 8);
        assertThat(grade(program(OUTLETS + ", defectsAre: scab"), plain).grade())
                .isEqualTo("class2");
        assertThat(grade(program(OUTLETS), plain).grade()).isEqualTo("reject");
    }

    @ParameterizedTest
    @CsvSource({"64.9, 70, 6, GRADED", "65, 59, 7, GRADED", "65, 60, 4, COLOUR"})
    void aGradeIsSharedOutBySizeAndColour(double diameterMm, double hueDeg, int outlet, Reason reason) {
        Program program = program(OUTLETS.replace("extra: 1", """
                extra: [{diameterMm: {below: 65}, outlet: 6},
                        {diameterMm: {from: 65}, hueDeg: {below: 60}, outlet: 7},
                        {diameterMm: {from: 65}, hueDeg: {from: 60}, outlet: 4}]"""));
        assertThat(Grader.grade(fruit(diameterMm, hueDeg, Measures.Stem.INTACT, 0.0, 1), program))
                .extracting(Verdict::outlet, Verdict::reason, Verdict::doNotPack)
                .containsExactly(outlet, reason, outlet == 4);
    }

    @Property(tries = 300, seed = "1")
    void oneMoreDefectNeverRaisesAGrade(
            @ForAll DefectKind first,
            @ForAll DefectKind second,
            @ForAll @IntRange(max = 300) int size,
            @ForAll @IntRange(max = 60) int more) {
        Program program = program(OUTLETS);
        Defect defect = new Defect(first, size, size / 5.0);
        assertThat(grade(program, defect, new Defect(second, more, more)).outlet())
                .isGreaterThanOrEqualTo(grade(program, defect).outlet());
    }
}
