(* Written by `pearsort plc-config --lanes 2 --slots 16`. *)

(* A lane's tags. *)
TYPE PearsortLaneTags :
STRUCT
    State : UINT; (* From the daemon. 0 starting or stopped; 1 ready; 2 degraded; 3 fault *)
    Arm : UINT; (* From the daemon. A change clears the slots; any but 0 starts the camera's pulses *)
    Armed : UINT; (* From the PLC. The Arm that the PLC has acted on *)
    FirstTrigger : UDINT; (* From the PLC. Position of pulse 0 *)
    TriggerCount : UDINT; (* From the PLC. Pulses since arming *)
    Command : ARRAY[0..15] OF UDINT; (* From the daemon. Carrier n's word in slot n modulo the array's length *)
    Echo : ARRAY[0..15] OF UDINT; (* From the PLC. The word that the PLC acted on *)
END_STRUCT;
END_TYPE

(* A lane's tags in the plain view. *)
TYPE PearsortPlainTags :
STRUCT
    State : UINT; (* From the daemon. 0 starting or stopped; 1 ready; 2 degraded; 3 fault *)
    Arm : UINT; (* From the daemon. A change clears the slots; any but 0 starts the camera's pulses *)
    Armed : UINT; (* From the PLC. The Arm that the PLC has acted on *)
    FirstTrigger : UDINT; (* From the PLC. Position of pulse 0 *)
    TriggerCount : UDINT; (* From the PLC. Pulses since arming *)
    ResultId : UDINT; (* From the daemon. 10000 * (Epoch MOD 8 + 1) + carrier MOD 4096 *)
    Cull : BOOL; (* From the daemon. Do not pack: a reject or a fallback *)
    Fallback : BOOL; (* From the daemon. Not graded: recirculate it or check it by hand *)
    Empty : BOOL; (* From the daemon. The carrier holds nothing *)
    Outlet : UINT; (* From the daemon. 1 to 31 *)
    Turn : UINT; (* From the daemon. Degrees counter-clockwise; 999 if unknown *)
    Valid : BOOL; (* From the daemon. The result's fields are complete and stand still *)
    Ack : UDINT; (* From the PLC. The ResultId that the PLC has taken *)
END_STRUCT;
END_TYPE

(* The tag block: one for each PC. *)
TYPE PearsortTags :
STRUCT
    Epoch : UINT; (* From the PLC. 0 until homed; its low three bits change whenever the belt's load is in doubt *)
    Position : UDINT; (* From the PLC. Travel in 1/256 carrier; wraps *)
    PlcBeat : UINT; (* From the PLC. Counts while the PLC's program runs *)
    VisionBeat : UINT; (* From the daemon. Counts while the daemon sorts *)
    Lane1 : PearsortLaneTags;
    Lane2 : PearsortLaneTags;
END_STRUCT;
END_TYPE

(* What the machine is like. Places are in ticks, 256 to a carrier, past the camera's datum. *)
TYPE PearsortSetup :
STRUCT
    CountsPerCarrier : DINT := 1000; (* Encoder counts from one carrier to the next, at most 1000000 *)
    SensorTolerance : DINT := 32; (* Ticks that the carrier sensor may be off; 0 for a machine that has none *)
    LatchCarrier : DINT := 12; (* As conveyor.latchCarrier *)
    FramesPerCarrier : DINT := 2; (* As sync.framesPerCarrier; 0 for no pulses *)
    TriggerMs : DINT := 2; (* Length of a camera pulse *)
    Outlets : DINT := 4; (* The machine has outlets 1 to this, at most 31 *)
    FallbackOutlet : DINT := 4; (* As program.outlets.fallback; the last along the belt *)
    StationAt : ARRAY[0..31] OF DINT; (* Each outlet's place, from the latch to 255 carriers; [0] is the turner's, or 0 *)
    LeadMs : ARRAY[0..31] OF DINT; (* How long each station takes to act *)
    PulseMs : DINT := 40; (* Length of a station's pulse *)
    MostFallbacks : DINT := 20; (* This many fallbacks with no graded fruit between stop the feed *)
END_STRUCT;
END_TYPE

(* What the belt tells its lanes in each cycle. *)
TYPE PearsortMotion :
STRUCT
    Epoch : UINT; (* 0 until homed *)
    Position : UDINT; (* Ticks; wraps *)
    Mark : UDINT; (* The furthest Position so far *)
    TicksPerSecond : DINT; (* 0 while the belt stands or rolls back *)
    CycleMs : DINT;
    GuardsClosed : BOOL;
END_STRUCT;
END_TYPE

(* A lane's pack-out. Keep it in retained memory: it then outlasts an outage of the PC or the PLC. *)
TYPE PearsortCounts :
STRUCT
    Outlet : ARRAY[1..31] OF UDINT; (* Fruit ejected on the daemon's word *)
    NoVerdict : UDINT; (* Carriers, loaded or not, sent to the fallback outlet on the PLC's own word *)
END_STRUCT;
END_TYPE

(* What must outlast a power cut. *)
TYPE PearsortMemory :
STRUCT
    LastEpoch : UINT;
    Lane1 : PearsortCounts;
    Lane2 : PearsortCounts;
END_STRUCT;
END_TYPE

(* How far one wrapping count is ahead of another; negative if it is behind. *)
FUNCTION PearsortAhead : DINT
VAR_INPUT
    Place : UDINT;
    Other : UDINT;
END_VAR
VAR
    Gap : UDINT;
END_VAR
Gap := Place - Other;
IF Gap <= 2147483647 THEN
    PearsortAhead := UDINT_TO_DINT(Gap);
ELSE
    Gap := Other - Place - 1;
    PearsortAhead := -UDINT_TO_DINT(Gap) - 1;
END_IF;
END_FUNCTION

(* A wrapping count, moved either way. *)
FUNCTION PearsortMoved : UDINT
VAR_INPUT
    Place : UDINT;
    Ticks : DINT;
END_VAR
IF Ticks >= 0 THEN
    PearsortMoved := Place + DINT_TO_UDINT(Ticks);
ELSE
    PearsortMoved := Place - DINT_TO_UDINT(-Ticks);
END_IF;
END_FUNCTION

(* The first multiple of 256 after the place that lies Back ticks behind this one. *)
FUNCTION PearsortNext : UDINT
VAR_INPUT
    Place : UDINT;
    Back : DINT;
END_VAR
PearsortNext := (PearsortMoved(Place := Place, Ticks := -Back) / 256 + 1) * 256;
END_FUNCTION

(* Follows the encoder, homes on the carrier sensor, and checks the one against the other. One for each belt. *)
FUNCTION_BLOCK PearsortBelt
VAR_INPUT
    Encoder : UDINT; (* Counts up as fruit move forward, and wraps at 32 bits *)
    CarrierSensor : BOOL; (* Rises once for each carrier *)
    GuardsClosed : BOOL;
    Acknowledge : BOOL;
    CycleMs : DINT; (* The time since the last call *)
END_VAR
VAR_OUTPUT
    Motion : PearsortMotion;
    PlcBeat : UINT;
    Slipped : BOOL; (* The encoder jumped, or disagreed with the sensor; stands until acknowledged *)
END_VAR
VAR_IN_OUT
    Setup : PearsortSetup;
    LastEpoch : UINT; (* Retained *)
END_VAR
VAR
    Started : BOOL;
    LastEncoder : UDINT;
    Counts : DINT;
    Rest : DINT;
    Ticks : DINT;
    Slips : BOOL;
    DarkMs : DINT;
    Edge : BOOL;
    EdgeAt : UDINT;
    RolledBack : BOOL;
    Offset : DINT;
    WindowMs : DINT;
    WindowTicks : DINT;
    BeatMs : DINT;
END_VAR
IF NOT Started THEN
    Started := TRUE;
    LastEncoder := Encoder;
    Motion.Position := Encoder;
    Motion.Mark := Encoder;
END_IF;
Motion.CycleMs := CycleMs;
Motion.GuardsClosed := GuardsClosed;

(* More than a carrier in one cycle: the encoder was reset, or the belt moved while the program stood. *)
Counts := PearsortAhead(Place := Encoder, Other := LastEncoder);
LastEncoder := Encoder;
Slips := Counts > Setup.CountsPerCarrier OR Counts < -Setup.CountsPerCarrier OR Setup.CountsPerCarrier < 1;
Ticks := 0;
IF NOT Slips THEN
    Rest := Rest + Counts * 256;
    Ticks := Rest / Setup.CountsPerCarrier;
    Rest := Rest - Ticks * Setup.CountsPerCarrier;
END_IF;
Motion.Position := PearsortMoved(Place := Motion.Position, Ticks := Ticks);
IF PearsortAhead(Place := Motion.Position, Other := Motion.Mark) > 0 THEN
    Motion.Mark := Motion.Position;
END_IF;
RolledBack := RolledBack OR Counts < 0;

(* An edge counts after 10 ms of dark, and only on new ground: backwards, the sensor rises at the carrier's other end. *)
Edge := CarrierSensor AND DarkMs >= 10 AND Motion.Position = Motion.Mark;
IF CarrierSensor THEN
    DarkMs := 0;
ELSIF DarkMs < 10 THEN
    DarkMs := DarkMs + CycleMs;
END_IF;

IF Setup.SensorTolerance > 0 AND Motion.Epoch <> 0 THEN
    Offset := PearsortAhead(Place := Motion.Mark, Other := EdgeAt);
    IF Edge AND Offset < 128 THEN
        (* The same carrier again after a roll back; else carriers pass and the encoder stands. *)
        Slips := Slips OR NOT RolledBack;
    ELSIF Edge THEN
        Offset := (Offset + 128) MOD 256 - 128;
        Slips := Slips OR Offset > Setup.SensorTolerance OR Offset < -Setup.SensorTolerance;
        EdgeAt := PearsortMoved(Place := Motion.Position, Ticks := -Offset);
        RolledBack := FALSE;
        (* Takes up chain stretch, and a ratio that is no whole number, without following the sensor's jitter. *)
        Motion.Position := PearsortMoved(Place := Motion.Position, Ticks := -Offset / 2);
    ELSE
        (* One missing cup is let pass. *)
        Slips := Slips OR Offset > 640;
    END_IF;
END_IF;
Slipped := Slips OR (Slipped AND NOT Acknowledge);

IF Slips OR NOT GuardsClosed THEN
    Motion.Epoch := 0;
ELSIF Motion.Epoch = 0 AND (Edge OR Setup.SensorTolerance = 0) THEN
    IF Setup.SensorTolerance > 0 THEN
        Motion.Position := PearsortNext(Place := Motion.Position, Back := 1);
        Motion.Mark := Motion.Position;
        EdgeAt := Motion.Position;
        RolledBack := FALSE;
    END_IF;
    (* A multiple of 8, so that the low three bits change at the wrap too. *)
    LastEpoch := LastEpoch MOD 32760 + 1;
    Motion.Epoch := LastEpoch;
END_IF;

WindowTicks := WindowTicks + Ticks;
WindowMs := WindowMs + CycleMs;
IF WindowMs >= 50 THEN
    Motion.TicksPerSecond := 0;
    IF WindowTicks > 0 THEN
        Motion.TicksPerSecond := WindowTicks * 1000 / WindowMs;
    END_IF;
    WindowTicks := 0;
    WindowMs := 0;
END_IF;

BeatMs := BeatMs + CycleMs;
IF BeatMs >= 100 THEN
    BeatMs := 0;
    PlcBeat := PlcBeat MOD 32767 + 1;
END_IF;
END_FUNCTION_BLOCK

(* One lane: arms, fires the camera, latches and checks each word, and carries it to the turner and its outlet. *)
FUNCTION_BLOCK PearsortLane
VAR_INPUT
    Motion : PearsortMotion;
    VisionBeat : UINT; (* Of the PC that has this lane *)
    Acknowledge : BOOL;
    Commissioning : BOOL; (* A test is on: fallbacks do not stop the feed, and nothing is counted *)
END_VAR
VAR_OUTPUT
    Trigger : BOOL; (* To the camera *)
    Pulse : ARRAY[0..31] OF BOOL; (* To each outlet's ejector; [0] starts the turner *)
    TurnDegrees : DINT; (* The turner's set-point, counter-clockwise as the camera shows it *)
    Ready : BOOL; (* Fruit may be fed *)
    Fault : BOOL; (* The daemon reports one, or one of the next three stands *)
    SetupFault : BOOL;
    TooFast : BOOL; (* Camera pulses fell due faster than they could be given; stands until acknowledged *)
    FallbackRun : BOOL; (* MostFallbacks was reached; stands until acknowledged *)
END_VAR
VAR_IN_OUT
    Setup : PearsortSetup;
    Tags : PearsortLaneTags;
    Counts : PearsortCounts; (* Retained *)
END_VAR
VAR
    Started : BOOL;
    LastEpoch : UINT;
    Arm : UINT;
    LastArm : UINT;
    Clears : BOOL;
    LastBeat : UINT;
    BeatAgeMs : DINT := 1001;
    Sorting : BOOL;
    PulseBase : UDINT;
    PulseIndex : DINT;
    TriggerLeftMs : DINT;
    Due : DINT;
    NextLatch : UDINT; (* 256 times the next carrier to be latched *)
    NextAt : ARRAY[0..31] OF UDINT; (* The same for each station *)
    PulseLeftMs : ARRAY[0..31] OF DINT;
    Register : ARRAY[0..255] OF UDINT; (* The shift register: carrier n's word is at n MOD 256 *)
    NoVerdict : UDINT;
    Header : UDINT;
    Command : UDINT;
    Outlet : DINT;
    Reason : UDINT;
    Turn : DINT;
    Unseen : DINT;
    Fallbacks : DINT;
    Index : DINT;
END_VAR
SetupFault := Setup.LatchCarrier < 1 OR Setup.LatchCarrier > 15 OR Setup.Outlets > 31
    OR Setup.FallbackOutlet < 1 OR Setup.FallbackOutlet > Setup.Outlets;
IF NOT SetupFault THEN
    FOR Index := 0 TO Setup.Outlets DO
        IF Index > 0 OR Setup.StationAt[0] <> 0 THEN
            SetupFault := SetupFault OR Setup.StationAt[Index] < 256 * Setup.LatchCarrier
                OR Setup.StationAt[Index] > 256 * 255;
        END_IF;
    END_FOR;
END_IF;
IF SetupFault THEN
    FOR Index := 0 TO 31 DO
        Pulse[Index] := FALSE;
    END_FOR;
    Tags.Armed := 0;
    Trigger := FALSE;
    Ready := FALSE;
    Fault := TRUE;
    Started := FALSE;
    RETURN;
END_IF;

(* The low 17 bits of the PLC's own word: fallback outlet, turn 127, reason 15, reject. *)
NoVerdict := DINT_TO_UDINT(Setup.FallbackOutlet) * 4096 + 4095;
(* A write may land at any moment of the cycle, so each of the daemon's tags is read once. *)
Arm := Tags.Arm;
Clears := NOT Started OR Motion.Epoch <> LastEpoch;
IF NOT Started THEN
    Started := TRUE;
    LastArm := Arm;
    LastBeat := VisionBeat;
    NextLatch := PearsortNext(Place := Motion.Mark, Back := 256 * Setup.LatchCarrier);
    FOR Index := 0 TO 31 DO
        NextAt[Index] := NextLatch;
        IF Setup.StationAt[Index] > 0 THEN
            NextAt[Index] := PearsortNext(Place := Motion.Mark, Back := Setup.StationAt[Index]);
        END_IF;
    END_FOR;
END_IF;

(* A new epoch: nothing on the belt can be vouched for. *)
IF Clears THEN
    LastEpoch := Motion.Epoch;
    Tags.Armed := 0;
    FOR Index := 0 TO 255 DO
        Register[Index] := NoVerdict;
    END_FOR;
END_IF;
IF Clears OR Arm <> LastArm THEN
    FOR Index := 0 TO 15 DO
        Tags.Command[Index] := 0;
    END_FOR;
END_IF;

(* Arming. Armed comes last, since it tells the daemon that the rest is done. *)
IF Arm <> LastArm THEN
    LastArm := Arm;
    IF Arm <> 0 THEN
        PulseBase := PearsortNext(Place := Motion.Mark, Back := 0);
        PulseIndex := 0;
        Unseen := Setup.LatchCarrier;
        Tags.FirstTrigger := PulseBase;
        Tags.TriggerCount := 0;
    END_IF;
    Tags.Armed := Arm;
END_IF;

(* The watchdog. *)
IF VisionBeat <> LastBeat THEN
    LastBeat := VisionBeat;
    BeatAgeMs := 0;
ELSIF BeatAgeMs <= 1000 THEN
    BeatAgeMs := BeatAgeMs + Motion.CycleMs;
END_IF;
Sorting := Motion.Epoch <> 0 AND BeatAgeMs <= 1000 AND (Tags.State = 1 OR Tags.State = 2);

(* Camera pulses. Due reaches 0 at this pulse's place, and 256 at the next one's. *)
Due := -1;
IF Tags.Armed <> 0 AND Setup.FramesPerCarrier > 0 THEN
    Due := PearsortAhead(Place := Motion.Mark, Other := PulseBase) * Setup.FramesPerCarrier - 256 * PulseIndex;
END_IF;
TooFast := Due >= 256 OR (TooFast AND NOT Acknowledge);
IF Due >= 256 THEN
    (* A picture from the wrong place is worse than none. The daemon arms again. *)
    Tags.Armed := 0;
ELSIF Trigger THEN
    TriggerLeftMs := TriggerLeftMs - Motion.CycleMs;
    Trigger := TriggerLeftMs > 0;
ELSIF Due >= 0 THEN
    Trigger := TRUE;
    TriggerLeftMs := Setup.TriggerMs;
    Tags.TriggerCount := Tags.TriggerCount + 1;
    PulseIndex := PulseIndex + 1;
    IF PulseIndex >= Setup.FramesPerCarrier THEN
        PulseIndex := 0;
        PulseBase := PulseBase + 256;
    END_IF;
END_IF;

(* The latch. A word is carrier (12 bits), epoch (3), outlet (5), turn (7), reason (4) and reject (1). *)
WHILE PearsortAhead(Place := Motion.Mark, Other := NextLatch) >= 256 * Setup.LatchCarrier DO
    Index := UDINT_TO_DINT(NextLatch / 256 MOD 16);
    Command := Tags.Command[Index];
    Tags.Command[Index] := 0;
    Header := (NextLatch / 256 MOD 4096) * 8 + UINT_TO_UDINT(Motion.Epoch MOD 8);
    Outlet := UDINT_TO_DINT(Command / 4096 MOD 32);
    IF NOT Sorting OR Command / 131072 <> Header OR Outlet = 0 OR Outlet > Setup.Outlets THEN
        Command := Header * 131072 + NoVerdict;
    END_IF;
    Tags.Echo[Index] := Command;
    Index := UDINT_TO_DINT(NextLatch / 256 MOD 256);
    Register[Index] := Command;
    NextLatch := NextLatch + 256;

    (* Carriers that were past the camera at arming can have no verdict, and an empty one says nothing. *)
    Reason := Command / 2 MOD 16;
    IF Unseen > 0 THEN
        Unseen := Unseen - 1;
    ELSIF Reason < 8 OR Commissioning THEN
        Fallbacks := 0;
    ELSIF Reason > 8 AND Ready THEN
        Fallbacks := Fallbacks + 1;
    END_IF;
END_WHILE;

(* The stations. Each meets each carrier once, early by the way that the belt goes while the station acts. *)
FOR Outlet := 0 TO Setup.Outlets DO
    IF PulseLeftMs[Outlet] > 0 THEN
        PulseLeftMs[Outlet] := PulseLeftMs[Outlet] - Motion.CycleMs;
    END_IF;
    Due := PearsortAhead(Place := Motion.Position, Other := NextAt[Outlet]) - Setup.StationAt[Outlet];
    IF NextAt[Outlet] <> NextLatch AND Due + Motion.TicksPerSecond * Setup.LeadMs[Outlet] / 1000 >= 0 THEN
        Index := UDINT_TO_DINT(NextAt[Outlet] / 256 MOD 256);
        Command := Register[Index];
        NextAt[Outlet] := NextAt[Outlet] + 256;
        Reason := Command / 2 MOD 16;
        Turn := UDINT_TO_DINT(Command / 32 MOD 128);
        (* Half a carrier late, as after a change of the setup, a pulse would hit the next fruit. *)
        IF Due < 128 AND Reason <> 8 AND Motion.GuardsClosed THEN
            IF Outlet = 0 AND Turn < 120 THEN
                TurnDegrees := 3 * Turn;
                PulseLeftMs[0] := Setup.PulseMs;
            ELSIF Outlet = UDINT_TO_DINT(Command / 4096 MOD 32) THEN
                PulseLeftMs[Outlet] := Setup.PulseMs;
                IF Reason = 15 AND NOT Commissioning THEN
                    Counts.NoVerdict := Counts.NoVerdict + 1;
                ELSIF NOT Commissioning THEN
                    Counts.Outlet[Outlet] := Counts.Outlet[Outlet] + 1;
                END_IF;
            END_IF;
        END_IF;
    END_IF;
    Pulse[Outlet] := PulseLeftMs[Outlet] > 0 AND Motion.GuardsClosed;
END_FOR;

FallbackRun := Fallbacks >= Setup.MostFallbacks OR (FallbackRun AND NOT Acknowledge);
IF FallbackRun THEN
    Fallbacks := 0;
END_IF;
Ready := Sorting AND Tags.Armed <> 0 AND NOT FallbackRun;
Fault := Tags.State = 3 OR TooFast OR FallbackRun;
END_FUNCTION_BLOCK

(* The feed permit, and a horn that sounds from a fault or the loss of the permit until all is well or acknowledged. *)
FUNCTION_BLOCK PearsortFeed
VAR_INPUT
    Ready : BOOL; (* Every lane that this feeder serves is ready *)
    Fault : BOOL; (* Any of them has a fault, or the belt has slipped *)
    Acknowledge : BOOL;
END_VAR
VAR_OUTPUT
    Permit : BOOL;
    Horn : BOOL;
END_VAR
VAR
    HadFault : BOOL;
END_VAR
IF (Permit AND NOT Ready) OR (Fault AND NOT HadFault) THEN
    Horn := TRUE;
ELSIF Acknowledge OR (Ready AND NOT Fault) THEN
    Horn := FALSE;
END_IF;
HadFault := Fault;
Permit := Ready;
END_FUNCTION_BLOCK

(* The plain view of a lane: takes each result into the lane's slots. Call it after the lane. *)
FUNCTION_BLOCK PearsortPlain
VAR_INPUT
    Motion : PearsortMotion;
END_VAR
VAR_IN_OUT
    Setup : PearsortSetup;
    Plain : PearsortPlainTags; (* What the daemon sees *)
    Tags : PearsortLaneTags; (* What the lane sees *)
END_VAR
VAR
    ResultId : UDINT;
    Carrier : UDINT;
    Waits : UDINT;
    Command : UDINT;
    Slot : DINT;
END_VAR
Tags.State := Plain.State;
Tags.Arm := Plain.Arm;
Plain.FirstTrigger := Tags.FirstTrigger;
Plain.TriggerCount := Tags.TriggerCount;
Plain.Armed := Tags.Armed;

ResultId := Plain.ResultId;
Carrier := ResultId MOD 10000;
Waits := (Carrier + 4096 - PearsortNext(Place := Motion.Mark, Back := 256 * Setup.LatchCarrier) / 256 MOD 4096) MOD 4096;
IF Plain.Valid AND ResultId <> Plain.Ack AND Tags.Armed <> 0 AND Waits < 16
    AND ResultId / 10000 = UINT_TO_UDINT(Motion.Epoch MOD 8) + 1 THEN
    Command := (Carrier * 8 + UINT_TO_UDINT(Motion.Epoch MOD 8)) * 131072 + UINT_TO_UDINT(Plain.Outlet MOD 32) * 4096;
    IF Plain.Turn < 360 THEN
        Command := Command + UINT_TO_UDINT(Plain.Turn / 3) * 32;
    ELSE
        Command := Command + 127 * 32;
    END_IF;
    IF Plain.Empty THEN
        Command := Command + 8 * 2 + 1;
    ELSIF Plain.Fallback THEN
        Command := Command + 10 * 2 + 1;
    ELSIF Plain.Cull THEN
        Command := Command + 1 * 2 + 1;
    END_IF;
    (* The daemon may have withdrawn the result while it was being read. *)
    IF Plain.Valid AND Plain.ResultId = ResultId THEN
        Slot := UDINT_TO_DINT(Carrier MOD 16);
        Tags.Command[Slot] := Command;
        Plain.Ack := ResultId;
    END_IF;
END_IF;
END_FUNCTION_BLOCK
