"""The rug, the floor, and the shelves and chair behind the animals."""

import random
from math import cos, degrees, pi, sin, tau

from mathutils import Matrix, Vector

from kit.mesh import SIDES, Mesh, curve, heading, pose, ring, steps
from kit.paint import vary
from kit.shading import fibre, glowing, grained, plain
from pets import toys

WALL_Y = 3.6
STITCH = 0.036
RED, GOLD, TEAL, NAVY, IVORY = "#c8352e", "#f2ae2c", "#17908e", "#1f3a70", "#f8e9cc"
BANDS = (
    # Rows, repeats round the rug, ground and figure.
    (18, 8, RED, GOLD),
    (2, 1, IVORY, IVORY),
    (10, 14, TEAL, NAVY),
    (2, 1, GOLD, GOLD),
    (11, 17, RED, IVORY),
    (2, 1, NAVY, NAVY),
    (7, 26, GOLD, "#e4662a"),
    (2, 1, IVORY, IVORY),
    (9, 27, NAVY, "#52b8c8"),
    (3, 1, RED, RED),
)


def _rug() -> None:
    """Crochet a round rug, stitch by stitch, in bands of diamonds."""
    rug = Mesh()
    radius = 0.0
    for rows, repeats, ground, figure in BANDS:
        for across in steps(-1, 1, rows):
            radius += STITCH
            count = repeats * max(1, round(tau * radius / STITCH / repeats))
            for i in range(count):
                diamond = abs(across) + abs((i * repeats % count) / count * 2 - 1)
                colour = vary(figure if 0.35 < diamond < 0.95 else ground, 0.2)
                a = tau * i / count
                at = (radius * cos(a), radius * sin(a), 0.015)
                rug.ball(at, (0.027, 0.017, 0.022), colour, (0, 15, degrees(a) + 35), detail=6)
    rug.lathe([(radius, 0), (radius, 0.012)], "#59352c", detail=64)
    rug.show(fibre(0), pose((0.1, -0.1, 0)))


def _floor_and_wall() -> None:
    boards = Mesh()
    for x in steps(-6, 6, 29):
        boards.box((x, 0, -0.05), (0.42, 12, 0.1), vary("#c98c4e", 0.3), bevel=0.008)
    boards.show(grained((30, 1.5, 30), 0.35), pose(turn=(0, 0, -20)))
    wall = Mesh().box((0, WALL_Y, 0.16), (10, 0.14, 0.32), IVORY)
    for i, x in enumerate(steps(-5, 5, 41)):
        wall.box((x, WALL_Y + 0.05, 2), (0.25, 0.1, 4), ("#4aa39c", "#6fbab0")[i % 2], bevel=0.002)
        for z in steps(0.6, 3.6, 7):
            if i % 2:
                toys.star(wall, pose((x, WALL_Y - 0.005, z + i % 4 / 8), size=0.07), IVORY)
    wall.show(plain(0.7))


def _bookcase(where: Matrix) -> None:
    case = Mesh().box((0, 0.3, 1.5), (1.9, 0.04, 3), "#6a3d20")
    for x in (-0.95, 0.95):
        case.box((x, 0, 1.5), (0.08, 0.66, 3), "#b9773c")
    books = Mesh()
    for z, colours in (
        (0.15, (NAVY, TEAL, IVORY)),
        (0.95, (NAVY, "#3b86d0", "#7b4fb0", IVORY)),
        (1.75, (RED, GOLD, "#e4662a", "#2d7d4a")),
    ):
        case.box((0, 0, z), (1.9, 0.66, 0.07), "#b9773c")
        x = -0.9
        while x < 0.75:
            width, height = random.uniform(0.1, 0.19), random.uniform(0.45, 0.68)
            middle = Vector((x + width / 2, -0.05, z + 0.035 + height / 2))
            books.box(middle, (width, 0.44, height), vary(random.choice(colours), 0.3))
            for band in (-0.3, 0.22, 0.32):
                at = middle + Vector((0, -0.21, band * height))
                books.box(at, (width * 0.85, 0.03, 0.022), "#ffd978", bevel=0.004)
            x += width + 0.004
    case.show(grained((3, 30, 30), 0.5), where)
    books.show(plain(0.55), where)


def _cushion(where: Matrix, ground: str, dots: str) -> None:
    def surface(x: float, z: float, side: int) -> Vector:
        plump = ((1 - x**4) * (1 - z**4)) ** 0.5
        return Vector((x * (0.92 + 0.08 * z * z), side * 0.36 * plump, z * (0.92 + 0.08 * x * x)))

    cloth, span = Mesh(), [sin(a) for a in steps(-pi / 2, pi / 2, 25)]
    for side in SIDES:
        cloth.sheet([[surface(x, z, side) for x in span] for z in span], ground)
    for row, z in enumerate(steps(-0.75, 0.75, 7)):
        for x in steps(-0.75, 0.75, 7)[row % 2 :: 2]:
            spot = [
                [surface(x + p.x, z + p.y, -1) * 1.015 for p in ring(r, 0)] for r in (0, 0.05, 0.1)
            ]
            cloth.sheet(spot, dots)
    cloth.show(grained(toys.WOOL), where)


def _sunflowers(where: Matrix) -> None:
    jug = curve([(0.2, 0), (0.42, 0.3), (0.3, 0.7), (0.15, 0.85), (0.24, 1)])
    Mesh().lathe(jug, "#2857b8").show(plain(0.15), where)
    bunch = Mesh()
    for x, y, z in (
        (-0.42, -0.25, 1.3),
        (0.1, -0.35, 1.45),
        (0.52, -0.15, 1.3),
        (-0.2, 0, 1.85),
        (0.42, 0, 1.9),
    ):
        bunch.tube(curve([(0, 0, 0.8), (x / 2, y / 3, z), (x, y, z)]), 0.018, "#3f8a2e")
        head = pose((x, y, z), (62, 0, x * 45))
        bunch.lathe([(0.1, 0), (0.09, 0.04), (0, 0.06)], "#4a2a12", head)
        for a in steps(0, 360, 26):
            petal = [(0.08, 0, 0), (0.17, -0.04, 0.02), (0.28, 0, 0.03), (0.17, 0.04, 0.02)]
            bunch.face(petal, vary("#ffc61a"), head @ pose(turn=(0, random.uniform(-12, 12), a)))
        for _ in range(3):
            at = Vector((x, y + 0.15, z - 0.22)) + heading() * 0.18
            bunch.ball(at, (0.18, 0.1, 0.012), vary("#3f9a34", 0.4), heading() * 70)
    bunch.show(fibre(), where)


def _frame(where: Matrix, mount: str, wood: str) -> None:
    frame = Mesh().box((0, 0, 0), (2, 0.1, 2), mount)
    for side in SIDES:
        frame.box((side, -0.05, 0), (0.22, 0.25, 2.2), wood, bevel=0.05)
        frame.box((0, -0.04, side), (2, 0.25, 0.22), wood, bevel=0.05)
    frame.show(plain(0.6), where)


def _paw_print(where: Matrix) -> None:
    _frame(where, "#ffe9b8", RED)
    paw = Mesh().ball((0, 0, -0.15), (0.3, 0.15, 0.3), "#7a4424")
    for side in SIDES:
        paw.ball((side * 0.19, 0, -0.35), (0.25, 0.15, 0.22), "#7a4424")
        for x, z in ((0.2, 0.42), (0.54, 0.13)):
            paw.ball((side * x, 0, z), (0.15, 0.15, 0.22), "#7a4424", (0, side * x * 45, 0))
    paw.show(fibre(0), where)


def _goldfish(where: Matrix) -> None:
    _frame(where, "#2c62b8", IVORY)
    fish = Mesh().ball((-0.12, 0, -0.1), (0.5, 0.2, 0.34), "#ff8a20")
    fish.ball((-0.38, -0.16, -0.02), 0.06, NAVY)
    for side in SIDES:
        fish.ball((0.5, 0, side * 0.14 - 0.1), (0.3, 0.1, 0.12), GOLD, (0, side * -42, 0))
    for x, z in ((-0.62, 0.35), (-0.45, 0.62)):
        fish.ball((x, -0.05, z), 0.08, IVORY)
    fish.show(fibre(0), where)


def _fairy_lights() -> None:
    path = [(x, WALL_Y - 0.1, 2.74 - 0.26 * abs(sin(x * 1.5 + 0.7))) for x in steps(-1.15, 3, 43)]
    Mesh().tube(path, 0.008, NAVY).show(plain(0.6))
    bulbs = Mesh()
    for i, at in enumerate(path[::2]):
        bulbs.ball(at, 0.05, ("#ffd27a", "#ff9a6a", "#fff0c8")[i % 3])
    bulbs.show(glowing(4))


def furnish() -> None:
    """Build the room round the origin."""
    _floor_and_wall()
    _rug()
    _bookcase(pose((-2.2, WALL_Y - 0.4, 0)))
    _cushion(pose((0.7, 2.9, 0.62), (-18, 6, -8), 0.66), "#e8683c", IVORY)
    _cushion(pose((1.35, 2.1, 0.45), (-28, -8, -20), 0.5), "#6b4aa8", "#f6c9dc")
    _sunflowers(pose((2.2, 2.7, 0), size=1.12))
    _paw_print(pose((-0.45, WALL_Y - 0.05, 2.08), (0, -5, 0), 0.33))
    _goldfish(pose((0.85, WALL_Y - 0.05, 1.9), (0, 4, 0), 0.36))
    _fairy_lights()
