package pearsort.config;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the sections {@code hmi}, {@code records} and {@code plant}. */
final class StationReader {
    private static final Pattern HOST =
            Pattern.compile("[a-z0-9]([a-z0-9._-]*[a-z0-9])?|[0-9a-f]*:[0-9a-f]*:[0-9a-f:]*");
    private static final Pattern BROKER =
            Pattern.compile("(?i)(mqtts?)://(?:([a-z0-9._-]+)|\\[([0-9a-f:]+)])(?::([1-9]\\d{0,4}))?/?");
    private static final Pattern LINE_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{N} ._-]{0,63}");
    private static final Pattern TOPIC = Pattern.compile("[^$/+#\\p{C}][^+#\\p{C}]{0,199}(?<!/)");
    private static final int MOST_PORT = 65535;

    private StationReader() {}

    static StationSettings read(Section root, Path folder, Path dataDir) {
        Optional<Section> records = root.section("records", "picturesMb", "keepFruitDays");
        Optional<Section> plant = root.section("plant", "name", "opcua", "mqtt");
        String name = plant.flatMap(section -> section.optional("name"))
                .map(value -> matching(value, LINE_NAME, "use up to 64 letters, digits, spaces, points and dashes"))
                .orElseGet(Hosts::ownName);
        int picturesMb = records.flatMap(section -> section.optional("picturesMb"))
                .map(value -> value.integer(0, 10_000_000))
                .orElse(StationSettings.USUAL_PICTURES_MB);
        return new StationSettings(
                dataDir,
                name,
                picturesMb * StationSettings.MB,
                records.flatMap(section -> section.optional("keepFruitDays"))
                        .map(value -> value.integer(1, 36_500))
                        .orElse(null),
                root.section("hmi", "host", "port", "names", "tls")
                        .map(hmi -> hmi(hmi, folder))
                        .orElse(HmiSettings.onLoopback(HmiSettings.USUAL_PORT)),
                plant.flatMap(section -> section.section("opcua", "host", "port", "security"))
                        .map(StationReader::opcUa)
                        .orElse(null),
                plant.flatMap(section -> section.section(
                                "mqtt", "url", "topic", "security", "username", "passwordFile", "authority"))
                        .map(mqtt -> mqtt(mqtt, name, folder))
                        .orElse(null));
    }

    private static HmiSettings hmi(Section hmi, Path folder) {
        return new HmiSettings(
                hmi.optional("host").map(StationReader::host).orElse(Hosts.LOOPBACK),
                hmi.optional("port").map(value -> value.integer(0, MOST_PORT)).orElse(HmiSettings.USUAL_PORT),
                hmi.optional("names").stream()
                        .flatMap(names -> names.list(0, 32).stream())
                        .map(StationReader::host)
                        .toList(),
                hmi.section("tls", "certificate", "key")
                        .map(tls -> new HmiSettings.Tls(
                                tls.required("certificate").existingPath(folder),
                                tls.required("key").existingPath(folder)))
                        .orElse(null));
    }

    private static StationSettings.OpcUa opcUa(Section server) {
        String host = server.optional("host").map(StationReader::host).orElse(Hosts.LOOPBACK);
        return new StationSettings.OpcUa(
                host, server.required("port").integer(1, MOST_PORT), mustEncrypt(server, host));
    }

    private static StationSettings.Mqtt mqtt(Section mqtt, String lineName, Path folder) {
        Value url = mqtt.required("url");
        Matcher parts = BROKER.matcher(url.text());
        if (!parts.matches() || (parts.group(4) != null && Integer.parseInt(parts.group(4)) > MOST_PORT)) {
            throw url.wrong(
                    "this is no broker's address; write one like mqtts://broker:8883, with the login in username and passwordFile");
        }
        String host = Objects.requireNonNullElse(parts.group(2), parts.group(3));
        boolean usesTls = parts.group(1).equalsIgnoreCase("mqtts");
        if (mustEncrypt(mqtt, host) && !usesTls) {
            throw url.wrong(
                    "this would send growers' results unencrypted; use mqtts://, or ask for it with security: none");
        }
        Optional<Path> password = mqtt.optional("passwordFile").map(value -> value.existingPath(folder));
        Optional<Value> username =
                password.isPresent() ? Optional.of(mqtt.required("username")) : mqtt.optional("username");
        return new StationSettings.Mqtt(
                host,
                parts.group(4) != null ? Integer.parseInt(parts.group(4)) : usesTls ? 8883 : 1883,
                usesTls,
                mqtt.optional("topic")
                        .map(value -> matching(value, TOPIC, "write a topic like pearsort/line1, with no + or #"))
                        .orElse("pearsort/" + lineName),
                username.map(Value::text).orElse(null),
                password.orElse(null),
                mqtt.optional("authority")
                        .map(value -> value.existingPath(folder))
                        .orElse(null));
    }

    private static boolean mustEncrypt(Section section, String host) {
        return section.optional("security")
                .map(value -> value.oneOf("encrypted", "none").equals("encrypted"))
                .orElse(!Hosts.isLoopback(host));
    }

    private static String host(Value value) {
        String host = value.text().toLowerCase(Locale.ROOT);
        if (!HOST.matcher(host).matches()) {
            throw value.wrong("this is no host; write a name or an address alone, with no scheme or port");
        }
        return host;
    }

    private static String matching(Value value, Pattern pattern, String mend) {
        if (!pattern.matcher(value.text()).matches()) {
            throw value.wrong("\"" + value.text() + "\" cannot be used here; " + mend);
        }
        return value.text();
    }
}
