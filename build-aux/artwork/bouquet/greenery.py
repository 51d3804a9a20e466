"""Leaves, ferns, fruit, and the ribbon that ties the stems."""

import numpy as np

from bouquet.forms import ACROSS, ALONG, berry, blade, stalk
from bouquet.plate import Plate
from flat.chance import about, between, pick
from flat.colour import ramp
from flat.shapes import Points, bow, curve, turn, walk

GREENS = ("#2c6040 #4c8848 #88a848", "#38705c #589070 #90b484", "#4c7c30 #80a438 #b8b848")


def leaf(plate: Plate, base: complex, way: complex, z: float, width: float = 0.27) -> None:
    """Grow a toothed leaf."""
    radii = [abs(way) * width * r for r in (0.03, 0.8, 1, 0.62, 0.01)]
    colours = ramp(pick(GREENS), ALONG * 0.55 + ACROSS * 0.15 + between(0, 0.35))
    blade(plate, bow(base, base + way, about(0.12)), z, radii, colours, (about(25), about(40)), 7)


def spray(plate: Plate, line: Points, z: float, size: float) -> None:
    """Grow a stem with pairs of leaves, and one at its end."""
    stalk(plate, line, z, 2, "#7c8040")
    stops = list(walk(line, size * 0.62))
    for at, way in stops[1:]:
        for side in (-1, 1):
            leaf(plate, at, way * turn(side * between(48, 66)) * size * 0.85, z + about(9))
    leaf(plate, stops[-1][0], stops[-1][1] * size, z + 10)


def strap(plate: Plate, text: str, z: float, width: float) -> None:
    """Grow the long leaf of a tulip or an iris."""
    colours = ramp(GREENS[1], ALONG * 0.7 + ACROSS * 0.25)
    blade(plate, curve(text), z, [width * 0.4, width, width * 0.8, 0.3], colours, (-20, 10, 60))


def fern(plate: Plate, line: Points, z: float, size: float) -> None:
    """Grow a frond."""
    stalk(plate, line, z + 8, 1.5, "#806030")
    stops = list(walk(line, 15))
    for i, (at, way) in enumerate(stops):
        reach = size * (1.06 - (i / len(stops)) ** 1.6)
        for side in (-1, 1):
            pinna = bow(at, at + way * turn(side * 66) * reach, side * 0.08)
            blade(plate, pinna, z, [4, 7, 5, 0.2], ramp(GREENS[2], ALONG * 0.7), teeth=6)


def cherries(plate: Plate, fork: complex, fruits: Points) -> None:
    """Hang cherries from a fork."""
    for i, at in enumerate(fruits):
        stalk(plate, bow(fork, at - 22j, about(0.12)), 60 + i * 14, 1.7, "#88983c")
        berry(plate, at, 40 + i * 14, 27j, "#ffffff #f05040 #c01020 #800c20", 1.08, 0.08)


def strawberry(plate: Plate, at: complex, way: complex, colours: str) -> None:
    """Hang a strawberry, with its seeds and its collar."""
    berry(plate, at, 60, way, colours, 0.8, 0.3)
    for row, t in enumerate(np.linspace(0.75, 2.6, 7)):
        girth = np.sin(t) * 0.8 * (1 + 0.3 * np.cos(t))
        for angle in np.arange(-1.1 + row % 2 * 0.22, 1.2, 0.44):
            seed = at + way * complex(-np.cos(t), girth * np.sin(angle))
            berry(
                plate,
                seed,
                60 + abs(way) * girth * np.cos(angle) + 1,
                way * 0.06,
                "#fff0a0 #e8c040",
                0.6,
            )
    for angle in range(-100, 101, 40):
        sepal = bow(at - way * 0.95, at - way * 0.95 + way * turn(angle) * 0.65, 0.1)
        blade(plate, sepal, 95, [2, 4.5, 0.2], ramp(GREENS[0], ALONG))


def ribbon(plate: Plate, knot: complex) -> None:
    """Tie a bow of blue silk."""
    edging = np.maximum(0.35 + np.sin(ALONG * 9) * 0.2, abs(abs(ACROSS) - 0.75) < 0.07)
    silk = ramp("#1c5890 #4898c0 #f0e8c8", edging)
    for z, text, roll in (
        (70, "0,0 -40,50 -100,78 -130,120 -185,135", (50, 0, -70, -170, -200)),
        (70, "0,0 50,40 80,95 130,108 178,122", (-50, 10, 60, 160, 190)),
        (95, "0,0 -55,-42 -120,-38 -128,8 -65,18 0,2", (60, 10, 30, 120, 180, 130)),
        (95, "0,0 55,-34 118,-22 120,24 60,26 0,4", (-60, -10, -30, -120, -180, -130)),
    ):
        blade(plate, knot + curve(text), z, [11, 18, 18, 16], silk, roll)
    blade(plate, bow(knot - 3 - 23j, knot + 3 + 24j, 0.06), 150, [12, 17, 12], silk)
