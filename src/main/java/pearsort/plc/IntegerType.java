package pearsort.plc;

import java.util.Arrays;
import java.util.Optional;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UInteger;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.ULong;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UShort;
import org.jspecify.annotations.Nullable;

/** The OPC UA types that can hold a tag. PLCs are strict about types, and some have only signed ones. */
enum IntegerType {
    INT16(Short.class, 16),
    UINT16(UShort.class, 16),
    INT32(Integer.class, 32),
    UINT32(UInteger.class, 32),
    INT64(Long.class, 64),
    UINT64(ULong.class, 64);

    private final Class<?> javaType;
    private final int bits;

    IntegerType(Class<?> javaType, int bits) {
        this.javaType = javaType;
        this.bits = bits;
    }

    /** The type of this value, if the tag fits in it. */
    static Optional<IntegerType> holding(Tag tag, @Nullable Object value) {
        return Arrays.stream(values())
                .filter(type -> type.javaType.isInstance(value) && type.bits >= tag.bits())
                .findFirst();
    }

    /** A signed type of the tag's own width carries the same bits. */
    Object box(long value) {
        return switch (this) {
            case INT16 -> Short.valueOf((short) value);
            case UINT16 -> UShort.valueOf((int) value);
            case INT32 -> Integer.valueOf((int) value);
            case UINT32 -> UInteger.valueOf(value);
            case INT64 -> Long.valueOf(value);
            case UINT64 -> ULong.valueOf(value);
        };
    }
}
