package pearsort.train;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDScope;
import ai.djl.ndarray.types.DataType;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import pearsort.nets.Ops;
import pearsort.nets.Parameter;
import pearsort.nets.Weights;
import pearsort.picture.Picture;

/**
 * Runs the operations on DJL's PyTorch engine, and owns the live weights. Use it from one thread, and inside
 * {@link #scoped}, which frees the tensors of a step.
 */
final class TorchOps extends TorchArithmetic implements AutoCloseable {
    /** DJL's momentum is the share of the old statistic that is kept. */
    private static final double STATISTICS_KEPT = 0.97;

    // The numbers are PyTorch's codes for the two types.
    private static final String TO_BFLOAT16 = "torch.to(x, 15)";
    private static final String TO_FLOAT32 = "torch.to(x, 6)";

    /** A parameter as the engine holds it. */
    record Live(Parameter start, NDArray array) {}

    private final Map<String, Live> live = new LinkedHashMap<>();
    private final Weights weights;
    private final boolean bfloat16;
    private boolean training;
    private double statisticsKept = STATISTICS_KEPT;
    private List<Picture> shown = List.of();
    /** Whether the features now flowing are bfloat16, which parameters that meet them must then be too. */
    private boolean halved;

    /** With {@code bfloat16}, features are computed in 16 bits; weights, the head and the loss stay in 32. */
    TorchOps(Weights weights, boolean bfloat16) {
        this.weights = weights;
        this.bfloat16 = bfloat16;
        // Optimising the one-line kernels would only split them up again.
        JniUtils.setGraphExecutorOptimize(false);
    }

    /** Frees every tensor that the work makes. In training, gradients are recorded and statistics move. */
    <R> R scoped(boolean isTraining, Supplier<R> work) {
        NDScope scope = new NDScope();
        try (scope) {
            training = isTraining;
            JniUtils.setGradMode(isTraining);
            return work.get();
        }
    }

    String deviceName() {
        return manager.getDevice().isGpu() ? "GPU" : "CPU";
    }

    /** Has each later training pass replace the running statistics with its own, instead of moving them a little. */
    void forgetStatistics() {
        statisticsKept = 0;
    }

    /** Decides what dropout drops from here on. */
    void seed(long seed) {
        JniUtils.setSeed(seed);
    }

    /** Pictures of one size as the network's input. They stay channels-last in memory, which the kernels like best. */
    NDArray input(List<Picture> pictures) {
        shown = pictures;
        Picture first = pictures.get(0);
        ByteBuffer bytes = ByteBuffer.allocateDirect(pictures.size() * first.bgr().length);
        pictures.forEach(picture -> bytes.put(picture.bgr()));
        NDArray rgb = manager.create(
                        bytes.rewind(), new Shape(pictures.size(), first.height(), first.width(), 3), DataType.UINT8)
                .flip(3)
                .toType(DataType.FLOAT32, false)
                .divi(255f)
                .transpose(0, 3, 1, 2);
        halved = bfloat16;
        return likeFeatures(rgb);
    }

    /** Adds the loss's gradient to each parameter's, and stops recording so that the weights may be changed. */
    void backward(NDArray loss) {
        JniUtils.backward((PtNDArray) loss, (PtNDArray) loss.onesLike(), false, false);
        JniUtils.setGradMode(false);
    }

    List<Live> parameters() {
        return List.copyOf(live.values());
    }

    /** A tensor that outlives the step's scope. */
    NDArray lasting(float[] values, long[] shape) {
        NDArray array = constant(values, shape);
        NDScope.unregister(array);
        return array;
    }

    @Override
    public NDArray parameter(String name, Parameter.Use use, Parameter.Start start, long... shape) {
        return live.computeIfAbsent(name, unused -> {
                    Parameter parameter = weights.get(name, use, start, shape);
                    NDArray array = lasting(parameter.values(), shape);
                    array.setRequiresGradient(use != Parameter.Use.STATISTIC);
                    return new Live(parameter, array);
                })
                .array();
    }

    @Override
    public NDArray constant(float[] values, long... shape) {
        return manager.create(values, new Shape(shape));
    }

    @Override
    public NDArray conv(NDArray x, NDArray weight, int stride, int groups) {
        // The gradient of a strided depthwise convolution is five times slower in bfloat16 than in float32.
        if (halved && stride > 1 && groups > 1) {
            return kernels.run(TO_BFLOAT16, convolve(kernels.run(TO_FLOAT32, x), weight, stride, groups));
        }
        return convolve(x, likeFeatures(weight), stride, groups);
    }

    private static NDArray convolve(NDArray x, NDArray weight, int stride, int groups) {
        Shape pad = new Shape(
                Ops.padding(weight.getShape().get(2)),
                Ops.padding(weight.getShape().get(3)));
        return x.getNDArrayInternal()
                .convolution(x, weight, null, new Shape(stride, stride), pad, new Shape(1, 1), groups)
                .head();
    }

    @Override
    public NDArray batchNorm(NDArray x, NDArray scale, NDArray shift, NDArray runningMean, NDArray runningVariance) {
        return x.getNDArrayInternal()
                .batchNorm(
                        x,
                        runningMean,
                        runningVariance,
                        scale,
                        shift,
                        1,
                        (float) statisticsKept,
                        BATCH_NORM_EPSILON,
                        training)
                .head();
    }

    @Override
    public NDArray add(NDArray a, NDArray b) {
        return a.add(likeFeatures(b));
    }

    @Override
    public NDArray mul(NDArray a, NDArray b) {
        return a.mul(likeFeatures(b));
    }

    @Override
    public NDArray dropout(NDArray x, float share) {
        return JniUtils.dropout((PtNDArray) x, share, training);
    }

    @Override
    public NDArray cellNumbers(NDArray x, int axis) {
        long[] shape = {1, 1, 1, 1};
        shape[axis] = -1;
        return manager.arange(0f, (float) x.getShape().get(axis)).reshape(shape);
    }

    @Override
    public NDArray fullPrecision(NDArray x) {
        halved = false;
        return bfloat16 ? kernels.run(TO_FLOAT32, x) : x;
    }

    private NDArray likeFeatures(NDArray x) {
        return halved ? kernels.run(TO_BFLOAT16, x) : x;
    }

    @Override
    public NDArray pick(NDArray x, long[] positions) {
        return x.take(manager.create(positions));
    }

    @Override
    public void close() {
        manager.close();
    }

    @Override
    public boolean isTraining() {
        return training;
    }

    @Override
    public NDArray depth() {
        Picture first = shown.get(0);
        FloatBuffer planes = FloatBuffer.allocate(shown.size() * first.width() * first.height());
        shown.forEach(picture -> requireNonNull(picture.depth()).putInto(planes, false, first.height(), first.width()));
        return constant(planes.array(), shown.size(), 1, first.height(), first.width());
    }
}
