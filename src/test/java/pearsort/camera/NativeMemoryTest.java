package pearsort.camera;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.Memory;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import pearsort.picture.Picture;

class NativeMemoryTest {
    @Test
    void aProcessFarLargerThanItsHeapStillGetsPictures(@TempDir Path folder) throws Exception {
        assertThat(OwnProcess.run(folder, List.of(), Inside.class)).contains("width 32");
    }

    /** Left to itself, JavaCPP throws once the whole process is a few times as large as the heap may be. */
    static final class Inside {
        public static void main(String[] args) {
            long bytes = 6 * Runtime.getRuntime().maxMemory();
            try (Memory others = new Memory(bytes)) {
                others.setMemory(0, bytes, (byte) 1);
                System.out.println(
                        "width " + Picture.black(64, 64).resize(32, 32).width());
            }
        }

        private Inside() {}
    }
}
