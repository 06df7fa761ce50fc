package pearsort.detect;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;

/** A detection as other programs read it. {@code box} is x0, y0, x1, y1 in pixels. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record DetectionJson(
        @JsonProperty("class") String className,
        double score,
        double[] box,
        @Nullable String kind) {
    public static DetectionJson of(Detection detection) {

        return new DetectionJson(
                detection.className(),
                Math.round(detection.score() * 1e4) / 1e4,
                corners(detection.box()),
                detection.kind().map(DefectKind::label).orElse(null));
    }

    public static double[] corners(Box box) {
        return DoubleStream.of(box.x0(), box.y0(), box.x1(), box.y1())
                .map(pixels -> Math.round(pixels * 10) / 10.0)
                .toArray();
    }
}
