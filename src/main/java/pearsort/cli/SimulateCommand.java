package pearsort.cli;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import pearsort.config.Config;
import pearsort.grade.Reason;
import pearsort.line.CameraSettings;
import pearsort.line.LineSettings;
import pearsort.plc.CommandWord;
import pearsort.plc.Fingerprint;
import pearsort.plc.PlcException;
import pearsort.plc.PlcSettings;
import pearsort.plc.Security;
import pearsort.sim.plc.DeskKit;
import pearsort.sim.plc.DeskPlc;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcProgram;
import pearsort.sim.plc.PlcServer;
import pearsort.support.InputException;
import pearsort.track.Sync;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code pearsort simulate}. */
@Command(
        name = "simulate",
        description = "Runs a simulated PLC on its own, for `pearsort run` or any OPC UA client at a desk.")
final class SimulateCommand implements Callable<Integer> {
    private static final int MOST_UNPRINTED = 4096;

    record Ejected(
            int lane,
            long carrier,
            int outlet,
            int reason,
            @Nullable Integer turnDeg) {}

    @Option(names = "--config", paramLabel = "FILE", description = "Be the PLC that this config describes.")
    private @Nullable Path config;

    @Option(
            names = "--new",
            paramLabel = "DIR",
            description = "First write rendered recordings and their config into this new folder.")
    private @Nullable Path newFolder;

    @Option(names = "--lanes", description = "Without --config (default: 1).")
    private @Nullable Integer lanes;

    @Option(names = "--port", description = "Without --config (default: 4840).")
    private @Nullable Integer port;

    @Option(names = "--listen", paramLabel = "ADDRESS", description = "Another than ${DEFAULT-VALUE} needs a config.")
    private String host = "127.0.0.1";

    @Option(names = "--rate", description = "Carriers a second (default: ${DEFAULT-VALUE}).")
    private double rate = 4;

    @Option(names = "--carriers", description = "In each new recording, which loops (default: ${DEFAULT-VALUE}).")
    private int carriers = 60;

    @Option(names = "--seed", description = "Decides the new recordings' crop (default: ${DEFAULT-VALUE}).")
    private long seed = 1;

    @Option(names = "--write-ms", description = "How long the PLC takes for a write (default: ${DEFAULT-VALUE}).")
    private int writeMillis;

    @Option(names = "--sampling-ms", description = "How often it refreshes what clients read (default: always).")
    private int samplingMillis;

    @Option(
            names = "--fruit",
            paramLabel = "N",
            description = "Stop after this many of the daemon's fruit; 0 serves nothing (default: run until Ctrl-C).")
    private long fruit = Long.MAX_VALUE;

    @Mixin
    private Output output;

    @Override
    public Integer call() throws PlcException, InterruptedException {
        Ranges.check("--rate", rate, 0.0, 30.0);
        Ranges.check("--fruit", fruit, 0L, Long.MAX_VALUE);
        Habits habits = new Habits()
                .writeMillis(Ranges.check("--write-ms", writeMillis, 0, 1000))
                .samplingMillis(Ranges.check("--sampling-ms", samplingMillis, 0, 1000));
        if (config != null && (newFolder != null || lanes != null || port != null)) {
            throw new InputException("--config: it gives the lanes and the port; leave out --new, --lanes and --port.");
        }
        int laneCount = Ranges.check("--lanes", requireNonNullElse(lanes, 1), 1, 32);
        int portNumber = Ranges.check("--port", requireNonNullElse(port, 4840), 1, 65535);
        Path file = newFolder == null ? config : writeKit(newFolder, laneCount, portNumber);
        if (file != null) {
            LineSettings line = Config.read(file).line();
            serve(line.plc(), layoutOf(line, file), habits);
        } else if (host.equals("127.0.0.1")) {
            serve(PlcServer.settingsAt(portNumber, 16), new PlcProgram.Layout(laneCount, 16, 12, 2, 4), habits);
        } else {
            throw new InputException("--listen: without a config there is no security; add --config or --new.");
        }
        return 0;
    }

    private Path writeKit(Path folder, int laneCount, int portNumber) {
        Ranges.check("--carriers", carriers, 8, 5000);
        String[] inside = folder.toFile().list();
        if (Files.exists(folder) && (inside == null || inside.length > 0)) {
            throw new InputException(
                    folder + ": this is no empty folder; name a new one, or use its line.yaml with --config.");
        }
        output.notes().println("Rendering " + carriers + " carriers a lane into " + folder);
        Path file = DeskKit.write(folder, laneCount, carriers, seed, portNumber);

        output.notes().println("In another terminal: pearsort run --config " + file);
        return file;
    }

    private static PlcProgram.Layout layoutOf(LineSettings line, Path file) {
        List<Integer> pulses = line.lanes().stream()
                .flatMap(lane -> lane.cameras().stream())
                .map(CameraSettings::sync)
                .filter(Sync::isTriggered)
                .map(Sync::framesPerCarrier)
                .distinct()
                .toList();
        if (pulses.size() > 1) {
            throw new InputException(
                    file + ": the simulated PLC pulses all cameras alike; give them one framesPerCarrier.");
        }
        return new PlcProgram.Layout(
                line.lanes().size(),
                line.plc().slots(),
                line.latchCarrier(),
                pulses.isEmpty() ? 0 : pulses.get(0),
                line.program().fallbackOutlet());
    }

    private void serve(PlcSettings settings, PlcProgram.Layout layout, Habits habits)
            throws PlcException, InterruptedException {
        if (fruit == 0) {
            return;
        }
        // A terminal that stalls loses lines, and does not hold up the scan.
        BlockingQueue<Ejected> ejected = new ArrayBlockingQueue<>(MOST_UNPRINTED);
        PlcProgram program = new PlcProgram(layout, 0, 1, new PlcProgram.Machine() {
            @Override
            public void triggerCamera(int lane, long position, long nanos) {}

            @Override
            public void eject(int lane, long carrier, CommandWord word) {
                if (word.reason() != Reason.NO_VERDICT.code() && word.reason() != Reason.EMPTY.code()) {

                    boolean unused =
                            ejected.offer(new Ejected(lane, carrier, word.outlet(), word.reason(), word.turnDeg()));
                }
            }
        });
        DeskPlc plc = new DeskPlc(settings, program, host, habits, rate);
        try (plc) {
            Security security = settings.security();
            output.notes()
                    .println("A PLC listens on " + host + " for " + settings.endpoint()
                            + (security == null
                                    ? ", without security."
                                    : ", with fingerprint "
                                            + Fingerprint.sha1(DeskPlc.certificatesBeside(security)
                                                    .own()
                                                    .certificate()) + "."));
            for (long count = 0; count < fruit; count++) {
                Ejected next = ejected.take();
                output.result(
                        next,
                        () -> String.format(
                                Locale.ROOT,
                                "lane %d  carrier %6d  outlet %2d  reason %2d  turn %s",
                                next.lane(),
                                next.carrier(),
                                next.outlet(),
                                next.reason(),
                                requireNonNullElse(next.turnDeg(), "unknown")));
            }
        }
    }
}
