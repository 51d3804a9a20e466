"""The peacock, who looks back over his train."""

from itertools import pairwise

import numpy as np

from flat.chance import about, jitter
from flat.colour import mix, one_of, ramp
from flat.shapes import Points, bow, curve, even, heading, leaf, loop, oval, ribbon, turn, walk
from peacock.glass import GRISAILLE, Window

BODY = loop(
    "655,160! 672,136 700,124 730,134 746,168 742,222 748,275 782,335 800,400 784,470 730,528 "
    "660,548 590,520 570,460 610,400 664,362 688,315 690,255 700,205 692,186 660,177!"
)
WING = loop("742,392 752,440 716,500 640,546 520,572! 548,490 600,414 680,368")
# The train is a fan of lines between these edges.
UPPER = even(curve("640,390 520,425 390,490 240,570 70,640"), 101)
MIDDLE = even(curve("650,450 545,540 440,665 320,800 150,930"), 101)
LOWER = even(curve("700,500 660,600 640,720 625,840 575,965"), 101)


def _feather(window: Window, eye: complex, way: complex, size: float, across: float) -> None:
    green = ramp("#8fb81c #1f9a3c #07805a #078a8c #1560a8", across + about(0.2))
    vane = leaf(eye - way * size * 2.6, eye + way * size * 1.25, 0.53, about(0.03), 0.85)
    window.piece(vane, green, mix(green, "#d8f050", 0.55), way)
    with window.paint.within(vane):
        for t in np.arange(-2.6, 1, 0.19):
            for side in (1, -1):
                root = eye + way * size * t
                barb = bow(root, root + way * turn(side * 42) * size * 1.6, side * 0.06)
                window.paint.stroke(barb, GRISAILLE, 1.2, 0.5)
    gold = ramp("#ffc21c #f59a14 #e8701a #f0b030", across + about(0.2))
    window.piece(leaf(eye + way * size, eye - way * size * 0.95, 0.74, 0, 0.25), gold, "#ffe978")
    window.piece(oval(eye - way * size * 0.08, way * size * 0.52, 0.95), "#10cfd0", "#a0ffe8")
    pupil = loop("-0.16,0! -0.3,0.17 -0.1,0.33 0.2,0.24 0.3,0 0.2,-0.24 -0.1,-0.33 -0.3,-0.17")
    window.piece(eye + (pupil - 0.14) * way * size, "#1a1cae", "#3a50f0")


def _fan(across: float) -> Points:
    bend = 4 * across * (1 - across)
    return UPPER + (LOWER - UPPER) * across + (MIDDLE - (UPPER + LOWER) / 2) * bend


def train(window: Window) -> None:
    """Lay the long feathers from their tips up, so that each row overlaps the last."""
    for one, other in pairwise(np.linspace(0, 1, 15)):
        window.band(_fan(one), _fan(other), 4, lambda _: one_of("#0c6838 #3c8c20 #087068"))
    rows = ((100, 8, 48), (86, 7, 47), (73, 8, 40), (61, 7, 37), (50, 8, 30), (40, 7, 27))
    for along, count, size in (*rows, (31, 8, 21)):
        for across in 0.5 + (np.arange(count) - (count - 1) / 2) / 7.2:
            line, at = _fan(across), min(100, along + round(about(2)))
            _feather(window, line[at] + jitter(4), heading(line)[at], size, across)
    for row, along in enumerate((21, 16, 11, 6, 1)):
        for across in np.linspace(row % 2 * 0.06, 1 - row % 2 * 0.06, 9 - row % 2):
            at, way = _fan(across)[along], heading(_fan(across))[along]
            scale = leaf(at - way * 30, at + way * 22, 0.62, 0, 0.9)
            window.piece(scale, one_of("#a8c418 #d8b818 #58a820"), "#f0e860", way)


def _wing(window: Window) -> None:
    for i in range(6):
        root, tip = 725 + 470j - i * (15 + 9j), 545 + 622j - i * (9 + 16j)
        quill = ramp("#a83410 #e0701a #c04a14 #f09428", i / 5)
        window.piece(leaf(root, tip, 0.15, -0.08), quill, "#ffc060", tip - root)
    window.piece(WING, "#0c6a8a")
    rows = ("580,462 606,496 646,512", "606,426 642,466 684,490", "640,402 676,436 714,462")
    for row, text in enumerate((*rows, "672,384 704,404 734,432", "700,376 722,384 738,402")):
        for at, _ in walk(curve(text), 23):
            way = turn(138 + about(6))
            plume = leaf(at - way * 16, at + way * (66 - row * 8), 0.42 + row * 0.05, 0, 0.7)
            colour = ramp("#f0d8a0 #e8b868 #f0dcb0 #30b8b0 #1890d0", row / 4)
            window.piece(plume, colour, grain=way)
            with window.paint.within(plume):
                for t in range(4, 60 if row < 3 else 0, 9):
                    bar = bow(at + way * (t - 16j), at + way * (t + 16j), -0.2)
                    window.paint.stroke(bar, GRISAILLE, 3, 0.7)


def _head(window: Window) -> None:
    for angle in range(-112, -30, 19):
        way = turn(angle)
        window.paint.line(bow(710 + 128j, 710 + 128j + way * 60, 0.04), "#100c10", 2.6)
        tuft = leaf(710 + 128j + way * 46, 710 + 128j + way * 80, 0.66, 0, 1)
        window.piece(tuft, "#1470e0", "#40e0e0", way)
    head = loop(
        "655,160! 672,136 700,124 730,134 746,168 742,205! 720,212 700,203! 692,186 660,177!"
    )
    window.piece(head, "#0f62dc", "#28c0f0")
    window.piece(loop("664,154! 640,164 620,186! 644,179 668,178!"), "#f0c880")
    window.paint.stroke(curve("666,168 644,172 624,184"), GRISAILLE, 1.8)
    window.piece(loop("670,158! 688,144 706,146 722,160! 708,175 688,172"), "#fffaf0", "#d8ecff")
    window.paint.fill(leaf(664 + 160j, 730 + 159j, 0.25), "#123a90")
    window.paint.dot(697 + 158j, 7.5, "#140a08")
    window.paint.dot(694.5 + 155.5j, 2.4, "#ffffff")


def bird(window: Window) -> None:
    """Cut the legs, the body, the wing and the head."""
    for leg in ("700,520 716,566 706,622", "735,505 760,556 756,612"):
        shank = curve(leg)
        window.piece(ribbon(shank, [17, 8, 6.5, 7]), "#8a6a58")
        for angle in (35, 90, 150):
            window.piece(leaf(shank[-1] - 5j, shank[-1] + turn(angle) * 27, 0.4), "#8a6a58")
    window.piece(BODY, "#1428b8")
    with window.within(BODY):
        for row, y in enumerate(540 - 345 * np.linspace(0, 1, 17) ** 0.86):
            width = 36 - row * 0.85
            for x in np.arange(600 + row % 2 * width / 2, 820, width):
                blue = ramp("#2a1ca8 #1230d0 #1048e0 #0c78e0 #0aa8c8", row / 19 + (740 - x) / 420)
                at = complex(x, y - abs(x - 725) * 0.2)
                scale = leaf(at - width * 0.9j, at + width * 0.6j, 0.72, 0, 0.9)
                window.piece(scale, blue, mix(blue, "#40e8ff", 0.5), 1j)
    _wing(window)
    _head(window)
