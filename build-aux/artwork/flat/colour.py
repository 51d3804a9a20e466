"""Colours, as red, green and blue from 0 to 1."""

from typing import TypeAlias

import numpy as np

from flat.chance import RANDOM, about, pick
from flat.shapes import Numbers

Colour: TypeAlias = str | Numbers


def rgb(colour: Colour) -> Numbers:
    """Return the channels of a colour, which may be written as "#rrggbb"."""
    if isinstance(colour, str):
        return np.array(list(bytes.fromhex(colour[1:]))) / 255
    return colour


def mix(one: Colour, other: Colour, part: float) -> Numbers:
    """Return a colour part of the way to another."""
    return rgb(one) + (rgb(other) - rgb(one)) * min(max(part, 0), 1)


def ramp(colours: str, part: float | Numbers) -> Numbers:
    """Return the colour, or the colours, part of the way through a written list."""
    stops = np.array([rgb(word) for word in colours.split()])
    places = np.linspace(0, 1, len(stops))
    return np.stack([np.interp(part, places, channel) for channel in stops.T], axis=-1)


def vary(colour: Colour, amount: float) -> Numbers:
    """Return the colour as another batch of the dye might give it."""
    shift = about(amount) + RANDOM.uniform(-amount, amount, 3) * 0.35
    return np.clip(rgb(colour) * (1 + shift), 0, 1)


def one_of(colours: str) -> Numbers:
    """Return any colour of a written list."""
    return rgb(pick(colours.split()))
