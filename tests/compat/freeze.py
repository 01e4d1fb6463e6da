"""Writes the folder of a new release from the built programs. tools/freeze runs it."""

import argparse
import contextlib
import gzip
import hashlib
import json
import shutil
import sqlite3
import sys
import tempfile
from pathlib import Path

from google.protobuf.text_format import Parse

from names import present_names
from programs import HERE, ROOT, Workplace, copy_of, releases
from schema import message_types
from talks import converse, frame

# No program writes these. They are carried over from the last release.
WRITTEN_BY_HAND = ("inputs.jsonl", "level.toml", "scenarios", "script.lua", "server.toml",
                   "tuning.toml", "words")

GAMES = {
    "classic": "--bot idle --max-ticks 1800",
    "overtime": "--bot careless --max-ticks 1500",
    "night-watch": "--bot careless --max-ticks 900",
    "funhouse": "--bot careless --cells 19 --max-ticks 900",
}

HELLO = "hello { version: 1 }"
STEP = "step { ticks: 10 inputs { forward: 1 yaw: 0.1 pitch: 0.1 light: true } }"
PING = "ping { stamp: 1997 }"  # its answer comes after the snapshot that follows a join
TALKS = {
    "configured/1-winner": [
        HELLO, STEP, "join { lockstep: true seed: 7 name: 'Sam' }", STEP,
        "step { ticks: 600 inputs { forward: 1 light: true } }", "download {}",
        "interact { kind: 'retry' }", "step { ticks: 601 }", "", "leave {}"],
    "configured/2-host": [
        HELLO, "join { session: 'main' mode: 'overtime' lockstep: true password: 'open sesame' "
        "seed: 7 max_ticks: 900 tuning { name: 'slow.toml' text: 'player.speed = 2' } }", STEP],
    "configured/3-spectator": [
        HELLO, "list_sessions {}", "join { session: 'main' spectate: true }",
        "join { session: 'main' spectate: true password: 'open sesame' }", PING],
    "configured/4-grinny": [
        HELLO, "join { session: 'main' grinny: true lockstep: true password: 'open sesame' }",
        PING],
    # It stays in the lobby, so that no answer depends on the time.
    "configured/5-real-time": [
        "hello { version: 1 capabilities: ['predicts', 'resumes'] }",
        "join { session: 'party' seed: 7 gather: true "
        "spectating { players_view: true delay_ticks: 60 } }",
        "inputs { first: 1 inputs { strafe: 1 } }", PING, "leave {}"],
    "configured/6-too-new": ["hello { version: 1000 }"],
    "plain/1-night-watch": [
        HELLO, "describe_save { profile: 'Sam' }", "describe_save { profile: 'Finished' }",
        "join { mode: 'night-watch' lockstep: true seed: 7 profile: 'Sam' from_save: true }", STEP],
    "plain/2-funhouse": [
        HELLO, "join { mode: 'funhouse' lockstep: true seed: 7 max_ticks: 20 "
        "choices { opponent: 'idle' cells: 19 } }", STEP, STEP],
}


def record_replays(place: Workplace) -> None:
    facts = {}
    for mode, game in GAMES.items():
        place.lab(f"sim --mode {mode} {game} --seed 7 --record {mode}.nstape")
        facts[mode] = {"info": place.lab(f"replay info {mode}.nstape"),
                       "hash": place.lab(f"replay verify {mode}.nstape")["hash"]}
    (place.folder / "replays.json").write_text(json.dumps(facts, indent=1) + "\n")


def record_saves(place: Workplace) -> None:
    with copy_of(place.folder) as scratch:
        with scratch.server("plain") as server:
            bot = f"bot --connect {server.address} --mode night-watch --lockstep --seed 1"
            scratch.lab(f"{bot} --profile Sam --night all --max-ticks 60000")
            scratch.lab(f"{bot} --profile Finished")
        shutil.copy(scratch.folder / "saves.sqlite", place.folder)
    # Sam again, as a server that is not on loopback files a profile.
    key = hashlib.scrypt(b"open sesame", salt=b"NIGHT SHIFT profile Sam", n=1 << 14, r=8, p=1,
                         dklen=32)
    with contextlib.closing(sqlite3.connect(place.folder / "saves.sqlite")) as saves, saves:
        saves.execute("INSERT INTO saves SELECT ?, latest, first_hour, finished, written "
                      "FROM saves WHERE profile = 'Sam'", [key.hex()])


def record_talks(place: Workplace) -> None:
    client_message, _ = message_types(place.folder / "proto")
    for name, requests in TALKS.items():
        sent = place.folder / f"talks/{name}.sent"
        sent.parent.mkdir(parents=True, exist_ok=True)
        sent.write_bytes(b"".join(
            frame(Parse(request, client_message(id=number)).SerializeToString())
            for number, request in enumerate(requests, start=1)))
    for server_kind in ("configured", "plain"):
        with copy_of(place.folder) as scratch:
            for recording, received in converse(scratch, server_kind).items():
                (place.folder / recording).write_bytes(gzip.compress(received, mtime=0))


def write_release(folder: Path, last: Path) -> None:
    place = Workplace(folder)
    for name in WRITTEN_BY_HAND:
        if (last / name).is_dir():
            shutil.copytree(last / name, folder / name)
        else:
            shutil.copy(last / name, folder)
    (folder / "proto").mkdir()
    for schema in (ROOT / "proto").glob("*.proto"):
        shutil.copy(schema, folder / "proto")
    record_replays(place)
    record_saves(place)
    record_talks(place)
    place.run("../dev/compat_specimens", str(folder))
    with copy_of(folder) as scratch:
        (folder / "names.txt").write_text("\n".join(sorted(present_names(scratch))) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="tools/freeze", description=__doc__)
    parser.add_argument("--force", action="store_true",
                        help="replace this version's folder; only if it has not been released")
    options = parser.parse_args()
    release = HERE / Workplace(HERE).run("nightshift-lab", "--version").split()[-1]
    if release.exists() and not options.force:
        parser.exit(2, f"{release} is there already. Raise the version in CMakeLists.txt; or if "
                       "this one has not been released, add --force.\n")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "release")
        folder.mkdir()
        write_release(folder, release if release.exists() else releases()[-1])
        shutil.rmtree(release, ignore_errors=True)
        shutil.move(folder, release)
    print(f"wrote {release}", file=sys.stderr)


if __name__ == "__main__":
    main()
