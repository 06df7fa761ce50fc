/** The blocks that more than one family uses: attention, YOLO's aggregation blocks and the path aggregation neck. */
@NullMarked
package pearsort.nets.blocks;

import org.jspecify.annotations.NullMarked;
