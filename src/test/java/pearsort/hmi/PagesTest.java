package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.By;
import org.openqa.selenium.interactions.Actions;
import pearsort.config.Config;
import pearsort.config.ProgramWriter;
import pearsort.grade.GradeRule;
import pearsort.grade.Program;
import pearsort.journal.FakeLine;
import pearsort.journal.Json;
import pearsort.journal.Programs;
import pearsort.plant.User;
import pearsort.plc.LaneState;

/** The pages in real Chromium, beside a fake line. */
@Timeout(180)
class PagesTest extends WithStation {
    private static final String MARKUP = "<img src=x onerror=alert(1)>";

    private void editStages(Operator operator, User engineer) {
        Programs programs = station.records().programs();
        programs.save(
                "Tomatoes",
                Json.MAPPER.valueToTree(ProgramWriter.document(Config.parseProgram("""
                program:
                  allowNoDefectClass: true
                  standard: [{name: ripe, stages: [red], leastDiameterMm: 55}, {name: later, stages: [green], leastDiameterMm: 55}]
                  outlets: {ripe: 1, later: 2, reject: 3, fallback: 4}
                """, "test"))),
                "",
                "eve");
        // The list is read when its page opens, and that page may be open already.
        operator.tap("Overview");
        operator.sees("main", "By outlet");
        operator.tap("Programs");
        operator.sees("main", "Tomatoes");
        operator.tap("Edit");
        operator.find(By.name("later.stages")).sendKeys(", Turning,");
        operator.tap("Save without applying");
        operator.logIn(engineer);
        operator.sees("main", "History");

        Program saved = programs.parse(programs.version(4).program());
        assertThat(saved.grades())
                .extracting(GradeRule::stages)
                .containsExactly(List.of("red"), List.of("green", "turning"));
        assertThat(saved.allowNoDefectClass()).isTrue();
    }

    @Test
    void anOperatorCorrectsAndAcknowledgesAndThePageFitsAPhoneAndSaysWhenTheDaemonIsGone() {
        open();
        User olga = station.users().put("olga", User.Rank.OPERATOR, Client.PASSWORD);
        station.records().lots().start(MARKUP, MARKUP, "", "olga");
        station.records().programs().copy(1, MARKUP, "eve");
        line.sort(40);
        line.sort(70, FakeLine.scab(50));
        station.observer().stateChanged(1, LaneState.FAULT, "Plug the camera in.");
        station.records().flush();
        try (Operator operator = new Operator(station.url(), folder)) {
            operator.sees("body", MARKUP, "Fault", "Plug the camera in.", "Lane 1: The lane does not sort", "50.0%");
            operator.tap("Alarms");
            operator.tap("Acknowledge");
            operator.logIn(olga);
            operator.sees("main", "Acknowledged by olga");

            operator.tap("Fruit");
            operator.find(By.name("why")).sendKeys("Scab");
            Operator.soon()
                    .untilAsserted(() -> assertThat(operator.read(".tile"))
                            .contains("Class II")
                            .doesNotContain("Reject"));
            operator.find(By.className("tile")).click();
            operator.sees("dialog", "Class II: scab 0.50", "70.0 mm across", "outlet 2");
            operator.tap("This one is wrong");
            operator.seesPicture(".box-editor");
            // The view's 128 pixels are shown as 520.
            new Actions(operator.browser)
                    .moveToElement(operator.find(By.className("box-editor")))
                    .clickAndHold()
                    .moveByOffset(40, 80)
                    .release()
                    .perform();
            operator.find(By.name("grade")).sendKeys("Reject");
            operator.tap("Save the correction");
            operator.sees("dialog", "Corrected by olga", "should be Reject");
            assertThat(station.records()
                            .archive()
                            .corrections()
                            .of(2)
                            .orElseThrow()
                            .boxes()
                            .get(1))
                    .last()
                    .satisfies(drawn -> {
                        assertThat(drawn.label()).isEqualTo("rot");
                        assertThat(drawn.box()).containsExactly(new double[] {64, 64, 74, 84}, within(1.0));
                    });
            operator.tap("Close");

            operator.resize(360, 740);
            Map.of(
                            "Overview",
                            "By outlet",
                            "Fruit",
                            "Class II",
                            "Alarms",
                            "Raised",
                            "Programs",
                            MARKUP,
                            "Lots",
                            MARKUP,
                            "Model",
                            "corrected fruit",
                            "Users",
                            "needs an engineer")
                    .forEach((page, text) -> {
                        operator.tap(page);
                        operator.sees("main", text);
                        assertThat(
                                        operator.browser.executeScript(
                                                "return document.documentElement.scrollWidth <= innerWidth && !document.images.length"))
                                .as(page)
                                .isEqualTo(true);
                    });

            operator.resize(1280, 800);
            editStages(operator, station.users().put("eve", User.Rank.ENGINEER, Client.PASSWORD));

            Operator.soon()
                    .until(() -> !operator.browser.findElement(By.id("lost")).isDisplayed());
            station.close();
            assertThat(operator.find(By.id("lost")).getText()).contains("pearsort does not answer");
        }
    }
}
