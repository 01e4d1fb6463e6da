"""`watch --web`, in headless Chromium."""

import http.client
import os
import re
import shlex
import shutil
import signal
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from programs import HERE, HOSTILE_NAME, HOSTILE_WHY, LAB, PATIENCE, ProgramTest, manual_commands


def open_browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ["headless", "disable-gpu", "disable-quic", "no-first-run", "disable-sync",
                 "disable-background-networking", "disable-component-update", "no-proxy-server",
                 "host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                 "disable-dev-shm-usage", "window-size=1400,900"]:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")  # it will not start as root otherwise
    options.set_capability("goog:loggingPrefs", {"browser": "WARNING"})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


class WebTest(ProgramTest):
    def serve(self, *arguments):
        self.watch = self.start(LAB, "watch", *arguments)
        line = self.watch.stdout.readline()
        self.assertRegex(line, r"^watching on http://127\.0\.0\.1:\d+/\n")
        self.url = line.split()[-1]


class Page(WebTest):
    @classmethod
    def setUpClass(cls):
        cls.browser = open_browser()
        cls.addClassCleanup(cls.browser.quit)

    def tearDown(self):
        self.browser.get("about:blank")
        # A broken script or a breach of the page's policy would be here.
        log = self.browser.get_log("browser")
        self.assertEqual([entry for entry in log if entry["source"] != "network"], [])

    def open(self, *arguments):
        self.serve("--web", *arguments)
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

    def press(self, keys):
        ActionChains(self.browser).send_keys(keys).perform()

    def click(self, selector):
        self.browser.find_element(By.CSS_SELECTOR, selector).click()

    def drawn(self, kind):
        return self.read(f"#map [data-kind='{kind}']", "element.getAttribute('transform')")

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
        self.click("#marks [title$='Grinny catches player 1']")
        self.sees("#status", "caught")
        self.click("#events [data-tick='900']")
        self.sees("#tick", "^tick 900$")

        self.press(Keys.HOME + Keys.UP * 2)
        self.click("#pause")
        self.sees("#status", "lost")
        self.assertEqual(self.read("#speed", "element.value"), ["4"])
        self.sees("#transport", "PAUSED")
        self.assertEqual(self.tick(), last)

    def test_overtime_shows_what_grinny_senses(self):
        self.open(self.record("--mode", "overtime"), "--tick", "0")
        self.sees("#transport", "PAUSED")
        self.click("#marks [title$='Grinny catches player 1']")
        self.sees("#status", "caught")
        self.press(",,,")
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
        self.click("#marks [title$='Round 2 begins']")
        self.sees("#facts", "^Round2, first to 3")
        self.assertNotEqual(doors(), first_doors)
        self.press("[")
        self.sees("#verdict", "wins|draw")
        self.assertNotIn("footfall", self.read("#events")[0])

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

    def test_tabs_watch_different_live_games_and_names_stay_text(self):
        self.start_server()
        self.open("--connect", self.address)
        self.sees("#notice", "Nobody is playing")
        self.start_game(HOSTILE_NAME)
        self.sees("#title", f"^{re.escape(HOSTILE_NAME)}$")
        self.sees("#why", re.escape(HOSTILE_WHY))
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
