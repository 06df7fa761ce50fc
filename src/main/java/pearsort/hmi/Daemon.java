package pearsort.hmi;

import java.util.stream.Stream;
import pearsort.config.Config;
import pearsort.journal.LineControl;
import pearsort.line.Line;
import pearsort.line.LineObserver;
import pearsort.support.InputException;

/** A line with its station, from one config. Once it is closed, another can be made in the same process. */
public final class Daemon implements AutoCloseable {
    private final Line line;
    private final Station station;

    /** Opens everything, and does not sort yet. Throws {@link InputException} if any part cannot be used. */
    public Daemon(Config config) {
        line = new Line(config.line());
        try {
            station = new Station(
                    config.station(),
                    config.line().program(),
                    line.laneCount(),
                    LineControl.of(line, config.line().model().file(), program -> {}));
        } catch (RuntimeException e) {
            line.close();
            throw e;
        }
    }

    public void start(LineObserver... others) {
        line.start(LineObserver.all(
                Stream.concat(Stream.of(station.observer()), Stream.of(others)).toList()));
    }

    public Line line() {
        return line;
    }

    public Station station() {
        return station;
    }

    /** The line first, so that the journal hears its last word. */
    @Override
    public void close() {
        try (station) {
            line.close();
        }
    }
}
