package pearsort.hmi;

import java.util.List;
import pearsort.config.StationSettings;
import pearsort.grade.Program;
import pearsort.journal.LineControl;
import pearsort.journal.Records;
import pearsort.line.LineObserver;
import pearsort.plant.Broker;
import pearsort.plant.LineStatus;
import pearsort.plant.Logins;
import pearsort.plant.Metrics;
import pearsort.plant.PlantServer;
import pearsort.plant.Users;
import pearsort.plant.Watch;
import pearsort.support.Closers;
import pearsort.support.InputException;

/**
 * All that stands beside a line, wired:
 *
 * <pre>
 * line ──► records ──► pages and API ──► program, model ──► line
 *     └──► status  ──► metrics, OPC UA, MQTT
 * </pre>
 */
public final class Station implements AutoCloseable {
    private final Closers closers = new Closers();
    private final Records records;
    private final Users users;
    private final WebServer web;
    private final LineObserver observer;

    /** Throws {@link InputException} if the data folder, an address or a certificate cannot be used. */
    public Station(StationSettings settings, Program configured, int laneCount, LineControl line) {
        try {
            records = new Records(settings, configured, line);
            closers.push(records::close);
            users = new Users(settings.dataDir());
            closers.push(users::close);
            Logins logins = new Logins(users, System::nanoTime);
            LineStatus lanes = new LineStatus(laneCount, System::nanoTime);
            Watch watch = new Watch(settings.name(), lanes, records, line);
            closers.push(watch::close);
            Metrics metrics = new Metrics(lanes, records, settings.dataDir());
            LivePictures pictures = new LivePictures(System::nanoTime);
            FruitApi fruit = new FruitApi(records.archive());
            fruit.warm();
            web = new WebServer(
                    settings,
                    logins,
                    List.of(
                            new StatusApi(watch, lanes, pictures, metrics, records),
                            fruit,
                            new ProgramApi(records),
                            new LotApi(records, watch),
                            new ModelApi(records),
                            new UserApi(users, logins)));
            closers.push(web::close);
            if (settings.opcUa() != null) {
                closers.push(new PlantServer(settings.opcUa(), settings.dataDir(), logins, watch::status)::close);
            }
            if (settings.mqtt() != null) {
                closers.push(new Broker(settings.mqtt(), records, watch::status)::close);
            }
            observer = LineObserver.all(List.of(records.start(), lanes, metrics, pictures));
        } catch (RuntimeException e) {
            closers.runAll();
            throw e;
        }
    }

    /** The line must be started with it. */
    public LineObserver observer() {
        return observer;
    }

    public Records records() {
        return records;
    }

    public Users users() {
        return users;
    }

    public String url() {
        return web.url();
    }

    @Override
    public synchronized void close() {
        closers.runAll();
    }
}
