"""Lines and outlines, each an array of points."""

import cmath
import math
from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import PchipInterpolator

Points: TypeAlias = NDArray[np.complex128]
Numbers: TypeAlias = NDArray[np.float64]


def turn(degrees: float) -> complex:
    """Return the direction at an angle."""
    return cmath.rect(1, math.radians(degrees))


def points(text: str) -> Points:
    """Read points written as "x,y x,y"."""
    pairs = (word.rstrip("!").split(",") for word in text.split())
    return np.array([complex(float(x), float(y)) for x, y in pairs])


def smooth(knots: Points, closed: bool = False, corners: Sequence[int] = ()) -> Points:
    """Return a spline through the knots, which is sharp only at the corners."""
    ahead, behind = np.roll(knots, -1) - knots, knots - np.roll(knots, 1)
    if not closed:
        ahead[-1], behind[0] = behind[-1], ahead[0]
    leaving, arriving = unit(ahead), unit(behind)
    is_round = ~np.isin(np.arange(len(knots)), corners)
    leaving[is_round] = arriving[is_round] = unit(leaving + arriving)[is_round]
    t = np.linspace(0, 1, 14, endpoint=False)
    spans = [
        knots[i]
        + ahead[i] * t * t * (3 - 2 * t)
        + abs(ahead[i]) * t * (1 - t) * (leaving[i] * (1 - t) - arriving[(i + 1) % len(knots)] * t)
        for i in range(len(knots) - (not closed))
    ]
    return np.concatenate([*spans, knots[:1] if closed else knots[-1:]])


def curve(text: str, closed: bool = False) -> Points:
    """Return a line through written points. A "!" after a point makes it a corner."""
    corners = [i for i, word in enumerate(text.split()) if word.endswith("!")]
    return smooth(points(text), closed, corners)


def loop(text: str) -> Points:
    """Return a closed `curve`."""
    return curve(text, closed=True)


def unit(vectors: Points) -> Points:
    """Return the vectors at a length of one."""
    return vectors / np.maximum(abs(vectors), 1e-9)


def heading(line: Points) -> Points:
    """Return the direction of a line at each of its points."""
    return unit(np.gradient(line))


def length(line: Points) -> float:
    """Return the distance along a line."""
    return float(abs(np.diff(line)).sum())


def even(line: Points, count: int) -> Points:
    """Return a number of equally spaced points of a line."""
    run = np.concatenate([[0], np.cumsum(abs(np.diff(line)))])
    return np.interp(np.linspace(0, run[-1], count), run, line)


def spaced(line: Points, step: float) -> Points:
    """Return points of a line that are about a step apart."""
    return even(line, max(2, round(length(line) / step) + 1))


def walk(line: Points, step: float) -> Iterator[tuple[complex, complex]]:
    """Yield the place and the direction at each step along a line."""
    stops = spaced(line, step)
    yield from zip(stops.tolist(), heading(stops).tolist(), strict=True)


def profile(values: Sequence[float], count: int) -> Numbers:
    """Spread a few values smoothly over a number of places."""
    return PchipInterpolator(np.linspace(0, 1, len(values)), values)(np.linspace(0, 1, count))


def beside(line: Points, offsets: Sequence[float]) -> Points:
    """Return a line that keeps to the right of another, at a changing distance."""
    return line + 1j * heading(line) * profile(offsets, len(line))


def join(one: Points, other: Points) -> Points:
    """Return the outline between two lines that run the same way."""
    return np.concatenate([one, other[::-1]])


def ribbon(spine: Points, radii: Sequence[float]) -> Points:
    """Return the outline of a stem, a limb or a brush stroke."""
    side = beside(spine, radii)
    return join(side, 2 * spine - side)


def bow(start: complex, end: complex, bend: float = 0, count: int = 24) -> Points:
    """Return a line that bulges to its right by a part of its length."""
    t = np.linspace(0, 1, count)
    return start + (end - start) * (t + 4j * bend * t * (1 - t))


def leaf(base: complex, tip: complex, width: float, bend: float = 0, blunt: float = 0) -> Points:
    """Return a pointed oval. Bluntness, up to 1, rounds its tip as on a petal."""
    spine, t = bow(base, tip, bend, 32), np.linspace(0, 1, 32)
    swell = abs(np.sin(np.pi * t ** (0.85 + blunt * 0.7))) ** (0.9 - blunt * 0.42)
    side = 1j * heading(spine) * swell * width * abs(tip - base) / 2
    return join(spine + side, spine - side)


def arc(centre: complex, radius: float, start: float, end: float, count: int = 48) -> Points:
    """Return a part of a circle."""
    return centre + radius * np.exp(1j * np.radians(np.linspace(start, end, count)))


def oval(centre: complex, radius: complex, squash: float = 1) -> Points:
    """Return an ellipse. The radius gives the length and the direction of one axis."""
    ring = arc(0, 1, 0, 360, 32 if abs(radius) < 30 else 120)
    return centre + radius * (ring.real + 1j * squash * ring.imag)


def box(left: float, top: float, right: float, bottom: float) -> Points:
    """Return a rectangle."""
    return np.array([left, right, right, left]) + 1j * np.array([top, top, bottom, bottom])


def under(line: Points, bottom: float = 1010) -> Points:
    """Return the outline of everything below a skyline."""
    return np.append(line, line[[-1, 0]].real + 1j * bottom)


def holds(outline: Points, point: complex) -> bool:
    """Tell whether a point is inside an outline."""
    rays = outline - point + 1e-7j
    return bool(abs(np.angle(np.roll(rays, 1) / rays).sum()) > np.pi)
