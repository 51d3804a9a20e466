"""A breakfast table in the morning sun."""

import random

import bpy
from mathutils import Matrix

from breakfast import cooking, fruit, tableware
from kit import flora, stage
from kit.mesh import GOLDEN_ANGLE, heading, place, polar, pose, spin
from kit.shading import fibre

ORANGE = ("#f87c00", "#ffb838", "#f47c08")
GRAPEFRUIT = ("#e02c20", "#fc8464", "#f89c30")
LIME = ("#90b428", "#d0e078", "#3c8414")


def _heap(where: Matrix, berries: list[bpy.types.Mesh], count: int, size: float) -> None:
    """Fill a bowl of unit radius."""
    for layer, reach in ((0.42, 0.68), (0.42 + size * 1.25, 0.74)):
        for i in range(count):
            out = reach * (i / (count - 1)) ** 0.5
            at = polar(out, i * GOLDEN_ANGLE + layer * 90, layer + 0.22 * (1 - out * out * 1.8))
            place(
                random.choice(berries),
                where @ pose(at, heading() * 70, size * random.uniform(0.9, 1.1)),
            )


def _pancake_plate(where: Matrix) -> None:
    tableware.plate(where @ pose(size=1.85), tableware.petal_border, 900)
    cooking.pancakes(where @ pose((0, 0.1, 0.1), size=1.02))
    for i in range(4):
        at = polar(1.29, -188 + i * 17, 0.24)
        place(fruit.banana_slice(), where @ pose(at, (6, 8, 0), 0.2))
    for berry, bearing, out, size in (
        (fruit.strawberry_half(), -104, 1.3, 0.21),
        (fruit.blueberry(), -84, 1.36, 0.1),
        (fruit.blueberry(), -119, 1.2, 0.095),
        (fruit.raspberry(), -66, 1.3, 0.14),
        (fruit.blueberry(), -40, 1.3, 0.1),
        (fruit.blueberry(), -31, 1.42, 0.09),
        (fruit.raspberry(), 2, 1.33, 0.14),
    ):
        at = polar(out, bearing, 0.13 + size * 0.8)
        place(berry, where @ pose(at, (random.uniform(0, 25), 0, bearing + 40), size))


def build() -> None:
    """Set the scene."""
    camera = stage.Camera((0, -9.2, 10.9), (0, -0.1, 0.65), lens=94, f_stop=0.75)
    stage.ambient("#e0eaff", 0.3)
    stage.softbox((-7, 5.2, 7), (0, 0, 0), "#f8f8ff", 950, 4)
    stage.sun((-1, 0.3, 0.85), "#ffefd8", 2.1, 7)
    # This one is for the shine on the glaze and the syrup.
    stage.softbox((4.2, 7, 8), (0, 0, 0), "#f0f6ff", 260, 2.6)
    stage.softbox((-3, -9, 6), (0, 0, 0), "#fff6ec", 270, 5)
    on = camera.at_height

    tableware.table()
    tableware.gingham(pose(on(0.27, 0.76), (0, 0, 33)), "#c41c24", 4.3)
    _pancake_plate(pose(on(0.5, 0.575, 0.08)))
    tableware.coffee(pose(on(0.825, 0.225), size=0.72), "#58b4b0")
    tableware.spoon(pose(on(0.94, 0.425), (0, 0, -150), 0.75))
    tableware.fork(pose(on(0.085, 0.66, 0.08), (0, 0, 92), 0.95))

    tableware.skillet(pose(on(0.17, 0.19), (0, 0, -122), 1.02), "#e85414")
    cooking.fried_egg(pose(on(0.17, 0.19, 0.08), size=0.82))
    tableware.plate(pose(on(0.52, 0.085), size=0.98), "#a8c8e0")
    cooking.croissant(pose(on(0.52, 0.1, 0.07), (0, 0, 12), 0.86))

    berries = pose(on(0.13, 0.955, 0.05), size=0.76)
    tableware.bowl(berries, "#f4c020")
    _heap(berries, [fruit.blueberry()] * 3 + [fruit.raspberry()], 36, 0.125)

    for half, u, v, height, turn, size in (
        (fruit.citrus(*GRAPEFRUIT), 0.92, 0.86, 0.6, (10, -12, 0), 0.64),
        (fruit.citrus(*ORANGE), 0.715, 0.955, 0.46, (12, -6, 0), 0.46),
        (fruit.citrus(*ORANGE, 0.18), 0.975, 0.66, 0.1, (0, 0, 0), 0.44),
        (fruit.citrus(*LIME), 0.02, 0.47, 0.3, (14, 8, 0), 0.28),
        (fruit.kiwi(1), 0.545, 0.955, 0.36, (12, 0, 0), 0.32),
        (fruit.kiwi(0.22), 0.415, 0.985, 0.17, (0, -6, 50), 0.3),
        (fruit.kiwi(0.22), 0.935, 0.545, 0.08, (0, 0, 20), 0.29),
    ):
        place(half, pose(on(u, v, height), turn, size))
    for u, v, bearing in (
        (0.345, 0.895, 60),
        (0.595, 0.25, -130),
        (0.175, 0.39, 100),
        (0.97, 0.03, 40),
    ):
        place(fruit.strawberry(), pose(on(u, v, 0.26), (-78, 0, bearing), 0.24))
    for u, v in ((0.37, 0.265), (0.42, 0.24), (0.785, 0.385), (0.04, 0.06)):
        place(fruit.cherry(), pose(on(u, v, 0.14), (70, 0, spin()), 0.145))
    for u, v in ((0.31, 0.98), (0.03, 0.75), (0.15, 0.75), (0.7, 0.05), (0.31, 0.04), (0.12, 0.46)):
        place(fruit.blueberry(), pose(on(u, v, 0.12), heading() * 50, 0.095))
    cooking.mint(pose(on(0.865, 0.69, 0.04), (0, 0, 50), 0.34))
    daisy = flora.blossom(("#f0f0c8", "#ffffff", "#ffffff"), "#f8b410", 22, 0.11).bake(
        fibre(0.25, 0.05)
    )
    for u, v, size in ((0.01, 0.63, 0.28), (0.78, 0.02, 0.3), (0.86, 0.02, 0.24)):
        place(daisy, pose(on(u, v, 0.16), heading() * 16, size))
