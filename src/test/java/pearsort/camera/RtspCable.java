package pearsort.camera;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import pearsort.support.Threads;

/** Stands between an RTSP server and its reader on loopback, and fails as a network does. */
public final class RtspCable implements AutoCloseable {
    private final ServerSocket entry = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final AtomicInteger framesToLose = new AtomicInteger();
    private final AtomicInteger accepted = new AtomicInteger();
    private volatile boolean isPulled;
    private volatile boolean isVideoStopped;

    public RtspCable(int serverPort) throws IOException {
        Threads.start("rtsp-cable", () -> {
            while (!entry.isClosed()) {
                attempt(() -> join(entry.accept(), new Socket(InetAddress.getLoopbackAddress(), serverPort)));
            }
        });
    }

    public String url() {
        return RtspServer.url(entry.getLocalPort());
    }

    /** Connections stay open, and nothing passes. */
    public void setPulled(boolean pulled) {
        isPulled = pulled;
    }

    /** The camera still answers, and sends reports, but no pictures. */
    public void setVideoStopped(boolean stopped) {
        isVideoStopped = stopped;
    }

    public void loseFrames(int count) {
        framesToLose.set(count);
    }

    public int connections() {
        return accepted.get();
    }

    /** Ends every connection. */
    public void reset() {
        sockets.forEach(socket -> attempt(socket::close));
    }

    private void join(Socket reader, Socket server) throws IOException {
        accepted.incrementAndGet();
        reader.setTcpNoDelay(true);
        sockets.addAll(List.of(reader, server));
        Threads.start("rtsp-up", () -> pump(reader, server));
        Threads.start("rtsp-down", () -> pump(server, reader));
    }

    private void pump(Socket from, Socket to) {
        attempt(() -> {
            try (from;
                    to) {
                DataInputStream in = new DataInputStream(new BufferedInputStream(from.getInputStream()));
                boolean isLost = false;
                boolean startsFrame = true;
                while (true) {
                    byte[] unit = {in.readByte()};
                    boolean passes = !isPulled;
                    if (unit[0] == '$') {
                        byte channel = in.readByte();
                        int length = in.readUnsignedShort();
                        unit = ByteBuffer.allocate(4 + length)
                                .put(unit[0])
                                .put(channel)
                                .putShort((short) length)
                                .array();
                        in.readFully(unit, 4, length);
                        if (channel == 0) {
                            isLost =
                                    startsFrame ? framesToLose.getAndUpdate(left -> Math.max(0, left - 1)) > 0 : isLost;
                            // RTP's marker bit ends a frame.
                            startsFrame = unit[5] < 0;
                            passes &= !isLost && !isVideoStopped;
                        }
                    }
                    if (passes) {
                        to.getOutputStream().write(unit);
                    }
                }
            } finally {
                sockets.remove(from);
            }
        });
    }

    private interface Step {
        void run() throws IOException;
    }

    private static void attempt(Step step) {
        try {
            step.run();
        } catch (IOException expected) {
            // One end has hung up.
        }
    }

    @Override
    public void close() {
        attempt(entry::close);
        reset();
    }
}
