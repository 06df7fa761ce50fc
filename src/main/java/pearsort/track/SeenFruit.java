package pearsort.track;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pearsort.detect.Detection;
import pearsort.detect.Role;
import pearsort.detect.Stages;
import pearsort.picture.Box;

/** One fruit in one picture, with the stems, calyces and defects that belong to it. */
public record SeenFruit(Detection body, List<Detection> parts) {
    public static final double LEAST_FRUIT_SCORE = 0.4;

    /** A stalk may start this far from the body's box, as a share of the box's long side. */
    private static final double STEM_GAP = 0.06;
    /** A box that lies this far inside a better one shows a part of that fruit, such as its neck. */
    private static final double CONTAINED = 0.9;

    private static final double TOUCHING = 0.18;

    /** Gives each part to the fruit that it lies on. Parts on no fruit, such as a leaf's stalk, are left out. */
    public static List<SeenFruit> group(List<Detection> detections) {
        List<Detection> bodies = new ArrayList<>();
        Stages.withFruit(detections).stream()
                .filter(found -> found.role() == Role.FRUIT && found.score() >= LEAST_FRUIT_SCORE)
                .sorted(Comparator.comparingDouble(Detection::score).reversed())
                .forEachOrdered(found -> {
                    if (bodies.stream().noneMatch(better -> found.box().shareInside(better.box()) > CONTAINED)) {
                        bodies.add(found);
                    }
                });
        Map<Optional<Detection>, List<Detection>> partsByBody = detections.stream()
                .filter(found -> found.role() != Role.FRUIT && found.role() != Role.NONE)
                .collect(Collectors.groupingBy(part -> ownerOf(part, bodies)));
        return bodies.stream()
                .map(body -> new SeenFruit(body, partsByBody.getOrDefault(Optional.of(body), List.of())))
                .toList();
    }

    private static Optional<Detection> ownerOf(Detection part, List<Detection> bodies) {
        Box box = part.box();
        return bodies.stream()
                .filter(body -> part.role() == Role.STEM
                        ? body.box()
                                        .grow(STEM_GAP * body.box().longSide())
                                        .intersect(box)
                                        .area()
                                > 0
                        : body.box().grow(2).contains(box.centreX(), box.centreY()))
                .min(Comparator.comparingDouble(body -> Math.hypot(
                        (box.centreX() - body.box().centreX()) / body.box().width(),
                        (box.centreY() - body.box().centreY()) / body.box().height())));
    }

    public Stream<Detection> parts(Role role) {
        return parts.stream().filter(part -> part.role() == role);
    }

    /** Whether one body may hide some of the other. The boxes of slanting neighbours overlap a little without that. */
    boolean touches(SeenFruit other) {
        return body.box().intersect(other.body.box()).area()
                > TOUCHING * Math.max(body.box().area(), other.body.box().area());
    }

    /** Whether the body is clear of the picture's edges. The stalk need not be. */
    public boolean isWhole(Box picture) {
        return body.box().shareInside(picture.grow(-1)) > 0.9999;
    }
}
