package pearsort.nets;

/** The functions that apply to each element by itself. */
public enum Unary {
    ABS,
    EXP,
    GELU,
    HARD_SWISH,
    RELU,
    SIGMOID,
    SILU,
    SIN,
    SQRT,
    TANH
}
