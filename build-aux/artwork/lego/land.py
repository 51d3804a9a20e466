"""The sea, the shore, the hills and a sky that is built of bricks too."""

import random
from itertools import product
from math import hypot, pi, sin

from mathutils import Vector, noise

from kit.mesh import Mesh, pose
from kit.shading import plain
from kit.stage import Camera
from lego import bricks as b
from lego import town
from lego.bricks import Model

SKY_Y = 36
SEA = ("#0f3f8c", "#1460c4", "#1488d0", "#14aec8", "#58d0d4")
SKY = ("#a0dcf8", "#7cc8f4", "#54aeec", "#348ee0", "#246cd0")


def _band(colours: tuple[str, ...], value: float) -> str:
    return colours[min(len(colours) - 1, max(0, int(value * len(colours))))]


def sea(shallows: Vector) -> None:
    """Lay water that pales towards `shallows`, with crests of foam."""
    model = Model(pose((0, 0, -b.PLATE)), b.PLATE)
    for x, y in product(range(-44, 44, 2), range(-50, 8)):
        swell = noise.noise((x * 0.09, y * 0.22, 3))
        depth = hypot(x - shallows.x, y - shallows.y) / 58
        colour = _band(SEA, 1.05 - depth + 0.4 * swell + random.uniform(-0.06, 0.06))
        model.fill((x, y, 0), (2, 1, 2 if swell > 0.16 else 1), colour)
        if 0.3 < swell < 0.48:
            for i in (0.5, 1.5):
                model.round((x + i, y + 0.5, 2), 0.5, random.choice((b.SNOW, "#a8e4f0")), b.PLATE)
    model.lay(smooth=0.5)
    Mesh().box((0, -20, -0.8), (100, 70, 1), SEA[0]).show(plain(1))


def islet(at: Vector, radius: int, height: int) -> None:
    """Heap up rocks with grass and flowers on top and sand round them."""
    model = Model(pose((round(at.x), round(at.y), 0)))
    for x, y in product(range(-radius - 3, radius + 3), repeat=2):
        inland = radius - hypot(x, y) + 2.5 * noise.noise((x * 0.3, y * 0.3, at.x))
        top = min(height, int(inland * 1.2))
        if top > 0:
            model.fill((x, y, 0), (1, 1, top), b.GREY, b.SLATE, b.SLATE)
        elif inland > -1.5:
            model.plate((x, y, 0.33), 1, 1, b.TAN)
        if top == height:
            model.plate((x, y, top), 1, 1, random.choice((b.GREEN, b.LIME)))
            if random.random() < 0.2:
                model.add(
                    b.flower(random.choice((b.PINK, b.SNOW, b.RED))), (x + 0.5, y + 0.5, top + 0.3)
                )
    model.lay()


def quay() -> None:
    """Build the harbour wall and the street behind it."""
    model = Model(pose())
    model.fill((-48, 2, 0), (90, 1, 3), b.GREY, b.SLATE, b.GREY)
    model.fill((-48, 3, 2), (90, 15, 1), b.TAN)
    for x in range(-44, 40, 11):
        town.stores(model, x, 3, 3)
        model.add(b.hoop(0.75, b.RED, b.SNOW), (x + 3, 1.7, 1.7))
    model.lay(smooth=0.4)


def hill_courses(x: float, y: float) -> int:
    """Return the height of the ground behind the town."""
    return int(7 + (y - 18) * (0.36 + 0.1 * sin(x * 0.15 + 2)) + 2 * noise.noise((x / 9, y / 9, 0)))


def hills() -> None:
    """Terrace the ground behind the town, and plant it."""
    model = Model(pose())
    for x, y in product(range(-56, 36, 2), range(18, SKY_Y, 2)):
        top = hill_courses(x, y)
        grass = _band((b.PINE, b.GREEN, b.LIME), 0.6 + noise.noise((x / 12, y / 6, 5)))
        model.fill((x, y, top - 5), (2, 2, 5), grass)
        spot, luck = pose((x + 1, y + 1, top * b.BRICK)), random.random()
        if luck < 0.05 and y < SKY_Y - 4:
            town.fir(spot)
        elif luck < 0.2:
            model.add(b.flower(random.choice((b.YELLOW, b.SNOW, b.RED))), (x + 0.5, y + 0.5, top))
    model.lay()


def sky(camera: Camera) -> None:
    """Raise a wall of blues, with the sun and clouds standing out from it."""
    model = Model(pose((0, SKY_Y, 0)))
    sun = camera.at_depth(0.92, 0.055, SKY_Y)
    for x, z in product(range(-60, 36, 2), range(4, 36)):
        away = hypot((x - sun.x) * 0.7, z * b.BRICK - sun.z)
        blue = _band(SKY, away / 130 + (z - 13) / 27 + random.uniform(-0.05, 0.05))
        model.fill((x, 0, z), (2, 1, 1), blue)
    for u, v, width in ((0.03, 0.1, 11), (0.39, 0.07, 14), (0.76, 0.11, 9), (0.58, 0.01, 8)):
        at = camera.at_depth(u, v, SKY_Y)
        for i in range(width):
            height = int(1 + width * 0.22 * sin(pi * i / (width - 1)) + 0.8 * sin(i * 1.5) ** 2)
            model.fill(
                (int(at.x) - width // 2 + i, -2, int(at.z / b.BRICK)), (1, 2, height), b.SNOW
            )
    disc = Model(pose(sun, (90, 0, 0)), b.PLATE)
    disc.round((0, 0, 0), 3, b.YELLOW)
    for spin in range(0, 360, 30):
        ray = Model(disc.where @ pose(turn=(0, 0, spin)))
        ray.plate((3.3, -0.5, 0), 2 if spin % 60 else 3, 1, b.YELLOW if spin % 60 else b.ORANGE)
    model.lay()
