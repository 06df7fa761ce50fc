package pearsort.hmi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.awaitility.core.ConditionFactory;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import pearsort.Browsers;
import pearsort.plant.User;

/** Somebody at the pages in real Chromium, who waits for things to appear. */
final class Operator implements AutoCloseable {
    final ChromeDriver browser = Browsers.open();

    Operator(String url, Path downloads) {
        browser.executeCdpCommand(
                "Browser.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        resize(1280, 800);
        browser.get(url);
    }

    void resize(int width, int height) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    static ConditionFactory soon() {
        return await().atMost(Duration.ofSeconds(40)).pollDelay(Duration.ZERO).ignoreExceptions();
    }

    /** The last match, which is in the topmost dialog if one is open. */
    WebElement find(By by) {
        return soon().until(
                        () -> {
                            List<WebElement> found = browser.findElements(by);
                            return found.get(found.size() - 1);
                        },
                        WebElement::isDisplayed);
    }

    void tap(String caption) {
        soon().untilAsserted(() -> {
            WebElement control = find(By.xpath("(//button | //a)[text() = '" + caption + "']"));
            assertThat(control.isEnabled()).isTrue();
            control.click();
        });
    }

    void type(String field, String text) {
        WebElement input = find(By.name(field));
        input.clear();
        input.sendKeys(text);
    }

    void logIn(User user) {
        type("user", user.name());
        type("password", Client.PASSWORD + "\n");
    }

    String read(String selector) {
        return (String) browser.executeScript(
                "return [...document.querySelectorAll(arguments[0])].map(found => found.innerText).join('\\n')",
                selector);
    }

    void sees(String selector, String... texts) {
        soon().untilAsserted(() -> assertThat(read(selector)).contains(texts));
    }

    /** Whether a picture, and not just the blank, is drawn there. */
    void seesPicture(String selector) {
        soon().until(() -> (Long) browser.executeScript(
                        "return document.querySelector(arguments[0]).getContext('2d').getImageData(5, 5, 1, 1).data[3]",
                        selector)
                == 255);
    }

    @Override
    public void close() {
        browser.quit();
    }
}
