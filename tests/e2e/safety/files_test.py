"""No command writes over what it reads, and an old file stands until the new one is whole."""

import os
import resource
import signal
import unittest
import xml.etree.ElementTree

from harness import SafetyTest
from programs import HAS_CLIENT

SCRIPT = "return { think = function() end }"
SCENARIO = """duration = {}
seeds = {}
tuning.grinny.grace = 600
expect = [{{ never = "phase == lost" }}]
"""


def tiny_files():
    resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))


class Clashes(SafetyTest):
    def refused(self, program, *arguments):
        def contents():
            return {path: path.is_file() and path.read_bytes() for path in self.home.rglob("*")}
        before = contents()
        done = self.finish(self.start(program, *arguments))
        self.assertEqual(done.returncode, 2, done.stderr)
        self.assertRegex(done.stderr, "will not write over it|the same file")
        self.assertEqual(contents(), before)

    def test_the_lab_compares_files_by_identity_once_the_seed_is_filled_in(self):
        self.file("in2.jsonl", '{"tick": 0}')
        self.file("s.lua", SCRIPT)
        os.link(self.home / "s.lua", self.home / "hard")
        (self.home / "soft").symlink_to("a")
        for flags in ("--trace a --record ./a", "--trace a --report soft",
                      "--inputs in2.jsonl --runs 3 --trace in{seed}.jsonl",
                      "--runs 11 --trace g{seed} --record g1{seed}",
                      "--against s.lua --report hard", "--script s.lua --record new/../s.lua"):
            with self.subTest(flags):
                self.refused("nightshift-lab", "sim", "--max-ticks", "9", *flags.split())

    def test_a_report_of_scenarios_does_not_replace_a_part_of_one(self):
        self.file("mind", SCRIPT)
        self.file("a.toml", 'script = "mind"\n' + SCENARIO.format(1, 1))
        self.refused("nightshift-lab", "test", "a.toml", "--junit", "mind")

    def test_the_server_keeps_no_saves_in_its_settings(self):
        self.refused("nightshift-server", "--config", self.file("s.toml", ""), "--saves", "s.toml",
                     "--listen", "127.0.0.1:0", "--script", "missing.lua")

    @unittest.skipUnless(HAS_CLIENT, "the client is not built")
    def test_the_game_refuses_the_same(self):
        self.lab("sim", "--max-ticks", "9", "--record", "t")
        self.refused("nightshift", "--replay", "t", "--screenshot", "./t")
        self.refused("nightshift", "--script", self.file("s.lua", SCRIPT), "--record", "s.lua")


class OldFiles(SafetyTest):
    def test_one_stands_when_the_disk_fills(self):
        self.lab("sim", "--record", self.file("old", "kept"), status=1, preexec_fn=tiny_files)
        self.assertEqual((self.read("old"), os.listdir(self.home)), (b"kept", ["old"]))

    def test_one_stands_when_another_flag_is_bad(self):
        self.lab("sim", "--trace", self.file("old", "kept"), "--record", "old/x", status=2)
        self.assertEqual(self.read("old"), b"kept")

    def test_an_interrupted_suite_leaves_the_old_report_and_puts_its_own_beside_it(self):
        self.file("a.toml", SCENARIO.format(1, 1))
        self.file("b.toml", SCENARIO.format(60, 10000))
        suite = self.start("nightshift-lab", "test", ".", "--junit", self.file("old.xml", "kept"))
        self.assertIn("pass", suite.stdout.readline())
        suite.send_signal(signal.SIGINT)
        done = self.finish(suite)
        self.assertEqual((done.returncode, self.read("old.xml")), (-signal.SIGINT, b"kept"))
        self.assertIn("old-1.xml", done.stderr)
        totals = xml.etree.ElementTree.fromstring(self.read("old-1.xml")).attrib
        self.assertEqual((totals["tests"], totals["errors"]), ("2", "1"))

    def test_a_trace_can_go_to_standard_output_whether_that_is_a_pipe_or_a_file(self):
        flags = ("sim", "--max-ticks", "2", "--trace", "/dev/stdout", "--json")
        self.assertEqual(len(self.lab(*flags).stdout.splitlines()), 4)
        with (self.home / "out").open("w") as out:
            self.lab(*flags, stdout=out)
        self.assertEqual(len(self.read("out").splitlines()), 4)


class Home(SafetyTest):
    def test_a_tilde_is_the_home_folder_in_a_flag_and_in_a_file(self):
        self.file("s.lua", SCRIPT)
        self.lab("sim", "--max-ticks", "9", "--script=~/s.lua", "--record=~/x")
        self.lab("replay", "info", "~/x")
        self.lab("test", self.file("a/b.toml", 'script = "~/s.lua"\n' + SCENARIO.format(1, 1)))
        self.serve(config='saves = "~/s.sqlite"')
        self.save_campaign(1)
        self.assertEqual(self.names("[~x]") + self.names("s.sqlite"), ["x", "s.sqlite"])
