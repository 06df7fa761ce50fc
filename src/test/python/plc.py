"""One lane of the PLC contract on asyncua, an OPC UA stack that shares no code with Milo.

Prints a JSON line at each arming and at each latch, and takes a line at a time from its input: "rate N", or "lose",
"delay" or "refuse" for the next command word. Its tags come from the shipped NodeSet2 file, unless an option bends
them. Like many real PLCs, it advertises a host name that does not resolve.
"""

import argparse
import asyncio
import dataclasses
import json
import logging
import sys
import threading
import time
from pathlib import Path

from asyncua import Server, ua
from asyncua.common.utils import ServiceError
from asyncua.crypto.cert_gen import setup_self_signed_certificate
from asyncua.crypto.permission_rules import User, UserRole
from cryptography import x509
from cryptography.x509.oid import ExtendedKeyUsageOID

SLOTS, FRAMES_A_CARRIER, FALLBACK = 16, 2, 4
COMMANDS = [f"Lane1.Command[{slot}]" for slot in range(SLOTS)]
ECHOES = [f"Lane1.Echo[{slot}]" for slot in range(SLOTS)]
SHORT = ["Epoch", "PlcBeat", "VisionBeat", "Lane1.State", "Lane1.Arm", "Lane1.Armed"]
LONG = ["Position", "Lane1.FirstTrigger", "Lane1.TriggerCount", *COMMANDS, *ECHOES]
WRITABLE = ["VisionBeat", "Lane1.State", "Lane1.Arm", *COMMANDS]


def say(**fields):
    print(json.dumps(fields), flush=True)


class Tags:
    """Reads and writes as the PLC's own program does, and spoils a client's command words on request."""

    def __init__(self, server, namespace, signed):
        self.server, self.namespace, self.signed = server, namespace, signed
        self.faults, self.delayed = [], []
        self.write = server.iserver.attribute_service.write
        server.iserver.attribute_service.write = self.write_with_faults

    def variant(self, name, value):
        bits = 16 if name in SHORT else 32
        value %= 1 << bits
        if self.signed and value >= 1 << (bits - 1):
            value -= 1 << bits
        return ua.Variant(value, ua.VariantType[f"{'' if self.signed else 'U'}Int{bits}"])

    def get(self, name):
        value = self.server.read_attribute_value(ua.NodeId(name, self.namespace)).Value.Value
        return value % (1 << (16 if name in SHORT else 32))

    async def set(self, name, value):
        await self.server.write_attribute_value(
            ua.NodeId(name, self.namespace), ua.DataValue(self.variant(name, value))
        )

    async def write_with_faults(self, params, **options):
        results = []
        for write in params.NodesToWrite:
            fault = self.faults.pop(0) if self.faults and write.NodeId.Identifier in COMMANDS else None
            if fault == "delay":
                self.delayed.append((write.NodeId.Identifier, write.Value.Value.Value))
            if fault:
                results.append(ua.StatusCode(ua.StatusCodes.BadDeviceFailure if fault == "refuse" else 0))
            else:
                results += await self.write(dataclasses.replace(params, NodesToWrite=[write]), **options)
        return results


class OneUser:
    def __init__(self, password):
        self.password = password

    def get_user(self, iserver, username=None, password=None, certificate=None):
        return User(role=UserRole.User) if (username, password) == ("vision", self.password) else None


async def secure(server, options):
    key, certificate = options.certificates / "plc.pem", options.certificates / "plc.der"
    uses = [ExtendedKeyUsageOID.SERVER_AUTH]
    await setup_self_signed_certificate(key, certificate, "urn:test:plc", "localhost", uses, {})
    await server.set_application_uri("urn:test:plc")
    await server.load_certificate(certificate)
    await server.load_private_key(key)
    server.set_security_policy([ua.SecurityPolicyType.Basic256Sha256_SignAndEncrypt])
    server.set_identity_tokens([ua.UserNameIdentityToken])
    server.iserver.set_user_manager(OneUser(options.password))

    async def require_trusted(shown, _description):
        trusted = options.certificates / "client.der"
        if not trusted.exists() or x509.load_der_x509_certificate(trusted.read_bytes()) != shown:
            raise ServiceError(ua.StatusCodes.BadCertificateUntrusted)

    server.set_certificate_validator(require_trusted)


async def add_bent_tags(server, tags, options):
    for name in SHORT + LONG:
        if options.faulty and name == "Lane1.Echo[3]":
            continue
        value = ua.Variant(0.0) if options.faulty and name == "Position" else tags.variant(name, 0)
        node = await server.nodes.objects.add_variable(
            ua.NodeId(name, tags.namespace), f"{tags.namespace}:{name}", value
        )
        await node.set_writable(name in WRITABLE and not (options.faulty and name == "Lane1.Arm"))
    if options.faulty:
        # asyncua ignores index ranges, so that a write of one element would replace the array.
        await server.delete_nodes([server.get_node(ua.NodeId(name, tags.namespace)) for name in COMMANDS])
        whole = ua.Variant([0] * SLOTS, ua.VariantType.UInt32)
        await server.nodes.objects.add_variable(ua.NodeId("Lane1.Command", tags.namespace), "Command", whole)


async def serve(options):
    server = Server()
    await server.init()
    server.set_endpoint(f"opc.tcp://plc.invalid:{options.port}")
    server.socket_address = ("127.0.0.1", options.port)
    server.set_match_discovery_client_ip(False)
    server.set_match_discovery_endpoint_url(False)
    server.set_security_policy([ua.SecurityPolicyType.NoSecurity])
    if options.certificates:
        await secure(server, options)
    await server.register_namespace("urn:something:else")
    tags = Tags(server, await server.register_namespace("urn:pearsort:plc"), options.signed)
    if options.signed or options.faulty:
        await add_bent_tags(server, tags, options)
    else:
        await server.import_xml("plc-config/pearsort.nodeset2.xml")
    threading.Thread(target=obey, args=(tags, options), daemon=True).start()
    async with server:
        say(listening=options.port)
        await (asyncio.Event().wait() if options.faulty else scan(tags, options))


def obey(tags, options):
    for line in sys.stdin:
        order, *values = line.split()
        if order == "rate":
            options.rate = float(values[0])
        else:
            tags.faults.append(order)


async def scan(tags, options):
    then, travel, mark = time.monotonic(), options.start, options.start
    latched = options.start // 256 - options.latch
    arm = first = pulses = beat = 0
    beat_time = float("-inf")
    await tags.set("Position", options.start)
    await tags.set("Epoch", options.epoch)
    while True:
        now = time.monotonic()
        travel, then = travel + (now - then) * options.rate * 256, now
        mark = max(mark, int(travel))
        await tags.set("Position", int(travel))
        await tags.set("PlcBeat", int(now * 10))
        if (seen := tags.get("VisionBeat")) != beat:
            beat, beat_time = seen, now
        if (wanted := tags.get("Lane1.Arm")) != arm:
            arm = wanted
            for name in COMMANDS:
                await tags.set(name, 0)
            if arm:
                first, pulses = (mark // 256 + 1) * 256, 0
                await tags.set("Lane1.FirstTrigger", first)
                await tags.set("Lane1.TriggerCount", 0)
                say(firstCarrier=first // 256)
            await tags.set("Lane1.Armed", arm)
        while arm and mark >= first + 256 * pulses / FRAMES_A_CARRIER:
            pulses += 1
            await tags.set("Lane1.TriggerCount", pulses)
        while mark >= 256 * (latched + 1 + options.latch):
            latched += 1
            await latch(tags, latched, options.epoch, now - beat_time <= 1)
        await asyncio.sleep(0.01)


async def latch(tags, carrier, epoch, vision_is_alive):
    slot = COMMANDS[carrier % SLOTS]
    # A delayed word lands at the worst time: just before the next carrier with its slot is latched.
    for late in [each for each in tags.delayed if each[0] == slot and (each[1] >> 20) % 4096 != carrier % 4096]:
        tags.delayed.remove(late)
        await tags.set(*late)
    word = tags.get(slot)
    await tags.set(slot, 0)
    state = tags.get("Lane1.State")
    header = (carrier % 4096) << 3 | epoch % 8
    if not (word >> 17 == header and word >> 12 & 31 and state in (1, 2) and vision_is_alive):
        word = header << 17 | FALLBACK << 12 | 127 << 5 | 15 << 1 | 1
    await tags.set(ECHOES[carrier % SLOTS], word)
    say(carrier=carrier, outlet=word >> 12 & 31, reason=word >> 1 & 15, state=state)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--rate", type=float, default=6, help="carriers a second")
    parser.add_argument("--latch", type=int, default=12)
    parser.add_argument("--start", type=int, default=0, help="the first Position")
    parser.add_argument("--epoch", type=int, default=1)
    parser.add_argument("--signed", action="store_true", help="offer INT and DINT only")
    parser.add_argument("--faulty", action="store_true", help="tags that are missing, ill-typed and read-only")
    parser.add_argument("--certificates", type=Path, help="demand encryption, and trust client.der in this folder")
    parser.add_argument("--password", help="of the user vision, with --certificates")
    logging.disable(logging.CRITICAL)
    asyncio.run(serve(parser.parse_args()))
