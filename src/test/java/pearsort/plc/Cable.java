package pearsort.plc;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import pearsort.support.Threads;

/** A TCP link on loopback that a test can cut, with a reset or in silence. */
public final class Cable implements AutoCloseable {
    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final int plcPort;
    private final List<Socket> clients = new CopyOnWriteArrayList<>();
    private final List<Socket> plcEnds = new CopyOnWriteArrayList<>();
    private final Set<Socket> silenced = ConcurrentHashMap.newKeySet();
    private volatile boolean isCut;

    public Cable(int plcPort) throws IOException {
        this.plcPort = plcPort;
        Threads.start("cable", () -> {
            while (!listener.isClosed()) {
                try {
                    join(listener.accept());
                } catch (IOException closedOrNoPlc) {
                    // The client finds its socket closed.
                }
            }
        });
    }

    private void join(Socket client) throws IOException {
        Socket plc = new Socket();
        try {
            if (isCut) {
                throw new IOException("cut");
            }
            plc.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), plcPort));
        } catch (IOException e) {
            plc.close();
            client.close();
            throw e;
        }
        clients.add(client);
        plcEnds.add(plc);
        Threads.start("cable-up", () -> carry(client, plc));
        Threads.start("cable-down", () -> carry(plc, client));
    }

    private void carry(Socket from, Socket to) {
        byte[] bytes = new byte[1 << 14];
        try {
            to.setTcpNoDelay(true);
            for (int count; (count = from.getInputStream().read(bytes)) > 0; ) {
                if (!silenced.contains(from)) {
                    to.getOutputStream().write(bytes, 0, count);
                }
            }
        } catch (IOException broken) {
            // The same as its end.
        }
        if (!silenced.contains(from)) {
            shut(List.of(from, to));
        }
    }

    public int port() {
        return listener.getLocalPort();
    }

    /** Neither side is told, and nothing more passes on the sockets that are open now. */
    public void silence() {
        isCut = true;
        silenced.addAll(clients);
        silenced.addAll(plcEnds);
    }

    public void cut() {
        isCut = true;
        shut(clients);
        shut(plcEnds);
        clients.clear();
        plcEnds.clear();
    }

    public void mend() {
        isCut = false;
    }

    private static void shut(List<Socket> sockets) {
        for (Socket socket : sockets) {
            try {
                socket.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        cut();
    }
}
