package pearsort.plc.files;

import static java.util.Objects.requireNonNullElse;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.plc.Tag;
import pearsort.support.TextFiles;

/** The files of {@code plc-config}, for one PC's lanes. */
public record PlcFiles(int lanes, int slots, boolean isPlain) {
    /** What the project ships. */
    public static final PlcFiles USUAL = new PlcFiles(2, 16, false);

    private static final Pattern FOR_EACH_LANE = Pattern.compile("(?m)^\\{each}\n((?s:.*?))\\{end}\n|^(.*\\{n}.*\n)");

    /** Each file's text by its name. */
    public Map<String, String> all() {
        String notice = String.format(
                Locale.ROOT,
                "Written by `pearsort plc-config --lanes %d --slots %d%s`.",
                lanes,
                slots,
                isPlain ? " --plain" : "");
        String library = String.join("\n", TagTable.structures(slots, isPlain), template("types"), template("blocks"));
        library = fill(library);
        String example = fill(template("example"));
        List<Declaration> declarations = Declaration.parseAll(library + "\n" + example);
        List<Tag> tags = isPlain ? Tag.allPlain(lanes) : Tag.all(lanes, slots);
        Map<String, String> files = new LinkedHashMap<>();
        files.put("pearsort.st", "(* " + notice + " *)\n\n" + library);
        files.put("example.st", "(* " + notice + " *)\n\n" + example);
        files.put("pearsort.plcopen.xml", PlcOpen.write(declarations, notice));
        files.put("pearsort.scl", "// " + notice + "\n\n" + Scl.write(declarations));
        files.put("pearsort.nodeset2.xml", NodeSet.write(tags));
        files.put("tags.csv", TagTable.csv(tags));
        return files;
    }

    private static String template(String name) {
        return TextFiles.resource("/plc/" + name + ".st");
    }

    /** A line that starts with a view's name is for that view alone, and one with {n} in it comes once for each lane. */
    private String fill(String template) {
        String text = template.replaceAll("(?m)^\\{" + (isPlain ? "words" : "plain") + "}.*\n", "")
                .replaceAll("(?m)^\\{(words|plain)}", "")
                .replace("{slots}", String.valueOf(slots))
                .replace("{lastSlot}", String.valueOf(slots - 1))
                .replace("{latch}", String.valueOf(slots * 3 / 4));
        return FOR_EACH_LANE
                .matcher(text)
                .replaceAll(part -> IntStream.rangeClosed(1, lanes)
                        .mapToObj(lane ->
                                requireNonNullElse(part.group(1), part.group()).replace("{n}", String.valueOf(lane)))
                        .collect(Collectors.joining()));
    }
}
