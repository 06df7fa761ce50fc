package pearsort.dataset;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import pearsort.support.InputException;

/** What is wrong with a dataset, and what is only worth knowing. Any thread may add to it. */
public final class Findings {
    private final Set<String> problems = new LinkedHashSet<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** Runs one part of the reading, so that its fault does not hide the next part's. */
    <T> Optional<T> attempt(Supplier<T> part) {
        try {
            return Optional.of(part.get());
        } catch (InputException e) {
            problem(e);
            return Optional.empty();
        }
    }

    synchronized void problem(InputException problem) {
        problems.add(String.valueOf(problem.getMessage()));
    }

    /** One note for any number of files, which names the first; none for none. */
    synchronized void note(List<Path> files, String what) {
        if (!files.isEmpty()) {
            notes.add((files.get(0) + (files.size() > 1 ? " and " + (files.size() - 1) + " more" : "") + ": " + what
                            + ".")
                    .replaceAll("\\p{Cntrl}+", " "));
        }
    }

    public synchronized List<String> problems() {
        return List.copyOf(problems);
    }

    public synchronized List<String> notes() {
        return List.copyOf(notes);
    }

    void refuseProblems() {
        List<String> all = problems();
        if (!all.isEmpty()) {
            throw new InputException(all.get(0)
                    + (all.size() == 1 ? "" : " `pearsort dataset check` lists " + (all.size() - 1) + " more."));
        }
    }
}
