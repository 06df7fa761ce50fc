package pearsort.plc;

import org.eclipse.milo.opcua.stack.core.AttributeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;
import org.eclipse.milo.opcua.stack.core.types.structured.ReadValueId;
import org.eclipse.milo.opcua.stack.core.types.structured.WriteValue;
import org.jspecify.annotations.Nullable;

/**
 * A tag's node in one session.
 *
 * @param indexRange null unless the node is a whole array
 */
record TagNode(NodeId id, @Nullable String indexRange, IntegerType type) {
    ReadValueId toRead() {
        return Services.request(id, AttributeId.Value, indexRange);
    }

    /** The value goes alone: Siemens, Beckhoff and B&R refuse a write that carries a timestamp. */
    WriteValue toWrite(long value) {
        Object boxed = indexRange == null ? type.box(value) : type.arrayOf(value);
        return new WriteValue(id, AttributeId.Value.uid(), indexRange, DataValue.valueOnly(new Variant(boxed)));
    }

    /** An index range gives an array, even of one element. */
    static @Nullable Object scalarOf(DataValue answer) {
        Object value = answer.getValue().getValue();
        return value instanceof Object[] array && array.length == 1 ? array[0] : value;
    }
}
