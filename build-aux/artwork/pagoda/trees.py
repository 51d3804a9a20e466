"""Maples, pines and the rocks that they grow on."""

import numpy as np

from flat.chance import about, between, jitter, scatter
from flat.colour import Colour, mix, one_of, ramp
from flat.press import Press
from flat.shapes import Points, beside, bow, curve, holds, loop, oval, ribbon, smooth, turn, walk
from flat.sheet import Fade

AUTUMN = "#a81c1c #d03420 #e45c24 #f09430 #f0c048"
LOBES = ((-122, 0.48), (-78, 0.76), (-38, 0.94), (0, 1.08), (38, 0.94), (78, 0.76), (122, 0.48))


def _maple_leaf(press: Press, at: complex, way: complex, colour: Colour) -> None:
    lobe = np.array([0.36 * turn(-19), 0.6 * turn(-12), 1, 0.6 * turn(12)])
    knots = np.concatenate([*(lobe * turn(angle) * reach for angle, reach in LOBES), [-0.08]])
    is_near = abs(way) > 16
    outline = at + way * smooth(knots, True, range(0, len(knots), 2))
    press.cut(outline, colour, 1 if is_near else 0.45)
    for angle, reach in LOBES if is_near else ():
        press.stroke(bow(at, at + way * turn(angle) * reach * 0.75), 0.8, 0.7)


def _limb(press: Press, line: Points, radii: list[float]) -> None:
    press.cut(ribbon(line, radii), "#5c3c2c", 1.5)
    for at, way in walk(line, 6):
        start = at + way * 1j * about(radii[-1] + 2)
        press.stroke(bow(start, start + way * between(6, 15), about(0.3)), 1.4)


def maple_bough(press: Press) -> None:
    """Reach in from the upper left, close to the eye."""
    limbs = [
        (curve("-20,40 70,70 160,62 260,92 350,80 420,44"), [17.0, 9, 3]),
        (curve("50,66 80,140 60,200 84,258"), [8.0, 2]),
        (curve("160,64 190,130 250,176 290,196"), [7.0, 2]),
        (curve("120,64 190,20 290,0"), [6.0, 3]),
    ]
    for line, radii in limbs:
        _limb(press, line, radii)
    for line, _ in limbs:
        for at, _ in list(walk(line, 11))[2:]:
            way = turn(80 + about(95))
            end = at + way * between(14, 60)
            press.stroke(bow(at, end, about(0.2)), 1.8)
            colour = ramp(AUTUMN, at.real / 800 + between(-0.1, 0.6))
            _maple_leaf(press, end, way * between(26, 40), colour)


def maple(press: Press, centre: complex, size: float, hue: float) -> None:
    """Heap small leaves into a crown that is lighter on top."""
    crown = oval(centre, size, 0.66)
    press.cut(oval(centre, size * 0.9, 0.62), mix(ramp(AUTUMN, hue), "#401014", 0.5), 0)
    for at in scatter(9.5, centre - size * (1 + 1j), centre + size * (1 + 1j))[::-1]:
        if holds(crown, at + jitter(9)):
            colour = ramp(AUTUMN, hue + (centre - at).imag / size * 0.4 + about(0.16))
            _maple_leaf(press, at, turn(90 + about(70)) * between(9, 12), colour)


def _needles(press: Press, centre: complex, size: float) -> None:
    pad = centre + size * loop("-1,0.1! -0.65,-0.2 0,-0.38 0.65,-0.2 1,0.1! 0,0.16")
    press.cut(pad, "#143428", 0)
    for at in scatter(13, centre - size * (1 + 0.4j), centre + size * (1 + 0.2j)):
        if holds(pad, at):
            green = ramp("#7ca450 #3c7848 #1c4c38", 0.75 + (at - centre).imag / size * 2)
            fan = [at + turn(angle) * between(12, 15) for angle in range(-170, 0, 20)]
            press.cut(np.array([at + 3j, *fan]), green, 0)
            for tip in fan:
                press.stroke(bow(at + 2j, tip + (tip - at) * 0.15, count=8), 0.95)


def pine(press: Press, trunk: str, girth: float, pads: list[tuple[complex, int]]) -> None:
    """Grow a crooked pine, with a branch to each pad of needles."""
    line = curve(trunk)
    for centre, _ in pads:
        fork = line[abs(line - centre - 45j).argmin()]
        _limb(press, bow(fork, centre + 4j, about(0.2)), [girth * 0.35, 2])
    _limb(press, line, [girth, girth * 0.6, girth * 0.25])
    for centre, size in pads:
        _needles(press, centre, size)


def rock(press: Press, text: str, colours: str) -> None:
    """Cut a crag, with creases down its face and moss on its brow."""
    outline = loop(text)
    top, bottom = outline.imag.min(), outline.imag.max()
    press.cut(outline, Fade(top * 1j, bottom * 1j, colours), 2.2)
    with press.within(outline):
        for at in scatter(
            40, complex(outline.real.min(), top), complex(outline.real.max(), bottom)
        ):
            crease = smooth(at + np.cumsum([jitter(9) - 5 + 13j for _ in range(4)]), False, [1, 2])
            press.colour.fill(ribbon(beside(crease, [-5, -5]), [0, 8, 0]), "#282430", 0.25)
            press.stroke(crease, 2.4)
            for _ in range(2):
                press.colour.dot(at + jitter(11), between(1.2, 2.8), one_of("#1c4030 #a8bc68"))
