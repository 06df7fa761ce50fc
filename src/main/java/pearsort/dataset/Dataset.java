package pearsort.dataset;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;

/** One split of a set of labelled pictures. */
public record Dataset(Path root, ClassList classes, List<Sample> samples) {
    public enum Split {
        TRAIN,
        VAL;

        String folder() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Boxes run from 0 to 1, since the picture's size is not known until it is read. */
    public record Sample(Path file, List<Label> labels) {
        public LabelledPicture load() {
            Picture picture = PictureFiles.read(file);
            return new LabelledPicture(
                    picture,
                    labels.stream()
                            .map(label -> label.at(label.box().scale(picture.width(), picture.height())))
                            .toList());
        }
    }
}
