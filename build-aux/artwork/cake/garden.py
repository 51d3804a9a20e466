"""Flowers, sprigs and a bird."""

import numpy as np

from cake.linen import Linen
from cake.stitches import coil, fade, fishbone, knot, petal, satin, stem
from flat.chance import about, between, jitter, pick
from flat.colour import one_of, ramp
from flat.shapes import Points, bow, curve, loop, turn, walk

GREENS = ("#286838 #58983c #a8c858", "#28685c #58a084 #b0d8b0", "#587c28 #98ac38 #d8d870")
GOLD = "#f0bc48"


def bloom(linen: Linen, at: complex, size: float, count: int, colours: str, heart: str) -> None:
    """Work petals round a heart of knots. A large flower has two rings of them."""
    start = between(0, 360)
    for ring, reach in enumerate((1, 0.72) if size > 58 else (1,)):
        for i in range(count):
            way = turn(start + (i + ring / 2) * 360 / count + about(3))
            petal(
                linen, at, way * size * reach * between(0.94, 1.04), min(0.95, 4.9 / count), colours
            )
    linen.raise_work()
    seeds = max(1, int((size * (0.36 if count > 14 else 0.24) / 3) ** 2))
    for i in reversed(range(seeds)):
        knot(linen, at + turn(i * 137.5) * 3 * i**0.5, ramp(heart, i / seeds + about(0.15)))


def rose(linen: Linen, at: complex, size: float, colours: str) -> None:
    """Weave a rose among its leaves."""
    start = between(0, 360)
    for angle in (0, 55, 170, 250):
        way = turn(start + angle) * size
        fishbone(linen, at + way * 0.7, way * 1.15, pick(GREENS), 0.55)
    coil(linen, at, size, colours)


def sprig(linen: Linen, line: Points, size: float) -> None:
    """Work a stem with leaves on alternate sides."""
    green = pick(GREENS)
    stem(linen, line, ramp(green, 0.5))
    stops = list(walk(line, size * 0.42))
    for i, (at, way) in enumerate(stops[:-1]):
        fishbone(linen, at, way * turn(48 if i % 2 else -48) * size * between(0.85, 1.1), green)
    fishbone(linen, stops[-1][0], stops[-1][1] * size, green)


def spike(linen: Linen, line: Points, colours: str) -> None:
    """Work lavender or mimosa, in knots that thin toward the tip."""
    stem(linen, line, "#78a878", 2.4)
    stops = list(walk(line, 2.1))[-52:]
    linen.raise_work()
    for i, (at, way) in enumerate(stops):
        knot(linen, at + way * 1j * about(15 - i * 0.23), ramp(colours, i / 60 + about(0.3)), 2.9)


def berries(linen: Linen, line: Points, colours: str) -> None:
    """Work a twig of glass berries."""
    stem(linen, line, "#a88050", 2.6)
    for i, (at, way) in enumerate(list(walk(line, 13))[2:]):
        tip = at + way * turn(50 if i % 2 else -50) * between(14, 24)
        linen.stitch(at, tip, "#a88050", 2)
        linen.bead(tip, between(6, 7.6), one_of(colours))


def star(linen: Linen, at: complex, size: float) -> None:
    """Cross gold threads under a bead."""
    linen.raise_work()
    for angle in range(0, 360, 45):
        linen.stitch(at, at + turn(angle) * size * (0.55 if angle % 90 else 1), GOLD, 2)
    linen.bead(at, 3, "#fff0c8")


def blue_tit(linen: Linen, at: complex, size: float) -> None:
    """Perch a bird that faces left, shaded feather by feather."""

    def patch(text: str, angle: float, colours: str) -> None:
        outline = at + size * loop(text)
        ends = outline[outline.imag.argmin()].imag, outline[outline.imag.argmax()].imag
        satin(linen, outline, angle, fade(ends[0] * 1j, ends[1] * 1j, colours), 14)

    for x in (-10, 8):
        stem(linen, at + size * bow(complex(x + 4, 36), complex(x - 2, 62)), "#a8a8b8")
    for i in range(3):
        fishbone(
            linen, at + size * (40 + 22j), size * 76 * turn(26 + i * 7), "#204890 #4888d0", 0.17
        )
    patch("-48,-28 -48,8 -22,38 20,44 52,30! 20,-10 -10,-34", 50, "#fce858 #f8d030 #d8a020")
    patch("-16,-42 16,-26 48,18! 8,0 -20,-22", 45, "#b0c858 #689050")
    for i in range(5):
        way = size * (70 - i * 7) * turn(27 + i * 6)
        fishbone(linen, at + size * (-2 - 14j - i * (3 - 2j)), way, "#1c4088 #3880d0 #a8d8f8", 0.24)
    patch("-62,-46 -50,-66 -26,-68 -10,-50 -14,-28 -36,-18 -56,-26", 15, "#ffffff #f0f0e8")
    patch("-56,-60! -42,-73 -22,-70 -12,-56! -34,-61", 10, "#68b8f0 #2870c8")
    for text in ("-61,-46 -38,-49 -11,-45", "-11,-48 -15,-28 -36,-18 -54,-25 -59,-36"):
        stem(linen, at + size * curve(text), "#182860", 4.4)
    patch("-60,-48! -77,-40! -59,-37!", 0, "#d8c8a8 #887868")
    linen.bead(at + size * (-45 - 48j), size * 4.6, "#100c10")


def butterfly(linen: Linen, at: complex, way: complex, colours: str) -> None:
    """Work four wings, with beads at their tips."""
    for side in (-1, 1):
        for angle, reach in ((122, 0.76), (62, 1)):
            wing = way * turn(side * angle) * reach
            petal(linen, at, wing, 0.8, colours)
            for spot in (-14, 0, 14):
                linen.bead(at + wing * turn(spot) * 0.82, 2.8, "#fff4dc")
        stem(linen, bow(at, at + way * turn(side * 16) * 0.75, side * -0.1), GOLD, 1.8)
    stem(linen, bow(at - way * 0.4, at + way * 0.2), "#584030", 6)


def forget_me_nots(linen: Linen, at: complex, colours: str = "#e8f4ff #68a8f0 #4880e0") -> None:
    """Work a cluster of tiny flowers."""
    for i in range(6):
        floret = at + turn(i * 137.5) * 16 * np.sqrt(i) + jitter(2)
        bloom(linen, floret, 13, 5, colours, f"{GOLD} {GOLD}")
