#!/usr/bin/env python3
"""Takes Grinny's seat in a session, and goes for whatever it senses. See docs/protocol.md."""
import argparse

import protocol_pb2 as protocol
import world_pb2 as world
from classic_bot import Connection


def think(senses: world.Senses) -> protocol.Plan:
    if senses.players:
        return protocol.Plan(walk_to=senses.players[0].at, why="sees a player")
    if senses.noises:
        return protocol.Plan(walk_to=senses.noises[0].at, pace=0.7, why="hears something")
    if senses.HasField("hint"):
        return protocol.Plan(walk_to=senses.hint.at, pace=0.5, why="has a hunch")
    return protocol.Plan()


def haunt(server: Connection, join: protocol.Join) -> protocol.Result:
    server.send(protocol.ClientMessage(join=join))
    while not (message := server.receive()).HasField("result"):
        if message.HasField("joined"):
            print("seated in", message.joined.session, flush=True)
        elif message.HasField("snapshot"):
            plan = think(message.snapshot.mind.senses)
            server.send(protocol.ClientMessage(step=protocol.Step(ticks=6, plan=plan))
                        if join.lockstep else protocol.ClientMessage(plan=plan))
    return message.result


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("address", metavar="HOST:PORT")
    parser.add_argument("session")
    parser.add_argument("--mode", default="")
    parser.add_argument("--lockstep", action="store_true")
    options = parser.parse_args()
    result = haunt(Connection(options.address),
                   protocol.Join(session=options.session, grinny=True, mode=options.mode,
                                 lockstep=options.lockstep))
    print(world.Phase.Name(result.phase), "on tick", result.ticks)
