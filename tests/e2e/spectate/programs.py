"""Starts the real programs for a test, and ends them after it."""

import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

HERE = Path(__file__).parent
BIN = Path(os.environ["NIGHTSHIFT_BIN"])
LAB = BIN / "nightshift-lab"
PATIENCE = 120  # seconds; only a fault makes a test wait this long

HOSTILE_NAME = "<img src=x onerror=a()>&\"../😀"  # 32 bytes, which is the limit
HOSTILE_WHY = "<script>a()</script> 日本 {0} %n"

# Grinny wakes at once, whispers often and never moves, so a game lasts as long as it is wanted.
STILL_SCRIPT = """return { api = 2, think = function()
  draw.label({ x = 0, z = 0 }, "<b>here</b>")
  return { why = "%s\\27[2J" }
end }""" % HOSTILE_WHY
STILL_TUNING = """
player = { speed = 0.5 }
grinny = { grace = 0, whisper_gap_min = 1, whisper_gap_max = 1 }
"""

# Draws beside where Grinny starts, and fails a second after it wakes.
DRAWING_SCRIPT = """return { api = 2, think = function(senses)
  if senses.tick >= 960 then error("<i>no luck</i>") end
  draw.point({ x = -6, z = -10 })
  draw.line({ x = 3, z = -12 }, { x = 9, z = -12 })
  draw.label({ x = 0, z = 0 }, "<b>lair</b>\\27[2J")
  draw.label({ x = 0, z = 0 }, "above")
  draw.label({ x = 12, z = 8 }, ("wide "):rep(15))
  return { why = "lurking" }
end }"""


def manual_commands():
    """The lines of each shell example in docs/watching.md."""
    manual = (HERE.parents[2] / "docs/watching.md").read_text()
    return [block.splitlines() for block in re.findall(r"```sh\n(.*?)```", manual, re.S)]


class ProgramTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="night shift é-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def file(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def start(self, *command, **options):
        piped = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        process = subprocess.Popen(command, **{**piped, **options})
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def lab(self, *arguments):
        return subprocess.run(
            [LAB, *arguments], capture_output=True, encoding="utf-8", timeout=PATIENCE
        )

    def record(self, *options, status=0):
        """By default, of a player who stands still until Grinny catches them."""
        path = self.folder / "game.nstape"
        run = self.lab("sim", "--bot", "idle", "--record", path, *options)
        self.assertEqual(run.returncode, status, run.stderr)
        return path

    def record_a_script_that_draws_and_fails(self):
        return self.record("--script", self.file("drawing.lua", DRAWING_SCRIPT), status=1)

    def start_server(self, address="127.0.0.1:0"):
        self.server = self.start(
            BIN / "nightshift-server", "--listen", address, "--log-level", "off",
            "--script", self.file("still.lua", STILL_SCRIPT),
            "--tuning", self.file("still.toml", STILL_TUNING),
        )
        self.address = self.server.stdout.readline().split()[-1]

    def start_game(self, session, *options):
        return self.start(
            LAB, "bot", "--connect", self.address, "--bot", "idle", "--session", session, *options
        )

    def until(self, condition, describe=lambda: ""):
        """Returns the condition's value, once that is true."""
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            if time.monotonic() > deadline:
                self.fail(f"It never happened.\n{describe()}")
            time.sleep(0.02)
        return value

    def tick_with_a_past(self, read_tick):
        """Waits for a later tick: a watcher that has just joined has nothing to wind back to."""
        joined = read_tick()
        self.until(lambda: read_tick() > joined)
        return read_tick()
