"""What comes from the stove and the oven."""

import random
from functools import cache
from math import atan2, cos, pi, sin

import bpy
from mathutils import Matrix, Vector, noise

from breakfast import fruit
from kit import flora
from kit.mesh import ORIGIN, Mesh, curve, heading, place, polar, pose, spin, steps
from kit.paint import WHITE, Colour, fade, gradient, mix
from kit.shading import fibre, material, organic

PANCAKES, THICKNESS = 5, 0.19
STACK_TOP = PANCAKES * THICKNESS
BAKING = ("#f8dc9c", "#f0bc60", "#d88c30", "#b8641c", "#8c4012")


@cache
def _syrup() -> bpy.types.Material:
    """An amber film. It tints and reflects, and saves the cost of refraction."""
    g = material()
    amber = g.out("BsdfTransparent", {0: "#f8c068"})
    body = g.out("MixShader", {0: 0.2, 1: amber, 2: g.solid("#a04804", 1, glow=0.25)})
    sheen = g.out("BsdfAnisotropic", {0: WHITE, "Roughness": 0.09})
    facing = g.math("MULTIPLY_ADD", g.node("LayerWeight").outputs["Facing"], 0.1, 0.045)
    return g.finish(g.out("MixShader", {0: facing, 1: body, 2: sheen}))


def _puddle(radius: float, depth: float, paint: Colour = WHITE) -> Mesh:
    profile = [(radius * cos(a) ** 0.2, depth * sin(a)) for a in steps(0, pi / 2 - 1e-4, 24)]
    return Mesh().lathe(profile, paint, detail=120)


def _lobed(shape: Mesh, amount: float, frequency: float) -> Mesh:
    """Give a round, flat shape a wandering outline."""
    offset = heading() * 20

    def wander(p: Vector) -> Vector:
        swell = 1 + amount * noise.noise(p.xy.to_3d().normalized() * frequency + offset)
        return Vector((p.x * swell, p.y * swell, p.z))

    return shape.warp(wander)


def _pancake() -> Mesh:
    offset = heading() * 30

    def browned(p: Vector) -> Colour:
        face = fade(0.99, 0.84, p.xy.length + 0.07 * noise.noise(p * 6 + offset))
        lace = noise.fractal(p * 9 + offset, 0.5, 2, 3)
        pores = fade(0.3, 0.55, noise.noise(p * 26 + offset))
        seam = fade(0.025, 0, abs(p.z - 0.06 + 0.03 * noise.noise(p * 4 + offset)))
        return gradient(BAKING, 0.13 + face * (0.54 + 0.17 * lace) + 0.26 * pores + 0.25 * seam)

    edge = curve([(0.8, 0), (0.98, 0.01), (1.03, 0.08), (0.98, 0.175), (0.8, THICKNESS)])
    top = [(r, THICKNESS) for r in steps(0.79, 0, 50)]
    cake = Mesh().lathe([*edge, *top], browned, detail=320)
    return _lobed(cake, 0.06, 1.5).roughen(2, 0.028).roughen(14, 0.008)


def pancakes(where: Matrix) -> None:
    """A stack of unit radius, under syrup and berries."""
    for layer in range(PANCAKES):
        at = polar(0.035, spin(), layer * THICKNESS)
        size = 1.07 - 0.028 * layer
        _pancake().show(organic(0.55, 45, 0.35, 0.04), where @ pose(at, size=(size, size, 1)))

    syrup = (
        _lobed(_puddle(0.66, 0.05), 0.3, 2)
        .roughen(4, 0.018)
        .warp(lambda p: p + Vector((0, -0.06, STACK_TOP)))
    )
    for bearing, fall in ((-128, 0.55), (-84, 1), (-48, 0.36), (-18, 1), (-165, 0.3)):
        run = [(0.5, STACK_TOP), (0.9, STACK_TOP)]
        run += [
            (
                0.985 + 0.105 * t + 0.016 * cos(t * PANCAKES * 2 * pi + 2.6),
                STACK_TOP * (1 - t) - 0.04,
            )
            for t in steps(0, fall, int(fall * 22))
        ]
        for i, (out, z) in enumerate(curve(run, 2)):
            width = 0.045 + 0.09 * fade(26, 0, i) + 0.012 * sin(i * 0.2)
            at = polar(out, bearing + 2 * sin(z * 7), z)
            syrup.ball(at, (0.09 if i < 8 else 0.05, width, 0.05), WHITE, (0, 0, bearing), 10)
    place(syrup.fuse(_syrup(), 0.01), where)
    _lobed(_puddle(0.8, 0.04), 0.3, 1.8).show(_syrup(), where @ pose((0.25, -0.5, -0.01)))

    top = where @ pose((0, 0.08, STACK_TOP + 0.03))
    place(fruit.strawberry(), top @ pose((0.05, 0.2, 0.22), (-62, 0, -35), 0.26))
    for at, turn in (((-0.36, 0.02, 0.17), (24, -12, -50)), ((0.38, -0.16, 0.16), (22, 10, 35))):
        place(fruit.strawberry_half(), top @ pose(at, turn, 0.23))
    for x, y in ((-0.04, -0.3), (-0.3, 0.44), (0.52, 0.27)):
        place(fruit.raspberry(), top @ pose((x, y, 0.12), heading() * 40, 0.135))
    for x, y in (
        (-0.3, -0.42),
        (0.17, -0.52),
        (0.66, -0.02),
        (-0.62, 0.26),
        (0.3, 0.56),
        (-0.62, -0.3),
    ):
        place(fruit.blueberry(), top @ pose((x, y, 0.08), heading() * 50, 0.095))
    mint(top @ pose((-0.14, 0.16, 0.38), (8, -8, 20), 0.4))

    sugar = Mesh()
    for _ in range(5000):
        at = polar(0.86 * random.random() ** 0.4, random.gauss(130, 45), STACK_TOP + 0.014)
        sugar.face(flora.BLADE, WHITE, pose(at, heading() * 60, random.uniform(0.004, 0.014)))
    sugar.show(fibre(0.3, 0.1), where)


def mint(where: Matrix) -> None:
    """A sprig of paired leaves."""
    leaf = flora.leaf("#2c7418", "#74b038", 0.34, teeth=0.1).bake(organic(0.42, 14, 0.4, 0.05))
    for bearing, size in ((0, 1), (170, 0.9), (85, 0.65), (265, 0.7), (20, 0.36), (200, 0.33)):
        place(leaf, where @ pose(turn=(0, -50 * (1 - size), bearing), size=size))


def fried_egg(where: Matrix) -> None:
    """An egg of unit radius, with a crisp edge, pepper and chives."""

    def white(p: Vector) -> Colour:
        crisp = fade(0.86, 1.06, p.xy.length + 0.16 * noise.fractal(p * 5, 0.5, 2, 3))
        return gradient(("#f8f4e8", *BAKING), crisp)

    profile = [(r, 0.04 * fade(1, 0.93, r) + 0.07 * fade(0.72, 0.5, r)) for r in steps(1, 0, 70)]
    egg = _lobed(Mesh().lathe(profile, white, detail=200), 0.2, 1.7).roughen(6, 0.018)
    egg.show(organic(0.22, 9, 0.2, 0.04), where)
    yolk = Mesh().ball(
        (0.06, 0, 0.11), (0.39, 0.38, 0.21), lambda p: mix("#ffbc10", "#f89400", p.z * 1.5)
    )
    yolk.show(organic(0.12, 3, 0.03, 0.12), where)
    seasoning = Mesh()
    for i in range(110):
        out = 0.62 * random.random() ** 0.5
        at = polar(out, spin(), 0.11 + 0.21 * max(0, 1 - (out / 0.39) ** 2) ** 0.5)
        at.x += 0.06
        if i % 6 == 0 and out > 0.4:
            seasoning.tube([at, at + polar(0.11, spin(), 0.01)], 0.024, "#3c8420")
        else:
            seasoning.ball(at, random.uniform(0.004, 0.013), "#302014", detail=5)
    seasoning.show(fibre(0), where)


def croissant(where: Matrix) -> None:
    """A rolled crescent, two units from horn to horn, that opens towards -Y."""

    def roll(x: float, turn: float) -> float:
        """Return how far a point is across its turn of the dough."""
        return (
            ((abs(x) + 0.07 * sin(turn) * fade(0, 0.3, abs(x))) * 3.7 + 0.42) % 1
            if abs(x) > 0.02
            else 0.5
        )

    def girth(x: float, turn: float) -> float:
        swell = 0.84 + 0.16 * sin(pi * roll(x, turn) ** 1.3) ** 0.5
        layers = noise.noise((x * 55, cos(turn) * 1.5, sin(turn) * 1.5))
        return float((0.47 * cos(x * 1.42) ** 1.1 * swell + 0.007 * layers) * (1 - x**40))

    def crust(p: Vector) -> Colour:
        across = sin(pi * roll(p.x, atan2(p.y, p.z)))
        layers = noise.fractal((p.x * 48, p.y * 3, p.z * 3), 0.5, 2, 3)
        glaze = fade(0.1, 0.85, across) * fade(-0.25, 0.15, p.z)
        return gradient(
            BAKING, 0.16 + 0.62 * glaze + 0.24 * layers * (1.2 - glaze) + 0.12 * noise.noise(p * 6)
        )

    def bend(p: Vector) -> Vector:
        return polar(0.8 + p.y, 90 - p.x * 108, p.z * 0.9 + 0.3 - 0.2 * p.x**2) - Vector(
            (0, 0.5, 0)
        )

    rows = [
        [(x, girth(x, a) * sin(a), girth(x, a) * cos(a)) for a in steps(pi, -pi, 70)]
        for x in steps(-1, 1, 420)
    ]
    Mesh().sheet(rows, crust).warp(bend).roughen(5, 0.02).show(organic(0.33, 30, 0.4, 0.03), where)
    flake = (
        Mesh().ball(ORIGIN, (1, 0.7, 0.25), BAKING[2], detail=7).roughen(2, 0.5).bake(fibre(0.1))
    )
    for _ in range(40):
        at = polar(random.uniform(0.1, 1.2), spin(), 0.02)
        place(flake, where @ pose(at, (0, 0, spin()), random.uniform(0.01, 0.04)))
