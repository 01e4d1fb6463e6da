"""The server guards a campaign, whichever program asks."""

import resource
import shutil
import unicodedata

from harness import SafetyTest, code_of
from programs import ROOT

NIGHT = ("--mode", "night-watch", "--lockstep", "--profile", "watchman", "--max-ticks", "60")


def nights(summary):
    """That of the save, and then those of the kept campaigns."""
    return [save.choices.night for save in (summary, *summary.kept)]


class Replacing(SafetyTest):
    def test_a_new_game_is_refused_unless_it_says_to_replace_the_save(self):
        self.serve()
        self.save_campaign(4)
        self.assertRegex(self.bot(*NIGHT, status=2).stderr, "night 4.*--continue.*--replace")
        answer = self.connect().join(mode="night-watch", profile="watchman")
        self.assertEqual(code_of(answer), "SAVE_EXISTS")
        self.assertEqual(nights(self.summary()), [4])

    def test_a_replaced_campaign_changes_places_with_the_one_that_is_restored(self):
        self.serve()
        self.save_campaign(4)
        before = self.sql("SELECT latest, first_hour FROM saves")
        self.bot(*NIGHT, "--replace")
        self.bot(*NIGHT, "--replace", "--night", "2")
        self.assertEqual(nights(self.summary()), [2, 1, 4])
        self.assertIn("no number 3", self.bot(*NIGHT, "--restore", "3", status=1).stderr)
        self.bot(*NIGHT, "--restore", "2")
        self.assertEqual(nights(self.summary()), [4, 2, 1])
        self.assertEqual(self.sql("SELECT latest, first_hour FROM saves"), before)

    def test_a_run_of_new_games_does_not_push_out_the_one_that_got_farthest(self):
        self.serve()
        self.save_campaign(4)
        for _ in range(12):
            summary = self.save_campaign(1, replace=True)
        self.assertEqual(nights(summary), [1] * 10 + [4])

    def test_single_nights_do_not_push_out_a_campaign(self):
        self.serve()
        self.save_campaign(2)
        for _ in range(12):
            self.bot("--mode", "night-watch", "--lockstep", "--profile", "watchman", "--night", "5",
                     "--replace", "--max-ticks", "1")
        self.assertEqual(nights(self.summary()), [5] * 10 + [2])

    def test_a_bots_replay_cannot_take_the_place_of_the_saves(self):
        self.serve()
        self.save_campaign(2)
        self.bot("--lockstep", "--max-ticks", "1", "--record", str(self.saves), status=2)
        self.assertEqual(nights(self.summary()), [2])

    def test_a_finished_campaign_is_kept_and_can_be_played_to_another_ending(self):
        self.serve()
        self.save_campaign(5)
        self.skip_to_last_report()
        player = self.connect()
        for terms in ({"from_save": True}, {"restore": 1}):
            player.join(mode="night-watch", lockstep=True, profile="watchman", **terms)
            self.assertEqual(player.snapshot.screen, "report")
            self.assertEqual(self.summary().status, self.summary().READY)
            for kind in ("proceed", "close"):
                player.ask(interact={"kind": kind})
            player.ask(step={})
            self.assertEqual([kept.finished for kept in self.summary().kept], [True])
            if "restore" in terms:
                player.ask(interact={"kind": "retry"})
            player.ask(leave={})
        self.assertEqual(nights(self.summary()), [1, 5])

    def test_a_save_of_release_0_1_0_is_kept_too(self):
        self.saves.parent.mkdir(parents=True)
        shutil.copyfile(ROOT / "tests/compat/0.1.0/saves.sqlite", self.saves)
        self.serve()
        night = self.summary("Sam").choices.night
        self.assertEqual(nights(self.save_campaign(5, "Sam", replace=True)), [5, night])


class Damage(SafetyTest):
    def test_the_game_goes_on_from_the_sound_part_and_says_so(self):
        self.serve()
        for part in ("latest", "first_hour"):
            with self.subTest(part):
                self.save_campaign(3, part)
                self.sql(f"UPDATE saves SET {part} = substr({part}, 2) WHERE profile = ?", part)
                summary = self.summary(part)
                self.assertEqual((summary.status, summary.choices.night), (summary.READY, 3))
                self.assertIn("damaged", summary.notice)
                played = self.bot(*NIGHT[:3], "--profile", part, "--continue", "--max-ticks", "9")
                self.assertIn(summary.notice, played.stderr)
                self.assertEqual(self.summary(part).notice, "")

    def test_a_save_that_cannot_be_read_is_not_replaced_unasked_and_its_bytes_are_kept(self):
        self.serve()
        self.save_campaign(3)
        self.sql("UPDATE saves SET latest = '{', first_hour = '['")
        self.assertIn("damaged", self.bot(*NIGHT, status=2).stderr)
        self.bot(*NIGHT, "--replace")
        self.assertEqual(self.sql("SELECT latest, first_hour FROM kept"), [("{", "[")])

    def test_a_failed_save_fails_the_bot_and_is_counted(self):
        self.serve()
        resource.prlimit(self.server.pid, resource.RLIMIT_FSIZE, (6000, 6000))
        self.assertIn("could not be saved", self.bot(*NIGHT, status=1).stderr)
        self.assertEqual(self.metric("saves_failed_total"), 1)


class Accents(SafetyTest):
    TOGETHER, APART = (unicodedata.normalize(form, "Zoë's café") for form in ("NFC", "NFD"))

    def test_a_profile_is_found_however_it_is_typed_and_however_it_was_stored(self):
        self.serve()
        self.save_campaign(2, self.APART)
        for stored in (self.TOGETHER, self.APART):
            self.sql("UPDATE saves SET profile = ?", stored)
            for typed in (self.TOGETHER, self.APART):
                self.assertEqual(self.summary(typed).choices.night, 2)
        self.save_campaign(2, self.TOGETHER, from_save=True)
        self.assertEqual(self.sql("SELECT profile FROM saves"), [(self.APART,)])

    def test_a_password_and_a_sessions_name_match_however_they_are_typed(self):
        self.serve()
        self.connect().join(session=self.TOGETHER, password=self.TOGETHER)
        answer = self.connect().join(session=self.APART, password=self.APART, spectate=True)
        self.assertEqual(code_of(answer), "joined")
