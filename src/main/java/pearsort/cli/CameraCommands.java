package pearsort.cli;

import java.util.List;

/** The commands that set up a camera. */
final class CameraCommands {
    static final List<Class<?>> ALL = List.of(ViewCommand.class, CalibrateCommand.class);

    private CameraCommands() {}
}
