<?xml version="1.0" encoding="utf-8"?>
<project xmlns="http://www.plcopen.org/xml/tc6_0201">
 <fileHeader companyName="pearsort" contentDescription="Written by `pearsort plc-config --lanes 2 --slots 16`." creationDateTime="1970-01-01T00:00:00" productName="pearsort" productVersion="1"/>
 <contentHeader name="pearsort">
  <coordinateInfo>
   <fbd>
    <scaling x="1" y="1"/>
   </fbd>
   <ld>
    <scaling x="1" y="1"/>
   </ld>
   <sfc>
    <scaling x="1" y="1"/>
   </sfc>
  </coordinateInfo>
 </contentHeader>
 <types>
  <dataTypes>
   <dataType name="PearsortLaneTags">
    <baseType>
     <struct>
      <variable name="State">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. 0 starting or stopped; 1 ready; 2 degraded; 3 fault</xhtml>
       </documentation>
      </variable>
      <variable name="Arm">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. A change clears the slots; any but 0 starts the camera's pulses</xhtml>
       </documentation>
      </variable>
      <variable name="Armed">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. The Arm that the PLC has acted on</xhtml>
       </documentation>
      </variable>
      <variable name="FirstTrigger">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. Position of pulse 0</xhtml>
       </documentation>
      </variable>
      <variable name="TriggerCount">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. Pulses since arming</xhtml>
       </documentation>
      </variable>
      <variable name="Command">
       <type>
        <array>
         <dimension lower="0" upper="15"/>
         <baseType>
          <UDINT/>
         </baseType>
        </array>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. Carrier n's word in slot n modulo the array's length</xhtml>
       </documentation>
      </variable>
      <variable name="Echo">
       <type>
        <array>
         <dimension lower="0" upper="15"/>
         <baseType>
          <UDINT/>
         </baseType>
        </array>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. The word that the PLC acted on</xhtml>
       </documentation>
      </variable>
     </struct>
    </baseType>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">A lane's tags.</xhtml>
    </documentation>
   </dataType>
   <dataType name="PearsortPlainTags">
    <baseType>
     <struct>
      <variable name="State">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. 0 starting or stopped; 1 ready; 2 degraded; 3 fault</xhtml>
       </documentation>
      </variable>
      <variable name="Arm">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. A change clears the slots; any but 0 starts the camera's pulses</xhtml>
       </documentation>
      </variable>
      <variable name="Armed">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. The Arm that the PLC has acted on</xhtml>
       </documentation>
      </variable>
      <variable name="FirstTrigger">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. Position of pulse 0</xhtml>
       </documentation>
      </variable>
      <variable name="TriggerCount">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. Pulses since arming</xhtml>
       </documentation>
      </variable>
      <variable name="ResultId">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. 10000 * (Epoch MOD 8 + 1) + carrier MOD 4096</xhtml>
       </documentation>
      </variable>
      <variable name="Cull">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. Do not pack: a reject or a fallback</xhtml>
       </documentation>
      </variable>
      <variable name="Fallback">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. Not graded: recirculate it or check it by hand</xhtml>
       </documentation>
      </variable>
      <variable name="Empty">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. The carrier holds nothing</xhtml>
       </documentation>
      </variable>
      <variable name="Outlet">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. 1 to 31</xhtml>
       </documentation>
      </variable>
      <variable name="Turn">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. Degrees counter-clockwise; 999 if unknown</xhtml>
       </documentation>
      </variable>
      <variable name="Valid">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. The result's fields are complete and stand still</xhtml>
       </documentation>
      </variable>
      <variable name="Ack">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. The ResultId that the PLC has taken</xhtml>
       </documentation>
      </variable>
     </struct>
    </baseType>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">A lane's tags in the plain view.</xhtml>
    </documentation>
   </dataType>
   <dataType name="PearsortTags">
    <baseType>
     <struct>
      <variable name="Epoch">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. 0 until homed; its low three bits change whenever the belt's load is in doubt</xhtml>
       </documentation>
      </variable>
      <variable name="Position">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. Travel in 1/256 carrier; wraps</xhtml>
       </documentation>
      </variable>
      <variable name="PlcBeat">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the PLC. Counts while the PLC's program runs</xhtml>
       </documentation>
      </variable>
      <variable name="VisionBeat">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">From the daemon. Counts while the daemon sorts</xhtml>
       </documentation>
      </variable>
      <variable name="Lane1">
       <type>
        <derived name="PearsortLaneTags"/>
       </type>
      </variable>
      <variable name="Lane2">
       <type>
        <derived name="PearsortLaneTags"/>
       </type>
      </variable>
     </struct>
    </baseType>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">The tag block: one for each PC.</xhtml>
    </documentation>
   </dataType>
   <dataType name="PearsortSetup">
    <baseType>
     <struct>
      <variable name="CountsPerCarrier">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="1000"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Encoder counts from one carrier to the next, at most 1000000</xhtml>
       </documentation>
      </variable>
      <variable name="SensorTolerance">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="32"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Ticks that the carrier sensor may be off; 0 for a machine that has none</xhtml>
       </documentation>
      </variable>
      <variable name="LatchCarrier">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="12"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">As conveyor.latchCarrier</xhtml>
       </documentation>
      </variable>
      <variable name="FramesPerCarrier">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="2"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">As sync.framesPerCarrier; 0 for no pulses</xhtml>
       </documentation>
      </variable>
      <variable name="TriggerMs">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="2"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Length of a camera pulse</xhtml>
       </documentation>
      </variable>
      <variable name="Outlets">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="4"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">The machine has outlets 1 to this, at most 31</xhtml>
       </documentation>
      </variable>
      <variable name="FallbackOutlet">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="4"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">As program.outlets.fallback; the last along the belt</xhtml>
       </documentation>
      </variable>
      <variable name="StationAt">
       <type>
        <array>
         <dimension lower="0" upper="31"/>
         <baseType>
          <DINT/>
         </baseType>
        </array>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Each outlet's place, from the latch to 255 carriers; [0] is the turner's, or 0</xhtml>
       </documentation>
      </variable>
      <variable name="LeadMs">
       <type>
        <array>
         <dimension lower="0" upper="31"/>
         <baseType>
          <DINT/>
         </baseType>
        </array>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">How long each station takes to act</xhtml>
       </documentation>
      </variable>
      <variable name="PulseMs">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="40"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Length of a station's pulse</xhtml>
       </documentation>
      </variable>
      <variable name="MostFallbacks">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="20"/>
       </initialValue>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">This many fallbacks with no graded fruit between stop the feed</xhtml>
       </documentation>
      </variable>
     </struct>
    </baseType>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">What the machine is like. Places are in ticks, 256 to a carrier, past the camera's datum.</xhtml>
    </documentation>
   </dataType>
   <dataType name="PearsortMotion">
    <baseType>
     <struct>
      <variable name="Epoch">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">0 until homed</xhtml>
       </documentation>
      </variable>
      <variable name="Position">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Ticks; wraps</xhtml>
       </documentation>
      </variable>
      <variable name="Mark">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">The furthest Position so far</xhtml>
       </documentation>
      </variable>
      <variable name="TicksPerSecond">
       <type>
        <DINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">0 while the belt stands or rolls back</xhtml>
       </documentation>
      </variable>
      <variable name="CycleMs">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="GuardsClosed">
       <type>
        <BOOL/>
       </type>
      </variable>
     </struct>
    </baseType>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">What the belt tells its lanes in each cycle.</xhtml>
    </documentation>
   </dataType>
   <dataType name="PearsortCounts">
    <baseType>
     <struct>
      <variable name="Outlet">
       <type>
        <array>
         <dimension lower="1" upper="31"/>
         <baseType>
          <UDINT/>
         </baseType>
        </array>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Fruit ejected on the daemon's word</xhtml>
       </documentation>
      </variable>
      <variable name="NoVerdict">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Carriers, loaded or not, sent to the fallback outlet on the PLC's own word</xhtml>
       </documentation>
      </variable>
     </struct>
    </baseType>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">A lane's pack-out. Keep it in retained memory: it then outlasts an outage of the PC or the PLC.</xhtml>
    </documentation>
   </dataType>
   <dataType name="PearsortMemory">
    <baseType>
     <struct>
      <variable name="LastEpoch">
       <type>
        <UINT/>
       </type>
      </variable>
      <variable name="Lane1">
       <type>
        <derived name="PearsortCounts"/>
       </type>
      </variable>
      <variable name="Lane2">
       <type>
        <derived name="PearsortCounts"/>
       </type>
      </variable>
     </struct>
    </baseType>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">What must outlast a power cut.</xhtml>
    </documentation>
   </dataType>
  </dataTypes>
  <pous>
   <pou name="PearsortAhead" pouType="function">
    <interface>
     <returnType>
      <DINT/>
     </returnType>
     <inputVars>
      <variable name="Place">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Other">
       <type>
        <UDINT/>
       </type>
      </variable>
     </inputVars>
     <localVars>
      <variable name="Gap">
       <type>
        <UDINT/>
       </type>
      </variable>
     </localVars>
    </interface>
    <body>
     <ST>
      <xhtml xmlns="http://www.w3.org/1999/xhtml">Gap := Place - Other;
IF Gap &lt;= 2147483647 THEN
    PearsortAhead := UDINT_TO_DINT(Gap);
ELSE
    Gap := Other - Place - 1;
    PearsortAhead := -UDINT_TO_DINT(Gap) - 1;
END_IF;
</xhtml>
     </ST>
    </body>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">How far one wrapping count is ahead of another; negative if it is behind.</xhtml>
    </documentation>
   </pou>
   <pou name="PearsortMoved" pouType="function">
    <interface>
     <returnType>
      <UDINT/>
     </returnType>
     <inputVars>
      <variable name="Place">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Ticks">
       <type>
        <DINT/>
       </type>
      </variable>
     </inputVars>
    </interface>
    <body>
     <ST>
      <xhtml xmlns="http://www.w3.org/1999/xhtml">IF Ticks &gt;= 0 THEN
    PearsortMoved := Place + DINT_TO_UDINT(Ticks);
ELSE
    PearsortMoved := Place - DINT_TO_UDINT(-Ticks);
END_IF;
</xhtml>
     </ST>
    </body>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">A wrapping count, moved either way.</xhtml>
    </documentation>
   </pou>
   <pou name="PearsortNext" pouType="function">
    <interface>
     <returnType>
      <UDINT/>
     </returnType>
     <inputVars>
      <variable name="Place">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Back">
       <type>
        <DINT/>
       </type>
      </variable>
     </inputVars>
    </interface>
    <body>
     <ST>
      <xhtml xmlns="http://www.w3.org/1999/xhtml">PearsortNext := (PearsortMoved(Place := Place, Ticks := -Back) / 256 + 1) * 256;
</xhtml>
     </ST>
    </body>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">The first multiple of 256 after the place that lies Back ticks behind this one.</xhtml>
    </documentation>
   </pou>
   <pou name="PearsortBelt" pouType="functionBlock">
    <interface>
     <inputVars>
      <variable name="Encoder">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Counts up as fruit move forward, and wraps at 32 bits</xhtml>
       </documentation>
      </variable>
      <variable name="CarrierSensor">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Rises once for each carrier</xhtml>
       </documentation>
      </variable>
      <variable name="GuardsClosed">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Acknowledge">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="CycleMs">
       <type>
        <DINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">The time since the last call</xhtml>
       </documentation>
      </variable>
     </inputVars>
     <outputVars>
      <variable name="Motion">
       <type>
        <derived name="PearsortMotion"/>
       </type>
      </variable>
      <variable name="PlcBeat">
       <type>
        <UINT/>
       </type>
      </variable>
      <variable name="Slipped">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">The encoder jumped, or disagreed with the sensor; stands until acknowledged</xhtml>
       </documentation>
      </variable>
     </outputVars>
     <inOutVars>
      <variable name="Setup">
       <type>
        <derived name="PearsortSetup"/>
       </type>
      </variable>
      <variable name="LastEpoch">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Retained</xhtml>
       </documentation>
      </variable>
     </inOutVars>
     <localVars>
      <variable name="Started">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="LastEncoder">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Counts">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Rest">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Ticks">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Slips">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="DarkMs">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Edge">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="EdgeAt">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="RolledBack">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Offset">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="WindowMs">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="WindowTicks">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="BeatMs">
       <type>
        <DINT/>
       </type>
      </variable>
     </localVars>
    </interface>
    <body>
     <ST>
      <xhtml xmlns="http://www.w3.org/1999/xhtml">IF NOT Started THEN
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
Slips := Counts &gt; Setup.CountsPerCarrier OR Counts &lt; -Setup.CountsPerCarrier OR Setup.CountsPerCarrier &lt; 1;
Ticks := 0;
IF NOT Slips THEN
    Rest := Rest + Counts * 256;
    Ticks := Rest / Setup.CountsPerCarrier;
    Rest := Rest - Ticks * Setup.CountsPerCarrier;
END_IF;
Motion.Position := PearsortMoved(Place := Motion.Position, Ticks := Ticks);
IF PearsortAhead(Place := Motion.Position, Other := Motion.Mark) &gt; 0 THEN
    Motion.Mark := Motion.Position;
END_IF;
RolledBack := RolledBack OR Counts &lt; 0;

(* An edge counts after 10 ms of dark, and only on new ground: backwards, the sensor rises at the carrier's other end. *)
Edge := CarrierSensor AND DarkMs &gt;= 10 AND Motion.Position = Motion.Mark;
IF CarrierSensor THEN
    DarkMs := 0;
ELSIF DarkMs &lt; 10 THEN
    DarkMs := DarkMs + CycleMs;
END_IF;

IF Setup.SensorTolerance &gt; 0 AND Motion.Epoch &lt;&gt; 0 THEN
    Offset := PearsortAhead(Place := Motion.Mark, Other := EdgeAt);
    IF Edge AND Offset &lt; 128 THEN
        (* The same carrier again after a roll back; else carriers pass and the encoder stands. *)
        Slips := Slips OR NOT RolledBack;
    ELSIF Edge THEN
        Offset := (Offset + 128) MOD 256 - 128;
        Slips := Slips OR Offset &gt; Setup.SensorTolerance OR Offset &lt; -Setup.SensorTolerance;
        EdgeAt := PearsortMoved(Place := Motion.Position, Ticks := -Offset);
        RolledBack := FALSE;
        (* Takes up chain stretch, and a ratio that is no whole number, without following the sensor's jitter. *)
        Motion.Position := PearsortMoved(Place := Motion.Position, Ticks := -Offset / 2);
    ELSE
        (* One missing cup is let pass. *)
        Slips := Slips OR Offset &gt; 640;
    END_IF;
END_IF;
Slipped := Slips OR (Slipped AND NOT Acknowledge);

IF Slips OR NOT GuardsClosed THEN
    Motion.Epoch := 0;
ELSIF Motion.Epoch = 0 AND (Edge OR Setup.SensorTolerance = 0) THEN
    IF Setup.SensorTolerance &gt; 0 THEN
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
IF WindowMs &gt;= 50 THEN
    Motion.TicksPerSecond := 0;
    IF WindowTicks &gt; 0 THEN
        Motion.TicksPerSecond := WindowTicks * 1000 / WindowMs;
    END_IF;
    WindowTicks := 0;
    WindowMs := 0;
END_IF;

BeatMs := BeatMs + CycleMs;
IF BeatMs &gt;= 100 THEN
    BeatMs := 0;
    PlcBeat := PlcBeat MOD 32767 + 1;
END_IF;
</xhtml>
     </ST>
    </body>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">Follows the encoder, homes on the carrier sensor, and checks the one against the other. One for each belt.</xhtml>
    </documentation>
   </pou>
   <pou name="PearsortLane" pouType="functionBlock">
    <interface>
     <inputVars>
      <variable name="Motion">
       <type>
        <derived name="PearsortMotion"/>
       </type>
      </variable>
      <variable name="VisionBeat">
       <type>
        <UINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Of the PC that has this lane</xhtml>
       </documentation>
      </variable>
      <variable name="Acknowledge">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Commissioning">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">A test is on: fallbacks do not stop the feed, and nothing is counted</xhtml>
       </documentation>
      </variable>
     </inputVars>
     <outputVars>
      <variable name="Trigger">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">To the camera</xhtml>
       </documentation>
      </variable>
      <variable name="Pulse">
       <type>
        <array>
         <dimension lower="0" upper="31"/>
         <baseType>
          <BOOL/>
         </baseType>
        </array>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">To each outlet's ejector; [0] starts the turner</xhtml>
       </documentation>
      </variable>
      <variable name="TurnDegrees">
       <type>
        <DINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">The turner's set-point, counter-clockwise as the camera shows it</xhtml>
       </documentation>
      </variable>
      <variable name="Ready">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Fruit may be fed</xhtml>
       </documentation>
      </variable>
      <variable name="Fault">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">The daemon reports one, or one of the next three stands</xhtml>
       </documentation>
      </variable>
      <variable name="SetupFault">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="TooFast">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Camera pulses fell due faster than they could be given; stands until acknowledged</xhtml>
       </documentation>
      </variable>
      <variable name="FallbackRun">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">MostFallbacks was reached; stands until acknowledged</xhtml>
       </documentation>
      </variable>
     </outputVars>
     <inOutVars>
      <variable name="Setup">
       <type>
        <derived name="PearsortSetup"/>
       </type>
      </variable>
      <variable name="Tags">
       <type>
        <derived name="PearsortLaneTags"/>
       </type>
      </variable>
      <variable name="Counts">
       <type>
        <derived name="PearsortCounts"/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Retained</xhtml>
       </documentation>
      </variable>
     </inOutVars>
     <localVars>
      <variable name="Started">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="LastEpoch">
       <type>
        <UINT/>
       </type>
      </variable>
      <variable name="Arm">
       <type>
        <UINT/>
       </type>
      </variable>
      <variable name="LastArm">
       <type>
        <UINT/>
       </type>
      </variable>
      <variable name="Clears">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="LastBeat">
       <type>
        <UINT/>
       </type>
      </variable>
      <variable name="BeatAgeMs">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="1001"/>
       </initialValue>
      </variable>
      <variable name="Sorting">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="PulseBase">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="PulseIndex">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="TriggerLeftMs">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Due">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="NextLatch">
       <type>
        <UDINT/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">256 times the next carrier to be latched</xhtml>
       </documentation>
      </variable>
      <variable name="NextAt">
       <type>
        <array>
         <dimension lower="0" upper="31"/>
         <baseType>
          <UDINT/>
         </baseType>
        </array>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">The same for each station</xhtml>
       </documentation>
      </variable>
      <variable name="PulseLeftMs">
       <type>
        <array>
         <dimension lower="0" upper="31"/>
         <baseType>
          <DINT/>
         </baseType>
        </array>
       </type>
      </variable>
      <variable name="Register">
       <type>
        <array>
         <dimension lower="0" upper="255"/>
         <baseType>
          <UDINT/>
         </baseType>
        </array>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">The shift register: carrier n's word is at n MOD 256</xhtml>
       </documentation>
      </variable>
      <variable name="NoVerdict">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Header">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Command">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Outlet">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Reason">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Turn">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Unseen">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Fallbacks">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Index">
       <type>
        <DINT/>
       </type>
      </variable>
     </localVars>
    </interface>
    <body>
     <ST>
      <xhtml xmlns="http://www.w3.org/1999/xhtml">SetupFault := Setup.LatchCarrier &lt; 1 OR Setup.LatchCarrier &gt; 15 OR Setup.Outlets &gt; 31
    OR Setup.FallbackOutlet &lt; 1 OR Setup.FallbackOutlet &gt; Setup.Outlets;
IF NOT SetupFault THEN
    FOR Index := 0 TO Setup.Outlets DO
        IF Index &gt; 0 OR Setup.StationAt[0] &lt;&gt; 0 THEN
            SetupFault := SetupFault OR Setup.StationAt[Index] &lt; 256 * Setup.LatchCarrier
                OR Setup.StationAt[Index] &gt; 256 * 255;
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
Clears := NOT Started OR Motion.Epoch &lt;&gt; LastEpoch;
IF NOT Started THEN
    Started := TRUE;
    LastArm := Arm;
    LastBeat := VisionBeat;
    NextLatch := PearsortNext(Place := Motion.Mark, Back := 256 * Setup.LatchCarrier);
    FOR Index := 0 TO 31 DO
        NextAt[Index] := NextLatch;
        IF Setup.StationAt[Index] &gt; 0 THEN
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
IF Clears OR Arm &lt;&gt; LastArm THEN
    FOR Index := 0 TO 15 DO
        Tags.Command[Index] := 0;
    END_FOR;
END_IF;

(* Arming. Armed comes last, since it tells the daemon that the rest is done. *)
IF Arm &lt;&gt; LastArm THEN
    LastArm := Arm;
    IF Arm &lt;&gt; 0 THEN
        PulseBase := PearsortNext(Place := Motion.Mark, Back := 0);
        PulseIndex := 0;
        Unseen := Setup.LatchCarrier;
        Tags.FirstTrigger := PulseBase;
        Tags.TriggerCount := 0;
    END_IF;
    Tags.Armed := Arm;
END_IF;

(* The watchdog. *)
IF VisionBeat &lt;&gt; LastBeat THEN
    LastBeat := VisionBeat;
    BeatAgeMs := 0;
ELSIF BeatAgeMs &lt;= 1000 THEN
    BeatAgeMs := BeatAgeMs + Motion.CycleMs;
END_IF;
Sorting := Motion.Epoch &lt;&gt; 0 AND BeatAgeMs &lt;= 1000 AND (Tags.State = 1 OR Tags.State = 2);

(* Camera pulses. Due reaches 0 at this pulse's place, and 256 at the next one's. *)
Due := -1;
IF Tags.Armed &lt;&gt; 0 AND Setup.FramesPerCarrier &gt; 0 THEN
    Due := PearsortAhead(Place := Motion.Mark, Other := PulseBase) * Setup.FramesPerCarrier - 256 * PulseIndex;
END_IF;
TooFast := Due &gt;= 256 OR (TooFast AND NOT Acknowledge);
IF Due &gt;= 256 THEN
    (* A picture from the wrong place is worse than none. The daemon arms again. *)
    Tags.Armed := 0;
ELSIF Trigger THEN
    TriggerLeftMs := TriggerLeftMs - Motion.CycleMs;
    Trigger := TriggerLeftMs &gt; 0;
ELSIF Due &gt;= 0 THEN
    Trigger := TRUE;
    TriggerLeftMs := Setup.TriggerMs;
    Tags.TriggerCount := Tags.TriggerCount + 1;
    PulseIndex := PulseIndex + 1;
    IF PulseIndex &gt;= Setup.FramesPerCarrier THEN
        PulseIndex := 0;
        PulseBase := PulseBase + 256;
    END_IF;
END_IF;

(* The latch. A word is carrier (12 bits), epoch (3), outlet (5), turn (7), reason (4) and reject (1). *)
WHILE PearsortAhead(Place := Motion.Mark, Other := NextLatch) &gt;= 256 * Setup.LatchCarrier DO
    Index := UDINT_TO_DINT(NextLatch / 256 MOD 16);
    Command := Tags.Command[Index];
    Tags.Command[Index] := 0;
    Header := (NextLatch / 256 MOD 4096) * 8 + UINT_TO_UDINT(Motion.Epoch MOD 8);
    Outlet := UDINT_TO_DINT(Command / 4096 MOD 32);
    IF NOT Sorting OR Command / 131072 &lt;&gt; Header OR Outlet = 0 OR Outlet &gt; Setup.Outlets THEN
        Command := Header * 131072 + NoVerdict;
    END_IF;
    Tags.Echo[Index] := Command;
    Index := UDINT_TO_DINT(NextLatch / 256 MOD 256);
    Register[Index] := Command;
    NextLatch := NextLatch + 256;

    (* Carriers that were past the camera at arming can have no verdict, and an empty one says nothing. *)
    Reason := Command / 2 MOD 16;
    IF Unseen &gt; 0 THEN
        Unseen := Unseen - 1;
    ELSIF Reason &lt; 8 OR Commissioning THEN
        Fallbacks := 0;
    ELSIF Reason &gt; 8 AND Ready THEN
        Fallbacks := Fallbacks + 1;
    END_IF;
END_WHILE;

(* The stations. Each meets each carrier once, early by the way that the belt goes while the station acts. *)
FOR Outlet := 0 TO Setup.Outlets DO
    IF PulseLeftMs[Outlet] &gt; 0 THEN
        PulseLeftMs[Outlet] := PulseLeftMs[Outlet] - Motion.CycleMs;
    END_IF;
    Due := PearsortAhead(Place := Motion.Position, Other := NextAt[Outlet]) - Setup.StationAt[Outlet];
    IF NextAt[Outlet] &lt;&gt; NextLatch AND Due + Motion.TicksPerSecond * Setup.LeadMs[Outlet] / 1000 &gt;= 0 THEN
        Index := UDINT_TO_DINT(NextAt[Outlet] / 256 MOD 256);
        Command := Register[Index];
        NextAt[Outlet] := NextAt[Outlet] + 256;
        Reason := Command / 2 MOD 16;
        Turn := UDINT_TO_DINT(Command / 32 MOD 128);
        (* Half a carrier late, as after a change of the setup, a pulse would hit the next fruit. *)
        IF Due &lt; 128 AND Reason &lt;&gt; 8 AND Motion.GuardsClosed THEN
            IF Outlet = 0 AND Turn &lt; 120 THEN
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
    Pulse[Outlet] := PulseLeftMs[Outlet] &gt; 0 AND Motion.GuardsClosed;
END_FOR;

FallbackRun := Fallbacks &gt;= Setup.MostFallbacks OR (FallbackRun AND NOT Acknowledge);
IF FallbackRun THEN
    Fallbacks := 0;
END_IF;
Ready := Sorting AND Tags.Armed &lt;&gt; 0 AND NOT FallbackRun;
Fault := Tags.State = 3 OR TooFast OR FallbackRun;
</xhtml>
     </ST>
    </body>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">One lane: arms, fires the camera, latches and checks each word, and carries it to the turner and its outlet.</xhtml>
    </documentation>
   </pou>
   <pou name="PearsortFeed" pouType="functionBlock">
    <interface>
     <inputVars>
      <variable name="Ready">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Every lane that this feeder serves is ready</xhtml>
       </documentation>
      </variable>
      <variable name="Fault">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">Any of them has a fault, or the belt has slipped</xhtml>
       </documentation>
      </variable>
      <variable name="Acknowledge">
       <type>
        <BOOL/>
       </type>
      </variable>
     </inputVars>
     <outputVars>
      <variable name="Permit">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Horn">
       <type>
        <BOOL/>
       </type>
      </variable>
     </outputVars>
     <localVars>
      <variable name="HadFault">
       <type>
        <BOOL/>
       </type>
      </variable>
     </localVars>
    </interface>
    <body>
     <ST>
      <xhtml xmlns="http://www.w3.org/1999/xhtml">IF (Permit AND NOT Ready) OR (Fault AND NOT HadFault) THEN
    Horn := TRUE;
ELSIF Acknowledge OR (Ready AND NOT Fault) THEN
    Horn := FALSE;
END_IF;
HadFault := Fault;
Permit := Ready;
</xhtml>
     </ST>
    </body>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">The feed permit, and a horn that sounds from a fault or the loss of the permit until all is well or acknowledged.</xhtml>
    </documentation>
   </pou>
   <pou name="PearsortPlain" pouType="functionBlock">
    <interface>
     <inputVars>
      <variable name="Motion">
       <type>
        <derived name="PearsortMotion"/>
       </type>
      </variable>
     </inputVars>
     <inOutVars>
      <variable name="Setup">
       <type>
        <derived name="PearsortSetup"/>
       </type>
      </variable>
      <variable name="Plain">
       <type>
        <derived name="PearsortPlainTags"/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">What the daemon sees</xhtml>
       </documentation>
      </variable>
      <variable name="Tags">
       <type>
        <derived name="PearsortLaneTags"/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">What the lane sees</xhtml>
       </documentation>
      </variable>
     </inOutVars>
     <localVars>
      <variable name="ResultId">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Carrier">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Waits">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Command">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="Slot">
       <type>
        <DINT/>
       </type>
      </variable>
     </localVars>
    </interface>
    <body>
     <ST>
      <xhtml xmlns="http://www.w3.org/1999/xhtml">Tags.State := Plain.State;
Tags.Arm := Plain.Arm;
Plain.FirstTrigger := Tags.FirstTrigger;
Plain.TriggerCount := Tags.TriggerCount;
Plain.Armed := Tags.Armed;

ResultId := Plain.ResultId;
Carrier := ResultId MOD 10000;
Waits := (Carrier + 4096 - PearsortNext(Place := Motion.Mark, Back := 256 * Setup.LatchCarrier) / 256 MOD 4096) MOD 4096;
IF Plain.Valid AND ResultId &lt;&gt; Plain.Ack AND Tags.Armed &lt;&gt; 0 AND Waits &lt; 16
    AND ResultId / 10000 = UINT_TO_UDINT(Motion.Epoch MOD 8) + 1 THEN
    Command := (Carrier * 8 + UINT_TO_UDINT(Motion.Epoch MOD 8)) * 131072 + UINT_TO_UDINT(Plain.Outlet MOD 32) * 4096;
    IF Plain.Turn &lt; 360 THEN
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
</xhtml>
     </ST>
    </body>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">The plain view of a lane: takes each result into the lane's slots. Call it after the lane.</xhtml>
    </documentation>
   </pou>
   <pou name="PearsortExample" pouType="program">
    <interface>
     <inputVars>
      <variable name="Encoder">
       <type>
        <UDINT/>
       </type>
      </variable>
      <variable name="CarrierSensor">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="GuardsClosed">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Acknowledge">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">A push button</xhtml>
       </documentation>
      </variable>
      <variable name="Commissioning">
       <type>
        <BOOL/>
       </type>
       <documentation>
        <xhtml xmlns="http://www.w3.org/1999/xhtml">A key switch, for `pearsort test`</xhtml>
       </documentation>
      </variable>
     </inputVars>
     <outputVars>
      <variable name="FeedPermit">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Horn">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Camera1">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Camera2">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Turner1">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Turner2">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Degrees1">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Degrees2">
       <type>
        <DINT/>
       </type>
      </variable>
      <variable name="Ejectors1">
       <type>
        <array>
         <dimension lower="1" upper="31"/>
         <baseType>
          <BOOL/>
         </baseType>
        </array>
       </type>
      </variable>
      <variable name="Ejectors2">
       <type>
        <array>
         <dimension lower="1" upper="31"/>
         <baseType>
          <BOOL/>
         </baseType>
        </array>
       </type>
      </variable>
     </outputVars>
     <externalVars>
      <variable name="Pearsort">
       <type>
        <derived name="PearsortTags"/>
       </type>
      </variable>
      <variable name="PearsortKept">
       <type>
        <derived name="PearsortMemory"/>
       </type>
      </variable>
     </externalVars>
     <localVars>
      <variable name="CycleMs">
       <type>
        <DINT/>
       </type>
       <initialValue>
        <simpleValue value="2"/>
       </initialValue>
      </variable>
      <variable name="IsSetUp">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Setup">
       <type>
        <derived name="PearsortSetup"/>
       </type>
      </variable>
      <variable name="Belt">
       <type>
        <derived name="PearsortBelt"/>
       </type>
      </variable>
      <variable name="Feed">
       <type>
        <derived name="PearsortFeed"/>
       </type>
      </variable>
      <variable name="Lane1">
       <type>
        <derived name="PearsortLane"/>
       </type>
      </variable>
      <variable name="Lane2">
       <type>
        <derived name="PearsortLane"/>
       </type>
      </variable>
      <variable name="Ready">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Fault">
       <type>
        <BOOL/>
       </type>
      </variable>
      <variable name="Outlet">
       <type>
        <DINT/>
       </type>
      </variable>
     </localVars>
    </interface>
    <body>
     <ST>
      <xhtml xmlns="http://www.w3.org/1999/xhtml">IF NOT IsSetUp THEN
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
</xhtml>
     </ST>
    </body>
    <documentation>
     <xhtml xmlns="http://www.w3.org/1999/xhtml">A grader with three outlets, a turner and a fallback. Call it every CycleMs, and wire its inputs and outputs.</xhtml>
    </documentation>
   </pou>
  </pous>
 </types>
 <instances>
  <configurations>
   <configuration name="Grader">
    <globalVars name="GVL" retain="false">
     <variable name="Pearsort">
      <type>
       <derived name="PearsortTags"/>
      </type>
      <documentation>
       <xhtml xmlns="http://www.w3.org/1999/xhtml">Publish this over OPC UA</xhtml>
      </documentation>
     </variable>
    </globalVars>
    <globalVars name="Kept" retain="true">
     <variable name="PearsortKept">
      <type>
       <derived name="PearsortMemory"/>
      </type>
     </variable>
    </globalVars>
   </configuration>
  </configurations>
 </instances>
</project>
