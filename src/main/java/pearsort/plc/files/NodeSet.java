package pearsort.plc.files;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.milo.opcua.stack.core.NodeIds;
import org.eclipse.milo.opcua.stack.core.OpcUaDataType;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;
import pearsort.plc.IntegerType;
import pearsort.plc.Tag;

/** The tags as an OPC UA NodeSet2 file, each a node whose id is its name. */
final class NodeSet {
    private static final String BLOCK = "Pearsort";

    private NodeSet() {}

    static String write(List<Tag> tags) {
        Xml set = Xml.root("http://opcfoundation.org/UA/2011/03/UANodeSet.xsd", "UANodeSet");
        set.add("NamespaceUris").add("Uri").text("urn:pearsort:plc");

        object(set, BLOCK, NodeIds.Organizes, text(NodeIds.ObjectsFolder));
        Set<String> parents = new HashSet<>(Set.of(BLOCK));
        for (Tag tag : tags) {
            int dot = tag.name().indexOf('.');
            String parent = dot < 0 ? BLOCK : tag.name().substring(0, dot);
            if (parents.add(parent)) {
                object(set, parent, NodeIds.HasComponent, id(BLOCK));
            }
            Variant zero = new Variant(IntegerType.narrowest(tag, false).box(0));
            OpcUaDataType type = zero.getDataType().orElseThrow();
            String access = tag.isWrittenByDaemon() ? "3" : "1";
            String name = tag.name().substring(dot + 1);
            Xml node = set.add(
                    "UAVariable",
                    "NodeId",
                    id(tag.name()),
                    "BrowseName",
                    "1:" + name,
                    "ParentNodeId",
                    id(parent),
                    "DataType",
                    text(type.getNodeId()),
                    "AccessLevel",
                    access,
                    "UserAccessLevel",
                    access);
            node.add("DisplayName").text(name);
            node.add("Description").text(TagTable.meaning(tag));
            references(node, NodeIds.BaseDataVariableType, NodeIds.HasComponent, id(parent));
            node.add("Value")
                    .addIn("http://opcfoundation.org/UA/2008/02/Types.xsd", type.name())
                    .text(String.valueOf(zero.getValue()));
        }
        return set.document();
    }

    private static void object(Xml set, String name, NodeId link, String parent) {
        Xml node = set.add("UAObject", "NodeId", id(name), "BrowseName", "1:" + name);
        node.add("DisplayName").text(name);
        references(node, NodeIds.BaseObjectType, link, parent);
    }

    private static void references(Xml node, NodeId type, NodeId link, String parent) {
        Xml references = node.add("References");
        references
                .add("Reference", "ReferenceType", text(NodeIds.HasTypeDefinition))
                .text(text(type));
        references
                .add("Reference", "ReferenceType", text(link), "IsForward", "false")
                .text(parent);
    }

    private static String id(String name) {
        return "ns=1;s=" + name;
    }

    private static String text(NodeId standard) {
        return "i=" + standard.getIdentifier();
    }
}
