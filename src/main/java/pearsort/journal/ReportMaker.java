package pearsort.journal;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import pearsort.grade.Program;

/** Adds a lot's counts up into its report. */
final class ReportMaker {
    private final Counts all;
    private final Counts graded;
    private final Counts.Sum whole;
    private final List<ProgramVersion> programs;
    /** By name, best first. */
    private final Map<String, String> gradeTitles = new LinkedHashMap<>();

    ReportMaker(Sql sql, long lot) {
        all = Counts.of(sql, lot);
        graded = all.where(kind -> kind.outcome() == Outcome.GRADED);
        whole = graded.total();
        programs = graded.by(Counts.Kind::program).keySet().stream()
                .flatMap(version -> ProgramVersion.find(sql, version).stream())
                .toList();
        for (ProgramVersion version : programs) {
            version.program()
                    .path("standard")
                    .forEach(grade -> gradeTitles.put(
                            grade.path("name").asText(), grade.path("title").asText()));
        }
        graded.by(Counts.Kind::grade).keySet().forEach(name -> gradeTitles.putIfAbsent(name, name));
        gradeTitles.remove(Program.REJECT);
        gradeTitles.put(Program.REJECT, "Reject");
    }

    Report report(Lot lot, boolean isFinal) {
        List<Report.Share> grades = new ArrayList<>();
        List<Report.Share> gradeSizes = new ArrayList<>();
        List<Report.Share> reasons = new ArrayList<>();
        Map<String, Counts> byGrade = graded.by(Counts.Kind::grade);
        gradeTitles.forEach((name, title) -> {
            Counts ofGrade = byGrade.getOrDefault(name, new Counts());
            grades.add(share(name, "", title, ofGrade));
            gradeSizes.addAll(sizes(title, ofGrade));
            table(title, ofGrade.by(Counts.Kind::cause).tailMap("", false), cause -> cause).stream()
                    .sorted(Comparator.comparingLong(share -> -share.fruit()))
                    .forEach(reasons::add);
        });
        return new Report(
                Report.FORMAT,
                lot,
                isFinal,
                all.total().carriers(),
                share("graded", "", "Graded", graded),
                share("packed", "", "Packed", graded.where(Counts.Kind::isPacked)),
                grades,
                sizes("", graded),
                gradeSizes,
                reasons,
                table("", graded.by(Counts.Kind::lane), lane -> "Lane " + lane),
                outlets(),
                others(),
                programs.stream()
                        .map(version -> version.name() + ", version " + version.version())
                        .toList(),
                List.copyOf(graded.by(Counts.Kind::modelHash).keySet()));
    }

    private List<Report.Share> sizes(String grade, Counts counts) {
        return table(
                grade, counts.by(Counts.Kind::sizeMm), from -> from + " to " + (from + Counts.SIZE_BAND_MM) + " mm");
    }

    private <K> List<Report.Share> table(String grade, Map<K, Counts> groups, Function<K, String> title) {
        return groups.entrySet().stream()
                .map(group ->
                        share(String.valueOf(group.getKey()), grade, title.apply(group.getKey()), group.getValue()))
                .toList();
    }

    private List<Report.Share> outlets() {
        return all
                .where(kind -> kind.outlet() != 0 && kind.outcome() != Outcome.EMPTY)
                .by(Counts.Kind::outlet)
                .entrySet()
                .stream()
                .map(outlet -> outside(String.valueOf(outlet.getKey()), "Outlet " + outlet.getKey(), outlet.getValue()))
                .toList();
    }

    private List<Report.Share> others() {
        List<Report.Share> others = new ArrayList<>();
        all.where(kind -> kind.outcome() != Outcome.GRADED)
                .by(Counts.Kind::outcome)
                .forEach((outcome, ofOutcome) -> ofOutcome
                        .by(Counts.Kind::cause)
                        .forEach((cause, counts) ->
                                others.add(outside(Json.word(outcome), title(outcome, cause), counts))));
        return others;
    }

    private static String title(Outcome outcome, String cause) {
        return switch (outcome) {
            case FALLBACK -> "Fallback: " + cause;
            case OUTAGE -> "Outage: " + cause;
            case EMPTY -> "Empty carriers";
            case TEST -> "Sent by a commissioning test";
            default -> "Echo never read";
        };
    }

    private Report.Share share(String key, String grade, String title, Counts counts) {
        Counts.Sum sum = counts.total();
        return new Report.Share(
                key,
                grade,
                title,
                sum.carriers(),
                kg(sum),
                percent((double) sum.carriers(), (double) whole.carriers()),
                percent(sum.grams(), whole.grams()));
    }

    private static Report.Share outside(String key, String title, Counts counts) {
        Counts.Sum sum = counts.total();
        return new Report.Share(key, "", title, sum.carriers(), kg(sum), null, null);
    }

    private static double kg(Counts.Sum sum) {
        return Math.rint(sum.grams()) / 1000;
    }

    private static double percent(double part, double of) {
        return of == 0 ? 0 : Math.rint(part / of * 1e4) / 100;
    }
}
