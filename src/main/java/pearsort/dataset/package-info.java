/** Labelled pictures on disk, for training and evaluation. Touches {@code picture} alone. */
@NullMarked
package pearsort.dataset;

import org.jspecify.annotations.NullMarked;
