/** CRLNet: YOLOv9 with a colour and a depth stream, which LGEM enhances and RFAM fuses. */
@NullMarked
package pearsort.nets.crlnet;

import org.jspecify.annotations.NullMarked;
