package pearsort.measure;

/** @param leanDeg how far the view's camera leans from the leading one, toward the top of its strip */
public record Shot(View view, double leanDeg) {}
