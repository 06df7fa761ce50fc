package pearsort.hmi;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import pearsort.config.Config;
import pearsort.config.HmiSettings;
import pearsort.config.StationSettings;
import pearsort.journal.FakeLine;

/** A real station in a folder of its own, beside a fake line. */
public abstract class WithStation {
    @TempDir
    protected Path folder;

    protected FakeLine line;
    protected Station station;
    protected Client anybody;

    protected void open(HmiSettings hmi, StationSettings.@Nullable OpcUa opcUa, StationSettings.@Nullable Mqtt mqtt) {
        close();
        line = new FakeLine();
        station = new Station(
                new StationSettings(folder.resolve("data"), "Test", 50_000_000, null, hmi, opcUa, mqtt),
                Config.defaultProgram(),
                1,
                line);
        line.start(station.observer());
        anybody = new Client(station.url());
    }

    protected void open() {
        open(HmiSettings.onLoopback(0), null, null);
    }

    @AfterEach
    protected void close() {
        if (station != null) {
            station.close();
        }
    }
}
