/** Composes training scenes from rendered pears and photographed cut-outs, ahead of training. Part of the workshop. */
@NullMarked
package pearsort.synth;

import org.jspecify.annotations.NullMarked;
