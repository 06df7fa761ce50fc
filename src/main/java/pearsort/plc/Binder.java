package pearsort.plc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.milo.opcua.sdk.core.AccessLevel;
import org.eclipse.milo.opcua.stack.core.AttributeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.unsigned.UByte;
import org.jspecify.annotations.Nullable;

/** Finds each tag's node, type and access, and says what is wrong with those that will not do. It writes nothing. */
final class Binder {
    private static final String UNKNOWN = "-";

    private record Probe(
            Tag tag, String text, NodeId id, @Nullable String indexRange) {}

    private final Services services;
    private final PlcSettings settings;
    private final NodeFinder finder;
    private final List<Binding> bindings = new ArrayList<>();
    private final Map<Tag, TagNode> nodes = new HashMap<>();
    /** The arrays that are longer in the PLC than in the config, where a carrier would have another slot. */
    private final Set<String> overlong = new HashSet<>();

    Binder(Services services, PlcSettings settings, List<Tag> tags) throws PlcException {
        this.services = services;
        this.settings = settings;
        finder = new NodeFinder(services, settings.endpoint());
        List<Probe> probes = place(tags);
        List<DataValue> values = values(probes);
        List<DataValue> access = services.read(probes.stream()
                .map(probe -> Services.request(probe.id(), AttributeId.UserAccessLevel, null))
                .toList());
        for (int i = 0; i < probes.size(); i++) {
            bind(probes.get(i), values.get(i), access.get(i));
        }
        register();
    }

    List<Binding> bindings() {
        return List.copyOf(bindings);
    }

    Map<Tag, TagNode> nodes() {
        return Map.copyOf(nodes);
    }

    /** An array's elements are nodes of their own if its first one is; else they are index ranges of one node. */
    private List<Probe> place(List<Tag> tags) throws PlcException {
        List<Probe> firsts = new ArrayList<>();
        for (Tag tag : tags) {
            if (tag.name().endsWith("[0]")) {
                String array = tag.array().orElseThrow();
                firsts.add(probe(tag, tag.name(), null));
                firsts.add(probe(tag, array + "[" + settings.slots() + "]", null));
                firsts.add(probe(tag, array, null));
            }
        }
        List<DataValue> found = values(firsts);
        Set<String> wholeArrays = new HashSet<>();
        for (int i = 0; i < firsts.size(); i += 3) {
            String array = firsts.get(i).tag().array().orElseThrow();
            Map<String, String> mapped = settings.nodes().exceptions();
            int length = found.get(i + 2).getValue().getValue() instanceof Object[] elements ? elements.length : 0;
            if (!mapped.containsKey(array + "[0]")
                    && (mapped.containsKey(array)
                            || (found.get(i).getStatusCode().isBad() && length > 0))) {
                wholeArrays.add(array);
            }
            if (found.get(i + 1).getStatusCode().isGood() || length > settings.slots()) {
                overlong.add(array);
            }
        }
        List<Probe> probes = new ArrayList<>();
        for (Tag tag : tags) {
            Optional<String> whole = tag.array().filter(wholeArrays::contains);
            probes.add(
                    whole.isPresent()
                            ? probe(tag, whole.get(), String.valueOf(tag.index()))
                            : probe(tag, tag.name(), null));
        }
        return probes;
    }

    private Probe probe(Tag tag, String name, @Nullable String indexRange) throws PlcException {
        Optional<String> text = settings.nodes().of(name);
        return new Probe(
                tag,
                text.orElse("not in plc.nodes"),
                text.isPresent() ? finder.find(text.get()) : NodeId.NULL_VALUE,
                indexRange);
    }

    private List<DataValue> values(List<Probe> probes) throws PlcException {
        return services.read(probes.stream()
                .map(probe -> Services.request(probe.id(), AttributeId.Value, probe.indexRange()))
                .toList());
    }

    private void bind(Probe probe, DataValue answer, DataValue access) {
        Tag tag = probe.tag();
        Object value = probe.indexRange() == null ? answer.getValue().getValue() : TagNode.scalarOf(answer);
        Optional<IntegerType> type = IntegerType.holding(tag, value);
        boolean isWritable = !(access.getValue().getValue() instanceof UByte level)
                || AccessLevel.fromValue(level).contains(AccessLevel.CurrentWrite);
        boolean isThere = !answer.getStatusCode().isBad();
        String typeName = answer.getValue().getDataType().map(Enum::name).orElse(UNKNOWN);
        String problem = null;
        if (!isThere) {
            problem = "cannot be read (" + Waits.name(answer.getStatusCode())
                    + "); declare it in the PLC and publish it, or mend its node id in the config";
        } else if (probe.indexRange() != null && value instanceof Object[]) {
            problem = "is in an array of which the PLC gives no single element; publish each element as a node";
        } else if (type.isEmpty()) {
            problem = "is of type " + typeName + (value instanceof Object[] ? "[]" : "")
                    + ", which cannot hold it; declare it as " + tag.typeName();
        } else if (tag.isWrittenByDaemon() && !isWritable) {
            problem = "is read-only; let OPC UA clients, and pearsort's user, write it";
        } else if (tag.array().filter(overlong::contains).isPresent() && tag.index() == settings.slots() - 1) {
            problem = "is not the last of its array; set plc.slots to the array's length in the PLC";
        } else {
            nodes.put(tag, new TagNode(probe.id(), probe.indexRange(), type.get()));
        }
        String node = probe.text() + (probe.indexRange() == null ? "" : ", index " + probe.indexRange());
        bindings.add(new Binding(
                tag,
                node,
                typeName,
                !isThere ? UNKNOWN : isWritable ? "read/write" : "read",
                problem == null ? null : "Tag " + tag.name() + " (" + node + ") " + problem + "."));
    }

    /** Only names are slow to look up. */
    private void register() throws PlcException {
        List<NodeId> named = nodes.values().stream()
                .map(TagNode::id)
                .filter(id -> id.getIdentifier() instanceof String)
                .distinct()
                .toList();
        List<NodeId> registered = services.register(named);
        Map<NodeId, NodeId> aliases = new HashMap<>();
        IntStream.range(0, named.size()).forEach(i -> aliases.put(named.get(i), registered.get(i)));
        nodes.replaceAll(
                (tag, node) -> new TagNode(aliases.getOrDefault(node.id(), node.id()), node.indexRange(), node.type()));
    }
}
