"""Plays two games that differ in one fact, to find whether a player can tell them apart."""

import math

import numpy as np
from playing import InFolder, action, make, named, play

WALL = '{ kind = "wall", at = [0, 0, -4], size = [20, 4, 0.5] },'
FAR_BEHIND = (0, 28)


class Secrets(InFolder):
    def watch(self, grinny=FAR_BEHIND, tape=(9, 28), blocks="", tuning="", steps=30, **chosen):
        """The observations of a player who stands at the origin and faces north."""
        level = self.write("level.toml", f"""
            name = "Yard"
            sight = 45
            block = [{{ kind = "floor", at = [0, -0.5, 0], size = [60, 0.5, 60] }}, {blocks}]
            marker = [
              {{ kind = "player", at = [0, 0, 0] }},
              {{ kind = "exit", at = [0, 1.4, 29] }},
              {{ kind = "tape", at = [{tape[0]}, 0, {tape[1]}] }},
              {{ kind = "grinny", at = [{grinny[0]}, 0, {grinny[1]}] }},
            ]""")
        # The threat is the music, which tells roughly how near Grinny is.
        tuning = self.write("tuning.toml", f"[threat]\ndormant = 0\n{tuning}")
        env = make("Classic", level=level, tuning=tuning)
        env.reset(seed=1)
        return [named(env, np.array(observation))
                for observation, *_ in play(env, [action(env, **chosen)] * steps)]

    def test_a_thing_in_the_beam_is_told(self):
        self.assertEqual(self.watch(grinny=(0, -7))[-1]["grinny.known"], 1)
        self.assertEqual(self.watch(tape=(-7, 0), turn="left_slow")[-1]["tape.0.known"], 1)

    def test_a_thing_that_is_off_screen_unlit_or_behind_a_wall_is_not(self):
        for thing in ("grinny", "tape"):
            for place, setting in [((0, 5), {}), ((7, -3), {}), ((0, -20), {}),
                                   ((-7, 0), {"turn": "left_slow", "light": "off"}),
                                   ((0, -7), {"blocks": WALL})]:
                with self.subTest(thing, place=place, **setting):
                    self.assertEqual(self.watch(**{thing: place}, **setting), self.watch(**setting))

    def test_a_sight_comes_only_after_a_reaction_time(self):
        known = [seen["grinny.known"] for seen in self.watch(grinny=(0, -7))]
        self.assertIn((known.index(1) + 1) * 4, range(12, 25))

    def test_rays_stop_at_a_wall_only_if_it_is_lit(self):
        lit = self.watch(blocks=WALL)[-1]
        metres = 3.75 / math.cos(math.radians(40 / 11))
        self.assertAlmostEqual(lit["ray.5"], metres / (metres + 8), 4)
        self.assertEqual(lit["ray.0"], 1)  # it is on screen, but outside the beam
        self.assertEqual(self.watch(blocks=WALL, light="off"), self.watch(light="off"))

    def test_a_sound_gives_only_a_rough_bearing(self):
        awake = "[grinny]\ngrace = 0\nspeed = 0.1\n"
        heard = self.watch(grinny=(-6, 0), tuning=awake, steps=90)[10:]
        bearings = {round(math.degrees(math.atan2(seen["footsteps.left"], seen["footsteps.ahead"])))
                    for seen in heard}
        self.assertLessEqual(bearings, set(range(69, 112)))
        self.assertGreater(max(bearings) - min(bearings), 15)
        self.assertFalse(any(seen["grinny.known"] for seen in heard))

    def test_grinny_is_not_told_of_a_player_whom_it_cannot_sense(self):
        # With no grace it starts on the floor. The ducts, like a hint, would lead to the player.
        tuning = self.write("awake.toml", "grinny.grace = 0\nsight.lit_range = 5\n")

        def observations(bot):
            env = make("Grinny", bot=bot, tuning=tuning)
            env.reset(seed=1)
            return [{name: value for name, value in named(env, np.array(observation)).items()
                     if not name.startswith("hint.")}
                    for observation, *_ in play(env, [action(env)] * 45)]
        self.assertEqual(observations("idle"), observations("careful"))
