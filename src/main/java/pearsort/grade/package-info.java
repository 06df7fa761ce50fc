/** A verdict as a pure function of a fruit's measures and a program. Grades are data. */
@NullMarked
package pearsort.grade;

import org.jspecify.annotations.NullMarked;
