package pearsort.nets;

/** The complete-IoU loss between rows of boxes: overlap, distance of the centres, and likeness of shape. */
public final class CompleteIou<T> {
    public record Boxes<T>(T x, T y, T width, T height) {}

    private record Span<T>(T common, T hull) {}

    private final LossOps<T> ops;
    private final Boxes<T> found;
    private final Boxes<T> truth;
    private final Span<T> across;
    private final Span<T> down;
    private final T iou;

    public CompleteIou(LossOps<T> ops, Boxes<T> found, Boxes<T> truth) {
        this.ops = ops;
        this.found = found;
        this.truth = truth;
        across = span(ops, found.x(), found.width(), truth.x(), truth.width());
        down = span(ops, found.y(), found.height(), truth.y(), truth.height());
        T common = ops.mul(across.common(), down.common());
        T both = ops.add(ops.mul(found.width(), found.height()), ops.mul(truth.width(), truth.height()));
        iou = ops.div(common, ops.sub(both, common));
    }

    public T iou() {
        return iou;
    }

    /** The generalised-IoU loss instead: overlap, and the share of the hull that neither box covers. */
    public T generalisedLoss() {
        T union = ops.sub(
                ops.add(ops.mul(found.width(), found.height()), ops.mul(truth.width(), truth.height())),
                ops.mul(across.common(), down.common()));
        return ops.sub(ops.sub(ops.constant(2), iou), ops.div(union, ops.mul(across.hull(), down.hull())));
    }

    public T loss() {
        T distance = ops.add(square(ops.sub(found.x(), truth.x())), square(ops.sub(found.y(), truth.y())));
        T diagonal = ops.add(square(across.hull()), square(down.hull()));
        T unlike =
                ops.mul(square(ops.sub(slope(found), slope(truth))), ops.constant((float) (4 / (Math.PI * Math.PI))));
        T missed = ops.sub(ops.constant(1), iou);
        T shape = ops.div(square(unlike), ops.add(ops.add(missed, unlike), ops.constant(1e-4f)));
        return ops.add(missed, ops.add(ops.div(distance, diagonal), shape));
    }

    private static <T> Span<T> span(LossOps<T> ops, T centreA, T sideA, T centreB, T sideB) {
        T halfA = ops.mul(sideA, ops.constant(0.5f));
        T halfB = ops.mul(sideB, ops.constant(0.5f));
        T lowA = ops.sub(centreA, halfA);
        T lowB = ops.sub(centreB, halfB);
        T highA = ops.add(centreA, halfA);
        T highB = ops.add(centreB, halfB);
        return new Span<>(
                ops.max(ops.sub(ops.min(highA, highB), ops.max(lowA, lowB)), ops.constant(0)),
                ops.sub(ops.max(highA, highB), ops.min(lowA, lowB)));
    }

    private T slope(Boxes<T> boxes) {
        return ops.atan(ops.div(boxes.width(), ops.add(boxes.height(), ops.constant(1e-3f))));
    }

    private T square(T x) {
        return ops.mul(x, x);
    }
}
