package pearsort.calibrate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BeltFitTest {
    private static double twoSpeeds(double t) {
        return t < 15 ? 3 * t : t < 17 ? 3 * t + 1.5 * (t - 15) * (t - 15) : 57 + 9 * (t - 17);
    }

    /** Thirty seconds at 15 frames a second. A tenth of the fruit are missing, and a tenth doubles. */
    private static BeltLog run(
            DoubleUnaryOperator carriersAt, double datumX, double pitch, double latencyMs, double scatter) {
        BeltLog log = new BeltLog();
        for (long ms = 0; ms < 30_000; ms += 5) {
            log.position(ms * 1_000_000, Math.floor(256 * carriersAt.applyAsDouble(ms / 1e3)) / 256 + 9000);
        }
        for (long ms = 700; ms < 30_000; ms += 67) {
            double position = carriersAt.applyAsDouble((ms - latencyMs) / 1e3);
            for (long carrier = (long) position - 4; carrier < position + 4; carrier++) {
                RandomGenerator lie = new SplittableRandom(carrier);
                double x = datumX + (position - carrier) * pitch + scatter * lie.nextGaussian();
                int load = lie.nextInt(10);
                for (double at :
                        load == 0 ? new double[0] : load == 1 ? new double[] {x - 50, x + 50} : new double[] {x}) {
                    if (at > 60 && at < 580) {
                        log.fruit(ms * 1_000_000, at);
                    }
                }
            }
        }
        return log;
    }

    @ParameterizedTest
    @CsvSource({"351, 192, 0, 0", "260, 170, 85, 0", "300, 240, 333, 0", "351, 192, 85, 5"})
    void twoSpeedsGiveDatumPitchAndLatency(double datumX, double pitch, double latencyMs, double scatter) {
        BeltFit fit = BeltFit.of(
                run(BeltFitTest::twoSpeeds, datumX, pitch, latencyMs, scatter), new BeltFit.Guess(320, 192, 0, 0));
        System.out.println("FIGURE " + fit);
        assertThat(fit.datumX()).isCloseTo(datumX, within(0.5 + 0.7 * scatter));
        assertThat(fit.pitchPixels()).isCloseTo(pitch, withinPercentage(0.1));
        assertThat(fit.latencyMs()).isCloseTo(latencyMs, within(0.3 + 0.5 * scatter));
        assertThat(fit.isLatencyMeasured()).isTrue();
    }

    @Test
    void oneSpeedKeepsTheConfigsLatencyAndItsOffset() {
        BeltFit fit = BeltFit.of(run(t -> 6.1 * t, 300, 192, 50, 5), new BeltFit.Guess(320, 192, 3.25, 50));
        assertThat(fit.isLatencyMeasured()).isFalse();
        assertThat(fit.latencyMs()).isEqualTo(50);
        assertThat(fit.datumX()).isCloseTo(300 + 192 / 4.0, within(2.0));
    }

    @Test
    void aRunThatShowsNothingSaysWhy() {
        BeltFit.Guess guess = new BeltFit.Guess(320, 192, 0, 0);
        assertThatThrownBy(() -> BeltFit.of(run(t -> 0, 320, 192, 0, 5), guess))
                .hasMessageContaining("Fewer than 12 fruit");
        assertThatThrownBy(() -> BeltFit.of(run(BeltFitTest::twoSpeeds, 320, -192, 0, 5), guess))
                .hasMessageContaining("opposite direction");
        assertThatThrownBy(() -> BeltFit.of(run(BeltFitTest::twoSpeeds, 320, 90, 0, 5), guess))
                .hasMessageContaining("do not keep step");
    }
}
