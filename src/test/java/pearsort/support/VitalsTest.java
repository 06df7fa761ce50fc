package pearsort.support;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class VitalsTest {
    private static final long LATER = TimeUnit.SECONDS.toNanos(11);

    private final Vitals vitals = new Vitals();

    @Test
    void aStepThatIsOverdueAtTwoChecksEndsTheLine() {
        vitals.begin(Duration.ofSeconds(10));
        vitals.check(System.nanoTime() + LATER);
        assertThat(vitals.ended()).isNotDone();
        vitals.check(System.nanoTime() + LATER);
        assertThatThrownBy(vitals.ended()::join)
                .hasMessageContaining(Thread.currentThread().getName() + " is stuck in ");
    }

    @Test
    void aThreadThatGoesOnAfterASuspensionOrWaitsForWorkIsWell() {
        vitals.begin(Duration.ofSeconds(10));
        vitals.check(System.nanoTime() + LATER);
        vitals.run(() -> vitals.begin(Duration.ofSeconds(10)));
        vitals.check(System.nanoTime() + LATER);
        vitals.check(System.nanoTime() + LATER);
        assertThat(vitals.ended()).isNotDone();
    }
}
