/** RCPNet: YOLOv12n with rectangular self-calibration, context calibration and patch-aware attention. */
@NullMarked
package pearsort.nets.rcpnet;

import org.jspecify.annotations.NullMarked;
