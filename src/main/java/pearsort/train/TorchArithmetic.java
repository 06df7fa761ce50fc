package pearsort.train;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDArrays;
import ai.djl.ndarray.NDList;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.pytorch.engine.PtNDArray;
import ai.djl.pytorch.jni.JniUtils;
import java.util.Arrays;
import java.util.List;
import pearsort.nets.Arithmetic;
import pearsort.nets.LossOps;
import pearsort.nets.Ops;
import pearsort.nets.Unary;
import pearsort.support.Engines;

/** The operations that depend on nothing but their arguments, on DJL's PyTorch engine. */
abstract class TorchArithmetic implements LossOps<NDArray> {
    /** On DJL's default device: the first GPU if PyTorch has one, else the CPU. */
    final NDManager manager = Engines.pyTorch().newBaseManager();

    final TorchKernels kernels = new TorchKernels(manager);

    @Override
    public int channels(NDArray x) {
        return (int) shape(x)[1];
    }

    @Override
    public long[] shape(NDArray x) {
        return x.getShape().getShape();
    }

    @Override
    public float[] values(NDArray x) {
        return x.toFloatArray();
    }

    @Override
    public NDArray apply(Unary function, NDArray x) {
        return switch (function) {
            case ABS -> x.abs();
            case EXP -> x.exp();
            case GELU -> x.getNDArrayInternal().gelu();
            case HARD_SWISH -> kernels.run("torch.hardswish(x)", x);
            case RELU -> x.getNDArrayInternal().relu();
            case SIGMOID -> x.getNDArrayInternal().sigmoid();
            case SILU -> kernels.run("torch.silu(x)", x);
            case SIN -> x.sin();
            case SQRT -> x.sqrt();
            case TANH -> x.tanh();
        };
    }

    @Override
    public NDArray sub(NDArray a, NDArray b) {
        return a.sub(b);
    }

    @Override
    public NDArray div(NDArray a, NDArray b) {
        return a.div(b);
    }

    @Override
    public NDArray min(NDArray a, NDArray b) {
        return a.minimum(b);
    }

    @Override
    public NDArray max(NDArray a, NDArray b) {
        return a.maximum(b);
    }

    @Override
    public NDArray atan(NDArray x) {
        return x.atan();
    }

    @Override
    public NDArray softPlus(NDArray x) {
        return x.getNDArrayInternal().softPlus();
    }

    @Override
    public NDArray logSoftmax(NDArray x, int axis) {
        return x.logSoftmax(axis);
    }

    @Override
    public NDArray softmax(NDArray x, int axis) {
        return x.softmax(axis);
    }

    @Override
    public NDArray sum(NDArray x) {
        return x.sum();
    }

    @Override
    public NDArray sumAlong(NDArray x, int axis) {
        return x.sum(new int[] {axis}, true);
    }

    @Override
    public NDArray meanAlong(NDArray x, int axis) {
        return x.mean(new int[] {axis}, true);
    }

    @Override
    public NDArray maxAlong(NDArray x, int axis) {
        return x.max(new int[] {axis}, true);
    }

    @Override
    public NDArray matMul(NDArray a, NDArray b) {
        return a.matMul(b);
    }

    @Override
    public NDArray transpose(NDArray x, int... axes) {
        return x.transpose(axes);
    }

    @Override
    public NDArray concat(List<NDArray> parts, int axis) {
        return NDArrays.concat(new NDList(parts), axis);
    }

    @Override
    public List<NDArray> split(NDArray x, int... sizes) {
        return JniUtils.split((PtNDArray) x, Arrays.stream(sizes).asLongStream().toArray(), 1);
    }

    @Override
    public NDArray reshape(NDArray x, long... shape) {
        return x.reshape(Arithmetic.keeping(shape(x), shape));
    }

    @Override
    public NDArray reshapeLike(NDArray x, NDArray like) {
        return x.reshape(shape(like)[0], -1, shape(like)[2], shape(like)[3]);
    }

    @Override
    public NDArray detach(NDArray x) {
        return x.stopGradient();
    }

    @Override
    public NDArray layerNorm(NDArray x, NDArray scale, NDArray shift) {
        return JniUtils.layerNorm(
                        (PtNDArray) x.transpose(0, 2, 3, 1),
                        scale.getShape(),
                        (PtNDArray) scale,
                        (PtNDArray) shift,
                        LAYER_NORM_EPSILON)
                .transpose(0, 3, 1, 2);
    }

    @Override
    public NDArray maxPool(NDArray x, int kernel, int stride) {
        return x.getNDArrayInternal().maxPool(square(kernel), square(stride), square(Ops.padding(kernel)), false);
    }

    @Override
    public NDArray averagePool(NDArray x, int side) {
        return x.getNDArrayInternal().avgPool(square(side), square(side), square(0), false, true);
    }

    @Override
    public NDArray globalAveragePool(NDArray x) {
        return JniUtils.adaptiveAvgPool((PtNDArray) x, square(1));
    }

    @Override
    public NDArray poolTo(NDArray x, int rows) {
        long columns = Math.max(1, Math.round(rows * (double) shape(x)[3] / shape(x)[2]));
        return JniUtils.adaptiveAvgPool((PtNDArray) x, new Shape(rows, columns));
    }

    @Override
    public NDArray upsample(NDArray x) {
        int nearest = 0;
        return JniUtils.interpolate((PtNDArray) x, new long[] {shape(x)[2] * 2, shape(x)[3] * 2}, nearest, false);
    }

    @Override
    public NDArray stretch(NDArray x, int factor, NDArray like) {
        String size = "[torch.mul(torch.size(x, 2), " + factor + "), torch.mul(torch.size(x, 3), " + factor + ")]";
        return kernels.run("torch.upsample_bilinear2d(x, " + size + ", False)", x)
                .get(":, :, :{}, :{}", shape(like)[2], shape(like)[3]);
    }

    @Override
    public NDArray pad(NDArray x, int cells) {
        return kernels.run("torch.constant_pad_nd(x, [0, " + cells + ", 0, " + cells + "], 0)", x);
    }

    @Override
    public NDArray gridSample(NDArray x, NDArray places) {
        return kernels.run("torch.grid_sampler(x, y, 0, 0, False)", x, places.transpose(0, 2, 3, 1));
    }

    @Override
    public NDArray topK(NDArray scores, int most) {
        return scores.topK((int) Math.min(most, shape(scores)[3]), 3, true, true)
                .get(1);
    }

    @Override
    public NDArray gather(NDArray x, NDArray places) {
        return x.gather(places.broadcast(shape(x)[0], channels(x), 1, shape(places)[3]), 3);
    }

    private static Shape square(long side) {
        return new Shape(side, side);
    }
}
