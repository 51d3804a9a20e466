"""The buildings and trees. Each faces -Y."""

import random
from itertools import product

from mathutils import Matrix

from kit.mesh import Mesh, pose, ring
from kit.shading import glowing
from lego import bricks as b
from lego.bricks import Model

LAMPLIGHT, GLASS = "#ffd468", "#1d4a70"


def house(where: Matrix, storeys: int, wall: str, roof: str, trim: str) -> None:
    """A gabled house eight studs wide, with a shop under a striped awning."""
    model = Model(where)
    eaves = 1 + 3 * storeys
    model.fill((0, 0, 0), (8, 8, eaves), wall)
    model.fill((0, 0, 0), (8, 8, 1), b.SLATE)
    for step in range(4):
        model.fill((step + 1, 0, eaves + step), (6 - 2 * step, 8, 1), wall)
        for y in range(-1, 8, 2):
            model.slope((step - 1, y, eaves + step), roof)
            model.slope((9 - step, y + 2, eaves + step), roof, 180)
    for y in range(-1, 8, 2):
        model.plate((3, y, eaves + 4), 2, 2, roof)
    model.fill((5, 4, eaves + 2), (2, 2, 3), b.MAROON)
    model.round((6, 5, eaves + 5), 0.5, b.ORANGE)
    model.add(b.porthole(b.SNOW), (4, 0, eaves + 1))

    for storey, along in product(range(1, storeys), (2, 6)):
        sill = 1.5 + 3 * storey
        glass = random.choice((GLASS, GLASS, LAMPLIGHT))
        model.add(b.window(b.SNOW, glass), (along, -0.05, sill))
        model.add(b.window(b.SNOW, glass), (8.05, along, sill), 90)
        model.plate((along - 1, -1, sill - 0.33), 2, 1, trim)
        if random.random() < 0.6:
            for x in (-0.5, 0.5):
                model.add(b.flower(random.choice((b.RED, b.PINK))), (along + x, -0.6, sill))
    model.add(b.window(trim, b.BROWN, 2, 3.6), (6.2, -0.05, 0))
    model.add(b.window(b.SNOW, LAMPLIGHT, 3.4), (2.6, -0.05, 0.8))
    for x in range(8):
        slat = Mesh().box((0, 0, 0), (0.97, 2.2, 0.3), (trim, b.SNOW)[x % 2], (28, 0, 0), 0.1)
        model.add(slat, (x + 0.5, -0.9, 3.4))
    model.lay()


def lighthouse(where: Matrix) -> None:
    """A red and white tower with a lit lantern."""
    model = Model(where)
    courses = 20
    for level in range(courses):
        radius = 4.3 - 0.07 * level
        model.round((0, 0, level), radius, (b.RED, b.SNOW)[level // 4 % 2], top=radius - 0.05)
    for level, spin, frame in (
        (5, 45, b.BLUE),
        (9, 5, b.SNOW),
        (13, 35, b.GREEN),
        (17, 15, b.SNOW),
    ):
        facing = Model(where @ pose(turn=(0, 0, spin)))
        facing.add(b.window(frame, GLASS, 1.6), (0, 0.07 * level - 4.3, level))
    model.add(b.window(b.SNOW, b.BLUE, 2.4, 3.8), (0, -4.3, 0))
    model.round((0, 0, courses), 3, b.NAVY, top=4.5)
    model.add(b.railing(4.2, b.SNOW, 1.6, 20), (0, 0, courses + 1))
    model.round((0, 0, courses + 1), 2.5, b.RED)
    model.add(b.railing(2.3, b.NAVY, 3.5, 8), (0, 0, courses + 2))
    lens = [(1.7 + 0.3 * (i % 2), i * 0.3) for i in range(13)]
    beacon = Mesh().lathe(lens, lambda p: "#ffe060" if p.xy.length > 1.85 else "#ffa010")
    beacon.show(glowing(1.7), where @ pose((0, 0, (courses + 2) * b.BRICK)))
    model.round((0, 0, courses + 5), 3.1, b.RED, 2.4, top=0.6)
    model.add(Mesh().ball((0, 0, 0.6), 0.65, b.YELLOW), (0, 0, courses + 7))


def clock_tower(where: Matrix) -> None:
    """A sandstone tower with a green spire."""
    model = Model(where)
    model.fill((0, 0, 0), (6, 6, 19), b.TAN, b.TAN, b.TAN, "#c89c60")
    model.plate((-1, -1, 19), 8, 8, b.SNOW)
    for level in range(5):
        model.round((3, 3, 19.33 + level), 3.2 - 0.6 * level, b.TEAL, top=2.8 - 0.6 * level)
    dial = Mesh().ball((0, 0, 0), (2.2, 0.25, 2.2), b.SNOW)
    for p in ring(1.75, 0, 12):
        dial.ball((p.x, -0.15, p.y), 0.16, b.NAVY)
    dial.tube([(-0.8, -0.35, 0.6), (0, -0.35, 0)], 0.14, b.BLACK)
    dial.tube([(1.1, -0.35, 0.9), (0, -0.35, 0)], 0.11, b.BLACK)
    model.add(dial, (3, -0.1, 16.6))
    model.add(dial, (6.1, 3, 16.6), 90)
    model.lay()


def tree(where: Matrix, *leaves: str) -> None:
    """A broadleaf tree with a crown of round plates."""
    model = Model(where, b.PLATE)
    model.round((0, 0, 0), 0.5, b.BROWN, 7)
    for level, spread in enumerate((1, 1.7, 2.1, 2.2, 2, 1.7, 1.2, 0.5)):
        for p in ring(spread, 16 + level * 1.5, 7):
            at = (p.x + random.uniform(-0.5, 0.5), p.y + random.uniform(-0.5, 0.5), p.z)
            model.round(at, 1, random.choice(leaves), 0.35 + random.random() / 10)


def fir(where: Matrix) -> None:
    """A conifer of stacked cones."""
    model = Model(where)
    model.round((0, 0, 0), 0.5, b.BROWN)
    for level, radius in enumerate((2.2, 1.8, 1.4, 1)):
        model.round((0, 0, 1 + level * 1.2), radius, b.PINE, 1.6, top=radius * 0.4)


def stores(model: Model, x: int, y: int, z: int) -> None:
    """A street lamp beside a barrel and a crate of fruit."""
    lamp = Mesh().tube([(0, 0, 0), (0, 0, 4.6)], 0.2, b.BLACK, taper=0.6)
    model.add(lamp.ball((0, 0, 5), 0.55, "#fff0b0"), (x, y, z))
    model.round((x, y, z), 0.5, b.BLACK, top=0.3)
    model.round((x + 2, y + 1, z), 0.9, random.choice((b.BROWN, b.BLUE)), 1.8)
    model.fill((x + 4, y, z), (2, 2, 1), b.BROWN)
    fruit = random.choice((b.RED, b.ORANGE, b.LIME, b.YELLOW))
    for i, j in product((4.5, 5.5), (0.5, 1.5)):
        model.add(Mesh().ball((0, 0, 0.35), 0.45, fruit), (x + i, y + j, z + 1))
