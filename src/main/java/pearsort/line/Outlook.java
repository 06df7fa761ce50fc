package pearsort.line;

/** One camera of one lane, before the size of its pictures is known. Both count from 1. */
public record Outlook(int lane, int camera, CameraSettings settings) {}
