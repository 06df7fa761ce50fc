/**
 * Cameras that FFmpeg reads: RTSP and V4L2. It is called directly, since JavaCV's grabber opens under one lock for all
 * cameras, cannot be interrupted, and does not say which pictures are damaged.
 */
@NullMarked
package pearsort.camera.stream;

import org.jspecify.annotations.NullMarked;
