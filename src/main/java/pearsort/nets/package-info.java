/**
 * The networks, each written once against {@link pearsort.nets.Ops}, with its head, assigner and loss. Touches no
 * engine: {@code train} and {@code export} bring the two back ends.
 */
@NullMarked
package pearsort.nets;

import org.jspecify.annotations.NullMarked;
