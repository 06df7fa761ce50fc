package pearsort.camera.genicam;

import java.util.concurrent.TimeUnit;
import pearsort.camera.CameraException;
import pearsort.camera.ClockFit;

/**
 * Dates a camera's timestamps. Arrival times alone would be late by the sensor's readout, so the camera is also asked
 * for its time, where it will tell.
 */
final class DeviceClock {
    private static final long TIMESTAMP_CONTROL = 0x944;
    private static final int LATCH = 2;
    private static final long LATCHED_HIGH = 0x948;
    private static final long LATCHED_LOW = 0x94c;
    /** An answer that makes frames older than this is in another unit than they are. */
    private static final long LONGEST_READOUT_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Device device;
    private final ClockFit arrivals = new ClockFit();
    private final ClockFit answers = new ClockFit();
    private final double nanosATick;
    private boolean tells;
    private long lastDeviceNanos;

    DeviceClock(Device device) {
        this.device = device;
        long hertz = device.isGigE ? device.aravis.arv_gv_device_get_timestamp_tick_frequency(device.handle, null) : 0;
        nanosATick = hertz > 0 ? 1e9 / hertz : 0;
        tells = device.isGigE ? hertz > 0 : device.has("TimestampLatch");
        try {
            ask();
        } catch (CameraException e) {
            tells = false;
        }
    }

    void ask() {
        if (tells) {
            answers.add(latch(), System.nanoTime());
        }
    }

    private long latch() {
        if (!device.isGigE) {
            device.execute("TimestampLatch");
            return device.integer("TimestampLatchValue");
        }
        device.run(
                Device.NO_ANSWER,
                error -> device.aravis.arv_device_write_register(device.handle, TIMESTAMP_CONTROL, LATCH, error));
        return (long) (((device.register(LATCHED_HIGH) << 32) | device.register(LATCHED_LOW)) * nanosATick);
    }

    long local(long deviceNanos, long arrivalNanos) {
        if (deviceNanos == lastDeviceNanos) {
            return arrivalNanos;
        }
        if (deviceNanos < lastDeviceNanos) {
            throw new CameraException(
                    "its clock has gone back, as after a reset; check its power, and its time server");
        }
        lastDeviceNanos = deviceNanos;
        arrivals.add(deviceNanos, arrivalNanos);
        long byArrival = arrivals.local(deviceNanos);
        long readout = byArrival - answers.local(deviceNanos);
        return tells && readout > 0 && readout < LONGEST_READOUT_NANOS ? byArrival - readout : byArrival;
    }
}
