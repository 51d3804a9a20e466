"""The one seeded random sequence, which makes every render of a picture the same."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

T = TypeVar("T")
RANDOM = np.random.default_rng(15)


def between(low: float, high: float) -> float:
    """Return any number in a range."""
    return float(RANDOM.uniform(low, high))


def about(spread: float) -> float:
    """Return a number near zero."""
    return between(-spread, spread)


def jitter(spread: float) -> complex:
    """Return a point near the origin."""
    return complex(about(spread), about(spread))


def sometimes(odds: float) -> bool:
    """Return true with the given probability."""
    return between(0, 1) < odds


def pick(choices: Sequence[T]) -> T:
    """Return one of the choices."""
    return choices[int(RANDOM.integers(len(choices)))]


def scatter(spacing: float, start: complex = 0j, end: complex = 1000 + 1000j) -> list[complex]:
    """Cover a rectangle evenly, but with no visible rows, from the top down."""
    points = [
        complex(x + row % 2 * spacing / 2, y) + jitter(spacing * 0.34)
        for row, y in enumerate(np.arange(start.imag, end.imag + spacing / 2, spacing * 0.87))
        for x in np.arange(start.real, end.real + spacing / 2, spacing)
    ]
    return sorted(points, key=lambda point: point.imag)
