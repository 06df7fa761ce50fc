/** Ties frames to pulses and fruit to carriers, and gathers each carrier's looks. State machines with no I/O. */
@NullMarked
package pearsort.track;

import org.jspecify.annotations.NullMarked;
