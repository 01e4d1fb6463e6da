"""What somebody else can see and do under the default settings."""

import contextlib
import http.client
import os
import unittest

from harness import CALM, INSTANT_WIN, SafetyTest, code_of

NOBODY = 65534
as_root = unittest.skipUnless(os.geteuid() == 0, "only root can act as another account")


@contextlib.contextmanager
def another_account():
    """A socket belongs to the account that made it."""
    "".encode("idna")  # the codec's module may be out of that account's reach
    os.seteuid(NOBODY)
    try:
        yield
    finally:
        os.seteuid(0)


class Duels(SafetyTest):
    def delay_of(self, **terms):
        terms = {"mode": "funhouse", "choices": {"opponent": "player"}} | terms
        return self.connect().join(**terms).joined.spectating.delay_ticks

    def test_spectators_see_a_real_time_duel_late_unless_its_host_says_otherwise(self):
        self.serve()
        self.assertEqual(self.delay_of(), 600)
        self.assertEqual(self.delay_of(choices={"opponent": "camper"}), 600)
        self.assertEqual(self.delay_of(spectating={"delay_ticks": 0}), 0)
        self.assertEqual(self.delay_of(lockstep=True), 0)
        self.assertEqual(self.delay_of(choices={"opponent": "hunter"}), 0)


class SoloGames(SafetyTest):
    def screen_after_a_visit(self, visit):
        self.serve(tuning=CALM)
        player, stranger = self.connect(), self.connect(capabilities=["resumes"])
        player.join(session="s")
        player.ask(interact={"kind": "pause"})
        stranger.join(session="s")
        visit(player, stranger)
        self.until(lambda: self.metric("players") == 1, "the stranger's going")
        return player.ask(interact={"kind": "resume"})

    def test_a_pause_comes_back_when_the_stranger_leaves_or_drops(self):
        for go in (lambda _, stranger: stranger.ask(leave={}), lambda _, other: other.close()):
            self.assertEqual(code_of(self.screen_after_a_visit(go)), "snapshot")

    def test_a_pause_does_not_come_back_once_the_player_has_moved(self):
        def play_together(player, stranger):
            player.send(inputs={"first": 1, "inputs": [{"forward": 1}]})
            player.ask(ping={})
            stranger.ask(leave={})
        self.assertEqual(code_of(self.screen_after_a_visit(play_together)), "WRONG_STATE")

    def test_only_those_who_played_may_download_or_retry(self):
        self.serve(tuning=INSTANT_WIN)
        player, stranger = self.connect(), self.connect()
        player.join(session="s")
        player.wait_for(lambda message: message.HasField("result"))
        stranger.join(session="s")
        self.assertEqual(stranger.offers(), [])
        self.assertEqual(code_of(stranger.ask(download={})), "NOT_ALLOWED")
        self.assertEqual(code_of(stranger.ask(interact={"kind": "retry"})), "WRONG_STATE")
        self.assertIsInstance(player.download(), bytes)

        player.ask(leave={})
        self.assertEqual(code_of(stranger.ask(download={})), "NOT_ALLOWED")
        self.assertIn("retry", stranger.offers(), "or the session would be stuck")
        stranger.ask(leave={})
        self.assertEqual(code_of(stranger.ask(download={})), "WRONG_STATE")

    def test_grinnys_seat_is_not_given_the_replay_of_a_campaign_whose_result_it_is_denied(self):
        self.serve()
        player, grinny = self.connect(), self.connect()
        player.join(session="s", mode="night-watch", lockstep=True, seed=5, max_ticks=1,
                    choices={"campaign": True})
        grinny.join(session="s", lockstep=True, grinny=True)
        grinny.send(step={})
        player.ask(step={})
        self.assertEqual(code_of(grinny.ask(download={})), "NOT_ALLOWED")


class OtherAccounts(SafetyTest):
    @as_root
    def test_the_saves_in_a_users_folder_are_theirs_alone_unless_they_share_them(self):
        for config, answer in (("", "NOT_ALLOWED"), ("allow.saves = true", "save_summary")):
            self.serve(config=config)
            with another_account():
                other = self.connect()
            self.assertEqual(code_of(other.ask(describe_save={"profile": "watchman"})), answer)
            self.assertEqual(code_of(other.join()), "joined")

    @as_root
    def test_grinnys_seat_in_a_saved_campaign_is_not_for_another_account(self):
        self.serve()
        with another_account():
            early, late = self.connect(), self.connect()
        saved = {"mode": "night-watch", "profile": "watchman"}
        early.ask(join={"session": "a", "mode": "night-watch", "grinny": True})
        self.assertEqual(code_of(self.connect().join(session="a", **saved)), "NOT_ALLOWED")
        self.assertEqual(code_of(self.connect().join(session="b", **saved | {"profile": "b"})),
                         "joined")
        self.assertEqual(code_of(late.join(session="b", grinny=True)), "NOT_ALLOWED")

    @as_root
    def test_the_watch_page_is_served_to_its_own_account_alone(self):
        self.lab("sim", "--max-ticks", "9", "--record", "t")
        watch = self.start("nightshift-lab", "watch", "t", "--web")
        address = watch.stdout.readline().split("/")[2]
        for account, status in ((contextlib.nullcontext, 200), (another_account, 403)):
            with contextlib.closing(http.client.HTTPConnection(address)) as browser:
                with account():
                    browser.connect()
                browser.request("GET", "/lobby")
                self.assertEqual(browser.getresponse().status, status)
