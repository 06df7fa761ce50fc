/**
 * What the plant's systems see, and who may see it: the line's status, metrics, our OPC UA server, MQTT, users and
 * certificates. Nothing here changes the line.
 */
@NullMarked
package pearsort.plant;

import org.jspecify.annotations.NullMarked;
