"""A steam train on a viaduct, on a snowy night under the northern lights."""

import random

from mathutils import Matrix

from kit import glints, smoke, stage
from kit.mesh import place, pose, spin
from train import night, stock, valley, viaduct

STEAM = ("#34508c", "#6480c0", "#a8bce4", "#e8ecf8", "#fff8f0")


def _settle(camera: stage.Camera) -> None:
    """Stand the village and the nearest trees where they are seen."""

    def standing(u: float, v: float, bearing: float, size: float) -> Matrix:
        return pose(camera.at_height(u, v, valley.FLOOR), (0, 0, bearing), size)

    spruce = valley.laden_spruce()
    valley.forest(spruce)
    for u, top, y, height in (
        (0.015, 0.2, 34, 17),
        (0.1, 0.37, 44, 12),
        (0.04, 0.62, 17, 7),
        (0.17, 0.8, 18, 5),
        (0.995, 0.58, 27, 8),
        (0.56, 0.88, 26, 4),
        (0.305, 0.72, 50, 5),
        (0.5, 0.74, 47, 4),
        (0.44, 0.84, 21, 5),
    ):
        tip = camera.at_depth(u, top, y)
        place(spruce, pose((tip.x, y, tip.z - height), (0, 0, spin()), height))
    for i, (u, v) in enumerate(
        ((0.335, 0.93), (0.365, 0.76), (0.535, 0.86), (0.53, 0.73), (0.69, 0.78))
    ):
        valley.chalet(standing(u, v, random.uniform(-35, 35), 0.9), valley.WALLS[(i + 1) % 5])
    valley.church(standing(0.165, 0.6, 15, 1.7))
    valley.chalet(standing(0.885, 0.985, -42, 1), valley.WALLS[0])
    tree = standing(0.755, 0.99, 0, 4.6)
    place(spruce, tree)
    valley.fairy_lights(tree)
    valley.snowman(standing(0.7, 1.0, 10, 0.9))


def build() -> None:
    """Set the scene."""
    camera = stage.Camera((0, 0, 2.5), (0, 100, -2.3), lens=40)
    at = camera.facing
    night.sky(camera)
    night.moon(at(0.2, 0.115, 2500, 0.058))
    night.aurora(at(-0.08, 0.27, 3000, 1.05, (0, -7, 0)), 1)
    night.aurora(at(0.5, 0.12, 3300, 0.95, (0, 9, 0)), 5)
    stage.sun((-0.9, -0.55, 0.6), "#b0ccff", 2.1, 4)
    stage.softbox((-3, 18, 7), (0, 30, 3), "#ffe0b8", 750, 4)
    stage.softbox((7, 23, 8), (-2, 29, 3), "#ffe0b8", 450, 3)

    valley.ground()
    _settle(camera)
    line = pose((-5.4, 25.5, 0), (0, 0, 39))
    viaduct.raise_viaduct(line @ pose((2, 0, 0)), -2, 9)
    engine = line @ pose(size=1.12)
    stock.locomotive(engine)
    stock.tender(engine @ pose((9.1, 0, 0)))
    for i, colour in enumerate(("#10684c", "#1c4c98", "#10684c", "#1c4c98")):
        stock.carriage(engine @ pose((13.4 + 7.6 * i, 0, 0)), colour)
    glints.streak(
        at(0.295, 0.315, 24, 0.5, (0, 174, 0)), ("#d8b068", "#706040", "#383830"), 0.02, 0.2
    )

    trail = [
        (0.328, 0.25, 0.024),
        (0.335, 0.19, 0.045),
        (0.42, 0.11, 0.095),
        (0.57, 0.15, 0.1),
        (0.72, 0.23, 0.07),
        (0.9, 0.275, 0.03),
    ]
    smoke.plume(camera, 28, trail, STEAM, 1)
    leak = [(0.345, 0.535, 0.008), (0.37, 0.575, 0.025), (0.44, 0.585, 0.024), (0.52, 0.575, 0.008)]
    smoke.plume(camera, 22, leak, STEAM[1:], 1)
