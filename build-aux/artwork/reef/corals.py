"""What grows on the reef. Each stands on its origin and is about one unit tall."""

import random
from collections.abc import Sequence
from math import atan2, cos, pi, sin

import bpy
from mathutils import Vector, noise

from kit.mesh import GOLDEN_ANGLE, ORIGIN, Mesh, along, curve, heading, polar, pose, spin, steps
from kit.paint import Colour, fade, gradient, mix, vary
from reef.water import wet

UP = Vector((0, 0, 1))


def staghorn(base: str, tip: str) -> bpy.types.Mesh:
    """A thicket of antlers."""
    coral = Mesh()

    def paint(p: Vector) -> Colour:
        return mix(base, tip, fade(0.55, 1.05, p.length))

    def branch(root: Vector, direction: Vector, length: float, radius: float) -> None:
        end = root + direction * length
        coral.tube([root, root.lerp(end, 0.5) + heading() * 0.02, end], radius, paint, 0.8, 7)
        coral.ball(end, radius * 0.8, paint(end), detail=7)
        for _ in range(random.choice((2, 3)) if length > 0.17 else 0):
            onward = (direction + heading() * 0.75 + UP * 0.3).normalized()
            branch(end, onward, length * random.uniform(0.65, 0.8), radius * 0.8)

    for i in range(9):
        branch(Vector(ORIGIN), polar(i / 5, i * GOLDEN_ANGLE, 1).normalized(), 0.38, 0.06)
    return coral.bake(wet(0.9, 38))


def sea_fan(base: str, tip: str) -> bpy.types.Mesh:
    """A flat lace of twigs in the XZ plane, each joined to the nearest one further in."""
    fan = Mesh()
    buds = [polar(random.random() ** 0.5, random.uniform(15, 165)) for _ in range(2600)]
    buds = sorted(
        (p * (0.97 + 0.14 * noise.noise(p.normalized() * 3)) for p in buds), key=lambda p: p.length
    )
    joints, parents = [Vector(ORIGIN)], [0]
    for bud in buds:
        inward = bud * (1 - 0.03 / bud.length)
        first = max(0, len(joints) - 450)
        parents.append(
            min(range(first, len(joints)), key=lambda i: (joints[i] - inward).length_squared)
        )
        joints.append(bud)
    loads = [1] * len(joints)
    for i in range(len(joints) - 1, 0, -1):
        loads[parents[i]] += loads[i]
        twig = [joints[parents[i]].xzy, joints[i].xzy]
        fan.tube(twig, 0.0042 * loads[i] ** 0.24, lambda p: mix(base, tip, p.length**2), detail=4)
    return fan.roughen(1.6, 0.12).bake(wet(0.9))


def brain(groove: str, ridge: str) -> bpy.types.Mesh:
    """A dome of winding ridges."""
    # Waves of one length in many directions add up to a maze.
    waves = [(heading() * 36, spin()) for _ in range(14)]
    dome = Mesh().shell([(cos(a), sin(a)) for a in steps(-0.5, pi / 2, 110)], ridge, detail=300)
    for i, point in enumerate(dome.points):
        height = fade(0, 2.6, abs(sum(sin(point.dot(k) * 0.6 + phase) for k, phase in waves)))
        dome.colours[i] = mix(ridge, groove, height)
        dome.points[i] = point * (0.7 - 0.035 * height) + UP * 0.15
    return dome.roughen(1.5, 0.08).bake(wet(0.8))


def sponge(base: str, lip: str) -> bpy.types.Mesh:
    """A clump of open tubes."""
    clump = Mesh()
    wall = curve([(0.05, 0), (0.12, 0.3), (0.1, 0.75), (0.135, 1), (0.085, 1.02), (0.06, 0.7)])

    def paint(p: Vector) -> Colour:
        return mix(base, lip, fade(0.6, 1.05, p.z)) * (
            1 - 0.9 * fade(0.1, 0.08, p.xy.length) * fade(0.6, 0.7, p.z)
        )

    for i in range(9):
        lean = polar(0.16 * i**0.5, i * GOLDEN_ANGLE)
        height = random.uniform(0.9, 1.1) - i * 0.065
        clump.shell(wall, paint, along(lean * 0.4, lean + Vector((0, -0.2, 1)), (0.9, 0.9, height)))
    return clump.roughen(6, 0.025).bake(wet(0.9, 30))


def plates(centre: str, rim: str) -> bpy.types.Mesh:
    """Ruffled shelves, one above another."""
    coral = Mesh()
    for i in range(7):
        rows = [
            [
                polar(
                    r * (1 + 0.09 * sin(a * 0.0873 + i)),
                    a,
                    r * 0.25 + 0.07 * r**3 * sin(a * 0.157 + i),
                )
                for a in steps(0, 360, 91)
            ]
            for r in steps(1, 0, 24)
        ]
        where = pose(
            polar(0.42 - i * 0.04, i * GOLDEN_ANGLE, i * 0.085), heading() * 12, 0.55 - i * 0.035
        )
        coral.sheet(
            rows,
            lambda p: mix(centre, rim, fade(0.75, 1.05, p.length) + 0.1 * sin(p.length * 30)),
            where,
        )
        coral.tube([where @ p for p in rows[0]], 0.012, rim, detail=5)
    return coral.bake(wet(0.9, 34))


def cauliflower(base: str, tip: str) -> bpy.types.Mesh:
    """A bush of knobbly florets."""
    bush = Mesh().ball((0, 0, 0.1), 0.42, mix(base, "#000000", 0.4))
    for i, z in enumerate(steps(1, -0.1, 46)):
        outwards = polar((1 - z * z) ** 0.5, i * GOLDEN_ANGLE, z)
        floret = outwards * random.uniform(0.5, 0.68) + UP * 0.1
        bush.tube([ORIGIN, floret], 0.07, base, detail=6)
        for _ in range(16):
            offset = heading()
            bush.ball(
                floret + offset * 0.075,
                0.042,
                vary(mix(base, tip, 0.3 + 0.7 * offset.dot(outwards))),
                detail=6,
            )
    return bush.bake(wet(0.9))


def anemone(colours: Sequence[str]) -> bpy.types.Mesh:
    """A mop of tentacles that sways to the right."""
    mop = Mesh().ball((0, 0, 0.1), (0.55, 0.55, 0.3), colours[0])
    for i in range(420):
        root = polar(0.55 * (i / 420) ** 0.5, i * GOLDEN_ANGLE, 0.32 - 0.15 * i / 420)
        middle = root + Vector((root.x, root.y, 0.4)).normalized() * 0.3
        current = noise.noise_vector(root * 2.5) * 0.25 + heading() * 0.05
        path = curve(
            [root, middle, middle + current + Vector((0.1 + root.x * 0.3, root.y * 0.3, 0.16))], 2
        )
        mop.tube(path, 0.026, lambda p: gradient(colours, (p.length - 0.35) * 1.5), 0.75, 6)
        mop.ball(path[-1], 0.026, colours[-1], detail=7)
    return mop.bake(wet(0.5))


def weed(base: str, tip: str) -> bpy.types.Mesh:
    """Waving ribbons."""
    tuft = Mesh()
    for _ in range(22):
        lean, phase, height = heading() * 0.35, spin(), random.uniform(0.5, 1.1)
        spine = [
            Vector((lean.x * (t + 0.3) + 0.06 * t * sin(t * 8 + phase), lean.y * t, t * height))
            for t in steps(0, 1, 24)
        ]
        rows = [
            [p + polar(side * 0.026 * sin(0.3 + i / 8.2), i * 5 + phase) for side in (-1, 1)]
            for i, p in enumerate(spine)
        ]
        tuft.sheet(rows, lambda p: mix(base, tip, p.z))
    return tuft.bake(wet(0.5))


def starfish(colour: str) -> bpy.types.Mesh:
    """Five studded arms in the XY plane."""

    def arms(p: Vector) -> Vector:
        reach = 0.33 + 0.67 * (1 - abs(sin(2.5 * atan2(p.y, p.x)))) ** 1.5
        return Vector((p.x * reach, p.y * reach, p.z))

    star = (
        Mesh()
        .lathe([(r, 0.22 * (1 - r * r) ** 0.6) for r in steps(1, 0, 12)], colour, detail=120)
        .warp(arms)
    )
    for bearing in range(0, 360, 72):
        for r in steps(0.12, 0.85, 6):
            star.ball(
                polar(r, bearing, 0.22 * (1 - r * r) ** 0.6), 0.05 - r * 0.02, "#fff0d0", detail=7
            )
    return star.roughen(1.2, 0.1).bake(wet(0.8, 22))
