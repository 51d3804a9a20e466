"""The sky, the mountain and the far shore."""

import numpy as np

from flat.chance import about, between, jitter, pick
from flat.colour import one_of
from flat.press import Press
from flat.shapes import arc, bow, box, curve, leaf, loop, oval, points, ribbon, under, walk
from flat.sheet import Fade
from pagoda.rubbing import PAPER, VERMILION


def mist(press: Press, left: float, right: float, top: float, ink: Fade) -> None:
    """Lay a bank of mist, as stacked bars with round ends."""
    for row, (start, end) in enumerate(((0.15, 0.72), (0.3, 0.6), (0, 1), (0.45, 0.85))):
        y, span = top + row * 13, right - left
        ends = [
            arc(complex(left + span * t, y), 8, a, a + 180) for t, a in ((start, 90), (end, 270))
        ]
        press.cut(np.concatenate(ends), ink, 0)


def sky(press: Press) -> None:
    """Wipe the block from Prussian blue to the colours of dawn."""
    dawn = "#14306a #2f6c9e #86b8bc #ecdfb0 #f4c274 #ec8c58 #dc5c48"
    press.cut(box(0, 0, 1000, 600), Fade(0, 560j, dawn), 0)
    press.cut(oval(178 + 362j, 72), Fade(290j, 440j, "#c8281c #e05428"), 0)
    mist(press, -60, 240, 372, Fade(360j, 425j, "#fbf0d4 #f8d8a8"))
    mist(press, 520, 790, 268, Fade(255j, 320j, "#fbf4e0 #f4c8a8"))
    mist(press, 830, 1100, 120, Fade(110j, 170j, "#f8f0dc #e8c8b4"))


def mountain(press: Press) -> None:
    """Raise the volcano, with snow running down its gullies."""
    cone = under(
        curve(
            "-20,560 150,492 300,375 398,238! 414,232! 426,240! 444,229! 458,236! 476,233! "
            "570,360 720,480 900,550"
        ),
        600,
    )
    press.cut(cone, Fade(300j, 560j, "#1e3468 #345890 #7c7ca0 #e8b898"), 1.8)
    with press.within(cone):
        summit = 438 + 150j
        edge = [
            summit + complex(lean, 1) * (between(190, 275) if i % 2 else between(140, 186))
            for i, lean in enumerate(np.linspace(-0.8, 0.8, 33))
        ]
        ragged = np.array([at + jitter(2.6) for at, _ in walk(np.array(edge), 11)])
        press.cut(under(ragged, 200), Fade(390, 560, "#fffaf0 #fbf2e2 #b8c4dc"), 1)
        for lean in np.linspace(-0.5, 0.5, 9):
            ray = complex(lean + about(0.04), 1)
            top = between(86, 130)
            gully = np.array([summit + ray * (top + i * 11) + jitter(2.6) for i in range(6)])
            press.colour.stroke(gully, "#6078a8", between(3, 7))
        for _ in range(150):
            ray, reach = complex(about(0.95), 1), between(240, 350)
            press.stroke(
                bow(summit + ray * reach, summit + ray * (reach + between(5, 24))), 1.5, 0.6
            )
    mist(press, 440, 800, 440, Fade(430j, 490j, "#fcf2d8 #f2b89c"))


def _fir(press: Press, foot: complex, height: float) -> None:
    side = points("0,-1 0.14,-0.62 0.07,-0.62 0.22,-0.3 0.12,-0.3 0.3,0")
    outline = foot + height * np.concatenate([side, -side.conj()[::-1]])
    press.cut(outline, one_of("#183c38 #24503c #14303c"), 0)


def _cottage(press: Press, at: complex, size: float) -> None:
    press.cut(at + size * box(-0.75, -0.5, 0.75, 0), "#f0e2c0", 0.9)
    press.cut(at + size * box(-0.2, -0.4, 0.2, 0), "#503828", 0)
    thatch = at + size * points("-1,-0.45 -0.55,-1.15 0.55,-1.15 1,-0.45")
    press.cut(thatch, one_of("#d8a848 #b88038 #68687c"), 1)


def shore(press: Press) -> None:
    """Print wooded hills, and a village at the water's edge."""
    for text, ink in (
        ("-10,470 60,452 150,490 250,505 360,540 460,570", Fade(450j, 560j, "#3c7068 #c8d0a0")),
        (
            "270,575 380,520 450,528 540,500 640,530 800,520 1010,490",
            Fade(500j, 580j, "#34684c #d8c870"),
        ),
        ("-10,530 80,520 170,548 290,578", Fade(515j, 585j, "#4c7c38 #d8c060")),
    ):
        ridge = curve(text)
        press.cut(under(ridge, 590), ink)
        for at, _ in walk(ridge, 4):
            tuft = at + between(14, 50) * 1j
            if tuft.imag < 576:
                press.stroke(bow(tuft, tuft + between(4, 12), -0.2), 1.2, 0.6)
        for at, _ in walk(ridge, 7):
            if np.sin(at.real / 24) > -0.3:
                _fir(press, at + between(2, 12) * 1j, between(15, 29))
    for at in points("420,566 452,572 490,564 476,580 525,578 560,572 40,574 76,580"):
        _fir(press, at + 19 - 6j, 30)
        _cottage(press, at, between(15, 19))


def lake(press: Press) -> None:
    """Print the water, pale at the far shore and deep at the viewer's feet."""
    water = Fade(582j, 1000j, "#f0e0b8 #98c4bc #4c94ac #2c6c9c #1c4480")
    press.cut(box(-5, 582, 1005, 1005), water, 1)
    for _ in range(260):
        at = complex(between(-40, 1000), between(590, 900))
        x = np.linspace(0, between(30, 70) * (at.imag - 440) / 200, 30)
        ripple = at + x + 1j * np.sin(x / 9) * (at.imag - 570) / 130
        press.colour.stroke(ripple, pick(["#1c4c84", "#2c6c9c", PAPER]), 1.8, 0.7)


def boat(press: Press, at: complex, size: float) -> None:
    """Set a square sail on the lake."""
    press.colour.fill(leaf(at - size * (0.6 - 0.1j), at + size * (0.6 + 0.1j), 0.1), "#3c7c9c", 0.7)
    press.stroke(bow(at, at - size * 1.3j), 2)
    sail = at + size * loop(
        "-0.3,-1.15! 0.34,-1.2! 0.48,-0.7 0.4,-0.26! 0.05,-0.32 -0.3,-0.22! -0.2,-0.7"
    )
    press.cut(sail, Fade(at - size * 1j, at, "#fffaec #f0d8a8"), 1.1)
    with press.within(sail):
        press.colour.fill(
            ribbon(bow(at - size * (1 + 0.95j), at + size * (1 - 1.08j)), [3, 3]), VERMILION
        )
        for x in (-0.16, -0.02, 0.12, 0.26):
            press.stroke(at + size * bow(x - 1.2j, x + 0.03 - 0.2j, -0.11), 0.9)
    hull = loop("-0.62,-0.2! 0,-0.12 0.74,-0.26! 0.45,0.04! -0.5,0.04!")
    press.cut(at + size * hull, "#a86c34", 1.1)
