"""The surfaces that plants are made of: petals, blades, stalks and berries."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bouquet.plate import Plate, grid
from flat.chance import about, between
from flat.colour import Colour, ramp, rgb
from flat.shapes import Numbers, Points, even, heading, length, profile, turn

ALONG, ACROSS = grid()
LINE_GAP = 2.7


class Head(NamedTuple):
    """A flower's place, the direction it leans in, and how far it is turned from the viewer."""

    at: complex
    z: float
    size: float
    lean: float = -90
    tilt: float = 30

    def place(self, around: Points, up: Numbers) -> Numbers:
        """Return knots in the picture for knots given around and along the flower's axis."""
        tilt = turn(self.tilt)
        flat = around.real * tilt.real + up * tilt.imag + 1j * around.imag
        flat = self.at + flat * turn(self.lean) * self.size
        z = self.z + (up * tilt.real - around.real * tilt.imag) * self.size
        return np.stack([flat.real, flat.imag, z], axis=-1)


class Petal(NamedTuple):
    """A petal's shape. Its spread is its angle from the flower's axis, from base to tip."""

    spread: Sequence[float]
    reach: float = 1
    width: float = 0.45
    cup: float = 0.6
    ruffle: float = 0.03
    outline: Sequence[float] = (0.12, 0.6, 0.92, 1, 0.78)
    rounding: float = 0.2


def streaks(count: float) -> Numbers:
    """Return irregular stripes, around zero, that run along a surface."""
    waves = (np.sin(ACROSS * count * k + ALONG * about(3) + about(3)) for k in (0.4, 1, 1.7, 2.9))
    return sum(waves) / 2


def petal(plate: Plate, head: Head, angle: float, shape: Petal, colours: Numbers) -> None:
    """Grow a petal at an angle round the flower's axis."""
    steps = np.linspace(0, 1, len(ALONG))
    ways = np.exp(1j * np.radians(profile(shape.spread, len(steps)) + about(4)))
    notches = np.sin(ACROSS * 6 + about(3)) + np.sin(ACROSS * 15 + about(3)) * 0.5
    along = ALONG * (1 - shape.rounding * abs(ACROSS) ** 2.4 + (notches - 1.5) * shape.ruffle * 0.5)
    # In the plane of the axis, the real part is up and the imaginary part is outward.
    spine = np.interp(along, steps, np.cumsum(ways) / len(steps)) * shape.reach
    side = ACROSS * profile(shape.outline, len(steps))[:, None] * shape.width * shape.reach
    waves = np.sin(ACROSS * between(4, 7) + about(3)) * ALONG**3 + streaks(9) * 0.2 * ALONG**2
    lift = shape.cup * side**2 / shape.reach + waves * shape.ruffle * shape.reach
    spine = spine - 1j * np.interp(along, steps, ways) * lift
    knots = head.place((spine.imag + 1j * side) * turn(angle), spine.real)
    plate.surface(knots, colours, ACROSS * shape.width * shape.reach * head.size / LINE_GAP)


def blade(
    plate: Plate,
    line: Points,
    z: float,
    radii: Sequence[float],
    colours: Numbers,
    roll: Sequence[float] = (0, 0),
    teeth: int = 0,
) -> None:
    """Lay a creased strip along a line. It rolls about the line, and teeth give it side veins."""
    spine = even(line, len(ALONG))
    half = profile(radii, len(spine))[:, None]
    veins = ALONG * teeth - abs(ACROSS) * half / length(line) * teeth * 0.9
    side = ACROSS * half * (1 - (ALONG * teeth * 2 % 1) * 0.1 * ACROSS**4)
    quilt = abs(np.sin(veins * np.pi)) * half * 0.045
    section = side + 1j * (abs(side) * (0.55 - 0.4 * abs(ACROSS)) + quilt)
    section = section * np.exp(1j * np.radians(profile(roll, len(spine))))[:, None]
    flat = spine[:, None] + 1j * heading(spine)[:, None] * section.real
    height = z + section.imag + np.sin(ALONG * np.pi) * min(length(line) * 0.13, 20)
    lines = ACROSS * max(radii) / LINE_GAP
    if teeth:
        ribs = np.maximum(np.exp(-((np.sin(veins * np.pi) / 0.3) ** 2)) * 0.5, abs(ACROSS) < 0.05)
        colours = colours + (rgb("#d0dc90") - colours) * ribs[..., None] * 0.7
        lines = veins * length(line) / teeth / LINE_GAP / 1.3
    plate.surface(np.dstack([flat.real, flat.imag, height]), colours, lines)


def stalk(plate: Plate, line: Points, z: float, radius: float, colour: Colour = "#6c9440") -> None:
    """Draw a round stem."""
    _, across = grid(40 if length(line) > 70 else 10)
    spine = even(line, len(across))
    flat = spine[:, None] + 1j * heading(spine)[:, None] * radius * np.sin(across * 1.5)
    knots = np.dstack([flat.real, flat.imag, z + radius * np.cos(across * 1.5)])
    plate.surface(knots, rgb(colour), across * radius / 2)


def berry(
    plate: Plate,
    at: complex,
    z: float,
    radius: complex,
    colours: str,
    squash: float = 1,
    taper: float = 0,
) -> None:
    """Draw a ball, whose colours run from its highlight to its shadow."""
    along, across = grid(48 if abs(radius) > 8 else 10)
    girth = np.sin(along * np.pi) * squash * (1 + taper * np.cos(along * np.pi))
    flat = radius * (-np.cos(along * np.pi) + 1j * girth * np.sin(across * np.pi / 2))
    height = z + abs(radius) * girth * np.cos(across * np.pi / 2)
    shine = abs(flat / abs(radius) + (0.32 + 0.36j) * squash) ** 0.7
    knots = np.dstack([(at + flat).real, (at + flat).imag, height])
    plate.surface(knots, ramp(colours, shine), across * abs(radius) / 2.2)
