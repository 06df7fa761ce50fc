<?xml version="1.0" encoding="utf-8"?>
<UANodeSet xmlns="http://opcfoundation.org/UA/2011/03/UANodeSet.xsd">
 <NamespaceUris>
  <Uri>urn:pearsort:plc</Uri>
 </NamespaceUris>
 <UAObject BrowseName="1:Pearsort" NodeId="ns=1;s=Pearsort">
  <DisplayName>Pearsort</DisplayName>
  <References>
   <Reference ReferenceType="i=40">i=58</Reference>
   <Reference IsForward="false" ReferenceType="i=35">i=85</Reference>
  </References>
 </UAObject>
 <UAVariable AccessLevel="1" BrowseName="1:Epoch" DataType="i=5" NodeId="ns=1;s=Epoch" ParentNodeId="ns=1;s=Pearsort" UserAccessLevel="1">
  <DisplayName>Epoch</DisplayName>
  <Description>0 until homed; its low three bits change whenever the belt's load is in doubt</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Pearsort</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Position" DataType="i=7" NodeId="ns=1;s=Position" ParentNodeId="ns=1;s=Pearsort" UserAccessLevel="1">
  <DisplayName>Position</DisplayName>
  <Description>Travel in 1/256 carrier; wraps</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Pearsort</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:PlcBeat" DataType="i=5" NodeId="ns=1;s=PlcBeat" ParentNodeId="ns=1;s=Pearsort" UserAccessLevel="1">
  <DisplayName>PlcBeat</DisplayName>
  <Description>Counts while the PLC's program runs</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Pearsort</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:VisionBeat" DataType="i=5" NodeId="ns=1;s=VisionBeat" ParentNodeId="ns=1;s=Pearsort" UserAccessLevel="3">
  <DisplayName>VisionBeat</DisplayName>
  <Description>Counts while the daemon sorts</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Pearsort</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAObject BrowseName="1:Lane1" NodeId="ns=1;s=Lane1">
  <DisplayName>Lane1</DisplayName>
  <References>
   <Reference ReferenceType="i=40">i=58</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Pearsort</Reference>
  </References>
 </UAObject>
 <UAVariable AccessLevel="3" BrowseName="1:State" DataType="i=5" NodeId="ns=1;s=Lane1.State" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>State</DisplayName>
  <Description>0 starting or stopped; 1 ready; 2 degraded; 3 fault</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Arm" DataType="i=5" NodeId="ns=1;s=Lane1.Arm" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Arm</DisplayName>
  <Description>A change clears the slots; any but 0 starts the camera's pulses</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Armed" DataType="i=5" NodeId="ns=1;s=Lane1.Armed" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Armed</DisplayName>
  <Description>The Arm that the PLC has acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:FirstTrigger" DataType="i=7" NodeId="ns=1;s=Lane1.FirstTrigger" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>FirstTrigger</DisplayName>
  <Description>Position of pulse 0</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:TriggerCount" DataType="i=7" NodeId="ns=1;s=Lane1.TriggerCount" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>TriggerCount</DisplayName>
  <Description>Pulses since arming</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[0]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[0]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[0]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[1]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[1]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[1]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[2]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[2]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[2]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[3]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[3]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[3]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[4]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[4]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[4]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[5]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[5]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[5]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[6]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[6]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[6]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[7]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[7]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[7]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[8]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[8]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[8]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[9]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[9]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[9]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[10]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[10]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[10]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[11]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[11]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[11]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[12]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[12]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[12]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[13]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[13]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[13]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[14]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[14]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[14]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[15]" DataType="i=7" NodeId="ns=1;s=Lane1.Command[15]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="3">
  <DisplayName>Command[15]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[0]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[0]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[0]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[1]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[1]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[1]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[2]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[2]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[2]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[3]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[3]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[3]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[4]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[4]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[4]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[5]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[5]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[5]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[6]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[6]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[6]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[7]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[7]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[7]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[8]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[8]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[8]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[9]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[9]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[9]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[10]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[10]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[10]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[11]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[11]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[11]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[12]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[12]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[12]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[13]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[13]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[13]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[14]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[14]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[14]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[15]" DataType="i=7" NodeId="ns=1;s=Lane1.Echo[15]" ParentNodeId="ns=1;s=Lane1" UserAccessLevel="1">
  <DisplayName>Echo[15]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane1</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAObject BrowseName="1:Lane2" NodeId="ns=1;s=Lane2">
  <DisplayName>Lane2</DisplayName>
  <References>
   <Reference ReferenceType="i=40">i=58</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Pearsort</Reference>
  </References>
 </UAObject>
 <UAVariable AccessLevel="3" BrowseName="1:State" DataType="i=5" NodeId="ns=1;s=Lane2.State" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>State</DisplayName>
  <Description>0 starting or stopped; 1 ready; 2 degraded; 3 fault</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Arm" DataType="i=5" NodeId="ns=1;s=Lane2.Arm" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Arm</DisplayName>
  <Description>A change clears the slots; any but 0 starts the camera's pulses</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Armed" DataType="i=5" NodeId="ns=1;s=Lane2.Armed" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Armed</DisplayName>
  <Description>The Arm that the PLC has acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt16 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt16>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:FirstTrigger" DataType="i=7" NodeId="ns=1;s=Lane2.FirstTrigger" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>FirstTrigger</DisplayName>
  <Description>Position of pulse 0</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:TriggerCount" DataType="i=7" NodeId="ns=1;s=Lane2.TriggerCount" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>TriggerCount</DisplayName>
  <Description>Pulses since arming</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[0]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[0]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[0]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[1]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[1]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[1]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[2]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[2]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[2]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[3]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[3]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[3]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[4]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[4]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[4]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[5]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[5]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[5]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[6]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[6]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[6]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[7]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[7]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[7]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[8]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[8]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[8]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[9]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[9]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[9]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[10]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[10]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[10]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[11]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[11]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[11]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[12]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[12]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[12]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[13]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[13]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[13]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[14]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[14]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[14]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="3" BrowseName="1:Command[15]" DataType="i=7" NodeId="ns=1;s=Lane2.Command[15]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="3">
  <DisplayName>Command[15]</DisplayName>
  <Description>Carrier n's word in slot n modulo the array's length</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[0]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[0]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[0]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[1]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[1]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[1]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[2]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[2]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[2]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[3]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[3]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[3]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[4]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[4]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[4]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[5]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[5]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[5]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[6]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[6]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[6]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[7]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[7]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[7]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[8]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[8]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[8]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[9]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[9]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[9]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[10]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[10]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[10]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[11]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[11]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[11]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[12]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[12]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[12]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[13]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[13]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[13]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[14]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[14]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[14]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
 <UAVariable AccessLevel="1" BrowseName="1:Echo[15]" DataType="i=7" NodeId="ns=1;s=Lane2.Echo[15]" ParentNodeId="ns=1;s=Lane2" UserAccessLevel="1">
  <DisplayName>Echo[15]</DisplayName>
  <Description>The word that the PLC acted on</Description>
  <References>
   <Reference ReferenceType="i=40">i=63</Reference>
   <Reference IsForward="false" ReferenceType="i=47">ns=1;s=Lane2</Reference>
  </References>
  <Value>
   <UInt32 xmlns="http://opcfoundation.org/UA/2008/02/Types.xsd">0</UInt32>
  </Value>
 </UAVariable>
</UANodeSet>
