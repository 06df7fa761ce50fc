package pearsort.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import pearsort.Fixtures;
import pearsort.config.Config;
import pearsort.grade.Grader;
import pearsort.grade.Program;
import pearsort.picture.DefectKind;
import pearsort.sim.render.Blemish;
import pearsort.sim.render.Pear;
import pearsort.sim.render.Variety;

class CropTest {
    @Test
    void hasEveryGradeAndFivePercentEachOfEmptiesAndDoubles() {
        Crop crop = new Crop(Variety.WILLIAMS, 77);
        Map<Integer, Long> counts = LongStream.range(0, 20_000)
                .boxed()
                .collect(Collectors.groupingBy(i -> crop.countOn(1, i), Collectors.counting()));
        assertThat(List.of(counts.get(0), counts.get(2)))
                .allSatisfy(count -> assertThat(count).isBetween(900L, 1100L));

        Program program = Config.defaultProgram();
        List<List<Crop.Lying>> loaded = LongStream.range(0, 600)
                .parallel()
                .mapToObj(i -> crop.load(1, i))
                .filter(load -> !load.isEmpty())
                .toList();
        Map<String, Long> grades = loaded.stream()
                .filter(load -> load.size() == 1)
                .collect(Collectors.groupingBy(
                        load -> Grader.grade(load.get(0).truth(), program).grade(), Collectors.counting()));
        assertThat(grades).containsOnlyKeys("extra", "class1", "class2", "reject");
        assertThat(grades.values()).allMatch(count -> count >= 0.15 * loaded.size());
    }

    @Test
    void aSeedDecidesThePictures() {
        Function<Long, byte[]> picture =
                seed -> new LaneScene(carrier -> new Crop(Variety.BOSC, seed).load(1, carrier), 1)
                        .photograph(1000)
                        .bgr();
        assertThat(picture.apply(1L)).isEqualTo(picture.apply(1L)).isNotEqualTo(picture.apply(2L));
    }

    @Property(tries = 40, seed = "1", shrinking = net.jqwik.api.ShrinkingMode.OFF)
    void aFruitComesOutCloseToItsOrder(@ForAll Variety variety, @ForAll @IntRange(min = 30, max = 300) int area) {
        Pear pear = Fixtures.pear(variety, 70, area, Blemish.spot(DefectKind.BRUISE, area));
        assertThat(pear.diameterMm()).isCloseTo(70, withinPercentage(5));
        assertThat(pear.blemishes().get(0).areaMm2()).isCloseTo(area, withinPercentage(25));
    }
}
