(* Written by `pearsort plc-config --lanes 2 --slots 16`. *)

(* A grader with three outlets, a turner and a fallback. Call it every CycleMs, and wire its inputs and outputs. *)
PROGRAM PearsortExample
VAR_INPUT
    Encoder : UDINT;
    CarrierSensor : BOOL;
    GuardsClosed : BOOL;
    Acknowledge : BOOL; (* A push button *)
    Commissioning : BOOL; (* A key switch, for `pearsort test` *)
END_VAR
VAR_OUTPUT
    FeedPermit : BOOL;
    Horn : BOOL;
    Camera1 : BOOL;
    Camera2 : BOOL;
    Turner1 : BOOL;
    Turner2 : BOOL;
    Degrees1 : DINT;
    Degrees2 : DINT;
    Ejectors1 : ARRAY[1..31] OF BOOL;
    Ejectors2 : ARRAY[1..31] OF BOOL;
END_VAR
VAR_EXTERNAL
    Pearsort : PearsortTags;
    PearsortKept : PearsortMemory;
END_VAR
VAR
    CycleMs : DINT := 2;
    IsSetUp : BOOL;
    Setup : PearsortSetup;
    Belt : PearsortBelt;
    Feed : PearsortFeed;
    Lane1 : PearsortLane;
    Lane2 : PearsortLane;
    Ready : BOOL;
    Fault : BOOL;
    Outlet : DINT;
END_VAR
IF NOT IsSetUp THEN
    IsSetUp := TRUE;
    Setup.CountsPerCarrier := 1000;
    Setup.LatchCarrier := 12;
    Setup.FramesPerCarrier := 2;
    Setup.Outlets := 4;
    Setup.FallbackOutlet := 4;
    (* Measure these: 256 times the way from the camera's datum to the station, over the carriers' pitch. *)
    Setup.StationAt[0] := 256 * (12 + 2);
    Setup.StationAt[1] := 256 * (12 + 6);
    Setup.StationAt[2] := 256 * (12 + 10);
    Setup.StationAt[3] := 256 * (12 + 14);
    Setup.StationAt[4] := 256 * (12 + 18);
    FOR Outlet := 0 TO 4 DO
        Setup.LeadMs[Outlet] := 25;
    END_FOR;
END_IF;

Belt(Encoder := Encoder, CarrierSensor := CarrierSensor, GuardsClosed := GuardsClosed, Acknowledge := Acknowledge,
    CycleMs := CycleMs, Setup := Setup, LastEpoch := PearsortKept.LastEpoch);
Ready := TRUE;
Fault := Belt.Slipped;

Lane1(Motion := Belt.Motion, VisionBeat := Pearsort.VisionBeat, Acknowledge := Acknowledge,
    Commissioning := Commissioning, Setup := Setup,
    Tags := Pearsort.Lane1, Counts := PearsortKept.Lane1);
Camera1 := Lane1.Trigger;
Turner1 := Lane1.Pulse[0];
Degrees1 := Lane1.TurnDegrees;
FOR Outlet := 1 TO 31 DO
    Ejectors1[Outlet] := Lane1.Pulse[Outlet];
END_FOR;
Ready := Ready AND Lane1.Ready;
Fault := Fault OR Lane1.Fault;

Lane2(Motion := Belt.Motion, VisionBeat := Pearsort.VisionBeat, Acknowledge := Acknowledge,
    Commissioning := Commissioning, Setup := Setup,
    Tags := Pearsort.Lane2, Counts := PearsortKept.Lane2);
Camera2 := Lane2.Trigger;
Turner2 := Lane2.Pulse[0];
Degrees2 := Lane2.TurnDegrees;
FOR Outlet := 1 TO 31 DO
    Ejectors2[Outlet] := Lane2.Pulse[Outlet];
END_FOR;
Ready := Ready AND Lane2.Ready;
Fault := Fault OR Lane2.Fault;

(* After the lanes, so that no reader sees a Position that their counts and echoes have yet to reach. *)
Pearsort.Epoch := Belt.Motion.Epoch;
Pearsort.Position := Belt.Motion.Position;
Pearsort.PlcBeat := Belt.PlcBeat;

Feed(Ready := Ready, Fault := Fault, Acknowledge := Acknowledge);
FeedPermit := Feed.Permit;
Horn := Feed.Horn;
END_PROGRAM

CONFIGURATION Grader
VAR_GLOBAL
    Pearsort : PearsortTags; (* Publish this over OPC UA *)
END_VAR
VAR_GLOBAL RETAIN
    PearsortKept : PearsortMemory;
END_VAR
RESOURCE Cpu ON PLC
    TASK Sorting(INTERVAL := T#2ms, PRIORITY := 1);
    PROGRAM Example WITH Sorting : PearsortExample;
END_RESOURCE
END_CONFIGURATION
