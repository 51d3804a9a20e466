"""Trees, leaves, flowers and stones for any landscape."""

import random
from collections.abc import Sequence
from math import pi, sin

import bpy
from mathutils import Matrix, Vector, noise

from kit.mesh import GOLDEN_ANGLE, ORIGIN, Mesh, Point, heading, place, polar, pose, spin, steps
from kit.paint import WHITE, Colour, fade, gradient, mix, vary

BLADE = ((0, 0, 0), (0.45, -0.2, 0.04), (1, 0, 0), (0.45, 0.2, 0.04))


def plant(shape: bpy.types.Mesh, at: Point, size: float, tint: Colour = WHITE) -> None:
    """Stand a copy of a shape somewhere, with a bearing and a shade of its own."""
    place(shape, pose(at, (0, 0, spin()), size), vary(tint, 0.3))


def spruce(inner: str = "#28563a", outer: str = "#74a040") -> Mesh:
    """A conifer one unit tall."""
    tree = Mesh().tube([ORIGIN, (0, 0, 1)], 0.014, "#4a3020", taper=0.1)
    for z in steps(0.12, 0.98, 19):
        for _ in range(9):
            reach = (0.25 * (1 - z) + 0.012) * random.uniform(0.7, 1.15)
            bough = pose((0, 0, z + random.uniform(-0.012, 0.012)), (0, 0, spin()))
            for _ in range(int(12 + 300 * reach)):
                t = random.random()
                at = Vector((t, random.gauss(0, 0.1), -0.4 * sin(t * 2))) * reach
                turn = (random.gauss(0, 40), random.uniform(0, 50), random.gauss(0, 45))
                green = vary(mix(inner, outer, t), 0.3)
                tree.face(BLADE, green, bough @ pose(at, turn, 0.03))
    return tree


def grass(dark: str = "#3c7020", light: str = "#a8b83c") -> Mesh:
    """A tuft one unit tall."""
    tuft = Mesh()
    for _ in range(36):
        root = heading() * 0.4
        turn = (0, random.uniform(-90, -55), spin())
        where = pose((root.x, root.y, 0), turn, (random.uniform(0.5, 1), 0.12, 1))
        tuft.face(BLADE, mix(dark, light, random.random()), where)
    return tuft


def boulder(colour: str = "#98908c") -> Mesh:
    """A faceted stone of about unit radius."""
    stone = Mesh().ball(ORIGIN, (1, 0.8, 0.65), colour, detail=36)
    return stone.warp(lambda p: p * (0.7 + 0.6 * noise.voronoi(p * 1.2)[0][0]))


def leaf(dark: str, light: str, width: float = 0.3, teeth: float = 0.0) -> Mesh:
    """A veined leaf that arches along X for one unit."""

    def vein(p: Vector) -> float:
        side = fade(0.85, 1, sin((p.x - abs(p.y) * 0.9) * 42))
        return max(fade(0.02, 0.004, abs(p.y)), 0.6 * side)

    def arch(p: Vector) -> Point:
        return (p.x, p.y, 0.14 * sin(p.x * pi) + 0.25 * abs(p.y) - 0.006 * vein(p))

    def half_width(x: float) -> float:
        return width * sin(pi * x**0.75) * (1 - teeth * (1 - x * 11 % 1))

    rows = [[(x, y * half_width(x), 0) for y in steps(1, -1, 41)] for x in steps(0, 1, 90)]
    return Mesh().sheet(rows, lambda p: mix(dark, light, 0.3 * p.x + 0.7 * vein(p))).warp(arch)


def petal(mesh: Mesh, where: Matrix, colours: Sequence[str], width: float) -> None:
    """Add a round-tipped, cupped petal that lies along X for one unit."""
    rows = [
        [
            (x, y * width * abs(sin(pi * x**1.4)) ** 0.5, 0.4 * width * y * y + 0.1 * sin(x * pi))
            for y in steps(1, -1, 7)
        ]
        for x in (sin(a) for a in steps(0, pi / 2, 12))
    ]
    mesh.sheet(rows, lambda p: gradient(colours, p.x), where)


def blossom(colours: Sequence[str], heart: str, petals: int, width: float) -> Mesh:
    """A flower head of unit radius that faces up. Its colours run from the heart outwards."""
    head = Mesh().ball(ORIGIN, (0.24, 0.24, 0.16), heart)
    for i in range(petals):
        turn = (
            random.gauss(6, 6),
            random.uniform(-16, 0),
            (i + random.gauss(0, 0.1)) * 360 / petals,
        )
        petal(head, pose(turn=turn, size=random.uniform(0.9, 1.02)), colours, width)
    for i in range(90):
        out = (i / 90) ** 0.5
        at = polar(0.27 * out, i * GOLDEN_ANGLE, 0.18 - 0.09 * out * out)
        head.ball(at, 0.028, vary(heart, 0.3), detail=6)
    return head
