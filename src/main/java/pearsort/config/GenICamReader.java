package pearsort.config;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import pearsort.camera.Link;
import pearsort.camera.Source;
import pearsort.camera.genicam.GenICam;
import pearsort.camera.genicam.PixelFormat;
import pearsort.picture.Box;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the keys of a {@code genicam:} source. */
final class GenICamReader {
    static final List<String> KEYS =
            List.of("triggerSource", "exposureUs", "gain", "region", "frameRate", "pixelFormat", "features");

    private static final int MOST_FEATURES = 200;
    private static final Pattern IPV4 = Pattern.compile("((25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)(\\.(?!$)|$)){4}");

    private GenICamReader() {}

    static Source read(Section camera, Value source, boolean isTriggered) {
        if (isTriggered) {
            camera.refuse("frameRate", "the PLC sets the pace of a triggered camera; remove this key");
        } else {
            camera.refuse("triggerSource", "this camera runs free; remove this key, or use sync mode trigger");
        }
        String device = source.text()
                .substring("genicam:".length())
                .replaceFirst("^//", "")
                .strip();
        boolean looksLikeAddress = device.matches("\\d+\\.[\\d.:]*");
        if (device.isEmpty() || (looksLikeAddress && !IPV4.matcher(device).matches())) {
            throw source.wrong("this names no camera; write genicam: and then its IPv4 address or its serial number");
        }
        return new GenICam(
                device,
                isTriggered,
                camera.optional("triggerSource").map(Value::text).orElse(null),
                camera.optional("pixelFormat")
                        .map(format -> PixelFormat.named(format.text())
                                .orElseThrow(() ->
                                        format.wrong("this format cannot be read; use one of " + PixelFormat.names())))
                        .orElse(null),
                camera.optional("region").map(GenICamReader::region).orElse(null),
                SourceReader.number(camera, "exposureUs", 1, 500_000),
                SourceReader.number(camera, "gain", 0, 10_000),
                SourceReader.number(camera, "frameRate", 2, 1000),
                camera.optional("features").map(GenICamReader::features).orElse(List.of()));
    }

    /** A list of mappings lets a selector be set more than once. */
    private static List<GenICam.Feature> features(Value value) {
        List<GenICam.Feature> features = new ArrayList<>();
        for (Value group : value.isList() ? value.list(1, MOST_FEATURES) : List.of(value)) {
            group.entries("{Gamma: 1, UserSetLoad: execute}").forEach((name, setting) -> {
                String text = setting.text();
                if (!name.matches("[A-Za-z]\\w*") || text.isEmpty() || text.contains("\"")) {
                    throw setting.wrong(
                            "this is no feature; write each as Name: value with no quotation mark in the value, or as Name: execute");
                }
                features.add(new GenICam.Feature(name, text));
            });
        }
        return List.copyOf(features);
    }

    private static Box region(Value value) {
        Section region = value.section("x", "y", "width", "height");
        int x = region.optional("x")
                .map(offset -> offset.integer(0, SourceReader.MOST_PIXELS))
                .orElse(0);
        int y = region.optional("y")
                .map(offset -> offset.integer(0, SourceReader.MOST_PIXELS))
                .orElse(0);
        Link.Size size = SourceReader.size(region);
        return new Box(x, y, x + size.width(), y + size.height());
    }
}
