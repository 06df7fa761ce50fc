package pearsort.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import pearsort.Fixtures;
import pearsort.sim.Crop;
import pearsort.sim.render.Variety;

/**
 * A looping recording of large and undersized pears, in an order that matches itself at no shift. So any word that lands
 * on another carrier soon shows.
 */
final class PatternReel {
    static final String NAME = "lane1.mp4";

    private static final String LARGE = "101100011110101100100100";

    private static byte @Nullable [] video;

    private PatternReel() {}

    static boolean isLarge(long carrierOfRecording) {
        return LARGE.charAt(Math.floorMod(carrierOfRecording, LARGE.length())) == '1';
    }

    /** It is rendered once for all tests. */
    static synchronized void write(Path file) throws IOException {
        if (video != null) {
            Files.write(file, video);
            return;
        }
        Crop.Lying large = Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 68, 1));
        Crop.Lying small = Fixtures.lying(Fixtures.pear(Variety.WILLIAMS, 48, 1));
        video = Files.readAllBytes(Fixtures.video(
                file, Fixtures.laneFrames(2 * LARGE.length(), carrier -> List.of(isLarge(carrier) ? large : small))));
    }

    /** With a lane for each file. */
    static String config(int plcPort, String tta, List<String> files) {
        String text = Fixtures.CONFIG
                .replace("4840", "" + plcPort)
                .replace("tta: always", "tta: " + tta)
                .replace("travel: right", "travel: right\n        loop: true");
        String lane = text.substring(text.indexOf("  - cameras"), text.indexOf("program:"));
        return text.replace(
                lane, files.stream().map(file -> lane.replace(NAME, file)).collect(Collectors.joining()));
    }
}
