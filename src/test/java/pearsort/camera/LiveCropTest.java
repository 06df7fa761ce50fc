package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import pearsort.sim.Packhouse;
import pearsort.sim.Scoreboard;
import pearsort.sim.render.Variety;

/** The demo's crop through each protocol. {@code -Dtests.fruit=600} gives the manual's figures. */
@Tag("long")
class LiveCropTest {
    private static final int FRUIT = Integer.getInteger("tests.fruit", 40);
    private static Scoreboard.Score direct;

    @TempDir
    static Path folder;

    private static Scoreboard.Score sort(LiveLine.Way way) throws Exception {
        try (LiveLine line =
                new LiveLine(way, 14, new Packhouse.Setup(1, 5, OptionalLong.of(FRUIT), Variety.WILLIAMS, 1), folder)) {
            await().atMost(Duration.ofSeconds(90 + FRUIT / 2)).until(line.packhouse::isCropSorted);
            System.out.println(
                    "FIGURE " + way + " " + line.packhouse.scoreboard().score());
            return line.packhouse.scoreboard().score();
        }
    }

    @BeforeAll
    static void sortWithNoCameraBetween() throws Exception {
        direct = sort(LiveLine.Way.DIRECT);
    }

    @ParameterizedTest
    @EnumSource(names = {"GIGE", "RTSP"})
    void fruitReachTheRightOutletsAsOftenAsFromPerfectPictures(LiveLine.Way way) throws Exception {
        Scoreboard.Score score = sort(way);
        assertThat(score.wrongCarrier()).isZero();
        assertThat(score.fallback()).isLessThanOrEqualTo(FRUIT / 20);
        // Two points, and two standard deviations of chance: allow for one fruit in twenty that lies on a limit.
        assertThat((double) score.rightOutlet())
                .isGreaterThanOrEqualTo(direct.rightOutlet() - 0.02 * FRUIT - 2 * Math.sqrt(0.05 * FRUIT));
    }
}
