/** What people see: the line's live status, its page, its health and its metrics. It only observes the line. */
@NullMarked
package pearsort.hmi;

import org.jspecify.annotations.NullMarked;
