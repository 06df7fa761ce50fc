/** GRN-KANformer: RT-DETR with a GhostResNet backbone, a level of stride 4, MCFA and Kolmogorov-Arnold layers. */
@NullMarked
package pearsort.nets.kanformer;

import org.jspecify.annotations.NullMarked;
