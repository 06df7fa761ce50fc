(* What the machine is like. Places are in ticks, 256 to a carrier, past the camera's datum. *)
TYPE PearsortSetup :
STRUCT
    CountsPerCarrier : DINT := 1000; (* Encoder counts from one carrier to the next, at most 1000000 *)
    SensorTolerance : DINT := 32; (* Ticks that the carrier sensor may be off; 0 for a machine that has none *)
    LatchCarrier : DINT := {latch}; (* As conveyor.latchCarrier *)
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
    Lane{n} : PearsortCounts;
END_STRUCT;
END_TYPE
