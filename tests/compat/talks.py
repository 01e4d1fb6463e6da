"""Sends a recorded client's bytes again, and compares the answers with the recorded ones.

Rules, levels and bots may change, so answers are compared by kind and by field, and not by value.
"""

import collections
import contextlib
import gzip
import io
import itertools
import socket
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from programs import PATIENCE, Workplace
from schema import message_types

UNANSWERED = ("inputs", "plan", "lane_report")
# No change to the rules can excuse a difference in these.
FIXED_VALUES = ("welcome.version", "welcome.capabilities", "welcome.modes", "refusal.code",
                "ping.stamp", "save_summary.status", "save_summary.hour",
                "save_summary.choices.night", "joined.briefing.mode", "snapshot.take")


def frame(body: bytes) -> bytes:
    prefix, length = bytearray(), len(body)
    while length >= 0x80:
        prefix.append(length & 0x7F | 0x80)
        length >>= 7
    return bytes(prefix) + bytes([length]) + body


def bodies(stream: io.BufferedIOBase) -> Iterator[bytes]:
    while True:
        length = 0
        for shift in itertools.count(0, 7):
            if not (byte := stream.read(1)):
                return
            length |= (byte[0] & 0x7F) << shift
            if byte[0] < 0x80:
                break
        yield stream.read(length)


def converse(place: Workplace, server_kind: str) -> dict[Path, bytes]:
    """What the server says to each of its clients. They come in order of name, and all stay."""
    client_message, server_message = message_types(place.folder / "proto")
    heard = {}
    with place.server(server_kind) as server, contextlib.ExitStack() as connections:
        host, _, port = server.address.rpartition(":")
        for sent in sorted((place.folder / "talks" / server_kind).glob("*.sent")):
            link = connections.enter_context(socket.create_connection((host, int(port)), PATIENCE))
            incoming = bodies(connections.enter_context(link.makefile("rb")))
            received = b""
            for body in bodies(io.BytesIO(sent.read_bytes())):
                link.sendall(frame(body))
                request = client_message.FromString(body)
                if request.WhichOneof("request") in UNANSWERED:
                    continue
                for answer in incoming:
                    received += frame(answer)
                    if server_message.FromString(answer).id == request.id:
                        break
            heard[sent.relative_to(place.folder).with_suffix(".received.gz")] = received
    return heard


def fields(path: str, message: Any) -> Iterator[tuple[str, list[Any]]]:
    """Each field that is set, at any depth, with its values."""
    for field, value in message.ListFields():
        values = list(value) if field.label == field.LABEL_REPEATED else [value]
        yield path + field.name, values
        for part in values if field.message_type else []:
            yield from fields(f"{path}{field.name}.", part)


def outline(received: bytes, server_message: Any) -> tuple[set[str], set[str]]:
    """What a client could rely on in these answers; and all that they have.

    It cannot rely on a field that only some entities, blocks or the like have.
    """
    facts = set()
    owners: collections.Counter[str] = collections.Counter()
    instances: collections.Counter[str] = collections.Counter()
    for body in bodies(io.BytesIO(received)):
        message = server_message.FromString(body)
        facts.add(f"answer {message.id} is {message.WhichOneof('body')}")
        for path, values in fields("", message):
            owners[path] += 1
            instances[path] += len(values)
            if path in FIXED_VALUES:
                facts.update(f"answer {message.id} has {path} = {value}" for value in values)

    def is_dependable(path: str) -> bool:
        owner = path.rpartition(".")[0]
        return "." not in owner or (owners[path] == instances[owner] and is_dependable(owner))
    return facts | set(filter(is_dependable, owners)), facts | set(owners)


def shortcomings(place: Workplace, server_kind: str) -> Iterator[str]:
    _, server_message = message_types(place.folder / "proto")
    heard = converse(place, server_kind)
    assert heard, f"no client was recorded with the {server_kind} server"
    for recording, received in heard.items():
        then, _ = outline(gzip.decompress((place.folder / recording).read_bytes()), server_message)
        _, now = outline(received, server_message)
        for lost in sorted(then - now):
            # Only the configured server has the release's own level, tuning and script.
            if server_kind == "configured" or not ("events" in lost or ".level." in lost):
                yield f"{recording.name}: {lost}"
