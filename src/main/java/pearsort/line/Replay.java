package pearsort.line;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import pearsort.detect.Detector;
import pearsort.detect.DetectorPool;
import pearsort.detect.OnnxModel;
import pearsort.grade.Program;
import pearsort.grade.Verdict;
import pearsort.measure.View;
import pearsort.picture.Picture;
import pearsort.support.InputException;
import pearsort.track.Look;
import pearsort.track.Passage;
import pearsort.track.Sight;
import pearsort.track.Sighting;

/** Judges a lane's recording again. With the same model and program, the verdicts are the same. */
public final class Replay {
    /** @param isSameModel whether the model is the one that the line had */
    public record Comparison(long carrier, Verdict recorded, Verdict replayed, boolean isSameModel) {}

    private static final int SIGHTINGS_KEPT = 256;

    private final Path folder;
    private final OnnxModel model;
    private final Detector detector;
    private final @Nullable Program instead;
    private final NavigableMap<Long, Sighting<View>> sightings = new TreeMap<>();
    private List<Tape.Stand> cameras = List.of();
    private @Nullable Program recorded;

    /** @param instead null for the programs that the line had */
    public Replay(Path folder, OnnxModel model, @Nullable Program instead) {
        this.folder = folder;
        this.model = model;
        this.instead = instead;
        detector = new Detector(model);
    }

    /** Carriers whose verdict did not come from their pictures are left out. */
    public void run(Consumer<Comparison> results) {
        Path file = folder.resolve(Tape.FILE);
        ObjectMapper json = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES);
        // Empty lists are not written.
        json.configOverride(List.class).setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY));
        int number = 1;
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine(), number++) {
                play(json.readValue(line, Tape.class), file + ", line " + number, results);
            }
        } catch (JsonProcessingException e) {
            throw damaged(file + ", line " + number);
        } catch (IOException e) {
            throw InputException.unreadable(file, "recording", e);
        }
    }

    private void play(Tape line, String place, Consumer<Comparison> results) {
        if (line.setting() != null) {
            if (line.setting().format() != Tape.FORMAT) {
                throw new InputException(
                        place + ": this recording has format " + line.setting().format() + "; upgrade pearsort.");
            }
            cameras = line.setting().cameras();
        }
        recorded = line.program() == null ? recorded : line.program();
        Tape.Carrier carrier = line.carrier();
        Program program = instead == null ? recorded : instead;
        if (carrier == null || !carrier.isJudged()) {
            return;
        }
        if (program == null
                || carrier.looks().stream().anyMatch(look -> look.camera() < 1 || look.camera() > cameras.size())) {
            throw damaged(place);
        }
        ModelFit.require(model, program);
        look(carrier.looks());
        List<Judge.Testimony> testimony = IntStream.rangeClosed(1, cameras.size())
                .mapToObj(camera -> hear(camera, carrier))
                .toList();
        results.accept(new Comparison(
                carrier.number(),
                carrier.verdict(),
                Judge.rule(testimony, program).verdict(),
                model.hash().equals(carrier.modelHash())));
    }

    private void look(List<Tape.Glance> glances) {
        while (sightings.size() > SIGHTINGS_KEPT) {
            sightings.pollFirstEntry();
        }
        // The files are read first, so that a missing one fails while no inference is running.
        Map<Tape.Glance, Picture> unseen = glances.stream()
                .filter(glance -> !sightings.containsKey(glance.picture()))
                .collect(Collectors.toMap(glance -> glance, glance -> Tape.read(folder, glance.picture())));
        sightings.putAll(unseen.entrySet().parallelStream()
                .collect(Collectors.toMap(
                        entry -> entry.getKey().picture(), entry -> look(entry.getKey(), entry.getValue()))));
    }

    private Sighting<View> look(Tape.Glance glance, Picture strip) {
        Sight sight = new Sight(
                glance.camera(),
                0,
                glance.step(),
                strip,
                glance.passes(),
                DetectorPool.onStrip(detector, strip, glance.passes()));
        return Viewpoint.measure(sight, cameras.get(glance.camera() - 1).mmPerPixel());
    }

    private Judge.Testimony hear(int camera, Tape.Carrier carrier) {
        Tape.Stand stand = cameras.get(camera - 1);
        List<Look<View>> looks = carrier.looks().stream()
                .filter(glance -> glance.camera() == camera)
                .map(glance -> requireNonNull(sightings.get(glance.picture()))
                        .lookAt(carrier.number(), glance.position(), stand.geometry()))
                .toList();
        return new Judge.Testimony(stand.part(), new Passage<>(stand.looksDue(), looks, null));
    }

    private static InputException damaged(String place) {
        return new InputException(
                place + ": the recording is damaged from here; delete this line and those after it, or record again.");
    }
}
