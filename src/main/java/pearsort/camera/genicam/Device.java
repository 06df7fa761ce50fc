package pearsort.camera.genicam;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import pearsort.camera.CameraException;

/** An opened camera: owns its native objects, and turns each GError into an exception. */
final class Device implements AutoCloseable {
    static final String NO_ANSWER = "it does not answer; check its cable, power and address";
    private static final int MESSAGE_OFFSET = 8;
    private static final int CHECK_RANGES = 1;
    private static final int NO_PACKET_SOCKET = 1;

    final Aravis aravis;
    final Pointer handle;
    final Pointer camera;
    final boolean isGigE;
    private final Deque<Pointer> owned = new ArrayDeque<>();

    Device(Aravis aravis, Finder.Place place) {
        this.aravis = aravis;
        try {
            handle = own(get(NO_ANSWER, error -> open(place, error)));
            camera = own(get(NO_ANSWER, error -> aravis.arv_camera_new_with_device(handle, error)));
            isGigE = aravis.arv_camera_is_gv_device(camera);
            if (isGigE && !aravis.arv_gv_device_is_controller(handle)) {
                throw new CameraException("another program controls it; close that, give lanes that share it the same"
                        + " camera keys, or wait a few seconds if a program was killed");
            }
            if (isGigE) {
                // As root, Aravis would otherwise read every packet of the interface.
                aravis.arv_gv_device_set_stream_options(handle, NO_PACKET_SOCKET);
            }
            aravis.arv_camera_set_range_check_policy(camera, CHECK_RANGES);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** Opening by address takes none of Aravis's global locks, and sends no broadcast. */
    private Pointer open(Finder.Place place, PointerByReference error) {
        if (place instanceof Finder.OnNetwork network) {
            return aravis.arv_gv_device_new(
                    own(aravis.g_inet_address_new_from_string(network.ours())),
                    own(aravis.g_inet_address_new_from_string(network.address())),
                    error);
        }
        return aravis.arv_open_device(((Finder.OnUsb) place).id(), error);
    }

    /** It is released at {@link #close}, before those that came earlier. */
    Pointer own(Pointer object) {
        owned.push(object);
        return object;
    }

    <T> T get(String problemAndMend, Function<PointerByReference, T> call) {
        PointerByReference error = new PointerByReference();
        T result = call.apply(error);
        Pointer failure = error.getValue();
        if (failure != null) {
            String detail = failure.getPointer(MESSAGE_OFFSET).getString(0);
            aravis.g_error_free(failure);
            throw new CameraException(problemAndMend + " (" + detail.replaceAll("\\p{Cntrl}+", " ") + ")");
        }
        return result;
    }

    void run(String problemAndMend, Consumer<PointerByReference> call) {
        get(problemAndMend, error -> {
            call.accept(error);
            return error;
        });
    }

    boolean has(String feature) {
        return get(NO_ANSWER, error -> aravis.arv_camera_is_feature_available(camera, feature, error));
    }

    String text(String feature) {
        return get(NO_ANSWER, error -> aravis.arv_camera_get_string(camera, feature, error));
    }

    long integer(String feature) {
        return get(NO_ANSWER, error -> aravis.arv_camera_get_integer(camera, feature, error));
    }

    void execute(String command) {
        run(
                "it refuses " + command + "; switch it off and on",
                error -> aravis.arv_camera_execute_command(camera, command, error));
    }

    List<String> choices(String feature) {
        IntByReference count = new IntByReference();
        Pointer names = get(
                "it does not offer " + feature
                        + "; check that it is an area camera that follows the GenICam naming convention",
                error -> aravis.arv_camera_dup_available_enumerations_as_strings(camera, feature, count, error));
        if (count.getValue() == 0) {
            return List.of();
        }
        List<String> choices = List.of(names.getStringArray(0, count.getValue()));
        aravis.g_free(names);
        return choices;
    }

    long register(long address) {
        IntByReference value = new IntByReference();
        run(NO_ANSWER, error -> aravis.arv_device_read_register(handle, address, value, error));
        return Integer.toUnsignedLong(value.getValue());
    }

    @Override
    public void close() {
        while (!owned.isEmpty()) {
            aravis.g_object_unref(owned.pop());
        }
    }
}
