package pearsort.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.calibrate.Board;
import pearsort.calibrate.BoardView;
import pearsort.calibrate.BoardWatch;
import pearsort.calibrate.Feed;
import pearsort.calibrate.LensFit;
import pearsort.camera.Lens;
import pearsort.camera.Recording;
import pearsort.camera.Source;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort calibrate lens}. */
@Command(
        name = "lens",
        description =
                "Finds the scale and the lens's distortion from the board, laid at several places in the picture.")
final class CalibrateLensCommand implements Runnable {
    /** Correcting less than this would cost more sharpness than it gains. */
    private static final double LEAST_DISTORTION_PIXELS = 0.7;

    record Result(
            double mmPerPixel, @Nullable Lens lens, int views, int dots, double errorPixels, List<String> warnings) {}

    @Parameters(
            paramLabel = "SOURCE",
            description = "Uncorrected pictures of the board, a folder of them, or a camera.")
    private List<String> sources = new ArrayList<>();

    @Mixin
    private CameraChoice choice;

    @Option(names = "--distance-mm", paramLabel = "MM", required = true, description = "From the lens to the board.")
    private double distanceMm;

    @Option(
            names = "--fruit-height-mm",
            paramLabel = "MM",
            description =
                    "From the board up to the middle of a fruit on its carrier (33); below the board is negative.")
    private double fruitHeightMm = 33;

    @Option(names = "--spacing-mm", paramLabel = "MM", description = "From dot to dot as printed (15).")
    private double spacingMm = Board.SPACING_MM;

    @Option(names = "--seconds", paramLabel = "N", description = "How long a camera is watched (30).")
    private int seconds = 30;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Ranges.check("--distance-mm", distanceMm, 100.0, 10_000.0);
        Ranges.check("--fruit-height-mm", fruitHeightMm, -distanceMm / 2, distanceMm / 2);
        Ranges.check("--spacing-mm", spacingMm, 2.0, 200.0);
        Ranges.check("--seconds", seconds, 1, 600);
        List<BoardView> views = (sources.isEmpty()
                        ? Stream.of(choice.source(null))
                        : sources.stream().map(choice::source))
                .flatMap(source -> viewsOf(source.raw()).stream())
                .toList();
        if (views.isEmpty()) {
            throw new InputException(
                    "The board was not found; lay it flat and still, in focus and without glare, with at least 30 dots in view.");
        }
        if (views.size() > LensFit.MOST_VIEWS) {
            throw new InputException(
                    "The board is in " + views.size() + " pictures; give at most " + LensFit.MOST_VIEWS + ".");
        }
        LensFit fit = LensFit.of(views, spacingMm);
        Result result = new Result(
                fit.mmPerPixelAt(fruitHeightMm, distanceMm),
                fit.distortionPixels() < LEAST_DISTORTION_PIXELS ? null : fit.lens(),
                views.size(),
                fit.dots(),
                fit.errorPixels(),
                fit.warnings());
        output.result(result, () -> lines(result, fit));
    }

    private List<BoardView> viewsOf(Source source) {
        if (source instanceof Recording.Settings stored
                && (Files.isDirectory(stored.path()) || PictureFiles.isPicture(stored.path()))) {
            List<BoardView> views = new ArrayList<>();
            for (Path file :
                    Files.isDirectory(stored.path()) ? PictureFiles.list(stored.path()) : List.of(stored.path())) {
                BoardView.find(PictureFiles.read(file))
                        .ifPresentOrElse(
                                views::add, () -> output.notes().println(file + ": no board is in this picture."));
            }
            return views;
        }
        BoardWatch watch = new BoardWatch();
        try (Feed feed = new Feed(source)) {
            feed.connect();
            output.notes()
                    .println(
                            "For " + seconds + " s, rest the board in the middle of the picture and then at each end.");
            feed.watch(Duration.ofSeconds(seconds), (picture, nanos) -> {
                if (watch.offer(picture)) {
                    output.notes().println("View " + watch.views().size() + " is taken; move the board.");
                }
            });
        }
        return watch.views();
    }

    private String lines(Result result, LensFit fit) {
        List<String> lines = new ArrayList<>();
        lines.add(String.format(
                Locale.ROOT,
                "# %d dots in %d views fit within %.2f pixels. The scale holds %.0f mm above the board.",
                result.dots(),
                result.views(),
                result.errorPixels(),
                fruitHeightMm));
        result.warnings().forEach(warning -> lines.add("# " + warning));
        lines.add(String.format(Locale.ROOT, "mmPerPixel: %.4f", result.mmPerPixel()));
        Lens lens = fit.lens();
        lines.add(
                result.lens() == null
                        ? "# The lens hardly distorts; leave the lens key out."
                        : String.format(
                                Locale.ROOT,
                                "lens: {k1: %.5f, k2: %.5f, centreX: %.1f, centreY: %.1f, unitPixels: %.0f}",
                                lens.k1(),
                                lens.k2(),
                                lens.centreX(),
                                lens.centreY(),
                                lens.unitPixels()));
        return String.join("\n", lines);
    }
}
