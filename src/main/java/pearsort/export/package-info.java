/** The back end that writes a network as an ONNX file, and counts its size on the way. Needs no engine. */
@NullMarked
package pearsort.export;

import org.jspecify.annotations.NullMarked;
