package pearsort.line;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import pearsort.camera.Camera;
import pearsort.camera.Source;
import pearsort.support.InputException;
import pearsort.track.Sync;

/** An open camera, and the lanes that it sees. */
record Mounting(Camera camera, List<Outlook> outlooks, LineSettings line) {
    /**
     * Opens each live camera once, however many lanes it sees. A recording is opened for each lane, which then plays it
     * by its own pulses as the contract says.
     *
     * @param opened is handed each camera at once, to close it whatever happens later
     */
    static List<Mounting> openAll(LineSettings line, Consumer<Camera> opened) {
        List<Mounting> mountings = new ArrayList<>();
        Map<Source, Mounting> live = new HashMap<>();
        for (int lane = 1; lane <= line.lanes().size(); lane++) {
            List<CameraSettings> cameras = line.lanes().get(lane - 1).cameras();
            for (int number = 1; number <= cameras.size(); number++) {
                CameraSettings settings = cameras.get(number - 1);
                Mounting mounting = live.get(settings.source());
                if (mounting == null) {
                    mounting = new Mounting(settings.source().open(), new ArrayList<>(), line);
                    opened.accept(mounting.camera());
                    mountings.add(mounting);
                }
                mounting.add(new Outlook(lane, number, settings));
                if (mounting.camera().isRecording()) {
                    mounting.viewpoints();
                } else {
                    live.put(settings.source(), mounting);
                }
            }
        }
        return mountings;
    }

    private void add(Outlook outlook) {
        outlooks.add(outlook);
        if (!outlook.settings().sync().equals(sync())) {
            throw new InputException(outlook.settings().place() + ": lane "
                    + outlooks.get(0).lane() + " has this camera with another sync; give both the same.");
        }
    }

    Sync sync() {
        return outlooks.get(0).settings().sync();
    }

    /** Drains the camera, connecting first if need be. Only then is the size of a live camera's pictures known. */
    List<Viewpoint> restart() {
        camera.restart();
        return viewpoints();
    }

    private List<Viewpoint> viewpoints() {
        return outlooks.stream()
                .map(outlook -> Viewpoint.of(
                        outlook, camera.width(), camera.height(), line.carrierPitchMm(), line.latchCarrier()))
                .toList();
    }
}
