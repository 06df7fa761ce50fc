"""One lane of the PLC contract on asyncua, an OPC UA stack that shares no code with Milo.

Prints a JSON line at each arming and at each latch. Like many real PLCs, it advertises a host name that does not
resolve, and it can offer signed types only.
"""

import argparse
import asyncio
import json
import logging
import time
from pathlib import Path

from asyncua import Server, ua
from asyncua.crypto.cert_gen import setup_self_signed_certificate
from cryptography.x509.oid import ExtendedKeyUsageOID

SLOTS, LATCH, FRAMES_A_CARRIER, FALLBACK = 16, 12, 2, 4
COMMANDS = [f"Lane1.Command[{slot}]" for slot in range(SLOTS)]
ECHOES = [f"Lane1.Echo[{slot}]" for slot in range(SLOTS)]
SHORT = ["Epoch", "PlcBeat", "VisionBeat", "Lane1.State", "Lane1.Arm", "Lane1.Armed"]
LONG = ["Position", "Lane1.FirstTrigger", "Lane1.TriggerCount", *COMMANDS, *ECHOES]
WRITABLE = ["VisionBeat", "Lane1.State", "Lane1.Arm", *COMMANDS]


def say(**fields):
    print(json.dumps(fields), flush=True)


class Tags:
    def __init__(self, signed):
        self.signed = signed
        self.nodes = {}

    def variant(self, name, value):
        bits = 16 if name in SHORT else 32
        value %= 1 << bits
        if self.signed and value >= 1 << (bits - 1):
            value -= 1 << bits
        return ua.Variant(value, ua.VariantType[f"{'' if self.signed else 'U'}Int{bits}"])

    async def get(self, name):
        return await self.nodes[name].read_value() % (1 << (16 if name in SHORT else 32))

    async def set(self, name, value):
        await self.nodes[name].write_value(self.variant(name, value))


async def serve(options):
    server = Server()
    await server.init()
    server.set_endpoint(f"opc.tcp://plc.invalid:{options.port}")
    server.socket_address = ("127.0.0.1", options.port)
    server.set_match_discovery_client_ip(False)
    server.set_match_discovery_endpoint_url(False)
    server.set_security_policy([ua.SecurityPolicyType.NoSecurity])
    if options.certificates:
        key, certificate = options.certificates / "plc.pem", options.certificates / "plc.der"
        uses = [ExtendedKeyUsageOID.SERVER_AUTH]
        await setup_self_signed_certificate(key, certificate, "urn:test:plc", "localhost", uses, {})
        await server.set_application_uri("urn:test:plc")
        await server.load_certificate(certificate)
        await server.load_private_key(key)
        server.set_security_policy([ua.SecurityPolicyType.Basic256Sha256_SignAndEncrypt])
    await server.register_namespace("urn:something:else")
    namespace = await server.register_namespace("urn:pearsort:plc")

    tags = Tags(options.signed)
    for name in SHORT + LONG:
        if options.faulty and name == "Lane1.Echo[3]":
            continue
        value = ua.Variant(0.0) if options.faulty and name == "Position" else tags.variant(name, 0)
        node = await server.nodes.objects.add_variable(ua.NodeId(name, namespace), f"{namespace}:{name}", value)
        await node.set_writable(name in WRITABLE and not (options.faulty and name == "Lane1.Arm"))
        tags.nodes[name] = node
    async with server:
        say(listening=options.port)
        await (asyncio.Event().wait() if options.faulty else scan(tags, options))


async def scan(tags, options):
    started = time.monotonic()
    latched = options.start // 256 - LATCH
    arm = first = pulses = beat = 0
    beat_time = float("-inf")
    await tags.set("Position", options.start)
    await tags.set("Epoch", options.epoch)
    while True:
        now = time.monotonic()
        position = options.start + int((now - started) * options.rate * 256)
        await tags.set("Position", position)
        await tags.set("PlcBeat", int((now - started) * 10))
        if (seen := await tags.get("VisionBeat")) != beat:
            beat, beat_time = seen, now
        if (wanted := await tags.get("Lane1.Arm")) != arm:
            arm = wanted
            for name in COMMANDS:
                await tags.set(name, 0)
            if arm:
                first, pulses = (position // 256 + 1) * 256, 0
                await tags.set("Lane1.FirstTrigger", first)
                await tags.set("Lane1.TriggerCount", 0)
                say(firstCarrier=first // 256)
            await tags.set("Lane1.Armed", arm)
        while arm and position >= first + 256 * pulses / FRAMES_A_CARRIER:
            pulses += 1
            await tags.set("Lane1.TriggerCount", pulses)
        while position >= 256 * (latched + 1 + LATCH):
            latched += 1
            await latch(tags, latched, options.epoch, now - beat_time <= 1)
        await asyncio.sleep(0.01)


async def latch(tags, carrier, epoch, vision_is_alive):
    word = await tags.get(COMMANDS[carrier % SLOTS])
    await tags.set(COMMANDS[carrier % SLOTS], 0)
    state = await tags.get("Lane1.State")
    header = (carrier % 4096) << 3 | epoch % 8
    if not (word >> 17 == header and word >> 12 & 31 and state in (1, 2) and vision_is_alive):
        word = header << 17 | FALLBACK << 12 | 127 << 5 | 15 << 1 | 1
    await tags.set(ECHOES[carrier % SLOTS], word)
    say(carrier=carrier, outlet=word >> 12 & 31, turn=word >> 5 & 127, reason=word >> 1 & 15, state=state)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    parser.add_argument("--rate", type=float, default=6, help="carriers a second")
    parser.add_argument("--start", type=int, default=0, help="the first Position")
    parser.add_argument("--epoch", type=int, default=1)
    parser.add_argument("--signed", action="store_true", help="offer INT and DINT only")
    parser.add_argument("--faulty", action="store_true", help="one tag missing, one ill-typed and one read-only")
    parser.add_argument("--certificates", type=Path, help="demand encryption, with keys kept in this folder")
    logging.disable(logging.CRITICAL)
    asyncio.run(serve(parser.parse_args()))
