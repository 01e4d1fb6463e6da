#!/usr/bin/env python3
"""Wins a game of Classic in lockstep, with nothing but protobuf. See docs/protocol.md."""
import argparse
import itertools
import math
import socket
import sys
import urllib.parse
from collections.abc import Sequence

import protocol_pb2 as protocol
import world_pb2 as world

Point = tuple[float, float]  # x and z


class Connection:
    """Messages over TCP, each after its length as a varint."""

    def __init__(self, address: str) -> None:
        if "/" in address:
            sys.exit(f"{address} is an address for TLS, and this example speaks only plain TCP.")
        try:
            parts = urllib.parse.urlsplit("//" + address)
            self.socket = socket.create_connection((parts.hostname, parts.port or 19970))
        except (OSError, ValueError) as error:
            sys.exit(f"Cannot connect to {address}: {error}")
        self.stream = self.socket.makefile("rb")
        self.send(protocol.ClientMessage(hello=protocol.Hello(version=1)))

    def send(self, message: protocol.ClientMessage) -> None:
        body = message.SerializeToString()
        prefix, length = bytearray(), len(body)
        while length >= 0x80:
            prefix.append(length & 0x7F | 0x80)
            length >>= 7
        self.socket.sendall(prefix + bytes([length]) + body)

    def receive(self) -> protocol.ServerMessage:
        length = 0
        for shift in itertools.count(0, 7):
            byte = self.stream.read(1) or sys.exit("The server has closed the connection.")
            length |= (byte[0] & 0x7F) << shift
            if byte[0] < 0x80:
                break
        message = protocol.ServerMessage()
        message.ParseFromString(self.stream.read(length))
        if message.HasField("refusal") or message.HasField("left"):
            sys.exit(message.refusal.reason or message.left.reason)
        return message


def is_blocked(briefing: world.Briefing, x: float, z: float) -> bool:
    body = briefing.player
    for block in briefing.level.blocks:
        if block.at.y + block.size.y <= body.step_height or block.at.y >= body.height:
            continue
        dx, dz, sin, cos = x - block.at.x, z - block.at.z, math.sin(block.yaw), math.cos(block.yaw)
        if (abs(dx * cos - dz * sin) < block.size.x / 2 + body.radius
                and abs(dx * sin + dz * cos) < block.size.z / 2 + body.radius):
            return True
    return False


def steer(briefing: world.Briefing, here: Point, goal: Point) -> world.Input:
    """Runs along the clear line that is nearest to straight at the goal."""
    x, z = here
    straight = math.atan2(x - goal[0], z - goal[1])
    reach = min(math.dist(here, goal) - 1, 4)
    for yaw in (straight + side * turn / 10 for turn in range(20) for side in (1, -1)):
        ahead = (reach * step / 8 for step in range(1, 9))
        if not any(is_blocked(briefing, x - d * math.sin(yaw), z - d * math.cos(yaw))
                   for d in ahead):
            break
    return world.Input(forward=1, yaw=yaw, light=True)


def route_length(points: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in itertools.pairwise(points))


def play(server: Connection, join: protocol.Join) -> protocol.Result:
    server.send(protocol.ClientMessage(join=join))
    while not (message := server.receive()).HasField("result"):
        if message.HasField("joined"):
            briefing, home = message.joined.briefing, None
        elif message.HasField("snapshot"):
            entities = message.snapshot.entities
            here = next((e.x, e.z) for e in entities if e.id == message.snapshot.you.entity)
            home = home or here  # The exit will open near the start.
            goals = [(e.x, e.z) for e in entities if e.kind in ("tape", "exit")]
            route = min(([here, *order, home] for order in itertools.permutations(goals)),
                        key=route_length)
            step = protocol.Step(ticks=4, inputs=[steer(briefing, here, route[1])])
            server.send(protocol.ClientMessage(step=step))
    return message.result


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", metavar="HOST:PORT")
    parser.add_argument("--session", default="")
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()
    result = play(Connection(options.address),
                  protocol.Join(session=options.session, lockstep=True, seed=options.seed))
    print(world.Phase.Name(result.phase), "on tick", result.ticks)
    sys.exit(result.phase != world.PHASE_WON)
