package pearsort.dataset;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import pearsort.picture.PictureFiles;
import pearsort.support.InputException;

/** Groups the pictures of one fruit or one clip, so that no split is scored on what another has taught. */
public final class Specimens {
    private static final Pattern AUGMENTED_COPY =
            Pattern.compile("(?i)(_(jpe?g|png|bmp|webp)\\.rf\\.\\w+)?(" + Pattern.quote(Rework.COPY_MARK) + "\\w+)*$");
    private static final Pattern NUMBER = Pattern.compile("(?i)[ _.-]*(frame|view)?[ _.-]*\\(?\\d+\\)?$");

    /** Names that cameras and exporters give to everything. */
    private static final Pattern ANONYMOUS =
            Pattern.compile("(?i)_?(im[ag]\\w{0,2}|dsc\\w?|pic|picture|photo|scene|p|)");

    /** Pictures that are only numbered are cut into this many runs: one fruit's pictures follow each other. */
    private static final int RUNS = 20;

    private final Dataset dataset;
    private final List<List<Dataset.Sample>> groups;

    /** @param pattern finds the specimen in a picture's name, as its first group or whole; null to drop the last number */
    public Specimens(Dataset dataset, @Nullable Pattern pattern) {
        this.dataset = dataset;
        Map<String, List<Dataset.Sample>> byName = dataset.samples().stream()
                .collect(Collectors.groupingBy(
                        sample -> pattern == null ? nameOf(dataset, sample) : find(pattern, sample),
                        TreeMap::new,
                        Collectors.toList()));
        List<List<Dataset.Sample>> named = new ArrayList<>();
        byName.forEach((name, samples) -> named.addAll(
                pattern == null && (byName.size() == 1 || isAnonymous(name)) ? runs(samples) : List.of(samples)));
        groups = joinCopies(named, copies(dataset));
    }

    /** The name without its last number, and with the folders that are not the layout's own. */
    public static String nameOf(Dataset dataset, Dataset.Sample sample) {
        return NUMBER.matcher(AUGMENTED_COPY.matcher(flatName(dataset, sample)).replaceAll(""))
                .replaceAll("");
    }

    static boolean isAnonymous(String name) {
        return ANONYMOUS.matcher(name).matches();
    }

    static String flatName(Dataset dataset, Dataset.Sample sample) {
        return Stream.concat(
                        Layout.folders(dataset.root(), sample.file()).filter(name -> !Layout.isStructure(name)),
                        Stream.of(PictureFiles.stem(sample.file())))
                .collect(Collectors.joining("_"));
    }

    private static String find(Pattern pattern, Dataset.Sample sample) {
        Matcher matcher = pattern.matcher(Layout.nameOf(sample.file()));
        if (!matcher.find()) {
            throw new InputException(sample.file() + ": --specimen " + pattern
                    + " finds nothing in this name; give a pattern that fits every picture.");
        }
        return String.valueOf(matcher.group(Math.min(1, matcher.groupCount())));
    }

    private static Collection<List<Dataset.Sample>> runs(List<Dataset.Sample> samples) {
        List<List<Dataset.Sample>> originals = List.copyOf(samples.stream()
                .collect(Collectors.groupingBy(
                        sample -> AUGMENTED_COPY
                                .matcher(PictureFiles.stem(sample.file()))
                                .replaceAll(""),
                        LinkedHashMap::new,
                        Collectors.toList()))
                .values());
        Map<Integer, List<Dataset.Sample>> runs = new TreeMap<>();
        for (int i = 0; i < originals.size(); i++) {
            runs.computeIfAbsent(i * RUNS / originals.size(), run -> new ArrayList<>())
                    .addAll(originals.get(i));
        }
        return runs.values();
    }

    /** The sets of pictures whose files are the same. Only files of one size are read. */
    static List<List<Dataset.Sample>> copies(Dataset dataset) {
        return sharing(dataset.samples(), sample -> sample.file().toFile().length())
                .flatMap(sameSize -> sharing(sameSize, sample -> hash(sample.file())))
                .toList();
    }

    static Stream<List<Dataset.Sample>> sharing(List<Dataset.Sample> samples, Function<Dataset.Sample, Object> key) {
        return samples.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(group -> group.size() > 1);
    }

    private static String hash(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return DigestUtils.sha256Hex(in);
        } catch (IOException e) {
            throw InputException.unreadable(file, "picture", e);
        }
    }

    private static List<List<Dataset.Sample>> joinCopies(
            List<List<Dataset.Sample>> named, List<List<Dataset.Sample>> copies) {
        Map<Path, Integer> homes = new HashMap<>();
        IntStream.range(0, named.size()).forEach(i -> named.get(i).forEach(sample -> homes.put(sample.file(), i)));
        List<List<Dataset.Sample>> groups =
                named.stream().<List<Dataset.Sample>>map(ArrayList::new).toList();
        for (List<Dataset.Sample> same : copies) {
            int[] joined = same.stream()
                    .mapToInt(sample -> requireNonNull(homes.get(sample.file())))
                    .distinct()
                    .boxed()
                    .sorted(Comparator.comparingInt(i -> -groups.get(i).size()))
                    .mapToInt(i -> i)
                    .toArray();
            for (int i = 1; i < joined.length; i++) {
                groups.get(joined[i]).forEach(sample -> homes.put(sample.file(), joined[0]));
                groups.get(joined[0]).addAll(groups.get(joined[i]));
                groups.get(joined[i]).clear();
            }
        }
        return groups.stream().filter(group -> !group.isEmpty()).toList();
    }

    /**
     * Whole specimens, drawn by the seed, that make about this share of the pictures. Most of each class stays in
     * train, so val is empty if there are too few specimens.
     */
    public Dataset holdingOut(double share, long seed) {
        List<List<Dataset.Sample>> shuffled = new ArrayList<>(groups);
        Collections.shuffle(shuffled, new Random(seed));
        double wanted = share * dataset.samples().size();
        // Those that would overshoot come last, the smallest first, and are taken only for want of any other.
        shuffled.sort(Comparator.comparingDouble(group -> Math.max(1.5 * wanted, group.size())));
        Map<String, Long> spare = new HashMap<>(dataset.counts());
        spare.replaceAll((name, count) -> (long) (count * Math.max(0.5, 1.5 * share)));
        List<Dataset.Sample> held = new ArrayList<>();
        for (List<Dataset.Sample> group : shuffled) {
            Map<String, Long> counts = new Dataset(dataset.root(), dataset.classes(), group).counts();
            boolean fits = held.size() < wanted
                    && (held.isEmpty() ? groups.size() > 1 : held.size() + group.size() <= 1.5 * wanted);
            if (fits
                    && counts.entrySet().stream()
                            .allMatch(count -> count.getValue() <= spare.getOrDefault(count.getKey(), 0L))) {
                held.addAll(group);
                counts.forEach((name, count) -> spare.merge(name, -count, Long::sum));
            }
        }
        Set<Path> files = held.stream().map(Dataset.Sample::file).collect(Collectors.toSet());
        return dataset.withVal(sample -> files.contains(sample.file()));
    }
}
