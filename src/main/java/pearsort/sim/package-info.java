/** A whole simulated packhouse: a crop on a belt, cameras, a PLC, and a score against the truth that the line never sees. */
@NullMarked
package pearsort.sim;

import org.jspecify.annotations.NullMarked;
