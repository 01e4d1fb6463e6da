"""Runs the real programs in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from typing import Any

SOURCE = Path(__file__).resolve().parents[2]
BIN = Path(os.environ["NIGHTSHIFT_BIN"])
PATIENCE = 120  # seconds; only a fault makes a test wait this long


def without_cpu_time(output: str) -> dict[str, Any]:
    return {key: value for key, value in json.loads(output).items() if key != "cpu_seconds"}


class Workplace(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="nightshift-")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {"PATH": f"{BIN}:{os.environ['PATH']}"}

    def start(self, *command: str) -> "subprocess.Popen[str]":
        process = subprocess.Popen(
            command, cwd=self.folder, env=self.environment, encoding="utf-8",
            stdout=subprocess.PIPE, stderr=subprocess.PIPE,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def finish(self, *command: str, status: int = 0) -> "subprocess.CompletedProcess[str]":
        run = subprocess.run(
            command, cwd=self.folder, env=self.environment, encoding="utf-8",
            capture_output=True, timeout=PATIENCE,
        )
        self.assertEqual(run.returncode, status, run.stderr)
        return run

    def shell(self, line: str, status: int = 0) -> "subprocess.CompletedProcess[str]":
        return self.finish("bash", "-ec", line, status=status)
