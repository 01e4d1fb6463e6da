"""Lists, one on each line, the names that other programs rely on. A release's list only grows."""

import http.client
import json
import re
from collections.abc import Iterator

from programs import HAS_CLIENT, MODES, PATIENCE, ROOT, Workplace

JSON_TYPES = {bool: "boolean", int: "number", float: "number", str: "text", list: "list",
              dict: "object", type(None): "null"}


def flags(place: Workplace, *command: str) -> Iterator[str]:
    """Its flags and variables, and those of its subcommands."""
    usage = place.run(*command, "--help")
    name = " ".join(command)
    # A value's name is like FILE.toml, N or WxH, and no word of a sentence.
    for spellings, value in re.findall(r"^  (-\S+)( [A-Z](?![a-z]{2}))?", usage, re.MULTILINE):
        for flag in spellings.split(","):
            yield f"flag {name} {flag}{' VALUE' if value else ''}"
    for variable in re.findall(r"NIGHTSHIFT_\w+", usage):
        yield f"variable {name} {variable}"
    for subcommand in re.findall(r"^  (\w+)", usage.partition("Subcommands:")[2], re.MULTILINE):
        yield from flags(place, *command, subcommand)


def keys(path: str, value: object) -> Iterator[str]:
    yield f"json {path}: {JSON_TYPES[type(value)]}"
    if isinstance(value, dict):
        for key, member in value.items():
            yield from keys(f"{path}.{key}", member)
    elif isinstance(value, list):
        for element in value:
            yield from keys(f"{path}[]", element)


def lab_results(place: Workplace) -> Iterator[str]:
    yield from keys("sim", place.lab("sim --bot rusher --runs 3 --against script.lua"))
    yield from keys("bench", place.lab("bench sim --seconds 1"))
    for mode in MODES:
        place.lab(f"sim --mode {mode} --max-ticks 30 --trace trace.jsonl --record new.nstape")
        for line in (place.folder / "trace.jsonl").read_text().splitlines():
            yield from keys(f"trace({mode})", json.loads(line))
        yield from keys("info", place.lab("replay info new.nstape"))
        yield from keys("verify", place.lab("replay verify new.nstape"))


def server_results(place: Workplace) -> Iterator[str]:
    with place.server("configured") as server:
        yield from keys("bot", place.lab(f"bot --connect {server.address} --lockstep --bot rusher"))
        page = http.client.HTTPConnection(server.metrics, timeout=PATIENCE)
        page.request("GET", "/healthz")
        yield f"page /healthz: {page.getresponse().read().decode().strip()}"
        page.request("GET", "/metrics")
        metrics = page.getresponse().read().decode()
        page.close()
    for metric in re.findall(r"^# TYPE (.*)", metrics, re.MULTILINE):
        yield f"metric {metric}"
    for metric, label in re.findall(r"^(\w+)\{(\w+)=", metrics, re.MULTILINE):
        yield f"label {metric} {label}"
    for line in server.log.read_text().splitlines():
        yield from keys("log", json.loads(line))


def settings() -> Iterator[str]:
    """The server's, all of which its sample file mentions."""
    table = ""
    sample = (ROOT / "deploy/server.toml").read_text()
    for heading, key in re.findall(r"^(?:# )?(?:\[(\w+)\]|(\w+) = )", sample, re.MULTILINE):
        if heading:
            table = f"{heading}."
        else:
            yield f"setting {table}{key}"


def words() -> Iterator[str]:
    """The kinds and states that views can hold."""
    for header in (*ROOT.glob("shared/world/*.hpp"), *ROOT.glob("shared/modes/*/*.hpp")):
        for word in re.findall(r'"([a-z_-]+)"', re.sub("//.*", "", header.read_text())):
            yield f"word {word}"


def present_names(place: Workplace) -> set[str]:
    programs = ["nightshift-server", "nightshift-lab"] + ["nightshift"] * HAS_CLIENT
    return {*(line for program in programs for line in flags(place, program)),
            *lab_results(place), *server_results(place), *settings(), *words()}


def lost_names(released: set[str], present: set[str]) -> list[str]:
    """A value that is null, then or now, could be of any type."""
    paths = {name.partition(": ")[0] for name in present}

    def is_kept(name: str) -> bool:
        path, _, kind = name.partition(": ")
        if not HAS_CLIENT and name.split()[1] == "nightshift":
            return True
        return name in present or f"{path}: null" in present or (kind == "null" and path in paths)
    return sorted(name for name in released if not is_kept(name))
