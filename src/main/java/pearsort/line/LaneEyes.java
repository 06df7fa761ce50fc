package pearsort.line;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** The cameras that see one lane. Its own are those that it arms; the rest it shares with an earlier lane. */
final class LaneEyes {
    private final int lane;

    /** In the order of the lane's cameras. */
    private final Map<Outlook, Eye> byOutlook = new TreeMap<>(Comparator.comparingInt(Outlook::camera));

    private final List<Eye> all;
    private final List<Eye> own;
    private final List<Eye> fired;
    private final int[] plannedTakes;

    LaneEyes(int lane, List<Eye> ofLine) {
        this.lane = lane;
        ofLine.forEach(eye -> eye.outlooks().stream()
                .filter(outlook -> outlook.lane() == lane)
                .forEach(outlook -> byOutlook.put(outlook, eye)));
        all = List.copyOf(byOutlook.values());
        own = ofLine.stream().filter(eye -> eye.armingLane() == lane).toList();
        fired = own.stream().filter(Eye::isTriggered).toList();
        plannedTakes = new int[all.size()];
    }

    void forEach(BiConsumer<Outlook, Eye> action) {
        byOutlook.forEach(action);
    }

    /** Whether this lane's pulses fire any camera. */
    boolean needPulses() {
        return !fired.isEmpty();
    }

    void count(long triggerCount) {
        fired.forEach(eye -> eye.count(triggerCount));
    }

    void openOwn() {
        own.forEach(Eye::open);
    }

    void closeOwn() {
        own.forEach(Eye::close);
    }

    boolean areOwnDrained() {
        return own.stream().allMatch(Eye::isDrained);
    }

    boolean areOwnOpen() {
        return own.stream().allMatch(Eye::isOpen);
    }

    /** @param firstPulse {@code FirstTrigger}, in carriers */
    void tieOwn(double firstPulse) {
        own.stream().filter(Eye::isOpen).forEach(eye -> eye.armed(firstPulse));
    }

    boolean areAllTied() {
        return all.stream().allMatch(eye -> eye.runningTake() != 0);
    }

    /** The plan holds until {@link #haveMovedOn}. */
    LanePlan plan() {
        Arrays.setAll(plannedTakes, camera -> all.get(camera).runningTake());
        List<Viewpoint> viewpoints = new ArrayList<>();
        forEach((outlook, eye) -> viewpoints.add(eye.viewpointOf(outlook)));
        return new LanePlan(lane, List.copyOf(viewpoints));
    }

    /** Whether any camera's take has ended since the last plan. */
    boolean haveMovedOn() {
        for (int camera = 0; camera < plannedTakes.length; camera++) {
            if (all.get(camera).runningTake() != plannedTakes[camera]) {
                return true;
            }
        }
        return false;
    }

    Optional<String> fault() {
        return all.stream().flatMap(eye -> eye.fault().stream()).findFirst();
    }
}
