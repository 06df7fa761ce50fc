package pearsort.measure;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import pearsort.detect.Detection;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;
import pearsort.sim.render.Belt;
import pearsort.sim.render.Canvas;
import pearsort.sim.render.Lighting;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Pose;
import pearsort.track.SeenFruit;

/** Views of a rendered pear through a perfect detector, so that tests of measuring do not depend on the model. */
public final class ExactViews {
    private ExactViews() {}

    public static View of(int frame, Pear pear, Pose pose) {
        RandomGenerator random = new SplittableRandom(3);
        Canvas canvas = new Belt(Belt.Style.ROLLERS, 0x2c4c94, 192, 320, random).canvas(320, 160);
        canvas.draw(pear, pose, Lighting.hood(random), 0.625);
        List<Detection> boxes = canvas.labels().stream()
                .map(label -> new Detection(
                        ClassList.PEARS.classOf(label.name()),
                        0.9,
                        label.box(),
                        DefectKind.named(label.name())
                                .map(kind -> Map.of(kind, 1.0))
                                .orElse(Map.of())))
                .toList();
        return ViewMeasurer.measure(
                frame,
                canvas.photograph(0.6, 1.5, new SplittableRandom(frame)),
                SeenFruit.group(boxes).get(0),
                0.625);
    }

    /** What two cameras that lean by 45° see of {@link #rolling}. */
    public static List<Shot> leaning(Pear pear, double... degrees) {
        return Stream.of(45.0, -45.0)
                .flatMap(lean -> IntStream.range(0, degrees.length)
                        .mapToObj(i -> new Shot(
                                of(i, pear, poseAt(i, degrees[i]).seenAtLean(Math.toRadians(lean), 160)), lean)))
                .toList();
    }

    private static Pose poseAt(int frame, double degrees) {
        return new Pose(160 + 0.3 * frame, 160, Math.PI / 2, -0.1, Math.toRadians(degrees));
    }

    /** Stem up, turned by each of these angles in successive frames. */
    public static List<View> rolling(Pear pear, double... degrees) {
        return IntStream.range(0, degrees.length)
                .mapToObj(i -> of(i, pear, poseAt(i, degrees[i])))
                .toList();
    }
}
