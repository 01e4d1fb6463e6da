"""Runs the real programs in a scratch home, and speaks the protocol to their servers."""

import contextlib
import json
import os
import re
import socket
import sqlite3
import subprocess
import tempfile
import time
import unittest
import urllib.request
from pathlib import Path

from programs import BIN, PATIENCE, ROOT
from schema import message_types
from talks import bodies, frame

ClientMessage, ServerMessage = message_types(ROOT / "proto")
CALM = "grinny.grace = 600"  # a game lasts as long as it is wanted
INSTANT_WIN = "reach = {tape = 99, exit = 99}"


def code_of(message):
    """The name of a refusal's code; or of the message's kind, if it is no refusal."""
    if not message.HasField("refusal"):
        return message.WhichOneof("body")
    return message.refusal.Code.Name(message.refusal.code)


class Client:
    def __init__(self, address, **hello):
        host, _, port = address.rpartition(":")
        self.socket = socket.create_connection((host, int(port)), PATIENCE)
        self.stream = self.socket.makefile("rb")
        self.incoming = bodies(self.stream)
        self.last_id = 0
        self.heard = []
        self.snapshot = None
        self.welcome = self.ask(hello={"version": 1, **hello})

    def close(self):
        self.stream.close()
        self.socket.close()

    def send(self, **request):
        self.last_id += 1
        self.socket.sendall(frame(ClientMessage(id=self.last_id, **request).SerializeToString()))

    def wait_for(self, wanted):
        for body in self.incoming:
            message = ServerMessage.FromString(body)
            if message.HasField("snapshot"):
                self.snapshot = message.snapshot
            else:
                self.heard.append(message)
            if wanted(message):
                return message
        return self.heard[-1]

    def ask(self, **request):
        self.send(**request)
        return self.wait_for(lambda message: message.id == self.last_id)

    def join(self, **terms):
        answer = self.ask(join=terms)
        if answer.HasField("joined"):
            self.wait_for(lambda message: message.HasField("snapshot"))
        return answer

    def offers(self):
        return [offer.kind for offer in self.snapshot.interactions]

    def download(self):
        """The whole replay, or the refusal."""
        replay = b""
        while (answer := self.ask(download={"offset": len(replay)})).HasField("replay_part"):
            replay += answer.replay_part.data
            if len(replay) == answer.replay_part.size:
                return replay
        return answer


class SafetyTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="night shift é-")
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        self.saves = self.home / ".local/share/nightshift/saves.sqlite"
        self.variables = {name: value for name, value in os.environ.items()
                          if not name.startswith(("NIGHTSHIFT_", "XDG_", "DISPLAY"))}
        self.variables["HOME"] = str(self.home)

    def file(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return name

    def read(self, name):
        return (self.home / name).read_bytes()

    def names(self, pattern):
        return sorted(path.name for path in self.home.glob(pattern))

    def start(self, program, *arguments, variables=None, before=(), **options):
        options = dict(stdout=subprocess.PIPE, stderr=subprocess.PIPE) | options
        process = subprocess.Popen([*before, BIN / program, *arguments], cwd=self.home,
                                   env=self.variables | (variables or {}), encoding="utf-8",
                                   errors="replace", **options)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def finish(self, process):
        output, errors = process.communicate(timeout=PATIENCE)
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def lab(self, *arguments, status=0, **options):
        done = self.finish(self.start("nightshift-lab", *arguments, **options))
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def info(self, name):
        return json.loads(self.lab("replay", "info", name, "--json").stdout)

    def serve(self, *flags, tuning="", config="", **options):
        """Starts a server, which becomes the one that `connect` and `bot` use."""
        if tuning:
            flags += ("--tuning", self.file("tuning.toml", tuning))
        if config:
            flags += ("--config", self.file("server.toml", config))
        with (self.home / "server.log").open("w") as log:
            self.server = self.start("nightshift-server", "--listen", "127.0.0.1:0", "--metrics",
                                     "127.0.0.1:0", *flags, stderr=log, **options)
        self.address = self.server.stdout.readline().split()[-1]
        self.metrics = self.server.stdout.readline().split()[-1]

    def metric(self, name):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"http://{self.metrics}/metrics", timeout=PATIENCE) as page:
            found = re.search(rf"^nightshift_{name} (\S+)", page.read().decode(), re.M)
        self.assertTrue(found, f"there is no metric {name}")
        return float(found[1])

    def connect(self, address=None, **hello):
        client = Client(address or self.address, **hello)
        self.addCleanup(client.close)
        return client

    def bot(self, *arguments, **options):
        return self.lab("bot", "--connect", self.address, *arguments, **options)

    def start_bot(self, *arguments, **options):
        return self.start("nightshift-lab", "bot", "--connect", self.address, *arguments, **options)

    def until(self, condition, what="it"):
        deadline = time.monotonic() + PATIENCE / 4
        while not (value := condition()):
            if time.monotonic() > deadline:
                self.fail(f"{what} never happened")
            time.sleep(0.02)
        return value

    def await_tick(self, tick, games=1):
        """Waits until that many sessions have reached it."""
        client = self.connect()
        self.until(lambda: games <= sum(session.tick >= tick for session in
                                        client.ask(list_sessions={}).sessions.sessions))

    def sql(self, statement, *values):
        with contextlib.closing(sqlite3.connect(self.saves, PATIENCE)) as database, database:
            return database.execute(statement, values).fetchall()

    def save_campaign(self, night, profile="watchman", **terms):
        """Leaves a save at the start of that night."""
        client = self.connect()
        answer = client.join(mode="night-watch", lockstep=True, profile=profile,
                             choices={"night": night, "campaign": True}, **terms)
        self.assertEqual(code_of(answer), "joined", answer)
        client.ask(leave={})
        return self.summary(profile, terms.get("password", ""))

    def skip_to_last_report(self):
        """The save is then one click from the last chance to name a suspect."""
        save = json.loads(self.sql("SELECT latest FROM saves")[0][0])
        save["state"] |= {"stage": 3, "standing": 50, "clock": {"night": 4, "hour": 9}}
        self.sql("UPDATE saves SET latest = ?", json.dumps(save))

    def summary(self, profile="watchman", password=""):
        asked = {"profile": profile, "password": password}
        return self.connect().ask(describe_save=asked).save_summary
