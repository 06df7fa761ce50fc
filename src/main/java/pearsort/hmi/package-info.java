/**
 * What people see and do: the pages and the JSON API behind them. {@link pearsort.hmi.Station} wires all that stands
 * beside the sorting path. Browsers ask and nothing is pushed, so a viewer that stalls holds up only itself.
 */
@NullMarked
package pearsort.hmi;

import org.jspecify.annotations.NullMarked;
