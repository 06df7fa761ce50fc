/** Where frames come from. Knows pulses and pictures, and nothing of carriers or fruit. */
@NullMarked
package pearsort.camera;

import org.jspecify.annotations.NullMarked;
