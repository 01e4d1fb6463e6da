"""Checks the types of a caller's options, and gives them the forms that the native code takes."""

from __future__ import annotations

import os
import reprlib
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np


def _refusal(name: str, wanted: str, value: object) -> ValueError:
    return ValueError(f"{name} must be {wanted}, and not {reprlib.repr(value)}")


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise _refusal(name, "a string", value)
    return value


def flag(name: str, value: object) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise _refusal(name, "True or False", value)
    return bool(value)


def integer(name: str, value: object) -> int:
    if not isinstance(value, int | np.integer) or isinstance(value, bool):
        raise _refusal(name, "an integer", value)
    if int(value).bit_length() > 63:
        raise _refusal(name, "nearer to 0", value)
    return int(value)


def seed(value: object) -> int | None:
    if value is None:
        return None
    if not isinstance(value, int | np.integer) or not 0 <= int(value) < 2**64:
        raise _refusal("seed", "an integer from 0 to 2**64 - 1", value)
    return int(value)


def path(name: str, value: object) -> str:
    if not isinstance(value, str | os.PathLike):
        raise _refusal(name, "a file's path", value)
    return os.path.expanduser(os.fsdecode(value))


def paths(name: str, value: object) -> list[str]:
    if value is None:
        return []
    if isinstance(value, str) or not isinstance(value, Sequence):
        return [path(name, value)]
    return [path(name, item) for item in value]


def choice(name: str, value: object) -> str:
    if not isinstance(value, str | int | np.integer | np.bool_):
        raise _refusal(name, "a string, an integer or a bool", value)
    return str(value)


def params(given: object) -> dict[str, str]:
    if not isinstance(given, Mapping):
        raise _refusal("params", "a dictionary", given)
    return {text("a name in params", name): _param(name, value) for name, value in given.items()}


def _param(name: str, value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return str(value).lower()
    if isinstance(value, float | np.floating) and not np.isfinite(value):
        raise _refusal(f"params[{name!r}]", "finite", value)
    if not isinstance(value, str | int | float | np.integer | np.floating):
        raise _refusal(f"params[{name!r}]", "a bool, int, float or str", value)
    return str(value)


def reset_options(given: object, *known: str) -> Mapping[str, Any]:
    if given is None:
        return {}
    if not isinstance(given, Mapping):
        raise _refusal("options", "a dictionary", given)
    for name in given:
        if name not in known:
            raise ValueError(f"reset() has no option {name!r}; a game's options go to make()")
    return given
