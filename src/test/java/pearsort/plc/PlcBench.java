package pearsort.plc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import pearsort.sim.plc.Habits;
import pearsort.sim.plc.PlcServer;
import pearsort.sim.plc.ServerSecurity;
import pearsort.sim.plc.TagBlock;
import pearsort.sim.plc.TagMemory;

/** Tags with no program behind them, and servers that show them. */
final class PlcBench implements TagMemory, AutoCloseable {
    static final int SLOTS = 16;
    static final Tag.Lane LANE = Tag.Lane.of(1, SLOTS);
    static final List<Tag> TAGS = Tag.all(2, SLOTS);

    final int port = PlcServer.freePort();
    volatile Consumer<Tag> beforeWrite = tag -> {};

    private final Map<Tag, Long> values = new ConcurrentHashMap<>();
    private @Nullable PlcServer server;

    @Override
    public long get(Tag tag) {
        return values.getOrDefault(tag, 0L);
    }

    @Override
    public void set(Tag tag, long value) {
        beforeWrite.accept(tag);
        values.put(tag, value);
    }

    TagBlock block(List<Tag> tags) {
        return new TagBlock(this, tags, "Pearsort", name -> "nsu=urn:pearsort:plc;s=" + name);
    }

    PlcServer serve(Habits habits) {
        return serve(block(TAGS), habits, null);
    }

    /** Ends the server before it. */
    PlcServer serve(TagBlock block, Habits habits, @Nullable ServerSecurity security) {
        close();
        server = new PlcServer(List.of(block), PlcServer.loopback(port), habits, security);
        return server;
    }

    PlcSettings settings() {
        return PlcServer.settingsAt(port, SLOTS);
    }

    /** Writes every tag of the daemon's, with its top bit set, and reads it back beside one of the PLC's. */
    void assertWorks(PlcConnection plc) throws PlcException {
        assertThat(plc.faults()).isEmpty();
        Map<Tag, Long> written = new HashMap<>();
        TAGS.stream().filter(Tag::isWrittenByDaemon).forEach(tag -> written.put(tag, tag.wrap(-1 - written.size())));
        values.clear();
        values.put(LANE.echo(3), 0xfedcba98L);
        plc.write(written);
        assertThat(values).containsAllEntriesOf(written).hasSize(written.size() + 1);
        assertThat(plc.read(TAGS).values()).containsAllEntriesOf(values);
    }

    void assertWorks(PlcSettings settings) throws PlcException {
        try (PlcConnection plc = PlcConnection.open(settings, TAGS)) {
            assertWorks(plc);
        }
    }

    @Override
    public void close() {
        if (server != null) {
            server.close();
            server = null;
        }
    }
}
