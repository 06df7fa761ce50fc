package pearsort.plant;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.eclipse.milo.opcua.sdk.core.AccessLevel;
import org.eclipse.milo.opcua.sdk.core.Reference;
import org.eclipse.milo.opcua.sdk.server.ManagedNamespaceWithLifecycle;
import org.eclipse.milo.opcua.sdk.server.OpcUaServer;
import org.eclipse.milo.opcua.sdk.server.nodes.UaFolderNode;
import org.eclipse.milo.opcua.sdk.server.nodes.UaNode;
import org.eclipse.milo.opcua.sdk.server.nodes.UaVariableNode;
import org.eclipse.milo.opcua.sdk.server.util.SubscriptionModel;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.LocalizedText;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;

/** Our tags as read-only variables, in a folder for each part of their names. */
final class PlantSpace extends ManagedNamespaceWithLifecycle implements SampledSpace {
    static final String NAMESPACE = "urn:pearsort:plant";

    private final Map<String, UaVariableNode> variables = new HashMap<>();
    private final Set<String> folders = new HashSet<>();
    private final SubscriptionModel subscriptions;

    PlantSpace(OpcUaServer server) {
        super(server, NAMESPACE);
        subscriptions = new SubscriptionModel(server, this);
        getLifecycleManager().addLifecycle(subscriptions);
    }

    synchronized void show(Map<String, Object> tags) {
        tags.forEach((name, value) -> {
            Variant variant = Variant.of(value);
            variables.computeIfAbsent(name, unused -> variable(name, variant)).setValue(new DataValue(variant));
        });
    }

    private UaVariableNode variable(String name, Variant example) {
        UaVariableNode node = new UaVariableNode.UaVariableNodeBuilder(getNodeContext())
                .setNodeId(newNodeId(name))
                .setBrowseName(newQualifiedName(lastPart(name)))
                .setDisplayName(LocalizedText.english(lastPart(name)))
                .setDataType(example.getDataType().orElseThrow().getNodeId())
                .setTypeDefinition(NodeIds.BaseDataVariableType)
                .setAccessLevel(AccessLevel.READ_ONLY)
                .setUserAccessLevel(AccessLevel.READ_ONLY)
                .build();
        hang(node, name);
        return node;
    }

    private void hang(UaNode node, String name) {
        getNodeManager().addNode(node);
        NodeId parent = NodeIds.ObjectsFolder;
        if (name.contains(".")) {
            String folder = name.substring(0, name.lastIndexOf('.'));
            parent = newNodeId(folder);
            if (folders.add(folder)) {
                hang(
                        new UaFolderNode(
                                getNodeContext(),
                                parent,
                                newQualifiedName(lastPart(folder)),
                                LocalizedText.english(lastPart(folder))),
                        folder);
            }
        }
        node.addReference(new Reference(node.getNodeId(), NodeIds.Organizes, parent.expanded(), false));
    }

    private static String lastPart(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    @Override
    public SubscriptionModel subscriptions() {
        return subscriptions;
    }
}
