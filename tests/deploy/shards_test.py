"""`sim --shard` and `merge`, as users run them."""

import signal

from workplace import PATIENCE, SOURCE, Workplace, without_cpu_time

SIM = "nightshift-lab sim"
BRIEF = f"{SIM} --mode funhouse --runs 4 --max-ticks 30"  # it has no mesh to build
STILL = "return { think = function() return {} end }"


class Shards(Workplace):
    def play(self, batch: str, count: int, status: int = 0) -> None:
        for index in range(count):
            self.shell(f"{batch} --shard {index}/{count} > {index}", status)

    def refusal(self, files: str) -> str:
        run = self.shell(f"nightshift-lab merge {files}", status=2)
        self.assertEqual(run.stdout, "")
        return run.stderr

    def merges_as_one_run(self, batch: str, files: str, status: int = 0) -> None:
        merged = self.shell(f"nightshift-lab merge --json {files}", status).stdout
        whole = self.shell(f"{batch} --json", status).stdout
        self.assertEqual(without_cpu_time(merged), without_cpu_time(whole))

    def test_in_any_order_they_give_the_summary_of_one_run(self) -> None:
        batch = f"{SIM} --runs 20 --seed 7 --bot careless --max-ticks 1200"
        self.play(batch, 3)
        self.merges_as_one_run(batch, "0 1 2")
        self.merges_as_one_run(batch, "2 <(cat 0) 1")
        self.assertIn("median win", self.shell("nightshift-lab merge 1 2 0").stdout)

    def test_some_may_be_empty_and_seeds_may_wrap(self) -> None:
        for runs in (1, 2):
            batch = f"{SIM} --mode funhouse --max-ticks 30 --runs {runs} --seed {2**64 - 1}"
            self.play(batch, 3)
            self.merges_as_one_run(batch, "0 1 2")

    def test_script_errors_fail_the_merge_as_they_do_the_run(self) -> None:
        (self.folder / "bad.lua").write_text("return { think = function() error('no') end }")
        batch = f"{SIM} --runs 2 --bot idle --script bad.lua"
        self.play(batch, 2, status=1)
        self.merges_as_one_run(batch, "0 1", status=1)

    def test_each_must_be_there_once(self) -> None:
        self.play(BRIEF, 3)
        self.assertIn("missing shards: 0/3, 2/3\n", self.refusal("1"))
        self.shell("cp 1 again; cat 0 1 2 > all")
        self.assertIn("are both shard 1/3", self.refusal("0 1 2 again"))
        self.assertIn("give each a file of its own", self.refusal("all"))
        self.shell(f"{BRIEF} --shard 0/100000 > first")
        self.assertIn("10/100000, and 99989 more", self.refusal("first"))

    def test_those_of_another_batch_are_refused(self) -> None:
        self.play(BRIEF, 2)
        (self.folder / "still.lua").write_text(STILL)
        (self.folder / "slow.toml").write_text("player.speed = 1")
        (self.folder / "inputs").write_text('{"tick": 0, "forward": 1}')
        for other, difference in {
            f"{BRIEF} --seed 1 --shard 1/2": "seed ('0' and '1')",
            f"{BRIEF} --bot idle --shard 1/2": "bot ('careful' and 'idle')",
            f"{BRIEF} --cells 19 --shard 1/2": "cells",
            f"{BRIEF} --opponent lurker --shard 1/2": "opponent",
            f"{BRIEF} --script still.lua --shard 1/2": "script",
            f"{BRIEF} --tuning slow.toml --shard 1/2": "tuning",
            f"{BRIEF} --inputs inputs --shard 1/2": "inputs",
            f"{BRIEF} --shard 1/3": "number of shards",
            f"{BRIEF.replace('4', '5')} --shard 1/2": "runs",
            f"{BRIEF.replace('30', '31')} --shard 1/2": "max_ticks",
        }.items():
            self.shell(f"{other} > other")
            refusal = self.refusal("0 other")
            self.assertIn("0 and other are of different batches", refusal)
            self.assertIn(difference, refusal)

    def test_a_file_counts_by_what_it_holds_and_not_by_its_name(self) -> None:
        for index, name in enumerate(("a.lua", "b.lua")):
            (self.folder / name).write_text(STILL)
            self.shell(f"{BRIEF} --script {name} --threads {index + 1} --shard {index}/2 > {index}")
        self.merges_as_one_run(f"{BRIEF} --script a.lua", "0 1")

    def test_damage_is_found(self) -> None:
        self.play(BRIEF, 1)
        for damage, cause in {
            "head -n 3": "bad:3: it is cut short",
            "head -c -4": "bad:7: damaged",
            "sed 2d": "bad:5: damaged",
            "sed 2s/timed_out/won/": "does not match its check",
            "sed 2s/,30,/,-30,/": "bad:2: damaged",
            "sed s/careful/idle/": "does not match its check",
            "sed 's/\"of\":1/\"of\":0/'": "bad:1: damaged",
            "sed 's/shard\":1/shard\":2/'": "of version 2, and this program reads version 1",
            "tr -d '\\n' | sed 's/.*/&&&&&&&&&&&&&&&&/'": "too long",
            "tail -n 1": "not the output of sim --shard",
            "true": "not the output of sim --shard",
        }.items():
            self.shell(f"({damage}) < 0 > bad")
            self.assertIn(cause, self.refusal("bad"), damage)
        self.assertIn("absent: cannot be read", self.refusal("absent"))
        self.assertIn(".: cannot be read", self.refusal("."))

    def test_a_copy_through_an_editor_still_merges(self) -> None:
        self.play(BRIEF, 1)
        text = (self.folder / "0").read_text().strip().replace("\n", "\r\n\r\n")
        (self.folder / "copy").write_bytes(text.encode("utf-8-sig"))
        self.merges_as_one_run(BRIEF, "copy")

    def test_an_interrupted_one_is_refused(self) -> None:
        sim = self.start(*f"{SIM} --runs 10000000 --max-ticks 1 --shard 0/1".split())
        assert sim.stdout is not None
        text = sim.stdout.readline()
        sim.terminate()
        (self.folder / "0").write_text(text + sim.stdout.read())
        self.assertEqual(sim.wait(PATIENCE), -signal.SIGTERM)
        self.assertIn("cut short", self.refusal("0"))

    def test_one_of_version_1_still_merges(self) -> None:
        merged = self.shell(f"nightshift-lab merge --json '{SOURCE}'/tests/deploy/shards_1/*")
        self.assertEqual(without_cpu_time(merged.stdout), {
            "runs": 6, "won": 4, "lost": 0, "timed_out": 2, "ticks": 6793,
            "median_win_ticks": 1125, "script_errors": 0, "hash": "9d1088cd00f5b101",
        })

    def test_bad_usage(self) -> None:
        for number in ("2/2", "0/0", "1", "-1/2", "0/2/3", "/2", "0/100001"):
            self.assertIn("I from 0 to N - 1", self.shell(f"{SIM} --shard={number}", 2).stderr)
        for flag in ("--against built-in", "--report page.html"):
            self.assertIn("excludes", self.shell(f"{SIM} --shard 0/2 {flag}", 2).stderr)
        self.assertIn("cannot write", self.shell(f"{BRIEF} --shard 0/1 > /dev/full", 1).stderr)
