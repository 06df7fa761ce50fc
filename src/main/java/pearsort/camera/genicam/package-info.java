/** GigE Vision and USB3 Vision cameras, through the Aravis library. Nothing loads Aravis until such a source is opened. */
@NullMarked
package pearsort.camera.genicam;

import org.jspecify.annotations.NullMarked;
