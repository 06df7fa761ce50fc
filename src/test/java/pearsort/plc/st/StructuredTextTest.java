package pearsort.plc.st;

import java.util.Map;

class StructuredTextTest extends Scenarios {
    @Override
    StPlc load(Map<String, String> files) {
        return new Interpreter(files.get("pearsort.st") + files.get("example.st"));
    }
}
