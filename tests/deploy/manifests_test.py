"""The files under deploy/: the real programs take their commands, and they agree with each other.

Paths are moved into a scratch folder, and addresses onto loopback.
"""

import re
import shlex
import socket
import tomllib
from pathlib import Path
from typing import Any

import yaml

from workplace import BIN, PATIENCE, SOURCE, Workplace, without_cpu_time

DEPLOY = SOURCE / "deploy"
UNIT = (DEPLOY / "systemd/nightshift-server.service").read_text()
IMAGE = (DEPLOY / "container/Containerfile").read_text()
MANUAL = (SOURCE / "docs/deploying.md").read_text()


def load(name: str) -> list[Any]:
    return list(yaml.safe_load_all((DEPLOY / name).read_text()))


def setting(text: str, start: str) -> str:
    return str(re.findall(f"^{start}(.*)$", text, re.M)[0])


def container_of(spec: Any) -> Any:
    return spec["template"]["spec"]["containers"][0]


def mounts_of(spec: Any) -> dict[str, str]:
    return {mount["name"]: mount["mountPath"] for mount in container_of(spec)["volumeMounts"]}


SETTINGS, FLEET = load("kubernetes/fleet.yaml")
GAME_SERVER = FLEET["spec"]["template"]["spec"]
SERVICE = load("container/compose.yaml")[0]["services"]["server"]
SHARDS = load("kubernetes/shards.yaml")[1]["spec"]
MERGE = load("kubernetes/merge.yaml")[0]["spec"]


class Manifests(Workplace):
    def moved(self, text: str) -> str:
        text = re.sub(r"(?<![\w.])/(?=(etc|var|shards|inputs)\b)", f"{self.folder}/", text)
        text = re.sub(r"(0\.0\.0\.0|127\.0\.0\.1):\d+", "127.0.0.1:0", text)
        return text.replace("/usr/bin", str(BIN))

    def put(self, path: str, text: str) -> Path:
        file = Path(self.moved(path))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(self.moved(text))
        return file

    def set_variables(self, assignments: str) -> None:
        self.environment.update(re.findall(r"(\w+)=(\S+)", self.moved(assignments)))

    def serve_a_bot(self, *command: str) -> str:
        """The bot uses TLS, as it would from another machine. Returns the server's log."""
        server = self.start(*map(self.moved, command))
        assert server.stdout is not None and server.stderr is not None
        ready = server.stdout.readline()
        self.assertRegex(ready, "^listening on 127.0.0.1:", "" if ready else server.stderr.read())
        self.shell(f"XDG_DATA_HOME=$PWD/bot nightshift-lab bot --connect tls://{ready.split()[-1]} "
                   "--lockstep --max-ticks 60 --record game.nstape")
        server.terminate()
        self.assertEqual(server.wait(PATIENCE), 0)
        return str(server.stderr.read())

    def test_systemd_finds_no_fault_in_the_unit_and_little_exposure(self) -> None:
        unit = self.folder / "nightshift-server.service"
        unit.write_text(UNIT.replace("/usr/bin/nightshift-server", f'"{BIN}/nightshift-server"'))
        self.assertNotIn(unit.name, self.finish("systemd-analyze", "verify", str(unit)).stderr)
        self.finish("systemd-analyze", "security", "--offline=yes", "--threshold=15", str(unit))

    def test_the_units_server_keeps_its_files_in_the_state_directory(self) -> None:
        self.put("/etc/nightshift/server.toml", (DEPLOY / "server.toml").read_text())
        self.set_variables(setting(UNIT, "Environment=").replace("%S", "/var/lib"))
        self.serve_a_bot(*shlex.split(setting(UNIT, "ExecStart=")))
        state = self.folder / "var/lib" / setting(UNIT, "StateDirectory=")
        self.assertTrue((state / "server.pem").exists())

        self.put("/etc/nightshift/server.toml", re.findall("```toml\n(.*?)```", MANUAL, re.S)[0])
        self.serve_a_bot(*shlex.split(setting(UNIT, "ExecStart=")))
        self.assertEqual(len(list((state / "replays").iterdir())), 1)

    def test_composes_server_keeps_its_certificate_in_the_volume(self) -> None:
        self.set_variables(setting(IMAGE, "ENV "))
        self.serve_a_bot(*yaml.safe_load(setting(IMAGE, "ENTRYPOINT ")), *SERVICE["command"])
        volume = Path(self.moved(SERVICE["volumes"][0].split(":")[1]))
        self.assertTrue((volume / "server.pem").exists())

    def test_the_fleets_server_takes_its_settings_and_its_secret(self) -> None:
        container = container_of(GAME_SERVER)
        mounts = mounts_of(GAME_SERVER)
        for name, text in SETTINGS["data"].items():
            self.put(f"{mounts['settings']}/{name}", text)
        secret = self.put(f"{mounts['tls']}/tls.key", "").parent
        self.shell("openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc "
                   f"-subj /CN=test -keyout {secret}/tls.key -out {secret}/tls.crt")
        self.set_variables(setting(IMAGE, "ENV "))
        with socket.socket() as absent_sidecar:
            absent_sidecar.bind(("127.0.0.1", 0))
            port = absent_sidecar.getsockname()[1]
            self.set_variables(f"AGONES_SDK_HTTP_PORT={port}")
            log = self.serve_a_bot("nightshift-server", *container["args"])
        self.assertIn(f"the Agones sidecar on port {port}", log)

    def test_the_jobs_give_the_summary_of_one_run(self) -> None:
        def command_of(job: Any) -> list[str]:
            container = container_of(job)
            script = re.sub(r"--runs \d+", "--runs 11 --max-ticks 60", container["args"][0])
            return [*container["command"], self.moved(script)]

        (self.folder / "shards").mkdir()
        for index in range(SHARDS["completions"]):
            self.set_variables(f"JOB_COMPLETION_INDEX={index}")
            self.finish(*command_of(SHARDS))
        whole = self.shell(command_of(SHARDS)[-1].split("--shard")[0] + "--json")
        merged = self.finish(*command_of(MERGE))
        self.assertEqual(without_cpu_time(merged.stdout), without_cpu_time(whole.stdout))

    def test_the_manuals_script_is_where_the_shards_mount_its_config_map(self) -> None:
        name, _, file = setting(MANUAL, "kubectl create configmap ").split()
        volume = SHARDS["template"]["spec"]["volumes"][1]
        self.assertEqual(volume["configMap"], {"name": name, "optional": True})
        mounts = mounts_of(SHARDS)
        example = SOURCE / "server/content/scripts/examples/chaser.lua"
        self.put(f"{mounts[volume['name']]}/{file}", example.read_text())

        flag = self.moved(re.findall("`(--script .*?)`", MANUAL)[0])
        batch = "nightshift-lab sim --mode overtime --runs 1 --json"
        self.assertEqual(without_cpu_time(self.shell(f"{batch} {flag}").stdout),
                         without_cpu_time(self.shell(f'{batch} --script "{example}"').stdout))

    def test_a_drain_ends_before_the_kill(self) -> None:
        settings = tomllib.loads(SETTINGS["data"]["server.toml"])
        grace = GAME_SERVER["template"]["spec"]["terminationGracePeriodSeconds"]
        self.assertLess(settings["drain_seconds"], grace)
        drain = setting("\n".join(SERVICE["command"]), "--drain-seconds=")
        self.assertLess(int(drain), int(SERVICE["stop_grace_period"].removesuffix("s")))

    def test_they_name_the_same_fleet_counter_port_and_image(self) -> None:
        name = FLEET["metadata"]["name"]
        scaler = load("kubernetes/autoscaler.yaml")[0]["spec"]
        self.assertEqual(scaler["fleetName"], name)
        self.assertEqual(scaler["policy"]["counter"]["key"], "sessions")
        allocation = load("kubernetes/allocation.yaml")[0]["spec"]
        for part in (GAME_SERVER, allocation, *allocation["selectors"]):
            self.assertEqual(list(part["counters"]), ["sessions"])
        for selector in allocation["selectors"]:
            self.assertEqual(selector["matchLabels"], {"agones.dev/fleet": name})

        port = GAME_SERVER["ports"][0]["containerPort"]
        self.assertIn(f"NIGHTSHIFT_LISTEN=0.0.0.0:{port}", IMAGE)
        self.assertEqual(SERVICE["ports"], [f"{port}:{port}/tcp", f"{port}:{port}/udp"])

        image = ":".join(self.finish("nightshift-server", "--version").stdout.split())
        for user in (SERVICE, *map(container_of, (GAME_SERVER, SHARDS, MERGE))):
            self.assertEqual(user["image"], image)
