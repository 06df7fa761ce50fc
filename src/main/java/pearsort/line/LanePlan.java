package pearsort.line;

import java.util.List;

/** A lane with its cameras' pictures known. Lanes count from 1. */
public record LanePlan(int number, List<Viewpoint> viewpoints) {
    /** The travel from a carrier's last frame, in any camera, to its latch. */
    public double carriersInHand() {
        return viewpoints.stream().mapToDouble(Viewpoint::carriersInHand).min().orElseThrow();
    }
}
