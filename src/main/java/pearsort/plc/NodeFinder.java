package pearsort.plc;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.milo.opcua.stack.core.AttributeId;
import org.eclipse.milo.opcua.stack.core.NamespaceTable;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.ExpandedNodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;

/** Turns the config's node ids and paths into this session's ids. Both move after a download. */
final class NodeFinder {
    private static final Pattern ELEMENT = Pattern.compile("(\\w+)\\[(\\d+)]");

    private final Services services;
    private final String endpoint;
    private final NamespaceTable namespaces = new NamespaceTable();
    private final Map<NodeId, Map<String, ExpandedNodeId>> browsed = new HashMap<>();

    NodeFinder(Services services, String endpoint) throws PlcException {
        this.services = services;
        this.endpoint = endpoint;
        DataValue table = services.read(
                        List.of(Services.request(NodeIds.Server_NamespaceArray, AttributeId.Value, null)))
                .get(0);
        if (table.getValue().getValue() instanceof String[] uris) {
            for (int index = 1; index < uris.length; index++) {
                // A slot may be empty or repeat another, and the rest must keep their places.
                boolean isUsable = uris[index] != null && namespaces.getIndex(uris[index]) == null;
                namespaces.add(isUsable ? uris[index] : "unused:" + index);
            }
        }
    }

    /** The null id, which no server has, where a path leads nowhere. */
    NodeId find(String text) throws PlcException {
        if (!text.startsWith(NodeNames.PATH)) {
            return ExpandedNodeId.parse(text)
                    .toNodeId(namespaces)
                    .orElseThrow(() -> new PlcException(endpoint + ": the PLC has no namespace for " + text
                            + "; set plc.tags to one of " + List.of(namespaces.toArray()) + "."));
        }
        String[] steps = text.substring(NodeNames.PATH.length()).split("/", -1);
        NodeId node = NodeIds.ObjectsFolder;
        for (int i = 0; i < steps.length - 1; i++) {
            NodeId next = child(node, steps[i]);
            if (next.isNull()) {
                throw new PlcException(endpoint + ": the PLC has no " + steps[i] + " on the way to " + text
                        + "; set plc.block or plc.tags by what it has there: "
                        + children(node).keySet() + ".");
            }
            node = next;
        }
        return member(node, steps[steps.length - 1]);
    }

    /** A tag is one node with its whole name, or a member of a structure, or an element under its array. */
    private NodeId member(NodeId parent, String name) throws PlcException {
        NodeId whole = child(parent, name);
        int dot = name.indexOf('.');
        Matcher element = ELEMENT.matcher(name);
        if (!whole.isNull()) {
            return whole;
        }
        if (dot > 0) {
            return member(child(parent, name.substring(0, dot)), name.substring(dot + 1));
        }
        return element.matches()
                ? child(child(parent, element.group(1)), name, element.group(2), "[" + element.group(2) + "]")
                : NodeId.NULL_VALUE;
    }

    private NodeId child(NodeId parent, String... spellings) throws PlcException {
        return Stream.of(spellings)
                .map(children(parent)::get)
                .filter(Objects::nonNull)
                .flatMap(id -> id.toNodeId(namespaces).stream())
                .findFirst()
                .orElse(NodeId.NULL_VALUE);
    }

    private Map<String, ExpandedNodeId> children(NodeId parent) throws PlcException {
        Map<String, ExpandedNodeId> children = browsed.get(parent);
        if (children == null) {
            children = parent.isNull() ? Map.of() : services.children(parent);
            browsed.put(parent, children);
        }
        return children;
    }
}
