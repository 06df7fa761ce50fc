package pearsort.line;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;

/** Alarms from beside the sorting path, held until the PLC thread takes them. Any thread may raise one. */
final class Concerns {
    private record Raised(int lane, Alarm alarm) {}

    private final Set<Raised> raised = ConcurrentHashMap.newKeySet();

    void raise(int lane, Alarm alarm) {
        raised.add(new Raised(lane, alarm));
    }

    void deliver(BiConsumer<Integer, Alarm> receiver) {
        for (Raised one : List.copyOf(raised)) {
            raised.remove(one);
            receiver.accept(one.lane(), one.alarm());
        }
    }
}
