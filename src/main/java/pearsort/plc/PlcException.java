package pearsort.plc;

/** The PLC cannot be reached or used. The message is a sentence with the mend. */
public final class PlcException extends Exception {
    private static final long serialVersionUID = 1;

    PlcException(String sentence) {
        super(sentence);
    }

    PlcException(String sentence, Throwable cause) {
        super(sentence, cause);
    }
}
