"""The build that is under test, and a way to run programs."""

import os
import subprocess
from pathlib import Path

SOURCE: Path = Path(__file__).resolve().parents[2]
BUILD: Path = Path(os.environ["NIGHTSHIFT_BUILD"])
HAS_GAME: bool = os.environ["NIGHTSHIFT_CLIENT"] == "1"


def run(*command: str | Path, umask: int = -1) -> str:
    """Its standard output. A failure is raised with all that it printed."""
    done = subprocess.run(command, capture_output=True, encoding="utf-8", umask=umask)
    if done.returncode != 0:
        raise AssertionError(f"{command} gave {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout
