/** The back end that writes a network as an ONNX file, and counts its size on the way. Only calibrating for int8 runs a model. */
@NullMarked
package pearsort.export;

import org.jspecify.annotations.NullMarked;
