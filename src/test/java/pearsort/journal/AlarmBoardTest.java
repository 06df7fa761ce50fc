package pearsort.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import pearsort.line.Alarm;
import pearsort.plc.LaneState;

class AlarmBoardTest {
    private long nanos;
    private final AlarmBoard board = new AlarmBoard(List.of(), () -> nanos);

    @Test
    void anAlarmStandsUntilItHasBothClearedAndBeenAcknowledged() {
        board.alarm(1, Alarm.OVERLOAD);
        nanos += 4_000_000_000L;
        board.alarm(1, Alarm.OVERLOAD);
        nanos += 4_000_000_000L;
        assertThat(board.standing())
                .singleElement()
                .matches(alarm -> alarm.lasts() && alarm.remedy().equals(Alarm.OVERLOAD.remedy()));
        nanos += 2_000_000_000L;
        assertThat(board.standing()).singleElement().matches(alarm -> !alarm.lasts());
        board.alarm(1, Alarm.OVERLOAD);
        board.acknowledge(Set.of(1L), "olga");
        assertThat(board.standing())
                .singleElement()
                .matches(alarm -> alarm.times() == 2 && "olga".equals(alarm.acknowledgedBy()));
        nanos += 6_000_000_000L;
        assertThat(board.standing()).isEmpty();
        board.alarm(1, Alarm.OVERLOAD);
        assertThat(board.standing())
                .singleElement()
                .matches(alarm -> alarm.id() == 2 && alarm.acknowledgedAt() == null);
    }

    @Test
    void faultsComeFirstAndWhatNobodyAcknowledgedIsShownAfterARestart() {
        board.stateChanged(2, LaneState.FAULT, "Plug the camera in.");
        board.raise(Trouble.DISK_LOW, 12);
        assertThat(board.standing()).extracting(AlarmRecord::code).containsExactly("lane_fault", "disk_low");
        long seen = board.since(0).revision();
        board.raise(Trouble.DISK_LOW, 12);
        board.acknowledge(Set.of(1L), "olga");
        assertThat(board.since(seen).alarms()).extracting(AlarmRecord::id).containsExactly(1L);
        assertThat(new AlarmBoard(board.since(0).alarms(), () -> 0).standing())
                .singleElement()
                .matches(alarm -> alarm.code().equals("disk_low") && !alarm.lasts());
    }
}
