package pearsort.camera.genicam;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import pearsort.camera.Camera;
import pearsort.camera.LiveCamera;
import pearsort.camera.Source;
import pearsort.picture.Box;

/**
 * A GigE Vision or USB3 Vision camera. What is null stays as the camera has it.
 *
 * @param device an IPv4 address or a serial number
 * @param triggerSource null for the camera's own input line
 * @param region of the sensor
 * @param features set last, in this order
 */
public record GenICam(
        String device,
        boolean isTriggered,
        @Nullable String triggerSource,
        @Nullable PixelFormat pixelFormat,
        @Nullable Box region,
        @Nullable Double exposureUs,
        @Nullable Double gain,
        @Nullable Double frameRate,
        List<Feature> features)
        implements Source {
    private static final double SETUP_RATE = 15;
    /** JNA unloads a library that nothing refers to, and GLib hangs when its types are registered again. */
    private static final Map<String, Aravis> LOADED = new ConcurrentHashMap<>();

    /** @param value without quotation marks; a command ignores it */
    public record Feature(String name, String value) {}

    @Override
    public Camera open() {
        return open(Aravis.LIBRARY);
    }

    @Override
    public Source runningFree() {
        return isTriggered
                ? new GenICam(device, false, null, pixelFormat, region, exposureUs, gain, SETUP_RATE, features)
                : this;
    }

    Camera open(String library) {
        Aravis aravis = LOADED.computeIfAbsent(library, Aravis::load);
        // Loading OpenCV takes seconds, which at the first frame would pass for a stall.
        PixelFormat.MONO.toPicture(new byte[1], 1, 1);
        return new LiveCamera("genicam:" + device, isTriggered, () -> new GenICamLink(aravis, this));
    }
}
