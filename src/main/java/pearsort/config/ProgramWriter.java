package pearsort.config;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import pearsort.grade.GradeRule;
import pearsort.grade.Program;
import pearsort.grade.Route;

/** A program as the keys of a config's {@code program} section, with its rules in full. */
public final class ProgramWriter {
    private ProgramWriter() {}

    /** Equal programs give equal documents, and {@link Config#parseProgram} reads one back. */
    public static Map<String, Object> document(Program program) {
        Map<String, Object> outlets = new LinkedHashMap<>();
        for (GradeRule grade : program.grades()) {
            List<Route> routes = requireNonNull(program.routes().get(grade.name()));
            boolean isPlain = routes.get(0).bands().isEmpty();
            outlets.put(
                    grade.name(),
                    isPlain
                            ? routes.get(0).outlet()
                            : routes.stream().map(ProgramWriter::rule).toList());
        }
        outlets.put(Program.REJECT, program.rejectOutlet());
        outlets.put(Program.FALLBACK, program.fallbackOutlet());
        Map<String, Object> document = new LinkedHashMap<>();
        document.put("standard", program.grades());
        document.put("outlets", outlets);
        document.put("stemAngle", program.stemAngleDeg());
        document.put("requireAngle", program.requireAngle());
        document.put("leastSkinSeen", program.leastSkinSeen());
        if (program.plainDefectsAre() != null) {
            document.put("defectsAre", program.plainDefectsAre().label());
        }
        if (program.allowNoDefectClass()) {
            document.put("allowNoDefectClass", true);
        }
        return document;
    }

    private static Map<String, Object> rule(Route route) {
        Map<String, Object> rule = new LinkedHashMap<>();
        route.bands().forEach((trait, band) -> {
            Map<String, Double> edges = new LinkedHashMap<>();
            edges.put("from", band.from());
            edges.put("below", band.below());
            edges.values().removeIf(edge -> edge.isInfinite());
            rule.put(trait.key(), edges);
        });
        rule.put("outlet", route.outlet());
        return rule;
    }
}
