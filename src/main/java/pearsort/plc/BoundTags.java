package pearsort.plc;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.StatusCode;

/** The tags that the PLC itself shows. */
record BoundTags(Services services, Map<Tag, TagNode> nodes) implements TagAccess {
    @Override
    public Reading read(List<Tag> tags) throws PlcException {
        long asked = System.nanoTime();
        List<DataValue> answers =
                services.read(tags.stream().map(tag -> node(tag).toRead()).toList());
        Map<Tag, Long> values = new HashMap<>();
        for (int i = 0; i < tags.size(); i++) {
            Tag tag = tags.get(i);
            DataValue answer = answers.get(i);
            Object value = TagNode.scalarOf(answer);
            if (!answer.getStatusCode().isGood()
                    || value == null
                    || !node(tag).type().isTypeOf(value)) {
                throw new PlcException("Tag " + tag.name() + " can no longer be read ("
                        + Waits.name(answer.getStatusCode()) + "); " + Session.CHECK_LINK + ".");
            }
            values.put(tag, tag.wrap(IntegerType.unbox(value)));
        }
        return new Reading(values, asked, System.nanoTime());
    }

    @Override
    public void write(Map<Tag, Long> values) throws PlcException {
        List<Map.Entry<Tag, Long>> entries = List.copyOf(values.entrySet());
        List<StatusCode> results = services.write(entries.stream()
                .map(entry -> node(entry.getKey()).toWrite(entry.getValue()))
                .toList());
        for (int i = 0; i < entries.size(); i++) {
            if (!results.get(i).isGood()) {
                throw new PlcException("Tag " + entries.get(i).getKey().name() + " refused a write ("
                        + Waits.name(results.get(i)) + "); check its type and access in the PLC.");
            }
        }
    }

    private TagNode node(Tag tag) {
        return requireNonNull(nodes.get(tag), tag.name());
    }
}
