/** The PLC's side of the contract: its scan as a state machine, and a Milo server that shows its tags. */
@NullMarked
package pearsort.sim.plc;

import org.jspecify.annotations.NullMarked;
