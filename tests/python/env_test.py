import contextlib
import copy
import itertools
import math
import pickle
import re
import warnings

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env
from playing import NAMES, InFolder, action, make, named, play, random_actions
from programs import ROOT

import nightshift
from nightshift import _core

VARIANTS = [(name, {}) for name in NAMES] + [
    ("Overtime", {"site": "showroom", "difficulty": "hard", "lesson": False}),
    ("Classic", {"shift": 4}), ("Funhouse", {"opponent": "careful", "cells": 19}),
    ("Grinny", {"mode": "classic", "bot": "careless"}), ("Grinny", {"mode": "funhouse"})]

CORRIDOR = """
name = "Corridor"
sight = 45
block = [{ kind = "floor", at = [0, -0.5, 0], size = [30, 0.5, 60] }]
marker = [
  { kind = "player", at = [0, 0, 0] },
  { kind = "tape", at = [0, 0, -6] },
  { kind = "exit", at = [0, 1.4, -14] },
  { kind = "grinny", at = [0, 0, 25] },
]
"""


class Conformance(InFolder):
    def test_gymnasiums_checker_finds_nothing(self):
        for name, options in VARIANTS:
            with self.subTest(name, **options), warnings.catch_warnings(action="error"):
                check_env(make(name, render_mode="rgb_array", **options))

    def test_the_manuals_examples_run(self):
        examples = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
        with contextlib.chdir(self.folder):
            exec("".join(examples), {})
        self.assertEqual(self.place.lab("replay verify episode.nstape")["result"], "verified")

    def test_the_stub_lists_what_the_native_module_has(self):
        stub = (ROOT / "tools/python/nightshift/_core.pyi").read_text()
        self.assertEqual(set(re.findall(r"^    (?:def )?([a-z]\w*)[(:]", stub, re.M)),
                         {name for kind in (_core.Batch, _core.TaskOptions) for name in vars(kind)
                          if not name.startswith("_")})

    def test_each_number_has_its_own_name(self):
        for name, options in VARIANTS:
            env = make(name, **options)
            self.assertEqual((len(set(env.observation_names)),), env.observation_space.shape)

    def test_a_version_keeps_its_spaces(self):
        spaces = {name: (env.observation_space.shape[0], env.action_space.nvec.tolist())
                  for name in NAMES for env in [make(name)]}
        self.assertEqual(spaces, {
            "Classic": (65, [4, 3, 7, 3, 2]), "Overtime": (161, [4, 3, 7, 3, 2, 2, 2, 2, 2]),
            "Funhouse": (117, [4, 3, 7, 3, 2, 2, 2]), "Grinny": (79, [14, 3, 4, 1, 7, 3])})

    def test_a_seed_decides_the_episodes_that_follow_it(self):
        def seeds(first):
            env = make("Overtime")
            return [env.reset(seed=seed)[1]["seed"] for seed in (first, None, None)]
        self.assertEqual(seeds(7), seeds(7))
        self.assertEqual(seeds(7)[0], 7)
        self.assertEqual(len({*seeds(7), *seeds(8), *seeds(None), *seeds(None)}), 12)


class Episodes(InFolder):
    def test_a_tape_and_a_win_each_score_one(self):
        env = make("Classic", level=self.write("corridor.toml", CORRIDOR))
        env.reset(seed=1)
        steps = play(env, itertools.repeat(action(env, walk="forward")))
        self.assertEqual([reward for _, reward, *_ in steps if reward], [1, 1])
        _, _, terminated, truncated, info = steps[-1]
        self.assertEqual((terminated, truncated, info["won"], info["tapes"]), (1, 0, 1, 1))

    def test_a_tape_is_seen_then_remembered_then_forgotten(self):
        env = make("Classic", level=self.write("corridor.toml", CORRIDOR), ticks_per_step=30)
        self.assertEqual(named(env, env.reset(seed=1)[0])["tape.0.known"], 0)
        seen = named(env, env.step(action(env))[0])
        self.assertEqual((seen["tape.0.known"], seen["tape.0.age"], seen["tape.0.ahead"]),
                         (1, 0, 1))
        self.assertAlmostEqual(seen["tape.0.distance"], 6 / (6 + 8), 5)
        env.step(action(env, turn="right"))
        kept = named(env, env.step(action(env))[0])
        self.assertAlmostEqual(kept["tape.0.left"], math.sin(1.5), 4)
        self.assertGreater(kept["tape.0.age"], 0)
        env.step(action(env, turn="left"))
        *_, (observation, _, _, _, info) = play(env, [action(env, walk="forward")] * 4)
        self.assertEqual((info["tapes"], named(env, np.array(observation))["tape.0.known"]), (1, 0))

    def test_a_catch_ends_the_episode_on_that_step(self):
        env = make("Classic")
        env.reset(seed=1)
        *_, before, (_, reward, terminated, _, info) = play(env, itertools.repeat(action(env)))
        self.assertEqual((reward, terminated, info["won"]), (-1, True, False))
        self.assertGreater(info["tick"] - before[4]["tick"], 200)
        self.assertEqual(info["tick"], self.place.lab("sim --bot idle --seed 1")["ticks"])
        self.assertRaises(ResetNeeded, env.step, action(env))

    def test_max_ticks_truncates(self):
        env = make("Overtime", ticks_per_step=7, max_ticks=20)
        env.reset(seed=1)
        steps = play(env, itertools.repeat(action(env)))
        self.assertEqual([(info["tick"], *ends) for _, _, *ends, info in steps],
                         [(7, False, False), (14, False, False), (20, False, True)])

    def test_the_agent_drives_grinny(self):
        def outcome(goal):
            env = make("Grinny", mode="classic", bot="starer", ticks_per_step=6, max_ticks=3600,
                       tuning=self.write("awake.toml", "[grinny]\ngrace = 0\n"))
            env.reset(seed=3)
            return play(env, itertools.repeat(action(env, goal=goal)))[-1]
        _, reward, _, _, info = outcome("player")
        self.assertEqual((reward, info["won"]), (1, True))
        self.assertFalse(outcome("stay")[4]["won"])

    def test_funhouses_flash_spends_the_bulb(self):
        env = make("Funhouse", opponent="lurker", ticks_per_step=60)
        env.reset(seed=1)
        before = named(env, env.step(action(env))[0])
        after = named(env, env.step(action(env, flash="held"))[0])
        self.assertEqual((before["hud.bulb"], after["hud.bulb"]), (1, 0))
        self.assertEqual(before["doorway.0.known"], 1)


class Keeping(InFolder):
    def test_a_restored_game_goes_on_as_the_original_did(self):
        for name, options in VARIANTS:
            with self.subTest(name, **options):
                env, other = (make(name, ticks_per_step=20, **options) for _ in range(2))
                env.reset(seed=5)
                actions = random_actions(env, 300)
                whole = play(env, actions)
                cut = len(whole) * 3 // 4
                env.reset(seed=5)
                play(env, actions[:cut])
                observation, info = other.restore_state(
                    pickle.loads(pickle.dumps(env.clone_state())))
                self.assertEqual((observation.tolist(), info), whole[cut - 1][::4])
                for twin in (other, copy.deepcopy(env), env):
                    self.assertEqual(play(twin, actions[cut:]), whole[cut:])

    def test_a_foreign_state_is_refused_and_the_game_is_kept(self):
        env, other = make("Classic"), make("Classic", ticks_per_step=5)
        for one in (env, other):
            one.reset(seed=1)
            one.step(action(one, walk="forward"))
        mine = env.clone_state()
        for state in (other.clone_state(), mine._replace(actions=b"\xff" * 5),
                      mine._replace(actions=mine.actions + b"\0")):
            self.assertRaisesRegex(ValueError, "other options", env.restore_state, state)
        self.assertEqual(env.clone_state(), mine)

    def test_a_replay_verifies(self):
        for name, options in VARIANTS:
            with self.subTest(name, **options):
                env = make(name, max_ticks=3000, **options)
                env.reset(seed=9)
                info = play(env, random_actions(env, 750))[-1][4]
                env.save_replay(self.folder / "episode.nstape")
                self.assertEqual(self.place.lab("replay verify episode.nstape")["result"],
                                 "verified")
                told = self.place.lab("replay info episode.nstape")
                self.assertEqual((told["seed"], told["ticks"]), (9, info["tick"]))

    def test_a_replay_does_not_replace_an_input(self):
        level = self.write("corridor.toml", CORRIDOR)
        env = make("Classic", level=level)
        env.reset(seed=1)
        self.assertRaisesRegex(ValueError, "the level", env.save_replay, level)
        self.assertEqual(level.read_text(), CORRIDOR)

    def test_the_picture_shows_the_player_moving_north(self):
        def players_row(env):
            rows, _ = np.nonzero((env.render() == (0x5F, 0xD3, 0xFF)).all(axis=2))
            return rows.mean()
        env = make("Classic", render_mode="rgb_array")
        env.reset(seed=1)
        before = players_row(env)
        play(env, [action(env, walk="forward")] * 15)
        self.assertAlmostEqual(before - players_row(env), 4.25 / 33 * 512 * 0.94, delta=3)


class Options(InFolder):
    def test_tuning_applies(self):
        env = make("Classic", tuning=self.write("slow.toml", "\ufeff[grinny]\r\ngrace = 600\r\n"),
                   max_ticks=3000, ticks_per_step=60)
        env.reset(seed=1)
        self.assertTrue(play(env, itertools.repeat(action(env)))[-1][3])

    def test_a_script_gets_its_params_and_its_failure_is_a_warning(self):
        script = self.write("mine.lua", """return { api = 2, think = function(senses)
            print(params.word, params.flag == true, params.number + 1)
            error("no more")
        end }""")
        env = make("Classic", script=script, params={"word": "boo", "flag": True, "number": 2})
        env.reset(seed=1)
        with (self.assertLogs("nightshift") as log,
              self.assertWarnsRegex(nightshift.ScriptWarning, r"mine.lua:3: no more")):
            env.step(action(env))
        self.assertRegex(log.output[0], r"mine.lua:2: boo\W+true\W+3")

    def test_grinny_can_hunt_a_scripted_bot(self):
        bot = self.write("bot.lua", """return { api = 2, think = function(senses)
            print(params.word)
            if senses.tick > 60 then error("no more") end
        end }""")
        env = make("Grinny", bot=bot, params={"word": "boo"}, ticks_per_step=60)
        env.reset(seed=1)
        with self.assertLogs("nightshift") as log:
            env.step(action(env))
        self.assertIn("bot.lua:2: boo", log.output[0])
        self.assertRaisesRegex(RuntimeError, "bot.lua:3: no more", env.step, action(env))
        env.reset(seed=1)
        self.assertEqual(env.step(action(env))[4]["tick"], 60)

    def test_a_mistake_is_named(self):
        for name, options, cause in [
            ("Classic", {"level": self.folder / "absent.toml"}, "absent.toml"),
            ("Classic", {"tuning": [self.write("bad.toml", "[grinny]\nsped = 1")]}, "bad.toml:2"),
            ("Classic", {"script": self.write("bad.lua", "return {")}, "bad.lua:1"),
            ("Classic", {"params": {"nowhere": 1}}, "nowhere"),
            ("Classic", {"shift": 7}, "from 1 to 6"),
            ("Classic", {"ticks_per_step": 0}, "from 1 to 60"),
            ("Classic", {"max_ticks": 10**9}, "max_ticks"),
            ("Classic", {"session": "main"}, "need a server"),
            ("Overtime", {"site": "hal"}, "did you mean 'hall'"),
            ("Overtime", {"lesson": "no"}, "lesson must be True or False"),
            ("Classic", {"difficulty": "hard"}, "no option 'difficulty'"),
            ("Overtime", {"shift": 2}, "no option 'shift'"),
            ("Funhouse", {"opponent": "player"}, "second player"),
            ("Grinny", {"bot": "carefull"}, "did you mean 'careful'"),
            ("Grinny", {"mode": "night_watch"}, "unknown mode"),
            ("Grinny", {"mode": "funhouse", "opponent": "careful"}, "duel"),
            ("Grinny", {"script": "any.lua"}, "no script would run"),
            ("Classic", {"params": {"a": None}}, r"params\['a'\] must be a bool"),
            ("Classic", {"params": {"b": [1]}}, r"params\['b'\] must be a bool"),
            ("Classic", {"params": {"c": float("nan")}}, r"params\['c'\] must be finite"),
            ("Classic", {"params": {1: 1}}, "a name in params must be a string"),
            ("Classic", {"params": ["a=1"]}, "params must be a dictionary"),
            ("Classic", {"max_ticks": 1e4}, "max_ticks must be an integer"),
            ("Classic", {"max_ticks": 2**63}, "max_ticks must be nearer"),
            ("Classic", {"ticks_per_step": True}, "ticks_per_step must be an integer"),
            ("Classic", {"tuning": {"grinny.speed": 1}}, "tuning must be a file's path"),
            ("Classic", {"tuning": [3]}, "tuning must be a file's path"),
            ("Classic", {"level": 0}, "level must be a file's path"),
            ("Classic", {"script": ["a.lua"]}, "script must be a file's path"),
            ("Classic", {"shift": 2.0}, "shift must be a string, an integer or a bool"),
            ("Classic", {"server": 19970}, "server must be a string"),
            ("Classic", {"session": 1}, "session must be a string"),
            ("Classic", {"real_time": "no"}, "real_time must be True or False"),
            ("Grinny", {"bot": 1}, "bot must be"),
            ("Grinny", {"mode": None}, "mode must be a string"),
        ]:
            with self.subTest(cause), self.assertRaisesRegex(ValueError, cause):
                make(name, **options)

    def test_a_bad_reset_changes_nothing(self):
        env = make("Classic", max_ticks=np.int32(100))
        env.reset(seed=1, options={})
        before = env.clone_state()
        self.assertRaisesRegex(ValueError, "no option 'shift'", env.reset, options={"shift": 6})
        self.assertRaisesRegex(ValueError, "seed must be", env.reset, seed=1.5)
        self.assertEqual(env.clone_state(), before)

    def test_a_bad_action_changes_nothing(self):
        env = make("Classic")
        self.assertRaises(ResetNeeded, env.step, action(env))
        env.reset(seed=1)
        before = env.clone_state()
        for bad in ([0] * 4, [0, 0, 7, 0, 0], [-1, 0, 0, 0, 0], [0.5] * 5, [256] * 5, None):
            self.assertRaises(ValueError, env.step, bad)
        self.assertEqual(env.clone_state(), before)
