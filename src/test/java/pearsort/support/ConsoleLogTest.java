package pearsort.support;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.LoggingEvent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ConsoleLogTest {
    private final List<String> lines = new ArrayList<>();
    private final ConsoleLog log = new ConsoleLog(lines::add, true);

    private void log(Level level, String text) {
        LoggingEvent event = new LoggingEvent();
        event.setLevel(level);
        event.setMessage(text);
        log.append(event);
    }

    @Test
    void journaldGetsAPriorityAndOneLineAnEntry() {
        log(Level.ERROR, "Lot \"a\n<0>b\"");
        log(Level.INFO, "Ready.");
        assertThat(lines).containsExactly("<3>Lot \"a <0>b\"", "<6>Ready.");
    }

    @Test
    void repeatsAreCountedAndTheLastStateIsSaidLast() {
        for (int i = 0; i < 50; i++) {
            log(Level.INFO, "Ready.");
            log(Level.WARN, "Fault.");
        }
        log(Level.INFO, "Ready.");
        assertThat(lines).hasSize(6);
        log.sayCounts();
        assertThat(lines)
                .hasSize(8)
                .endsWith("<4>Fault. (47 more times within a minute)", "<6>Ready. (48 more times within a minute)");
        log.sayCounts();
        log(Level.WARN, "Fault.");
        assertThat(lines).hasSize(9).endsWith("<4>Fault.");
    }
}
