"""Trees, flowers and stones, and where they grow."""

import random
from math import sin

from mathutils import Vector, noise

from kit import flora
from kit.flora import BLADE, plant
from kit.mesh import (
    GOLDEN_ANGLE,
    ORIGIN,
    Mesh,
    curve,
    heading,
    pose,
    ring,
    spin,
    steps,
)
from kit.paint import mix, vary
from kit.shading import fibre, grained
from kit.stage import Camera
from scenery.land import bank_height, mountain_height
from scenery.sky import distant


def _birch(dark: str, light: str) -> Mesh:
    """A tree in autumn leaf, one unit tall."""
    tree = Mesh().tube(curve([ORIGIN, (0.03, 0, 0.4), (0, 0, 0.9)]), 0.016, "#e8dcd0", taper=0.2)
    for z in steps(0.36, 0.95, 46):
        tip = heading() * 0.24 * sin((z - 0.2) * 3.6)
        tip.z = z
        tree.tube([(0.015, 0, z - 0.18), tip], 0.004, "#4a3424")
        for _ in range(190):
            at = tip + heading() * random.uniform(0.02, 0.075)
            tree.face(BLADE, mix(dark, light, random.random()), pose(at, heading() * 180, 0.028))
    return tree


def _lupin(dark: str, light: str) -> Mesh:
    spike = Mesh().tube([ORIGIN, (0, 0, 0.95)], 0.008, "#4c7c2c")
    for i, z in enumerate(steps(0.52, 1, 80)):
        out = pose(turn=(0, 0, i * GOLDEN_ANGLE)) @ Vector((0.018 + 0.12 * (1 - z), 0, z))
        spike.ball(out, 0.011 + 0.022 * (1 - z), vary(mix(dark, light, z * 2 - 1.1), 0.3), detail=6)
    for z in steps(0.2, 0.45, 4):
        hub = pose(turn=(0, 0, spin())) @ pose((0.16, 0, z), (0, 25, 0))
        for a in range(0, 360, 40):
            spike.face(BLADE, "#448434", hub @ pose(turn=(0, -10, a), size=(0.14, 0.09, 0.1)))
    return spike


def _daisy(colour: str) -> Mesh:
    flower = Mesh().tube([ORIGIN, (0, 0, 1)], 0.008, "#4c7c2c")
    head = pose((0, 0, 1), (20, 0, 0))
    flower.ball((0, 0, 1), 0.04, "#f0a818", detail=8)
    for a in range(0, 360, 30):
        flower.face(BLADE, colour, head @ pose(turn=(0, -10, a), size=(0.15, 0.17, 0.1)))
    return flower


def forest() -> None:
    """Cover the far shore and the foothills."""
    spruce = flora.spruce().bake(distant(0))
    birch = _birch("#d8681c", "#f8c030").bake(distant(0))
    for _ in range(13000):
        y = random.uniform(265, 620)
        x = y * random.uniform(-0.56, 0.56)
        z = mountain_height(x, y)
        if 0.5 < z < random.uniform(40, 95):
            autumn = noise.noise((x / 35, y / 35, 1)) + random.gauss(0, 0.15) > 0.05 + z / 150
            plant(birch if autumn else spruce, (x, y, z - 1), random.uniform(7, 13))


def trees(camera: Camera) -> None:
    """Stand single trees round the cabin and on the point across the water."""
    spruce = flora.spruce().bake(fibre(0.2, 0.08))
    gold = _birch("#f09018", "#ffd840").bake(fibre(0.45, 0.06))
    red = _birch("#c02818", "#f8742a").bake(fibre(0.45, 0.06))
    for shape, u, top, y in (
        (spruce, 0.985, 0.27, 47),
        (spruce, 0.9, 0.39, 57),
        (gold, 0.955, 0.47, 45),
        (spruce, 0.82, 0.45, 62),
        (spruce, 0.7, 0.5, 56),
        (red, 0.76, 0.48, 58),
        (gold, 0.635, 0.56, 52),
        (red, 0.96, 0.56, 40),
        (spruce, 0.01, 0.42, 106),
        (spruce, 0.05, 0.47, 110),
        (red, 0.03, 0.55, 101),
        (spruce, 0.56, 0.545, 137),
        (spruce, 0.415, 0.55, 138),
        (red, 0.575, 0.58, 130),
        (gold, 0.395, 0.585, 132),
        (gold, 0.085, 0.54, 108),
    ):
        tip = camera.at_depth(u, top, y)
        plant(shape, (tip.x, y, 0.5), tip.z - 0.5)


def meadow() -> None:
    """Scatter grass, flowers and stones over the near shores."""
    grass, stone = (
        flora.grass().bake(fibre(0.4, 0.08)),
        flora.boulder().bake(grained((4, 4, 4), 0.7)),
    )
    petals = fibre(0.3, 0.08)
    lupins = [_lupin(*c).bake(petals) for c in (("#7058e0", "#d0c0ff"), ("#e0388c", "#ffc0dc"))]
    daisies = [_daisy(c).bake(petals) for c in ("#fff8f0", "#ffc820", "#f04020")]
    for _ in range(38000):
        y = 9 * 16 ** random.random()
        x = y * random.uniform(-0.58, 0.58)
        z, luck = bank_height(x, y), random.random()
        patch = noise.noise((x / 1.6, y / 1.6, 7))
        if -0.3 < z < 0.4 and luck < 0.12:
            plant(stone, (x, y, z), random.uniform(0.1, 0.42) * (1 + y / 40))
        elif z > 0.4 and luck < 0.022:
            plant(lupins[patch > 0], (x, y, z), random.uniform(0.8, 1.7 if y < 25 else 1.1))
        elif z > 0.4 and luck < 0.2:
            plant(daisies[int(patch * 3 + 4.5) % 3], (x, y, z), random.uniform(0.6, 1.05))
        elif z > 0.3:
            plant(grass, (x, y, z), random.uniform(0.35, 0.7))


def lilies(centre: Vector, spread: float, count: int) -> None:
    """Float a patch of water lilies."""
    patch = Mesh()
    for i in range(count):
        out = Vector((0, spread * (i / count) ** 0.5, 0.02 + i / 2000))
        at = centre + pose(turn=(0, 0, -GOLDEN_ANGLE * i)) @ out
        where = pose(at + heading().xy.to_3d() * 0.2, (0, 0, spin()), random.uniform(0.2, 0.36))
        patch.face([ORIGIN, *ring(1, 0)[1:-1]], mix("#3c8434", "#9cc040", random.random()), where)
        if i % 4 == 0:
            for a in range(0, 1080, 38):
                petal = pose((0, 0, 0.1), (0, -15 - a / 19, a), (0.9, 1.1, 1))
                patch.face(BLADE, mix("#ff88b8", "#fff4f0", a / 1080), where @ petal)
    patch.show(fibre(0.2, 0.12))
