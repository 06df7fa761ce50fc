package pearsort.plc;

import java.util.List;
import java.util.Map;

/** Reads and writes tags. A read and a write may run at the same time. */
interface TagAccess {
    Reading read(List<Tag> tags) throws PlcException;

    /** The PLC may apply the values in any order. Throws if any one of them was refused. */
    void write(Map<Tag, Long> values) throws PlcException;

    default void close() {}
}
