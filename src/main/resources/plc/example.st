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
    Camera{n} : BOOL;
    Turner{n} : BOOL;
    Degrees{n} : DINT;
    Ejectors{n} : ARRAY[1..31] OF BOOL;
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
    Lane{n} : PearsortLane;
{plain}    Plain{n} : PearsortPlain;
{plain}    Words{n} : PearsortLaneTags;
    Ready : BOOL;
    Fault : BOOL;
    Outlet : DINT;
END_VAR
IF NOT IsSetUp THEN
    IsSetUp := TRUE;
    Setup.CountsPerCarrier := 1000;
    Setup.LatchCarrier := {latch};
    Setup.FramesPerCarrier := 2;
    Setup.Outlets := 4;
    Setup.FallbackOutlet := 4;
    (* Measure these: 256 times the way from the camera's datum to the station, over the carriers' pitch. *)
    Setup.StationAt[0] := 256 * ({latch} + 2);
    Setup.StationAt[1] := 256 * ({latch} + 6);
    Setup.StationAt[2] := 256 * ({latch} + 10);
    Setup.StationAt[3] := 256 * ({latch} + 14);
    Setup.StationAt[4] := 256 * ({latch} + 18);
    FOR Outlet := 0 TO 4 DO
        Setup.LeadMs[Outlet] := 25;
    END_FOR;
END_IF;

Belt(Encoder := Encoder, CarrierSensor := CarrierSensor, GuardsClosed := GuardsClosed, Acknowledge := Acknowledge,
    CycleMs := CycleMs, Setup := Setup, LastEpoch := PearsortKept.LastEpoch);
Ready := TRUE;
Fault := Belt.Slipped;

{each}
Lane{n}(Motion := Belt.Motion, VisionBeat := Pearsort.VisionBeat, Acknowledge := Acknowledge,
    Commissioning := Commissioning, Setup := Setup,
{words}    Tags := Pearsort.Lane{n}, Counts := PearsortKept.Lane{n});
{plain}    Tags := Words{n}, Counts := PearsortKept.Lane{n});
{plain}Plain{n}(Motion := Belt.Motion, Setup := Setup, Plain := Pearsort.Lane{n}, Tags := Words{n});
Camera{n} := Lane{n}.Trigger;
Turner{n} := Lane{n}.Pulse[0];
Degrees{n} := Lane{n}.TurnDegrees;
FOR Outlet := 1 TO 31 DO
    Ejectors{n}[Outlet] := Lane{n}.Pulse[Outlet];
END_FOR;
Ready := Ready AND Lane{n}.Ready;
Fault := Fault OR Lane{n}.Fault;

{end}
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
