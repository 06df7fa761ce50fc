package pearsort.line;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import pearsort.detect.Detection;
import pearsort.grade.Program;
import pearsort.measure.View;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;
import pearsort.picture.Pen;
import pearsort.picture.Picture;
import pearsort.picture.SensorNoise;
import pearsort.track.LaneGeometry;
import pearsort.track.Look;
import pearsort.track.Passage;
import pearsort.track.Sight;

/**
 * Measures and judges a made-up fruit, and throws the verdicts away. Until Java has compiled that code it is ten times
 * slower, and a full line would spend its first seconds overloaded.
 */
final class Rehearsal {
    /** A usual strip, to warm the model on before any camera has said what it gives. */
    static final int STRIP_WIDTH = 640;

    static final int STRIP_HEIGHT = 256;

    private static final int PASSAGES = 40;
    private static final int VIEWS = 5;
    private static final Box FRUIT = new Box(30, 20, 130, 140);
    private static final Box SPOT = new Box(70, 60, 86, 76);

    private Rehearsal() {}

    static void run(Program program) {
        Picture picture = SensorNoise.add(
                Pen.draw(Picture.black(160, 160), pen -> {
                    pen.disc(FRUIT, 0xb0b040);
                    pen.disc(SPOT, 0x503018);
                }),
                3,
                new SplittableRandom(1));
        List<Detection> found = List.of(
                new Detection(ClassList.PEAR, 1, FRUIT, Map.of()),
                new Detection(ClassList.DEFECT, 1, SPOT, Map.of(DefectKind.SCAB, 1.0)));
        LaneGeometry lane = new LaneGeometry(picture.width(), picture.height(), FRUIT.centreX(), picture.width(), 0, 1);
        for (int i = 0; i < PASSAGES; i++) {
            List<Look<View>> looks = IntStream.range(0, VIEWS)
                    .mapToObj(step -> Viewpoint.measure(new Sight(1, 0, step, picture, List.of(), found), 0.625)
                            .lookAt(0, 0, lane))
                    .toList();
            Judge.rule(new Passage<>(VIEWS, looks, null), program);
        }
    }
}
