package pearsort.support;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxyUtil;
import ch.qos.logback.core.AppenderBase;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Writes the log to standard error: with the time for a terminal, and with a priority for journald, which keeps the time
 * itself. A message that keeps coming is counted, and said once a minute.
 */
public final class ConsoleLog extends AppenderBase<ILoggingEvent> {
    private static final int SAID_IN_FULL = 3;
    /** Messages that differ, say in a number, must not fill the memory. */
    private static final int MOST_COUNTED = 1000;

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneId.systemDefault());

    private static final Map<Level, Integer> PRIORITIES = Map.of(Level.ERROR, 3, Level.WARN, 4, Level.INFO, 6);

    private record Message(Level level, String text) {}

    private final Consumer<String> lines;
    private final boolean isJournal;
    /** In the order in which they last came, so that the counts end with what holds now. */
    private final Map<Message, Integer> counts = new LinkedHashMap<>();

    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(Threads.named("log"));

    public ConsoleLog() {
        this(
                line -> System.err.println(line),
                System.getenv("JOURNAL_STREAM") != null && System.getenv("TERM") == null);
    }

    ConsoleLog(Consumer<String> lines, boolean isJournal) {
        this.lines = lines;
        this.isJournal = isJournal;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // It ends with the timer.
    public void start() {
        timer.scheduleAtFixedRate(this::sayCounts, 1, 1, TimeUnit.MINUTES);
        super.start();
    }

    @Override
    protected synchronized void append(ILoggingEvent event) {
        // A line break in a user's text must not pass for another entry.
        Message message =
                new Message(event.getLevel(), event.getFormattedMessage().replaceAll("\\p{Cntrl}+", " "));
        int count = Objects.requireNonNullElse(counts.remove(message), 0) + 1;
        if (counts.size() < MOST_COUNTED) {
            counts.put(message, count);
        }
        if (count <= SAID_IN_FULL) {
            say(message.level(), message.text());
            if (event.getThrowableProxy() != null) {
                ThrowableProxyUtil.asString(event.getThrowableProxy())
                        .lines()
                        .forEach(line -> say(message.level(), line));
            }
        }
    }

    synchronized void sayCounts() {
        counts.values().removeIf(count -> count <= SAID_IN_FULL);
        counts.forEach((message, count) ->
                say(message.level(), message.text() + " (" + (count - SAID_IN_FULL) + " more times within a minute)"));
        // One that goes on is from now on only counted.
        counts.replaceAll((message, count) -> SAID_IN_FULL);
    }

    private void say(Level level, String text) {
        int priority = PRIORITIES.getOrDefault(level, 7);
        lines.accept(
                isJournal
                        ? "<" + priority + ">" + text
                        : String.format(Locale.ROOT, "%s %-5s %s", TIME.format(Instant.now()), level, text));
    }

    @Override
    public void stop() {
        timer.shutdownNow();
        sayCounts();
        super.stop();
    }
}
