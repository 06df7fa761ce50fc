package pearsort.cli;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import pearsort.calibrate.Aim;
import pearsort.camera.Source;
import pearsort.config.Config;
import pearsort.config.SourceReader;
import pearsort.line.CameraSettings;
import pearsort.line.LineSettings;
import pearsort.support.InputException;
import picocli.CommandLine.Option;

/** The options that pick one camera of a config. */
final class CameraChoice {
    /** The camera, and the line that it is part of. */
    record Chosen(LineSettings line, CameraSettings camera) {
        Aim aim() {
            return new Aim(
                    camera.roi(), camera.travel(), camera.mmPerPixel(), camera.datumPixel(), line.carrierPitchMm());
        }
    }

    @Option(names = "--config", paramLabel = "FILE", description = "The line's YAML file.")
    private @Nullable Path file;

    @Option(names = "--lane", paramLabel = "N", description = "The lane in it (1).")
    private int lane = 1;

    @Option(names = "--camera", paramLabel = "N", description = "The camera of that lane (1).")
    private int camera = 1;

    /** @param hasSource whether the call names a source itself; it must do that or give a config */
    Optional<Chosen> unless(boolean hasSource) {
        if (hasSource == (file != null)) {
            throw new InputException("Name a source or give --config, but not both.");
        }
        return hasSource ? Optional.empty() : Optional.of(chosen());
    }

    Chosen chosen() {
        if (file == null) {
            throw new InputException("--config is missing; name the line's YAML file.");
        }
        LineSettings line = Config.read(file).line();
        List<CameraSettings> cameras = line.lanes()
                .get(Ranges.check("--lane", lane, 1, line.lanes().size()) - 1)
                .cameras();
        return new Chosen(line, cameras.get(Ranges.check("--camera", camera, 1, cameras.size()) - 1));
    }

    /** The named source, or else the config's camera. */
    Source source(@Nullable String named) {
        return unless(named != null)
                .map(chosen -> chosen.camera().source())
                .orElseGet(() -> SourceReader.bare(requireNonNull(named)));
    }
}
