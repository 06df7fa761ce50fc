/** Draws three-dimensional pears on belts, and knows the exact truth about each. Touches {@code picture} alone. */
@NullMarked
package pearsort.sim.render;

import org.jspecify.annotations.NullMarked;
