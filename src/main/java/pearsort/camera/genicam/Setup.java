package pearsort.camera.genicam;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.PointerByReference;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.camera.CameraException;
import pearsort.picture.Box;

/** Applies the config to a camera that has just been opened, whatever state it was left in. */
final class Setup {
    private final Device device;
    private final Aravis aravis;
    private final Pointer camera;

    Setup(Device device) {
        this.device = device;
        aravis = device.aravis;
        camera = device.camera;
    }

    void apply(GenICam settings) {
        // A camera whose last user was killed is still acquiring, and its size is locked. An idle one may object.
        aravis.arv_camera_execute_command(camera, "AcquisitionStop", null);
        choose("AcquisitionMode", "Continuous");
        choose("PixelFormat", pixelFormat(settings.pixelFormat()));
        Box region = settings.region();
        if (region != null) {
            set(
                    "region",
                    error -> aravis.arv_camera_set_region(
                            camera,
                            (int) region.x0(),
                            (int) region.y0(),
                            (int) region.width(),
                            (int) region.height(),
                            error));
        }
        Double exposureUs = settings.exposureUs();
        if (exposureUs != null) {
            switchOff("ExposureAuto");
            set("exposureUs", error -> aravis.arv_camera_set_exposure_time(camera, exposureUs, error));
        }
        Double gain = settings.gain();
        if (gain != null) {
            switchOff("GainAuto");
            set("gain", error -> aravis.arv_camera_set_gain(camera, gain, error));
        }
        pace(settings);
        for (GenICam.Feature feature : settings.features()) {
            String assignment = feature.name() + "=\"" + feature.value() + "\"";
            set(
                    "features." + feature.name(),
                    error -> aravis.arv_device_set_features_from_string(device.handle, assignment, error));
        }
        String format = device.text("PixelFormat");
        if (PixelFormat.named(format).isEmpty()) {
            throw new CameraException("it is set to send " + format + "; use one of " + PixelFormat.names());
        }
    }

    private void pace(GenICam settings) {
        if (settings.isTriggered()) {
            String source = triggerSource(settings.triggerSource());
            set("triggerSource", error -> aravis.arv_camera_set_trigger(camera, source, error));
            return;
        }
        if (device.has("TriggerMode")) {
            set("sync", error -> aravis.arv_camera_clear_triggers(camera, error));
        }
        Double frameRate = settings.frameRate();
        if (frameRate != null) {
            set("frameRate", error -> aravis.arv_camera_set_frame_rate(camera, frameRate, error));
        }
    }

    private String triggerSource(@Nullable String wanted) {
        List<String> offered = device.choices("TriggerSource");
        Stream<String> candidates = wanted != null
                ? offered.stream().filter(wanted::equalsIgnoreCase)
                : Stream.concat(Stream.of(device.text("TriggerSource")), offered.stream())
                        .filter(name -> name.startsWith("Line"));
        return candidates
                .findFirst()
                .orElseThrow(() -> new CameraException(
                        "it has no such trigger input; set triggerSource to one of " + String.join(", ", offered)));
    }

    /** Many colour cameras start in Mono8, which would hide every blemish that differs in colour alone. */
    private String pixelFormat(@Nullable PixelFormat wanted) {
        List<String> offered = device.choices("PixelFormat");
        Stream<PixelFormat> candidates = wanted != null
                ? Stream.of(wanted)
                : Stream.concat(
                        PixelFormat.named(device.text("PixelFormat")).filter(own -> own != PixelFormat.MONO).stream(),
                        Arrays.stream(PixelFormat.values()));
        return candidates
                .flatMap(format ->
                        offered.stream().filter(name -> PixelFormat.named(name).equals(Optional.of(format))))
                .findFirst()
                .orElseThrow(() -> new CameraException("it offers only " + String.join(", ", offered)
                        + "; set pixelFormat to one of them that is among " + PixelFormat.names()));
    }

    private void switchOff(String automatic) {
        if (device.has(automatic)) {
            choose(automatic, "Off");
        }
    }

    private void choose(String feature, String value) {
        set(feature + " = " + value, error -> aravis.arv_camera_set_string(camera, feature, value, error));
    }

    private void set(String key, Consumer<PointerByReference> call) {
        device.run("it refuses " + key + "; give a name and a value that its manual allows", call);
    }
}
