package pearsort.plc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Notices another daemon on our tag block by its {@code VisionBeat}. Two of them could arm with the same number, and
 * each would then send its own lanes' verdicts to the other's fruit. It outlasts the connections that it guards.
 */
final class RivalWatch {
    /** A rival's beat shows in this time, even on a PLC that is slow to write and to sample. */
    private static final long LISTEN_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private static final int BEATS_REMEMBERED = 10;

    private final Deque<Long> ourBeats = new ArrayDeque<>();
    private volatile boolean isAlone;

    TagAccess guard(TagAccess plc) {
        return new TagAccess() {
            private @Nullable Long shown;

            @Override
            public Reading read(List<Tag> tags) throws PlcException {
                if (!isAlone) {
                    return plc.read(tags);
                }
                Reading reading = plc.read(
                        Stream.concat(tags.stream(), Stream.of(Tag.VISION_BEAT)).toList());
                long beat = reading.of(Tag.VISION_BEAT);
                // A PLC that restarts shows 0.
                if (shown != null && beat != shown && beat != 0 && !isOurs(beat)) {
                    throw rival();
                }
                shown = beat;
                return reading;
            }

            /** A newcomer listens first, so that it never disturbs a daemon that is sorting. */
            @Override
            public void write(Map<Tag, Long> values) throws PlcException {
                if (!isAlone) {
                    listen(plc);
                }
                Optional.ofNullable(values.get(Tag.VISION_BEAT)).ifPresent(RivalWatch.this::remember);
                plc.write(values);
            }

            @Override
            public void close() {
                plc.close();
            }
        };
    }

    void listen(TagAccess plc) throws PlcException {
        Reading first = plc.read(List.of(Tag.VISION_BEAT));
        Reading now;
        do {
            LockSupport.parkNanos(LISTEN_NANOS / 5);
            now = plc.read(List.of(Tag.VISION_BEAT));
            if (now.of(Tag.VISION_BEAT) != first.of(Tag.VISION_BEAT)) {
                throw rival();
            }
        } while (now.askedNanos() - first.answeredNanos() < LISTEN_NANOS);
        isAlone = true;
    }

    private synchronized void remember(long beat) {
        ourBeats.add(beat);
        if (ourBeats.size() > BEATS_REMEMBERED) {
            ourBeats.remove();
        }
    }

    private synchronized boolean isOurs(long beat) {
        return ourBeats.contains(beat);
    }

    private PlcException rival() {
        isAlone = false;
        return new PlcException(
                "Something else writes VisionBeat, such as another pearsort; stop it, or give each PC its own"
                        + " tag block in plc.block or plc.tags.");
    }
}
