package pearsort.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import pearsort.Fixtures;
import pearsort.detect.Detection;
import pearsort.picture.Box;
import pearsort.picture.DefectKind;
import pearsort.picture.Picture;

class PatchTest {
    private static Picture skinWith(BiPredicate<Integer, Integer> isDark) {
        Picture picture = Fixtures.grey(120, 80, 170);
        for (int i = 0; i < picture.bgr().length; i++) {
            picture.bgr()[i] = isDark.test(i / 3 % 120, i / 3 / 120) ? 60 : picture.bgr()[i];
        }
        return picture;
    }

    private static Patch find(Picture picture, Box box, DefectKind kind) {
        return Patch.of(picture, (x, y) -> true, new Detection("defect", 0.9, box, Map.of(kind, 1.0)));
    }

    @Test
    void aLongCutIsFollowedWellBeyondABoxThatStopsShort() {
        Picture picture = skinWith((x, y) -> x >= 20 && x < 95 && (y == 40 || y == 41));
        assertThat(find(picture, new Box(20, 37, 76, 45), DefectKind.CUT).area())
                .isEqualTo(150);
    }

    @Test
    void paleFlecksAtTheEdgeOfAMottledBlemishArePartOfIt() {
        Picture picture =
                skinWith((x, y) -> x >= 40 && x < 70 && y >= 25 && y < 55 && (y > 35 || x % 6 < 2 || x % 6 > 3));
        assertThat(find(picture, new Box(40, 25, 70, 55), DefectKind.OTHER).area())
                .isBetween(860.0, 900.0);
    }
}
