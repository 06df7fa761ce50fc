package pearsort.eval;

import java.util.List;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.LabelledPicture;

/** One picture's truth and what was found in it. */
public record Scene(List<Truth> truths, List<Detection> detections) {
    /**
     * @param area in pixels; COCO takes it from the mask
     * @param isCrowd a region of many objects, in which a detection is neither right nor wrong
     */
    public record Truth(String className, Box box, double area, boolean isCrowd) {}

    /** Kinds count as their class. */
    public static Scene of(LabelledPicture picture, ClassList classes, List<Detection> detections) {
        return new Scene(
                picture.labels().stream()
                        .map(label -> new Truth(
                                classes.classOf(label.name()),
                                label.box(),
                                label.box().area(),
                                false))
                        .toList(),
                detections);
    }
}
