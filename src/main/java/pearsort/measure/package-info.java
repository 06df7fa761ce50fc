/** From boxes and pixels to millimetres: each view of a fruit, then the whole fruit. Pure functions. */
@NullMarked
package pearsort.measure;

import org.jspecify.annotations.NullMarked;
