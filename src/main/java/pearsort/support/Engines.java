package pearsort.support;

import ai.djl.engine.Engine;

/** The only way to a DJL engine, so that none can start before DJL has been told to stay off the network. */
public final class Engines {
    static {
        // Without this, DJL reports to a cloud metadata address when its first engine loads.
        System.setProperty("ai.djl.offline", "true");
        // DJL_OFFLINE=false in the environment would override the line above; this switch then still stops the report.
        System.setProperty("OPT_OUT_TRACKING", "true");
        // The ONNX engine would otherwise load PyTorch to borrow array maths that the line does not use.
        System.setProperty("ai.djl.onnx.disable_alternative", "true");
        // Sessions run on the calling thread, so a process-wide pool would only idle.
        System.setProperty("ai.djl.onnxruntime.num_threads", "1");
        System.setProperty("ai.djl.onnxruntime.num_interop_threads", "1");
    }

    private Engines() {}

    public static Engine onnxRuntime() {
        return Engine.getEngine("OnnxRuntime");
    }

    public static Engine pyTorch() {
        requirePyTorch();
        return Engine.getEngine("PyTorch");
    }

    /** For a command to call before any of its work. */
    public static void requirePyTorch() {
        if (Engines.class.getResource("/native/lib/pytorch.properties") == null) {
            throw new InputException(
                    "This is the line's package, which has no training engine; install pearsort-workshop, which deploy/package builds beside it.");
        }
    }
}
