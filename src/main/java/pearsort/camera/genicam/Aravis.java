package pearsort.camera.genicam;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import com.sun.jna.ptr.PointerByReference;
import org.jspecify.annotations.Nullable;
import pearsort.support.InputException;

/** The C functions that are used, of Aravis 0.8 and the GLib beneath it. A gboolean is an int, true if not 0. */
interface Aravis extends Library {
    String LIBRARY = "libaravis-0.8.so.0";

    /** @throws InputException if it is not installed */
    static Aravis load(String library) {
        try {
            return Native.load(library, Aravis.class);
        } catch (UnsatisfiedLinkError e) {
            throw new InputException(
                    "A genicam: source needs Aravis 0.8, and " + library
                            + " cannot be loaded; install it, on Debian with `apt install libaravis-0.8-0`.",
                    e);
        }
    }

    void arv_update_device_list();

    int arv_get_n_devices();

    String arv_get_device_id(int index);

    String arv_get_device_serial_nbr(int index);

    String arv_get_device_address(int index);

    String arv_get_device_protocol(int index);

    Pointer arv_open_device(String id, PointerByReference error);

    Pointer arv_gv_device_new(Pointer interfaceAddress, Pointer deviceAddress, PointerByReference error);

    boolean arv_gv_device_is_controller(Pointer device);

    void arv_gv_device_set_stream_options(Pointer device, int options);

    long arv_gv_device_get_timestamp_tick_frequency(Pointer device, @Nullable PointerByReference error);

    void arv_device_read_register(Pointer device, long address, IntByReference value, PointerByReference error);

    void arv_device_write_register(Pointer device, long address, int value, PointerByReference error);

    void arv_device_set_features_from_string(Pointer device, String features, PointerByReference error);

    Pointer arv_camera_new_with_device(Pointer device, PointerByReference error);

    boolean arv_camera_is_gv_device(Pointer camera);

    boolean arv_camera_is_feature_available(Pointer camera, String feature, PointerByReference error);

    Pointer arv_camera_dup_available_enumerations_as_strings(
            Pointer camera, String feature, IntByReference count, PointerByReference error);

    String arv_camera_get_string(Pointer camera, String feature, PointerByReference error);

    void arv_camera_set_string(Pointer camera, String feature, String value, PointerByReference error);

    long arv_camera_get_integer(Pointer camera, String feature, PointerByReference error);

    void arv_camera_execute_command(Pointer camera, String feature, @Nullable PointerByReference error);

    void arv_camera_set_range_check_policy(Pointer camera, int policy);

    void arv_camera_set_region(Pointer camera, int x, int y, int width, int height, PointerByReference error);

    void arv_camera_set_exposure_time(Pointer camera, double micros, PointerByReference error);

    double arv_camera_get_exposure_time(Pointer camera, PointerByReference error);

    void arv_camera_set_gain(Pointer camera, double gain, PointerByReference error);

    void arv_camera_set_frame_rate(Pointer camera, double rate, PointerByReference error);

    void arv_camera_set_trigger(Pointer camera, String source, PointerByReference error);

    void arv_camera_clear_triggers(Pointer camera, PointerByReference error);

    int arv_camera_get_payload(Pointer camera, PointerByReference error);

    Pointer arv_camera_create_stream(
            Pointer camera, @Nullable Pointer callback, @Nullable Pointer data, PointerByReference error);

    void arv_stream_push_buffer(Pointer stream, Pointer buffer);

    @Nullable
    Pointer arv_stream_timeout_pop_buffer(Pointer stream, long micros);

    Pointer arv_buffer_new_allocate(long bytes);

    int arv_buffer_get_status(Pointer buffer);

    long arv_buffer_get_frame_id(Pointer buffer);

    long arv_buffer_get_timestamp(Pointer buffer);

    long arv_buffer_get_system_timestamp(Pointer buffer);

    void arv_buffer_set_system_timestamp(Pointer buffer, long nanos);

    Pointer arv_buffer_get_data(Pointer buffer, @Nullable Pointer size);

    int arv_buffer_get_image_width(Pointer buffer);

    int arv_buffer_get_image_height(Pointer buffer);

    int arv_buffer_get_image_pixel_format(Pointer buffer);

    void arv_buffer_get_image_padding(Pointer buffer, IntByReference x, IntByReference y);

    Pointer g_inet_address_new_from_string(String address);

    long g_get_real_time();

    void g_object_set(Pointer object, String property, @Nullable Object... valueThenNull);

    void g_object_unref(Pointer object);

    void g_error_free(Pointer error);

    void g_free(Pointer memory);
}
