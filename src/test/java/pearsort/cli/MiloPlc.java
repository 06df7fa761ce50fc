package pearsort.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import pearsort.plc.CommandWord;
import pearsort.plc.Tag;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.plc.TagBlock;
import pearsort.sim.plc.TagMemory;
import pearsort.support.Threads;

/** One lane of the simulated PLC with a belt of its own, for a {@link PlcServer} to show. */
final class MiloPlc extends WatchedPlc implements TagMemory, PlcProgram.Machine {
    private static final Tag.Lane LANE = Tag.Lane.of(1, 16);

    private final PlcProgram program;
    private final int latchCarrier;
    private final ScheduledExecutorService scanner =
            Executors.newSingleThreadScheduledExecutor(Threads.named("test-plc"));
    private final Deque<WriteFault> faults = new ArrayDeque<>();
    private final Map<Tag, Long> delayed = new HashMap<>();
    private volatile double rate;
    private double position;
    private long latched;
    private long scanNanos = System.nanoTime();
    private @Nullable PlcServer server;

    MiloPlc(int latchCarrier, long start, int epoch, double rate) {
        this.latchCarrier = latchCarrier;
        this.rate = rate;
        position = (double) start;
        latched = start / 256 - latchCarrier;
        program = new PlcProgram(new PlcProgram.Layout(1, 16, latchCarrier, 2, 4), start, epoch, this);
        var unused = scanner.scheduleWithFixedDelay(this::scan, 0, 4, TimeUnit.MILLISECONDS);
    }

    TagBlock block(String name) {
        return new TagBlock(this, Tag.all(1, 16), name, tag -> "nsu=urn:pearsort:plc;s=" + name + tag);
    }

    /** Closes the server with itself. */
    MiloPlc behind(PlcServer given) {
        server = given;
        return this;
    }

    private synchronized void scan() {
        long nanos = System.nanoTime();
        position += (nanos - scanNanos) / 1e9 * rate * 256;
        scanNanos = nanos;
        Tag next = LANE.command(latched + 1);
        if (delayed.containsKey(next) && delayed.get(next) >> 20 != Math.floorMod(latched + 1, 4096)) {
            program.set(next, delayed.remove(next));
        }
        long armed = program.get(LANE.armed());
        program.scan((long) position, nanos);
        if (program.get(LANE.armed()) != armed && program.get(LANE.armed()) != 0) {
            noteArming(((long) position + (int) (program.get(LANE.firstTrigger()) - (long) position)) / 256);
        }
        while (latched < (long) position / 256 - latchCarrier) {
            CommandWord word = CommandWord.decode(program.get(LANE.echo(++latched)));
            noteLatch(latched, word.outlet(), word.reason(), (int) program.get(LANE.state()));
        }
    }

    @Override
    public long get(Tag tag) {
        return program.get(tag);
    }

    @Override
    public synchronized void set(Tag tag, long value) {
        WriteFault fault = LANE.commands().contains(tag) ? faults.poll() : null;
        if (fault == null) {
            program.set(tag, value);
        } else if (fault == WriteFault.DELAY) {
            delayed.put(tag, value);
        } else if (fault == WriteFault.REFUSE) {
            throw new IllegalStateException();
        }
    }

    @Override
    void rate(double carriersASecond) {
        rate = carriersASecond;
    }

    @Override
    synchronized void spoil(WriteFault fault) {
        faults.add(fault);
    }

    @Override
    public void triggerCamera(int lane, long at, long nanos) {}

    @Override
    public void eject(int lane, long carrier, CommandWord word) {}

    @Override
    public void close() {
        scanner.shutdownNow();
        if (server != null) {
            server.close();
            server = null;
        }
    }
}
