"""Paints the shapes of the spectators' map into an array."""

from __future__ import annotations

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

from nightshift import _core

SIZE = 512  # pixels each way
OVERSAMPLING = 2  # smooths the edges
MARGIN = 0.03

PLAYER, RIVAL, GRINNY, TAPE, MIND, FAINT = ("#5fd3ff", "#5fe89a", "#ff5a52", "#ffd166", "#c795ff",
                                            "#5b8579")
# By form and kind. Any other kind is left out.
COLOURS = {
    "area": {"floor": "#0e1b18", "platform": "#1a2d28", "ramp": "#1a2d28", "zone": "#3563b050",
             "furniture": "#3a5c53", "wall": "#6f9a8d", "door": "#d99a5b", "open_door": "#d99a5b40",
             "hint": "#c795ff18", "lit_gaze": "#ff5a521c", "dark_gaze": "#ff5a5240",
             "beam": "#fff0b830", "glimpse": "#5fd3ff30", "cell": "#0e1b18",
             "closing_cell": "#4a1a17", "lamplight": "#ffd98a55", "frame": "#5fd3ff40",
             "flash": "#ffffffd0", "ripple": "#ffffff20", "wreckage": "#3a5c5360"},
    "line": {"player_trail": "#5fd3ff70", "grinny_trail": "#ff5a5260", "path": "#ff5a52b0",
             "jump": MIND, "sighting": "#ffffff90", "script_line": "#ff9de2", "mirror": "#7fa99c",
             "shut_door": "#d99a5b", "leaf": "#ffc48a"},
    "pin": {"player": PLAYER, "grinny": GRINNY, "tape": TAPE, "bulb": TAPE, "tape_player": TAPE,
            "exit": RIVAL, "vent": FAINT, "haunt": "#c795ff50", "open_haunt": MIND,
            "landmark": MIND, "noise": "#ffffff", "script_point": "#ff9de2",
            "hideout": "#5fd3ff50", "ball": "#fff0b8", "locked_door": "#ffc48a",
            "latched_door": "#ffc48a"},
}
BODIES = ("player", "grinny")


def draw(picture: _core._Picture) -> NDArray[np.uint8]:
    """North is up."""
    (west, north, east, south), figures = picture
    side = SIZE * OVERSAMPLING
    scale = side * (1 - 2 * MARGIN) / max(east - west, south - north)
    image = Image.new("RGB", (side, side), "#040807")
    pen = ImageDraw.Draw(image, "RGBA")
    for form, kind, points, yaw, state, strength, rival in figures:
        if kind not in COLOURS[form] or len(points) < (1 if form == "pin" else 2):
            continue
        name = COLOURS[form][kind]
        if rival and form == "pin":
            name = RIVAL
        elif state in ("idle", "hiding"):
            name = FAINT
        red, green, blue, *alpha = ImageColor.getrgb(name)
        colour = (red, green, blue, round(strength * (alpha[0] if alpha else 255)))
        pixels = [(side / 2 + (x - (west + east) / 2) * scale,
                   side / 2 + (z - (north + south) / 2) * scale) for x, z in points]
        if form == "area":
            pen.polygon(pixels, colour)
        elif form == "line":
            pen.line(pixels, colour, 2 * OVERSAMPLING)
        else:
            pen.polygon(_symbol(kind, *pixels[0], yaw), colour)
    return np.array(image.reduce(OVERSAMPLING))


def _symbol(kind: str, x: float, y: float, yaw: float) -> list[tuple[float, float]]:
    """A body is an arrowhead, and anything else a diamond. Corners are angles and radii."""
    corners = ([(0, 11), (2.4, 9), (math.pi, 3), (-2.4, 9)] if kind in BODIES
               else [(quarter * math.pi / 2, 6) for quarter in range(4)])
    return [(x - math.sin(yaw + angle) * radius * OVERSAMPLING,
             y - math.cos(yaw + angle) * radius * OVERSAMPLING) for angle, radius in corners]
