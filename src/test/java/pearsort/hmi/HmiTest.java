package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.openqa.selenium.By;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import pearsort.Fixtures;
import pearsort.Needs;
import pearsort.detect.Detection;
import pearsort.grade.Reason;
import pearsort.grade.Verdict;
import pearsort.line.Alarm;
import pearsort.line.Decision;
import pearsort.picture.Box;
import pearsort.picture.Picture;
import pearsort.plc.CommandWord;
import pearsort.plc.LaneState;
import pearsort.support.InputException;
import pearsort.track.Look;
import pearsort.track.Sight;

class HmiTest {
    private final Hmi hmi = new Hmi("127.0.0.1", 0, 1);

    @AfterEach
    void stop() {
        hmi.close();
    }

    private HttpResponse<String> get(String path) throws Exception {
        return HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(URI.create(hmi.url() + path)).build(),
                        HttpResponse.BodyHandlers.ofString());
    }

    @Test
    void healthFollowsTheLanes() throws Exception {
        assertThat(get("health").statusCode()).isEqualTo(503);
        hmi.status().stateChanged(1, LaneState.READY, "");
        assertThat(get("health").statusCode()).isEqualTo(200);
        hmi.status().stateChanged(1, LaneState.FAULT, "No camera.");
        assertThat(get("health"))
                .satisfies(answer -> assertThat(answer.statusCode()).isEqualTo(503))
                .extracting(HttpResponse::body)
                .asString()
                .contains("No camera.");
    }

    @Test
    void metricsCountEchoesAndAlarms() throws Exception {
        hmi.status().echoed(new Decision(1, 1, null, null, null, List.of(), false, false, 0, "", 1), new CommandWord(1, 1, 4, 127, 9, true));
        hmi.status().alarm(1, Alarm.OVERLOAD);
        assertThat(get("metrics").body())
                .contains(
                        "pearsort_carriers_total{lane=\"1\",outlet=\"4\",reason=\"several_fruit\"} 1.0",
                        "pearsort_alarms_total{alarm=\"overload\",lane=\"1\"} 1.0");
    }

    @Test
    void anotherSitesNameAndAnUnknownLaneAreRefused() throws Exception {
        try (Socket socket = new Socket(
                InetAddress.getLoopbackAddress(), URI.create(hmi.url()).getPort())) {
            socket.getOutputStream()
                    .write("GET /api/lanes HTTP/1.0\r\nHost: other.example\r\n\r\n"
                            .getBytes(StandardCharsets.US_ASCII));
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII))
                    .contains(" 403 ")
                    .doesNotContain("outlets");
        }
        assertThat(get("api/lanes/2/picture").statusCode()).isEqualTo(404);
        assertThat(get("api/lanes/x/picture").statusCode()).isEqualTo(400);
    }

    @Test
    void aTakenPortGetsASentence() {
        assertThatThrownBy(() -> new Hmi("127.0.0.1", URI.create(hmi.url()).getPort(), 1))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("hmi.port");
    }

    @Test
    @Timeout(120)
    void thePageShowsThePictureBoxesAndVerdictsAsTextAndSaysWhenTheDaemonIsGone() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Needs.program("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        ChromeDriverService driver = new ChromeDriverService.Builder()
                .usingDriverExecutable(Needs.program("chromedriver").toFile())
                .build();
        Picture strip = Fixtures.grey(320, 128, 100);
        Verdict verdict = new Verdict("class2", 2, Reason.GRADED, false, 270.0, "<b>Class II</b>: scab");
        hmi.status().stateChanged(1, LaneState.READY, "");
        Sight sight = new Sight(1, 0, 0, strip, List.of(), List.of(new Detection("pear", 0.9, new Box(20.5, 20.5, 90.5, 90.5), Map.of())));
        Decision decision = new Decision(1, 812, verdict, CommandWord.of(812, 1, verdict), null, List.of(new Look<>(sight, 0, 0, 1, 0, null)), false, false, 0, "", 1);
        hmi.status().frameSeen(1, sight);
        hmi.status().written(decision, 0);
        hmi.status().echoed(decision, decision.word());
        ChromeDriver browser = new ChromeDriver(driver, options);
        try {
            browser.get(hmi.url());
            IntFunction<Object> red =
                    x -> browser.executeScript("return document.querySelector('canvas').getContext('2d').getImageData("
                            + x + ", 50, 1, 1).data[0]");
            await().atMost(Duration.ofSeconds(30)).ignoreExceptions().untilAsserted(() -> {
                assertThat(browser.findElement(By.tagName("main")).getText())
                        .contains("READY", "812", "270°", "<b>Class II</b>: scab", "Outlet 2");
                assertThat((Long) red.apply(200)).isCloseTo(100, within(3L));
                assertThat((Long) red.apply(20)).isGreaterThan(200);
            });
            assertThat(browser.findElement(By.id("lost")).isDisplayed()).isFalse();
            hmi.close();
            await().until(() -> browser.findElement(By.id("lost")).isDisplayed());
        } finally {
            browser.quit();
        }
    }
}
