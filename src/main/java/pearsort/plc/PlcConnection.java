package pearsort.plc;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One session with the PLC, with every tag found and its type known. A read and a write may run at the same time from
 * two threads. After any failure, close it and open another from the same {@link PlcLink}.
 */
public final class PlcConnection implements AutoCloseable {
    private final Session session;
    private final List<Binding> bindings;
    private final BoundTags bound;
    private final TagAccess tags;
    private final RivalWatch rivals;

    /** For one visit. It writes nothing; see {@link #requireUsable}. */
    public static PlcConnection open(PlcSettings settings, List<Tag> tags) throws PlcException {
        return new PlcLink(settings, tags).open();
    }

    PlcConnection(Session session, PlcSettings settings, List<Tag> wanted, RivalWatch rivals) throws PlcException {
        this.session = session;
        this.rivals = rivals;
        Services services = new Services(session);
        PlcSettings.Plain plain = settings.plain();
        List<Handshake> handshakes = plain == null
                ? List.of()
                : IntStream.iterate(
                                1, lane -> wanted.contains(Tag.Lane.of(lane, 0).arm()), lane -> lane + 1)
                        .mapToObj(lane -> new Handshake(lane, settings.slots(), plain.latchCarrier()))
                        .toList();
        List<Tag> shown = Stream.concat(
                        wanted.stream()
                                .filter(tag -> plain == null || tag.array().isEmpty()),
                        handshakes.stream().flatMap(lane -> lane.tags().all().stream()))
                .toList();
        Binder binder = new Binder(services, settings, shown);
        bindings = binder.bindings();
        bound = new BoundTags(services, binder.nodes());
        tags = rivals.guard(plain == null ? bound : new PlainView(bound, handshakes));
    }

    public List<Binding> bindings() {
        return bindings;
    }

    /** A sentence for each tag that is missing, ill-typed or read-only. */
    public List<String> faults() {
        return bindings.stream().map(Binding::fault).filter(Objects::nonNull).toList();
    }

    /** Throws the first of the {@link #faults}. */
    public void requireUsable() throws PlcException {
        List<String> faults = faults();
        if (!faults.isEmpty()) {
            throw new PlcException(faults.get(0));
        }
    }

    /** Listens for half a second, and throws if a daemon beats on this tag block. A first write does so by itself. */
    public void requireAlone() throws PlcException {
        rivals.listen(bound);
    }

    /** How long a read of this one of the {@link #bindings} takes. */
    public long roundTripNanos(Tag tag) throws PlcException {
        Reading reading = bound.read(List.of(tag));
        return reading.answeredNanos() - reading.askedNanos();
    }

    public Reading read(List<Tag> wanted) throws PlcException {
        return tags.read(wanted);
    }

    /** The PLC may apply the values in any order. Throws if any one of them was refused. */
    public void write(Map<Tag, Long> values) throws PlcException {
        tags.write(values);
    }

    @Override
    public void close() {
        tags.close();
        session.close();
    }
}
