package pearsort.measure;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What one view shows of the skin.
 *
 * @param lead the index of the leading camera's view that is nearest in time
 * @param framesAfterLead how much later than that one it was taken
 * @param gaze the way to its camera, as along, across and up
 */
record Side(int lead, double framesAfterLead, double[] gaze, List<Spot> spots) {
    private static final double LEAST_DIP = -0.1;
    private static final double MOST_DIP = 0.5;
    private static final int DIPS_TRIED = 7;

    /** The leading camera's views come first. */
    static List<Side> of(List<View> leading, List<Shot> leaning) {
        double dip = dip(leading, leaning);
        return Stream.concat(leading.stream().map(view -> new Shot(view, 0)), leaning.stream())
                .map(shot -> of(leading, dip, shot))
                .toList();
    }

    private static Side of(List<View> leading, double dip, Shot shot) {
        int lead = leadOf(leading, shot);
        Posture posture = new Posture(leading.get(lead), dip, shot);
        return new Side(
                lead,
                shot.view().frame() - leading.get(lead).frame(),
                posture.gaze(),
                shot.view().patches().stream()
                        .map(patch -> Spot.of(patch, posture))
                        .toList());
    }

    private static int leadOf(List<View> leading, Shot shot) {
        return IntStream.range(0, leading.size())
                .boxed()
                .min(Comparator.comparingDouble(
                        i -> Math.abs(leading.get(i).frame() - shot.view().frame())))
                .orElseThrow();
    }

    /** How far the stem end hangs down: by how long the fruit looks from the sides or, with one camera, by its calyx. */
    private static double dip(List<View> leading, List<Shot> leaning) {
        double byCalyx = leading.stream().mapToDouble(View::dip).average().orElseThrow();
        if (leaning.isEmpty()) {
            return byCalyx;
        }
        double best = byCalyx;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < DIPS_TRIED; i++) {
            double dip = LEAST_DIP + (MOST_DIP - LEAST_DIP) * i / (DIPS_TRIED - 1);
            // A round fruit looks the same at any dip, and then the calyx decides.
            double misfit = Math.abs(dip - byCalyx)
                    + leaning.stream()
                            .mapToDouble(shot -> Math.abs(
                                    new Posture(leading.get(leadOf(leading, shot)), dip, shot).excessHeightMm()))
                            .average()
                            .orElseThrow();
            if (misfit < least) {
                least = misfit;
                best = dip;
            }
        }
        return best;
    }
}
