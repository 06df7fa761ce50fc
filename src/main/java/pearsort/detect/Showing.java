package pearsort.detect;

import pearsort.picture.Picture;

/** One picture as a model is to be shown it. */
record Showing(Picture picture, boolean mirrored) {}
