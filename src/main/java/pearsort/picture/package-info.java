/** Pictures and boxes, and the names of what is in them. Shared by the line and the workshop; knows neither. */
@NullMarked
package pearsort.picture;

import org.jspecify.annotations.NullMarked;
