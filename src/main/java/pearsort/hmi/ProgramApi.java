package pearsort.hmi;

import io.javalin.http.HandlerType;
import java.util.Map;
import pearsort.journal.Preview;
import pearsort.journal.Programs;
import pearsort.journal.Records;
import pearsort.plant.User;

/** Programs: operators choose among them and undo; engineers write them. */
record ProgramApi(Records records) implements Routes.Api {
    @Override
    public void addTo(Routes routes) {
        Programs programs = records.programs();
        routes.look("/api/programs", call -> Map.of("active", programs.active(), "programs", programs.named()));
        routes.look("/api/programs/history", call -> programs.history(call.before(), call.limit()));
        routes.look("/api/programs/{id}", call -> programs.version(call.id()));
        // It changes nothing, so whoever may look may ask.
        routes.look(
                HandlerType.POST,
                "/api/programs/preview",
                call -> Preview.of(
                        programs.parse(call.body("program").object("program")),
                        programs,
                        records.archive().fruit()));
        routes.post("/api/programs/apply", User.Rank.ENGINEER, (call, user) -> {
            Body body = call.body("name", "program", "note", "replaces");
            return programs.apply(
                    body.text("name"),
                    body.object("program"),
                    body.textOrEmpty("note"),
                    body.whole("replaces"),
                    user.name());
        });
        routes.post("/api/programs/save", User.Rank.ENGINEER, (call, user) -> {
            Body body = call.body("name", "program", "note");
            return programs.save(body.text("name"), body.object("program"), body.textOrEmpty("note"), user.name());
        });
        routes.post(
                "/api/programs/undo",
                User.Rank.OPERATOR,
                (call, user) -> programs.undo(call.body("replaces").whole("replaces"), user.name()));
        routes.post(
                "/api/programs/{id}/copy",
                User.Rank.ENGINEER,
                (call, user) -> programs.copy(call.id(), call.body("name").text("name"), user.name()));
        routes.post(
                "/api/programs/{id}/choose",
                User.Rank.OPERATOR,
                (call, user) -> programs.choose(call.id(), call.body("replaces").whole("replaces"), user.name()));
    }
}
