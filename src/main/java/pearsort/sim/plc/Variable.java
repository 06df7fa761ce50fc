package pearsort.sim.plc;

import java.util.List;
import java.util.function.ToLongFunction;
import org.eclipse.milo.opcua.stack.core.StatusCodes;
import org.eclipse.milo.opcua.stack.core.types.builtin.StatusCode;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;
import org.jspecify.annotations.Nullable;
import pearsort.plc.IntegerType;
import pearsort.plc.Tag;

/** One node's worth of tags: a single one, or a whole array. It is as strict about types as a PLC. */
record Variable(TagMemory memory, List<Tag> tags, boolean isArray, IntegerType type) {
    Variant value(ToLongFunction<Tag> source) {
        long[] values = tags.stream().mapToLong(source).toArray();
        return new Variant(isArray ? type.arrayOf(values) : type.box(values[0]));
    }

    long write(@Nullable String indexRange, Variant variant) {
        if (indexRange != null
                && !(isArray && indexRange.matches("\\d{1,4}") && Integer.parseInt(indexRange) < tags.size())) {
            return StatusCodes.Bad_IndexRangeNoData;
        }
        List<Tag> targets = indexRange == null ? tags : List.of(tags.get(Integer.parseInt(indexRange)));
        Object value = variant.getValue();
        Object[] values = value instanceof Object[] array ? array : new Object[] {value};
        if (isArray != (value instanceof Object[]) || values.length != targets.size() || !type.isTypeOf(values[0])) {
            return StatusCodes.Bad_TypeMismatch;
        }
        try {
            for (int i = 0; i < values.length; i++) {
                memory.set(targets.get(i), targets.get(i).wrap(IntegerType.unbox(values[i])));
            }
            return StatusCode.GOOD.getValue();
        } catch (IllegalStateException refused) {
            return StatusCodes.Bad_DeviceFailure;
        }
    }
}
