package pearsort.hmi;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.List;
import java.util.OptionalLong;
import pearsort.config.Config;
import pearsort.config.StationSettings;
import pearsort.detect.Tta;
import pearsort.journal.LineControl;
import pearsort.line.Line;
import pearsort.line.LineObserver;
import pearsort.sim.Packhouse;
import pearsort.sim.Scoreboard;
import pearsort.sim.render.Variety;

/** The real line with its station, on rendered pears and the simulated PLC, in real time. */
final class RunningLine implements AutoCloseable {
    final Packhouse packhouse;
    final Line line;
    final Station station;

    RunningLine(StationSettings settings, double carriersASecond) {
        packhouse = new Packhouse(
                new Packhouse.Setup(1, carriersASecond, OptionalLong.empty(), Variety.WILLIAMS, 601),
                Config.defaultProgram());
        line = new Line(packhouse.lineSettings(Tta.AUTO));
        station = new Station(
                settings, Config.defaultProgram(), 1, LineControl.of(line, null, packhouse.scoreboard()::useProgram));
        line.start(LineObserver.all(List.of(station.observer(), packhouse.scoreboard())));
    }

    Scoreboard.Score after(int moreFruit) {
        long wanted = packhouse.scoreboard().score().fruit() + moreFruit;
        await().atMost(Duration.ofSeconds(90))
                .until(() -> packhouse.scoreboard().score().fruit() >= wanted);
        return packhouse.scoreboard().score();
    }

    @Override
    public void close() {
        line.close();
        station.close();
        packhouse.close();
    }
}
