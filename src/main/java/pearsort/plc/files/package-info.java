/**
 * Writes the PLC's half of the contract for its programmer. The tags come from {@link pearsort.plc.Tag} and the logic
 * from the Structured Text in the resources; every other form is made from those two.
 */
@NullMarked
package pearsort.plc.files;

import org.jspecify.annotations.NullMarked;
