package pearsort.detect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.picture.Picture;
import pearsort.sim.Crop;
import pearsort.sim.render.Variety;
import pearsort.support.Vitals;

class DetectorPoolTest {
    private static final List<Pass> ALL = Tta.ALWAYS.passes(0);
    private static final List<Picture> FRAMES =
            Fixtures.laneFrames(4, carrier -> new Crop(Variety.ROCHA, 3).load(1, carrier));

    private static final class Reply implements DetectorPool.Answer {
        final CompletableFuture<String> how = new CompletableFuture<>();
        volatile List<Detection> detections;

        @Override
        public void found(List<Detection> found, List<Pass> passes) {
            detections = found;

            how.complete(passes.size() == 1 ? "one pass" : "whole");
        }

        @Override
        public void dropped() {
            how.complete("dropped");
        }

        @Override
        public void failed(RuntimeException cause) {
            how.complete("failed");
        }
    }

    private static Reply ask(DetectorPool pool, Picture strip, List<Pass> passes, BooleanSupplier isWanted) {
        return ask(pool, strip, passes, new Urgency(Double.POSITIVE_INFINITY, false, isWanted));
    }

    private static Reply ask(DetectorPool pool, Picture strip, List<Pass> passes, Urgency urgency) {
        Reply reply = new Reply();
        pool.submit(strip, passes, urgency, reply);
        return reply;
    }

    private static OnnxModel batching(Path file, int strips) {
        return OnnxModel.of(new ModelSettings(file, ClassMap.NONE, Device.CPU, null, strips));
    }

    @Test
    void anOverloadedPoolAnswersEveryRequestGivesUpTtaThenFramesAndRecovers() throws InterruptedException {
        int cores = Runtime.getRuntime().availableProcessors();
        CompletableFuture<Boolean> gate = new CompletableFuture<>();
        Picture strip = Picture.black(64, 64);
        try (DetectorPool pool = new DetectorPool(Fixtures.detector(), 1, Tta.ALWAYS, new Vitals())) {
            for (int i = 0; i < cores; i++) {
                CountDownLatch busy = new CountDownLatch(1);
                ask(pool, strip, ALL, () -> {
                    busy.countDown();
                    return gate.join();
                });
                busy.await();
            }
            List<Reply> replies = IntStream.range(0, 16)
                    .mapToObj(
                            i -> ask(pool, strip, ALL, new Urgency(i == 1 ? 0.25 : 60, i == 7 || i == 8, () -> i > 0)))
                    .toList();
            Thread.sleep(200);
            gate.complete(true);
            List<String> hows = replies.stream().map(reply -> reply.how.join()).toList();
            assertThat(hows.subList(0, 2)).as("not wanted, and no time left").containsOnly("dropped");
            assertThat(hows.subList(2, 8)).containsOnly("one pass");
            assertThat(hows.get(8)).as("spare, with little room").isEqualTo("dropped");
            assertThat(hows.subList(9, 13)).containsOnly("one pass");
            assertThat(hows.subList(13, 16)).as("no room").containsOnly("dropped");
            await().until(() -> ask(pool, strip, ALL, () -> true).how.join().equals("whole"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3, 4})
    void eachStripOfABatchGetsItsOwnBoxesHoweverFullItIs(int strips) {
        List<List<Pass>> passes = List.of(
                List.of(Pass.MIRRORED),
                List.of(Pass.PLAIN, Pass.MIRRORED),
                List.of(Pass.PLAIN),
                List.of(Pass.MIRRORED));
        try (OnnxModel model = batching(null, 4);
                DetectorPool pool = new DetectorPool(new Detector(model), 4, Tta.AUTO, new Vitals())) {
            pool.warm(640, 256);
            List<Reply> replies = IntStream.range(0, strips)
                    .mapToObj(i -> ask(pool, FRAMES.get(i), passes.get(i), () -> true))
                    .toList();
            for (int i = 0; i < strips; i++) {
                List<Pass> run = replies.get(i).how.join().equals("one pass")
                                && passes.get(i).size() > 1
                        ? List.of(Pass.PLAIN)
                        : passes.get(i);
                assertThat(replies.get(i).detections)
                        .isNotEmpty()
                        .zipSatisfy(
                                DetectorPool.onStrip(Fixtures.floatDetector(), FRAMES.get(i), run),
                                (batched, alone) -> {
                                    assertThat(batched.className()).isEqualTo(alone.className());
                                    assertThat(batched.score()).isCloseTo(alone.score(), within(1e-4));
                                    assertThat(batched.box().iou(alone.box())).isGreaterThan(0.999);
                                });
            }
        }
    }

    @Test
    void stripsOfSeveralSizesAndTheirRescaledCopiesShareOneTray() {
        Picture narrow = FRAMES.get(0).crop(100, 0, 420, 256);
        try (OnnxModel model = batching(null, 2)) {
            List<List<Detection>> found = new Detector(model)
                    .detect(
                            List.of(Detector.Query.asItIs(narrow, ALL), Detector.Query.asItIs(FRAMES.get(1), ALL)),
                            new Tray(6, 256, 640),
                            0.6);
            assertThat(found)
                    .zipSatisfy(
                            List.of(narrow, FRAMES.get(1)),
                            (batched, strip) -> assertThat(
                                            Fixtures.floatDetector().detect(strip, strip.width(), ALL, 0.8))
                                    .isNotEmpty()
                                    .allSatisfy(alone -> assertThat(batched)
                                            .anyMatch(one -> one.box().iou(alone.box()) > 0.9)));
        }
    }

    @Test
    void aRunThatFailsTakesItsWholeBatchWithIt(@TempDir Path folder) throws IOException {
        try (OnnxModel model = batching(BreakingModel.write(folder.resolve("m.onnx")), 2);
                DetectorPool pool = new DetectorPool(new Detector(model), 2, Tta.OFF, new Vitals())) {
            Picture dark = Picture.black(64, 64);
            List<Pass> plain = List.of(Pass.PLAIN);
            assertThat(ask(pool, dark, plain, () -> true).how.join()).isEqualTo("one pass");
            // The dark strip fails only if it shares a run with the lit one, which a busy machine may not allow at
            // once.
            await().until(() -> {
                Reply lit = ask(pool, Fixtures.grey(64, 64, 200), plain, () -> true);
                Reply beside = ask(pool, dark, plain, () -> true);
                assertThat(lit.how.join()).isEqualTo("failed");
                return beside.how.join().equals("failed");
            });
        }
    }
}
