"""The mountains, the forest and the village, in metres."""

import random
from math import sin

import bpy
from mathutils import Matrix, Vector, noise

from kit import flora, glints, stage, terrain
from kit.mesh import SIDES, Mesh, place, polar, pose, spin, steps
from kit.paint import WHITE, Colour, fade, mix, vary
from kit.shading import glowing
from train.night import LAMPLIGHT, SNOW, wintry

FLOOR = -9.5
PEAKS = (
    # X, Y, height and steepness.
    (-215, 900, 165, 1.05),
    (-30, 1000, 150, 0.9),
    (-420, 1000, 70, 0.7),
    (180, 900, 125, 0.9),
    (340, 820, 160, 1.0),
    (170, 380, 36, 0.35),
)
WALLS = ("#c04028", "#e8b048", "#30888c", "#e8d8c0", "#985030")


def ground_height(x: float, y: float) -> float:
    """Return the height of the snow."""
    p = Vector((x, y, 0))
    drifts = 0.45 * noise.noise(p / 4) + 5 * noise.noise(p / 60) * fade(70, 200, y)
    return float(FLOOR + drifts + (terrain.massif(p, PEAKS) if y > 200 else 0))


def ground() -> None:
    """Lay the valley floor and raise the range, which is bare where it is steep."""

    def cover(p: Vector) -> Colour:
        steepness = terrain.slope(ground_height, p) + 0.5 * noise.fractal(p / 25, 0.6, 2, 4)
        return mix(SNOW, "#586488", fade(1.45, 1.8, steepness))

    for grid, grain in (
        (terrain.fan(20, 300, 200, 200), 2),
        (terrain.fan(300, 1100, 330, 640), 0.1),
    ):
        rows = [[(x, y, ground_height(x, y)) for x, y in row] for row in grid]
        Mesh().sheet(rows, cover).show(wintry(2, grain))


def laden_spruce() -> bpy.types.Mesh:
    """A conifer one unit tall, with a pillow of snow on each bough."""
    tree = Mesh().lathe([(0.14, 0.08), (0.012, 0.93), (0, 1.03)], "#102820", detail=9)
    for tier, z in enumerate(1 - t**1.25 for t in steps(0.88, 0.07, 18)):
        reach = 0.29 * (1 - z) + 0.015
        for bearing in steps(0, 360, 5 + int(reach * 16))[1:]:
            turn = (0, random.uniform(22, 38), bearing + tier * 40 + random.gauss(0, 9))
            bough = pose(
                (0, 0, z + random.gauss(0.02, 0.008)), turn, reach * random.uniform(0.85, 1.2)
            )
            for _ in range(150):
                t = random.random() ** 0.6
                at = (t, random.gauss(0, 0.15) * sin(t * 2.7), -0.03)
                twig = pose(
                    at, (spin(), random.uniform(0, 50), random.gauss(0, 45)), (0.2, 0.08, 0.1)
                )
                tree.face(flora.BLADE, vary("#28604c", 0.5), bough @ twig)
            for _ in range(9):
                t = random.uniform(0.35, 0.98)
                at = bough @ Vector((t, random.gauss(0, 0.12) * sin(t * 2.7), 0.02))
                size = Vector((0.19, 0.11, 0.07)) * (reach + 0.03) * random.uniform(0.7, 1.2)
                tree.ball(at, size, SNOW, (0, turn[1] + 8, turn[2] + random.gauss(0, 22)), 9)
    return tree.roughen(45, 0.004).bake(wintry(2))


def forest(spruce: bpy.types.Mesh) -> None:
    """Scatter stands of trees beyond the village."""
    for _ in range(2600):
        y = 62 * 11 ** random.random()
        x = y * random.uniform(-0.5, 0.5)
        z = ground_height(x, y)
        if z < 28 and noise.noise((x / 30, y / 45, 2)) > 0.1 - y / 600:
            place(
                spruce, pose((x, y, z - 0.5), (0, 0, spin()), random.uniform(4, 7) * (1 + y / 700))
            )


def _pitched_roof(house: Mesh, snow: Mesh, eaves: float) -> None:
    house.box((0, 0, eaves), (2.1, 3.36, 2.1), "#805030", (0, 45, 0))
    for side in SIDES:
        house.box((side * 0.95, 0, eaves + 0.62), (2.8, 4, 0.12), "#503020", (0, side * 45, 0))
        snow.box((side * 1.02, 0, eaves + 0.82), (2.95, 4.1, 0.32), SNOW, (0, side * 45, 0), 0.15)


def _window(house: Mesh, panes: Mesh, where: Matrix) -> None:
    pane = [(-0.28, -0.04, -0.33), (0.28, -0.04, -0.33), (0.28, -0.04, 0.33), (-0.28, -0.04, 0.33)]
    panes.face(pane, lambda p: mix("#ffa030", "#ffe090", 0.5 + p.z), where)
    for t in (-1, 0, 1):
        for start, end in (
            ((t * 0.3, -0.06, -0.35), (t * 0.3, -0.06, 0.35)),
            ((-0.32, -0.06, t * 0.35), (0.32, -0.06, t * 0.35)),
        ):
            house.tube(
                [where @ Vector(start), where @ Vector(end)],
                0.04 if t else 0.02,
                "#583020",
                detail=4,
            )


def chalet(where: Matrix, wall: str) -> None:
    """A house three metres wide with its lamps lit. Its gable faces -Y."""
    house, snow, panes = Mesh(), Mesh(), Mesh()
    for z in steps(-0.6, 1.9, 11):
        house.box((0, 0, z), (3, 3.4, 0.25), vary(wall, 0.2), bevel=0.04)
    _pitched_roof(house, snow, 2)
    house.box((0.7, 0.6, 3.3), (0.45, 0.45, 1.4), "#a06048")
    snow.box((0.7, 0.6, 4.05), (0.56, 0.56, 0.2), SNOW, bevel=0.09)
    for at, bearing in (((-0.7, -1.7, 1.1), 0), ((0.7, -1.7, 1.1), 0), ((0, -1.7, 2.45), 0)):
        _window(house, panes, pose(at, (0, 0, bearing)))
    for side in SIDES:
        for y in (-0.8, 0.8):
            _window(house, panes, pose((side * 1.5, y, 1), (0, 0, side * 90)))
    house.show(wintry(2), where)
    snow.show(wintry(0), where)
    panes.show(glowing(2.2), where)
    stage.bulb(where @ Vector((0, -2.9, 1.2)), LAMPLIGHT, 150 * where.median_scale**2)


def church(where: Matrix) -> None:
    """A nave, and a tower with a clock and a spire."""
    chalet(where @ pose((2.6, 1, 0), (0, 0, 90), 1.2), WALLS[3])
    tower = Mesh().box((0, 0, 2.8), (1.9, 1.9, 7), WALLS[3])
    tower.lathe([(1.6, 6.3), (0.7, 7.3), (0, 10.5)], "#308880", pose(turn=(0, 0, 45)), 4)
    panes = Mesh().ball((0, -0.95, 5.3), (0.5, 0.05, 0.5), "#ffe8a8")
    tower.tube([(0, -1.02, 5.7), (0, -1.02, 5.3), (-0.28, -1.02, 5.35)], 0.04, "#302020")
    for z in (1.6, 3.5):
        _window(tower, panes, pose((0, -0.95, z), size=(1, 1, 1.5)))
    tower.show(wintry(2), where)
    panes.show(glowing(2), where)
    stage.bulb(where @ Vector((-1, -3.5, 2.5)), LAMPLIGHT, 500 * where.median_scale**2)


def fairy_lights(where: Matrix) -> None:
    """Wind coloured lamps round a tree one unit tall, and top it with a star."""
    lamps = Mesh()
    for i, z in enumerate(steps(0.1, 0.92, 120)):
        colour = (LAMPLIGHT, "#ff4030", "#ffe8a0", "#50d0ff")[i % 4]
        lamps.ball(polar(0.3 * (1 - z) + 0.02, 2300 * z**1.4, z), 0.009, colour, detail=8)
    lamps.show(glowing(5), where)
    glints.sparkle(where @ pose((0, -0.03, 1.02), size=0.13), "#ffd070")
    stage.bulb(where @ Vector((0, -0.5, 0.3)), LAMPLIGHT, 8 * where.median_scale**2)


def snowman(where: Matrix) -> None:
    """A snowman two metres tall, in a hat and a scarf."""
    man = Mesh()
    for z, radius in ((0.4, 0.55), (1.1, 0.41), (1.65, 0.29)):
        man.ball((0, 0, z), radius, WHITE)
    man.lathe([(0.33, 1.86), (0.33, 1.89), (0.2, 1.9), (0.21, 2.2)], "#202030")
    man.ball((0, 0, 1.43), (0.33, 0.33, 0.1), "#d82020").box(
        (0.17, -0.39, 1.2), (0.15, 0.06, 0.5), "#d82020"
    )
    man.tube([(0, -0.25, 1.65), (-0.05, -0.6, 1.63)], 0.06, "#f87810", 0.1)
    for side in SIDES:
        man.ball((side * 0.1, -0.26, 1.74), 0.035, "#101018")
        man.tube([(side * 0.3, 0, 1.2), (side * 0.9, 0, 1.55)], 0.03, "#402818")
    man.show(wintry(2), where)
