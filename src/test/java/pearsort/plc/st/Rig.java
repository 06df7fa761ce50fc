package pearsort.plc.st;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.TagMemory;

/** A one-lane machine wired to the example program: encoder, carrier sensor, camera and stations. */
public final class Rig implements TagMemory {
    static final int STATIONS = 5;

    /** The start of a station's pulse, at the belt's true position. */
    public record Pulse(int station, long position, long degrees) {}

    final StPlc plc;
    public final List<Pulse> pulses = new ArrayList<>();
    final List<Long> pictures = new ArrayList<>();
    /** The belt's true position. */
    public long position;
    /** Encoder counts to a tick of true travel. */
    double gearing = 1;

    boolean isSensorDead;

    private final boolean[] wasOn = new boolean[STATIONS];
    private boolean wasTriggered;
    private double encoder;

    /** As {@link PlcProgram} is laid out: outlet n lies n carriers past the latch, and there is no sensor or lead. */
    public Rig(StPlc plc, long start) {
        this.plc = plc;
        position = start;
        encoder = (double) start;
        plc.set("IsSetUp", 1);
        plc.set("GuardsClosed", 1);
        setUp("CountsPerCarrier", 256)
                .setUp("SensorTolerance", 0)
                .setUp("TriggerMs", 0)
                .setUp("PulseMs", 1);
        IntStream.range(0, STATIONS).forEach(station -> setUp("StationAt[" + station + "]", 256L * (12 + station)));
    }

    public Rig setUp(String member, long value) {
        plc.set("Setup." + member, value);
        return this;
    }

    @Override
    public synchronized long get(Tag tag) {
        return plc.get("Pearsort." + tag.name());
    }

    @Override
    public synchronized void set(Tag tag, long value) {
        plc.set("Pearsort." + tag.name(), value);
    }

    boolean is(String path) {
        return plc.get(path) != 0;
    }

    public synchronized void scan(int ticks, int millis) {
        position += ticks;
        encoder += ticks * gearing;
        plc.set("Encoder", Math.round(encoder));
        plc.set("CarrierSensor", !isSensorDead && Math.floorMod(position, 256) < 100 ? 1 : 0);
        plc.set("CycleMs", millis);
        plc.scan();
        if (is("Camera1") && !wasTriggered) {
            pictures.add(position);
        }
        wasTriggered = is("Camera1");
        for (int station = 0; station < STATIONS; station++) {
            boolean isOn = is(station == 0 ? "Turner1" : "Ejectors1[" + station + "]");
            if (isOn && !wasOn[station]) {
                pulses.add(new Pulse(station, position, plc.get("Degrees1")));
            }
            wasOn[station] = isOn;
        }
    }

    void press(String button) {
        plc.set(button, 1);
        scan(0, 0);
        plc.set(button, 0);
    }
}
