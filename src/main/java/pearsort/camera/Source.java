package pearsort.camera;

import pearsort.support.InputException;

/** Where a camera's frames come from. Lanes whose sources are equal share one camera. */
public interface Source {
    /** @throws InputException if it can never work as it is configured */
    Camera open();
}
