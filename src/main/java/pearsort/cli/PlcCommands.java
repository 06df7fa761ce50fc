package pearsort.cli;

import java.util.List;

/** The commands that set up the link to the PLC. */
final class PlcCommands {
    static final List<Class<?>> ALL = List.of(TrustCommand.class, SimulateCommand.class, PlcConfigCommand.class);

    private PlcCommands() {}
}
