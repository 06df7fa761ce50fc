package pearsort.cli;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Reel;
import pearsort.dataset.Datasets;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.Threads;

/** Works through the pictures that paths name, on every core, and reports them in order. */
final class Inputs {
    private static final Pattern VIDEO = Pattern.compile("(?i)[^.].*\\.(mp4|m4v|mov|mkv|avi|webm|mpg|mpeg|ts|wmv)");

    /**
     * @param name the file's path below the folder that was named, or its own name
     * @param frame its number in a video; null for a photograph
     */
    record Input(Path file, Path name, @Nullable Long frame, Picture picture) {
        String title() {
            return file + (frame == null ? "" : ", frame " + frame);
        }
    }

    /** Runs on any thread, and returns what is then to be done in order. */
    private final Function<Input, Runnable> work;

    private final PrintWriter problems;
    private final int cores = Runtime.getRuntime().availableProcessors();
    private final ExecutorService workers = Executors.newFixedThreadPool(cores, Threads.named("worker"));
    private final Deque<Future<Runnable>> running = new ArrayDeque<>();
    private boolean hasFailed;

    private Inputs(Function<Input, Runnable> work, PrintWriter problems) {
        this.work = work;
        this.problems = problems;
    }

    /** An unreadable file is named, and the rest are still done. Returns the exit code. */
    static int forEach(List<Path> paths, PrintWriter problems, Function<Input, Runnable> work) {
        Inputs inputs = new Inputs(work, problems);
        try {
            paths.forEach(path -> inputs.attempt(() -> inputs.add(path)));
            inputs.finishAllBut(0);
        } finally {
            inputs.workers.shutdownNow();
            Threads.awaitEnd(inputs.workers);
        }
        return inputs.hasFailed ? Main.WRONG_INPUT : 0;
    }

    private void add(Path path) {
        if (!Files.exists(path)) {
            throw InputException.unreadable(path, "file", new NoSuchFileException(path.toString()));
        }
        if (!Files.isDirectory(path)) {
            addFile(path, requireNonNull(path.getFileName()));
            return;
        }
        List<Path> files = PictureFiles.list(
                path,
                file -> (PictureFiles.isPicture(file) && !Datasets.isDepth(path, file))
                        || VIDEO.matcher(String.valueOf(file.getFileName())).matches());
        if (files.isEmpty()) {
            throw new InputException(path + ": there are no pictures or videos in this folder; check the path.");
        }
        files.forEach(file -> attempt(() -> addFile(file, path.relativize(file))));
    }

    private void addFile(Path file, Path name) {
        if (PictureFiles.isPicture(file)) {
            submit(() -> new Input(file, name, null, Datasets.picture(file)));
            return;
        }
        try (Reel reel = Reel.open(file)) {
            long frame = 0;
            for (Optional<Picture> picture = reel.next(); picture.isPresent(); picture = reel.next()) {
                Input input = new Input(file, name, frame++, picture.get());
                submit(() -> input);
            }
            if (frame == 0) {
                throw new InputException(file + ": this video has no readable frame; copy or record it again.");
            }
        }
    }

    private void submit(Supplier<Input> input) {
        running.add(workers.submit(() -> work.apply(input.get())));
        finishAllBut(2 * cores);
    }

    private void finishAllBut(int most) {
        while (running.size() > most) {
            attempt(() -> Threads.resultOf(running.remove()).run());
        }
    }

    private void attempt(Runnable step) {
        try {
            step.run();
        } catch (InputException e) {
            problems.println(e.getMessage());
            hasFailed = true;
        }
    }
}
