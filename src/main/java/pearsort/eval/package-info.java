/** Scores detections against the truth, by COCO's method. Part of the workshop. */
@NullMarked
package pearsort.eval;

import org.jspecify.annotations.NullMarked;
