package pearsort.dataset;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import pearsort.picture.Box;
import pearsort.support.InputException;

/** A COCO file of truth or of results. It is streamed, since its outlines can take hundreds of megabytes. */
public final class CocoJson {
    public static final String IMAGES = "images";
    public static final String CATEGORIES = "categories";
    public static final String ANNOTATIONS = "annotations";

    /** The key of a results file's one list. */
    public static final String RESULTS = "";

    private static final ObjectMapper MAPPER = new ObjectMapper();
    private static final Set<String> LISTS = Set.of(IMAGES, CATEGORIES, ANNOTATIONS);

    /** One object of a list. Exporters often write a single line, so its number is part of its place. */
    public record Entry(JsonNode node, Path file, int line, int number) {
        public String place() {
            return file + ", line " + line + ", entry " + number;
        }

        public String text(String key) {
            String text = node.path(key).asText("").strip();
            if (text.isEmpty()) {
                throw new InputException(place() + ": " + key + " is missing; add it.");
            }
            return text;
        }

        public <T> T lookUp(String key, Map<String, T> known) {
            T value = known.get(text(key));
            if (value == null) {
                throw new InputException(place() + ": " + key + " " + node.path(key)
                        + " is not among the truth's ids; use one of those.");
            }
            return value;
        }

        public Box box() {
            double[] xywh = IntStream.range(0, 4)
                    .mapToDouble(i -> numberIn(node.path("bbox").path(i), "bbox"))
                    .toArray();
            return new Box(xywh[0], xywh[1], xywh[0] + xywh[2], xywh[1] + xywh[3]);
        }

        public double score() {
            return numberIn(node.path("score"), "score");
        }

        public boolean isCrowd() {
            return node.path("iscrowd").asBoolean();
        }

        private double numberIn(JsonNode value, String key) {
            if (!value.isNumber() || (key.equals("bbox") && node.path(key).size() != 4)) {
                throw new InputException(
                        place() + ": " + key
                                + " is not as COCO has it; give bbox as [x, y, width, height], and numbers with decimal points and no quotes.");
            }
            return value.asDouble();
        }
    }

    private final Path file;
    private final Map<String, List<Entry>> lists = new HashMap<>();

    public CocoJson(Path file) {
        this.file = file;
        try (JsonParser parser = MAPPER.createParser(Files.newInputStream(file))) {
            JsonToken first = parser.nextToken();
            if (first == null) {
                throw new InputException(file + ": this COCO file is empty; export it again, or remove it.");
            }
            if (first == JsonToken.START_ARRAY) {
                lists.put(RESULTS, entries(parser));
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                if (parser.nextToken() == JsonToken.START_ARRAY && LISTS.contains(key)) {
                    lists.put(key, entries(parser));
                }
                parser.skipChildren();
            }
        } catch (JsonProcessingException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
            throw new InputException(file + ", line " + line + ": this is not valid JSON; export the file again.", e);
        } catch (IOException e) {
            throw InputException.unreadable(file, "COCO file", e);
        }
    }

    private List<Entry> entries(JsonParser parser) throws IOException {
        List<Entry> entries = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            int line = parser.currentTokenLocation().getLineNr();
            JsonNode node = MAPPER.readTree(parser);
            if (node instanceof ObjectNode object) {
                object.remove(List.of("segmentation", "keypoints"));
            }
            entries.add(new Entry(node, file, line, entries.size() + 1));
        }
        return entries;
    }

    /** Whether a JSON file among others is a COCO file of truth. One that is empty or breaks off counts, so that it gets its message. */
    static boolean isOne(Path file) {
        try (JsonParser parser = MAPPER.createParser(Files.newInputStream(file))) {
            if (parser.nextToken() == null) {
                return true;
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                if (parser.nextToken() == JsonToken.START_ARRAY
                        && Set.of(IMAGES, ANNOTATIONS).contains(parser.currentName())) {
                    return !Layout.nameOf(file).matches("(captions|person_keypoints)_.*");
                }
                parser.skipChildren();
            }
            return false;
        } catch (IOException e) {
            return true;
        }
    }

    public List<Entry> list(String key) {
        List<Entry> list = lists.get(key);
        if (list == null) {
            throw new InputException(file + ": there is no list of " + (key.equals(RESULTS) ? "results" : key)
                    + " here; name a file in COCO's format.");
        }
        return list;
    }

    /** Each entry's value by its id, which must be its own. */
    public <T> Map<String, T> byId(String key, Function<Entry, T> value) {
        Map<String, T> values = new LinkedHashMap<>();
        for (Entry entry : list(key)) {
            if (values.put(entry.text("id"), value.apply(entry)) != null) {
                throw new InputException(entry.place() + ": id " + entry.text("id") + " is given twice in " + key
                        + "; give each its own.");
            }
        }
        return values;
    }
}
