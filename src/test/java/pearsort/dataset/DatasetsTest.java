package pearsort.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.picture.Box;
import pearsort.picture.ClassList;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

class DatasetsTest {
    @TempDir
    Path root;

    private Dataset open(String rows) {
        Fixtures.png(root.resolve("images/a.JPG"), Fixtures.grey(200, 100, 9));
        SafeFiles.write(root.resolve("labels/a.txt"), rows);
        return Datasets.open(root, Dataset.Split.TRAIN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3 0.25 0.5 0.5 0.5",
                "\uFEFF\r\n3.0\t0.25  0.5 0.5 0.5 \r\n\r\n",
                "3 0 0.25 0.5 0.25 0.5 0.75 0.1 0.7",
                "3 0.24609375 0.5 0.5078125 0.5"
            })
    void theAuthorsLayoutReadsWithThePapersClassesHoweverItWasSaved(String rows) {
        assertThat(open(rows).samples().get(0).load().labels())
                .containsExactly(new Label("defect", new Box(0, 25, 100, 75)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0 0,25 0,5 0,5 0,5 | decimal points", "0 50 50 20 20 | divide pixels",
                        "4 0.5 0.5 0.2 0.2 | list the classes",
                "0 0.5 0.5 0.2 | class cx cy w h", "0 0.5 0.5 0 0.2 | empty", "0 NaN 0.5 0.2 0.2 | from 0 to 1"
            })
    void aWrongRowIsNamedWithItsLine(String row, String mend) {
        assertThatThrownBy(() -> open("0 0.5 0.5 0.2 0.2\n" + row))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("a.txt, line 2: ", mend);
    }

    @Test
    void aValSplitIsNeverTakenForTraining() {
        Fixtures.png(root.resolve("images/val/a.png"), Fixtures.grey(8, 8, 9));
        SafeFiles.write(root.resolve("labels/val/a.txt"), "");
        assertThat(Datasets.open(root, Dataset.Split.VAL).samples()).hasSize(1);
        assertThatThrownBy(() -> Datasets.open(root, Dataset.Split.TRAIN)).hasMessageContaining("no train pictures");
    }

    @Test
    void whatIsWrittenReadsBackWithItsKinds() {
        Label rot = new Label("rot", new Box(16, 8, 32, 24));
        new YoloWriter(root, Dataset.Split.TRAIN, ClassList.PEARS)
                .write("a", new LabelledPicture(Fixtures.grey(64, 32, 9), List.of(rot)), 90);
        Dataset dataset = Datasets.open(root.resolve("data.yaml"), Dataset.Split.TRAIN);
        assertThat(dataset.classes()).isEqualTo(ClassList.PEARS);
        assertThat(dataset.samples().get(0).load().labels()).containsExactly(rot);
    }
}
