package pearsort.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.Fixtures;
import pearsort.export.OnnxExport;
import pearsort.nets.Network;
import pearsort.nets.Weights;
import pearsort.picture.ClassList;
import pearsort.sim.render.Variety;

/** What can be shown of the GPU's path without one. */
class DeviceTest {
    @TempDir
    Path folder;

    @Test
    void aBuildWithoutCudaRefusesTheGpuAndNamesTheOneThatHasIt() throws IOException {
        org.junit.jupiter.api.Assumptions.assumeFalse(
                System.getProperty("java.class.path").contains("onnxruntime_gpu"));
        Path picture = Fixtures.png(folder.resolve("a.png"), Fixtures.grey(64, 64, 90));
        Call.of("detect", picture, "--device", "CUDA").isRefusedWith("cuda cannot be used", "pearsort-cuda");
        Call.of("detect", picture, "--tensorrt", folder).isRefusedWith("cuda cannot be used");
        Call.of("check-gpu").isRefusedWith("cuda cannot be used");
        Path config = Files.writeString(
                folder.resolve("line.yaml"),
                Fixtures.CONFIG.replace("tta: always", "device: cuda").replace("lane1.mp4", "."));
        Call.of("run", "--config", config).isRefusedWith("cuda cannot be used");
    }

    @Test
    void theCheckPassesOnTheSameBoxesAndFailsOnOthersOrNone() throws IOException {
        Path lane = Files.createDirectory(folder.resolve("lane"));
        Fixtures.png(lane.resolve("a.png"), Fixtures.grey(160, 96, 90));
        assertThat(Call.of("check-gpu", lane, "--device", "cpu").out()).contains("DOES NOT AGREE", "0 of 0 boxes");

        Fixtures.png(
                lane.resolve("a.png"),
                Fixtures.laneFrames(1, carrier -> List.of(Fixtures.lying(Fixtures.pear(Variety.BOSC, 60, 1))))
                        .get(0)
                        .crop(224, 0, 192, 256));
        Call same = Call.of("check-gpu", lane, "--device", "cpu", "--json");
        assertThat(same.exit()).as(same.err()).isZero();
        assertThat(same.json().get(0).get("boxes").asInt()).isPositive();

        Path untrained = Files.write(
                folder.resolve("other.onnx"),
                new OnnxExport(Network.named("eclpod", ClassList.PEARS), new Weights(Map.of(), 1)).bytes());
        Call other = Call.of("check-gpu", lane, "--device", "cpu", "--against", untrained, "--json");
        assertThat(other.exit()).isEqualTo(1);
        assertThat(other.json().get(0).get("unmatched").asInt()).isPositive();
    }

    @Test
    @org.junit.jupiter.api.Tag("long")
    void theCudaBuildWithNoGpuRefusesWhenToldToUseOneAndOtherwiseSaysWhyItDoesNot() throws Exception {
        Path picture = Fixtures.png(folder.resolve("a.png"), Fixtures.grey(64, 64, 90));
        assertThat(launch(2, "detect", picture.toString(), "--device", "cuda"))
                .contains("cuda cannot be used: NVIDIA's driver");
        assertThat(launch(0, "detect", picture.toString()))
                .contains("a.png: nothing", "the CPU (no GPU: NVIDIA's driver");
    }

    private static String launch(int exit, String... arguments) throws Exception {
        ProcessBuilder launcher = new ProcessBuilder(Stream.concat(Stream.of("./pearsort"), Stream.of(arguments))
                        .toList())
                .redirectErrorStream(true);
        launcher.environment().putAll(Map.of("PEARSORT_CUDA", "1", "CUDA_VISIBLE_DEVICES", ""));
        Process process = launcher.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(said).isEqualTo(exit);
        return said;
    }
}
