/** The command line: parses options, calls the packages that do the work, prints results and sets the exit code. */
@NullMarked
package pearsort.cli;

import org.jspecify.annotations.NullMarked;
