package pearsort.picture;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PictureCacheTest {
    @Test
    void itKeepsNoMoreThanItsRoomAndCountsDepth() {
        PictureCache cache = new PictureCache(1000);
        List<Path> files = Stream.of("a", "b", "c").map(Path::of).toList();

        files.forEach(file -> cache.offer(file, new LabelledPicture(Picture.unlit(10, 10), List.of())));

        assertThat(files).extracting(file -> cache.find(file).isPresent()).containsExactly(true, true, false);
    }
}
