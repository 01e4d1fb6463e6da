"""A batch of native games, with what the single and the vector environment have in common."""

from __future__ import annotations

import logging
import os
import secrets
import warnings
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from nightshift import _core, checks

FilePath = str | os.PathLike[str]
Observation = NDArray[np.float32]
Action = NDArray[np.integer[Any]]
Info = dict[str, Any]

TICKS_PER_SECOND = 60
RENDER_MODES = ["rgb_array"]

log = logging.getLogger("nightshift")


class ScriptWarning(RuntimeWarning):
    """Grinny's script has failed, and the built-in script plays the rest of that game."""


class GameState(NamedTuple):
    """A moment of a game. It can be pickled, and restored wherever the options are the same."""

    seed: int
    actions: bytes
    hash: int


class Games:
    """The keyword arguments are those of every environment. See docs/python.md."""

    def __init__(self, count: int, *, mode: str, bot: FilePath | None = None,
                 level: FilePath | None = None, tuning: FilePath | Sequence[FilePath] = (),
                 script: FilePath | None = None,
                 params: Mapping[str, str | float | bool] | None = None,
                 ticks_per_step: int = 4, max_ticks: int = 36_000, render_mode: str | None = None,
                 server: str = "", session: str = "", real_time: bool = False,
                 **choices: str | int) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be 'rgb_array' or None, and not {render_mode!r}")
        options = _core.TaskOptions()
        options.mode = checks.text("mode", mode)
        options.bot = None if bot is None else checks.path("bot", bot)
        options.level = "" if level is None else checks.path("level", level)
        options.script = "" if script is None else checks.path("script", script)
        options.tuning = checks.paths("tuning", tuning)
        options.params = {} if params is None else checks.params(params)
        options.choices = {name: checks.choice(name, value) for name, value in choices.items()}
        options.ticks_per_step = checks.integer("ticks_per_step", ticks_per_step)
        options.max_ticks = checks.integer("max_ticks", max_ticks)
        options.drawn = render_mode is not None
        options.server = checks.text("server", server)
        options.session = checks.text("session", session)
        options.real_time = checks.flag("real_time", real_time)
        self.batch = _core.Batch(options, checks.integer("num_envs", count))

        self.render_mode = render_mode
        self.render_fps = TICKS_PER_SECOND / ticks_per_step
        self.observation_names = tuple(self.batch.observation_names)
        self.action_names = {name: tuple(offered) for name, offered in self.batch.action_names}
        self.observation_space = spaces.Box(-1, 1, (len(self.observation_names),), np.float32)
        self.action_space = spaces.MultiDiscrete([len(c) for c in self.action_names.values()])
        self.begun = False
        self._count = count
        self._has_script = bool(script or bot)

    def reset(self, seeds: Mapping[int, int | None]) -> _core._Results:
        """Takes a seed by the index of each game to reset. None means the next of its series."""
        checked = {index: checks.seed(seed) for index, seed in seeds.items()}
        if not self.begun:
            if len(checked) < self._count:
                raise ResetNeeded("The first reset must be of every environment.")
            checked = {index: secrets.randbits(53) if seed is None else seed
                       for index, seed in checked.items()}
        results = self.batch.reset(checked)
        self.begun = True
        return results

    def step(self, actions: ArrayLike, shape: tuple[int, ...]) -> _core._Results:
        self.require_reset()
        array = np.asarray(actions)
        if array.shape != shape or array.dtype.kind not in "iub":
            raise ValueError(f"Expected integers of shape {shape}, "
                             f"and not {array.dtype} of shape {array.shape}.")
        results = self.batch.step(np.ascontiguousarray(array, np.int64))
        if self._has_script:
            errors, printed = self.batch.take_script_output()
            for line in printed:
                log.info("%s", line)
            for error in errors:
                warnings.warn(error, ScriptWarning, stacklevel=3)
        return results

    def restore(self, index: int, state: GameState) -> _core._Results:
        if self._count > 1:
            self.require_reset()
        results = self.batch.restore(index, *state)
        self.begun = True
        return results

    def clone(self, index: int) -> GameState:
        self.require_reset()
        return GameState(*self.batch.clone(index))

    def save_replay(self, index: int, path: FilePath) -> None:
        self.require_reset()
        self.batch.save_replay(index, checks.path("path", path))

    def close(self) -> None:
        self.batch.close()
        self.begun = False

    def require_reset(self) -> None:
        if not self.begun:
            raise ResetNeeded("Call reset() first.")
