package pearsort;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("pearsort");

    private static final List<String> DAEMON = List.of(
            "support",
            "yaml",
            "picture",
            "camera",
            "detect",
            "track",
            "measure",
            "grade",
            "plc",
            "line",
            "config",
            "calibrate",
            "journal",
            "plant",
            "hmi");
    private static final List<String> WORKSHOP = List.of("dataset", "nets", "export", "eval", "train", "synth");

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "pearsort." + name + "..").toArray(String[]::new);
    }

    private static void forbid(List<String> users, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(users))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(SOURCE);
    }

    @Test
    void dataFlowsLeftToRight() {
        for (List<String> chain : List.of(DAEMON, WORKSHOP)) {
            for (int i = 1; i < chain.size(); i++) {
                forbid(chain.subList(0, i), packages(chain.subList(i, i + 1)));
            }
        }
        slices().matching("pearsort.(*)..").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void everyPackageHasItsPlace() {
        noClasses()
                .that()
                .resideOutsideOfPackages(packages(DAEMON))
                .and()
                .resideOutsideOfPackages(packages(WORKSHOP))
                .should()
                .resideOutsideOfPackages("pearsort.sim..", "pearsort.cli")
                .check(SOURCE);
    }

    @Test
    void theDaemonNeverLoadsTheWorkshop() {
        forbid(DAEMON, packages(WORKSHOP));
        forbid(DAEMON, "ai.djl.pytorch..");
    }

    @Test
    void theLineNeverSeesTheSimulatorsTruth() {
        forbid(DAEMON, "pearsort.sim..");
    }

    @Test
    void networksAndDecisionsKnowNoEngineAndNoProtocol() {
        forbid(
                List.of("nets", "export", "track", "measure", "grade", "line"),
                "ai.djl..",
                "org.eclipse.milo..",
                "org.bytedeco..");
    }

    @Test
    void onlyTheClassThatSwitchesTelemetryOffStartsAnEngine() {
        Set<String> starters = Set.of("getEngine", "getInstance", "newInstance", "newBaseManager", "loadModel");
        List<String> callers = SOURCE.stream()
                .flatMap(type -> type.getMethodCallsFromSelf().stream())
                .filter(call -> call.getTargetOwner().getPackageName().startsWith("ai.djl")
                        && starters.contains(call.getName()))
                .filter(call -> !(call.getName().equals("newBaseManager")
                        && call.getTargetOwner().getSimpleName().equals("Engine")))
                .map(call -> call.getOriginOwner().getSimpleName())
                .toList();
        assertThat(callers).containsOnly("Engines");
    }
}
