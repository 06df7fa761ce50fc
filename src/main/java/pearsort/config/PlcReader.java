package pearsort.config;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import pearsort.plc.PlcSettings;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the {@code plc} section. */
final class PlcReader {
    private PlcReader() {}

    static PlcSettings read(Value value, int latchCarrier, Path dataDir) {
        Section plc = value.section("endpoint", "security", "tags", "slots");
        Value slots = plc.required("slots");
        int count = slots.integer(2, LineReader.MOST_SLOTS);
        if (Integer.bitCount(count) != 1 || count <= latchCarrier) {
            throw slots.wrong("this must be a power of two above conveyor.latchCarrier; use "
                    + 2 * Integer.highestOneBit(latchCarrier) + ", here and in the PLC");
        }
        boolean isSecure = plc.optional("security")
                .map(security -> security.oneOf("encrypted", "none").equals("encrypted"))
                .orElse(true);
        PlcSettings settings = new PlcSettings(
                endpoint(plc.required("endpoint")),
                plc.required("tags").text(),
                count,
                isSecure ? dataDir.resolve("pki") : null);
        if (!settings.hasValidNodeIds()) {
            throw plc.required("tags")
                    .wrong("this is no node id with {tag} in it; write one like \"nsu=urn:pearsort:plc;s={tag}\"");
        }
        return settings;
    }

    private static String endpoint(Value value) {
        Matcher address = Pattern.compile("(?i)opc\\.tcp://((?:[\\w.-]+|\\[[0-9a-f:]+\\])(?::(\\d{1,5}))?(?:/\\S*)?)")
                .matcher(value.text());
        if (!address.matches() || (address.group(2) != null && Integer.parseInt(address.group(2)) > 65535)) {
            throw value.wrong("this is no OPC UA address; write one like opc.tcp://192.168.0.10:4840");
        }
        return "opc.tcp://" + address.group(1);
    }
}
