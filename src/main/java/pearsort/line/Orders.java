package pearsort.line;

import org.jspecify.annotations.Nullable;
import pearsort.grade.Program;

/**
 * What the line sorts by at one moment. Each carrier is decided under one of these, whole.
 *
 * @param diversion a commissioning test; null in normal work
 */
record Orders(
        Program program,
        long programVersion,
        String modelHash,
        @Nullable Diversion diversion) {}
