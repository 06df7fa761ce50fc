package pearsort.camera.genicam;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Needs;
import pearsort.camera.Camera;
import pearsort.camera.CameraException;
import pearsort.camera.Cameras;
import pearsort.camera.OwnProcess;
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
        assertThat(OwnProcess.run(
                        folder, List.of(unshare, "-rn", "sh", "-c", up + " && exec \"$@\"", "sh"), Inside.class))
                .contains("width 512", "no camera has this serial number", "Aravis-Fake-PEAR01");
    }

    static final class Inside {
        public static void main(String[] args) {
            SimulatedGigE gige = new SimulatedGigE();
            try (gige;
                    Camera right = Cameras.started(Cameras.source(true, "source: 'genicam:PEAR01'"));
                    Camera wrong =
                            Cameras.source(true, "source: 'genicam:PEAR02'").open()) {
                System.out.println("width " + right.width());
                wrong.restart();
            } catch (CameraException e) {
                System.out.println(e.getMessage());
            }
        }

        private Inside() {}
    }
}
