package pearsort.camera;

import com.sun.jna.Callback;
import com.sun.jna.Function;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import pearsort.Needs;
import pearsort.picture.Picture;
import pearsort.support.Threads;

/**
 * Aravis's simulated GigE camera on 127.0.0.1, sending our pictures. It has no trigger input, so a pulse is a write to
 * its software trigger. It has no clock to latch either, so a thread keeps the time in the latch's registers.
 */
public final class SimulatedGigE implements AutoCloseable {
    public static final String SOURCE = "genicam:127.0.0.1";
    public static final int EXPOSURE_REGISTER = 0x120;
    public static final int GAIN_REGISTER = 0x110;
    public static final int X_OFFSET_REGISTER = 0x130;
    public static final int BINNING_REGISTER = 0x108;
    public static final int TRIGGER_MODE_REGISTER = 0x300;
    public static final int TRIGGER_SOURCE_REGISTER = 0x304;
    public static final int FORMAT_REGISTER = 0x128;
    private static final int TRIGGER_REGISTER = 0x30c;
    /** As the GenICam pixel format convention has them: the channels (0 is blue) of a 2 x 2 cell, row by row. */
    private static final Map<Integer, int[]> MOSAICS = Map.of(
            0x01080008, new int[] {1, 2, 0, 1},
            0x01080009, new int[] {2, 1, 1, 0},
            0x0108000a, new int[] {1, 0, 2, 1},
            0x0108000b, new int[] {0, 1, 1, 2},
            0x01080001, new int[] {1, 1, 1, 1});

    public interface Fill extends Callback {
        void invoke(Pointer buffer, Pointer data, int exposure, int gain, int format);
    }

    private record Exposed(long nanos, Supplier<Picture> picture) {}

    /** Never let go, since GLib cannot register its types a second time. */
    private static final Set<NativeLibrary> LOADED = ConcurrentHashMap.newKeySet();

    private final NativeLibrary aravis;
    private final Queue<Exposed> exposed = new ConcurrentLinkedQueue<>();
    private final Fill fill = this::fill;
    private final ScheduledExecutorService ticker =
            Executors.newSingleThreadScheduledExecutor(Threads.named("gige-clock"));
    private volatile Supplier<Picture> scene = () -> Picture.black(2048, 2048);
    private volatile long bootNanos;
    private volatile boolean isSending;
    private Pointer device;
    private Pointer camera;

    public SimulatedGigE() {
        Needs.program("arv-fake-gv-camera-0.8");
        aravis = NativeLibrary.getInstance("libaravis-0.8.so.0");
        LOADED.add(aravis);
        plugIn();
        var unused = ticker.scheduleWithFixedDelay(this::tick, 0, 1, TimeUnit.MILLISECONDS);
    }

    private Function c(String name) {
        return aravis.getFunction(name);
    }

    /** It comes up as from the factory, with its frame ids at 65400. */
    public synchronized void plugIn() {
        bootNanos = System.nanoTime() - 1;
        exposed.clear();
        isSending = false;
        device = c("arv_gv_fake_camera_new").invokePointer(new Object[] {"127.0.0.1", "PEAR01"});
        camera = c("arv_gv_fake_camera_get_fake_camera").invokePointer(new Object[] {device});
        c("arv_fake_camera_set_fill_pattern").invokeVoid(new Object[] {camera, fill, null});
        c("arv_fake_camera_set_trigger_frequency").invokeVoid(new Object[] {camera, 125.0});
        // Jumbo frames.
        write(0xd04, 8000);
    }

    public synchronized void unplug() {
        if (device != null) {
            c("g_object_unref").invokeVoid(new Object[] {device});
            device = null;
        }
    }

    /** What it sees when it runs free. */
    public void show(Supplier<Picture> pictures) {
        scene = pictures;
    }

    /** The picture is made later, as a sensor is read out after its exposure. */
    public synchronized void pulse(long nanos, Supplier<Picture> picture) {
        if (device != null && read(0x124) != 0) {
            exposed.add(new Exposed(nanos, picture));
        }
    }

    public synchronized void losePackets(double share) {
        c("g_object_set").invokeVoid(new Object[] {device, "gvsp-lost-ratio", share, null});
    }

    public boolean isIdle() {
        return exposed.isEmpty();
    }

    private synchronized void tick() {
        if (device == null) {
            return;
        }
        long nanos = System.nanoTime() - bootNanos;
        // The low half first, so that a reader never sees a time that is still to come.
        write(0x94c, (int) nanos);
        write(0x948, (int) (nanos >>> 32));
        if (!isSending && !exposed.isEmpty()) {
            isSending = true;
            write(TRIGGER_REGISTER, 1);
        }
    }

    public synchronized void write(int register, int value) {
        c("arv_fake_camera_write_register").invokeInt(new Object[] {camera, register, value});
    }

    public synchronized int read(int register) {
        IntByReference value = new IntByReference();
        c("arv_fake_camera_read_register").invokeInt(new Object[] {camera, register, value});
        return value.getValue();
    }

    private void fill(Pointer buffer, Pointer unused, int exposure, int gain, int format) {
        Exposed shot = Objects.requireNonNullElse(exposed.poll(), new Exposed(System.nanoTime(), scene));
        isSending = false;
        Picture picture = shot.picture().get();
        Object[] self = {buffer};
        int width = c("arv_buffer_get_image_width").invokeInt(self);
        int height = c("arv_buffer_get_image_height").invokeInt(self);
        int[] mosaic = MOSAICS.get(format);
        byte[] bytes = new byte[width * height * (mosaic == null ? 3 : 1)];
        for (int y = 0, i = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                for (int channel = mosaic == null ? 2 : 0; channel >= 0; channel--) {
                    bytes[i++] = (byte) picture.at(x, y, mosaic == null ? channel : mosaic[y % 2 * 2 + x % 2]);
                }
            }
        }
        c("arv_buffer_get_data").invokePointer(new Object[] {buffer, null}).write(0, bytes, 0, bytes.length);
        c("arv_buffer_set_timestamp").invokeVoid(new Object[] {buffer, shot.nanos() - bootNanos});
    }

    @Override
    public void close() {
        ticker.shutdownNow();
        unplug();
    }
}
