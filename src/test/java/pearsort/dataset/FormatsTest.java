package pearsort.dataset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import pearsort.Fixtures;
import pearsort.picture.Box;
import pearsort.picture.Label;
import pearsort.picture.LabelledPicture;
import pearsort.picture.Pen;
import pearsort.picture.Picture;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;
import pearsort.support.SafeFiles;

/** The same labels in each format and layout give the same dataset. */
class FormatsTest {
    private static final Picture WIDE = Fixtures.grey(200, 100, 9);
    private static final Label STEM = new Label("stem", new Box(0, 25, 100, 75));
    private static final String VOC = """
            <annotation verified="yes">
              <size><width>200</width><height>100</height></size>
              <object><name> Stem </name>
                <bndbox><xmin>-1</xmin><ymin>25</ymin><xmax>100.0</xmax><ymax>75</ymax></bndbox>
                <part><name>tip</name><bndbox><xmin>1</xmin><ymin>2</ymin><xmax>3</xmax><ymax>4</ymax></bndbox></part>
              </object>
            </annotation>
            """;
    private static final String COCO = """
            {"annotations": [
              {"id": 1, "image_id": 5, "category_id": 9, "bbox": [0, 25, 100, 50], "segmentation": [[1, 2, 3, 4]]}],
             "categories": [{"id": 3, "name": "pear"}, {"id": 9, "name": "stem"}],
             "images": [{"id": 5, "file_name": "C:\\\\shots\\\\a.jpg", "width": 200, "height": 100}]}
            """;
    private static final String YOLO = "0 0.25 0.5 0.5 0.5\n";

    @TempDir
    Path root;

    private void put(String file, String text) {
        SafeFiles.write(root.resolve(file), text);
    }

    private void putOne(String picture, String labels, UnaryOperator<String> change) {
        Fixtures.png(root.resolve(picture), WIDE);
        put(labels, change.apply(labels.endsWith("xml") ? VOC : labels.endsWith("json") ? COCO : YOLO));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "VAL | valid/images/a.jpg | valid/labels/a.txt | data.yaml | {train: ../train/images, val: ../valid/images, names: [Stem]}",
                "VAL | images/v/a.jpg | labels/v/a.txt | set.yml | {path: /content/gone, val: [images/v], names: {0: stem}}",
                "VAL | images/v/a.jpg | labels/v/a.txt | data.yaml | {val: 'D:\\set\\images\\v', names: [stem]}",
                "ALL | images/a.jpg | labels/a.txt | data.yaml | {train: images, val: images, names: [stem]}",
                "ALL | a.JPG | a.txt | classes.txt | stem",
                "TRAIN | images/train/a.png | labels/train/a.txt | labels/train/classes.txt | stem",
                "ALL | a.jpg | a.xml | README.txt | hello",
                "VAL | JPEGImages/a.jpg | Annotations/a.xml | ImageSets/Main/val.txt | a",
                "VAL | valid/a.jpg | valid/_annotations.coco.json | notes.json | {}",
                "TRAIN | train2017/a.jpg | annotations/instances_train2017.json | README.txt | hello"
            })
    void eachLayoutReadsAlikeAlsoAsWindowsSavesIt(
            Dataset.Split split, String picture, String labels, String other, String content) {
        UnaryOperator<String> windows = text -> "\uFEFF" + text.replace("\n", "\r\n") + "\r\n";
        putOne(picture, labels, windows);
        put(other, other.endsWith("json") ? content : windows.apply(content));
        assertThat(Datasets.open(root).samples()).singleElement().satisfies(sample -> {
            assertThat(sample.split()).isEqualTo(split);
            assertThat(sample.load().labels()).containsExactly(STEM);
        });
    }

    @Test
    void aSplitMayBeAListOfPicturesOrBeNamedByItsOwnFolder() {
        putOne("train/images/a.jpg", "train/labels/a.txt", text -> text);
        put("train.txt", "./train/images/a.jpg\n");
        put("data.yaml", "train: train.txt\nnames: [stem]");
        for (Path path : List.of(root, root.resolve("train"), root.resolve("train/images"))) {
            assertThat(Datasets.open(path, Dataset.Split.TRAIN)
                            .samples()
                            .get(0)
                            .load()
                            .labels())
                    .containsExactly(STEM);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.xml | 100.0 | 100,5 | a.xml, line 4: | decimal point",
                "a.xml | Stem | stalk | a.xml, line 3: | add the class",
                "a.xml | 100.0 | 900 | a.xml, line 4: | outside",
                "a.xml | </object> | </thing> | a.xml, line 6: | not valid XML",
                "a.xml | <ymin>25</ymin> | '' | a.xml, line 6: | bndbox/ymin",
                "a.json | : 9, \"b | : 8, \"b | a.json, line 2, entry 1: | category_id 8",
                "a.json | 100, 50 | 100,5, 50 | a.json, line 2, | decimal points",
                "a.json | a.jpg | b.jpg | a.json, line 4, | is not there",
                "a.json | 25, 100, 50 | 0.25, 0.5, 0.5 | a.json, line 2, | in pixels",
                "a.json | ]} | ] | a.json, line | not valid JSON"
            })
    void aFaultIsNamedWithItsFileAndLine(String file, String from, String to, String place, String mend) {
        putOne("a.jpg", file, text -> text.replace(from, to));
        put("classes.txt", "stem");
        assertThatThrownBy(() -> Datasets.open(root))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll(place, mend);
    }

    @Test
    void setsInsideTheNamedFolderKeepTheirOwnClassNumbers() {
        putOne("one/train/images/a.jpg", "one/train/labels/a.txt", text -> text);
        put("one/data.yaml", "names: [stem, pear]");
        putOne("two/images/train/a.jpg", "two/labels/train/a.txt", text -> "1" + text.substring(1));
        put("two/classes.txt", "calyx\nstem");

        assertThat(Datasets.open(root).samples())
                .extracting(sample -> sample.load().labels())
                .containsExactly(List.of(STEM), List.of(STEM));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF\r\n"})
    void anEmptyCocoFileIsNamedAlsoBesideAGoodOne(String nothing) {
        putOne("train/a.jpg", "train/a.json", text -> text);
        putOne("val/a.jpg", "val/a.json", text -> nothing);

        for (Path path : List.of(root, root.resolve("val"), root.resolve("val/a.json"))) {
            assertThatThrownBy(() -> Datasets.open(path)).hasMessageContaining("val/a.json: this COCO file is empty");
        }
    }

    @Test
    void aVocFileCannotPullInAnother() {
        put("secret.dat", "stem");
        putOne(
                "a.jpg",
                "a.xml",
                text -> "<!DOCTYPE annotation [<!ENTITY e SYSTEM '"
                        + root.resolve("secret.dat").toUri() + "'>]>" + text.replace("Stem", "&e;"));
        assertThatThrownBy(() -> Datasets.open(root)).hasMessageContaining("not valid XML");
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 6, 7, 8})
    void labelsMadeOnUnturnedPixelsFollowThePictureAsExifTurnsIt(int orientation) {
        Picture marked = Pen.draw(WIDE, pen -> pen.disc(new Box(0, 5, 100, 45), 0xffffff));
        byte[] jpeg = PictureFiles.jpeg(marked, 95);
        byte[] exif = HexFormat.of()
                .parseHex("ffe100224578696600004d4d002a000000080001011200030000000100" + "0" + orientation
                        + "000000000000");
        SafeFiles.write(
                root.resolve("a.jpg"),
                ByteBuffer.allocate(jpeg.length + exif.length)
                        .put(jpeg, 0, 2)
                        .put(exif)
                        .put(jpeg, 2, jpeg.length - 2)
                        .array());
        put("a.xml", VOC.replace(">25<", ">5<").replace(">75<", ">45<"));
        LabelledPicture scene = Datasets.open(root).samples().get(0).load();
        Box box = scene.labels().get(0).box();
        assertThat(scene.picture().width()).isEqualTo(100);
        assertThat(scene.picture().at((int) box.centreX(), (int) box.centreY(), 1))
                .isGreaterThan(240);
        assertThat(box.width()).isCloseTo(40, within(1e-6));
    }

    @ParameterizedTest
    @EnumSource(DatasetWriter.Format.class)
    void aConvertedSetReadsBackTheSameWithItsEmptyPicturesAndMasks(DatasetWriter.Format format) {
        putOne("in/images/train/a.jpg", "in/labels/train/a.txt", text -> text);
        putOne("in/images/val/a.jpg", "in/labels/val/a.txt", text -> "");
        Fixtures.png(root.resolve("in/masks/train/a.png"), WIDE);
        put("in/classes.txt", "stem\n<odd>: \"name\", no");
        Dataset before = Datasets.open(root.resolve("in"));
        new DatasetWriter(before, root.resolve("out")).write(format);
        Dataset after = Datasets.open(root.resolve("out"));
        assertThat(after.classes()).isEqualTo(before.classes());
        assertThat(after.samples())
                .extracting(Dataset.Sample::split)
                .containsExactly(Dataset.Split.TRAIN, Dataset.Split.VAL);
        assertThat(after.samples())
                .extracting(sample -> sample.load().labels())
                .containsExactly(List.of(STEM), List.of());
        assertThat(Datasets.maskOf(after.samples().get(0).file())).exists();
        assertThatThrownBy(() -> new DatasetWriter(before, root.resolve("out"))).hasMessageContaining("empty folder");
    }

    @Test
    void aCheckListsEveryProblemAndNotesLeaksAndOrphans() {
        putOne(
                "images/train/pear7_1.jpg",
                "labels/train/pear7_1.txt",
                text -> "0 5 5 1 1\n" + text + "9 0.5 0.5 0.1 0.1");
        putOne("images/val/pear7_2.jpg", "labels/val/pear7_2.txt", text -> text + text);
        put("images/val/broken.jpg", "no picture");
        put("labels/val/gone.txt", YOLO);
        Findings findings = DatasetCheck.of(root).findings();
        assertThat(String.join("\n", findings.problems()))
                .hasLineCount(3)
                .contains("line 1: ", "line 3: ", "broken.jpg: ");
        assertThat(String.join("\n", findings.notes()))
                .contains(
                        "gone.txt: not used",
                        "broken.jpg: no label file",
                        "the same file",
                        "same fruit or clip",
                        "twice");
    }

    @Test
    void aSplitKeepsEachSpecimenAndEachCopiedFileOnOneSide() {
        for (int i = 0; i < 60; i++) {
            // The first pictures of fruit 0 and fruit 1 are one file.
            String name = "fruit" + i / 5 + "_00" + i % 5 + "_jpg.rf." + Integer.toHexString(i * 7919);
            Fixtures.png(root.resolve(name + ".png"), Fixtures.grey(8, 8, i == 5 ? 0 : i));
            put(name + ".txt", YOLO);
        }
        Specimens specimens = new Specimens(Datasets.open(root), null);
        for (long seed = 0; seed < 30; seed++) {
            List<Dataset.Split> sides = specimens.holdingOut(0.25, seed).samples().stream()
                    .map(Dataset.Sample::split)
                    .toList();
            assertThat(IntStream.range(0, 60)).allMatch(i -> sides.get(i) == sides.get(i < 10 ? 0 : i / 5 * 5));
            assertThat(Collections.frequency(sides, Dataset.Split.VAL)).isBetween(15, 20);
        }
    }

    @Test
    void picturesThatAreOnlyNumberedAreSplitInRuns() {
        for (int i = 0; i < 100; i++) {
            Fixtures.png(root.resolve("IMG_" + i + ".png"), Fixtures.grey(8, 8, i));
            put("IMG_" + i + ".txt", YOLO);
        }
        List<Dataset.Split> sides = new Specimens(Datasets.open(root), null)
                .holdingOut(0.2, 1).samples().stream()
                        .map(Dataset.Sample::split)
                        .toList();
        assertThat(IntStream.range(0, 100)).allMatch(i -> sides.get(i) == sides.get(i / 5 * 5));
        assertThat(Collections.frequency(sides, Dataset.Split.VAL)).isEqualTo(20);
    }
}
