"""A green turtle that swims along X. Its shell is two units long."""

from collections.abc import Sequence
from functools import cache
from math import atan2, cos, pi, sin, tau

import bpy
from mathutils import Matrix, Vector, noise
from mathutils.bvhtree import BVHTree

from kit.mesh import (
    ORIGIN,
    SIDES,
    Mesh,
    Point,
    along,
    attach_colours,
    curve,
    place,
    pose,
    ring,
    steps,
)
from kit.paint import WHITE, Colour, fade, gradient, mix, rgb
from kit.shading import glowing, material, plain
from reef.water import submerge, wet

IVORY, UMBER = "#ecdc9c", "#6c5820"
HORN = ("#30180c", "#7c3410", "#c06c18", "#e8b040")
SCUTES = [Vector((x, 0)) for x in steps(-0.72, 0.72, 5)]
SCUTES += [
    Vector((x, side * y))
    for x, y in ((-0.54, 0.46), (-0.18, 0.56), (0.18, 0.56), (0.54, 0.46))
    for side in SIDES
]
MARGIN = 0.88


@cache
def _scaly(scale: float) -> bpy.types.Material:
    g = material()
    edge = g.cells(g.position(), scale, "DISTANCE_TO_EDGE").outputs[0]
    shade = g.math("ADD", g.fade(0, 1, g.cells(g.position(), scale).outputs[1], 0.8), 0.55)
    colour = g.mix(IVORY, g.mix(g.paint(), shade, 0.8, "MULTIPLY"), g.fade(0.0, 0.07, edge))
    return submerge(g, colour, 0.45, g.bump(g.fade(0, 0.16, edge), 0.006))


def _scute(p: Vector) -> tuple[Vector, float]:
    """Return the offset of a point of the unit disc from its plate's centre, and from its seam."""
    out = p.xy.length
    if out > MARGIN:
        across = (atan2(p.y, p.x) * 24 / tau % 1 - 0.5) * 0.25
        return Vector((across, out - 1.05)), min(0.125 - abs(across), out - MARGIN)
    own, *others = sorted(SCUTES, key=lambda centre: (centre - p.xy).length_squared)[:4]
    seam = min(((own + other) / 2 - p.xy).dot((other - own).normalized()) for other in others)
    return p.xy - own + Vector((0.07, 0)), min(seam, MARGIN - out)


def _shell() -> Mesh:
    shell = Mesh().shell([(sin(a), 0) for a in steps(pi / 2, 0, 150)], WHITE, detail=520)
    for i, p in enumerate(shell.points):
        offset, seam = _scute(p)
        rays = noise.fractal((offset.normalized() * 2.6).to_3d() + p * 2.5, 0.45, 2, 4)
        horn = gradient(
            HORN, 0.22 + 0.4 * fade(0, 0.13, seam) + 0.42 * rays + 0.04 * sin(seam * 210)
        )
        shell.colours[i] = mix(horn, IVORY, 0.8 * fade(0.01, 0.002, seam))
        out = min(1, p.length)
        dome = 0.4 * (1 - out**2.3) ** 0.8 + 0.014 * fade(0, 0.035, seam)
        shell.points[i] = Vector(
            (
                p.x,
                p.y * (0.8 + 0.12 * p.x),
                dome + 0.07 * fade(0.5, 1, p.x) * fade(0.5, 0, abs(p.y)),
            )
        )
    return shell


def _flipper(spine: Sequence[Point], chord: float, facing: Point) -> Mesh:
    """Loft a paddle along a path, with its flat side towards `facing`."""
    path = curve(spine, 4)
    rows = []
    for i, t in enumerate(steps(0, 1, len(path) - 1)):
        across = (path[i + 1] - path[i]).cross(Vector(facing)).normalized()
        flat = across.cross(path[i + 1] - path[i]).normalized()
        width = chord * (abs(sin(pi * (0.14 + 0.86 * t))) ** 0.6 * (1 - 0.25 * t) + 0.02)
        rows.append(
            [
                path[i] + across * width * cos(a) - flat * (0.1 * (1 - t) ** 1.5 + 0.012) * sin(a)
                for a in steps(0, tau, 25)[:-1]
            ]
        )
    return Mesh().sheet(
        rows, lambda p: mix("#909440", "#54501c", fade(0.5, 1.2, abs(p.y))), wrap=True
    )


def _head(where: Matrix) -> None:
    def hide(p: Vector) -> Colour:
        lip = p.z + 0.055 - 0.12 * min(0, p.x - 0.2) - 0.012 * sin(p.x * 22)
        return mix(IVORY, mix("#909440", UMBER, fade(-0.4, -0.1, p.x)), fade(-0.03, 0.04, lip))

    solids = (
        Mesh()
        .ball(ORIGIN, (0.27, 0.19, 0.185), WHITE)
        .ball((0.17, 0, -0.01), (0.15, 0.13, 0.135), WHITE)
    )
    solids.tube(
        curve([(-0.05, 0, -0.02), (-0.3, 0, -0.08), (-0.65, 0, -0.1)]), 0.15, WHITE, 1.6, 16
    )
    for side in SIDES:
        solids.ball((0.09, side * 0.11, 0.075), 0.085, WHITE)
    skin = solids.fuse(_scaly(13), 0.011)
    attach_colours(skin, "POINT", [rgb(hide(v.co)) for v in skin.vertices])
    place(skin, where)
    surface = BVHTree.FromPolygons(
        [v.co for v in skin.vertices], [p.vertices for p in skin.polygons]
    )
    for side in SIDES:
        smile = curve(
            [
                (0.35, 0, -0.04),
                (0.28, side * 0.1, -0.04),
                (0.13, side * 0.18, -0.085),
                (0.01, side * 0.2, -0.035),
            ]
        )
        Mesh().tube([surface.find_nearest(p)[0] for p in smile], 0.008, "#30180c", 0.6).show(
            wet(0.6), where
        )
        socket = where @ along((0.115, side * 0.168, 0.062), (0.35, side, 0.15), 0.058)
        eye = Mesh().ball(
            ORIGIN,
            (1, 1, 0.7),
            lambda p: mix("#080404", "#784010", fade(0.55, 0.8, p.xy.length)),
            detail=40,
        )
        eye.show(plain(0.1), socket)
        Mesh().tube(ring(1.05, 0.15), 0.2, "#d8c080").show(wet(0.5), socket)
        Mesh().ball((-0.2, 0.35, 0.6), 0.17, WHITE).show(glowing(1.3), socket)


def turtle(where: Matrix) -> None:
    """A turtle that banks towards +Y, with one flipper raised and one pulling down."""
    _shell().show(wet(0.33), where)
    Mesh().ball((0.03, 0, 0), (0.95, 0.7, 0.2), IVORY, detail=40).show(wet(0.6), where)
    _head(where @ pose((1.36, 0.06, 0.16), (30, -4, 14), 1.15))
    for spine, chord, facing in (
        (
            [(0.6, 0.4, -0.05), (0.95, 0.85, -0.1), (0.72, 1.22, -0.3), (0.05, 1.42, -0.45)],
            0.22,
            (0, 0.6, 1),
        ),
        (
            [(0.6, -0.4, 0), (0.92, -0.8, 0.05), (0.75, -1.15, 0.25), (0.15, -1.38, 0.42)],
            0.21,
            (0, 0.7, 1),
        ),
        ([(-0.6, 0.3, -0.06), (-0.88, 0.5, -0.1), (-1.22, 0.55, -0.14)], 0.18, (0, 0.3, 1)),
        ([(-0.6, -0.2, -0.04), (-0.95, -0.35, 0), (-1.25, -0.4, 0.05)], 0.18, (0, 0.2, 1)),
    ):
        _flipper(spine, chord, facing).show(_scaly(10.5), where)
