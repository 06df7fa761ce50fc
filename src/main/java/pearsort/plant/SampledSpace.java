package pearsort.plant;

import java.util.List;
import org.eclipse.milo.opcua.sdk.server.AddressSpace;
import org.eclipse.milo.opcua.sdk.server.items.DataItem;
import org.eclipse.milo.opcua.sdk.server.items.MonitoredItem;
import org.eclipse.milo.opcua.sdk.server.util.SubscriptionModel;

/** An OPC UA address space that serves subscriptions by sampling its own nodes. */
public interface SampledSpace extends AddressSpace {
    SubscriptionModel subscriptions();

    @Override
    default void onDataItemsCreated(List<DataItem> items) {
        subscriptions().onDataItemsCreated(items);
    }

    @Override
    default void onDataItemsModified(List<DataItem> items) {
        subscriptions().onDataItemsModified(items);
    }

    @Override
    default void onDataItemsDeleted(List<DataItem> items) {
        subscriptions().onDataItemsDeleted(items);
    }

    @Override
    default void onMonitoringModeChanged(List<MonitoredItem> items) {
        subscriptions().onMonitoringModeChanged(items);
    }
}
