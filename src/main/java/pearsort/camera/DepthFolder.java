package pearsort.camera;

import java.nio.file.Path;
import pearsort.picture.DepthFiles;
import pearsort.picture.Picture;

/** Recorded depth: a folder of 16-bit pictures, in the order of their names. */
public record DepthFolder(Path folder, boolean loops) implements Source {
    @Override
    public Camera open() {
        return new Recording(folder, loops, path -> new FolderReel(path, file -> Picture.of(DepthFiles.read(file))));
    }
}
