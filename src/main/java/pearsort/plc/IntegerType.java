package pearsort.plc;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Optional;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UInteger;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.ULong;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UShort;
import org.jspecify.annotations.Nullable;

/** The OPC UA types that can hold a tag. PLCs are strict about types, and some have only signed ones. */
public enum IntegerType {
    BOOLEAN(Boolean.class, 1),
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
                .filter(type -> type.isTypeOf(value) && type.bits >= tag.bits())
                .findFirst();
    }

    public boolean isTypeOf(@Nullable Object value) {
        return javaType.isInstance(value);
    }

    public static IntegerType narrowest(Tag tag, boolean isSigned) {
        return switch (tag.bits()) {
            case 1 -> BOOLEAN;
            case 16 -> isSigned ? INT16 : UINT16;
            default -> isSigned ? INT32 : UINT32;
        };
    }

    public static long unbox(Object value) {
        return value instanceof Boolean bit ? (bit ? 1 : 0) : ((Number) value).longValue();
    }

    public Object[] arrayOf(long... values) {
        return Arrays.stream(values).mapToObj(this::box).toArray(length ->
                (Object[]) Array.newInstance(javaType, length));
    }

    /** A signed type of the tag's own width carries the same bits. */
    public Object box(long value) {
        return switch (this) {
            case BOOLEAN -> Boolean.valueOf(value != 0);
            case INT16 -> Short.valueOf((short) value);
            case UINT16 -> UShort.valueOf((int) value);
            case INT32 -> Integer.valueOf((int) value);
            case UINT32 -> UInteger.valueOf(value);
            case INT64 -> Long.valueOf(value);
            case UINT64 -> ULong.valueOf(value);
        };
    }
}
