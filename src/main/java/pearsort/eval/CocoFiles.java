package pearsort.eval;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.support.InputException;

/** A COCO file of truth with a COCO file of results, as scenes. */
public record CocoFiles(List<Scene> scenes, List<String> classNames) {
    public static CocoFiles read(Path truthFile, Path resultsFile) {
        JsonNode truth = parse(truthFile);
        if (!truth.path("images").isArray() || !truth.path("categories").isArray()) {
            throw new InputException(
                    truthFile + ": there are no images and categories here; name a COCO annotations file.");
        }
        Map<String, String> names = new LinkedHashMap<>();
        truth.path("categories")
                .forEach(category -> names.put(
                        category.path("id").asText(), category.path("name").asText()));
        // COCO breaks ties between equal scores by the order of the pictures' ids.
        Map<String, Scene> scenes =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        truth.path("images")
                .forEach(image ->
                        scenes.put(image.path("id").asText(), new Scene(new ArrayList<>(), new ArrayList<>())));

        for (Entry entry : entries(truth.path("annotations"), truthFile)) {
            entry.lookUp("image_id", scenes)
                    .truths()
                    .add(new Scene.Truth(
                            entry.lookUp("category_id", names),
                            entry.box(),
                            entry.node().path("area").asDouble(entry.box().area()),
                            entry.node().path("iscrowd").asBoolean()));
        }
        for (Entry entry : entries(parse(resultsFile), resultsFile)) {
            entry.lookUp("image_id", scenes)
                    .detections()
                    .add(new Detection(
                            entry.lookUp("category_id", names),
                            entry.number(entry.node().path("score"), "score"),
                            entry.box(),
                            Map.of()));
        }
        return new CocoFiles(List.copyOf(scenes.values()), List.copyOf(names.values()));
    }

    private static List<Entry> entries(JsonNode list, Path file) {
        if (!list.isArray()) {
            throw new InputException(file + ": there is no list of boxes here; name a file in COCO's format.");
        }
        return IntStream.range(0, list.size())
                .mapToObj(i -> new Entry(list.get(i), file, i + 1))
                .toList();
    }

    private static JsonNode parse(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return new ObjectMapper().readTree(in);
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new InputException(file + ", line " + line + ": this is not valid JSON; export the file again.", e);
        } catch (IOException e) {
            throw InputException.unreadable(file, "COCO file", e);
        }
    }

    private record Entry(JsonNode node, Path file, int place) {
        <T> T lookUp(String key, Map<String, T> known) {
            T value = known.get(node.path(key).asText());
            if (value == null) {
                throw new InputException(file + ", entry " + place + ": " + key + " " + node.path(key)
                        + " is not in the truth; use its ids.");
            }
            return value;
        }

        Box box() {
            double[] xywh = IntStream.range(0, 4)
                    .mapToDouble(i -> number(node.path("bbox").path(i), "bbox"))
                    .toArray();
            return new Box(xywh[0], xywh[1], xywh[0] + xywh[2], xywh[1] + xywh[3]);
        }

        double number(JsonNode value, String key) {
            if (!value.isNumber()) {
                throw new InputException(file + ", entry " + place + ": " + key
                        + " lacks a number; give bbox as [x, y, width, height], and a score.");
            }
            return value.asDouble();
        }
    }
}
