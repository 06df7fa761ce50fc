package pearsort.camera.genicam;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import pearsort.camera.CameraException;

/** Finds a camera from its address or its serial number. */
final class Finder {
    sealed interface Place {}

    /** @param ours the address of the interface that leads there */
    record OnNetwork(String address, String ours) implements Place {}

    record OnUsb(String id) implements Place {}

    private record Listed(String serial, String id, String address, boolean isGigE) {}

    static final Pattern ADDRESS = Pattern.compile("\\d+(\\.\\d+){3}");

    private static final int CONTROL_PORT = 3956;
    /** GVCP: read register 0, the protocol's version, and acknowledge. */
    private static final byte[] READ_VERSION = {0x42, 0x01, 0x00, (byte) 0x80, 0x00, 0x04, 0x00, 0x01, 0, 0, 0, 0};

    private static final int ANSWER_MILLIS = 700;

    private static List<Listed> listed = List.of();
    private static long listedNanos = System.nanoTime();

    private Finder() {}

    static Place find(Aravis aravis, String addressOrSerial) {
        if (ADDRESS.matcher(addressOrSerial).matches()) {
            return reach(addressOrSerial);
        }
        List<Listed> all = discover(aravis, System.nanoTime());
        List<Listed> matches = all.stream()
                .filter(camera ->
                        camera.serial().equals(addressOrSerial) || camera.id().equals(addressOrSerial))
                .toList();
        if (matches.size() != 1) {
            throw new CameraException((matches.isEmpty()
                            ? "no camera has this serial number; check its cable and power"
                            : "several cameras have this serial number; name one in full")
                    + " (found: "
                    + (all.isEmpty() ? "none" : all.stream().map(Listed::id).collect(Collectors.joining(", "))) + ")");
        }
        Listed camera = matches.get(0);
        return camera.isGigE() ? reach(camera.address()) : new OnUsb(camera.id());
    }

    /** Aravis keeps one list. A search that ended while a caller waited serves it too, so cameras do not queue. */
    private static synchronized List<Listed> discover(Aravis aravis, long askedNanos) {
        if (listedNanos - askedNanos <= 0) {
            aravis.arv_update_device_list();
            listed = IntStream.range(0, aravis.arv_get_n_devices())
                    .mapToObj(i -> new Listed(
                            String.valueOf(aravis.arv_get_device_serial_nbr(i)),
                            aravis.arv_get_device_id(i),
                            aravis.arv_get_device_address(i),
                            "GigEVision".equals(aravis.arv_get_device_protocol(i))))
                    .toList();
            listedNanos = System.nanoTime();
        }
        return listed;
    }

    /** Aravis takes five seconds to give up on an absent camera, so one packet asks first. It also shows the route. */
    private static OnNetwork reach(String address) {
        try (DatagramSocket socket = new DatagramSocket()) {
            socket.connect(new InetSocketAddress(address, CONTROL_PORT));
            socket.setSoTimeout(ANSWER_MILLIS);
            socket.send(new DatagramPacket(READ_VERSION, READ_VERSION.length));
            socket.receive(new DatagramPacket(new byte[64], 64));
            return new OnNetwork(address, socket.getLocalAddress().getHostAddress());
        } catch (IOException e) {
            throw new CameraException(Device.NO_ANSWER);
        }
    }
}
