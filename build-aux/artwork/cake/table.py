"""The cake, and the things of a party."""

from itertools import pairwise

import numpy as np

from cake.garden import GOLD, bloom, forget_me_nots
from cake.linen import Linen
from cake.stitches import beads, chain, coil, fade, petal, satin, stem
from flat.chance import between
from flat.colour import ramp
from flat.shapes import (
    Points,
    arc,
    bow,
    box,
    curve,
    even,
    join,
    leaf,
    loop,
    oval,
    points,
    ribbon,
    turn,
    under,
    walk,
)

CREAM, PEARL = "#fff4dc", "#fff0e8"
ICING = "#fffdf4 #fff4dc #e0c8a8"
WAXES = (
    "#58c8c0 #208890",
    "#a888e8 #6850b8",
    "#f8d048 #e09820",
    "#a8d068 #589840",
    "#68a8f0 #3868c8",
)


def _front(centre: complex, half: float) -> Points:
    """Return the near half of a level circle, from left to right."""
    ring = arc(0, half, 180, 0, 90)
    return centre + ring.real + 0.16j * ring.imag


def _tier(linen: Linen, top: complex, half: float, height: float, side: str, lid: str) -> None:
    wall = join(_front(top, half), _front(top + height * 1j, half))
    satin(linen, wall, 90, fade(top - half, top + half, side))
    satin(linen, oval(top, half, 0.16), 0, fade(top - half, top + half, lid))
    beads(linen, _front(top + height * 1j, half), 6.2, PEARL)


def stand(linen: Linen, at: complex) -> None:
    """Work a stand in gold thread."""
    gold = "#c88828 #fce088 #f0bc48 #986018"
    foot = loop("-44,20! -24,62 -34,84 -26,100 -112,138! 0,158 112,138! 26,100 34,84 24,62 44,20!")
    satin(linen, at + foot, 90, fade(at - 70, at + 90, gold))
    chain(linen, _front(at + 138j, 112), GOLD)
    satin(linen, oval(at, 268, 0.17), 0, fade(at - 268, at + 268, ICING))
    for spot, way in walk(_front(at, 266), 21):
        petal(linen, spot - 2j, (way * 1j + 2j) * 7, 1.1, gold)
    chain(linen, _front(at, 268), GOLD)


def cake(linen: Linen, at: complex) -> None:
    """Stack three tiers on a point: one swagged, one latticed, and one that drips."""
    top = at - 152j
    _tier(linen, top, 222, 146, "#58b8b0 #a8e8d8 #78d0c0 #48a8a8 #286880", ICING)
    hooks = _front(top + 12j, 220)[[0, 22, 34, 45, 56, 68, 89]]
    for one, other in pairwise(hooks):
        chain(linen, bow(one, other, 0.42), CREAM)
        beads(linen, bow(one + 14j, other + 14j, 0.58), 3.2, GOLD)
    for hook in hooks[1:-1]:
        coil(linen, hook + 4j, 13, "#c02858 #f890a8")
        petal(linen, hook + 66j, 30j, 0.55, ICING)
    chain(linen, _front(top, 222), CREAM)

    top -= 132j
    _tier(linen, top, 164, 124, "#e87890 #fcc0c8 #f898a8 #e06888 #a03868", ICING)
    upper, lower = _front(top + 4j, 162)[4::8], _front(top + 116j, 162)[4::8]
    linen.raise_work()
    for i in range(len(upper) - 2):
        stem(linen, bow(upper[i], lower[i + 2]), CREAM, 2.3)
        stem(linen, bow(upper[i + 2], lower[i]), CREAM, 2.3)
    for spot in (upper + lower)[1:-1] / 2:
        linen.bead(spot, 4.8, GOLD)
    chain(linen, _front(top, 164), CREAM)

    top -= 112j
    glaze = "#e03850 #f05868 #a01838"
    _tier(linen, top, 112, 106, "#f0d088 #fff4c8 #fce8a8 #e8c070 #b88848", glaze)
    rim = _front(top, 113)
    drips = 16 + 36 * np.sin(rim.real / 9.5) ** 4 * (0.65 + 0.35 * np.sin(rim.real / 17))
    satin(linen, join(rim, rim + drips * 1j), 90, fade(rim[0], rim[-1], glaze), 60)
    for i, foot in enumerate(points("-80,-2 -42,-8 0,-10 42,-8 80,-2")):
        _candle(linen, top + foot, 98 + 14 * np.cos(i * 2.3 - 4), WAXES[i])
    for i, spot in enumerate(even(_front(top - 6j, 98), 9)):
        linen.raise_work()
        if i % 2:
            linen.bead(spot + 3j, 9.5, "#4858b8")
        else:
            coil(linen, spot, 13, "#e8d0b0 #fffdf4")


def _candle(linen: Linen, foot: complex, height: float, colours: str) -> None:
    top = foot - height * 1j
    satin(linen, foot + box(-7, -height, 7, 0), -35, fade(foot, top, colours))
    for at, _ in list(walk(bow(foot, top), 15))[1:-1]:
        linen.stitch(at - 7 + 5j, at + 7 - 5j, CREAM, 4)
    flame = leaf(top - 3j, top - 58j + between(-6, 6), 0.44, 0.05)
    satin(linen, flame, 90, fade(top, top - 58j, "#f06020 #f89828 #fcd040"), 22)
    satin(linen, leaf(top - 5j, top - 36j, 0.36), 90, fade(top, top - 36j, "#fce060 #ffffff"))
    linen.stitch(top, top - 9j, "#382018", 2.4)


def glow(linen: Linen, at: complex) -> None:
    """Ray the candlelight out in threads that brighten toward their tips."""
    for i, angle in enumerate(np.arange(-215, 36, 3.6)):
        for reach in np.arange(22 + i % 2 * 34, 128 + i % 4 * 12, 23):
            colour = ramp("#88284c #a03850 #d06048 #f8b048", reach / 150)
            linen.stitch(at + turn(angle) * reach, at + turn(angle) * (reach + 16), colour, 3)


def cloth(linen: Linen, edge: Points) -> None:
    """Lay a tablecloth of checked linen."""
    with linen.cloth.within(under(edge)):
        linen.cloth.fill(under(edge), "#4c88a8")
        for i in range(-9, 19):
            linen.cloth.line(
                bow(complex(i * 66, 800), complex(i * 84 - 90, 1010)), "#c8e4e8", 24, 0.3
            )
        for y in (850, 900, 962):
            linen.cloth.line(bow(y * 1j, 1000 + y * 1j), "#c8e4e8", (y - 740) / 8, 0.3)
    for at, _ in walk(edge, 30):
        for angle in range(15, 180, 25):
            linen.stitch(at, at + turn(angle) * 16, CREAM, 3)
        linen.bead(at + 22j, 2.8, PEARL)
    chain(linen, edge, CREAM)


def present(linen: Linen, at: complex) -> None:
    """Wrap a box and tie it with a bow."""
    satin(linen, at + box(-76, -104, 76, 0), 45, fade(at - 76, at + 76, "#f8c848 #e09020"))
    satin(linen, at + box(-84, -128, 84, -98), 90, fade(at - 84, at + 84, "#fce078 #e8a030"), 40)
    for spot in points("-54,-76 -36,-48 -54,-20 54,-76 36,-48 54,-20"):
        bloom(linen, at + spot, 14, 6, ICING, "#d83848 #d83848")
    red, tie = "#f05858 #b81838", at - 132j
    satin(linen, at + box(-13, -129, 13, 1), 0, fade(tie, at, red))
    for side in (-1, 1):
        band = tie + curve(f"0,0 {side * 30},-42 {side * 64},-40 {side * 54},-10 0,0")
        satin(linen, ribbon(band, [4, 10, 9, 4]), 90 + side * 35, fade(tie - 50j, tie, red))
    coil(linen, tie, 13, red)


def teacup(linen: Linen, at: complex) -> None:
    """Set a cup of tea on its saucer."""
    china = fade(at - 70, at + 80, "#f0e8e0 #ffffff #e8e4e8 #a8a8c8")
    satin(linen, oval(at, 104, 0.22), 0, china)
    stem(linen, oval(at, 104, 0.22), GOLD)
    stem(linen, at + curve("66,-80 98,-88 106,-60 80,-36 52,-28"), GOLD, 6.5)
    satin(
        linen, at + loop("-76,-96! -64,-40 -30,-6! -32,4! 32,4! 30,-6! 64,-40 76,-96!"), 90, china
    )
    satin(linen, oval(at - 96j, 75, 0.22), 0, fade(at - 75, at + 75, "#884018 #d08838"))
    stem(linen, oval(at - 96j, 76, 0.22), GOLD, 3.6)
    forget_me_nots(linen, at - 42j)
