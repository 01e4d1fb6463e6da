"""One game as a Gymnasium environment."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from nightshift import _core, checks
from nightshift.drawing import draw
from nightshift.games import RENDER_MODES, Action, FilePath, Games, GameState, Info, Observation


class NightShiftEnv(gymnasium.Env[Observation, Action]):
    """The options are those of `Games`. `copy.deepcopy` and `pickle` keep the game's state."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 15}

    def __init__(self, **options: Any) -> None:
        self._options = options
        self._games = games = Games(1, **options)
        self._over = False
        self.observation_space = games.observation_space
        self.action_space = games.action_space
        self.observation_names = games.observation_names
        self.action_names = games.action_names
        self.render_mode = games.render_mode
        self.metadata = self.metadata | {"render_fps": games.render_fps}

    def reset(self, *, seed: int | None = None,
              options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """`seed` is the game's own, as `nightshift-lab sim --seed` takes it."""
        checks.reset_options(options)
        super().reset(seed=checks.seed(seed))
        observation, _, _, _, info = self._first_row(self._games.reset({0: seed}))
        return observation, info

    def step(self, action: Action) -> tuple[Observation, float, bool, bool, Info]:
        if self._over:
            raise ResetNeeded("The episode is over; call reset().")
        return self._first_row(self._games.step(action, (len(self.action_names),)))

    def render(self) -> NDArray[np.uint8] | None:  # type: ignore[override]
        """The game from above, as a spectator sees it."""
        if self.render_mode is None:
            return None
        self._games.require_reset()
        return draw(self._games.batch.picture(0))

    def close(self) -> None:
        self._games.close()

    def clone_state(self) -> GameState:
        return self._games.clone(0)

    def restore_state(self, state: GameState) -> tuple[Observation, Info]:
        """Plays the game again up to that moment, so the cost grows with the episode's length."""
        observation, _, _, _, info = self._first_row(self._games.restore(0, state))
        return observation, info

    def save_replay(self, path: FilePath) -> None:
        """Writes the episode so far, for `nightshift --replay` and `nightshift-lab`."""
        self._games.save_replay(0, path)

    def __getstate__(self) -> tuple[dict[str, Any], GameState | None, dict[str, Any]]:
        rest = {name: value for name, value in vars(self).items() if name != "_games"}
        return self._options, self.clone_state() if self._games.begun else None, rest

    def __setstate__(self, kept: tuple[dict[str, Any], GameState | None, dict[str, Any]]) -> None:
        options, state, rest = kept
        vars(self).update(rest, _games=Games(1, **options))
        if state is not None:
            self.restore_state(state)

    def _first_row(self, results: _core._Results) -> tuple[Observation, float, bool, bool, Info]:
        observations, rewards, terminated, truncated, infos = results
        self._over = terminated.item() or truncated.item()
        info = {name: column.item() for name, column in infos.items()}
        return observations[0], rewards.item(), terminated.item(), truncated.item(), info
