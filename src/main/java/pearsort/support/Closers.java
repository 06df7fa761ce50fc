package pearsort.support;

import java.util.ArrayDeque;
import java.util.Deque;

/** What an owner has opened, to be closed in the opposite order. The owner guards it against other threads. */
public final class Closers {
    private final Deque<Runnable> steps = new ArrayDeque<>();

    public void push(Runnable step) {
        steps.push(step);
    }

    /** Each step runs once, even if one before it has thrown: a journal must be closed whatever a broker does. */
    public void runAll() {
        if (!steps.isEmpty()) {
            try {
                steps.pop().run();
            } finally {
                runAll();
            }
        }
    }
}
