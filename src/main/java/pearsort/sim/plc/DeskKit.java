package pearsort.sim.plc;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import pearsort.config.Config;
import pearsort.picture.PictureFiles;
import pearsort.plc.Security;
import pearsort.plc.Tag;
import pearsort.sim.Crop;
import pearsort.sim.LaneScene;
import pearsort.sim.render.Variety;
import pearsort.support.SafeFiles;

/** Writes a recording of rendered pears for each lane, and a config that plays them to a {@link DeskPlc}. */
public final class DeskKit {
    private static final int FRAMES_A_CARRIER = 2;
    private static final int JPEG_QUALITY = 95;
    private static final String HEAD = """
            dataDir: ./data
            conveyor:
              carrierPitchMm: %s
              latchCarrier: 12
            plc:
              endpoint: %s
              tags: "%s"
              slots: 16
            program:
              standard: eu-pears
              variety: williams
              outlets: {extra: 1, class1: 1, class2: 2, reject: 3, fallback: 4}
              stemAngle: 0
            lanes:
            """;
    private static final String LANE = """
              - cameras:
                  - source: lane%s
                    loop: true
                    mmPerPixel: %s
                    travel: right
                    datumPixel: %s
                    sync: {mode: trigger, framesPerCarrier: %s}
            """;

    private DeskKit() {}

    /** @return the config, whose daemon already trusts the PLC */
    public static Path write(Path folder, int lanes, int carriers, long seed, int port) {
        Crop crop = new Crop(Variety.WILLIAMS, seed);
        StringBuilder config =
                new StringBuilder(HEAD.formatted(LaneScene.PITCH_MM, PlcServer.endpointAt(port), PlcServer.TAGS));
        IntStream.rangeClosed(1, lanes).parallel().forEach(lane -> {
            // The crop repeats, so that the last frame leads into the first.
            LaneScene scene = new LaneScene(carrier -> crop.load(lane, Math.floorMod(carrier, carriers)), seed + lane);
            for (int frame = 0; frame < carriers * FRAMES_A_CARRIER; frame++) {
                SafeFiles.write(
                        folder.resolve(String.format(Locale.ROOT, "lane%d/%05d.jpg", lane, frame)),
                        PictureFiles.jpeg(
                                scene.photograph((long) frame * Tag.TICKS_A_CARRIER / FRAMES_A_CARRIER), JPEG_QUALITY));
            }
        });
        for (int lane = 1; lane <= lanes; lane++) {
            config.append(LANE.formatted(lane, LaneScene.MM_PER_PIXEL, LaneScene.DATUM_X, FRAMES_A_CARRIER));
        }
        Path file = folder.resolve("line.yaml");
        SafeFiles.write(file, config.toString());
        Security daemon = requireNonNull(Config.read(file).line().plc().security());
        daemon.certificates().trust(DeskPlc.certificatesBeside(daemon).own().certificate());
        return file;
    }
}
