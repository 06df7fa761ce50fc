/** Reads the YAML config into the line's settings, and refuses a wrong one with its file, line, key and mend. */
@NullMarked
package pearsort.config;

import org.jspecify.annotations.NullMarked;
