"""The kinds of flower."""

import numpy as np

from bouquet.forms import ACROSS, ALONG, Head, Petal, berry, petal, stalk, streaks
from bouquet.plate import Plate
from flat.chance import RANDOM, about, between
from flat.colour import ramp, rgb
from flat.shapes import Points, bow, turn, walk
from flat.texture import blend, blur, step

GOLDEN_ANGLE = 137.5
POLLEN = "#fff0a0 #f0b820 #b87010"


def _spot(head: Head, around: complex, up: float) -> tuple[complex, float]:
    x, y, z = head.place(np.array(around), np.array(up))
    return complex(x, y), z


def _stamens(plate: Plate, head: Head, count: int, reach: float, colours: str) -> None:
    for i in range(count):
        way = turn(i * GOLDEN_ANGLE) * reach
        root, _ = _spot(head, way * 0.4, 0.12)
        tip, z = _spot(head, way * between(0.7, 1.1), 0.3)
        stalk(plate, bow(root, tip, about(0.1)), z, 0.7, ramp(colours, 0.5))
        berry(plate, tip, z + 2, turn(about(90)) * 3.4, colours, 0.6)


def rose(plate: Plate, head: Head, colours: str, count: int, ruffle: float) -> None:
    """Wind petals from a tight heart to an open rim. With more ruffle it is a peony."""
    for i in range(count):
        t = i / (count - 1)
        spread = (62 + t * 46, 20 + t * 78, -10 + t * 84, -40 + t * 88 + about(16))
        shape = Petal(spread, 0.6 + 0.46 * t, 0.32 + 0.17 * t, 2 - 1.2 * t, ruffle, rounding=0.16)
        tone = ALONG**2 * 0.66 + t * 0.3 + streaks(8) * 0.045 + about(0.07)
        petal(plate, head, i * GOLDEN_ANGLE, shape, ramp(colours, tone))


def poppy(plate: Plate, head: Head, colours: str, count: int = 6) -> None:
    """Open crumpled petals round a dark boss. With more petals it is an anemone."""
    for i in range(count):
        inner = i % 2
        spread = (86 - inner * 8, 76 - inner * 12, 58 - inner * 12, 66 - inner * 20)
        shape = Petal(spread, 1.1 - inner * 0.06, 3.7 / count, 0.35, 0.055, rounding=0.24)
        tone = ALONG + streaks(14) * 0.05 + ACROSS**2 * 0.08
        petal(plate, head, i * 360 / count + about(8), shape, ramp(colours, tone))
    _stamens(plate, head, int(head.size * 0.8), 0.29, "#8878a8 #382850 #181020")
    at, z = _spot(head, 0, 0.3)
    berry(plate, at, z, head.size * 0.13, "#e0e8b0 #90b070 #406048")
    for angle in range(0, 360, 40):
        stalk(
            plate,
            bow(at, at + turn(angle) * head.size * 0.11),
            z + head.size * 0.14,
            0.9,
            "#503058",
        )


def wheat(plate: Plate, line: Points, z: float) -> None:
    """End a straw in an ear."""
    stalk(plate, line, z, 1.7, "#c8a848")
    for i, (at, way) in enumerate(list(walk(line, 7))[-15:]):
        side = way * turn(24 if i % 2 else -24)
        berry(plate, at + side * 13, z + 20 - i, side * 13, "#fff0b0 #e8b848 #a87020", 0.45, 0.3)
        stalk(plate, bow(at + side * 24, at + side * 30 + way * 32), z, 0.4, "#a87020")


def tulip(plate: Plate, head: Head, ground: str, flame: str) -> None:
    """Close six petals into a cup, each with a feathered flame."""
    for i in range(6):
        spread = (96, 34 + i % 2 * 8, 2 + i % 2 * 5, -8, -8 + i % 2 * between(10, 36))
        shape = Petal(spread, 1.2, 0.26, 1.9, 0.012, (0.2, 0.8, 1, 0.9, 0.42), 0.14)
        flames = step(streaks(10) * 0.6 + np.cos(ACROSS * 6) * 0.5 + ALONG - 0.55, -0.15, 0.25)
        petal(plate, head, i * 60 + 8, shape, blend(rgb(ground), rgb(flame), flames))


def iris(plate: Plate, head: Head) -> None:
    """Arch three standards above three veined falls."""
    for angle in (0, 120, 240):
        standard = Petal((62, 36, 4, -26, -52), 1.05, 0.33, 0.9, 0.06, (0.1, 0.5, 0.95, 1, 0.55))
        tone = ALONG + streaks(10) * 0.08
        petal(plate, head, angle + 8, standard, ramp("#e8d8b0 #8878d8 #98a0ec #c8ccf8", tone))
        fall = Petal((48, 74, 122, 158, 166), 1.25, 0.29, -0.7, 0.05, (0.15, 0.4, 0.85, 1, 0.65))
        tone = ALONG + np.sin(ACROSS * 24) * 0.08 * (1 - ALONG) + ACROSS**2 * 0.16
        colours = ramp("#e8c040 #f8e8b0 #f0e8f0 #5838b0 #38248c #5848b8", tone)
        beard = step(abs(ACROSS) + abs(ALONG - 0.3) * 0.9, 0.3, 0.2)
        petal(plate, head, angle + 68, fall, blend(colours, rgb("#f8a810"), beard))


def lily(plate: Plate, head: Head) -> None:
    """Curl back six freckled petals from long stamens."""
    for i in range(6):
        spread = (22, 48, 80 + i % 2 * 8, 108, 150)
        shape = Petal(spread, 1.35, 0.19 - i % 2 * 0.03, 1, 0.02, (0.25, 0.75, 1, 0.72, 0.04), 0)
        colours = ramp(
            "#b8c040 #fcd040 #f89020 #f06818 #f89040", ALONG + (abs(ACROSS) < 0.08) * 0.2
        )
        freckles = blur((RANDOM.random(ALONG.shape) < 0.013) * 1.0, 0.9) * (
            abs(ALONG - 0.45) < 0.22
        )
        petal(
            plate, head, i * 60, shape, blend(colours, rgb("#601810"), step(freckles, 0.05, 0.13))
        )
    for angle in range(20, 380, 60):
        (root, _), (tip, z) = _spot(head, 0, 0.15), _spot(head, turn(angle) * 0.3, 0.95)
        stalk(plate, bow(root, tip, 0.1), z, 1.3, "#e8e0a0")
        berry(plate, tip, z + 3, turn(about(90)) * 10, "#c86830 #802810 #401008", 0.33)


def morning_glory(plate: Plate, head: Head) -> None:
    """Flare a trumpet with a white throat and five ribs."""
    radius = 0.05 + 0.3 * ALONG + 0.65 * ALONG**3 * (1 + 0.07 * np.cos(ACROSS * 5 * np.pi))
    up = np.sin(ALONG * 1.9) * 0.8 - 0.7 + np.sin(ACROSS * 10 * np.pi) * 0.025 * ALONG**3
    colours = ramp("#d8d060 #f8f0b0 #ffffff #ffffff #78a8f0 #2858d0", ALONG)
    ribs = step(np.cos(ACROSS * 5 * np.pi) - ALONG * 0.3, 0.55, 0.75) * step(ALONG, 0.55, 0.8)
    knots = head.place(radius * np.exp(1j * np.pi * ACROSS * 1.02), up)
    plate.surface(knots, blend(colours, rgb("#9048b8"), ribs * 0.8), ACROSS * head.size * 0.8)


def daisy(plate: Plate, head: Head, colours: str, count: int) -> None:
    """Set rays round a golden eye. With five it is a forget-me-not or a strawberry flower."""
    for i in range(count):
        shape = Petal(
            (84, 78 + i % 2 * 6, 88 + about(12)), between(0.92, 1.05), 2.3 / count, 0.5, 0.01
        )
        petal(plate, head, i * 360 / count, shape, ramp(colours, ALONG))
    at, z = _spot(head, 0, 0.1)
    berry(plate, at, z, head.size * 0.24, POLLEN)
    for i in range(50 if head.size > 35 else 0):
        floret = at + turn(i * GOLDEN_ANGLE) * head.size * 0.034 * i**0.5
        berry(plate, floret, z + head.size * 0.25, head.size * 0.034, POLLEN)


def foxglove(plate: Plate, head: Head) -> None:
    """Hang one spotted bell."""
    radius = 0.08 + 0.19 * np.sqrt(ALONG) + ALONG**8 * (0.1 + 0.03 * np.cos(ACROSS * 5 * np.pi))
    up = ALONG * (1 + 0.13 * np.cos(ACROSS * np.pi))
    knots = head.place(radius * np.exp(1j * np.pi * ACROSS * 1.02), up)
    colours = ramp("#e8e0b0 #e888b8 #d04898 #c83c90 #f0b0d0", ALONG)
    spots = blur((RANDOM.random(ALONG.shape) < 0.03) * 1.0, 0.8) * (abs(ACROSS) < 0.4)
    plate.surface(knots, blend(colours, rgb("#601038"), step(spots, 0.1, 0.2)), ACROSS * 17)
