package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import pearsort.grade.Reason;
import pearsort.journal.Drawing;
import pearsort.journal.FakeLine;
import pearsort.plant.Flow;
import pearsort.plant.LineStatus;
import pearsort.plant.User;
import pearsort.plc.LaneState;

class ApiTest extends WithStation {
    @BeforeEach
    void start() {
        open();
    }

    @Test
    void healthFollowsTheLanesAndAnAlarmCanBeAcknowledgedOnAFullDisk() {
        assertThat(anybody.get("health").status()).isEqualTo(200);
        Client operator = anybody.as(User.Rank.OPERATOR, station);
        FakeLine.setDiskFull(station.records(), true);
        line.withoutPictures();
        IntStream.range(0, 200).forEach(i -> line.sort(70));
        station.observer().stateChanged(1, LaneState.FAULT, "No camera.");
        assertThat(anybody.get("health").status()).isEqualTo(503);
        assertThat(anybody.get("health").text()).contains("No camera.");
        operator.send("POST", "api/alarms/acknowledge", "{'ids': [1, 2]}").json();
        assertThat(anybody.get("api/alarms").json())
                .anyMatch(alarm -> alarm.get("remedy").asText().equals("No camera.")
                        && alarm.get("acknowledgedBy").asText().equals("operator"));
    }

    @Test
    void theLivePictureIsTheLatestWhoseFruitAreJudgedUnlessTheBeltStands() {
        AtomicLong nanos = new AtomicLong();
        LivePictures pictures = new LivePictures(nanos::get);
        pictures.written(line.decide(FakeLine.measures(40)), 0);
        pictures.frameSeen(1, FakeLine.sight(System.nanoTime()));
        assertThat(pictures.live(1, 1).orElseThrow().picture().drawing().marks())
                .containsExactly(new Drawing.Mark(160, 64, null, "reject", 3, true));
        assertThat(pictures.live(1, 1).orElseThrow().frame()).isEqualTo(1);
        nanos.set(3_000_000_000L);
        assertThat(pictures.live(1, 1).orElseThrow())
                .matches(live ->
                        live.frame() == 2 && live.picture().drawing().marks().isEmpty());
    }

    @Test
    void theFlowIsCountedFromEchoesAndDiesDownOnAStoppedBelt() {
        AtomicLong nanos = new AtomicLong();
        LineStatus status = new LineStatus(1, nanos::get);
        line.withoutPictures().start(status);
        for (int carrier = 0; carrier < 200; carrier++) {
            line.pass(
                    carrier % 5 == 0
                            ? line.decide(Reason.EMPTY)
                            : carrier % 10 == 1
                                    ? line.decide(Reason.SEVERAL_FRUIT)
                                    : line.decide(FakeLine.measures(70)));
            nanos.addAndGet(100_000_000);
        }
        Flow steady = new Flow(8, 80.0, 12.5, 12.5, 100.0, 1.25);
        assertThat(status.lane(1).flow()).isEqualTo(steady);
        nanos.addAndGet(70_000_000_000L);
        assertThat(status.lane(1).flow()).isEqualTo(new Flow(0, null, null, null, null, null));
        assertThat(status.trend().steps())
                .hasSize(9)
                .startsWith(steady, steady, status.lane(1).flow());
    }

    @Test
    void aCorrectionIsCheckedKeptExportedAndCanBeWithdrawn() throws IOException {
        Client engineer = anybody.as(User.Rank.ENGINEER, station);
        engineer.get("api/dataset.zip").isRefused(400, "nothing to export");
        line.sort(70);
        station.records().flush();
        String path = "api/fruit/1/correction";
        engineer.send("PUT", path, "{'grade': 'best'}").isRefused(400, "class2");
        engineer.send("PUT", path, "{'views': [{'view': 3, 'boxes': []}]}").isRefused(400, "view 3");
        engineer.send("PUT", path, "{'views': [{'view': 1, 'boxes': [{'label': 'rot', 'box': [0, 0, 129, 9]}]}]}")
                .isRefused(400, "128 by 128");
        engineer.send(
                        "PUT",
                        path,
                        "{'grade': 'reject', 'views': [{'view': 2, 'boxes': [{'label': 'rot', 'box': [32, 0, 96, 32]}]}]}")
                .json();
        assertThat(anybody.get("api/fruit?corrected=true")
                        .json()
                        .at("/fruit/0/verdict/grade")
                        .asText())
                .isEqualTo("extra");

        Map<String, String> files = new TreeMap<>();
        try (ZipInputStream zip = new ZipInputStream(
                new ByteArrayInputStream(engineer.get("api/dataset.zip").bytes()))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(
                        entry.getName().replace("pearsort-dataset/", ""),
                        new String(zip.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        assertThat(files)
                .containsOnlyKeys(
                        "data.yaml", "pictures.csv", "images/train/corrected-1-2.jpg", "labels/train/corrected-1-2.txt")
                .containsEntry("labels/train/corrected-1-2.txt", "4 0.50000 0.12500 0.50000 0.25000\n");
        engineer.send("DELETE", path, "").json();
        assertThat(anybody.get("api/fruit/1").json().get("correction").isNull()).isTrue();
    }

    @Test
    void onlyAModelWithAPlainNameIsTakenIn() {
        Client engineer = anybody.as(User.Rank.ENGINEER, station);
        engineer.send("PUT", "api/models/new.onnx", "no model").isRefused(400, "new.onnx");
        engineer.send("POST", "api/models/switch", "{'file': '../journal.onnx'}")
                .isRefused(400, "file name");
        engineer.send("POST", "api/models/shadow", "{'file': 'gone.onnx'}").isRefused(400, "does not exist");
        assertThat(folder.resolve("data/models")).isEmptyDirectory();
    }
}
