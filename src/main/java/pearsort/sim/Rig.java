package pearsort.sim;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import pearsort.camera.Source;
import pearsort.line.Part;
import pearsort.sim.plc.Habits;
import pearsort.track.Sync;

/**
 * How a simulated packhouse is built, beyond its crop.
 *
 * @param framesASecond of a camera that runs free
 * @param travel from the carriers that a steady belt would have gone, to those that this one has
 * @param transport puts something between a lane's camera and the line, such as a network
 * @param cameras of each lane, the leading one first
 */
public record Rig(
        Sync sync,
        double framesASecond,
        int latchCarrier,
        DoubleUnaryOperator travel,
        Function<SimulatedCamera, Source> transport,
        Habits plcHabits,
        List<Part> cameras) {
    public static final Rig USUAL = new Rig(
            Sync.trigger(2),
            0,
            12,
            DoubleUnaryOperator.identity(),
            camera -> () -> camera,
            new Habits(),
            List.of(Part.ALONE));

    /** One camera above, and one at each side that looks toward the fruit's ends. */
    public static final List<Part> THREE_CAMERAS = List.of(Part.ALONE, Part.leaning(45), Part.leaning(-45));

    public Rig runningFree(Sync free, double rate) {
        return new Rig(free, rate, latchCarrier, travel, transport, plcHabits, cameras);
    }

    public Rig latchingAt(int carrier) {
        return new Rig(sync, framesASecond, carrier, travel, transport, plcHabits, cameras);
    }

    public Rig through(Function<SimulatedCamera, Source> between) {
        return new Rig(sync, framesASecond, latchCarrier, travel, between, plcHabits, cameras);
    }

    public Rig withPlc(Habits habits) {
        return new Rig(sync, framesASecond, latchCarrier, travel, transport, habits, cameras);
    }

    public Rig seenBy(List<Part> parts) {
        return new Rig(sync, framesASecond, latchCarrier, travel, transport, plcHabits, parts);
    }

    /** The speed swings by this share either way, once in forty carriers. */
    public Rig surging(double share) {
        double period = 40 / (2 * Math.PI);
        return moving(steady -> steady + share * period * Math.sin(steady / period));
    }

    /** Moves a carrier on in this share of the time, and stands for the rest. */
    public Rig stepping(double share) {
        return moving(steady -> Math.floor(steady) + Math.min(1, steady % 1 / share));
    }

    private Rig moving(DoubleUnaryOperator motion) {
        return new Rig(sync, framesASecond, latchCarrier, motion, transport, plcHabits, cameras);
    }
}
