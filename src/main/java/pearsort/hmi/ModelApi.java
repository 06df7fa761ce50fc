package pearsort.hmi;

import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.HandlerType;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import pearsort.journal.Comparison;
import pearsort.journal.DatasetExport;
import pearsort.journal.Models;
import pearsort.journal.Records;
import pearsort.plant.User;

/** The way to a better model: export what the line has learnt, take a new file in, try it in shadow, and switch. */
record ModelApi(Records records) implements Routes.Api {
    private static final long MOST_MODEL_BYTES = 200_000_000;

    /** @param history newest first; the first is the active model */
    record Overview(
            List<String> files,
            List<Models.Change> history,
            Comparison.@Nullable Summary shadow,
            DatasetExport.Stock dataset) {}

    @Override
    public void addTo(Routes routes) {
        routes.look("/api/models", call -> overview());
        routes.guard(HandlerType.PUT, "/api/models/{file}", User.Rank.ENGINEER, (call, user) -> {
            long bytes = call.request().req().getContentLengthLong();
            if (bytes < 0 || bytes > MOST_MODEL_BYTES) {
                throw new ContentTooLargeResponse(
                        "A model may have 200 MB, and must come with its Content-Length; copy a larger one into dataDir/models.");
            }
            records.models()
                    .add(call.request().pathParam("file"), call.request().bodyInputStream());
            return overview();
        });
        routes.post("/api/models/switch", User.Rank.ENGINEER, (call, user) -> {
            records.models().switchTo(call.body("file").optionalText("file").orElse(null), user.name());
            // Its counts were against the old model.
            records.shadow().stop();
            return overview();
        });
        routes.post("/api/models/shadow", User.Rank.ENGINEER, (call, user) -> {
            call.body("file")
                    .optionalText("file")
                    .ifPresentOrElse(
                            file -> records.shadow()
                                    .start(
                                            records.models().pathOf(file),
                                            records.programs()
                                                    .parse(records.programs()
                                                            .active()
                                                            .program())),
                            records.shadow()::stop);
            return overview();
        });
        routes.guard(
                HandlerType.GET,
                "/api/dataset.zip",
                User.Rank.ENGINEER,
                (call, user) -> dataset(call.flag("correctedOnly")));
    }

    private Overview overview() {
        return new Overview(
                records.models().files(),
                records.models().history(),
                records.shadow().comparison().map(Comparison::summary).orElse(null),
                DatasetExport.stock(records.archive()));
    }

    private Routes.Raw dataset(boolean correctedOnly) {
        return response -> {
            ZipOutputStream zip = new ZipOutputStream(response.outputStream());
            zip.setLevel(Deflater.NO_COMPRESSION);
            DatasetExport.write(records.archive(), correctedOnly, (path, content) -> {
                // Not before there is a file, so that an export of nothing is refused with a sentence.
                Routes.attach(response, "pearsort-dataset.zip", "application/zip");
                zip.putNextEntry(new ZipEntry("pearsort-dataset/" + path));
                zip.write(content);
            });
            zip.close();
        };
    }
}
