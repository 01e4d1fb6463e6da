"""A replay from a server is whole, or else is no success."""

import json
import subprocess

from harness import CALM, INSTANT_WIN, SafetyTest, code_of

CAMPAIGN = ("--mode", "night-watch", "--night", "all", "--max-ticks", "20")


class Campaigns(SafetyTest):
    def test_each_sealed_replay_has_a_file_of_its_own_in_every_run(self):
        self.serve()
        for files in (5, 10):
            self.bot(*CAMPAIGN, "--count", "5", "--record", "g{seed}.nstape")
            self.assertEqual(len(self.names("g*.nstape")), files)

    def test_a_trace_that_would_be_sealed_is_refused_before_anything_is_played_or_saved(self):
        self.serve()
        refusal = self.bot(*CAMPAIGN, "--profile", "Ann", "--trace", "t", status=2)
        self.assertIn("sealed", refusal.stderr)
        self.assertEqual((self.metric("ticks_total"), self.saves.exists()), (0, False))
        self.bot(*CAMPAIGN, "--seed", "1", "--trace", "t")

    def test_a_server_that_records_nothing_says_so_before_the_game(self):
        self.serve(config="allow.replays = false")
        self.assertIn("recorded", self.bot("--lockstep", "--record", "t", status=1).stderr)
        self.assertEqual(self.metric("ticks_total"), 0)


class Limits(SafetyTest):
    def test_a_fast_client_waits_for_the_disk_and_cuts_nobodys_replay(self):
        self.serve("--replays", "all", tuning=CALM)
        others = [self.connect() for _ in range(3)]
        for other in others:
            other.join()
        fast = self.connect()
        fast.join(mode="night-watch", lockstep=True)
        for _ in range(8):
            for _ in range(200):
                fast.send(step={"ticks": 600})
            self.assertEqual(fast.wait_for(lambda message: message.id == fast.last_id).id,
                             fast.last_id)
        self.server.terminate()
        self.finish(self.server)
        replays = [self.info(f"all/{name}") for name in self.names("all/*")]
        self.assertEqual([replay["complete"] for replay in replays], [True] * 4)
        self.assertEqual(max(replay["ticks"] for replay in replays), 8 * 200 * 600)

    def test_a_replay_that_the_quota_cuts_is_a_failure_and_is_counted(self):
        self.serve(config="limits.replay_megabytes = 1")
        done = self.bot("--mode", "night-watch", "--lockstep", "--max-ticks", "40000",
                        "--record", self.file("old.nstape", "kept"), status=1)
        self.assertIn("limit on the disk", done.stderr)
        self.assertEqual((self.read("old.nstape"), self.metric("replays_cut_total")), (b"kept", 1))
        own_view = self.info("old-1.nstape")
        self.assertEqual((own_view["complete"], own_view["ticks"]), (True, 40000))

    def test_replays_leave_the_last_room_on_a_disk_to_the_saves(self):
        (self.home / "disk").mkdir()
        small_disk = ["unshare", "--map-root-user", "--mount", "sh", "-c",
                      'mount -t tmpfs -o size=1m none disk && exec "$@"', "sh"]
        if subprocess.run([*small_disk, "true"], cwd=self.home).returncode != 0:
            self.skipTest("this user may not make a mount namespace")
        self.serve("--replays", "disk/all", "--saves", "disk/saves.sqlite", before=small_disk)
        filler = self.connect()
        filler.join(mode="night-watch", lockstep=True, max_ticks=120_000)
        for _ in range(200):
            filler.ask(step={"ticks": 600})
        filler.download()
        self.assertEqual(self.save_campaign(2).choices.night, 2)

    def test_a_download_counts_once_against_the_rate_however_many_parts_it_has(self):
        self.serve(config="limits.requests_per_second = 1")
        self.bot("--mode", "night-watch", "--lockstep", "--max-ticks", "60000", "--record", "t")
        self.assertGreater(len(self.read("t")), 6 * 256 * 1024)
        self.assertTrue(self.info("t")["complete"])

    def test_one_players_retry_does_not_cost_another_the_replay(self):
        self.serve(tuning=INSTANT_WIN)
        host, guest = self.connect(), self.connect()
        for player in (host, guest):
            player.join(session="s", lockstep=True)
        guest.send(step={"ticks": 9})
        host.ask(step={"ticks": 9})
        self.assertEqual(code_of(host.ask(interact={"kind": "retry"})), "snapshot")
        (self.home / "t").write_bytes(bytes(guest.download()))
        self.assertEqual(self.info("t")["phase"], "won")


class Results(SafetyTest):
    def test_a_bot_counts_the_servers_script_errors(self):
        self.serve("--script", self.file("s.lua", "return { think = function() error() end }"))
        done = self.bot("--lockstep", "--bot", "idle", "--json", status=1)
        self.assertEqual(json.loads(done.stdout)["script_errors"], 1)

    def test_each_bot_in_a_duel_has_its_own_result(self):
        self.serve()
        done = self.bot("--mode", "funhouse", "--opponent", "player", "--cells", "19", "--lockstep",
                        "--session", "duel", "--count", "2", "--seed", "3", "--json")
        summary = json.loads(done.stdout)
        self.assertEqual((summary["won"], summary["lost"]), (1, 1))
