/** YOLOv11-4ConvNeXtV2: YOLO11n with ConvNeXt V2 blocks and single-head attention, and its masked pre-training. */
@NullMarked
package pearsort.nets.convnext;

import org.jspecify.annotations.NullMarked;
