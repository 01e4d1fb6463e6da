"""`watch --web`, in headless Chromium."""

import http.client
import itertools
import re
import shlex
import signal
from urllib.parse import urlsplit

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.wheel_input import ScrollOrigin
from selenium.webdriver.common.by import By

from browsers import Chromium
from programs import HERE, HOSTILE_NAME, HOSTILE_WHY, LAB, PATIENCE, ProgramTest, manual_commands
from relay import Relay

GROWLING_SCRIPT = """return { api = 2, think = function(senses)
  return { sound = "growl", walk_to = senses.tick > 12000 and senses.players[1] or nil }
end }"""


class WebTest(ProgramTest):
    def serve(self, *arguments):
        self.watch = self.start(LAB, "watch", *arguments)
        line = self.watch.stdout.readline()
        self.assertRegex(line, r"^watching on http://127\.0\.0\.1:\d+/\n")
        self.url = line.split()[-1]


class BrowserTest(WebTest):
    BROWSER = Chromium

    @classmethod
    def setUpClass(cls):
        cls.browser = cls.BROWSER()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.browser.get("about:blank")
        # A broken script or a breach of the page's policy would be here.
        self.assertEqual(self.browser.take_errors(), [])

    def open(self, *arguments, width=1366):
        self.serve("--web", *arguments)
        self.browser.set_window_size(width, 900)
        self.browser.get(self.url)

    def read(self, selector, expression="element.textContent"):
        return self.browser.execute_script(
            f"return [...document.querySelectorAll(arguments[0])].map((element) => {expression})",
            selector)

    def sees(self, selector, pattern):
        def text():
            return "\n".join(self.read(f"{selector}:not([hidden])"))
        return self.until(lambda: re.search(pattern, text()), text)

    def tick(self):
        return int(self.sees("#tick", r"\d+")[0])

    def settled(self, selector):
        """The text, once the page has drawn a frame that it asked for after this call."""
        self.browser.execute_async_script("""
            const done = arguments[0];
            let frames = 0;
            const observer = new PerformanceObserver((list) => {
              frames += list.getEntries().filter(({ name }) => name.includes("/frame")).length;
              if (frames < 3) return dispatchEvent(new Event("resize"));
              observer.disconnect();
              done();
            });
            observer.observe({ type: "resource" });
            dispatchEvent(new Event("resize"));""")
        return self.read(selector)[0]

    def press(self, keys):
        ActionChains(self.browser).send_keys(keys).perform()

    def click(self, selector):
        self.browser.find_element(By.CSS_SELECTOR, selector).click()

    def drawn(self, kind):
        return self.read(f"#map [data-kind='{kind}']", "element.getAttribute('transform')")

    def boxes(self, selector):
        return self.read(selector, "element.getBoundingClientRect().toJSON()")

    def first_tick(self):
        return int(self.read("#timeline", "element.ariaValueMin")[0])

    def watch_until_there_is_a_past(self, address):
        self.open("--connect", address)
        self.sees("#events", r"Grinny whispers")
        return self.first_tick()


class Page(BrowserTest):
    """These run in Firefox too."""

    def test_a_replay_is_drawn_and_sought_by_key_and_by_mouse(self):
        self.open(self.record(), "--tick", "100")
        self.sees("#transport", "PAUSED")
        self.assertIn("translate(0,8)", self.drawn("player")[0])
        self.assertIn("translate(0,-14)", self.drawn("grinny")[0])
        self.assertEqual([len(self.drawn(kind)) for kind in ["tape", "wall", "beam", "path"]],
                         [6, 4, 1, 0])
        for keys, tick in [("..", 102), (",", 101), (Keys.RIGHT * 2, 701), (Keys.LEFT, 401),
                           ("]", 900)]:
            self.press(keys)
            self.sees("#tick", f"^tick {tick}$")
        self.sees("#events", "^0:15.0Grinny wakes")
        self.press("." * 30)
        self.until(lambda: self.drawn("path"))
        self.assertNotEqual(self.read("#why"), [""])

        last = int(self.read("#timeline", "element.ariaValueMax")[0])
        self.click("#timeline")
        self.until(lambda: abs(self.tick() - last / 2) < 5)
        self.assertNotIn("Grinny wakes", self.read("#events")[0])
        self.click("#marks [data-tone=death]")
        self.sees("#status", "caught")
        self.click("#events [data-tick='900']")
        self.sees("#tick", "^tick 900$")

        self.press(Keys.END + Keys.LEFT + Keys.UP * 2)
        self.sees("#tick", f"^tick {last - 300}$")
        self.click("#pause")
        self.sees("#status", "lost")
        self.assertEqual(self.read("#speed", "element.value"), ["4"])
        self.sees("#transport", "PAUSED")
        self.assertEqual(self.tick(), last)

    def test_overtime_shows_what_grinny_senses(self):
        self.open(self.record("--mode", "overtime"), "--tick", "0")
        self.sees("#transport", "PAUSED")
        self.click("#marks [data-tone=death]")
        self.sees("#status", "caught")
        self.sees("#events", r"(?s)Grinny catches player 1.*Why: sees a player")
        self.assertIn("Seesplayer 1", self.read("#grinny")[0])
        death = self.tick()
        self.press("." * 20)
        self.sees("#tick", f"^tick {death + 20}$")
        self.assertEqual(self.read("#why", "[element.dataset.label, element.textContent]"),
                         [["Last why", "sees a player"]])
        self.assertIn("Seesplayer 1, caught", self.read("#grinny")[0])
        self.press("," * 23)
        self.sees("#grinny", r"Seesplayer 1 at \d.*Directorbuild upPressure\d+%")
        for kind in ["lit_gaze", "dark_gaze", "sighting", "hint", "vent", "tape_player"]:
            self.assertTrue(self.drawn(kind), kind)
            self.assertEqual(self.read(f"#legend [data-needs={kind}]", "element.hidden"), [False])

    def test_a_duel_is_shown_round_by_round_each_in_its_own_maze(self):
        self.open(self.record("--mode", "funhouse", "--opponent", "careless", "--cells", "19"),
                  "--tick", "1")
        self.sees("#objectives", "^Player 1 against careless, 0-0$")
        self.assertEqual([len(self.drawn(kind)) for kind in ["cell", "frame", "held_bulb", "wall"]],
                         [19, 2, 2, 0])
        self.assertEqual(self.read("#map .pin[data-kind=player][data-rival]"), ["2"])
        self.assertEqual(self.read(".flashlight-key", "element.offsetHeight"), [0, 0])

        def doors():
            return self.read("#map [data-kind=shut_door]", "element.getAttribute('points')")

        first_doors = doors()
        self.assertGreaterEqual(len(first_doors), 18)
        self.until(lambda: self.press("]") or "Round2," in self.settled("#facts"))
        self.sees("#facts", "^Round2, first to 3")
        self.assertNotEqual(doors(), first_doors)
        self.press("[")
        self.sees("#verdict", "wins|draw")
        self.assertNotIn("footfall", self.read("#events")[0])

    def test_a_narrow_window_has_the_whole_of_a_duels_score(self):
        self.open(self.record("--mode", "funhouse", "--opponent", "careless", "--cells", "19"),
                  width=1024)
        self.sees("#objectives", "0-0")
        self.press(Keys.END)
        self.sees("#status", "won by")
        (pane,) = self.boxes("main")
        for box in self.boxes("#objectives, #status"):
            self.assertTrue(pane["left"] < box["left"] < box["right"] < pane["right"], box)
        self.assertFalse(any(self.read("header div", "element.scrollWidth > element.clientWidth")))

    def test_a_scripts_drawing_is_shown_until_it_fails_and_then_the_fallback_is_named(self):
        self.open(self.record_a_script_that_draws_and_fails(), "--tick", "930")
        self.sees("#why", "^lurking$")
        self.assertIn("translate(-6,-10)", self.drawn("script_point")[0])
        lines = self.read("#map [data-kind=script_line]", "element.getAttribute('points')")
        self.assertEqual(lines, ["3,-12 9,-12"])
        labels = self.read("#map [data-kind=script_label]")
        self.assertEqual(labels[:2], ["<b>lair</b>?[2J", "above"])
        lower, upper, wide = self.boxes("#map [data-kind=script_label]")
        self.assertGreater(lower["top"] - upper["top"], 10)
        self.assertLessEqual(wide["right"], self.boxes("#map")[0]["right"])
        self.assertEqual(self.read("#legend [data-needs^=script]", "element.hidden"), [False] * 3)
        self.assertEqual(self.read("#error"), [""])

        self.click("#marks [data-tone=error]")
        self.sees("#error", r"^drawing.lua:2: <i>no luck</i>")
        self.sees("#events", r"Fallback: .*The script fails: drawing.lua:2: .*Why: lurking")
        self.assertEqual(self.read("#why", "element.dataset.label"), ["Fallback"])
        self.assertEqual(self.read("#map [data-kind^=script]"), [])

    def test_a_long_games_marks_cluster_and_come_apart_and_a_death_stands_alone(self):
        script = self.file("growler.lua", GROWLING_SCRIPT)
        self.open(self.record("--script", script), "--tick", "0")
        self.sees("#marks", r"\d")

        def check_that_none_overlap():
            for one, other in itertools.combinations(self.boxes("#marks span"), 2):
                self.assertTrue(one["right"] <= other["left"] or other["right"] <= one["left"]
                                or one["bottom"] <= other["top"] or other["bottom"] <= one["top"])

        check_that_none_overlap()
        look = "[element.offsetTop, element.offsetHeight].join()"
        deaths = set(self.read("#marks [data-tone=death]", look))
        self.assertTrue(deaths)
        self.assertFalse(deaths & set(self.read("#marks :not([data-tone=death])", look)))

        whole = self.read("#ruler")
        self.click("#marks [data-count]")
        self.until(lambda: self.read("#ruler") != whole)
        check_that_none_overlap()
        self.press("-" * 12)
        self.until(lambda: self.read("#ruler") == whole)
        (timeline,) = self.boxes("#timeline")
        ActionChains(self.browser).scroll_from_origin(
            ScrollOrigin.from_viewport(int(timeline["x"]) + 9, int(timeline["y"]) + 9), 0, -240
        ).perform()
        self.until(lambda: self.read("#ruler") != whole)

    def test_space_presses_the_button_that_has_the_focus(self):
        self.open(self.record(), "--tick", "0")
        self.sees("#transport", "PAUSED")
        self.browser.execute_script("document.getElementById('zoom').focus()")
        self.press(" ")
        self.sees("#zoom", "×2")
        self.assertEqual(self.read("#transport, #tick"), ["PAUSED", "tick 0"])

    def test_tabs_watch_different_live_games_and_names_stay_text(self):
        self.start_server()
        self.open("--connect", self.address)
        self.sees("#notice", "Nobody is playing")
        self.start_game(HOSTILE_NAME)
        self.sees("#title", f"^{re.escape(HOSTILE_NAME)}$")
        self.sees("#why", re.escape(HOSTILE_WHY))
        self.sees("#map [data-kind=script_label]", "^<b>here</b>$")
        self.sees("#events", "Grinny whispers")
        self.start_game("second")
        self.until(lambda: self.read("#sessions bdi") == [HOSTILE_NAME, "second"])
        self.assertEqual(self.read("body img, body script"), [])

        first_tab = self.browser.current_window_handle
        link = self.read("#sessions a", "element.href")[0]
        self.click("#sessions li:last-child a")
        self.sees("#title", "^second$")
        self.browser.switch_to.new_window("tab")
        self.browser.get(link)
        self.sees("#title", f"^{re.escape(HOSTILE_NAME)}$")
        present = self.tick_with_a_past(self.tick)
        self.press(" " + Keys.HOME)
        self.sees("#transport", "PAUSED")
        self.until(lambda: self.tick() < present)
        self.click("#go-live")
        self.until(lambda: self.tick() > present)
        self.browser.close()
        self.browser.switch_to.window(first_tab)
        self.assertEqual(self.read("#title, #transport"), ["second", "LIVE"])

    def test_a_game_keeps_its_past_when_its_name_is_clicked_and_when_it_is_found_again(self):
        self.start_server()
        self.start_game("long")
        relay = Relay(self)
        first = self.watch_until_there_is_a_past(relay.address)
        self.sees("#sessions", "long")
        self.click("#sessions a")
        self.assertIn("Grinny whispers", self.settled("#events"))
        self.assertEqual(self.first_tick(), first)

        relay.cut = True
        self.sees("#notice", "was lost")
        relay.cut = False
        self.sees("#events", r"Reconnected; [\d.]+ s of play unseen.*Grinny whispers")
        self.sees("#transport", "LIVE")
        self.press(" " + Keys.HOME)
        self.sees("#tick", f"^tick {first}$")


class ChromiumOnly(BrowserTest):
    """These depend little on the browser."""

    def test_a_floor_can_be_chosen(self):
        self.open(self.record("--level", HERE / "tower.toml", "--max-ticks", "5"), "--tick", "0")
        self.sees("#floor", "Floor 1/3 auto")
        self.sees("#place", "<b>Tower</b>")
        self.assertEqual([len(self.drawn(kind)) for kind in ["door", "ramp", "tape"]], [1, 1, 0])
        self.press("ff")
        self.sees("#floor", "Floor 2/3$")
        self.assertEqual([len(self.drawn(kind)) for kind in ["door", "ramp", "tape"]], [0, 2, 1])

    def test_a_kind_from_a_newer_mode_is_drawn_with_its_name(self):
        self.open(self.record(), "--tick", "0")
        self.sees("#transport", "PAUSED")
        drawn = self.browser.execute_async_script("""
            const { MapView } = await import("./map.js");
            const empty = { areas: [], lines: [], pins: [] };
            const pin = { kind: "fuse_box", label: "fuse box", state: "blown", at: [1, 1], yaw: 0 };
            const bounds = { northWest: [0, 0], southEast: [9, 9] };
            new MapView({ bounds, floors: [empty] })
              .draw({ floor: 0, bounds, focus: [0, 0], drawing: { ...empty, pins: [pin] } }, 1);
            arguments[0](document.getElementById("moving-pins").textContent);""")
        self.assertEqual(drawn, "fuse box blown")

    def test_a_game_keeps_its_past_when_the_server_stalls(self):
        self.start_server()
        self.start_game("long")
        first = self.watch_until_there_is_a_past(self.address)
        self.server.send_signal(signal.SIGSTOP)
        self.sees("#notice", "does not answer")
        self.server.send_signal(signal.SIGCONT)
        self.sees("#events", "Reconnected.*Grinny whispers")
        self.sees("#transport", "LIVE")
        self.assertEqual(self.first_tick(), first)

    def test_another_game_of_the_same_name_is_not_taken_for_the_one_that_was_lost(self):
        self.start_server()
        bot = self.start_game("twin")
        relay = Relay(self)
        self.watch_until_there_is_a_past(relay.address)
        relay.cut = True
        self.sees("#notice", "was lost")
        lost_at = self.tick()
        bot.kill()
        bot.wait()
        self.start_game("twin")
        # Only the session's id now tells the two games apart.
        direct = self.start(LAB, "watch", "--connect", self.address, "--session", "twin")
        ticks = (re.search(r"tick (\d+) ", line) for line in direct.stdout)
        self.assertTrue(any(tick and int(tick[1]) > lost_at for tick in ticks))
        relay.cut = False
        self.sees("#transport", "LIVE")
        self.assertGreater(self.first_tick(), lost_at)
        self.sees("#finished", "^twin.*unfinished$")

    def test_the_default_tab_moves_on_from_a_finished_game_and_can_go_back_to_it(self):
        self.start_server()
        bot = self.start_game("early")
        first = self.watch_until_there_is_a_past(self.address)
        self.start_game("late")
        bot.kill()
        self.sees("#title", "^late$")
        self.sees("#finished", "^early")
        self.press("b")
        self.sees("#title", "^early$")
        self.sees("#events", "Grinny whispers")
        self.assertEqual(self.first_tick(), first)
        self.click("#go-live")
        self.sees("#title", "^late$")
        self.click("#finished a")
        self.sees("#title", "^early$")

    def test_many_sessions_can_be_searched_and_stepped_through(self):
        self.start_server()
        self.start(LAB, "bot", "--connect", self.address, "--bot", "idle", "--count", "12")
        self.open("--connect", self.address, "--session", "game-3")
        self.sees("#session-count", "^12$")
        self.sees("#title", "^game-3$")
        self.press("n")
        self.sees("#title", "^game-4$")
        self.click("#session-filter")
        self.press("game-1")
        self.sees("#session-count", "^4 of 12$")
        self.start_game("Lóng")
        self.press(Keys.BACKSPACE * 6 + "long")
        self.until(lambda: self.read("#sessions bdi") == ["Lóng"])

    def test_the_page_outlasts_the_server_and_says_when_the_lab_has_gone(self):
        self.start_server()
        self.start_game("before")
        self.open("--connect", self.address)
        self.sees("#transport", "LIVE")
        self.server.kill()
        self.server.wait()
        self.sees("#notice", f"server at {self.address} was lost")
        self.assertIn("was lost", self.watch.stderr.readline())
        self.start_server(self.address)
        self.start_game("after")
        self.sees("#title", "after")
        self.watch.send_signal(signal.SIGTERM)
        self.assertEqual(self.watch.wait(PATIENCE), 0)
        self.sees("#notice", "no longer running")

    def test_the_manuals_second_example_works(self):
        self.start_server()
        # The manual's port may be in use on this machine.
        bot, watch, web = (shlex.split(line.replace("127.0.0.1:19970", self.address).rstrip("&"))
                           for line in manual_commands()[1])
        self.start(LAB, *bot[1:])
        self.assertRegex(self.start(LAB, *watch[1:]).stdout.readline(), "^demo +classic")
        self.serve(*web[2:])
        self.browser.get(self.url)
        self.sees("#title", "^demo$")


class Requests(WebTest):
    def ask(self, path, method="GET", **headers):
        connection = http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.request(
            method, path, headers={name.replace("_", "-"): text for name, text in headers.items()})
        return connection.getresponse()

    def test_only_its_own_page_is_answered(self):
        self.serve("--web", self.record())
        self.assertIn("default-src 'none'", self.ask("/").headers["Content-Security-Policy"])
        for status, headers in [
            (200, dict(Origin=self.url.rstrip("/"))),
            (200, dict(Host="localhost:8000")),
            (403, dict(Host="other.example")),
            (403, dict(Host="127.0.0.1.other.example")),
            (403, dict(Origin="http://other.example")),
            (403, dict(Origin="null")),
            (403, dict(Sec_Fetch_Site="cross-site")),
        ]:
            self.assertEqual(self.ask("/frame", **headers).status, status, headers)
        self.assertEqual(self.ask("/frame", "POST").status, 405)

    def test_bad_requests_are_refused_and_it_goes_on(self):
        self.start_server()
        self.serve("--web", "--connect", self.address)
        for path, status in [("/frame?tick=-1", 400), ("/frame?session=%ff", 400),
                             ("/level?game=7", 404), ("/../CMakeLists.txt", 404),
                             ("/nothing.js", 404), ("/lobby", 200)]:
            self.assertEqual(self.ask(path).status, status, path)

    def test_a_port_that_is_taken_is_not_shared(self):
        replay = self.record()
        self.serve("--web", replay)
        run = self.lab("watch", replay, "--web", "--port", str(urlsplit(self.url).port))
        self.assertEqual((run.returncode, run.stdout), (1, ""))
        self.assertIn("already in use", run.stderr)
