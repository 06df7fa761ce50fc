package pearsort.hmi;

import io.javalin.http.NotFoundResponse;
import java.nio.charset.StandardCharsets;
import pearsort.journal.Lot;
import pearsort.journal.Records;
import pearsort.journal.Report;
import pearsort.journal.ReportFiles;
import pearsort.plant.User;
import pearsort.plant.Watch;

/** Lots and their reports. */
record LotApi(Records records, Watch watch) implements Routes.Api {
    /** A report carries its style and pictures inside it, and no script. */
    private static final String REPORT_POLICY =
            "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'none'";

    @Override
    public void addTo(Routes routes) {
        routes.look(
                "/api/lots",
                call -> records.archive().reports().list(call.text("text").orElse(""), call.before(), call.limit()));
        routes.look("/api/lots/{id}/report", this::report);
        routes.look("/api/lots/{id}/report.html", call -> {
            String page = ReportFiles.html(report(call), records.archive());
            return (Routes.Raw) response -> response.header("Content-Security-Policy", REPORT_POLICY)
                    .contentType("text/html; charset=utf-8")
                    .result(page.getBytes(StandardCharsets.UTF_8));
        });
        routes.look("/api/lots/{id}/report.csv", call -> {
            Report report = report(call);
            return (Routes.Raw) response -> Routes.attach(
                            response, ReportFiles.fileName(report.lot(), "csv"), "text/csv; charset=utf-8")
                    .result(ReportFiles.csv(report, call.flag("decimalComma")));
        });
        routes.post("/api/lots", User.Rank.OPERATOR, (call, user) -> {
            Body body = call.body("name", "grower", "note");
            return shown(records.lots()
                    .start(body.text("name"), body.textOrEmpty("grower"), body.textOrEmpty("note"), user.name()));
        });
        routes.post(
                "/api/lots/{id}/end",
                User.Rank.OPERATOR,
                (call, user) -> shown(records.lots().end(call.id(), user.name())));
    }

    private Report report(Call call) {
        return records.archive()
                .reports()
                .of(call.id())
                .orElseThrow(() -> new NotFoundResponse("There is no such lot."));
    }

    private Lot shown(Lot opened) {
        watch.refresh();
        return opened;
    }
}
