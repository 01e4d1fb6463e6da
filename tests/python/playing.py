"""Plays the environments, for the tests beside this file. tools/test-python runs them."""

import tempfile
import unittest
from pathlib import Path

import gymnasium
import numpy as np
from programs import Workplace

import nightshift

gymnasium.register_envs(nightshift)

NAMES = ("Classic", "Overtime", "Funhouse", "Grinny")


def make(name, **options):
    return gymnasium.make(f"NightShift/{name}-v0", **options).unwrapped


def make_vec(name, count, *arguments, **options):
    return gymnasium.make_vec(f"NightShift/{name}-v0", count, *arguments, **options)


def action(env, **chosen):
    assert chosen.keys() <= env.action_names.keys()
    return np.array([choices.index(chosen[name]) if name in chosen else 0
                     for name, choices in env.action_names.items()])


def named(env, observation):
    return dict(zip(env.observation_names, observation.tolist(), strict=True))


def random_actions(env, count, seed=1):
    env.action_space.seed(seed)
    return [env.action_space.sample() for _ in range(count)]


def play(env, actions):
    """The result of each step, up to the episode's end, in a form that can be compared."""
    results = []
    for chosen in actions:
        observation, reward, terminated, truncated, info = env.step(chosen)
        results.append((observation.tolist(), reward, terminated, truncated, info))
        if terminated or truncated:
            break
    return results


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="night shift é-")))
        self.place = Workplace(self.folder)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return self.folder / name
