package pearsort.journal;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What can go wrong beside the sorting path. The line sorts on through each, and its alarm says what is lost. */
public enum Trouble {
    JOURNAL_UNWRITABLE(
            "The journal cannot be written (%s). The lots' counts and the first %d fruit wait in memory; a restart would lose them.",
            "Free some space on the disk that holds dataDir, and do not restart until this alarm has cleared."),
    JOURNAL_STALLED(
            "The disk does not answer. The lots' counts and the first %d fruit wait in memory; a restart would lose them.",
            "Check the disk that holds dataDir."),
    RECORDS_LOST(
            "%d fruit since the start have no record or picture of their own. They still count in their lots.",
            "Mend the disk that holds dataDir."),
    DISK_LOW(
            "Only %d MB of the disk are free. New pictures are lost, to leave the room to the journal.",
            "Free some space, or lower records.picturesMb."),
    PICTURES_LOST(
            "The pictures of %d fruit since the start are lost (%s).",
            "Check the disk that holds dataDir and the processor's load."),
    SAMPLES_DROPPED(
            "The sample pictures of the oldest lots are being dropped to stay within %d MB.",
            "Save the reports that you need, or raise records.picturesMb."),
    BROKER_UNREACHABLE(
            "The MQTT broker cannot be reached (%s). Lot results and alarms wait for it; live status is lost.",
            "Check the broker, the network and plant.mqtt."),
    MODEL_UNUSABLE(
            "The chosen model cannot be used, so the line sorts with the config's. %s",
            "Restore the file, and switch to it again."),
    SHADOW_FAILED("The shadow model has stopped (%s).", "Try another model file.");

    private final String cause;
    final String remedy;

    Trouble(String cause, String remedy) {
        this.cause = cause;
        this.remedy = remedy;
    }

    String cause(@Nullable Object... details) {
        return String.format(Locale.ROOT, cause, details);
    }
}
