package pearsort.journal;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pearsort.grade.Program;
import pearsort.line.Line;
import pearsort.support.InputException;

/** What people may change on a running line. Each change throws {@link InputException} if model and program do not fit. */
public interface LineControl {
    void useProgram(Program program, long version);

    /** Null stands for the config's model. */
    void useModel(@Nullable Path file);

    String modelHash();

    /** Whether the config names no model, so that its model is whichever the release ships. */
    boolean isConfigsModelShipped();

    static LineControl of(Line line, @Nullable Path configModel, Consumer<Program> onProgram) {
        return new LineControl() {
            @Override
            public void useProgram(Program program, long version) {
                line.useProgram(program, version);
                onProgram.accept(program);
            }

            @Override
            public void useModel(@Nullable Path file) {
                line.useModel(file == null ? configModel : file);
            }

            @Override
            public String modelHash() {
                return line.modelHash();
            }

            @Override
            public boolean isConfigsModelShipped() {
                return configModel == null;
            }
        };
    }
}
