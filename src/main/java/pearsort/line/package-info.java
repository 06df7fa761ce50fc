/** Wires the sorting path from camera to PLC, and supervises it. Start reading at {@link pearsort.line.Line}. */
@NullMarked
package pearsort.line;

import org.jspecify.annotations.NullMarked;
