"""The little pictures that stand for mountains, woods and towns."""

import numpy as np

from chart.sheet import BARE, BLUE, GOLD, RED
from flat.chance import about, between, jitter, pick, sometimes
from flat.colour import one_of
from flat.press import Press
from flat.shapes import arc, bow, box, curve, even, join, leaf, oval, points, ribbon, turn
from flat.sheet import Fade


def mountain(press: Press, foot: complex, size: float, colours: str) -> None:
    """Draw a peak in profile, hatched on its eastern side."""
    top = foot + size * complex(about(0.15), -1.1)
    left, ridge, right = (
        even(bow(top, foot + size * end, bend), 8)
        + np.array([0, *(jitter(size * 0.05) for _ in range(7))])
        for end, bend in ((-0.85, -0.05), (0.08 + 0.1j, about(0.12)), (0.9, 0.05))
    )
    press.cut(np.concatenate([left[::-1], right, ridge[-1:]]), Fade(top, foot, colours), 0)
    press.colour.fill(join(ridge, right), "#604058", 0.4)
    press.hatch(join(ridge, right), 58, 2.2, 0.75)
    press.stroke(np.concatenate([left[::-1], right[1:]]), 2.1)
    press.stroke(ridge, 1.3)
    for at in left[1:6]:
        press.stroke(bow(at + size * 0.12, at + size * (0.02 + 0.24j), -0.1), 0.9)


def hill(press: Press, foot: complex, size: float) -> None:
    """Draw a round hill."""
    brow = foot + size * curve("-1.2,0 -0.6,-0.36 -0.05,-0.72 0.55,-0.44 1.2,0")
    press.cut(brow, Fade(foot - size * 1j, foot, "#a89030 #e8d898"), 0)
    press.stroke(brow, 1.5)
    for at in brow[28:52:4]:
        press.stroke(bow(at, at + (at.imag - foot.imag) * (0.2 - 0.9j), -0.2), 0.9)


def volcano(press: Press, foot: complex, size: float) -> None:
    """Draw the one mountain that smokes."""
    mountain(press, foot, size, "#d84020 #a07058 #c8a068")
    top = foot - size * 0.98j
    for i, at in reversed(list(enumerate(even(top + curve("0,-16 10,-42 42,-60 84,-62"), 12)))):
        puff = at + jitter(5)
        press.cut(oval(puff, 6 + i * 0.9), Fade(puff - 12j, puff + 14j, "#ffffff #b0a8b8"), 0.9)
        press.stroke(arc(puff, 3 + i * 0.7, -10, 130), 1)
    for angle in (-140, -40, -115, -65, -90):
        flame = leaf(top + 4j, top + turn(angle) * 28, 0.34, about(0.15))
        press.cut(flame, Fade(top, top - 26j, f"{GOLD} {RED}"), 0.8)


def tree(press: Press, foot: complex, is_fir: bool) -> None:
    """Draw a tree and its shadow."""
    press.stroke(bow(foot, foot + 9), 1.1, 0.7)
    press.key.line(bow(foot, foot - 6j), "#000000", 1.3)
    if is_fir:
        crown = foot + points(
            "0,-22 3.5,-14 2,-14 5,-8 3,-8 6,-3 -6,-3 -3,-8 -5,-8 -2,-14 -3.5,-14"
        )
        press.cut(crown, one_of("#387858 #488868"), 0.8)
    else:
        ring = arc(0, between(5.5, 7.2), 0, 360)
        crown = foot - 11j + ring * (1 + 0.1 * np.sin(np.angle(ring) * 7))
        press.cut(crown, one_of("#58983c #80b040 #488848 #a8b838"), 0.8)
    press.hatch(crown[(crown - foot).real > 0.5], 60, 1.8, 0.55)


def palm(press: Press, foot: complex) -> None:
    """Draw a palm."""
    top = foot + complex(about(10), -32)
    press.cut(ribbon(bow(foot, top, 0.1), [2, 1.2]), "#b88048", 0.7)
    for angle in (160, 20, -165, -15, -125, -55):
        frond = leaf(top, top + turn(angle) * 19, 0.3, 0.16 if abs(angle) > 90 else -0.16)
        press.cut(frond, "#58a040", 0.7)


def _building(press: Press, foot: complex, half: float, height: float, roof: float) -> None:
    press.cut(foot + box(-half, -height, half, 0), BARE, 0.9)
    press.hatch(foot + box(half * 0.4, -height, half, 0), 90, 1.6, 0.5)
    eaves = foot - height * 1j + np.array([-half - 1.4, -roof * 1j, half + 1.4])
    press.cut(eaves, pick([RED, RED, BLUE]) if roof > half * 1.5 else RED, 0.9)
    for y in np.arange(height - 4, 3, -7):
        press.key.fill(foot + box(-1.6, -y, 0.6, -y + 3.4), "#000000")
    if height > 28:
        press.stroke(bow(eaves[1], eaves[1] - 11j), 1.2)
        press.cut(eaves[1] + points("0,-11 11,-9 0,-5"), GOLD, 0.6)


def town(press: Press, foot: complex, half: float) -> None:
    """Crowd roofs and steeples together. A large town has a wall."""
    rows = round(half / 15)
    for row in range(rows, 0, -1):
        reach = half * (1.05 - row / rows * 0.5)
        for x in np.arange(-reach, reach + 1, 11):
            at = foot + complex(x + about(2), -row * 9)
            if sometimes(0.16) or (row == rows and abs(x) < 6):
                _building(press, at, 4, between(18, 22 + half * 0.3), 15)
            else:
                _building(press, at, 6, between(9, 14), 7)
    if half > 30:
        wall = bow(foot - half - 6j, foot + half - 6j, 0.07)
        press.cut(join(wall, wall - 11j), "#f0c8a0", 1)
        for at in even(wall, rows + 2):
            _building(press, at + 1j, 4.6, 18, 8)


def field(press: Press, at: complex, way: complex) -> None:
    """Plough a strip."""
    plot = at + way * box(-13, -8, 13, 8)
    press.cut(plot, one_of("#f0d060 #b8cc68 #e0a860 #98bc60"), 0.7)
    press.hatch(plot, np.angle(way, deg=True) + pick([0, 90]), 2.8, 0.45)


def lighthouse(press: Press, foot: complex) -> None:
    """Light a beacon."""
    lamp = foot - 52j
    for angle in range(0, 360, 30):
        press.cut(leaf(lamp, lamp + turn(angle) * (26 if angle % 60 else 18), 0.2), GOLD, 0.5)
    for i in range(4):
        press.cut(
            foot - i * 11j + box(i * 1.3 - 10, -11, 10 - i * 1.3, 0), BARE if i % 2 else RED, 1
        )
    _building(press, foot - 44j, 5, 11, 8)
