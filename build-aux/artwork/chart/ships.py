"""A galleon under full sail."""

import numpy as np

from chart.sheet import BARE, BLUE, GOLD, RED
from flat.chance import about, between
from flat.press import Press
from flat.shapes import Points, arc, bow, box, curve, even, join, loop, oval, points, ribbon
from flat.sheet import Fade

# The ship sails to the left, and is about 300 long before it is scaled.
HULL = loop(
    "-150,-42! -104,-32! -102,-54! -62,-50! -58,-32! 10,-30 44,-36! 48,-56! 82,-62! "
    "86,-82! 128,-94! 118,-40 100,12! -70,12! -104,-12"
)
SHEER = curve("-150,-36 -80,-22 0,-18 70,-28 130,-52")


def wash(press: Press, at: complex, half: float) -> None:
    """Curl the water at the foot of a ship or a beast."""
    for row in range(2):
        for x in np.arange(-half + row * 9, half, 19):
            crest = at + complex(x, row * 7 + about(2)) + curve("-13,7 -4,0 4,-6 10,-3! 6,0 13,7")
            press.cut(crest, Fade(crest[0] - 12j, crest[0], "#ffffff #78b8d0"), 0)
            press.stroke(crest, 1.4)
            press.stroke(crest[:28] + 2 + 3j, 0.8)


class Galleon:
    """Draws a ship at a place. The scale also heels it over."""

    def __init__(self, press: Press, at: complex, scale: complex) -> None:
        self._press, self._at, self._scale = press, at, scale
        self._line = min(1.2, abs(scale) * 2.2)

    def _put(self, shape: Points) -> Points:
        return self._at + shape * self._scale

    def _cut(self, shape: Points, colour: str) -> None:
        self._press.cut(self._put(shape), colour, self._line)

    def _rope(self, start: complex, end: complex) -> None:
        self._press.key.line(self._put(bow(start, end, 0.02)), "#000000", self._line * 0.6)

    def _sail(self, top: complex, half: float, drop: float, stripes: str) -> None:
        head = bow(top - half * (0.85 - 0.08j), top + half * (0.85 - 0.08j), 0.03, 29)
        foot = bow(top + drop * 1j - half * 1.1, top + drop * 1j + half * 0.95, -0.13, 29)
        seams = [self._put(bow(a, b, 0.17)) for a, b in zip(head, foot, strict=True)]
        sail = np.concatenate([self._put(head), seams[-1], self._put(foot)[::-1], seams[0][::-1]])
        self._press.cut(sail, BARE, self._line * 1.2)
        for i in range(0, 28, 4):
            self._press.colour.fill(join(seams[i], seams[i + 4]), stripes if i % 8 else BARE)
            self._press.key.line(seams[i], "#000000", self._line * 0.5)
        self._press.colour.fill(join(seams[21], seams[28]), "#987858", 0.3)
        self._press.hatch(join(seams[22], seams[28]), 20, 2.4, 0.55)
        self._cut(ribbon(bow(head[0] - 7, head[-1] + 7), [1, 2.2, 1]), "#885028")

    def _mast(self, x: float, height: float, half: float, flag: str) -> None:
        top = complex(x, -height)
        for foot in range(8, 40, 7):
            self._rope(top + height * 0.36j, complex(x + foot, -30))
        for t in np.linspace(0.6, 0.97, 12):
            left, right = (
                top + height * 0.36j + t * complex(f, height * 0.64 - 30) for f in (8, 36)
            )
            self._rope(left, right)
        self._cut(ribbon(bow(complex(x, -25), top), [3.2, 1.4]), "#a86830")
        t = np.linspace(0, 1, 30)
        self._cut(ribbon(top + 5j - t * 66 + 5j * np.sin(t * 9) * t**0.5, [6, 4, 0.3]), flag)
        if half:
            self._sail(top + height * 0.11j, half * 0.68, height * 0.24, "#f8e8c0")
            self._sail(top + height * 0.42j, half, height * 0.33, "#e05840")
            self._cut(top + height * 0.36j + points("-10,0 10,0 7,9 -7,9"), GOLD)

    def draw(self) -> None:
        """Rig the masts, and plank the hull in front of them."""
        for start, end in (
            (-180 - 88j, -72 - 205j),
            (-72 - 195j, 12 - 245j),
            (12 - 245j, 88 - 175j),
            (88 - 180j, 128 - 94j),
        ):
            self._rope(start, end)
        self._cut(ribbon(bow(-100 - 38j, -184 - 90j), [3, 1.4]), "#a86830")
        self._mast(88, 190, 0, GOLD)
        lateen = self._put(loop("52,-92! 140,-182! 136,-140 122,-102! 88,-102"))
        self._press.cut(lateen, "#f8e8c0", self._line)
        self._press.hatch(lateen, 100, 6, 0.5)
        self._mast(12, 262, 54, RED)
        self._mast(-72, 216, 42, BLUE)
        self._sail(-156 - 72j, 19, 30, "#f8e8c0")
        self._cut(HULL, "#b87838")
        with self._press.within(self._put(HULL)):
            for rise, colour in (
                (-44, BLUE),
                (-30, RED),
                (-15, BLUE),
                (-9, GOLD),
                (10, GOLD),
                (22, "#704020"),
            ):
                self._cut(
                    join(SHEER + rise * 1j, SHEER + (rise + (4 if colour == GOLD else 14)) * 1j),
                    colour,
                )
            for drop in range(-4, 40, 4):
                self._press.stroke(self._put(SHEER + drop * 1j), self._line * 0.7)
            for at in even(SHEER, 14)[2:-1]:
                self._cut(at + box(-3.4, -1.5, 3.4, 5.5), "#301c18")
                self._cut(oval(at - 23j, 3), GOLD)
                self._cut(arc(at - 35j, 3.6, 180, 360), BARE)
        self._press.key.line(self._put(HULL), "#000000", self._line * 1.4)
        self._cut(oval(130 - 104j, 9j, 0.55), GOLD)
        wash(self._press, self._put(np.array(10 + 10j)), abs(self._scale) * between(125, 135))
