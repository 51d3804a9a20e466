"""The boats. Each floats on its origin with its bow towards +X."""

from collections.abc import Sequence
from itertools import pairwise

from mathutils import Matrix, Vector

from kit.mesh import SIDES, Mesh, curve, pose, steps
from kit.shading import plain
from lego import bricks as b
from lego.bricks import Model


def _hull(model: Model, length: int, beam: int, strakes: Sequence[str]) -> None:
    """Mark a hull `2 * length` by `2 * beam` studs that flares towards the bow."""
    for z, colour in enumerate(strakes):
        bow = length - (len(strakes) - 1 - z)
        for x in range(-length, bow):
            half = min(beam, (bow - x) * 2 // 3 + 1, x + length + beam // 2 + 1)
            model.fill((x, -half, z), (1, 2 * half, 1), colour)
            if z == len(strakes) - 1 and -length < x < bow - 1:
                model.fill((x, 1 - half, z), (1, 2 * half - 2, 1), b.TAN)


def _bunting(start: Vector, end: Vector, flags: int) -> Mesh:
    points = [start.lerp(end, t) - Vector((0, 0, 4 * t * (1 - t))) for t in steps(0, 1, flags + 1)]
    line = Mesh().tube(points, 0.06, b.SNOW)
    for i in range(flags):
        tip = points[i].lerp(points[i + 1], 0.5) - Vector((0, 0.2, 1.4))
        line.face([points[i], points[i + 1], tip], (b.RED, b.YELLOW, b.SNOW, b.LIME)[i % 4])
    return line


def steamer(where: Matrix) -> None:
    """A stout harbour steamer, dressed with flags."""
    model = Model(where)
    _hull(model, 15, 5, (b.BLACK, b.RED, b.RED, b.RED, b.SNOW))
    model.fill((-9, -3, 5), (15, 6, 3), b.SNOW)
    model.fill((-1, -3, 8), (6, 6, 4), b.YELLOW)
    model.plate((-10, -4, 8), 9, 8, b.BLUE)
    model.plate((5, -4, 8), 2, 8, b.BLUE)
    model.plate((-2, -4, 12), 8, 8, b.RED)
    model.round((4, -2, 12.3), 0.6, b.SNOW)
    for along in (-1.4, 1.4):
        model.add(b.window(b.SNOW, b.NAVY, 2.4), (2 + along, -3.05, 9.3))
        model.add(b.window(b.SNOW, b.NAVY, 2.4), (5.05, along, 9.3), 90)
    porthole = b.porthole("#e0a020")
    for x in (-7, -4.4, -1.8):
        model.add(porthole, (x, -3.05, 6.6))
    model.add(porthole, (6.05, 0, 6.6), 90)
    model.add(b.hoop(0.95, b.ORANGE, b.SNOW), (2.5, -3.3, 6.6))
    for x in (-10, -4, 2):
        model.add(b.hoop(0.8, b.BLACK).tube([(0, 0, 0.8), (0, 0, 2.6)], 0.1, b.TAN), (x, -5.3, 2.6))
    for level, colour in enumerate((b.ORANGE,) * 3 + (b.SNOW, b.ORANGE, b.BLACK)):
        model.round((-5.5, 0, 8.33 + level), 2, colour)
    for x, z, radius in ((-5.6, 14.4, 0.8), (-6.8, 15.4, 1.25), (-9, 16.5, 1.75)):
        for level, width in enumerate((0.65, 0.92, 1, 0.92, 0.65)):
            course = radius * 0.3
            model.round((x, 0, z + level * course / b.BRICK), radius * width, b.SNOW, course)
    model.fill((8, -1, 5), (2, 3, 1), b.GREEN)
    model.round((-12.5, -2, 5), 1, b.BROWN, 2)
    model.fill((-14, 0, 5), (3, 3, 2), b.LIME)

    top, bow = Vector((1, 0, 20)), Vector((14.5, 0, 9))
    rigging = _bunting(top, bow, 10).tube([(1, 0, 14), top], 0.2, b.SNOW)
    model.add(rigging.tube([(14.5, 0, 6), bow], 0.16, b.SNOW).ball(top, 0.4, b.YELLOW), (0, 0, 0))
    model.lay()


def yacht(where: Matrix) -> None:
    """A small boat with stepped sails."""
    model = Model(where)
    _hull(model, 9, 3, (b.PLUM, b.PLUM, b.SNOW))
    for level in range(9):
        width = 9 - level
        model.fill((1 - width, 0, 4 + level), (width, 1, 1), (b.YELLOW, b.ORANGE)[level // 2 % 2])
        model.fill((2, 0, 4 + level), (width * 2 // 3, 1, 1), b.SNOW)
    mast = Mesh().tube([(0, 0, 0), (0, 0, 14)], 0.4, b.BROWN)
    model.add(mast.face([(0, 0, 14), (3, 0, 13.3), (0, 0, 12.6)], b.RED), (1.5, 0.5, 3))
    model.lay()


def rowing_boat(where: Matrix) -> None:
    """An open boat with its oars out and a catch of fish."""
    model = Model(where)
    _hull(model, 7, 3, (b.SNOW, b.GREEN))
    model.fill((-5, -2, 1), (8, 4, 1))
    model.fill((-1, -2, 1), (2, 4, 1), b.BROWN)
    for side in SIDES:
        oar = Mesh().tube([(1, side, 3.2), (-1.5, side * 6, 0.8)], 0.22, b.YELLOW)
        model.add(
            oar.ball((-1.7, side * 6.4, 0.7), (0.6, 1.2, 0.2), b.YELLOW, (0, 0, side * 25)),
            (0, 0, 0),
        )
        fish = Mesh().ball((0, 0, 0), (1.1, 0.45, 0.4), b.ORANGE)
        model.add(
            fish.face([(-0.8, 0, 0), (-1.7, -0.6, 0.3), (-1.7, 0.6, 0.3)], b.RED),
            (-3, side * 0.8, 1.7),
            side * 15,
        )
    model.lay()


def submarine(where: Matrix) -> None:
    """A yellow submarine of round bricks laid on their sides."""
    hull = Model(where @ pose((7.2, 0, 1.4), (0, -90, 0)))
    radii = (1, 2, 2.6, 2.9, 3, 3, 3, 3, 2.9, 2.6, 2.1, 1.5, 1)
    for level, (bottom, top) in enumerate(pairwise(radii)):
        hull.round((0, 0, level), bottom, b.RED if level in (0, 9) else b.YELLOW, top=top)
    model = Model(where)
    model.fill((-8, 0, 1), (2, 1, 3), b.RED)
    model.round((1, 0, 3.2), 1.6, b.YELLOW)
    model.round((1, 0, 4.2), 1.8, b.RED, b.PLATE)
    periscope = Mesh().tube(
        curve([(0, 0, 0), (0, 0, 1.6), (0, 0, 2.2), (1.2, 0, 2.2)]), 0.3, b.SNOW
    )
    model.add(periscope, (1, 0, 4.5))
    for x in (-1.6, 1, 3.6):
        b.porthole(b.SNOW).show(plain(b.GLOSS), where @ pose((x, -2.8, 2.4), (-20, 0, 0)))
    model.lay()
