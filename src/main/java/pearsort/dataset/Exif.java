package pearsort.dataset;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.Metadata;
import com.drew.metadata.MetadataException;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import com.drew.metadata.jpeg.JpegDirectory;
import com.drew.metadata.jpeg.JpegReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import pearsort.picture.Box;

/** How a JPEG is to be turned for display, and whether its pixels as stored are wider than high. */
record Exif(int orientation, boolean isStoredWide) {
    /** Empty for a file without the tag. A broken picture is named when its pixels are read. */
    static Optional<Exif> of(Path picture) {
        try {
            Metadata metadata =
                    JpegMetadataReader.readMetadata(picture.toFile(), List.of(new JpegReader(), new ExifReader()));
            ExifIFD0Directory tags = metadata.getFirstDirectoryOfType(ExifIFD0Directory.class);
            JpegDirectory frame = metadata.getFirstDirectoryOfType(JpegDirectory.class);
            return tags == null || frame == null
                    ? Optional.empty()
                    : Optional.of(new Exif(
                            tags.getInt(ExifIFD0Directory.TAG_ORIENTATION),
                            frame.getImageWidth() > frame.getImageHeight()));
        } catch (IOException | JpegProcessingException | MetadataException e) {
            return Optional.empty();
        }
    }

    /** A box from 0 to 1 over the stored pixels of a picture that lies on its side, over the displayed ones. */
    static Box upright(Box box, int orientation) {
        return switch (orientation) {
            case 5 -> new Box(box.y0(), box.x0(), box.y1(), box.x1());
            case 6 -> new Box(1 - box.y1(), box.x0(), 1 - box.y0(), box.x1());
            case 7 -> new Box(1 - box.y1(), 1 - box.x1(), 1 - box.y0(), 1 - box.x0());
            case 8 -> new Box(box.y0(), 1 - box.x1(), box.y1(), 1 - box.x0());
            default -> box;
        };
    }
}
