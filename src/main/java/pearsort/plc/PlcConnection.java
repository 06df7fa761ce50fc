package pearsort.plc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import org.eclipse.milo.opcua.sdk.client.OpcUaClient;
import org.eclipse.milo.opcua.sdk.core.AccessLevel;
import org.eclipse.milo.opcua.stack.core.AttributeId;
import org.eclipse.milo.opcua.stack.core.NamespaceTable;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.StatusCodes;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.ExpandedNodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.QualifiedName;
import org.eclipse.milo.opcua.stack.core.types.builtin.StatusCode;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UByte;
import org.eclipse.milo.opcua.stack.core.types.enumerated.TimestampsToReturn;
import org.eclipse.milo.opcua.stack.core.types.structured.ReadValueId;

/** One session with the PLC, with every tag found and its type known. After any failure, close it and open another. */
public final class PlcConnection implements AutoCloseable {
    private static final int CALL_MILLIS = 2000;
    private static final String CHECK_LINK = "check the cable and the PLC";

    private record Node(NodeId id, IntegerType type) {}

    private final PlcSettings settings;
    private final OpcUaClient client;
    private final Map<Tag, Node> nodes = new HashMap<>();
    private final List<String> faults = new ArrayList<>();
    private int mostReads = Integer.MAX_VALUE;
    private int mostWrites = Integer.MAX_VALUE;

    /** Connects and looks for the tags; it writes nothing. See {@link #faults} before using it. */
    public static PlcConnection open(PlcSettings settings, List<Tag> tags) throws PlcException {
        PlcConnection connection = new PlcConnection(settings, Sessions.open(settings));
        try {
            connection.readLimits();
            connection.bind(tags);
            return connection;
        } catch (PlcException | RuntimeException e) {
            connection.close();
            throw e;
        }
    }

    private PlcConnection(PlcSettings settings, OpcUaClient client) {
        this.settings = settings;
        this.client = client;
    }

    /** A sentence for each tag that is missing, ill-typed or read-only. */
    public List<String> faults() {
        return List.copyOf(faults);
    }

    private void readLimits() throws PlcException {
        List<DataValue> limits = read(
                List.of(
                        NodeIds.Server_ServerCapabilities_OperationLimits_MaxNodesPerRead,
                        NodeIds.Server_ServerCapabilities_OperationLimits_MaxNodesPerWrite),
                AttributeId.Value);
        mostReads = limit(limits.get(0));
        mostWrites = limit(limits.get(1));
    }

    private static int limit(DataValue value) {
        return value.getValue().getValue() instanceof Number most && most.intValue() > 0
                ? most.intValue()
                : Integer.MAX_VALUE;
    }

    private void bind(List<Tag> tags) throws PlcException {
        // Namespace indexes move after a download, so they are looked up on each connect.
        NamespaceTable namespaces = await(client.readNamespaceTableAsync());
        List<NodeId> ids = new ArrayList<>();
        for (Tag tag : tags) {
            ids.add(ExpandedNodeId.parse(settings.nodeIdOf(tag))
                    .toNodeId(namespaces)
                    .orElseThrow(() -> new PlcException(settings.endpoint() + ": the PLC has no namespace for "
                            + settings.tags() + "; set plc.tags to one of " + List.of(namespaces.toArray()) + ".")));
        }
        List<DataValue> values = read(ids, AttributeId.Value);
        List<DataValue> access = read(ids, AttributeId.UserAccessLevel);
        for (int i = 0; i < tags.size(); i++) {
            bind(tags.get(i), ids.get(i), values.get(i), access.get(i));
        }
    }

    private void bind(Tag tag, NodeId id, DataValue value, DataValue access) {
        String place = "Tag " + tag.name() + " (" + settings.nodeIdOf(tag) + ")";
        Optional<IntegerType> type = IntegerType.holding(tag, value.getValue().getValue());
        if (value.getStatusCode().isBad()) {
            faults.add(place + " cannot be read (" + name(value.getStatusCode())
                    + "); declare it in the PLC and publish it, or mend plc.tags.");
        } else if (type.isEmpty()) {
            faults.add(place + " is no whole number of " + tag.bits() + " bits; declare it as " + tag.typeName() + ".");
        } else if (tag.isWrittenByDaemon()
                && access.getValue().getValue() instanceof UByte level
                && !AccessLevel.fromValue(level).contains(AccessLevel.CurrentWrite)) {
            faults.add(place + " is read-only; let OPC UA clients write it.");
        } else {
            nodes.put(tag, new Node(id, type.get()));
        }
    }

    public Reading read(List<Tag> tags) throws PlcException {
        long asked = System.nanoTime();
        List<DataValue> answers = read(tags.stream().map(tag -> node(tag).id()).toList(), AttributeId.Value);
        Map<Tag, Long> values = new HashMap<>();
        for (int i = 0; i < tags.size(); i++) {
            DataValue answer = answers.get(i);
            if (!answer.getStatusCode().isGood() || !(answer.getValue().getValue() instanceof Number number)) {
                throw new PlcException("Tag " + tags.get(i).name() + " can no longer be read ("
                        + name(answer.getStatusCode()) + "); " + CHECK_LINK + ".");
            }
            values.put(tags.get(i), tags.get(i).wrap(number.longValue()));
        }
        return new Reading(values, asked, System.nanoTime());
    }

    private List<DataValue> read(List<NodeId> ids, AttributeId attribute) throws PlcException {
        List<DataValue> values = new ArrayList<>();
        for (List<NodeId> part : parts(ids, mostReads)) {
            List<ReadValueId> request = part.stream()
                    .map(id -> new ReadValueId(id, attribute.uid(), null, QualifiedName.NULL_VALUE))
                    .toList();
            values.addAll(List.of(requireNonNull(await(client.readAsync(0, TimestampsToReturn.Neither, request))
                    .getResults())));
        }
        return values;
    }

    /** The PLC may apply the values in any order. Throws if any one of them was refused. */
    public void write(Map<Tag, Long> values) throws PlcException {
        for (List<Map.Entry<Tag, Long>> part : parts(List.copyOf(values.entrySet()), mostWrites)) {
            // The value goes alone: Siemens, Beckhoff and B&R refuse a write that carries a timestamp.
            List<StatusCode> results = await(client.writeValuesAsync(
                    part.stream().map(entry -> node(entry.getKey()).id()).toList(),
                    part.stream()
                            .map(entry -> DataValue.valueOnly(
                                    new Variant(node(entry.getKey()).type().box(entry.getValue()))))
                            .toList()));
            for (int i = 0; i < part.size(); i++) {
                if (!results.get(i).isGood()) {
                    throw new PlcException("Tag " + part.get(i).getKey().name() + " refused a write ("
                            + name(results.get(i)) + "); check its type and access in the PLC.");
                }
            }
        }
    }

    private Node node(Tag tag) {
        return requireNonNull(nodes.get(tag), tag.name());
    }

    private <T> T await(CompletableFuture<T> answer) throws PlcException {
        return Sessions.await(answer, CALL_MILLIS, settings.endpoint() + ": the link to the PLC is lost", CHECK_LINK);
    }

    private static <T> List<List<T>> parts(List<T> all, int most) {
        return LongStream.iterate(0, from -> from < all.size(), from -> from + most)
                .mapToObj(from -> all.subList((int) from, (int) Math.min(all.size(), from + most)))
                .toList();
    }

    private static String name(StatusCode status) {
        return StatusCodes.lookup(status.getValue())
                .map(nameAndText -> nameAndText[0])
                .orElse(status.toString());
    }

    @Override
    public void close() {
        Sessions.close(client);
    }
}
