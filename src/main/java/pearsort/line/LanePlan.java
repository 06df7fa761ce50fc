package pearsort.line;

import java.util.List;
import java.util.Objects;
import pearsort.camera.Camera;
import pearsort.camera.Frame;
import pearsort.camera.Strip;
import pearsort.detect.Detection;
import pearsort.measure.View;
import pearsort.measure.ViewMeasurer;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.plc.Tag;
import pearsort.support.InputException;
import pearsort.track.LaneGeometry;
import pearsort.track.Look;
import pearsort.track.SeenFruit;

/** A lane's settings, worked out against the size of its camera's pictures. Lanes count from 1. */
public record LanePlan(
        int number, Strip strip, LaneGeometry geometry, Tag.Lane tags, int latchCarrier, boolean isRecording) {
    /** The least travel, in carriers, between a carrier's last frame and its latch: the time to decide and write. */
    static final int CARRIERS_TO_WRITE = 2;

    private static final int MOST_STRIP_PIXELS = 4096;

    /** @throws InputException if the settings do not fit the camera */
    public static LanePlan of(int number, LineSettings line, Camera camera) {
        CameraSettings settings = line.lanes().get(number - 1);
        Box picture = new Box(0, 0, camera.width(), camera.height());
        Box region = Objects.requireNonNullElse(settings.roi(), picture);
        String size = camera.width() + " x " + camera.height();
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
        double pitchPixels = line.carrierPitchMm() / strip.mmPerPixel();
        if (Math.max(strip.width(), strip.height()) > MOST_STRIP_PIXELS || strip.width() < pitchPixels) {
            throw new InputException(settings.place() + ": at this mmPerPixel the " + size + " picture shows "
                    + Math.round(strip.width() * strip.mmPerPixel()) + " x "
                    + Math.round(strip.height() * strip.mmPerPixel())
                    + " mm, and it must show from one carrier to 2 m; check mmPerPixel, travel and roi.");
        }
        LaneGeometry geometry = new LaneGeometry(
                strip.width(),
                strip.height(),
                datumX,
                pitchPixels,
                settings.offsetCarriers(),
                settings.framesPerCarrier());
        LanePlan plan = new LanePlan(
                number,
                strip,
                geometry,
                Tag.Lane.of(number, line.plc().slots()),
                line.latchCarrier(),
                camera.isRecording());
        if (plan.carriersInHand() < CARRIERS_TO_WRITE) {
            throw new InputException(settings.place() + ": conveyor.latchCarrier " + line.latchCarrier()
                    + " comes before this camera's last view can be written; raise it, here and in the PLC, to at least "
                    + (int) Math.ceil(line.latchCarrier() - plan.carriersInHand() + CARRIERS_TO_WRITE) + ".");
        }
        return plan;
    }

    /** What a frame shows of each carrier in it, measured. */
    public List<Look<View>> looks(Frame frame, Picture picture, List<Detection> detections) {
        return Look.allIn(
                frame.number(),
                frame.nanos(),
                SeenFruit.group(detections),
                geometry,
                fruit -> ViewMeasurer.measure(frame.number(), picture, fruit, strip.mmPerPixel()));
    }

    /** The travel from a carrier's last frame to its latch. */
    public double carriersInHand() {
        return latchCarrier - geometry.lastFrame(0) / (double) geometry.framesPerCarrier();
    }
}
