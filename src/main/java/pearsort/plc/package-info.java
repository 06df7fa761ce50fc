/** The daemon's side of the PLC contract: the tags, the command word, arming, and the OPC UA client that carries them. */
@NullMarked
package pearsort.plc;

import org.jspecify.annotations.NullMarked;
