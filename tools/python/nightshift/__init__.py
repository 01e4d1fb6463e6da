"""Gymnasium environments for NIGHT SHIFT. Importing this package registers them."""

import gymnasium

from nightshift import _core
from nightshift.env import NightShiftEnv
from nightshift.games import GameState, ScriptWarning
from nightshift.vector import NightShiftVectorEnv

__all__ = ["GameState", "NightShiftEnv", "NightShiftVectorEnv", "ScriptWarning"]
__version__ = _core.version


def _register(name: str, **options: str) -> None:
    gymnasium.register(f"NightShift/{name}", entry_point="nightshift:NightShiftEnv",
                       vector_entry_point="nightshift:NightShiftVectorEnv", kwargs=options)


_register("Classic-v0", mode="classic")
_register("Overtime-v0", mode="overtime")
_register("Funhouse-v0", mode="funhouse")
_register("Grinny-v0", mode="overtime", bot="careful")
