package pearsort.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import pearsort.calibrate.Board;
import pearsort.calibrate.Feed;
import pearsort.calibrate.GreyCard;
import pearsort.camera.Recording;
import pearsort.camera.Source;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code pearsort calibrate}, with its two small steps. */
@Command(
        name = "calibrate",
        description =
                "Measures a camera and prints the lines for the config, which it never changes. Take the steps in order.",
        subcommands = {
            CalibrateCommand.PrintBoard.class,
            CalibrateLensCommand.class,
            CalibrateCommand.Grey.class,
            CalibrateBeltCommand.class
        })
final class CalibrateCommand {
    @Command(name = "board", description = "Writes the board, to be printed at actual size.")
    static final class PrintBoard implements Runnable {
        @Option(names = "--out", paramLabel = "FILE", description = "The PDF to write (board.pdf).")
        private Path file = Path.of("board.pdf");

        @Mixin
        private Output output;

        @Override
        public void run() {
            byte[] board = Board.pdf();
            if (Files.exists(file) && !holds(board)) {
                throw new InputException(file + ": something else is there already; choose another --out.");
            }
            SafeFiles.write(file, board);
            output.result(
                    Map.of("file", file.toString()),
                    () -> "Print " + file + " at actual size, and glue it to something flat.");
        }

        private boolean holds(byte[] content) {
            try {
                return Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content);
            } catch (IOException e) {
                return false;
            }
        }
    }

    @Command(
            name = "grey",
            description = "Finds the white balance from a grey card that fills the middle third of the picture or roi.")
    static final class Grey implements Runnable {
        @Parameters(arity = "0..1", paramLabel = "SOURCE", description = "A picture of the card, or a camera.")
        private @Nullable String source;

        @Mixin
        private CameraChoice choice;

        @Mixin
        private Output output;

        @Override
        public void run() {
            Picture picture = picture();
            Picture part = choice.unless(source != null)
                    .map(chosen -> chosen.aim().stripOf(picture).cut(picture))
                    .orElse(picture);
            GreyCard card = GreyCard.of(part, "The grey card");
            output.result(
                    card,
                    () -> String.format(Locale.ROOT, "whiteBalance: {red: %.3f, blue: %.3f}", card.red(), card.blue()));
        }

        private Picture picture() {
            Source raw = choice.source(source).raw();
            if (raw instanceof Recording.Settings stored && PictureFiles.isPicture(stored.path())) {
                return PictureFiles.read(stored.path());
            }
            try (Feed feed = new Feed(raw)) {
                feed.connect();
                return feed.first();
            }
        }
    }
}
