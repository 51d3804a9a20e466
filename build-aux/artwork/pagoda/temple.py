"""The pagoda, the bridge that leads to it, and the people who cross."""

import numpy as np

from flat.colour import one_of
from flat.press import Press
from flat.shapes import Points, bow, box, curve, join, leaf, loop, oval, points, ribbon, turn, walk
from flat.sheet import Fade
from pagoda.rubbing import PAPER, VERMILION

GOLD = "#e8b030"
DECK = bow(-70 + 870j, 722 + 802j, -0.118, 101)


def _storey(press: Press, foot: complex, half: float) -> None:
    press.cut(foot + box(-half, -62, half, 0), Fade(foot - 52j, foot - 25j, "#701814 #d8441f"))
    for bay in (-0.64, 0, 0.64):
        panel = foot + bay * half + box(-half * 0.22, -36, half * 0.22, -4)
        press.cut(panel, PAPER if bay else "#30282c", 1)
    rail = half + 15
    for x in np.linspace(-rail + 2, rail - 2, 11):
        press.cut(foot + x + box(-1.3, -14, 1.3, 0), VERMILION, 0.6)
    for y in (-15, -3):
        press.cut(foot + box(-rail, y, rail, y + 3.6), VERMILION, 0.9)
    top, span = foot - 50j, half + 60
    eave = top + curve(f"{-span},-17 {-span * 0.62},-3 0,0 {span * 0.62},-3 {span},-17")
    press.cut(np.append(eave, top + points(f"{half + 6},9 {-half - 6},9")), "#9c2418")
    for at, _ in list(walk(eave, 7))[2:-2]:
        press.colour.dot(at + 3j, 1.6, "#f4d890")
    slope = top + curve(f"{span},-21 {span * 0.68},-19 {half * 0.7},-36")
    roof = np.concatenate([eave, slope, (2 * top.real - slope.conj())[::-1]])
    press.cut(roof, Fade(top - 34j, top, "#1c343c #4c8c80"), 1.6)
    with press.within(roof):
        for t in np.linspace(-1, 1, 31):
            press.stroke(bow(top + t * half * 0.8 - 40j, top + t * span + 3j, t * 0.1), 1.1)
    for side in (-1, 1):
        bell = top + side * (span - 4) - 14j
        press.stroke(bow(bell, bell + 9j), 1.2)
        press.cut(bell + points("-2,7 2,7 4,16 -4,16"), GOLD, 0.8)


def pagoda(press: Press, foot: complex) -> None:
    """Stack five storeys under a spire of nine rings."""
    for course in range(3):
        for x in np.arange(-88 - course * 11, 80 + course * 11, 22):
            stone = foot + course * 12j + box(x, 0, x + 22, 12)
            press.cut(stone, one_of("#a8a498 #c8c0a8 #8c9094"), 1)
    for storey in range(5):
        _storey(press, foot - storey * 80j, 62 - storey * 6.5)
    top = foot - 404j
    press.cut(top + loop("-28,0! -12,-7 0,-20! 12,-7 28,0!"), "#1c343c")
    press.cut(top + box(-2, -112, 2, -12), GOLD, 1)
    for ring in range(9):
        press.cut(oval(top - (28 + ring * 8) * 1j, 12 - ring * 0.7, 0.24), GOLD, 0.9)
    press.cut(leaf(top - 98j, top - 126j, 0.42), GOLD, 1)


def stairs(press: Press, top: complex, foot: complex) -> None:
    """Wind stone steps from the pagoda down to the bridge, through a gate."""
    for i, (at, _) in enumerate(walk(bow(top, foot, -0.14), 10)):
        half = 22 + i * 1.1
        press.cut(at + box(-half, 0, half, 11), Fade(at, at + 11j, "#f4ead0 #e4d8bc #807c80"), 1)
    gate = foot + 33 - 26j
    for x in (-41, 41):
        press.cut(ribbon(bow(gate + x, gate + x * 0.88 - 84j), [4.6, 4]), VERMILION)
    press.cut(gate + box(-54, -68, 54, -61), VERMILION)
    for y, ink in ((-90, VERMILION), (-96, "#1c2430")):
        press.cut(ribbon(gate + y * 1j + bow(-64, 64, 0.06), [3.6, 3.6]), ink)


def _walker(press: Press, foot: complex, size: complex, robe: str, parasol: str) -> None:
    def at(text: str) -> Points:
        shape = loop(text)
        return foot + shape.real * size.real + 1j * shape.imag * abs(size)

    gown = at("-0.17,0! -0.1,-0.3 -0.11,-0.55 -0.08,-0.76 0.03,-0.81 0.11,-0.68 0.1,-0.35 0.13,0!")
    press.cut(gown, robe)
    with press.within(gown):
        for i in range(22):
            press.colour.dot(
                foot + abs(size) * complex(np.sin(i * 2.4) * 0.11, -i / 28), 1.5, PAPER
            )
    press.cut(at("-0.2,-0.63! -0.08,-0.6! 0.11,-0.6! 0.11,-0.5! -0.2,-0.46!"), GOLD, 1)
    press.cut(at("-0.03,-0.74! 0.1,-0.64 0.19,-0.62! 0.15,-0.4 0.02,-0.42"), robe, 1)
    press.stroke(at("0.19,-0.6! 0.02,-1.1!"), 1.4)
    press.cut(at("0,-0.8 0.07,-0.81 0.09,-0.88 0.04,-0.94 -0.02,-0.88"), "#fbecd8", 0.9)
    press.cut(at("0.09,-0.91! 0.04,-0.98 -0.05,-0.99 -0.1,-0.93 -0.03,-0.84! 0.02,-0.9"), "#1c1a26")
    hub, way = foot - 1.17j * abs(size), turn(-16 * np.sign(size.real)) * abs(size)
    press.cut(hub + way * loop("0,0! 0.2,0.06 0.38,0.16! 0,0.17 -0.38,0.16! -0.2,0.06"), parasol)
    for rib in np.linspace(-0.3, 0.3, 8):
        press.stroke(bow(hub, hub + way * complex(rib, 0.17)), 0.8)


def bridge(press: Press) -> None:
    """Span the water on trestles, with a rail on each side of the walkers."""
    for stop in (14, 32, 50, 68, 85):
        top = DECK[stop]
        for lean in (-1, 1):
            pile = bow(top + lean * 13, complex(top.real + lean * 23, 915))
            press.cut(ribbon(pile, [5.5, 6]), Fade(780j, 915j, "#38241c #986438"))
        for y in np.arange(top.imag + 48, 890, 44):
            press.cut(top.real + box(-32, y, 32, y + 7), "#7c4c2c")
    press.cut(join(DECK - 16j, DECK), "#e4c488")
    for at, _ in walk(DECK, 9):
        press.stroke(bow(at, at + 6 - 16j), 1)
    press.cut(ribbon(DECK - 44j, [2.4, 2.4]), "#a82c1c", 1)
    for at, _ in walk(DECK, 54):
        press.cut(at + box(8, -44, 12, -16), "#a82c1c", 1)
    _walker(press, DECK[29] - 6j, 108, "#5c3878", "#f0cc68")
    _walker(press, DECK[40] - 6j, 82, "#e07c88", "#fbf2dc")
    _walker(press, DECK[66] - 6j, -112, "#1c3868", "#e0582c")
    for rise, radius in ((14, 2), (32, 3.2)):
        press.cut(ribbon(DECK - rise * 1j, [radius, radius]), VERMILION, 1.1)
    for at, _ in walk(DECK, 81):
        press.cut(at + box(-4, -40, 4, 2), VERMILION, 1.1)
        press.cut(leaf(at - 39j, at - 56j, 0.62), GOLD, 1)
    press.cut(join(DECK, DECK + 20j), VERMILION, 1.6)
    press.cut(join(DECK + 20j, DECK + 27j), "#5c1c18")
    for at, _ in walk(DECK + 10j, 27):
        press.cut(oval(at, 2.6), GOLD, 0.7)
