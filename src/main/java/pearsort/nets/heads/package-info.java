/** The anchor-free head of the YOLO families, and the assigners and losses of all heads but ECLPOD's. */
@NullMarked
package pearsort.nets.heads;

import org.jspecify.annotations.NullMarked;
