package pearsort.plc;

import java.util.stream.LongStream;
import org.eclipse.milo.opcua.stack.core.UaException;

/** The PLC cannot be reached or used. The message is a sentence with the mend. */
public final class PlcException extends Exception {
    private static final long serialVersionUID = 1;

    PlcException(String sentence) {
        super(oneLine(sentence));
    }

    PlcException(String sentence, Throwable cause) {
        super(oneLine(sentence), cause);
    }

    /** A sentence may quote the PLC, and goes to the log. */
    private static String oneLine(String sentence) {
        return sentence.replaceAll("\\p{Cntrl}+", " ");
    }

    /** Whether OPC UA gave one of these statuses as the cause. */
    boolean isCausedBy(long... statuses) {
        return UaException.extractStatusCode(this)
                .filter(status -> LongStream.of(statuses).anyMatch(code -> code == status.getValue()))
                .isPresent();
    }
}
