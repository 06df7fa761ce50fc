package pearsort.hmi;

import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import io.javalin.http.UnauthorizedResponse;
import java.io.IOException;
import pearsort.plant.User;

/** The only way to add a route, so that each says who may use it. An answer is sent as JSON, unless it is a file. */
final class Routes {
    /** The routes of one topic. */
    interface Api {
        void addTo(Routes routes);
    }

    interface Question {
        Object answer(Call call) throws IOException;
    }

    interface Deed {
        Object answer(Call call, User user) throws IOException;
    }

    /** An answer that is not JSON. */
    interface Raw {
        void send(Context response) throws IOException;
    }

    private final Javalin server;
    private final Gate gate;

    Routes(Javalin server, Gate gate) {
        this.server = server;
        this.gate = gate;
    }

    /** Makes the answer a download. The file's name must need no escaping. */
    static Context attach(Context response, String fileName, String type) {
        return response.header("Content-Disposition", "attachment; filename=\"" + fileName + "\"")
                .contentType(type);
    }

    /** For anybody who can reach us. */
    void open(HandlerType method, String path, Question question) {
        server.addHttpHandler(method, path, request -> {
            Object answer = question.answer(new Call(request, gate));
            if (answer instanceof Raw raw) {
                raw.send(request);
            } else {
                request.json(answer);
            }
        });
    }

    /** For anybody on loopback, and beyond it for any user. */
    void look(String path, Question question) {
        look(HandlerType.GET, path, question);
    }

    void look(HandlerType method, String path, Question question) {
        open(method, path, call -> {
            if (!gate.mayLook(call.request())) {
                throw new UnauthorizedResponse("Log in first.");
            }
            return question.answer(call);
        });
    }

    /** For users of this rank or above, on loopback too. */
    void guard(HandlerType method, String path, User.Rank rank, Deed deed) {
        open(method, path, call -> deed.answer(call, gate.require(call.request(), rank)));
    }

    void post(String path, User.Rank rank, Deed deed) {
        guard(HandlerType.POST, path, rank, deed);
    }
}
