package pearsort.eval;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import pearsort.detect.Detection;
import pearsort.detect.Role;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;
import pearsort.picture.Label;

/** One picture's truth and what was found in it. */
public record Scene(List<Truth> truths, List<Detection> detections) {
    /**
     * @param area in pixels; COCO takes it from the mask
     * @param isCrowd a region of many objects, in which a detection is neither right nor wrong
     */
    public record Truth(String className, Box box, double area, boolean isCrowd) {}

    /** Kinds count as their class. Where the set has only kinds and the model has {@code defect}, a defect counts as its kind. */
    static Scene of(List<Label> labels, List<Label> crowds, ClassList classes, List<Detection> detections) {
        BiFunction<Label, Boolean, Truth> truth = (label, isCrowd) -> new Truth(
                classes.classOf(label.name()), label.box(), label.box().area(), isCrowd);
        return new Scene(
                Stream.concat(
                                labels.stream().map(label -> truth.apply(label, false)),
                                crowds.stream().map(label -> truth.apply(label, true)))
                        .toList(),
                detections.stream()
                        .map(found -> named(found, classes.classes()))
                        .toList());
    }

    private static Detection named(Detection found, List<String> classes) {
        if (found.role() != Role.DEFECT || classes.contains(found.className())) {
            return found;
        }
        String name =
                found.kind().map(DefectKind::label).filter(classes::contains).orElse(ClassList.DEFECT);
        return new Detection(name, found.score(), found.box(), found.kinds());
    }
}
