package pearsort.line;

import java.util.Random;

/** What can befall a line under a fake clock. Faults of a camera befall the first. */
enum Fault {
    STOP,
    ROLLBACK,
    NEW_EPOCH,
    CUT_LINK,
    PLC_IN_STOP,
    DAEMON_RESTART,
    MISSED_PULSE,
    MISSED_CARRIER,
    DEAD_CAMERA,
    DOUBLED_PULSE,
    SPURIOUS_FRAMES,
    STALLED_DETECTOR,
    FAILED_WRITES,
    LOST_WRITES,
    LATE_WRITES,
    LATE_WRITES_OVER_AN_EPOCH,
    POSITION_JUMP;

    void inflict(FakeClockLine line, double seconds) {
        double speed = line.carriersASecond;
        FakeCamera camera = line.camera();
        switch (this) {
            case STOP -> line.carriersASecond = 0;
            case ROLLBACK -> line.carriersASecond = -1;
            case NEW_EPOCH -> line.plc.newEpoch();
            case CUT_LINK -> line.wire.isUp = false;
            case PLC_IN_STOP -> {
                line.isPlcRunning = false;
                line.carriersASecond = 0;
            }
            case DAEMON_RESTART -> line.restartDaemon();
            case MISSED_PULSE -> camera.pulsesToMiss = 1;
            case MISSED_CARRIER -> camera.pulsesToMiss = 2;
            case DEAD_CAMERA -> camera.isUnplugged = true;
            case DOUBLED_PULSE -> camera.spuriousFrames = 1;
            case SPURIOUS_FRAMES -> camera.spuriousFrames = 2;
            case STALLED_DETECTOR -> camera.detectionNanos = 3_000_000_000L;
            case FAILED_WRITES -> line.wire.failingShare = 0.2;
            case LOST_WRITES -> line.wire.vanishingShare = 0.2;
            case LATE_WRITES -> line.wire.strayShare = 0.1;
            case LATE_WRITES_OVER_AN_EPOCH -> {
                line.wire.strayShare = 1;
                line.run(0.1);
                line.wire.strayShare = 0;
                line.plc.newEpoch();
            }
            case POSITION_JUMP -> line.position += 256 * 16;
        }
        line.run(seconds);
        line.carriersASecond = speed;
        line.isPlcRunning = true;
        line.wire.isUp = true;
        line.wire.failingShare = 0;
        line.wire.vanishingShare = 0;
        line.wire.strayShare = 0;
        camera.pulsesToMiss = 0;
        camera.isUnplugged = false;
        camera.detectionNanos = 20_000_000;
    }

    /** Runs at changing speeds, with a fault every few seconds, until so many more carriers have left the belt. */
    static void storm(FakeClockLine line, long carriers, double mostSpeed, Random random) {
        for (long end = line.carriers + carriers; line.carriers < end; ) {
            line.carriersASecond = random.nextDouble(2, mostSpeed);
            line.run(random.nextDouble(8));
            values()[random.nextInt(values().length)].inflict(line, random.nextDouble(0.02, 2.5));
        }
    }
}
