package pearsort.eval;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import pearsort.dataset.CocoJson;
import pearsort.detect.Detection;

/** A COCO file of truth with a COCO file of results, as scenes. */
public record CocoFiles(List<Scene> scenes, List<String> classNames) {
    public static CocoFiles read(Path truthFile, Path resultsFile) {
        CocoJson truth = new CocoJson(truthFile);
        Map<String, String> names = truth.byId(CocoJson.CATEGORIES, category -> category.text("name"));
        // COCO breaks ties between equal scores by the order of the pictures' ids.
        Map<String, Scene> scenes =
                new TreeMap<>(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
        scenes.putAll(truth.byId(CocoJson.IMAGES, image -> new Scene(new ArrayList<>(), new ArrayList<>())));
        for (CocoJson.Entry entry : truth.list(CocoJson.ANNOTATIONS)) {
            entry.lookUp("image_id", scenes)
                    .truths()
                    .add(new Scene.Truth(
                            entry.lookUp("category_id", names),
                            entry.box(),
                            entry.node().path("area").asDouble(entry.box().area()),
                            entry.isCrowd()));
        }
        for (CocoJson.Entry entry : new CocoJson(resultsFile).list(CocoJson.RESULTS)) {
            entry.lookUp("image_id", scenes)
                    .detections()
                    .add(new Detection(entry.lookUp("category_id", names), entry.score(), entry.box(), Map.of()));
        }
        return new CocoFiles(List.copyOf(scenes.values()), List.copyOf(names.values()));
    }
}
