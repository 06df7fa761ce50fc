package pearsort.line;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import pearsort.plc.PlcConnection;
import pearsort.plc.PlcException;
import pearsort.plc.PlcSettings;
import pearsort.plc.Reading;
import pearsort.plc.Tag;

/** The one thread that talks to the PLC: read, step the controller, write. It reconnects for as long as it runs. */
final class PlcLoop implements Runnable {
    private static final long CYCLE_NANOS = TimeUnit.MILLISECONDS.toNanos(15);
    private static final long RECONNECT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final PlcSettings settings;
    private final Controller controller;
    private final List<CameraFeed> feeds;
    private final LineObserver observer;
    private volatile boolean isStopping;

    PlcLoop(PlcSettings settings, Controller controller, List<CameraFeed> feeds, LineObserver observer) {
        this.settings = settings;
        this.controller = controller;
        this.feeds = feeds;
        this.observer = observer;
    }

    @Override
    public void run() {
        while (!isStopping) {
            try (PlcConnection plc = PlcConnection.open(settings, Tag.all(feeds.size(), settings.slots()))) {
                if (plc.faults().isEmpty()) {
                    serve(plc);
                } else {
                    controller.linkLost(plc.faults().get(0));
                }
            } catch (PlcException e) {
                controller.linkLost(String.valueOf(e.getMessage()));
            }
            sendOrders();
            if (!isStopping) {
                LockSupport.parkNanos(RECONNECT_NANOS);
            }
        }
    }

    private void serve(PlcConnection plc) throws PlcException {
        while (!isStopping) {
            Reading reading = plc.read(controller.tagsToRead());
            for (int i = 0; i < feeds.size(); i++) {
                feeds.get(i).deliverEvents(controller.lanes().get(i)::accept);
            }
            Controller.Output output = controller.step(reading);
            sendOrders();
            plc.write(output.writes());
            long written = System.nanoTime();
            output.decisions().forEach(decision -> observer.written(decision, written));
            LockSupport.parkNanos(reading.askedNanos() + CYCLE_NANOS - written);
        }
        plc.write(controller.stop());
    }

    private void sendOrders() {
        for (int i = 0; i < feeds.size(); i++) {
            feeds.get(i).order(controller.lanes().get(i).cameraOrder());
        }
    }

    void stop() {
        isStopping = true;
    }
}
