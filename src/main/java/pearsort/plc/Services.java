package pearsort.plc;

import static java.util.Objects.requireNonNull;
import static org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.Unsigned.uint;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.milo.opcua.stack.core.AttributeId;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.StatusCodes;
import org.eclipse.milo.opcua.stack.core.types.builtin.ByteString;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.DateTime;
import org.eclipse.milo.opcua.stack.core.types.builtin.ExpandedNodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.QualifiedName;
import org.eclipse.milo.opcua.stack.core.types.builtin.StatusCode;
import org.eclipse.milo.opcua.stack.core.types.enumerated.BrowseDirection;
import org.eclipse.milo.opcua.stack.core.types.enumerated.BrowseResultMask;
import org.eclipse.milo.opcua.stack.core.types.enumerated.TimestampsToReturn;
import org.eclipse.milo.opcua.stack.core.types.structured.BrowseDescription;
import org.eclipse.milo.opcua.stack.core.types.structured.BrowseNextRequest;
import org.eclipse.milo.opcua.stack.core.types.structured.BrowseNextResponse;
import org.eclipse.milo.opcua.stack.core.types.structured.BrowseRequest;
import org.eclipse.milo.opcua.stack.core.types.structured.BrowseResponse;
import org.eclipse.milo.opcua.stack.core.types.structured.BrowseResult;
import org.eclipse.milo.opcua.stack.core.types.structured.ReadRequest;
import org.eclipse.milo.opcua.stack.core.types.structured.ReadResponse;
import org.eclipse.milo.opcua.stack.core.types.structured.ReadValueId;
import org.eclipse.milo.opcua.stack.core.types.structured.RegisterNodesRequest;
import org.eclipse.milo.opcua.stack.core.types.structured.RegisterNodesResponse;
import org.eclipse.milo.opcua.stack.core.types.structured.ViewDescription;
import org.eclipse.milo.opcua.stack.core.types.structured.WriteRequest;
import org.eclipse.milo.opcua.stack.core.types.structured.WriteResponse;
import org.eclipse.milo.opcua.stack.core.types.structured.WriteValue;
import org.jspecify.annotations.Nullable;

/** Reads, writes, registers and browses in calls no larger than the PLC takes. Any thread may call. */
final class Services {
    /** For a PLC that states no limit: the least that any is known to have. */
    private static final int SAFE_NODES_A_CALL = 100;

    private interface Part<A, B> {
        B @Nullable [] send(List<A> part) throws PlcException;
    }

    private final Session session;
    private final int mostReads;
    private final int mostWrites;
    private final int mostRegistered;

    Services(Session session) throws PlcException {
        this.session = session;
        List<DataValue> limits = read(
                Stream.of(
                                NodeIds.Server_ServerCapabilities_OperationLimits_MaxNodesPerRead,
                                NodeIds.Server_ServerCapabilities_OperationLimits_MaxNodesPerWrite,
                                NodeIds.Server_ServerCapabilities_OperationLimits_MaxNodesPerRegisterNodes)
                        .map(id -> request(id, AttributeId.Value, null))
                        .toList(),
                SAFE_NODES_A_CALL);
        mostReads = limit(limits.get(0));
        mostWrites = limit(limits.get(1));
        mostRegistered = limit(limits.get(2));
    }

    private static int limit(DataValue value) {
        return value.getValue().getValue() instanceof Number most && most.intValue() > 0
                ? most.intValue()
                : SAFE_NODES_A_CALL;
    }

    static ReadValueId request(NodeId id, AttributeId attribute, @Nullable String indexRange) {
        return new ReadValueId(id, attribute.uid(), indexRange, QualifiedName.NULL_VALUE);
    }

    List<DataValue> read(List<ReadValueId> requests) throws PlcException {
        return read(requests, mostReads);
    }

    private List<DataValue> read(List<ReadValueId> requests, int most) throws PlcException {
        return inParts(
                requests,
                most,
                part -> session.call(
                                ReadResponse.class,
                                header -> new ReadRequest(
                                        header, 0.0, TimestampsToReturn.Neither, part.toArray(ReadValueId[]::new)))
                        .getResults());
    }

    List<StatusCode> write(List<WriteValue> values) throws PlcException {
        return inParts(
                values,
                mostWrites,
                part -> session.call(
                                WriteResponse.class,
                                header -> new WriteRequest(header, part.toArray(WriteValue[]::new)))
                        .getResults());
    }

    /** Ids that the PLC need not look up by name at each call; the same ids where it has no such thing. */
    List<NodeId> register(List<NodeId> ids) throws PlcException {
        try {
            return inParts(
                    ids,
                    mostRegistered,
                    part -> session.call(
                                    RegisterNodesResponse.class,
                                    header -> new RegisterNodesRequest(header, part.toArray(NodeId[]::new)))
                            .getRegisteredNodeIds());
        } catch (PlcException e) {
            if (e.isCausedBy(
                    StatusCodes.Bad_ServiceUnsupported,
                    StatusCodes.Bad_NotImplemented,
                    StatusCodes.Bad_NotSupported,
                    StatusCodes.Bad_TooManyOperations,
                    StatusCodes.Bad_OutOfMemory)) {
                return ids;
            }
            throw e;
        }
    }

    /** What lies under a node, by name. */
    Map<String, ExpandedNodeId> children(NodeId parent) throws PlcException {
        BrowseDescription[] below = {
            new BrowseDescription(
                    parent,
                    BrowseDirection.Forward,
                    NodeIds.HierarchicalReferences,
                    true,
                    uint(0),
                    uint(BrowseResultMask.BrowseName.getValue()))
        };
        ViewDescription everything = new ViewDescription(NodeId.NULL_VALUE, DateTime.NULL_VALUE, uint(0));
        BrowseResult[] results = session.call(
                        BrowseResponse.class, header -> new BrowseRequest(header, everything, uint(0), below))
                .getResults();
        Map<String, ExpandedNodeId> children = new LinkedHashMap<>();
        while (true) {
            BrowseResult result = requireNonNull(results)[0];
            Stream.ofNullable(result.getReferences())
                    .flatMap(Stream::of)
                    .forEach(child -> children.put(child.getBrowseName().getName(), child.getNodeId()));
            ByteString[] rest = {result.getContinuationPoint()};
            if (rest[0].isNullOrEmpty()) {
                return children;
            }
            results = session.call(BrowseNextResponse.class, header -> new BrowseNextRequest(header, false, rest))
                    .getResults();
        }
    }

    private static <A, B> List<B> inParts(List<A> all, int most, Part<A, B> call) throws PlcException {
        List<B> answers = new ArrayList<>(all.size());
        while (answers.size() < all.size()) {
            List<A> part = all.subList(answers.size(), answers.size() + Math.min(most, all.size() - answers.size()));
            B[] results = call.send(part);
            if (results == null || results.length != part.size()) {
                throw new PlcException("The PLC did not answer for each node of a call; restart its OPC UA server.");
            }
            answers.addAll(List.of(results));
        }
        return answers;
    }
}
