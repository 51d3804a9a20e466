"""The compass rose."""

import numpy as np

from chart.sheet import BARE, BLUE, GOLD, RED
from flat.press import Press
from flat.shapes import arc, join, leaf, loop, oval, turn


def rose(press: Press, centre: complex, size: float) -> None:
    """Draw thirty-two points inside a graduated ring, with a lily at the north."""
    press.cut(oval(centre, size * 0.86), GOLD, 1.6)
    for i in range(64):
        outer, inner = (arc(centre, size * r, i * 5.625, (i + 1) * 5.625, 4) for r in (0.8, 0.75))
        press.cut(join(outer, inner), BARE if i % 2 else RED, 0.7)
    press.cut(oval(centre, size * 0.75), "#fff8e8", 1)
    for first, gap, reach, width, light, dark in (
        (11.25, 22.5, 0.66, 0.05, BARE, "#d89048"),
        (22.5, 45, 0.74, 0.09, "#b8d890", "#388050"),
        (45, 90, 0.92, 0.12, "#f8c8a8", RED),
        (0, 90, 1.08, 0.14, "#fce088", BLUE),
    ):
        for angle in np.arange(first, 360, gap):
            for side, colour in ((-1, light), (1, dark)):
                half = np.array([0, reach * 0.3 + side * width * 1j, reach])
                press.cut(centre + half * size * turn(angle), colour, 1)
            press.hatch(centre + half * size * turn(angle), angle + 60, 2.6, 0.5)
    press.cut(oval(centre, size * 0.17), BLUE, 1.2)
    for angle in range(0, 360, 45):
        press.cut(leaf(centre, centre + turn(angle) * size * 0.16, 0.5, 0, 0.7), BARE, 0.7)
    press.cut(oval(centre, size * 0.05), RED, 1)

    north = centre - size * 1.08j
    scroll = loop("2,4! 6,-16 18,-26 28,-18 24,-6! 19,-15 11,-10 8,4 14,13! 5,11")
    for petal in (scroll, -scroll.conj()):
        press.cut(north + petal, GOLD, 1.1)
    press.cut(leaf(north + 10j, north - 46j, 0.3), RED, 1.1)
    press.cut(oval(north + 1j, 11, 0.3), BLUE, 1)
