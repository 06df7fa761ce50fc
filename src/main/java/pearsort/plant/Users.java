package pearsort.plant;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import pearsort.journal.Database;
import pearsort.journal.Row;
import pearsort.support.InputException;

/** The users, in a file that only its owner can read. There is none until somebody adds one. A running daemon sees each change at once. */
public final class Users implements AutoCloseable {
    private static final int LEAST_PASSWORD = 8;
    private static final int MOST_PASSWORD = 200;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} .@_'-]{0,39}");

    record Account(User user, String passwordHash) {}

    private final Database database;

    public Users(Path dataDir) {
        database = Database.open(Identity.privateFolder(dataDir).resolve("users.db"), Database.migrations("users", 1));
    }

    private static Account read(Row row) {
        return new Account(new User(row.text("name"), row.word("rank", User.Rank.class)), row.text("password_hash"));
    }

    /** Adds the user, or replaces the rank and password of one who has this name. */
    public User put(String typedName, User.Rank rank, String password) {
        String name = typedName.strip();
        if (!NAME.matcher(name).matches()) {
            throw new InputException(
                    "This is no user's name; use up to 40 letters, digits, spaces, points and dashes.");
        }
        if (password.length() < LEAST_PASSWORD || password.length() > MOST_PASSWORD) {
            throw new InputException(
                    "A password needs " + LEAST_PASSWORD + " to " + MOST_PASSWORD + " characters; choose another.");
        }
        String hash = Passwords.hash(password);
        database.change(sql -> sql.update("INSERT OR REPLACE INTO users VALUES (?, ?, ?)", name, rank, hash));
        return new User(name, rank);
    }

    public void remove(String name) {
        if (database.write(sql -> sql.update("DELETE FROM users WHERE name = ?", name)) == 0) {
            throw new InputException("There is no user " + name + "; check the list of users.");
        }
    }

    public List<User> all() {
        return database.read(sql ->
                sql.list("SELECT * FROM users ORDER BY name", row -> read(row).user()));
    }

    public Optional<User> named(String name) {
        return find(name).map(Account::user);
    }

    Optional<Account> find(String name) {
        return database.read(sql -> sql.first("SELECT * FROM users WHERE name = ?", Users::read, name.strip()));
    }

    @Override
    public void close() {
        database.close();
    }
}
