"""Many games as a Gymnasium vector environment, stepped by one native call."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from nightshift import _core, checks
from nightshift.drawing import draw
from nightshift.games import RENDER_MODES, Action, FilePath, Games, GameState, Info, Observation

Mask = NDArray[np.bool_]


class NightShiftVectorEnv(VectorEnv[Observation, Action, NDArray[Any]]):
    """Gives the results of a `SyncVectorEnv`. The other options are those of `Games`."""

    def __init__(self, num_envs: int = 1,
                 autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
                 **options: Any) -> None:
        self._autoreset = AutoresetMode(autoreset_mode)
        self._games = games = Games(num_envs, **options)
        self._over: Mask = np.zeros(num_envs, np.bool_)
        self._all: Mask = np.ones(num_envs, np.bool_)
        self.num_envs = num_envs
        self.single_observation_space = games.observation_space
        self.single_action_space = games.action_space
        self.observation_space = batch_space(games.observation_space, num_envs)
        self.action_space = batch_space(games.action_space, num_envs)
        self.observation_names = games.observation_names
        self.action_names = games.action_names
        self.render_mode = games.render_mode
        self.metadata = {"autoreset_mode": self._autoreset, "render_modes": RENDER_MODES,
                         "render_fps": games.render_fps}

    def reset(self, *, seed: int | Sequence[int | None] | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Environment i takes `seed + i`. The option `reset_mask` chooses which to reset."""
        mask = np.asarray(checks.reset_options(options, "reset_mask").get("reset_mask", self._all))
        if mask.shape != self._all.shape or mask.dtype != np.bool_:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans.")
        if seed is None:
            seed = [None] * self.num_envs
        elif isinstance(seed, int | float | np.number):
            super().reset(seed=checks.seed(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        if len(seed) != self.num_envs:
            raise ValueError(f"Expected {self.num_envs} seeds, and not {len(seed)}.")
        chosen = {index: seed[index] for index in np.flatnonzero(mask).tolist()}
        return self._start(self._games.reset(chosen), mask)

    def step(self, actions: Action) -> tuple[Observation, NDArray[np.float64], Mask, Mask, Info]:
        if self._autoreset is AutoresetMode.DISABLED and self._over.any():
            raise ResetNeeded(f"Episodes are over in {np.flatnonzero(self._over)}; reset them.")
        observations, rewards, terminated, truncated, infos = self._games.step(
            actions, (self.num_envs, len(self.action_names)))
        over = self._over = terminated | truncated
        if self._autoreset is not AutoresetMode.SAME_STEP or not over.any():
            return observations, rewards, terminated, truncated, _masked(infos, self._all)

        finished = np.flatnonzero(over).tolist()
        final = np.full(self.num_envs, None, object)
        for index in finished:
            final[index] = observations[index]
        ending = {"final_obs": final, "_final_obs": over.copy(),
                  "final_info": _masked(infos, over), "_final_info": over.copy()}
        observations, infos = self._start(self._games.reset(dict.fromkeys(finished)), self._all)
        return observations, rewards, terminated, truncated, infos | ending

    def render(self) -> tuple[NDArray[np.uint8], ...] | None:  # type: ignore[override]
        if self.render_mode is None:
            return None
        self._games.require_reset()
        return tuple(draw(self._games.batch.picture(index)) for index in range(self.num_envs))

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_games"):  # Gymnasium also closes one whose options were refused
            self._games.close()

    def clone_state(self, index: int) -> GameState:
        return self._games.clone(index)

    def restore_state(self, index: int, state: GameState) -> tuple[Observation, Info]:
        """Changes one environment, and returns what a reset of only that one would."""
        return self._start(self._games.restore(index, state), np.arange(self.num_envs) == index)

    def save_replay(self, index: int, path: FilePath) -> None:
        self._games.save_replay(index, path)

    def _start(self, results: _core._Results, mask: Mask) -> tuple[Observation, Info]:
        observations, _, terminated, truncated, infos = results
        self._over = terminated | truncated
        return observations, _masked(infos, mask)


def _masked(infos: Info, mask: Mask) -> Info:
    """Gymnasium's form, in which "_name" says which rows of "name" hold a value."""
    masked, everywhere = {}, np.count_nonzero(mask) == len(mask)
    for name, column in infos.items():
        if not everywhere:
            column[~mask] = 0
        masked[name], masked["_" + name] = column, mask.copy()
    return masked
