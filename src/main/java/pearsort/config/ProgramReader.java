package pearsort.config;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import pearsort.grade.GradeRule;
import pearsort.grade.Program;
import pearsort.picture.DefectKind;
import pearsort.plc.CommandWord;
import pearsort.support.TextFiles;

/** Reads the {@code program} section, and the shipped standard that it names. */
final class ProgramReader {
    private static final String[] STANDARDS = {"eu-pears"};
    private static final double DEFAULT_LEAST_SKIN_SEEN = 0.8;

    private ProgramReader() {}

    static Program read(Value value) {
        Section program = value.section(
                "standard", "variety", "outlets", "stemAngle", "requireAngle", "leastSkinSeen", "defectsAre");
        List<GradeRule> grades = grades(program);
        return new Program(
                grades,
                outlets(program.required("outlets"), grades),
                program.optional("stemAngle")
                        .map(angle -> angle.number(-360, 360))
                        .orElse(0.0),
                program.optional("requireAngle").map(Value::flag).orElse(false),
                program.optional("leastSkinSeen")
                        .map(share -> share.number(0, 1))
                        .orElse(DEFAULT_LEAST_SKIN_SEEN),
                program.optional("defectsAre")
                        .map(kind -> kind.oneOf(DefectKind.class))
                        .orElse(null));
    }

    private static List<GradeRule> grades(Section program) {
        Value standard = program.required("standard");
        if (standard.isList()) {
            return rules(standard);
        }
        String name = standard.oneOf(STANDARDS);
        Section shipped = Section.parse(TextFiles.resource("/standards/" + name + ".yaml"), name, "sizeGroups");
        List<Section> groups = shipped.required("sizeGroups").list(1, 10).stream()
                .map(group -> group.section("varieties", "grades"))
                .toList();
        // The first group has the stricter sizes.
        return rules(program.optional("variety")
                .map(variety -> groupOf(variety, groups))
                .orElse(groups.get(0))
                .required("grades"));
    }

    private static Section groupOf(Value variety, List<Section> groups) {
        Map<String, Section> byName = new TreeMap<>();
        groups.forEach(
                group -> group.required("varieties").list(1, 100).forEach(name -> byName.put(name.text(), group)));
        // "Abate Fétel", "abate-fetel" and "Packham's" are all spellings that people use.
        String letters = java.text.Normalizer.normalize(variety.text(), java.text.Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z]", "");
        return byName.entrySet().stream()
                .filter(entry -> entry.getKey().replace("-", "").equals(letters))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> variety.wrong("the standard does not list \"" + variety.text() + "\"; use one of "
                        + String.join(", ", byName.keySet()) + ", or leave it out for the stricter sizes"));
    }

    private static List<GradeRule> rules(Value list) {
        List<GradeRule> rules = new ArrayList<>();
        Set<String> names = new HashSet<>(Set.of(Program.REJECT, Program.FALLBACK));
        for (Value entry : list.list(1, CommandWord.MOST_OUTLET)) {
            Section rule = entry.section(
                    "name", "title", "leastDiameterMm", "cutLengthMm", "otherSkinCm2", "scabCm2", "bruiseCm2", "stem");
            String name = rule.required("name").text();
            if (!names.add(name)) {
                throw rule.required("name").wrong("the name " + name + " is taken; give each grade its own");
            }
            rules.add(new GradeRule(
                    name,
                    rule.optional("title").map(Value::text).orElse(name),
                    rule.required("leastDiameterMm").number(0, 200),
                    rule.required("cutLengthMm").number(0, 1000),
                    rule.required("otherSkinCm2").number(0, 500),
                    rule.required("scabCm2").number(0, 500),
                    rule.required("bruiseCm2").number(0, 500),
                    rule.required("stem").oneOf(GradeRule.StemRule.class)));
        }
        return List.copyOf(rules);
    }

    private static Map<String, Integer> outlets(Value value, List<GradeRule> grades) {
        String[] names = Stream.concat(
                        grades.stream().map(GradeRule::name), Stream.of(Program.REJECT, Program.FALLBACK))
                .toArray(String[]::new);
        Section section = value.section(names);
        Map<String, Integer> outlets = new LinkedHashMap<>();
        for (String name : names) {
            outlets.put(name, section.required(name).integer(1, CommandWord.MOST_OUTLET));
        }
        for (GradeRule grade : grades) {
            for (String unpacked : List.of(Program.FALLBACK, Program.REJECT)) {
                // A lower grade may be thrown out with the rejects, but the best one is surely packed.
                boolean isPacked = grade.equals(grades.get(0))
                        || !Objects.equals(outlets.get(grade.name()), outlets.get(Program.REJECT));
                if (isPacked && Objects.equals(outlets.get(grade.name()), outlets.get(unpacked))) {
                    throw section.required(unpacked)
                            .wrong("this outlet also packs " + grade.name() + "; give " + unpacked
                                    + " an outlet that packs nothing");
                }
            }
        }
        return Collections.unmodifiableMap(outlets);
    }
}
