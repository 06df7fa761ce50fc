package pearsort;

import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** A headless Chromium that can reach nothing but loopback. */
public final class Browsers {
    private Browsers() {}

    public static ChromeDriver open() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Needs.program("chromium").toFile())
                .addArguments(
                        "--headless",
                        "--window-size=1400,900",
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
        return new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(Needs.program("chromedriver").toFile())
                        .build(),
                options);
    }
}
