package pearsort.journal;

/** Why a fruit's pictures are kept, which decides for how long. */
enum Shelf {
    ORDINARY,
    UNSURE,
    SAMPLE,
    CORRECTED
}
