"""proto/ keeps all that each release's schemas had. buf, if it is on PATH, must agree."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from programs import ROOT, releases
from schema import broken_promises

SAMPLE = """syntax = "proto3";
package arcade;
enum Phase { PLAYING = 0; WON = 1; }
message Point { float x = 1; }
message Unused {}
message Join {
  message Seat { uint32 number = 1; }
  string name = 1;
  optional uint64 seed = 2;
  repeated Point path = 3;
  oneof role { bool player = 4; bool spectator = 5; }
}
"""

BREAKS = {
    "a removed field": ("string name = 1;", "reserved 1;"),
    "a renumbered field": ("name = 1", "name = 9"),
    "a renamed field": ("name = 1", "title = 1"),
    "another type": ("string name", "bytes name"),
    "another message as a type": ("repeated Point", "repeated Unused"),
    "no longer optional": ("optional uint64", "uint64"),
    "no longer repeated": ("repeated Point", "Point"),
    "out of a oneof": ("bool spectator = 5; }", "} bool spectator = 5;"),
    "into a oneof": ("string name = 1;", "oneof who { string name = 1; }"),
    "a renamed oneof": ("oneof role", "oneof part"),
    "a removed value": ("WON = 1;", ""),
    "a renumbered value": ("WON = 1", "WON = 2"),
    "a renamed value": ("WON", "ESCAPED"),
    "a removed message": ("message Unused {}", ""),
    "a change in a nested message": ("uint32 number", "sint32 number"),
    "another package": ("arcade", "funfair"),
}

ADDITIONS = {
    "a field": ("string name = 1;", "optional bool first = 6; string name = 1;"),
    "a member of a oneof": ("bool player = 4;", "bool player = 4; bool grinny = 6;"),
    "a value": ("WON = 1;", "WON = 1; LOST = 2;"),
    "a message": ("message Unused {}", "message Unused {} message New {}"),
    "a comment": ("message Join", "// Takes a seat.\nmessage Join"),
}


def complaints(released: Path, present: Path) -> dict[str, str]:
    """Each checker's; empty if it has none."""
    found = {"schema.py": "\n".join(broken_promises(released, present))}
    if shutil.which("buf"):
        found["buf"] = subprocess.run(["buf", "breaking", present, "--against", released],
                                      stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                      encoding="utf-8").stdout
    return found


def complaints_at(old: str, new: str) -> dict[str, str]:
    with tempfile.TemporaryDirectory() as before, tempfile.TemporaryDirectory() as after:
        Path(before, "sample.proto").write_text(SAMPLE)
        Path(after, "sample.proto").write_text(SAMPLE.replace(old, new))
        return complaints(Path(before), Path(after))


class Schemas(unittest.TestCase):
    def test_nothing_released_is_removed_or_changed(self) -> None:
        self.assertTrue(releases())
        for release in releases():
            for checker, complaint in complaints(release / "proto", ROOT / "proto").items():
                self.assertFalse(complaint, f"{checker}: this breaks {release.name}:\n{complaint}")

    def test_each_kind_of_break_is_found(self) -> None:
        for name, edit in BREAKS.items():
            for checker, complaint in complaints_at(*edit).items():
                self.assertTrue(complaint, f"{checker} passes {name}")

    def test_additions_pass(self) -> None:
        for name, edit in ADDITIONS.items():
            for checker, complaint in complaints_at(*edit).items():
                self.assertFalse(complaint, f"{checker} refuses {name}")
