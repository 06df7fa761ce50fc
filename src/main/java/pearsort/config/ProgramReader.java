package pearsort.config;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import pearsort.grade.GradeRule;
import pearsort.grade.Program;
import pearsort.picture.ClassList;
import pearsort.picture.DefectKind;
import pearsort.plc.CommandWord;
import pearsort.support.TextFiles;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads the {@code program} section, and the shipped standard that it names. */
final class ProgramReader {
    private static final String[] STANDARDS = {"eu-pears"};
    private static final double DEFAULT_LEAST_SKIN_SEEN = 0.75;

    private static final int MOST_STAGES = 32;

    private ProgramReader() {}

    static Program read(Value value) {
        Section program = value.section(
                "standard",
                "variety",
                "outlets",
                "stemAngle",
                "requireAngle",
                "leastSkinSeen",
                "defectsAre",
                "allowNoDefectClass");
        boolean allowNoDefectClass = program.flag("allowNoDefectClass");
        if (allowNoDefectClass && !program.required("standard").isList()) {
            throw program.required("allowNoDefectClass")
                    .wrong(
                            "this standard excludes rot, which such a model cannot see; remove the key, or write your own grades");
        }
        List<GradeRule> grades = allowNoDefectClass ? rules(program.required("standard"), true) : grades(program);
        OutletsReader outlets = new OutletsReader(program.required("outlets"), grades);
        return new Program(
                grades,
                outlets.routes,
                outlets.reject,
                outlets.fallback,
                program.optional("stemAngle")
                        .map(angle -> angle.number(-360, 360))
                        .orElse(0.0),
                program.flag("requireAngle"),
                program.optional("leastSkinSeen")
                        .map(share -> share.number(0, 1))
                        .orElse(DEFAULT_LEAST_SKIN_SEEN),
                program.optional("defectsAre")
                        .map(kind -> kind.oneOf(DefectKind.class))
                        .orElse(null),
                allowNoDefectClass);
    }

    private static List<GradeRule> grades(Section program) {
        Value standard = program.required("standard");
        if (standard.isList()) {
            return rules(standard, false);
        }
        String name = standard.oneOf(STANDARDS);
        Section shipped = Section.parse(TextFiles.resource("/standards/" + name + ".yaml"), name, "sizeGroups");
        List<Section> groups = shipped.required("sizeGroups").list(1, 10).stream()
                .map(group -> group.section("varieties", "grades"))
                .toList();
        // The first group has the stricter sizes.
        return rules(
                program.optional("variety")
                        .map(variety -> groupOf(variety, groups))
                        .orElse(groups.get(0))
                        .required("grades"),
                false);
    }

    private static Section groupOf(Value variety, List<Section> groups) {
        Map<String, Section> byName = new TreeMap<>();
        groups.forEach(
                group -> group.required("varieties").list(1, 100).forEach(name -> byName.put(name.text(), group)));
        // "Abate Fétel", "abate-fetel" and "Packham's" are all spellings that people use.
        String letters = Normalizer.normalize(variety.text(), Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z]", "");
        return byName.entrySet().stream()
                .filter(entry -> entry.getKey().replace("-", "").equals(letters))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElseThrow(() -> variety.wrong("the standard does not list \"" + variety.text() + "\"; use one of "
                        + String.join(", ", byName.keySet()) + ", or leave it out for the stricter sizes"));
    }

    /** @param mayOmitLimits then a limit that is left out allows no defect, and any stalk */
    private static List<GradeRule> rules(Value list, boolean mayOmitLimits) {
        List<GradeRule> rules = new ArrayList<>();
        Set<String> names = new HashSet<>(Set.of(Program.REJECT, Program.FALLBACK));
        for (Value entry : list.list(1, CommandWord.MOST_OUTLET)) {
            Section rule = entry.section(
                    "name",
                    "title",
                    "leastDiameterMm",
                    "cutLengthMm",
                    "otherSkinCm2",
                    "scabCm2",
                    "bruiseCm2",
                    "stem",
                    "stages");
            Function<String, Optional<Value>> limit =
                    key -> mayOmitLimits ? rule.optional(key) : Optional.of(rule.required(key));
            String name = rule.required("name").text();
            if (!names.add(name)) {
                throw rule.required("name").wrong("the name " + name + " is taken; give each grade its own");
            }
            rules.add(new GradeRule(
                    name,
                    rule.optional("title").map(Value::text).orElse(name),
                    rule.required("leastDiameterMm").number(0, 200),
                    limit.apply("cutLengthMm")
                            .map(value -> value.number(0, 1000))
                            .orElse(0.0),
                    limit.apply("otherSkinCm2")
                            .map(value -> value.number(0, 500))
                            .orElse(0.0),
                    limit.apply("scabCm2").map(value -> value.number(0, 500)).orElse(0.0),
                    limit.apply("bruiseCm2").map(value -> value.number(0, 500)).orElse(0.0),
                    limit.apply("stem")
                            .map(value -> value.oneOf(GradeRule.StemRule.class))
                            .orElse(GradeRule.StemRule.ANY),
                    rule.optional("stages").map(ProgramReader::stages).orElse(List.of())));
        }
        return List.copyOf(rules);
    }

    private static List<String> stages(Value value) {
        return (value.isList() ? value.list(1, MOST_STAGES) : List.of(value))
                .stream().map(stage -> ClassList.plain(stage.text())).toList();
    }
}
