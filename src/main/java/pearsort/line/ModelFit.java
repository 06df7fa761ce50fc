package pearsort.line;

import java.util.Set;
import java.util.stream.Collectors;
import pearsort.camera.DepthPair;
import pearsort.detect.OnnxModel;
import pearsort.detect.Role;
import pearsort.detect.Stages;
import pearsort.grade.Program;
import pearsort.support.InputException;

/** Whether a model sees all that a program grades by, and gets all that it needs from the cameras. */
public final class ModelFit {
    private ModelFit() {}

    /** Refuses a model whose classes this program cannot grade by. */
    public static void require(OnnxModel model, Program program) {
        Set<Role> roles = model.classes().classes().stream().map(Role::of).collect(Collectors.toSet());
        String place = model.name() + ", classes " + model.classes().classes();
        if (!roles.contains(Role.FRUIT) && !roles.contains(Role.STAGE)) {
            throw new InputException(
                    place
                            + ": the line needs a class pear, fruit or stage; give the classes their roles in model.classes, or name another model in model.file.");
        }
        if (!roles.contains(Role.DEFECT) && !program.allowNoDefectClass()) {
            throw new InputException(
                    place
                            + ": the line needs a class defect, or rot would be packed; name another model in model.file, or sort by ripeness or size alone with program.allowNoDefectClass.");
        }
        for (String stage : program.stages()) {
            if (!Stages.of(model.classes()).contains(stage)) {
                throw new InputException(place + ": the program sorts by a stage " + stage
                        + ", which this model lacks; mend its spelling, or add \"" + stage
                        + ": stage\" to model.classes.");
            }
        }
        if (model.hasPlainDefects() && program.plainDefectsAre() == null) {
            throw new InputException(
                    model.name()
                            + ": this model does not tell rot from other defects; say how to read them with program.defectsAre: rot, scab, bruise, cut or other.");
        }
    }

    static void requireDepth(OnnxModel model, LineSettings line) {
        line.lanes().stream()
                .flatMap(lane -> lane.cameras().stream())
                .filter(camera -> model.takesDepth() && !(camera.source() instanceof DepthPair))
                .findFirst()
                .ifPresent(camera -> {
                    throw new InputException(
                            camera.place() + ": " + model.name()
                                    + " needs depth, and this camera has none; add depth with its source, or name another model.");
                });
    }
}
