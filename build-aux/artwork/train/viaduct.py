"""The stone viaduct. It runs along X, with the rails' top at Z = 0."""

import random
from math import cos, degrees, hypot, pi, sin

from mathutils import Matrix, Vector, noise

from kit import stage
from kit.mesh import SIDES, Mesh, place, pose, steps
from kit.paint import Colour, mix, vary
from kit.shading import organic, plain
from train.night import SNOW, wintry
from train.stock import GAUGE

PITCH, RADIUS, WIDTH = 6.2, 2.5, 2.9
SPRINGING, FOOT, COURSE = -3.9, -12, 0.4


def _stone() -> Colour:
    return vary(mix("#787c84", "#b09878", random.random()), 0.45)


def _bay() -> Mesh:
    """One arch about X = 0, and the pier that follows it."""
    bay = Mesh()
    for a in steps(0, pi, 21):
        for y in steps(-1, 1, 4):
            at = (
                (RADIUS + 0.28) * cos(a),
                y * (WIDTH * 0.375 + 0.05),
                SPRINGING + (RADIUS + 0.28) * sin(a),
            )
            size = (0.6, WIDTH / 4 + 0.02, 0.41)
            bay.box(at, size, vary("#bcb0a0", 0.3), (0, -degrees(a), 0), 0.04)
    for course in range(int(-FOOT / COURSE)):
        z = -0.8 - course * COURSE
        if z > SPRINGING:
            for x in steps(-PITCH / 2, PITCH / 2, 9)[1:]:
                x -= course % 2 * PITCH / 16
                if hypot(x, z - SPRINGING) > RADIUS + 0.42:
                    depth = WIDTH - random.uniform(0, 0.12)
                    bay.box(
                        (x, 0, z), (PITCH / 8 - 0.02, depth, COURSE - 0.02), _stone(), bevel=0.04
                    )
            continue
        thickness = PITCH - 2 * RADIUS + 0.03 * (SPRINGING - z)
        across, deep = ((2, 3), (1, 4))[course % 2]
        for i in range(across):
            for j in range(deep):
                at = (
                    PITCH / 2 + ((i + 0.5) / across - 0.5) * thickness,
                    ((j + 0.5) / deep - 0.5) * WIDTH,
                    z,
                )
                size = (
                    thickness / across + random.uniform(-0.02, 0.05),
                    WIDTH / deep,
                    COURSE - 0.02,
                )
                bay.box(at, size, _stone(), bevel=0.05)
    spandrel = [
        ((RADIUS + 0.2) * cos(a), SPRINGING + (RADIUS + 0.2) * sin(a)) for a in steps(0, pi, 20)
    ]
    spandrel += [
        (-PITCH / 2, SPRINGING),
        (-PITCH / 2, -0.6),
        (PITCH / 2, -0.6),
        (PITCH / 2, SPRINGING),
    ]
    bay.face([(x, 0.1 - WIDTH / 2, z) for x, z in spandrel], "#585048")
    bay.box((PITCH / 2, 0, SPRINGING - 0.2), (1.6, WIDTH + 0.4, 0.26), "#bcb0a0", bevel=0.05)
    for x in steps(-PITCH / 2, PITCH / 2, 7)[1:]:
        bay.box((x, 0, -0.48), (PITCH / 6 - 0.02, WIDTH + 0.45, 0.28), vary("#bcb0a0"), bevel=0.04)
    return bay.roughen(2.5, 0.045)


def _icicles(start: float, end: float) -> Mesh:
    ice = Mesh()
    for _ in range(int((end - start) * 9)):
        x = random.uniform(start, end)
        length = random.uniform(0.3, 1) * (0.35 + 0.9 * noise.noise((x * 0.8, 0, 0)))
        if length > 0.08:
            root = Vector((x, -WIDTH / 2 - 0.24, -0.4))
            ice.tube([root, root - Vector((0, 0, 0.15 + length))], 0.05, "#d0e8ff", 0.05, 6)
    return ice


def raise_viaduct(where: Matrix, first: int, last: int) -> None:
    """Build a run of arches with the track on top, and light them from below."""
    bays = [_bay().bake(wintry(0.45, 5)) for _ in range(3)]
    for i in range(first, last):
        place(bays[i % 3], where @ pose((i * PITCH, 0, 0)))
        stage.bulb(where @ Vector((i * PITCH - 0.3, 0.3, -4.8)), "#ff9c38", 330)
    start, end = (first - 0.5) * PITCH, (last - 0.5) * PITCH
    reach = WIDTH / 2 + 0.3
    rows = [
        [(x, reach * cos(a), -0.4 + 0.3 * abs(sin(a)) ** 0.3) for a in steps(0, pi, 30)]
        for x in steps(start, end, 400)
    ]
    Mesh().sheet(rows, SNOW).roughen(1.3, 0.09).show(wintry(0), where)
    _icicles(start, end).show(organic(0.2, 1, 0, 0.15), where)
    track = Mesh()
    for side in SIDES:
        track.box(((start + end) / 2, side * GAUGE, -0.06), (end - start, 0.1, 0.14), "#585860")
    for x in steps(start, end, int((end - start) / 0.7)):
        track.box((x, 0, -0.15), (0.26, 2.2, 0.12), "#584030")
    track.show(plain(0.4), where)
