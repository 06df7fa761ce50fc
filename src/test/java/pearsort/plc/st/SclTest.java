package pearsort.plc.st;

import static java.util.Objects.requireNonNull;

import java.util.Map;

class SclTest extends Scenarios {
    @Override
    StPlc load(Map<String, String> files) {
        return new Interpreter(requireNonNull(files.get("pearsort.scl")));
    }
}
