package pearsort.line;

import java.util.Objects;
import java.util.stream.IntStream;
import pearsort.camera.Strip;
import pearsort.measure.View;
import pearsort.measure.ViewMeasurer;
import pearsort.picture.Box;
import pearsort.support.InputException;
import pearsort.track.LaneGeometry;
import pearsort.track.Sight;
import pearsort.track.Sighting;
import pearsort.track.Sync;

/** A lane's camera, worked out against the size of its pictures. */
public record Viewpoint(
        Outlook outlook, int pictureWidth, int pictureHeight, Strip strip, LaneGeometry geometry, int latchCarrier) {
    /** The least travel, in carriers, from a carrier's last frame to its latch: the time to decide and write. */
    private static final int CARRIERS_TO_WRITE = 2;
    /** A machine that stops has that time while it stands. */
    private static final int CARRIERS_TO_WRITE_INDEXED = 1;

    private static final int LEAST_LOOKS_TO_SPARE = 5;
    private static final int MOST_STRIP_PIXELS = 4096;

    /** @throws InputException if the settings do not fit pictures of this size */
    public static Viewpoint of(Outlook outlook, int width, int height, double carrierPitchMm, int latchCarrier) {
        CameraSettings settings = outlook.settings();
        Box picture = new Box(0, 0, width, height);
        Box region = Objects.requireNonNullElse(settings.roi(), picture);
        String size = width + " x " + height;
        if (!region.intersect(picture).equals(region)) {
            throw new InputException(
                    settings.place() + ": roi reaches outside the " + size + " picture; keep it inside.");
        }
        Strip strip = new Strip(region, settings.travel(), settings.mmPerPixel());
        double datumX = strip.xOf(settings.datumPixel());
        if (datumX < 0 || datumX > strip.width()) {
            throw new InputException(settings.place() + ": datumPixel is outside the lane's part of the " + size
                    + " picture; choose one inside, and make up the difference with offsetCarriers.");
        }
        LaneGeometry geometry = new LaneGeometry(
                strip.width(),
                strip.height(),
                datumX,
                carrierPitchMm / strip.mmPerPixel(),
                settings.offsetCarriers(),
                settings.sync().placesPerCarrier());
        boolean isIndexed = settings.sync().mode() == Sync.Mode.INDEX;
        boolean isTooShort = isIndexed ? geometry.placesInView() < 1 : strip.width() < geometry.pitchPixels();
        if (isTooShort || Math.max(strip.width(), strip.height()) > MOST_STRIP_PIXELS) {
            throw new InputException(settings.place() + ": at this mmPerPixel the " + size + " picture shows "
                    + Math.round(strip.width() * strip.mmPerPixel()) + " x "
                    + Math.round(strip.height() * strip.mmPerPixel())
                    + " mm, and it must show from one carrier to 2 m; check mmPerPixel, travel and roi.");
        }
        Viewpoint viewpoint = new Viewpoint(outlook, width, height, strip, geometry, latchCarrier);
        int toWrite = isIndexed ? CARRIERS_TO_WRITE_INDEXED : CARRIERS_TO_WRITE;
        if (viewpoint.carriersInHand() < toWrite) {
            throw new InputException(settings.place() + ": conveyor.latchCarrier " + latchCarrier
                    + " comes before this camera's last view can be written; raise it, here and in the PLC, to at least "
                    + (int) Math.ceil(geometry.lastPlace() + toWrite) + ".");
        }
        return viewpoint;
    }

    /** How many frames show each carrier. */
    public int looksDue() {
        Sync sync = outlook.settings().sync();
        return geometry.placesInView() * sync.framesPerCarrier() / sync.placesPerCarrier();
    }

    /** The travel from a carrier's last frame to its latch. */
    public double carriersInHand() {
        return latchCarrier - geometry.lastPlace();
    }

    /** From a frame to the last moment for a word that rests on it. A machine that stops has all the time while it stands. */
    double secondsInHand(double carriersASecond) {
        return outlook.settings().sync().mode() == Sync.Mode.INDEX || carriersASecond <= 0
                ? Double.POSITIVE_INFINITY
                : (carriersInHand() - Take.margin(carriersInHand(), carriersASecond)) / carriersASecond;
    }

    /** Every other frame is, where fruit have views enough: those frames that look at the fewer carriers. */
    boolean isSpare(double step) {
        Sync sync = outlook.settings().sync();
        long evenOverOdd = IntStream.range(0, 2 * sync.framesPerCarrier())
                .mapToLong(frame -> (frame % 2 == 0 ? 1 : -1)
                        * geometry.carriersAt(sync.carriersAt(frame)).count())
                .sum();
        return looksDue() >= LEAST_LOOKS_TO_SPARE && Math.floorMod(Math.round(step), 2) == (evenOverOdd < 0 ? 0 : 1);
    }

    public static Sighting<View> measure(Sight sight, double mmPerPixel) {
        return Sighting.of(sight, fruit -> ViewMeasurer.measure(sight.step(), sight.strip(), fruit, mmPerPixel));
    }
}
