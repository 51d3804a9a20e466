"""What sailors said lived in the sea."""

import numpy as np

from chart.sheet import BARE, GOLD, RED
from chart.ships import wash
from flat.chance import about, scatter
from flat.press import Press
from flat.shapes import (
    arc,
    beside,
    bow,
    curve,
    heading,
    join,
    leaf,
    loop,
    oval,
    points,
    profile,
    ribbon,
    smooth,
    spaced,
    turn,
    walk,
)
from flat.sheet import Fade

GREEN = "#489858"


def _coil(press: Press, text: str, radii: list[float]) -> None:
    spine = spaced(curve(text), 2)
    widths = profile(radii, len(spine))
    for at, way, width in list(zip(spine, heading(spine), widths, strict=True))[3:-2:5]:
        press.cut(leaf(at, at + way * turn(-68) * (width + 15), 0.5, 0.1), RED, 0.9)
    body = ribbon(spine, radii)
    press.cut(body, GREEN, 0)
    with press.within(body):
        for i in range(0, len(spine), 3):
            way = heading(spine)[i]
            for offset in np.arange(-widths[i] + i % 2 * 3, widths[i] * 0.4, 6):
                facing = np.angle(way, deg=True)
                press.stroke(arc(spine[i] + way * 1j * offset, 3.4, facing - 90, facing + 90, 9), 1)
        belly = beside(spine, [radius * 0.38 for radius in radii])
        press.cut(join(belly, beside(spine, radii)), "#f8d878", 0.8)
        for start, end in zip(belly[::2], beside(spine, radii)[::2], strict=True):
            press.stroke(bow(start, end, 0.1), 0.9)
        press.hatch(
            join(beside(spine, [r * -0.55 for r in radii]), beside(spine, [-r for r in radii])),
            40,
            2,
        )
    press.key.line(body, "#000000", 1.5)


def serpent(press: Press) -> None:
    """Loop a sea serpent through the water."""
    at = 722 + 82j
    for angle in (-130, -92, -54):
        press.cut(leaf(936 + 134j, 936 + 134j + turn(angle) * 44, 0.36, 0.08), RED, 1)
    _coil(press, "912,212 928,186 942,160 936,130", [12, 9, 4])
    _coil(press, "806,218 818,168 850,150 878,172 884,222", [17, 16, 14])
    _coil(press, "728,84 768,76 784,108 756,152 738,186 752,216", [14, 18, 21])
    for angle in (-62, -32, -4):
        press.cut(leaf(at, at + turn(angle) * 52, 0.26, -0.1), GOLD, 1)
    press.cut(at + ribbon(curve("-20,14 -48,18 -62,12 -80,20"), [3, 2.4, 0.3]), RED, 0.8)
    for tooth in points("-50,2 -41,4 -32,6 -23,8"):
        press.cut(at + tooth + points("-3,-2 3,-2 0,7"), BARE, 0.7)
    head = (
        "16,-6 0,-18 -20,-17 -34,-10 -50,-13 -60,-7 -56,2! -30,4 -12,12! -28,24 -46,28! "
        "-40,35 -12,31 12,17"
    )
    press.cut(at + loop(head), Fade(at - 5j, at + 36j, f"{GREEN} #d8d070"), 1.5)
    press.hatch(
        at + loop("16,-6 0,-18 -20,-17 -34,-10! -8,-10 2,8 -12,24 -40,35! -12,31 12,17"), 60, 2
    )
    press.cut(oval(at - 17 - 6j, 6.5, 0.75), GOLD, 1.1)
    for spot, size in ((-18 - 6j, 2.6), (-51 - 6j, 1.6)):
        press.key.dot(at + spot, size, "#000000")
    for radius in (12, 16, 20):
        press.stroke(arc(at - 10 + 8j, radius, -50, 70), 1.1)
    wash(press, 836 + 216j, 112)


def whale(press: Press, at: complex) -> None:
    """Float a whale that spouts."""
    for side in (-1, 1):
        for i in range(4):
            rise = points("0,0 3,-30 16,-40 27,-24") + i * points("0,0 1,-4 4,-6 8,-4")
            jet = at - 46 - 40j + smooth(side * rise.real + 1j * rise.imag)
            press.cut(ribbon(jet, [1, 2.6, 0.4]), BARE, 0.6)
    for angle in (-135, -35):
        press.cut(
            leaf(at + 86 - 44j, at + 86 - 44j + turn(angle) * 42, 0.48, angle / 600 + 0.14),
            "#787898",
            1.3,
        )
    body = at + loop("-90,14! -92,-18 -62,-41 -14,-36 34,-12 66,-14 81,-48! 91,-48! 90,-8 60,16!")
    press.cut(body, Fade(at - 40j, at + 14j, "#585878 #9898b0 #f0e0d0"), 1.6)
    with press.within(body):
        for spot, _ in walk(at + curve("-92,-34 -44,-42 34,-16 90,-20"), 2.6):
            press.stroke(bow(spot, spot + complex(3, 26 + about(4)), -0.16), 1)
        for spot in scatter(7, at - 36 - 22j, at + 70 + 10j):
            press.stroke(arc(spot, 4, -70, 70, 9), 1)
    mouth = at + curve("-93,-6 -74,-8 -54,-4 -42,4")
    for spot, _ in list(walk(mouth, 7))[:-1]:
        press.cut(spot + points("-2.6,0 2.6,0 0,6"), BARE, 0.6)
    press.stroke(mouth, 2.2)
    press.cut(oval(at - 54 - 19j, 5.5, 0.8), BARE, 1.1)
    press.key.dot(at - 55 - 19j, 2.3, "#000000")
    press.cut(leaf(at - 22 - 4j, at + 14 + 10j, 0.42, 0.1), RED, 1)
    wash(press, at + 15j, 100)
