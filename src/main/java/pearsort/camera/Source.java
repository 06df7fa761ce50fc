package pearsort.camera;

import pearsort.support.InputException;

/** Where a camera's frames come from. Lanes whose sources are equal share one camera. */
public interface Source {
    /** @throws InputException if it can never work as it is configured */
    Camera open();

    /** The same camera sending pictures without the PLC's pulses, for setting it up. */
    default Source runningFree() {
        return this;
    }

    /** The same camera without lens correction and white balance. */
    default Source raw() {
        return this;
    }
}
