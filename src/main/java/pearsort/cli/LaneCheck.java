package pearsort.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import pearsort.camera.Strip;
import pearsort.line.LanePlan;
import pearsort.line.Line;
import pearsort.line.Viewpoint;

/** What {@code pearsort check} says of a lane's cameras. */
final class LaneCheck {
    /** Under about this many pixels across, the model finds few blemishes. */
    private static final int LEAST_DEFECT_PIXELS = 5;

    interface Findings {
        void report(String part, boolean ok, String text);
    }

    private LaneCheck() {}

    /** Returns the plans of the lanes whose cameras all answer. */
    static List<LanePlan> run(Line line, Findings findings) {
        List<LanePlan> plans = new ArrayList<>();
        for (int lane = 1; lane <= line.laneCount(); lane++) {
            try {
                LanePlan plan = line.plan(lane);
                plan.viewpoints()
                        .forEach(viewpoint -> findings.report("lane " + plan.number(), true, describe(viewpoint)));
                plans.add(plan);
            } catch (RuntimeException e) {
                findings.report("lane " + lane, false, String.valueOf(e.getMessage()));
            }
        }
        return plans;
    }

    private static String describe(Viewpoint viewpoint) {
        Strip strip = viewpoint.strip();
        double coarsestMm =
                Math.max(strip.mmPerPixel(), viewpoint.outlook().settings().mmPerPixel());
        return String.format(
                Locale.ROOT,
                "camera %d gives %d x %d pixels, sees %.0f x %.0f mm and defects from %.1f mm, takes %d views of each fruit,"
                        + " and has %.1f carriers from the last view to the latch",
                viewpoint.outlook().camera(),
                viewpoint.pictureWidth(),
                viewpoint.pictureHeight(),
                strip.width() * strip.mmPerPixel(),
                strip.height() * strip.mmPerPixel(),
                LEAST_DEFECT_PIXELS * coarsestMm,
                viewpoint.looksDue(),
                viewpoint.carriersInHand());
    }
}
