package pearsort.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import pearsort.config.HmiSettings;
import pearsort.config.StationSettings;
import pearsort.hmi.Station;
import pearsort.journal.LineControl;
import pearsort.line.Line;
import pearsort.line.LineObserver;
import pearsort.line.LineSettings;
import pearsort.plant.Passwords;
import pearsort.plant.User;
import pearsort.sim.Scoreboard;
import pearsort.support.SafeFiles;

/** The demo's pages and records: a folder that goes at the end, a login of its own, a lot, and a model to try in shadow. */
final class DemoStation implements AutoCloseable {
    private static final String USER = "demo";

    private final Path folder;
    private final Station station;
    private final String password = Passwords.random(6);

    /** With no port, it takes the usual one, or any if that is taken. */
    DemoStation(Line line, LineSettings settings, Scoreboard scoreboard, @Nullable Integer port) throws IOException {
        folder = Files.createTempDirectory("pearsort-demo");
        try (InputStream shipped = requireNonNull(DemoStation.class.getResourceAsStream("/models/eclpod.onnx"))) {
            station = new Station(
                    StationSettings.local(folder, "Demo", port != null ? port : usualPortOrAny()),
                    settings.program(),
                    line.laneCount(),
                    LineControl.of(line, settings.model().file(), scoreboard::useProgram));
            station.users().put(USER, User.Rank.ENGINEER, password);
            station.records().lots().start("Demo 1", "Rendered pears", "", USER);
            SafeFiles.write(station.records().models().pathOf("shipped.onnx"), shipped.readAllBytes());
        } catch (RuntimeException e) {
            FileUtils.deleteQuietly(folder.toFile());
            throw e;
        }
    }

    private static int usualPortOrAny() {
        try (ServerSocket probe = new ServerSocket(HmiSettings.USUAL_PORT, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        } catch (IOException taken) {
            return 0;
        }
    }

    LineObserver observer() {
        return station.observer();
    }

    String invitation() {
        return "Watch at " + station.url() + "\nTo change something there, log in as " + USER + " with the password "
                + password;
    }

    @Override
    public void close() {
        station.close();
        FileUtils.deleteQuietly(folder.toFile());
    }
}
