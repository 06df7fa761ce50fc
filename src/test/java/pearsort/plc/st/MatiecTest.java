package pearsort.plc.st;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Needs;

/** No package holds matiec: build it, and name its {@code iec2c} in IEC2C. */
@org.junit.jupiter.api.Tag("by-hand")
class MatiecTest extends Scenarios {
    @TempDir
    Path folder;

    @Override
    StPlc load(Map<String, String> files) throws IOException {
        return new Matiec(files.get("pearsort.st") + files.get("example.st"), Needs.named("IEC2C"), folder);
    }
}
