/** Training on DJL's PyTorch engine: augmentation, the optimiser and the run. The daemon never loads it. */
@NullMarked
package pearsort.train;

import org.jspecify.annotations.NullMarked;
