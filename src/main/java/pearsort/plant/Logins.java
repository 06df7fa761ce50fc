package pearsort.plant;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.apache.commons.codec.digest.DigestUtils;

/** Checks passwords, slows down guessing, and remembers who has logged in. Sessions end with the daemon. */
public final class Logins {
    private static final int MOST_FAILURES_A_MINUTE = 10;

    private static final int MOST_REMEMBERED = 1000;
    private static final Duration SHIFT = Duration.ofHours(12);
    /** A viewer may be a screen on a wall. */
    private static final Duration SEASON = Duration.ofDays(180);

    /** Too many wrong passwords have come from this address, or too many logins at once. */
    public static final class BusyException extends RuntimeException {
        private static final long serialVersionUID = 1;

        BusyException() {
            super("There have been too many tries; wait a minute.");
        }
    }

    private record Session(Users.Account account, long endNanos) {}

    private record Failures(int count, long firstNanos) {}

    private final Users users;
    private final LongSupplier clock;
    private final String salt = Passwords.random(16);
    private final Map<String, Session> sessions = recent();
    private final Map<String, Failures> failures = recent();
    /** A hash takes a core and 19 MB, which the line needs more. */
    private final Semaphore hashing = new Semaphore(1, true);

    public Logins(Users users, LongSupplier clock) {
        this.users = users;
        this.clock = clock;
    }

    private static <V> Map<String, V> recent() {
        return Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, V> eldest) {
                return size() > MOST_REMEMBERED;
            }
        });
    }

    /** Gives the session's token, if name and password are right. */
    public Optional<String> logIn(String name, String password, String address) {
        String token = Passwords.random(32);
        return open(token, name, password, address).map(user -> token);
    }

    public void logOut(String token) {
        sessions.remove(token);
    }

    /** A session ends too when its user is removed, or gets another password. */
    public Optional<User> userOf(String token) {
        return Optional.ofNullable(sessions.get(token))
                .filter(session -> clock.getAsLong() - session.endNanos() < 0)
                .map(Session::account)
                .filter(account -> users.find(account.user().name()).equals(Optional.of(account)))
                .map(Users.Account::user);
    }

    /** For programs, which send their password with each request; it is hashed only the first time. */
    public Optional<User> check(String name, String password, String address) {
        requireFewFailures(address);
        String key = DigestUtils.sha256Hex(salt + name.length() + ":" + name + password);
        return userOf(key).or(() -> open(key, name, password, address));
    }

    /** Where the address is not known, failures are counted for each user, and for all unknown names together. */
    Optional<User> check(String name, String password) {
        return check(name, password, "user " + users.named(name).map(User::name).orElse(""));
    }

    private Optional<User> open(String key, String name, String password, String address) {
        requireFewFailures(address);
        if (hashing.getQueueLength() >= MOST_FAILURES_A_MINUTE) {
            throw new BusyException();
        }
        hashing.acquireUninterruptibly();
        try {
            int failed = requireFewFailures(address);
            Optional<Users.Account> account = users.find(name);
            // An unknown name takes as long as a known one.
            boolean isRight = account.isPresent()
                    ? Passwords.matches(password, account.get().passwordHash())
                    : Passwords.hash(password).isEmpty();
            if (!isRight) {
                failures.compute(
                        address,
                        (unused, known) -> new Failures(
                                failed + 1, known == null || failed == 0 ? clock.getAsLong() : known.firstNanos()));
                return Optional.empty();
            }
            User user = account.orElseThrow().user();
            sessions.put(
                    key,
                    new Session(
                            account.orElseThrow(),
                            clock.getAsLong() + (user.mayActAs(User.Rank.OPERATOR) ? SHIFT : SEASON).toNanos()));
            return Optional.of(user);
        } finally {
            hashing.release();
        }
    }

    private int requireFewFailures(String address) {
        Failures known = failures.get(address);
        int count = known == null || clock.getAsLong() - known.firstNanos() >= TimeUnit.MINUTES.toNanos(1)
                ? 0
                : known.count();
        if (count >= MOST_FAILURES_A_MINUTE) {
            throw new BusyException();
        }
        return count;
    }
}
