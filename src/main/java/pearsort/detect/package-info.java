/** Pictures in, boxes out: an ONNX model on DJL's ONNX Runtime engine, test-time augmentation, and the shared pool. */
@NullMarked
package pearsort.detect;

import org.jspecify.annotations.NullMarked;
