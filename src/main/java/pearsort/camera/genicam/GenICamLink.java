package pearsort.camera.genicam;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.bytedeco.opencv.opencv_core.Size;
import pearsort.camera.CameraException;
import pearsort.camera.Frame;
import pearsort.camera.Link;
import pearsort.picture.Picture;

/** A GenICam camera that is acquiring. */
final class GenICamLink implements Link {
    private static final int SUCCESS = 0;
    private static final long WAIT_MICROS = 50_000;
    private static final long CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(500);
    private static final long CONTROL_PRIVILEGE = 0xa00;
    private static final int BUFFERS = 16;
    private static final int FRAMES_IN_SOCKET = 4;

    private final Aravis aravis;
    private final Device device;
    private final Pointer stream;
    private final Size size;
    private final int payload;
    private final DeviceClock clock;
    private final FrameIds ids = new FrameIds();
    private long checkedNanos = System.nanoTime();

    GenICamLink(Aravis aravis, GenICam settings) {
        this.aravis = aravis;
        device = new Device(aravis, Finder.find(aravis, settings.device()));
        try {
            new Setup(device).apply(settings);
            size = new Size((int) device.integer("Width"), (int) device.integer("Height"));
            payload = device.get(Device.NO_ANSWER, error -> aravis.arv_camera_get_payload(device.camera, error));
            clock = new DeviceClock(device);
            stream = device.own(device.get(
                    "it opens no stream; check the firewall, and that no other program has it",
                    error -> aravis.arv_camera_create_stream(device.camera, null, null, error)));
            if (device.isGigE) {
                aravis.g_object_set(stream, "socket-buffer-size", FRAMES_IN_SOCKET * payload, null);
            }
            for (int i = 0; i < BUFFERS; i++) {
                aravis.arv_stream_push_buffer(stream, aravis.arv_buffer_new_allocate(payload));
            }
            device.execute("AcquisitionStart");
        } catch (RuntimeException e) {
            device.close();
            throw e;
        }
    }

    @Override
    public Size size() {
        return size;
    }

    @Override
    public Optional<Frame> next() {
        Pointer buffer = aravis.arv_stream_timeout_pop_buffer(stream, WAIT_MICROS);
        if (buffer == null) {
            check();
            return Optional.empty();
        }
        try {
            // Without its leader packet a buffer has neither id nor time; the next frame's id will show the gap.
            return aravis.arv_buffer_get_system_timestamp(buffer) == 0 ? Optional.empty() : Optional.of(frame(buffer));
        } finally {
            aravis.arv_buffer_set_system_timestamp(buffer, 0);
            aravis.arv_stream_push_buffer(stream, buffer);
            check();
        }
    }

    /** A triggered camera over a stopped belt is as silent as an unplugged one, so it is asked. */
    private void check() {
        if (System.nanoTime() - checkedNanos < CHECK_NANOS) {
            return;
        }
        if (!device.isGigE) {
            device.register(0);
        } else if (device.register(CONTROL_PRIVILEGE) == 0) {
            throw new CameraException("it has been reset or was out of reach; check its cable and power");
        }
        clock.ask();
        checkedNanos = System.nanoTime();
    }

    private Frame frame(Pointer buffer) {
        // Aravis notes the arrival on the wall clock, which may be stepped; a wild age counts as none.
        long age = 1000 * aravis.g_get_real_time() - aravis.arv_buffer_get_system_timestamp(buffer);
        long arrival = System.nanoTime() - (age > 0 && age < CHECK_NANOS ? age : 0);
        return new Frame(
                ids.count(aravis.arv_buffer_get_frame_id(buffer)),
                clock.local(aravis.arv_buffer_get_timestamp(buffer), arrival),
                aravis.arv_buffer_get_status(buffer) == SUCCESS ? picture(buffer) : null);
    }

    private Picture picture(Pointer buffer) {
        Optional<PixelFormat> format = PixelFormat.withCode(aravis.arv_buffer_get_image_pixel_format(buffer));
        IntByReference padding = new IntByReference();
        aravis.arv_buffer_get_image_padding(buffer, padding, new IntByReference());
        int rowBytes = size.width() * format.map(known -> known.bytes).orElse(0);
        long stride = (long) rowBytes + padding.getValue();
        if (format.isEmpty()
                || stride * (size.height() - 1) + rowBytes > payload
                || !size.equals(new Size(
                        aravis.arv_buffer_get_image_width(buffer), aravis.arv_buffer_get_image_height(buffer)))) {
            throw new CameraException(
                    "it sends pictures of another size or format than it was set to; check its features");
        }
        Pointer data = aravis.arv_buffer_get_data(buffer, null);
        byte[] rows = new byte[rowBytes * size.height()];
        for (int y = 0; y < size.height(); y++) {
            data.read(y * stride, rows, y * rowBytes, rowBytes);
        }
        return format.get().toPicture(rows, size.width(), size.height());
    }

    @Override
    public void close() {
        aravis.arv_camera_execute_command(device.camera, "AcquisitionStop", null);
        device.close();
    }
}
