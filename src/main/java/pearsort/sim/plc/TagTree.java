package pearsort.sim.plc;

import static org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.Unsigned.uint;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.milo.opcua.sdk.core.AccessLevel;
import org.eclipse.milo.opcua.sdk.core.Reference;
import org.eclipse.milo.opcua.sdk.core.ValueRanks;
import org.eclipse.milo.opcua.sdk.server.nodes.UaFolderNode;
import org.eclipse.milo.opcua.sdk.server.nodes.UaNode;
import org.eclipse.milo.opcua.sdk.server.nodes.UaNodeContext;
import org.eclipse.milo.opcua.sdk.server.nodes.UaVariableNode;
import org.eclipse.milo.opcua.stack.core.NamespaceTable;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.types.builtin.ExpandedNodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.LocalizedText;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.QualifiedName;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UShort;
import pearsort.plc.IntegerType;
import pearsort.plc.Tag;

/** Makes the nodes of tag blocks, in a folder for each block and each lane. */
final class TagTree {
    private final UaNodeContext context;
    private final Habits habits;
    private final Map<String, NodeId> folders = new HashMap<>(Map.of("", NodeIds.ObjectsFolder));
    private int count;

    TagTree(UaNodeContext context, Habits habits) {
        this.context = context;
        this.habits = habits;
        IntStream.range(0, habits.otherNamespaces).forEach(i -> addOtherNamespace());
    }

    private void addOtherNamespace() {
        NamespaceTable table = context.getNamespaceTable();
        table.add("urn:pearsort:other:" + table.toArray().length);
    }

    /** @param made is given each variable's node, to supply its value */
    void add(TagBlock block, BiConsumer<UaVariableNode, Variable> made) {
        Map<String, List<Tag>> byNode = block.tags().stream()
                .collect(Collectors.groupingBy(
                        tag -> tag.array()
                                .filter(array -> habits.hasArraysAsOneNode)
                                .orElse(tag.name()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        byNode.forEach((name, tags) -> {
            Tag first = tags.get(0);
            Variable variable = new Variable(
                    block.memory(),
                    tags,
                    !name.equals(first.name()),
                    IntegerType.narrowest(first, habits.isSignedOnly));
            made.accept(node(block, name, variable), variable);
        });
    }

    private UaVariableNode node(TagBlock block, String name, Variable variable) {
        NodeId named = idOf(block.nodeIds().apply(name));
        NodeId id = habits.hasNumericIds ? new NodeId(named.getNamespaceIndex(), uint(++count)) : named;
        String path = "/" + block.folder() + "/" + name.replace('.', '/');
        Set<AccessLevel> access =
                variable.tags().get(0).isWrittenByDaemon() ? AccessLevel.READ_WRITE : AccessLevel.READ_ONLY;
        UaVariableNode node = new UaVariableNode.UaVariableNodeBuilder(context)
                .setNodeId(id)
                .setBrowseName(new QualifiedName(id.getNamespaceIndex(), leaf(path)))
                .setDisplayName(LocalizedText.english(leaf(path)))
                .setDataType(new Variant(variable.type().box(0))
                        .getDataType()
                        .orElseThrow()
                        .getNodeId())
                .setValueRank(variable.isArray() ? ValueRanks.OneDimension : ValueRanks.Scalar)
                .setTypeDefinition(NodeIds.BaseDataVariableType)
                .setAccessLevel(access)
                .setUserAccessLevel(access)
                .build();
        place(node, path);
        return node;
    }

    private NodeId idOf(String text) {
        ExpandedNodeId id = ExpandedNodeId.parse(text);
        NamespaceTable table = context.getNamespaceTable();
        if (id.getNamespaceUri() != null) {
            table.add(id.getNamespaceUri());
        }
        NodeId local = id.toNodeId(table).orElseThrow();
        while (table.toArray().length <= local.getNamespaceIndex().intValue()) {
            addOtherNamespace();
        }
        return local;
    }

    private void place(UaNode node, String path) {
        String above = path.substring(0, path.lastIndexOf('/'));
        NodeId parent = folders.get(above);
        if (parent == null) {
            UShort namespace = node.getNodeId().getNamespaceIndex();
            parent = new NodeId(namespace, above);
            folders.put(above, parent);
            place(
                    new UaFolderNode(
                            context,
                            parent,
                            new QualifiedName(namespace, leaf(above)),
                            LocalizedText.english(leaf(above))),
                    above);
        }
        context.getNodeManager().addNode(node);
        node.addReference(new Reference(node.getNodeId(), NodeIds.Organizes, parent.expanded(), false));
    }

    private static String leaf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }
}
