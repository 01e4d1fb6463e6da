"""The programs still take what users of each release wrote, and answer as they did."""

import json
import unittest
from collections.abc import Iterator

from names import lost_names, present_names
from programs import HAS_CLIENT, MODES, Workplace, copy_of, releases
from talks import shortcomings


class Releases(unittest.TestCase):
    def each_release(self) -> Iterator[Workplace]:
        self.assertTrue(releases())
        for release in releases():
            print(release.name, end=" ", flush=True)
            with copy_of(release) as place:
                yield place

    def test_every_flag_key_metric_and_word_is_still_there(self) -> None:
        with copy_of(releases()[-1]) as place:
            present = present_names(place)
        for release in releases():
            released = set((release / "names.txt").read_text().splitlines())
            self.assertEqual(lost_names(released, present), [], release.name)

    def test_a_name_may_be_added_but_not_lost_or_given_another_type(self) -> None:
        released = {"word tape", "json a: number", "json b: number", "json c: null", "json d: null"}
        present = {"word new", "json a: text", "json b: null", "json c: text"}
        self.assertEqual(lost_names(released, present),
                         ["json a: number", "json d: null", "word tape"])

    def test_a_replay_is_described_as_it_was_and_verifies_unless_the_rules_have_moved(self) -> None:
        for place in self.each_release():
            for mode, then in json.loads((place.folder / "replays.json").read_text()).items():
                info = place.lab(f"replay info {mode}.nstape")
                self.assertEqual({key: info[key] for key in then["info"]}, then["info"])
                verdict = place.lab(f"replay verify {mode}.nstape", statuses=(0, 1))
                if verdict["result"] != "older_rules":
                    self.assertEqual((verdict["result"], verdict["hash"]),
                                     ("verified", then["hash"]),
                                     f"{mode}: if the rules have changed, raise rules_version")

    @unittest.skipUnless(HAS_CLIENT, "the client is not built")
    def test_the_game_draws_a_replay(self) -> None:
        for place in self.each_release():
            for mode in MODES:
                place.run("nightshift", "--replay", f"{mode}.nstape", "--tick", "200",
                          "--set", "quality=low", "--screenshot", f"{mode}.png")
                self.assertGreater((place.folder / f"{mode}.png").stat().st_size, 50_000)

    def test_a_saved_campaign_goes_on_to_an_ending(self) -> None:
        for place in self.each_release():
            with place.server("plain") as server:
                summary = place.lab(f"bot --connect {server.address} --mode night-watch --lockstep "
                                    "--profile Sam --continue --max-ticks 400000")
            self.assertEqual(summary["won"] + summary["lost"], 1)

    def test_a_script_has_the_whole_api_in_every_mode(self) -> None:
        for place in self.each_release():
            for mode in MODES:
                game = f"sim --mode {mode} --script script.lua --bot careless --max-ticks 3000"
                self.assertEqual(place.lab(f"{game} --runs 2")["script_errors"], 0)
            place.run("nightshift-lab", "test", "scenarios", "--script", "script.lua")

    def test_scripted_input_wins_in_a_level_with_its_tuning(self) -> None:
        for place in self.each_release():
            summary = place.lab("sim --level level.toml --tuning tuning.toml --script script.lua "
                                "--inputs inputs.jsonl --max-ticks 600")
            self.assertEqual(summary["won"], 1)

    def test_every_word_of_a_scenario_is_still_known(self) -> None:
        for place in self.each_release():
            place.run("nightshift-lab", "check", *map(str, place.folder.glob("words/*.toml")))

    def test_recorded_clients_get_the_same_kinds_of_answer(self) -> None:
        for place in self.each_release():
            for server_kind in ("configured", "plain"):
                self.assertEqual(list(shortcomings(place, server_kind)), [])
