package pearsort.plant;

/** Somebody who may log in. */
public record User(String name, Rank rank) {
    /** Each may do all that the one before may. */
    public enum Rank {
        VIEWER,
        OPERATOR,
        ENGINEER
    }

    public boolean mayActAs(Rank needed) {
        return rank.compareTo(needed) >= 0;
    }
}
