"""Overtime's hideouts, balls, doors and furniture, as an agent uses and observes them."""

import numpy as np
from playing import InFolder, action, make, named, play
from programs import ROOT

PLAYROOM = ROOT / "tests/scenarios/levels/playroom.toml"
RULES = """
tapes.count = 1
balls.most = 2
breath.hold = 2
"""


def metres(scaled):
    return 8 * scaled / (1 - scaled)


class Tricks(InFolder):
    def begin(self, name="Overtime", grace=60, fallen=0, **options):
        """A step is a tenth of a second. The player starts in the middle, facing north."""
        tuning = self.write(
            "rules.toml", f"{RULES}grinny.grace = {grace}\nfurniture.fallen_share = {fallen}\n")
        self.env = make(name, level=PLAYROOM, tuning=tuning, ticks_per_step=6, **options)
        self.seen = named(self.env, self.env.reset(seed=1)[0])

    def act(self, steps=1, **chosen):
        observation, *_ = play(self.env, [action(self.env, **chosen)] * steps)[-1]
        self.seen = named(self.env, np.array(observation))
        return self.seen

    def until(self, is_done, **chosen):
        for _ in range(200):
            if is_done(self.seen):
                return self.seen
            self.act(**chosen)
        self.fail(f"It did not happen in 20 s of {chosen}.")

    def face(self, thing):
        self.until(lambda seen: seen[f"{thing}.ahead"] > 0.997, turn="left_slow")

    def test_creeping_halves_the_pace_in_any_direction(self):
        self.begin()
        seen = self.act(10, walk="forward", strafe="left", creep="held")
        self.assertGreater(min(seen["self.speed_ahead"], seen["self.speed_left"]), 0.2)
        self.assertTrue(0.35 < np.hypot(seen["self.speed_ahead"], seen["self.speed_left"]) <= 0.5)

    def test_a_ball_is_spent_seen_and_heard(self):
        self.begin()
        self.assertAlmostEqual(metres(self.act()["hud.balls"]), 2, 4)
        self.assertAlmostEqual(metres(self.act(throw_ball="held")["hud.balls"]), 1, 4)
        self.assertGreater(self.until(lambda seen: seen["ball.known"])["ball.ahead"], 0.99)
        self.assertGreater(self.until(lambda seen: seen["bounce.heard"])["bounce.ahead"], 0.9)

    def test_it_hides_and_holds_its_breath_until_it_gasps(self):
        self.begin()
        self.assertAlmostEqual(metres(self.seen["locker.distance"]), 11, 3)
        self.face("locker")
        self.until(lambda seen: seen["hud.hide"], walk="forward")
        self.assertEqual(self.act(use="held")["hud.hidden"], 1)
        self.assertAlmostEqual(self.act(10, hold_breath="held")["hud.breath"], 0.5, 1)
        self.until(lambda seen: seen["blunder.heard"], hold_breath="held")
        self.assertEqual(self.act(use="held")["hud.hidden"], 0)

    def test_a_latched_door_is_seen(self):
        self.begin()
        self.until(lambda seen: seen["self.facing_z"] > 0.997, turn="left_slow")
        self.until(lambda seen: seen["hud.shut"], walk="slow")
        self.assertEqual(self.act(5)["latched_door.known"], 0)
        self.assertEqual(self.act(use="held")["hud.unlatch"], 1)
        seen = self.act(5)
        self.assertEqual((seen["latched_door.known"], seen["locked_door.known"]), (1, 0))

    def test_furniture_is_known_to_have_fallen_only_once_it_has_been_seen(self):
        self.begin(fallen=0)
        standing = self.act(10)
        self.begin(fallen=1)
        self.assertEqual(self.act(10), standing)
        self.until(lambda seen: seen["wreckage.known"], turn="right_slow")
        self.until(lambda seen: seen["wreckage.ahead"] < 0, turn="left")
        self.assertEqual((self.act(10)["wreckage.known"], self.seen["furniture.known"]), (1, 0))

    def test_a_search_is_seen_and_heard(self):
        script = self.write("searcher.lua", """
            return { api = 2, think = function(senses)
              return { walk_to = { x = -11, z = 0 }, deed = senses.me.x < -10 and "search" }
            end }""")
        self.begin(grace=0, script=script)
        self.face("locker")
        seen = self.until(lambda seen: seen["grinny.searching"] and seen["search.heard"])
        self.assertEqual((seen["grinny.toppling"], seen["grinny.forcing"]), (0, 0))

    def test_the_agent_as_grinny_pulls_furniture_down(self):
        self.begin("Grinny", grace=0, bot="idle")
        self.until(lambda seen: seen["self.stalking"] and seen["furniture.known"])
        self.assertEqual(self.act(40, goal="furniture")["furniture.known"], 1)
        self.until(lambda seen: not seen["furniture.known"], goal="furniture", deed="topple")
