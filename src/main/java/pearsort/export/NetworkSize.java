package pearsort.export;

import pearsort.nets.Network;

/**
 * A network's size, counted without making its weights.
 *
 * @param parameters all that are trained, as the papers count them
 * @param exportedParameters without the branches that only help training
 * @param gflops of the exported convolutions and linear layers at 640 x 640, two operations to a multiply-add
 */
public record NetworkSize(String name, long parameters, long exportedParameters, double gflops) {
    public static NetworkSize of(Network network) {
        OnnxOps exported = run(network, false);
        return new NetworkSize(
                network.name(),
                run(network, true).learned(),
                exported.learned(),
                Math.round(2e-6 * exported.multiplyAdds()) / 1e3);
    }

    private static OnnxOps run(Network network, boolean training) {
        OnnxOps ops = new OnnxOps(null, training);
        network.forward(ops, ops.pictures());
        return ops;
    }
}
