"""The same promises, in the game's real window."""

import os
import re
import signal
import subprocess
import time
from pathlib import Path

from harness import CALM, INSTANT_WIN, SafetyTest, code_of
from programs import BIN

SETTINGS = ".config/nightshift/settings.toml"


class Window:
    """The game, on a display of its own."""

    def __init__(self, test, *flags):
        self.test = test
        # By default X resets when its last client leaves, and drops any that is just connecting.
        command = "Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 800x600x24"
        display = subprocess.Popen(command.split(),
                                   stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        test.addCleanup(display.communicate)
        test.addCleanup(display.terminate)
        self.variables = {"DISPLAY": ":" + display.stdout.readline().strip(),
                          "ALSOFT_DRIVERS": "null", "XDG_CACHE_HOME": str(BIN / "../test-cache")}
        self.process = test.start("nightshift", "--window", "640x480", "--set", "quality=low",
                                  "--set", "frame_cap=20", *flags, variables=self.variables,
                                  start_new_session=True)

    def xdotool(self, *arguments):
        return subprocess.run(["xdotool", *arguments], env=os.environ | self.variables,
                              capture_output=True, text=True).stdout.strip()

    def screen(self):
        title = self.xdotool("search", "--name", "NIGHT SHIFT", "getwindowname")
        return title.removeprefix("NIGHT SHIFT").removeprefix(" - ") if title else None

    def see(self, screen):
        self.test.until(lambda: self.screen() == screen, f"the screen '{screen}'")
        return self

    def press(self, *keys):
        self.xdotool("search", "--name", "NIGHT SHIFT", "windowfocus", "--sync")
        for key in keys:
            self.xdotool("key", key)
        return self

    def press_until(self, key, done):
        """Some screens ignore keys for a moment."""
        self.test.until(lambda: done() or (self.press(key), time.sleep(1)) and False)
        return self

    def keep_picture(self, name):
        if folder := os.environ.get("KEEP_PICTURES"):
            time.sleep(1.5)
            subprocess.run(["import", "-window", "root", f"{folder}/{name}.png"],
                           env=os.environ | self.variables, check=True)
        return self

    def server_address(self):
        """Of its newest server, as any account on the machine could find it."""
        pid = self.process.pid
        server = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()[-1]
        sockets = {os.readlink(entry) for entry in Path(f"/proc/{server}/fd").iterdir()}
        for row in map(str.split, Path("/proc/net/tcp").read_text().splitlines()[1:]):
            if row[3] == "0A" and f"socket:[{row[9]}]" in sockets:
                return f"127.0.0.1:{int(row[1][-4:], 16)}"

    def host(self):
        self.see("").press("Right", "Right", "Right", "Right", "Return").see("together")
        self.press("Return").see("host").press("Up", "Up", "Return").see("lobby")
        return self.server_address()


class WindowTest(SafetyTest):
    def setUp(self):
        super().setUp()
        self.file(SETTINGS, "version = 4\n")
        self.calm = ("--tuning", self.file("calm.toml", CALM))


class Tapes(WindowTest):
    def test_every_games_tape_is_kept_and_the_named_file_has_the_last(self):
        game = Window(self, "--mode", "classic", "--record", self.file("t.nstape", "older"),
                      "--tuning", self.file("win.toml", INSTANT_WIN),
                      "--tuning", self.file("blank.toml", "shifts.footage = []")).see("escaped")
        game.press_until("Return", lambda: len(self.names("t*.nstape")) >= 3)
        self.assertEqual(self.read("t-1.nstape"), b"older")
        self.assertNotEqual(self.info("t-2.nstape")["seed"], self.info("t.nstape")["seed"])

    def test_a_signal_to_the_whole_job_leaves_the_servers_tape(self):
        for number in (signal.SIGHUP, signal.SIGTERM):
            with self.subTest(number.name):
                game = Window(self, "--mode", "classic", "--record", number.name, *self.calm)
                os.killpg(game.see("on shift").process.pid, number)
                self.assertEqual(self.finish(game.process).returncode, 0)
                self.lab("replay", "verify", number.name)

    def test_a_display_that_goes_away_leaves_the_servers_tape(self):
        game = Window(self, "--mode", "classic", "--record", "t", *self.calm).see("on shift")
        game.xdotool("search", "--name", "NIGHT SHIFT", "windowkill")
        self.assertIn("display was lost", self.finish(game.process).stderr)
        self.lab("replay", "verify", "t")

    def test_a_server_that_dies_leaves_what_the_player_saw(self):
        self.serve(tuning=CALM)
        game = Window(self, "--mode", "classic", "--connect", self.address, "--record", "t")
        game.see("on shift")
        self.await_tick(self.metric("ticks_total") + 60)
        self.server.kill()
        game.see("reconnecting").process.terminate()
        self.assertEqual(self.finish(game.process).returncode, 1)
        self.assertTrue(self.info("t")["complete"])
        shot = self.start("nightshift", "--replay", "t", "--tick", "30", "--screenshot", "t.png")
        self.assertEqual(self.finish(shot).returncode, 0)

    def test_a_host_is_asked_before_leaving_and_each_guest_gets_a_result_and_the_tape(self):
        host = Window(self, "--name", "Ann", "--record", "host", *self.calm)
        guest = Window(self, "--connect", host.host(), "--mode", "classic", "--record", "guest")
        guest.see("lobby")
        host.press("Return").see("on shift")
        guest.see("on shift")
        host.press("Escape").see("menu").press("Up", "Left", "Return").see("are you sure?")
        host.keep_picture("host-question")
        self.assertEqual(guest.screen(), "on shift")
        host.press("Down", "Return").see("")
        guest.see("shift over").keep_picture("shift-over")
        self.until(lambda: self.names("guest"))
        self.lab("replay", "verify", "guest")
        self.assertEqual(self.read("guest"), self.read("host"))
        guest.press_until("Return", lambda: guest.screen() == "watching")


class Privacy(WindowTest):
    def test_the_games_own_server_serves_nobody_else(self):
        game = Window(self, "--mode", "classic", *self.calm).see("on shift")
        for key in ("", "0" * 32):
            stranger = self.connect(game.server_address(), owner_key=key)
            self.assertEqual(code_of(stranger.welcome), "NOT_ALLOWED")

    def test_a_hosted_server_admits_guests_to_its_session_and_to_nothing_else(self):
        guest = self.connect(Window(self, "--name", "Ann").host())
        self.assertNotIn("saves", guest.welcome.welcome.capabilities)
        self.assertEqual(code_of(guest.ask(describe_save={"profile": "watchman"})), "NOT_ALLOWED")
        for terms in ({}, {"session": "main", "grinny": True},
                      {"session": "mine", "mode": "night-watch", "profile": "watchman"}):
            self.assertEqual(code_of(guest.join(**terms)), "NOT_ALLOWED")
        self.assertEqual(code_of(guest.join(session="main")), "joined")


class Campaigns(WindowTest):
    def test_escape_on_the_last_chance_asks_first(self):
        self.serve()
        self.save_campaign(5)
        self.skip_to_last_report()
        game = Window(self, "--mode", "night-watch").see("report")
        game.press_until("Return", lambda: game.screen() == "computer")
        game.press("Escape").see("are you sure?").keep_picture("last-chance")
        game.press("Escape").see("computer")
        self.assertEqual(self.sql("SELECT finished FROM saves"), [(0,)])
        game.press("Escape").see("are you sure?").press("Down", "Return").see("footage")
        game.press("Escape").see("ending")

    def test_a_replaced_campaign_is_restored_from_the_menu(self):
        self.serve()
        self.save_campaign(4)
        self.save_campaign(1, replace=True)
        game = Window(self).see("").press("Right", "Right", "Return").see("night watch")
        time.sleep(2)  # nothing outside the picture shows that the server has answered
        game.keep_picture("campaign")
        game.press("Up", "Left", "Return").keep_picture("restore")
        game.press("Return").see("on shift")
        self.until(lambda: self.summary().choices.night == 4)


class Settings(WindowTest):
    def test_only_the_changed_key_changes(self):
        game = Window(self).see("")
        edited = "# mine\nversion = 4\n\n[comfort]\nno_flash = true  # doctor's orders\n"
        self.file(SETTINGS, edited)
        game.press("F11")
        self.until(lambda: re.search(b"fullscreen = true", self.read(SETTINGS)))
        self.assertEqual(self.read(SETTINGS).decode(), edited + "\n[picture]\nfullscreen = true\n")
