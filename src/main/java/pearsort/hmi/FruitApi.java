package pearsort.hmi;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.HandlerType;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Reason;
import pearsort.journal.Archive;
import pearsort.journal.Corrections;
import pearsort.journal.Drawing;
import pearsort.journal.FruitRecord;
import pearsort.journal.FruitTable;
import pearsort.journal.Json;
import pearsort.journal.Outcome;
import pearsort.journal.Snapshot;
import pearsort.plant.User;

/** Single fruit: finding them, their pictures, and "this one is wrong". */
record FruitApi(Archive archive) implements Routes.Api {
    /** @param grades those that it may be corrected to */
    record Detail(
            FruitRecord fruit,
            List<Snapshot> views,
            Corrections.@Nullable Correction correction,
            List<String> grades) {}

    @Override
    public void addTo(Routes routes) {
        routes.look("/api/fruit", call -> archive.fruit().search(filter(call), call.before(), call.limit()));
        routes.look("/api/fruit/{id}", call -> detail(fruit(call)));
        routes.look(
                "/api/fruit/{id}/picture",
                call -> archive.pictures()
                        .mostTelling(call.id())
                        .orElseThrow(() -> new NotFoundResponse("No picture of this fruit is kept.")));
        routes.guard(HandlerType.PUT, "/api/fruit/{id}/correction", User.Rank.OPERATOR, this::correct);
        routes.guard(HandlerType.DELETE, "/api/fruit/{id}/correction", User.Rank.OPERATOR, (call, user) -> {
            archive.corrections().withdraw(call.id());
            return Map.of();
        });
    }

    /** Loads what the list needs, which would otherwise make its first call after a start the slowest of all. */
    void warm() {
        Json.write(archive.fruit().search(FruitTable.Filter.NONE, Long.MAX_VALUE, 10));
    }

    private static FruitTable.Filter filter(Call call) {
        return new FruitTable.Filter(
                call.number("lot").orElse(null),
                call.number("lane").orElse(null),
                call.text("grade").orElse(null),
                call.number("outlet").orElse(null),
                call.text("reason")
                        .map(word -> Call.word("reason", word, Reason.class))
                        .orElse(null),
                call.text("why").orElse(null),
                call.text("outcome")
                        .map(word -> Call.word("outcome", word, Outcome.class))
                        .orElse(null),
                call.flag("corrected"));
    }

    private FruitRecord fruit(Call call) {
        return archive.fruit()
                .find(call.id())
                .orElseThrow(() -> new NotFoundResponse("The journal has no such fruit."));
    }

    private Detail detail(FruitRecord fruit) {
        return new Detail(
                fruit,
                archive.pictures().viewsToWorkOn(fruit.id()),
                archive.corrections().of(fruit.id()).orElse(null),
                archive.corrections().gradesFor(fruit));
    }

    private Object correct(Call call, User user) throws IOException {
        Body body = call.body("grade", "note", "views");
        Map<Integer, List<Drawing.Found>> boxes = new TreeMap<>();
        for (JsonNode entry : body.list("views")) {
            Body view = Body.of(entry, "view", "boxes");
            boxes.put(
                    (int) Math.max(0, Math.min(view.whole("view"), Integer.MAX_VALUE)),
                    view.list("boxes").stream()
                            .map(box -> Body.of(box, "label", "box"))
                            .map(box -> new Drawing.Found(box.text("label"), null, box.numbers("box")))
                            .toList());
        }
        return archive.corrections()
                .correct(
                        fruit(call),
                        body.optionalText("grade").orElse(null),
                        boxes,
                        body.textOrEmpty("note"),
                        user.name());
    }
}
