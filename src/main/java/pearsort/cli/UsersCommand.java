package pearsort.cli;

import java.io.BufferedReader;
import java.io.Console;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pearsort.journal.Json;
import pearsort.plant.User;
import pearsort.plant.Users;
import pearsort.support.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort users}. */
@Command(name = "users", description = "Lists, adds and removes the users of the pages. The line may be running.")
final class UsersCommand implements Callable<Integer> {
    @Option(
            names = "--add",
            paramLabel = "NAME",
            description = "Add a user, or give one a new password. It is asked for, or read from standard input.")
    private @Nullable String added;

    @Option(
            names = "--role",
            description = "viewer, operator or engineer (default: the user's present one, or viewer).")
    private User.@Nullable Rank rank;

    @Option(names = "--remove", paramLabel = "NAME", description = "Remove a user.")
    private @Nullable String removed;

    @Mixin
    private DataOptions data;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws IOException {
        if (rank != null && added == null) {
            throw new InputException("--role goes with --add; name the user there.");
        }
        try (Users users = new Users(data.dataDir())) {
            if (added != null) {
                User.Rank present = users.named(added).map(User::rank).orElse(User.Rank.VIEWER);
                users.put(added, rank == null ? present : rank, password());
            }
            if (removed != null) {
                users.remove(removed);
            }
            users.all()
                    .forEach(user -> output.result(
                            Json.MAPPER.valueToTree(user),
                            () -> String.format(Locale.ROOT, "%-9s %s", Json.word(user.rank()), user.name())));
        }
        return 0;
    }

    /** Never an option, which other users of the machine could read. */
    @SuppressWarnings("SystemConsoleNull") // It is null without a terminal, in Java 17.
    private static String password() throws IOException {
        Console console = System.console();
        if (console == null) {
            return Objects.requireNonNullElse(
                    new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).readLine(), "");
        }
        char[] password = console.readPassword("Password: ");
        if (password == null || !Arrays.equals(password, console.readPassword("Once more: "))) {
            throw new InputException("The two passwords differ; try again.");
        }
        return new String(password);
    }
}
