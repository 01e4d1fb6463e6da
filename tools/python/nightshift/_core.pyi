from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

# Observations, rewards, terminated, truncated and infos, each with a row for every environment.
_Results: TypeAlias = tuple[NDArray[np.float32], NDArray[np.float64], NDArray[np.bool_],
                            NDArray[np.bool_], dict[str, Any]]
# Form, kind, points, yaw, state, strength and whether it is the second duellist's.
_Figure: TypeAlias = tuple[str, str, list[tuple[float, float]], float, str, float, bool]
# The west, north, east and south edges, and the figures from back to front.
_Picture: TypeAlias = tuple[tuple[float, float, float, float], list[_Figure]]

version: str


class TaskOptions:
    mode: str
    level: str
    tuning: list[str]
    script: str
    params: dict[str, str]
    choices: dict[str, str]
    bot: str | None
    ticks_per_step: int
    max_ticks: int
    drawn: bool
    server: str
    session: str
    real_time: bool

    def __init__(self) -> None: ...


class Batch:
    def __init__(self, options: TaskOptions, size: int) -> None: ...
    @property
    def action_names(self) -> list[tuple[str, list[str]]]: ...
    @property
    def observation_names(self) -> list[str]: ...
    def reset(self, seeds: dict[int, int | None]) -> _Results: ...
    def step(self, actions: NDArray[np.int64]) -> _Results: ...
    def clone(self, index: int) -> tuple[int, bytes, int]: ...
    def restore(self, index: int, seed: int, actions: bytes, hash: int) -> _Results: ...
    def save_replay(self, index: int, path: str) -> None: ...
    def picture(self, index: int) -> _Picture: ...
    def take_script_output(self) -> tuple[list[str], list[str]]: ...
    def close(self) -> None: ...
