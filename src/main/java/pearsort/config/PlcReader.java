package pearsort.config;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import pearsort.plc.Login;
import pearsort.plc.NodeNames;
import pearsort.plc.PlcSettings;
import pearsort.plc.Preset;
import pearsort.plc.Security;
import pearsort.plc.Tag;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the {@code plc} section. */
final class PlcReader {
    private static final String EXAMPLE = "\"nsu=urn:pearsort:plc;s={tag}\"";
    private static final String NODES_EXAMPLE = "{Lane1.State: \"ns=4;i=12\"}";
    private static final Pattern LANE_TAG = Pattern.compile("Lane([1-9]\\d?)\\.(\\w+)(\\[(0|[1-9]\\d{0,3})])?");

    private PlcReader() {}

    static PlcSettings read(Value value, int latchCarrier, Path folder, Path dataDir) {
        Section plc = value.section(
                "endpoint", "security", "user", "passwordFile", "preset", "block", "tags", "nodes", "slots", "view");
        boolean isPlain = plc.optional("view")
                .filter(view -> view.oneOf("words", "plain").equals("plain"))
                .isPresent();
        int least = 2 * Integer.highestOneBit(latchCarrier);
        int slots = isPlain && plc.optional("slots").isEmpty()
                ? least
                : plc.required("slots").integer(2, LineReader.MOST_SLOTS);
        if (Integer.bitCount(slots) != 1 || slots <= latchCarrier) {
            throw plc.required("slots")
                    .wrong("this must be a power of two above conveyor.latchCarrier; use " + least
                            + ", here and in the PLC");
        }
        return new PlcSettings(
                endpoint(plc.required("endpoint")),
                new NodeNames(
                        pattern(plc),
                        plc.optional("nodes").map(PlcReader::nodes).orElse(Map.of())),
                slots,
                security(plc, folder, dataDir),
                isPlain ? new PlcSettings.Plain(latchCarrier) : null);
    }

    private static @Nullable String pattern(Section plc) {
        Optional<Value> preset = plc.optional("preset");
        if (preset.isPresent()) {
            plc.refuse("tags", "plc.preset also gives the node ids; keep one of the two");
            return ofPreset(preset.get(), plc.optional("block"));
        }
        plc.refuse("block", "this names the variable for a preset; add plc.preset, or remove it");
        if (plc.optional("tags").isEmpty() && plc.optional("nodes").isPresent()) {
            return null;
        }
        String pattern = plc.required("tags").text();
        if (!NodeNames.isPattern(pattern)) {
            throw plc.required("tags").wrong("this is no node id with {tag} in it; write one like " + EXAMPLE);
        }
        return pattern;
    }

    private static String ofPreset(Value value, Optional<Value> block) {
        String word = value.oneOf(Stream.of(Preset.values()).map(Preset::word).toArray(String[]::new));
        Preset preset = Stream.of(Preset.values())
                .filter(each -> each.word().equals(word))
                .findFirst()
                .orElseThrow();
        return preset.pattern(block.map(Value::text)
                .or(preset::usualBlock)
                .orElseThrow(
                        () -> value.wrong("this PLC's node ids begin with its device's name; add plc.block, such as"
                                + " \"CODESYS Control Win V3 x64.Application.GVL.Pearsort\"")));
    }

    private static Map<String, String> nodes(Value value) {
        value.keys(NODES_EXAMPLE).forEach(PlcReader::requireTag);
        Map<String, String> nodes = new HashMap<>();
        Set<String> taken = new HashSet<>();
        value.entries(NODES_EXAMPLE).forEach((name, node) -> {
            if (!NodeNames.isNode(node.text())) {
                throw node.wrong("this is no node id; write one like \"ns=4;i=12\"");
            }
            if (!taken.add(node.text())) {
                throw node.wrong("another tag has this node too; give each its own");
            }
            nodes.put(name, node.text());
        });
        return Map.copyOf(nodes);
    }

    private static void requireTag(Value key) {
        Matcher lane = LANE_TAG.matcher(key.text());
        String inFirstLane =
                lane.matches() ? "Lane1." + lane.group(2) + (lane.group(3) == null ? "" : "[0]") : key.text();
        if (Stream.concat(Tag.all(1, 1).stream(), Tag.allPlain(1).stream())
                .noneMatch(tag -> tag.name().equals(inFirstLane) || tag.array().equals(Optional.of(inFirstLane)))) {
            throw key.wrong(key.text()
                    + " is no tag; use a name such as Position, Lane1.State, Lane1.Command or Lane1.Echo[0]");
        }
    }

    private static @Nullable Security security(Section plc, Path folder, Path dataDir) {
        Optional<Value> user = plc.optional("user");
        Optional<Value> file = plc.optional("passwordFile");
        if (user.isEmpty()) {
            plc.refuse("passwordFile", "a password needs a user; add plc.user");
        }
        if (plc.optional("security")
                .filter(mode -> mode.oneOf("encrypted", "none").equals("none"))
                .isPresent()) {
            plc.refuse("user", "without security the password would go to whoever answers; remove plc.security: none");
            return null;
        }
        return new Security(
                dataDir.resolve("pki"),
                user.map(Value::text)
                        .map(name -> file.map(path -> new Login(name, path.path(folder)))
                                .orElseGet(() -> Login.byCredential(name)))
                        .orElse(null));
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
