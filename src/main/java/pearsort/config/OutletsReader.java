package pearsort.config;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import pearsort.grade.GradeRule;
import pearsort.grade.Program;
import pearsort.grade.Route;
import pearsort.grade.Trait;
import pearsort.plc.CommandWord;
import pearsort.support.InputException;
import pearsort.yaml.Section;
import pearsort.yaml.Value;

/** Reads {@code program.outlets}: for each grade an outlet, or rules that share its fruit out by size and colour. */
final class OutletsReader {
    private static final int MOST_RULES = 64;

    final int reject;
    final int fallback;
    final Map<String, List<Route>> routes = new LinkedHashMap<>();

    OutletsReader(Value value, List<GradeRule> grades) {
        Section section = value.section(
                Stream.concat(grades.stream().map(GradeRule::name), Stream.of(Program.REJECT, Program.FALLBACK))
                        .toArray(String[]::new));
        reject = outlet(section.required(Program.REJECT));
        fallback = outlet(section.required(Program.FALLBACK));
        for (GradeRule grade : grades) {
            List<Route> ofGrade = routes(section.required(grade.name()));
            if (fallback != reject && ofGrade.stream().anyMatch(route -> route.outlet() == fallback)) {
                throw alsoPacks(section, Program.FALLBACK, grade);
            }
            routes.put(grade.name(), ofGrade);
        }
        // A lower grade or a size may be thrown out with the rejects, but the best fruit are surely meant to be packed.
        if (requireNonNull(routes.get(grades.get(0).name())).stream().allMatch(route -> route.outlet() == reject)) {
            throw alsoPacks(section, Program.REJECT, grades.get(0));
        }
    }

    private static InputException alsoPacks(Section section, String unpacked, GradeRule grade) {
        return section.required(unpacked)
                .wrong("this outlet also packs " + grade.name() + "; give " + unpacked
                        + " an outlet that packs nothing");
    }

    private static List<Route> routes(Value value) {
        if (!value.isList()) {
            return List.of(Route.to(outlet(value)));
        }
        List<Route> routes =
                value.list(1, MOST_RULES).stream().map(OutletsReader::route).toList();
        Optional<String> flaw = Route.flawIn(routes);
        if (flaw.isPresent()) {
            throw value.wrong(flaw.get() + "; make the bands meet, and leave the outermost ones open");
        }
        return routes;
    }

    private static Route route(Value value) {
        Section rule = value.section(
                Stream.concat(Stream.of("outlet"), Arrays.stream(Trait.values()).map(Trait::key))
                        .toArray(String[]::new));
        Map<Trait, Route.Band> bands = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            rule.optional(trait.key()).ifPresent(band -> bands.put(trait, band(band)));
        }
        return new Route(bands, outlet(rule.required("outlet")));
    }

    private static Route.Band band(Value value) {
        Section band = value.section("from", "below");
        double from = band.optional("from").map(edge -> edge.number(0, 5000)).orElse(Double.NEGATIVE_INFINITY);
        double below = band.optional("below").map(edge -> edge.number(0, 5000)).orElse(Double.POSITIVE_INFINITY);
        if (from >= below) {
            throw value.wrong("this band is empty; make from less than below");
        }
        return new Route.Band(from, below);
    }

    private static int outlet(Value value) {
        return value.integer(1, CommandWord.MOST_OUTLET);
    }
}
