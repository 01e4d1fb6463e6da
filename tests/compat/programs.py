"""Runs the built programs on a scratch copy of a release's folder, away from the user's files."""

import contextlib
import dataclasses
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BIN = Path(os.environ.get("NIGHTSHIFT_BIN", ROOT / "build/release/bin")).resolve()
HAS_CLIENT = os.environ.get("NIGHTSHIFT_CLIENT") != "0"
MODES = ("classic", "overtime", "night-watch", "funhouse")
PATIENCE = 120  # seconds; only a fault makes a test wait this long


def releases() -> list[Path]:
    """Their folders, oldest first."""
    folders = (names.parent for names in HERE.glob("*/names.txt"))
    return sorted(folders, key=lambda folder: [int(part) for part in folder.name.split(".")])


@dataclasses.dataclass
class Server:
    address: str
    metrics: str
    log: Path


@dataclasses.dataclass
class Workplace:
    folder: Path

    def environment(self) -> dict[str, str]:
        kept = {name: value for name, value in os.environ.items()
                if not name.startswith(("NIGHTSHIFT_", "XDG_CONFIG", "XDG_DATA"))}
        return kept | {"XDG_CONFIG_HOME": str(self.folder), "XDG_DATA_HOME": str(self.folder)}

    def run(self, program: str, *arguments: str, statuses: tuple[int, ...] = (0,)) -> str:
        """Returns its standard output."""
        done = subprocess.run([str(BIN / program), *arguments], cwd=self.folder,
                              env=self.environment(), capture_output=True, encoding="utf-8",
                              timeout=PATIENCE)
        if done.returncode not in statuses:
            raise AssertionError(f"{program} {' '.join(arguments)} ended with {done.returncode}:\n"
                                 f"{done.stdout}{done.stderr}")
        return done.stdout

    def lab(self, command: str, statuses: tuple[int, ...] = (0,)) -> Any:
        """Returns what it prints with --json."""
        return json.loads(self.run("nightshift-lab", *command.split(), "--json", statuses=statuses))

    @contextlib.contextmanager
    def server(self, kind: str) -> Iterator[Server]:
        """The "configured" one has the release's server.toml; the "plain" one, only its saves."""
        flags = ["--listen", "127.0.0.1:0", "--metrics", "127.0.0.1:0", "--saves", "saves.sqlite"]
        if kind == "configured":
            flags = ["--config", "server.toml"]
            subprocess.run("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc "
                           "-subj /CN=arcade -keyout key.pem -out chain.pem".split(),
                           cwd=self.folder, check=True, capture_output=True)
        log = self.folder / "server.log"
        with log.open("w") as errors, subprocess.Popen(
                [str(BIN / "nightshift-server"), *flags], cwd=self.folder, env=self.environment(),
                stdout=subprocess.PIPE, stderr=errors, encoding="utf-8") as process:
            def said(start: str) -> str:
                line: str = process.stdout.readline() if process.stdout else ""
                if not line.startswith(start):
                    raise AssertionError(f"The server did not say '{start}':\n{log.read_text()}")
                return line.removeprefix(start).strip()
            try:
                yield Server(said("listening on "), said("metrics on "), log)
            finally:
                process.terminate()


@contextlib.contextmanager
def copy_of(release: Path) -> Iterator[Workplace]:
    with tempfile.TemporaryDirectory(prefix="night shift é-") as folder:
        shutil.copytree(release, folder, dirs_exist_ok=True)
        yield Workplace(Path(folder))
