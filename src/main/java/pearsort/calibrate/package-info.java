/** Sets a camera up: shows it, and measures its scale, lens, colour and timing. It writes nothing to a PLC or a config. */
@NullMarked
package pearsort.calibrate;

import org.jspecify.annotations.NullMarked;
