package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import pearsort.journal.FakeLine;
import pearsort.journal.Report;
import pearsort.plant.User;

/** A shift's work in real Chromium, beside the real line. */
@Tag("long")
@Timeout(300)
class ShiftTest {
    @TempDir
    Path folder;

    private static long atOutlet(Operator operator, int outlet) {
        Matcher count = Pattern.compile("Outlet " + outlet + "\\s+(\\d+)").matcher(operator.read("#outlets"));
        return count.find() ? Long.parseLong(count.group(1)) : 0;
    }

    private static void startLot(Operator operator, String name) {
        operator.tap("Lots");
        operator.tap("Start a lot");
        operator.type("name", name);
        operator.tap("Start");
        operator.sees("#context", name);
        operator.tap("Overview");
    }

    @Test
    void aLimitIsPreviewedAppliedSeenAtTheOutletsAndUndoneAndTheLotsReportIsDownloaded() throws IOException {
        try (RunningLine running = new RunningLine(FakeLine.settings(folder.resolve("data")), 5);
                Operator operator = new Operator(running.station.url(), folder)) {
            User engineer = running.station.users().put("eve", User.Rank.ENGINEER, Client.PASSWORD);
            Operator.soon().until(() -> atOutlet(operator, 1) >= 3);
            operator.seesPicture(".lanes canvas");

            // No pear is as large as this, so none reaches outlet 1.
            operator.tap("Programs");
            operator.tap("Edit");
            operator.type("extra.leastDiameterMm", "120");
            operator.type("class1.leastDiameterMm", "110,5");
            operator.tap("Preview");
            operator.sees(
                    "dialog",
                    "Extra leastDiameterMm: 60 → 120; Class I leastDiameterMm: 55 → 110.5\n",
                    "would get another grade or outlet",
                    "→ Class II",
                    "least 110.5");
            operator.seesPicture("dialog .tile canvas");
            assertThat(running.station.records().programs().active().version()).isEqualTo(1);
            operator.tap("Apply to the line");
            operator.logIn(engineer);
            operator.sees("main", "sorts by Standard, version 2", "by eve");

            startLot(operator, "Strict");
            Operator.soon().until(() -> atOutlet(operator, 2) >= 8);
            assertThat(atOutlet(operator, 1)).isZero();
            startLot(operator, "Usual");

            operator.tap("Programs");
            operator.tap("Undo");
            operator.sees("dialog", "go back to Standard, version 1", "Class II →");
            operator.tap("Apply to the line");
            operator.sees("#context", "Standard v3");
            operator.tap("Overview");
            Operator.soon().until(() -> atOutlet(operator, 1) >= 2);

            Operator.soon()
                    .until(() -> running.station
                            .records()
                            .archive()
                            .reports()
                            .of(2)
                            .orElseThrow()
                            .isFinal());
            Report strict = running.station.records().archive().reports().of(2).orElseThrow();
            operator.tap("Lots");
            operator.sees("main table", "Strict");
            operator.find(By.cssSelector("a[href^='api/lots/2/report.csv']")).click();
            Path csv = folder.resolve("lot-2-Strict.csv");
            Operator.soon()
                    .untilAsserted(() -> assertThat(Files.readString(csv))
                            .contains(
                                    ",Extra,0,",
                                    ",Class II," + strict.grades().get(2).fruit() + ","));
            assertThat(strict.grades().get(2).fruit()).isGreaterThanOrEqualTo(8);
            operator.browser.get(running.station.url() + "api/lots/2/report.html");
            operator.sees("body", "Pack-out: Strict", "Class II: diameter", "Standard, version 2");
            assertThat(operator.read("figure")).contains("least 110.5");
            assertThat(running.packhouse.scoreboard().score().wrongCarrier()).isZero();
        }
    }
}
