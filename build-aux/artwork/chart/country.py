"""Where the rivers, ranges, woods and towns lie."""

from collections.abc import Callable
from functools import partial

import numpy as np

from chart import symbols
from chart.coast import distance, ragged
from flat.chance import between, jitter, scatter, sometimes
from flat.press import Press
from flat.shapes import Numbers, curve, even, oval, points, ribbon, spaced, turn

RIVERS = (
    "330,270 380,350 455,400 500,450 535,492",
    "290,250 250,320 205,350 172,408",
    "620,360 690,400 752,452",
)
RANGES = (
    ("185,175 260,200 340,190 410,230 470,290 560,340 640,345", 44, "#ffffff #c8b0a0 #b89058"),
    ("290,470 320,530 370,580", 27, "#f0d8a8 #c89858 #a8a858"),
)
TOWNS = (
    (450 + 490j, 56),
    (150 + 345j, 36),
    (700 + 535j, 34),
    (385 + 130j, 32),
    (452 + 632j, 20),
    (745 + 385j, 20),
    (282 + 402j, 18),
    (205 + 262j, 20),
    (110 + 385j, 16),
)
WOODS = (
    (250 + 125j, 60),
    (300 + 315j, 58),
    (250 + 480j, 42),
    (665 + 450j, 58),
    (530 + 400j, 44),
    (335 + 625j, 42),
    (150 + 160j, 44),
    (540 + 250j, 30),
)


def _waters(press: Press, inland: Numbers) -> list[complex]:
    banks = []
    for text in RIVERS:
        river = np.array([at for at in ragged(curve(text), 6) if distance(inland, at) > 0])
        press.cut(ribbon(even(river, 70), [0.5, 2.4, 4]), "#68b0d0", 0.8)
        banks += spaced(river, 8).tolist()
    lake = ragged(oval(388 + 355j, 34 * turn(20), 0.58), 4)
    press.cut(lake, "#78bcd8", 1.2)
    press.hatch(lake, 0, 3, 0.5)
    return [*banks, *spaced(lake, 8), lake.mean()]


def settle(press: Press, inland: Numbers) -> None:
    """Draw everything on land, from north to south so that the nearer hides the farther."""
    taken = _waters(press, inland)
    for corner, way in ((345 + 425j, turn(-18)), (405 + 545j, turn(14)), (690 + 322j, turn(12))):
        for plot in points("0,0 26,0 52,0 -8,16 18,16 44,16 6,32 32,32"):
            symbols.field(press, corner + plot * way, way)
            taken.append(corner + plot * way + 6j)
    marks: list[tuple[complex, Callable[[], None]]] = []
    for text, size, colours in RANGES:
        for spot in spaced(curve(text), size * 0.42):
            at = spot + jitter(size * 0.5)
            marks.append(
                (at, partial(symbols.mountain, press, at, size * between(0.65, 1.2), colours))
            )
    marks.append((505 + 215j, partial(symbols.volcano, press, 505 + 215j, 66)))
    for at, half in TOWNS:
        marks.append((at, partial(symbols.town, press, at, half)))
        taken += scatter(9, at - half - half * 0.6j, at + half + 8j)
    taken += [at - 8j for at, _ in marks]
    for at in scatter(11):
        if distance(inland, at) < 9 or abs(np.array(taken) - at).min() < 13:
            continue
        if any(abs(at - wood) < size * between(0.7, 1.1) for wood, size in WOODS):
            marks.append((at, partial(symbols.tree, press, at, at.imag < 260 or at.real > 600)))
        elif distance(inland, at) > 15 and sometimes(0.11):
            marks.append((at, partial(symbols.hill, press, at, between(9, 15))))
        elif sometimes(0.06):
            marks.append((at, partial(symbols.tree, press, at, False)))
        elif sometimes(0.6):
            for blade in (-2, 0, 2):
                press.stroke(np.array([at + blade, at + blade * 1.6 - 3.5j]), 0.9, 0.8)
    for _, draw in sorted(marks, key=lambda mark: mark[0].imag):
        draw()
    for at in points("398,765 425,772 408,786 882,524 930,520 915,540"):
        symbols.palm(press, at)
    symbols.lighthouse(press, 526 + 640j)
