package pearsort.camera.genicam;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Needs;
import pearsort.camera.Camera;
import pearsort.camera.CameraException;
import pearsort.camera.Cameras;
import pearsort.camera.SimulatedGigE;

/** Discovery broadcasts, so it runs in a network namespace that has only loopback. */
class DiscoveryTest {
    @Test
    void aCameraIsFoundByItsSerialNumberAndAWrongOneListsThoseThatAreThere(@TempDir Path folder) throws Exception {
        Needs.program("arv-fake-gv-camera-0.8");
        String unshare = Needs.program("unshare").toString();
        String up = Needs.program("ip") + " link set lo up";
        Assumptions.assumeTrue(
                new ProcessBuilder(unshare, "-rn", "sh", "-c", up).start().waitFor() == 0,
                "This machine gives no network namespace");
        Path said = folder.resolve("said");
        Process child = new ProcessBuilder(
                        unshare, "-rn", "sh", "-c", up + " && exec \"$@\"", "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Dai.djl.offline=true", "-cp", System.getProperty("java.class.path"),
                        Inside.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(said.toFile())
                .start();
        try {
            assertThat(child.waitFor(90, TimeUnit.SECONDS)).isTrue();
        } finally {
            child.destroyForcibly();
        }
        assertThat(Files.readString(said)).contains("width 512", "no camera has this serial number", "Aravis-Fake-PEAR01");
    }

    static final class Inside {
        public static void main(String[] args) {
            SimulatedGigE gige = new SimulatedGigE();
            try (gige;
                    Camera right = Cameras.started(Cameras.source(true, "source: 'genicam:PEAR01'"));
                    Camera wrong = Cameras.source(true, "source: 'genicam:PEAR02'").open()) {
                System.out.println("width " + right.width());
                wrong.restart();
            } catch (CameraException e) {
                System.out.println(e.getMessage());
            }
        }

        private Inside() {}
    }
}
