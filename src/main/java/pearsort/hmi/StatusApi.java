package pearsort.hmi;

import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.NotFoundResponse;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import pearsort.journal.AlarmRecord;
import pearsort.journal.Records;
import pearsort.plant.LineStatus;
import pearsort.plant.Metrics;
import pearsort.plant.Status;
import pearsort.plant.User;
import pearsort.plant.Watch;

/** The line as it is now: status, trend, live pictures, alarms, health and metrics. */
record StatusApi(Watch watch, LineStatus lanes, LivePictures pictures, Metrics metrics, Records records)
        implements Routes.Api {
    @Override
    public void addTo(Routes routes) {
        routes.open(HandlerType.GET, "/health", this::health);
        routes.look("/metrics", call -> (Routes.Raw) response ->
                response.contentType("text/plain; version=0.0.4; charset=utf-8").result(metrics.scrape()));
        routes.look("/api/status", call -> watch.status());
        routes.look("/api/trend", call -> lanes.trend());
        routes.look("/api/lanes/{id}/picture", this::picture);
        routes.look("/api/alarms", this::alarms);
        routes.post("/api/alarms/acknowledge", User.Rank.OPERATOR, (call, user) -> {
            Set<Long> ids = Arrays.stream(call.body("ids").numbers("ids"))
                    .mapToObj(Math::round)
                    .collect(Collectors.toSet());
            records.alarms().acknowledge(ids, user.name());
            return records.alarms().standing();
        });
    }

    /** A monitor needs no login for the verdict, but does for the details. */
    private Object health(Call call) {
        Status status = watch.status();
        call.request().status(status.isSorting() ? HttpStatus.OK : HttpStatus.SERVICE_UNAVAILABLE);
        return !call.gate().mayLook(call.request())
                ? Map.of("sorting", status.isSorting())
                : Map.of(
                        "sorting",
                        status.isSorting(),
                        "lanes",
                        status.lanes(),
                        "alarms",
                        status.alarms().stream().filter(AlarmRecord::lasts).toList());
    }

    private Object picture(Call call) {
        LivePictures.Live live = pictures.live((int) Math.min(call.id(), Integer.MAX_VALUE), (int)
                        Math.min(call.number("camera").orElse(1L), Integer.MAX_VALUE))
                .orElseThrow(() -> new NotFoundResponse("This camera has given no picture yet."));
        return call.number("unless").equals(Optional.of(live.frame()))
                ? (Routes.Raw) response -> response.status(HttpStatus.NO_CONTENT)
                : live;
    }

    /** The board is ahead of the journal: by a moment, or by as long as the disk has been full. */
    private List<AlarmRecord> alarms(Call call) {
        NavigableMap<Long, AlarmRecord> byId = new TreeMap<>();
        Stream.concat(
                        records.archive().alarms(call.before(), call.limit()).stream(),
                        records.alarms().since(0).alarms().stream())
                .forEach(alarm -> byId.put(alarm.id(), alarm));
        return byId.headMap(call.before(), false).descendingMap().values().stream()
                .limit(call.limit())
                .toList();
    }
}
