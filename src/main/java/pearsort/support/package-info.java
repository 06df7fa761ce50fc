/** What every package may use: the error for bad input, named threads and the switches of native libraries. */
@NullMarked
package pearsort.support;

import org.jspecify.annotations.NullMarked;
