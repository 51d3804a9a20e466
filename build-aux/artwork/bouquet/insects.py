"""Butterflies, a dragonfly and a ladybird."""

import numpy as np

from bouquet.forms import ALONG, berry, blade, stalk
from bouquet.plate import Plate, grid
from flat.colour import ramp, rgb
from flat.shapes import bow, curve, even, turn
from flat.texture import blend, step

# Each wing fans out from the body to one of these margins. The head is toward the right.
HIND = curve("-0.08,0.66 -0.4,0.7 -0.62,0.52 -0.68,0.28 -0.5,0.06")
FORE = curve("0.56,0.7 0.56,0.98 0.3,0.98 0.08,0.84 -0.13,0.7")


def butterfly(plate: Plate, at: complex, way: complex, colours: str, rim: str) -> None:
    """Spread four veined wings, each with a row of spots in its dark rim."""
    along, across = grid(140)
    cells = np.cos(across * 7 * np.pi)
    pattern = ramp(colours, along / 0.8)
    dark = np.maximum(step(along - cells * 0.025, 0.72, 0.76), step(-cells, 0.86, 1) * 0.8)
    spots = step(np.hypot((along - 0.87) * 17, (1 - cells) * 0.9), 1, 0.7)
    pattern = blend(blend(pattern, rgb("#201820"), dark), rgb(rim), spots)
    for z, margin in ((200, HIND), (206, FORE)):
        wing = along * even(margin, len(along)) * (1 + cells * 0.014)
        for side in (wing, wing.conj() * 0.92):
            flat = at + way * side
            plate.surface(np.dstack([flat.real, flat.imag, z + along * 8]), pattern, across * 16)
    for place, size, squash in ((-0.26, 0.26, 0.2), (0.03, 0.15, 0.48), (0.2, 0.055, 1)):
        berry(plate, at + way * place, 220, way * size, "#b09060 #584028 #281c18", squash)
    for side in (-1, 1):
        tip = at + way * complex(0.66, side * 0.2)
        stalk(plate, bow(at + way * 0.2, tip, side * -0.1), 220, 0.6, "#281c18")
        berry(plate, tip, 222, 2, "#281c18 #281c18")


def dragonfly(plate: Plate, at: complex, way: complex) -> None:
    """Spread four netted wings from a long, ringed body."""
    for angle in (-76, -108, 76, 108):
        wing = bow(at, at + way * turn(angle), angle / 2500)
        radii = [abs(way) * r for r in (0.03, 0.09, 0.12, 0.12, 0.03)]
        blade(plate, wing, 200, radii, ramp("#d8a040 #c8e0e0 #b8d8e8 #4878a8", ALONG), teeth=12)
    for place in np.linspace(-1.15, -0.25, 8):
        berry(plate, at + way * place, 215, way * 0.085, "#c0f0f0 #2098b8 #104878", 0.5)
    berry(plate, at, 215, way * 0.2, "#d0f0b0 #289870 #104848", 0.48)
    for side in (-0.05, 0.05):
        berry(plate, at + way * complex(0.24, side), 220, way * 0.07, "#ffffff #286890 #102848")


def ladybird(plate: Plate, at: complex, way: complex) -> None:
    """Sit a ladybird on whatever is there."""
    black = "#786868 #181418 #181418"
    for angle in (50, 90, 135, -50, -90, -135):
        stalk(plate, bow(at, at + way * turn(angle) * 1.35, 0.15), 195, 0.8, "#181418")
    berry(plate, at + way * 0.85, 200, way * 0.45, black)
    berry(plate, at, 200, way, "#ffe8d8 #f04818 #b81410", 0.88)
    stalk(plate, bow(at - way, at + way), 220, 0.4, "#181418")
    for spot in (0.4 + 0.4j, -0.1 + 0.55j, -0.5 + 0.3j):
        for side in (spot, spot.conjugate()):
            berry(plate, at + way * side, 222, way * 0.15, black)
