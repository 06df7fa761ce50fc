package pearsort.detect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pearsort.picture.ClassList;

/**
 * Stages of ripeness. A class map gives a model's class this role as {@code green: stage}; it is then called
 * {@code stage green}, and each of its boxes is a fruit and a vote for that stage.
 */
public final class Stages {
    static final String ROLE = "stage";
    private static final String PREFIX = ROLE + " ";
    private static final double SAME_FRUIT_IOU = 0.55;

    private Stages() {}

    static String classOf(String stage) {
        return PREFIX + stage;
    }

    static boolean isStage(String className) {
        return className.startsWith(PREFIX);
    }

    public static List<String> of(ClassList classes) {
        return classes.classes().stream()
                .filter(Stages::isStage)
                .map(Stages::nameOf)
                .toList();
    }

    private static String nameOf(String className) {
        return className.substring(PREFIX.length());
    }

    /** Each stage's best score among one fruit's boxes. */
    public static Map<String, Double> scores(Stream<Detection> stages) {
        return stages.collect(Collectors.toMap(found -> nameOf(found.className()), Detection::score, Math::max));
    }

    /**
     * Adds one box of a fruit wherever there are only boxes of stages. A fruit between two stages scores a part for
     * each, so its score is their sum.
     */
    public static List<Detection> withFruit(List<Detection> found) {
        List<Detection> stages = found.stream()
                .filter(one -> one.role() == Role.STAGE)
                .sorted(Comparator.comparingDouble(Detection::score).reversed())
                .toList();
        List<Detection> all = new ArrayList<>(found);
        for (Detection stage : stages) {
            Predicate<Detection> isSame = other -> other.box().iou(stage.box()) > SAME_FRUIT_IOU;
            if (all.stream().noneMatch(other -> other.role() == Role.FRUIT && isSame.test(other))) {
                double score = scores(stages.stream().filter(isSame)).values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum();
                all.add(new Detection(Role.ANY_FRUIT, Math.min(1, score), stage.box(), Map.of()));
            }
        }
        return all;
    }
}
