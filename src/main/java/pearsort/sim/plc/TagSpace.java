package pearsort.sim.plc;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.milo.opcua.sdk.server.AddressSpaceFilter;
import org.eclipse.milo.opcua.sdk.server.ManagedAddressSpaceFragmentWithLifecycle;
import org.eclipse.milo.opcua.sdk.server.OpcUaServer;
import org.eclipse.milo.opcua.sdk.server.SimpleAddressSpaceFilter;
import org.eclipse.milo.opcua.sdk.server.nodes.filters.AttributeFilters;
import org.eclipse.milo.opcua.sdk.server.util.SubscriptionModel;
import org.eclipse.milo.opcua.stack.core.AttributeId;
import org.eclipse.milo.opcua.stack.core.StatusCodes;
import org.eclipse.milo.opcua.stack.core.types.builtin.DataValue;
import org.eclipse.milo.opcua.stack.core.types.builtin.NodeId;
import org.eclipse.milo.opcua.stack.core.types.builtin.StatusCode;
import org.eclipse.milo.opcua.stack.core.types.builtin.Variant;
import org.eclipse.milo.opcua.stack.core.types.structured.WriteValue;
import pearsort.plant.SampledSpace;
import pearsort.plc.Tag;
import pearsort.support.Threads;

/** Serves reads, writes and subscriptions of the tags, as slowly and as strictly as its habits say. */
final class TagSpace extends ManagedAddressSpaceFragmentWithLifecycle implements SampledSpace {
    private final Habits habits;
    private final List<TagBlock> blocks;
    private final SubscriptionModel subscriptions;
    private final Map<NodeId, Variable> variables = new HashMap<>();
    private final Map<TagMemory, Map<Tag, Long>> samples = new ConcurrentHashMap<>();
    private final ScheduledExecutorService sampler =
            Executors.newSingleThreadScheduledExecutor(Threads.named("plc-sampler"));

    TagSpace(OpcUaServer server, List<TagBlock> blocks, Habits habits) {
        super(server);
        this.habits = habits;
        this.blocks = blocks;
        subscriptions = new SubscriptionModel(server, this);
        getLifecycleManager().addLifecycle(subscriptions);
        getLifecycleManager().addStartupTask(this::start);
        getLifecycleManager().addShutdownTask(sampler::shutdownNow);
    }

    private void start() {
        TagTree tree = new TagTree(getNodeContext(), habits);
        blocks.forEach(block -> tree.add(block, (node, variable) -> {
            variables.put(node.getNodeId(), variable);
            node.getFilterChain().addLast(AttributeFilters.getValue(context -> new DataValue(valueOf(variable))));
        }));
        if (habits.samplingMillis > 0) {
            sample();
            var unused = sampler.scheduleAtFixedRate(this::sample, 0, habits.samplingMillis, TimeUnit.MILLISECONDS);
        }
    }

    private void sample() {
        for (TagBlock block : blocks) {
            synchronized (block.memory()) {
                samples.put(
                        block.memory(),
                        block.tags().stream().collect(Collectors.toMap(tag -> tag, block.memory()::get)));
            }
        }
    }

    private Variant valueOf(Variable variable) {
        Map<Tag, Long> sample = samples.get(variable.memory());
        return variable.value(tag -> sample == null ? variable.memory().get(tag) : requireNonNull(sample.get(tag)));
    }

    @Override
    public AddressSpaceFilter getFilter() {
        return SimpleAddressSpaceFilter.create(getNodeManager()::containsNode);
    }

    @Override
    public synchronized List<StatusCode> write(WriteContext context, List<WriteValue> values) {
        pause(habits.writeMillis);
        StatusCode[] results = new StatusCode[values.size()];
        for (int step = 0; step < results.length; step++) {
            int i = habits.isUnordered ? results.length - 1 - step : step;
            results[i] = new StatusCode(write(values.get(i)));
        }
        return List.of(results);
    }

    private long write(WriteValue write) {
        Variable variable = variables.get(write.getNodeId());
        DataValue value = write.getValue();
        if (variable == null || !AttributeId.Value.uid().equals(write.getAttributeId())) {
            return StatusCodes.Bad_NotWritable;
        }
        boolean hasTime = Stream.of(value.getSourceTime(), value.getServerTime())
                .anyMatch(time -> time != null && !time.isNull());
        if (habits.refusesTimestamps && hasTime) {
            return StatusCodes.Bad_WriteNotSupported;
        }
        String range = write.getIndexRange();
        return variable.write(range == null || range.isEmpty() ? null : range, value.getValue());
    }

    private static void pause(int millis) {
        try {
            TimeUnit.MILLISECONDS.sleep(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public SubscriptionModel subscriptions() {
        return subscriptions;
    }
}
