"""Input as people give it has the same result as clean input, or a message that names the cause."""

import json
import os
import re
import subprocess
import tomllib
import unittest

from harness import INSTANT_WIN, SafetyTest
from programs import HAS_CLIENT, ROOT

NO_BREAK = "\u00a0"


class Words(SafetyTest):
    def test_an_address_may_have_blanks_round_it(self):
        self.serve("--tls", "optional")
        join_address = self.server.stdout.readline().split()[-1]
        for address in (self.address, join_address):
            for padded in (f" {address} ", f"{address}\r", f"{NO_BREAK}{address}{NO_BREAK}"):
                self.lab("bot", "--connect", padded, "--lockstep", "--max-ticks", "1")

    def test_a_drawn_seed_survives_a_reader_that_uses_doubles(self):
        self.serve(tuning=INSTANT_WIN)
        for _ in range(8):
            player = self.connect()
            player.join()
            result = player.wait_for(lambda message: message.HasField("result")).result
            self.assertLess(result.seed, 2 ** 53)

    def test_a_scenario_takes_any_seed_in_quotes(self):
        scenario = 'seed = {}\nduration = 1\nexpect = [{{ never = "phase == playing" }}]'
        largest = 2 ** 64 - 1
        done = self.lab("test", self.file("a.toml", scenario.format(f'"{largest}"')), status=1)
        self.assertIn(f"With seed {largest}", done.stdout)
        done = self.lab("test", self.file("a.toml", scenario.format(largest)), status=2)
        self.assertIn("in quotes", done.stderr)


class Scripts(SafetyTest):
    def fault_in(self, text):
        return self.lab("check", self.file("s.lua", text), status=2).stderr

    def test_a_first_line_for_the_shell_and_a_random_integer_are_as_in_lua(self):
        script = ("#!/usr/bin/env lua\nlocal a, b = math.random(0), math.random(0)\n"
                  "assert(math.type(a) == 'integer' and math.abs(a // 2 - b // 2) > 2 ^ 32)\n")
        self.lab("check", self.file("s.lua", script + "return { think = print }"))
        self.assertIn("s.lua:4: here", self.fault_in(script + "error('here')"))

    def test_a_part_of_the_library_that_is_missing_is_named(self):
        for code, name in (("os.time()", "os"), ("local io = io; io.write(1)", "io"),
                           ("dofile('x')", "dofile"), ("x = ('i'):pack(1)", "string.pack"),
                           ("math.randomseed(1)", "math.randomseed")):
            self.assertIn(f"s.lua:1: '{name}' is not available to scripts", self.fault_in(code))
        self.assertNotIn("sandbox", self.fault_in("mine.x = 1"))

    def test_a_character_from_a_word_processor_is_named(self):
        for code, cause in ((f"x = '°'{NO_BREAK}.. 'é'", "no-break space"),
                            (f"x = {{ y{NO_BREAK}= '°' }}", "no-break space"),
                            ("x = “a”", "curly quote"), ("x = 2 – 1", "dash")):
            self.assertRegex(self.fault_in(f"-- é\n{code}\n"), f"s.lua:2: .*{cause}")

    def test_no_source_asks_for_c_names_which_newer_builds_of_lua_lack(self):
        sources = (ROOT / "server").rglob("*.[ch]pp")
        self.assertEqual([path for path in sources
                          if re.search("^#include <lua.hpp>", path.read_text(), re.M)], [])


class Checking(SafetyTest):
    def test_the_servers_settings_are_checked_whichever_keys_they_have(self):
        sample = (ROOT / "deploy/server.toml").read_text()
        self.assertIn("ok, the server's", self.lab("check", self.file("a.toml", sample)).stdout)
        top = sample.partition("\n[")[0]
        for key in re.findall(r"^(?:# )?(\w+) = ", top, re.M) + list(tomllib.loads(sample)):
            done = self.lab("check", self.file("a.toml", f"\n{key} = 1979-05-27"), status=2)
            self.assertRegex(done.stderr, f"a.toml:2: '{key}' must be .*the server's settings")

    @unittest.skipUnless(HAS_CLIENT, "the client is not built")
    def test_the_games_settings_are_checked_whichever_keys_they_have(self):
        sample = (ROOT / "tests/compat/0.1.0/settings.toml").read_text()
        self.assertIn("ok, the game's", self.lab("check", self.file("a.toml", sample)).stdout)
        for key in tomllib.loads(sample):
            done = self.lab("check", self.file("a.toml", f"\n{key} = 1979-05-27"), status=2)
            self.assertRegex(done.stderr, f"a.toml:2: '{key}' must be .*the game's settings")

    def test_settings_from_a_pipe_are_not_taken_for_sound(self):
        os.mkfifo(self.home / "pipe")
        check = self.start("nightshift-lab", "check", "pipe")
        (self.home / "pipe").write_text("drain_seconds = -4")
        done = self.finish(check)
        self.assertEqual(done.returncode, 2)
        self.assertIn("not through a pipe", done.stderr)

    def test_a_folder_is_checked_file_by_file(self):
        self.file("mine/deep/s.lua", "return { think = print }")
        self.file("mine/notes.txt", "?")
        self.assertEqual(self.lab("check", "mine").stdout, "mine/deep/s.lua: ok, a script\n")
        self.file("mine/t.toml", "player.sped = 1")
        self.assertIn("mine/t.toml:1", self.lab("check", "mine", status=2).stderr)
        self.lab("check", ROOT / "server/content/scripts")

    def test_a_slip_in_a_file_is_named(self):
        for name, text, cause in (
                ("a.jsonl", json.dumps({"tick": 0, "forward": "1"}), "with no quotes"),
                ("a.jsonl", json.dumps({"tick": 0, "light": "true"}), "with no quotes"),
                ("a.jsonl", json.dumps({"tick": 0}, indent=2), "line break"),
                ("a.jsonl", "{“tick”: 0}", "curly quote"),
                ("a.toml", "player = {\n  speed = 5 }", "line break"),
                ("a.toml", "player = { speed = 5,\n  radius = 1 }", "line break"),
                ("a.toml", "player = { speed = 5\n}", "line break"),
                ("a.toml", "player = { speed = 5, # fast\n}", "line break")):
            with self.subTest(text):
                self.assertIn(cause, self.lab("check", self.file(name, text), status=2).stderr)


class Lint(SafetyTest):
    def test_a_checker_that_is_missing_is_a_failure(self):
        lint = (ROOT / "tools/lint").read_text()
        functions = "".join(re.findall(r"^\w+\(\) \{\n.*?^\}\n", lint, re.M | re.S))
        for check in ("check_schemas", "check_lua_types"):
            done = subprocess.run(["bash", "-c", f"{functions}\nPATH= cache=none; {check}"],
                                  cwd=self.home, capture_output=True, encoding="utf-8")
            self.assertNotEqual(done.returncode, 0)
            self.assertIn("this needs", done.stderr)
