"""Colours, as linear RGB vectors, and ways to blend them."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeAlias

from mathutils import Color, Vector

Colour: TypeAlias = str | Vector
"""An sRGB colour such as "#ff8800", or a linear one."""

Paint: TypeAlias = Colour | Callable[[Vector], Colour]
"""One colour, or a colour for each point of a shape."""

WHITE, BLACK = "#ffffff", "#000000"


@cache
def _parse(code: str) -> Vector:
    return Vector(Color([c / 255 for c in bytes.fromhex(code[1:])]).from_srgb_to_scene_linear())


def rgb(colour: Colour) -> Vector:
    """Return a colour in linear RGB."""
    return _parse(colour) if isinstance(colour, str) else colour


def mix(start: Colour, end: Colour, amount: float) -> Vector:
    """Blend two colours."""
    return rgb(start).lerp(rgb(end), min(1.0, max(0.0, amount)))


def gradient(colours: Sequence[Colour], amount: float) -> Vector:
    """Blend through evenly spaced colours as `amount` goes from 0 to 1."""
    place = amount * (len(colours) - 1)
    first = min(len(colours) - 2, max(0, int(place)))
    return mix(colours[first], colours[first + 1], place - first)


def vary(colour: Colour, amount: float = 0.15) -> Vector:
    """Make a colour lighter or darker at random."""
    return rgb(colour) * random.uniform(1 - amount, 1 + amount / 2)


def fade(start: float, end: float, value: float) -> float:
    """Go smoothly from 0 at `start` to 1 at `end`, which may be the smaller."""
    t = min(1.0, max(0.0, (value - start) / (end - start)))
    return t * t * (3 - 2 * t)
