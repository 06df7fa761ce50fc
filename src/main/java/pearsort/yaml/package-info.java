/** Reads the YAML that people write, with unknown keys refused and each fault given its file, line and key. */
@NullMarked
package pearsort.yaml;

import org.jspecify.annotations.NullMarked;
