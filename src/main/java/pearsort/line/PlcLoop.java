package pearsort.line;

import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import pearsort.plc.PlcConnection;
import pearsort.plc.PlcException;
import pearsort.plc.PlcLink;
import pearsort.plc.Reading;
import pearsort.plc.Tag;

/** The thread that follows the PLC: read, step the controller, write. It reconnects for as long as it runs. */
final class PlcLoop implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(PlcLoop.class);
    private static final long CYCLE_NANOS = TimeUnit.MILLISECONDS.toNanos(15);
    private static final long RECONNECT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    

    private static final long WARNING_NANOS = TimeUnit.HOURS.toNanos(1);

    private final int lanes;
    private final Controller controller;
    private final List<CameraFeed> feeds;
    private final Concerns concerns;
    private final PlcLink link;
    private long warnedNanos = System.nanoTime() - WARNING_NANOS;
    private volatile boolean isStopping;

    PlcLoop(LineSettings settings, Controller controller, List<CameraFeed> feeds, Concerns concerns) {
 lanes = settings.lanes().size();
 link = new PlcLink(settings.plc(), Tag.all(lanes, settings.plc().slots()));
 this.concerns = concerns;
        this.controller = controller;
        this.feeds = feeds;
    }

    @Override
    public void run() {
        while (!isStopping) {
            try (PlcConnection plc = link.open()) {
                if (plc.faults().isEmpty()) {
                    serve(plc);
                } else {
                    controller.linkLost(plc.faults().get(0));
                }
            } catch (PlcException e) {
                controller.linkLost(String.valueOf(e.getMessage()));
            }
            exchangeWithCameras();
            if (!isStopping) {
                LockSupport.parkNanos(RECONNECT_NANOS);
            }
        }
    }

    private void serve(PlcConnection plc) throws PlcException {
        try (PlcWriter writer = new PlcWriter(plc, controller)) {
            while (!isStopping) {
                Reading reading = plc.read(controller.tagsToRead());
                exchangeWithCameras();
                writer.add(controller.step(reading));
                exchangeWithCameras();
                warnOfExpiry(reading.answeredNanos());
                concerns.deliver(controller::raise);
                LockSupport.parkNanos(reading.askedNanos() + CYCLE_NANOS - System.nanoTime());
            }
            writer.finishCall();
        }
        plc.write(controller.stop());
    }

    private void exchangeWithCameras() {
        for (int i = 0; i < feeds.size(); i++) {
            Eye eye = controller.eyes().get(i);
            feeds.get(i).deliverEvents(eye::accept);
            feeds.get(i).order(eye.order());
        }
    }

    private void warnOfExpiry(long nanos) {
        if (nanos - warnedNanos >= WARNING_NANOS) {
            warnedNanos = nanos;
            for (String warning : link.warnings(Instant.now())) {
                LOG.warn(warning);
                IntStream.rangeClosed(1, lanes).forEach(lane -> concerns.raise(lane, Alarm.CERTIFICATE_ENDING));
            }
        }
    }

    void stop() {
        isStopping = true;
    }
}
