package pearsort.hmi;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.SameSite;
import io.javalin.http.UnauthorizedResponse;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.journal.Json;
import pearsort.plant.Logins;
import pearsort.plant.User;
import pearsort.plant.Users;
import pearsort.support.InputException;

/** Logging in and out, and the list of users. */
record UserApi(Users users, Logins logins) implements Routes.Api {
    private static final Logger LOG = LoggerFactory.getLogger(UserApi.class);

    /** @param hasUsers false until the first has been added at the command line */
    record Session(@Nullable User user, boolean mayLook, boolean hasUsers) {}

    @Override
    public void addTo(Routes routes) {
        routes.open(
                HandlerType.GET,
                "/api/session",
                call -> new Session(
                        call.gate().userOf(call.request()).orElse(null),
                        call.gate().mayLook(call.request()),
                        !users.all().isEmpty()));
        routes.open(HandlerType.POST, "/api/session", this::logIn);
        routes.open(HandlerType.DELETE, "/api/session", call -> {
            logOut(call.request());
            call.request().removeCookie(Gate.cookieName(call.request()));
            return Map.of();
        });
        routes.guard(HandlerType.GET, "/api/users", User.Rank.ENGINEER, (call, user) -> users.all());
        routes.post("/api/users", User.Rank.ENGINEER, (call, user) -> {
            Body body = call.body("name", "rank", "password");
            User changed = users.put(
                    body.text("name"), Call.word("rank", body.text("rank"), User.Rank.class), body.text("password"));
            LOG.info("{} set the password of {}, {}.", user.name(), changed.name(), Json.word(changed.rank()));
            return changed;
        });
        routes.guard(HandlerType.DELETE, "/api/users/{name}", User.Rank.ENGINEER, (call, user) -> {
            String name = call.request().pathParam("name");
            if (name.equalsIgnoreCase(user.name())) {
                throw new InputException("You cannot remove yourself; let another engineer do it.");
            }
            users.remove(name);
            LOG.info("{} removed the user {}.", user.name(), name);
            return Map.of();
        });
    }

    private Session logIn(Call call) throws IOException {
        Context request = call.request();
        Body body = call.body("name", "password");
        String token = logins.logIn(body.text("name"), body.text("password"), request.ip())
                .orElseThrow(() -> new UnauthorizedResponse("The name or the password is wrong."));
        logOut(request);
        Cookie cookie = new Cookie(Gate.cookieName(request), token);
        cookie.setHttpOnly(true);
        cookie.setSecure(request.req().isSecure());
        cookie.setSameSite(SameSite.STRICT);
        request.cookie(cookie);
        return new Session(logins.userOf(token).orElse(null), true, true);
    }

    private void logOut(Context request) {
        Optional.ofNullable(request.cookie(Gate.cookieName(request))).ifPresent(logins::logOut);
    }
}
