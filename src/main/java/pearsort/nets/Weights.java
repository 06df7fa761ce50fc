package pearsort.nets;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A network's parameters by their stable names. Running the network once fills in whatever is not there yet. */
public final class Weights {
    private final Map<String, float[]> known;
    private final Map<String, Parameter> parameters = new LinkedHashMap<>();
    private final List<String> started = new ArrayList<>();
    private final SplittableRandom random;

    /** Takes each parameter from {@code known} if that has one of the same name and size, else from the seed. */
    public Weights(Map<String, float[]> known, long seed) {
        this.known = known;
        this.random = new SplittableRandom(seed);
    }

    public Parameter get(String name, Parameter.Use use, Parameter.Start start, long[] shape) {
        return parameters.computeIfAbsent(name, unused -> {
            float[] values = known.get(name);
            if (values == null || values.length != Parameter.sizeOf(shape)) {
                started.add(name);
                values = new float[Parameter.sizeOf(shape)];
                for (int i = 0; i < values.length; i++) {
                    values[i] = (float) start.valueAt(i, random);
                }
            }
            return new Parameter(name, use, shape, values);
        });
    }

    /** The parameters that were not known, and so have their start values. */
    public List<String> untrained() {
        return List.copyOf(started);
    }
}
