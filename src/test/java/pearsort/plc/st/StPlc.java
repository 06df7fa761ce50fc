package pearsort.plc.st;

/** A PLC that runs the example program. Paths are as in the program, such as {@code Pearsort.Lane1.Echo[3]}. */
public interface StPlc extends AutoCloseable {
    long get(String path);

    void set(String path, long value);

    void scan();

    @Override
    default void close() {}
}
