"""A signal or a lost server leaves whole replays, results and reports."""

import json
import signal

from harness import CALM, SafetyTest, code_of

SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def ignore_hang_up():
    signal.signal(signal.SIGHUP, signal.SIG_IGN)


class Stopping(SafetyTest):
    def assert_whole(self, name, verdict="verified"):
        done = self.finish(self.start("nightshift-lab", "replay", "verify", name, "--json"))
        facts = json.loads(done.stdout)
        self.assertEqual((facts["result"], facts["complete"]), (verdict, True))
        self.assertGreaterEqual(facts["ticks"], 10)

    def test_a_server_that_stops_gives_its_players_a_result_and_the_replay(self):
        for number in SIGNALS:
            with self.subTest(number.name):
                self.serve("--replays", number.name, tuning=CALM)
                bot = self.start_bot("--bot", "idle", "--record", f"t{number}", "--json")
                self.await_tick(20)
                self.server.send_signal(number)
                self.assertEqual(self.finish(self.server).returncode, 0)
                done = self.finish(bot)
                self.assertEqual(done.returncode, 1)
                self.assertIn("shut down", done.stderr)
                self.assert_whole(f"t{number}")
                self.assert_whole(f"{number.name}/" + self.names(f"{number.name}/*")[0])
                self.assertEqual(json.loads(done.stdout)["stopped"], 1)

    def test_only_a_client_that_asks_gets_the_result_of_a_stopped_game(self):
        self.serve(tuning=CALM)
        plain, asker = self.connect(), self.connect(capabilities=["stops"])
        for client in (plain, asker):
            client.join(session="s")
        self.server.terminate()
        for client in (plain, asker):
            client.wait_for(lambda message: False)
        self.assertEqual(list(map(code_of, plain.heard[2:])), ["SHUTTING_DOWN"])
        self.assertEqual(list(map(code_of, asker.heard[2:])),
                         ["result", "stopping", "SHUTTING_DOWN"])
        self.assertTrue(asker.heard[2].result.stopped)

    def test_a_hang_up_that_was_ignored_at_the_start_stays_ignored(self):
        self.serve(tuning=CALM, preexec_fn=ignore_hang_up)
        bot = self.start_bot("--bot", "idle", "--max-ticks", "90", preexec_fn=ignore_hang_up)
        self.await_tick(10)
        for process in (self.server, bot):
            process.send_signal(signal.SIGHUP)
        self.assertEqual(self.finish(bot).returncode, 0)

    def test_an_interrupted_bot_keeps_its_replay_and_its_trace(self):
        for number in SIGNALS:
            with self.subTest(number.name):
                self.serve(tuning=CALM)
                bot = self.start_bot("--bot", "idle", "--record", f"t{number}", "--trace", "trace")
                self.await_tick(20)
                bot.send_signal(number)
                self.assertEqual(self.finish(bot).returncode, -number)
                self.assert_whole(f"t{number}")
        self.assertEqual(len(self.names("trace*")), len(SIGNALS))

    def test_a_bot_keeps_what_it_saw_if_the_server_dies(self):
        self.serve(tuning=CALM)
        bot = self.start_bot("--bot", "idle", "--record", "t")
        self.await_tick(30)
        self.server.kill()
        self.assertEqual(self.finish(bot).returncode, 1)
        self.assert_whole("t", "sealed")
        self.assertIn("classic", self.lab("watch", "t").stdout.lower())

    def test_a_bot_that_leaves_others_to_play_on_gets_only_what_it_saw(self):
        self.serve(tuning=CALM)
        self.connect().join(session="s")
        bot = self.start_bot("--bot", "idle", "--session", "s", "--record", "t")
        self.until(lambda: self.metric("players") == 2)
        self.await_tick(self.metric("ticks_total") + 30)
        bot.terminate()
        self.assertEqual(self.finish(bot).returncode, -signal.SIGTERM)
        self.assert_whole("t", "sealed")

    def test_a_batch_that_is_hung_up_on_gives_its_summary_and_its_report(self):
        batch = self.start("nightshift-lab", "sim", "--runs", "20000", "--threads", "1", "--json",
                           "--record", "all/{seed}", "--report", "page.html")
        self.until(lambda: (self.home / "all/3").exists())
        batch.send_signal(signal.SIGHUP)
        done = self.finish(batch)
        self.assertEqual(done.returncode, -signal.SIGHUP)
        self.assertTrue(self.read("page.html").rstrip().endswith(b"</html>"))
        self.assertGreaterEqual(json.loads(done.stdout)["runs"], 3)
        self.assertEqual(self.names("all/.*"), [])
