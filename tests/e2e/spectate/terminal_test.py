"""`watch` on a pseudo-terminal, read through an emulator; and `watch` into a pipe."""

import fcntl
import os
import re
import resource
import shlex
import signal
import struct
import subprocess
import termios

import pyte

from programs import HERE, HOSTILE_NAME, HOSTILE_WHY, LAB, PATIENCE, ProgramTest, manual_commands

# As screen and tmux send them.
UP, DOWN, RIGHT, LEFT = (f"\x1bO{letter}" for letter in "ABCD")
HOME, END = "\x1b[1~", "\x1b[4~"
ENTER_SCREEN, LEAVE_SCREEN, SHOW_CURSOR = b"\x1b[?1049h", b"\x1b[?1049l", b"\x1b[?25h"


def take_terminal():
    fcntl.ioctl(1, termios.TIOCSCTTY, 0)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGINT, signal.SIG_DFL)


class Watcher:
    def __init__(self, test, *arguments, keyboard=True, **variables):
        self.test = test
        self.near, self.far = os.openpty()
        test.addCleanup(os.close, self.near)
        test.addCleanup(os.close, self.far)
        os.set_blocking(self.near, False)
        self.modes = termios.tcgetattr(self.far)
        self.output = b""
        self.screen = pyte.Screen(1, 1)
        self.stream = pyte.ByteStream(self.screen)
        self.resize(80, 24)
        self.process = test.start(
            LAB, "watch", *arguments,
            stdin=self.far if keyboard else subprocess.DEVNULL, stdout=self.far,
            start_new_session=True, preexec_fn=take_terminal,
            # Unlike xterm's, this description has no codes that the emulator lacks.
            env={"TERM": "screen-256color", "LANG": "C.UTF-8", **variables},
        )

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.near, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def press(self, keys):
        os.write(self.near, keys.encode())

    def text(self):
        try:
            while True:
                data = os.read(self.near, 65536)
                self.output += data
                self.stream.feed(data)
        except BlockingIOError:
            rows = (self.screen.buffer[row] for row in range(self.screen.lines))
            columns = range(self.screen.columns)
            return "\n".join("".join(row[column].data for column in columns) for row in rows)

    def sees(self, pattern):
        return self.test.until(lambda: re.search(pattern, self.text()), self.text)

    def tick(self):
        return int(self.sees(r"tick (\d+)\n")[1])

    def ends(self):
        self.test.until(lambda: self.text() and self.process.poll() is not None, self.text)
        self.text()
        return self.process.returncode

    def has_restored_the_terminal(self):
        last_words = self.output[self.output.rindex(b"\x1b[?25l"):]
        return (ENTER_SCREEN in self.output and LEAVE_SCREEN in last_words
                and SHOW_CURSOR in last_words and termios.tcgetattr(self.far) == self.modes)


class Replays(ProgramTest):
    def test_the_map_has_everyone_in_their_place_and_facing_their_way(self):
        watcher = Watcher(self, self.record(), "--tick", "0")
        watcher.sees("q quit")
        rows = [row[:33] for row in watcher.text().splitlines()[1:22]]

        def place(symbol):
            return next((row.index(symbol), y) for y, row in enumerate(rows) if symbol in row)

        (player_x, player_y), (grinny_x, grinny_y) = place("1"), place("G")
        self.assertEqual(player_x, grinny_x)
        # They are 22 m apart, in a room that is 33 m deep.
        self.assertAlmostEqual((player_y - grinny_y) / len(rows), 22 / 33, delta=0.05)
        self.assertEqual(rows[player_y - 1][player_x], "↑")
        self.assertEqual(rows[grinny_y + 1][grinny_x], "↓")
        self.assertIn("·", "".join(rows[:player_y]))
        self.assertNotIn("·", "".join(rows[player_y + 1:]))
        self.assertEqual("".join(rows).count("T"), 6)

    def test_keys_seek_step_and_play(self):
        watcher = Watcher(self, self.record(), "--tick", "100")
        watcher.sees("PAUSED")
        for keys, tick in [("", 100), ("..", 102), (",", 101), (RIGHT * 2, 701), (LEFT, 401),
                           ("]", 900)]:
            watcher.press(keys)
            watcher.sees(f"tick {tick}\n")
        watcher.sees("Grinny wakes")
        watcher.press(HOME + UP * 5 + DOWN + " ")
        watcher.sees("(?s) lost .*Grinny catches player 1.*PAUSED")
        self.assertIn(b"x4", watcher.output)
        watcher.press("q")
        self.assertEqual(watcher.ends(), 0)
        self.assertTrue(watcher.has_restored_the_terminal())

    def test_a_scripts_drawing_is_shown_until_it_fails_and_then_the_fallback_is_named(self):
        watcher = Watcher(self, self.record_a_script_that_draws_and_fails(), "--tick", "930")
        watcher.resize(120, 40)
        watcher.sees(r'(?s)Why +lurking.*◦◦◦◦.*◆.*above.*<b>lair</b>\?\[2J.*PAUSED.*!.*X')
        watcher.press("]")
        watcher.sees("(?s)Error +drawing.lua:2: <i>no luck</i>.*Fallback .*The script fails")
        self.assertNotIn("lair", watcher.text())

    def test_the_timeline_zooms(self):
        watcher = Watcher(self, self.record(), "--tick", "0")
        watcher.sees(r"PAUSED +●.*X.* 0:\d\d.\d\n")
        watcher.press("++")
        watcher.sees(r"PAUSED +0:00.0 ●─+ 0:0\d.\d\n")

    def test_it_follows_the_size_of_the_terminal(self):
        watcher = Watcher(self, self.record(), "--tick", "0")
        watcher.sees("q quit")
        for columns, rows in [(150, 50), (40, 12), (100, 30)]:
            watcher.resize(columns, rows)
            watcher.sees(rf"\A.{{{columns - 6}}}tick 0(\n.*){{{rows - 2}}}\nq quit")

    def test_f_goes_through_the_floors(self):
        replay = self.record("--level", HERE / "tower.toml", "--max-ticks", "5")
        watcher = Watcher(self, replay, "--tick", "0")
        watcher.sees(r"(?s)floor 1/3.*\+ door")
        watcher.press("fff")
        watcher.sees("(?s)floor 3/3.*G Grinny")

    def test_signals_restore_the_terminal(self):
        replay = self.record()
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGSEGV]:
            with self.subTest(number):
                watcher = Watcher(self, replay, keyboard=False)
                watcher.sees("q quit")
                watcher.process.send_signal(number)
                self.assertEqual(watcher.ends(), -number)
                self.assertTrue(watcher.has_restored_the_terminal())

    def test_no_color_and_an_ascii_locale_are_honoured(self):
        replay = self.record()
        colour = re.compile(rb"\x1b\[[0-9;]*[34][0-8][0-9;]*m")
        usual = Watcher(self, replay)
        usual.sees("(?s)█.*q quit")
        self.assertRegex(usual.output, colour)
        plain = Watcher(self, replay, NO_COLOR="1", LANG="C")
        plain.sees("(?s)####.*q quit")
        self.assertNotRegex(plain.output, colour)
        self.assertTrue(plain.output.isascii())

    def test_a_dumb_or_unknown_terminal_gets_the_commentary(self):
        for name in ["dumb", "no-such-terminal"]:
            watcher = Watcher(self, self.record(), TERM=name)
            self.assertEqual(watcher.ends(), 0)
            self.assertIn(b"Grinny wakes", watcher.output)
            self.assertNotIn(b"\x1b", watcher.output)

    def test_the_manuals_first_example_works(self):
        record, watch, watch_from = (shlex.split(line)[1:] for line in manual_commands()[0])
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        self.assertEqual(self.lab(*record).returncode, 0)
        Watcher(self, *watch[1:]).sees("(?s)overtime.*Director.*PLAY x1")
        Watcher(self, *watch_from[1:]).sees(f"(?s)tick {watch_from[-1]}\n.*PAUSED")


class LiveGames(ProgramTest):
    def setUp(self):
        super().setUp()
        self.start_server()

    def test_it_waits_for_a_game_winds_back_and_changes_session(self):
        watcher = Watcher(self, "--connect", self.address)
        watcher.sees("Nobody is playing. Waiting for a game.")
        self.start_game(HOSTILE_NAME)
        watcher.sees(re.escape(HOSTILE_NAME))
        watcher.sees(re.escape(HOSTILE_WHY + "?[2J"))
        watcher.sees("(?s)<b>here</b>.*LIVE")
        watcher.sees("Grinny whispers")
        present = self.tick_with_a_past(watcher.tick)
        watcher.press(" " + HOME)
        watcher.sees("PAUSED")
        self.until(lambda: watcher.tick() < present)
        watcher.press(END)
        watcher.sees("LIVE")
        self.until(lambda: watcher.tick() > present)

        self.start_game("second")
        self.until(lambda: watcher.text().startswith("second") or watcher.press("n"))

    def test_it_moves_on_from_a_finished_game_and_can_go_back_to_it(self):
        bot = self.start_game("early")
        watcher = Watcher(self, "--connect", self.address)
        watcher.sees("(?s)^early.*LIVE")
        self.start_game("late")
        bot.kill()
        watcher.sees("(?s)^late.*b last game")
        watcher.press("b")
        watcher.sees("(?s)^early.*The last player has left.*PAUSED")
        watcher.press(END)
        watcher.sees("(?s)^late.*LIVE")

    def test_a_game_keeps_its_past_when_the_server_stalls(self):
        self.start_game("long")
        watcher = Watcher(self, "--connect", self.address)
        watcher.sees("Grinny whispers")
        self.server.send_signal(signal.SIGSTOP)
        watcher.sees("does not answer. Waiting for it.")
        self.server.send_signal(signal.SIGCONT)
        watcher.sees("(?s)Reconnected.*Grinny whispers.*LIVE")

    def test_it_says_that_the_server_has_died_once_the_terminal_is_restored(self):
        self.start_game("doomed")
        watcher = Watcher(self, "--connect", self.address, "--session", "doomed")
        watcher.sees("LIVE")
        self.server.kill()
        self.assertEqual(watcher.ends(), 1)
        self.assertTrue(watcher.has_restored_the_terminal())
        self.assertIn(f"server at {self.address} was lost", watcher.process.stderr.read())

    def test_a_pipe_gets_one_game_as_it_is_played(self):
        watch = self.start(LAB, "watch", "--connect", self.address, "--session", "late")
        self.assertIn("There is no session 'late'", watch.stderr.readline())
        bot = self.start_game("late")
        self.assertTrue(any("Grinny whispers at (0.0, -14.0)" in line for line in watch.stdout))
        bot.kill()
        self.assertEqual(watch.wait(PATIENCE), 0)
        self.assertIn("The last player has left.", watch.stdout.read())


class Pipes(ProgramTest):
    def test_a_replay_is_told_from_start_to_end_in_plain_text(self):
        run = self.lab("watch", self.record())
        self.assertEqual((run.returncode, run.stderr), (0, ""))
        self.assertRegex(run.stdout, r"(?s)tick 0\n#{9}.*tick 900 +Grinny wakes at \(0.0, -14.0\)"
                         r".*Grinny is stalking: .*catches player 1.*The game is lost.*#{9}")
        self.assertTrue(run.stdout.replace("\n", "").isprintable())

    def test_the_manuals_duel_is_told_by_its_rounds_and_not_by_its_footfalls(self):
        record, watch = (shlex.split(line)[1:] for line in manual_commands()[3])
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        self.assertEqual(self.lab(*record).returncode, 0)
        told = self.lab(*watch).stdout
        self.assertRegex(told, r"(?s)_\+\+\+_.*Round 1 begins\n.*fires the flash at \(.*"
                         r"wins with a photograph\n.*Round 2 begins\n.*The game is won by ")
        self.assertNotRegex(told, "footfall|whine|door [a-z]+ed|Player 0")

    def test_a_scripts_error_is_told_and_so_is_whose_reasons_follow(self):
        told = self.lab("watch", self.record_a_script_that_draws_and_fails()).stdout
        self.assertRegex(told, r"(?s)Grinny is stalking: lurking\n.*The script fails: drawing"
                         r".*Grinny is stalking, by the fallback script: ")

    def test_a_cut_replay_says_where_it_stops(self):
        replay = self.record()
        replay.write_bytes(replay.read_bytes()[:-200])
        self.assertIn("The recording stops at tick", self.lab("watch", replay).stdout)

    def test_bad_usage_exits_with_two_and_names_the_cause(self):
        replay = self.record()
        self.start_server()
        for arguments, cause in [
            ([], "give a replay, or --connect"),
            ([replay, "--connect", self.address], "excludes"),
            ([replay, "--tick", "99999"], "past the end"),
            ([replay, "--port", "0"], "requires --web"),
            ([self.file("notes", "hello")], "is not a NIGHT SHIFT replay"),
            (["--connect", self.address, "--session", "a\nb"], "printable text"),
        ]:
            run = self.lab("watch", *arguments)
            self.assertEqual((run.returncode, run.stdout), (2, ""))
            self.assertIn(cause, run.stderr)
