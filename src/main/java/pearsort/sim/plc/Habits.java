package pearsort.sim.plc;

import org.jspecify.annotations.Nullable;

/** The ways of real PLCs that a {@link PlcServer} can take on. With none set it is quick and lenient. */
public final class Habits {
    int writeMillis;

    int samplingMillis;
    int nodesPerCall = 10_000;
    int sessions = 100;
    int otherNamespaces;
    boolean refusesTimestamps;
    boolean isSignedOnly;
    boolean hasArraysAsOneNode;
    boolean hasNumericIds;
    boolean isUnordered;

    @Nullable
    String advertisedHost;

    /** Each write call takes this long, one call at a time, and its values take effect at its end. */
    public Habits writeMillis(int millis) {
        writeMillis = millis;
        return this;
    }

    /** Reads see a copy of the tags that is made this often. */
    public Habits samplingMillis(int millis) {
        samplingMillis = millis;
        return this;
    }

    public Habits nodesPerCall(int most) {
        nodesPerCall = most;
        return this;
    }

    public Habits sessions(int most) {
        sessions = most;
        return this;
    }

    /** Moves the tags' namespace index, as a download does. */
    public Habits otherNamespaces(int count) {
        otherNamespaces = count;
        return this;
    }

    public Habits refusingTimestamps() {
        refusesTimestamps = true;
        return this;
    }

    public Habits signedOnly() {
        isSignedOnly = true;
        return this;
    }

    public Habits arraysAsOneNode() {
        hasArraysAsOneNode = true;
        return this;
    }

    /** Numbers the nodes from 1 in the order of their tags, as an S7-1200 does. */
    public Habits numericIds() {
        hasNumericIds = true;
        return this;
    }

    /** Applies one call's writes last first. */
    public Habits unordered() {
        isUnordered = true;
        return this;
    }

    public Habits advertising(String host) {
        advertisedHost = host;
        return this;
    }
}
