/** What every package may use: the error for bad input, files, the log, threads, systemd and DJL's switches. */
@NullMarked
package pearsort.support;

import org.jspecify.annotations.NullMarked;
