"""The evening garden behind and around the peacock."""

from itertools import pairwise

import numpy as np

from flat.chance import about, between, jitter, scatter
from flat.colour import one_of, ramp
from flat.shapes import arc, beside, bow, box, curve, leaf, oval, points, turn, under, walk
from peacock.glass import GRISAILLE, Window

SUN = 690 + 205j
GREENS = "#1c7a30 #4a9c24 #86b820 #0e6a44"


def sky(window: Window) -> None:
    """Cut the sky, the sun that is the bird's halo, the hills and the lake."""
    x = np.linspace(-20, 1020, 120)
    levels = [x + 1j * (y + 17 * np.sin(x / 85 + y * 0.03)) for y in range(-30, 560, 40)]
    dusk = "#1858b8 #2898c8 #68d0c0 #f8e888 #fcac40 #f0582c #c82848"
    for above, below in pairwise(levels):
        window.band(above, below, 6, lambda at: ramp(dusk, at.imag / 470 + about(0.05)), slant=3.4)
    rim, hub = arc(SUN, 216, 10, 370, 200), arc(SUN, 120, 10, 370, 200)
    window.band(rim, hub, 22, lambda _: one_of("#f06a1c #f0801c #e04420"))
    for angle in range(0, 360, 15):
        ray = leaf(SUN + turn(angle) * 60, SUN + turn(angle) * 214, 0.25)
        window.piece(ray, one_of("#ffb81c #ffcc38"), "#fff090", turn(angle))
    window.piece(oval(SUN, 130), "#ffdc68", "#fffbe0", turn(-20))
    far = curve(
        "-10,400 60,372 130,338! 200,385 270,362! 380,420 600,440 830,420 930,372! 1010,410"
    )
    window.crazed(under(far), 40, lambda _: one_of("#6a3ca8 #8450b8 #50389c"))
    near = curve("-10,430 100,442 220,428 400,470 700,480 880,462 1010,470")
    window.crazed(under(near), 44, lambda _: one_of("#1c5c88 #287890"))
    ripples = [x + 1j * (y + 5 * np.sin(x / 45 + y)) for y in range(478, 760, 23)]
    water = "#ffc860 #ffe8a8 #58c8d8 #2890d0 #1c58b0"
    for above, below in pairwise(ripples):
        window.band(above, below, 8, lambda at: ramp(water, (at.imag - 480) / 200 + about(0.15)), 3)
    bank = under(curve("-10,700 300,700 640,700 820,690 1010,660"))
    window.crazed(bank, 30, lambda _: one_of("#0a4a3c #0c5c38 #143c58 #2c6c28"))


def wisteria(window: Window) -> None:
    """Hang racemes from the upper left."""
    vine = curve("-10,95 90,52 200,66 320,38 470,10")
    window.band(beside(vine, [13, 5]), beside(vine, [-13, -5]), 5, lambda _: "#7a4420")
    for at, _ in walk(vine, 17):
        tip = at + turn(between(0, 360)) * between(55, 80)
        window.leaf(at + jitter(14), tip, 0.42, one_of(GREENS))
    racemes = ((72, 100, 250, 0), (282, 66, 235, 0.2), (176, 84, 185, -0.2), (392, 44, 150, -0.1))
    for x, y, drop, hue in racemes:
        for t in np.linspace(1, 0, drop // 19):
            spread = 38 * (1 - t) ** 0.7
            for side in np.linspace(-1, 1, 1 + round(spread / 13)) if t < 1 else [0]:
                at = complex(x + side * spread + 14 * t * t, y + t * drop) + jitter(4)
                colour = ramp("#e8c4f4 #b880e8 #8850d8 #5028b8", t * 0.8 + hue + about(0.25))
                way = turn(90 - side * 45 + about(20)) * (24 - 8 * t)
                window.piece(leaf(at - way, at + way, 0.66, about(0.1), 0.6), colour, grain=way)


def _magnolia(window: Window, base: complex, way: complex) -> None:
    for angle, colour in ((-62, "#e05890"), (60, "#e8689c"), (-22, "#f8a8c4"), (26, "#f490b8")):
        tip = base + way * turn(angle)
        window.piece(leaf(base, tip, 0.48, angle / 500, 0.5), colour, "#fff4f0", tip - base)
    front = leaf(base, base + way * 0.9, 0.55, 0, 0.5)
    window.piece(front, "#ffe4e8", "#ffffff", way)
    with window.paint.within(front):
        window.paint.dot(base, abs(way) * 0.4, "#d83878", 0.8, abs(way) * 0.16)


def bough(window: Window) -> None:
    """Grow the magnolia that the bird stands on."""
    for text, radii in (
        ("1010,590 900,622 780,626 620,640", [24, 15]),
        ("935,615 905,520 935,420 920,300 950,200 935,110", [13, 6]),
    ):
        limb = curve(text)
        sides = beside(limb, radii), beside(limb, [-radius for radius in radii])
        window.band(*sides, 6, lambda _: one_of("#6a3818 #8a4c20"))
    for at in points("908,530 930,430 922,310 948,210 860,625 950,610"):
        for angle in (-170, -20):
            window.leaf(at, at + turn(angle + about(30)) * 76, 0.44, one_of(GREENS))
    for at, angle, size in ((938 + 128j, -105, 88), (925 + 330j, -80, 84), (900 + 535j, -112, 98)):
        _magnolia(window, at, turn(angle) * size)


def _poppy(window: Window, at: complex, size: float, colours: str) -> None:
    start = between(0, 90)
    for reach, count in ((1, 5), (0.66, 4)):
        for i in range(count):
            way = turn(start + i * 360 / count + about(8)) * size * reach
            petal = leaf(at, at + way, 1.05, about(0.05), 1)
            window.piece(petal, ramp(colours, 1.15 - reach + about(0.2)), ramp(colours, 1), way)
            with window.paint.within(petal):
                for angle in range(-36, 40, 9):
                    vein = bow(at, at + way * turn(angle) * between(0.5, 0.8))
                    window.paint.stroke(vein, GRISAILLE, 1.6, 0.5)
    window.jewel(oval(at, size * 0.19), "#483058")


def poppies(window: Window) -> None:
    """Fill the lower right corner."""
    for at in scatter(44, 710 + 790j, 1000 + 1040j):
        window.leaf(at, at + turn(-85 + about(40)) * between(90, 140), 0.27, one_of(GREENS))
    red, orange = "#c80c20 #f03018 #ff8038", "#f07010 #ffa818 #ffe060"
    _poppy(window, 925 + 745j, 60, orange)
    _poppy(window, 778 + 768j, 80, red)
    _poppy(window, 730 + 925j, 54, "#f0d8c0 #fff4e0 #ffffff")
    _poppy(window, 888 + 892j, 90, red)


def border(window: Window) -> None:
    """Frame the window with strips and jewels, whose colours wander so that no edge repeats."""
    outer, inner = box(-2, -2, 1002, 1002), box(24, 24, 976, 976)
    strips = ("#d88c18 #a81420", "#a81430 #581c88", "#701c78 #b81c28", "#c83818 #e0a020")
    joints = []
    for i, colours in enumerate(strips):
        ends = [i, (i + 1) % 4]
        stops = list(walk(inner[ends] + (outer[ends] - inner[ends]) / 2, 122))
        for n, ((start, way), (end, _)) in enumerate(pairwise(stops)):
            strip = start + way * box(-13, -14, abs(end - start) + 13, 13)
            window.piece(strip, ramp(colours, n / 7 + about(0.15)), grain=way)
        joints += [at for at, _ in stops]
    for at in joints:
        window.jewel(oval(at, 12), one_of("#20c0c0 #40c050 #fff0c0"))
