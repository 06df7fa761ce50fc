/** Measures this machine: the time of each stage, and the whole daemon at a given rate from rendered recordings. */
@NullMarked
package pearsort.sim.bench;

import org.jspecify.annotations.NullMarked;
