package pearsort.nets.kanformer;

import java.util.List;

/**
 * The sizes of one GRN-KANformer.
 *
 * @param stem the backbone's first width
 * @param blocks of the backbone's four stages
 * @param width of the neck and the decoder
 * @param hidden the width inside each feed-forward layer
 * @param fusionDepth the convolutions of a fusion block at stride 16
 */
record Scale(
        int stem, List<Integer> blocks, int width, int hidden, int fusionDepth, int layers, int heads, int queries) {
    static final Scale FULL = new Scale(64, List.of(3, 4, 6, 3), 256, 2048, 3, 6, 8, 300);
    static final Scale NARROW = new Scale(8, List.of(1, 1, 2, 1), 32, 64, 1, 2, 2, 50);
}
