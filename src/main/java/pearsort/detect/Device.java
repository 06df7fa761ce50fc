package pearsort.detect;

/** What runs a model. */
public enum Device {
    /** A GPU if one can be used, and otherwise the CPU. */
    AUTO,
    CPU,
    CUDA
}
