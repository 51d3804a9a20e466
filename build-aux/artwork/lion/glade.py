"""The sunny clearing: a few large plants and insects that a small child can name."""

import random
from math import cos, sin

import bpy
from mathutils import Matrix, Vector

from kit import flora, stage
from kit.mesh import ORIGIN, SIDES, Mesh, curve, heading, place, polar, pose, ring, spin, steps
from kit.paint import WHITE, Colour, fade, gradient, mix
from kit.shading import Graph, fibre, organic, plain

INK = "#201824"


def sky(camera: stage.Camera) -> None:
    """Paint the world a clear blue, which is palest round the sun."""
    g = Graph(bpy.context.scene.world)
    ray = g.node("TexCoord").outputs["Generated"]
    away = g.vector("DISTANCE", ray, camera.ray(0.12, 0.2))
    colour = g.ramp(
        away, {0: "#e0f8e8", 0.07: "#88dcf4", 0.18: "#60c4f4", 0.5: "#40a8f0", 0.9: "#d0d0d8"}
    )
    g.node("OutputWorld", {0: g.out("Background", {0: colour})})


def sun(where: Matrix) -> None:
    """A felt sun, whose disc has unit radius."""
    disc = Mesh().ball(
        ORIGIN, (1, 0.3, 1), lambda p: mix("#ffe030", "#ffb818", p.xz.length**3), detail=48
    )
    ray = curve([(0, 1.12), (0.22, 1.16), (0.12, 1.5), (0, 1.75)])
    for i in range(14):
        disc.lathe(
            ray, ("#ff9818", "#ffc420")[i % 2], pose(turn=(0, i * 360 / 14, 0), size=(1, 0.4, 1))
        )
    stage.overlay(disc.show(organic(1, 30, 0.3, 0.12), where))


def cloud(where: Matrix) -> None:
    """A plump cloud, two units wide."""
    puffs = Mesh().ball((0, 0, -0.1), (1, 0.35, 0.25), WHITE)
    for x, z, radius in ((-0.55, 0.05, 0.32), (-0.08, 0.25, 0.45), (0.45, 0.1, 0.36)):
        puffs.ball((x, 0, z), radius, WHITE)
    stage.overlay(place(puffs.fuse(fibre(0, 0.3), 0.025), where))


def lawn() -> None:
    """Grow short grass round the origin, with round hills behind it."""
    land = Mesh().ball((0, 0, -1), (14, 7, 1), "#88b838", detail=60)
    for at, size, colour in (
        ((-5, 12, -1.8), (6, 3, 2.4), "#d8cc58"),
        ((5, 14, -2), (7, 3, 2.6), "#a8c050"),
    ):
        land.ball(at, size, colour, detail=60)
    land.show(organic(1, 6, 0.4))
    tuft = flora.grass("#78b030", "#e0e868").bake(fibre(0.4, 0.1))
    for _ in range(4200):
        x, y = random.uniform(-3.4, 3.4), random.uniform(-2.2, 3.5)
        tint = mix(WHITE, "#78c8a8", 0.5 + 0.5 * sin(x * 1.6 + 1) * cos(y))
        flora.plant(
            tuft, (x, y, -0.03 - y * y / 98 - x * x / 392), random.uniform(0.12, 0.22), tint
        )


def thicket(where: Matrix, dark: str, light: str) -> None:
    """A leafy mass that fills the unit sphere."""
    leaves = Mesh().ball(ORIGIN, 0.7, dark)
    for _ in range(26):
        clump = heading() * 0.72
        for _ in range(110):
            offset = heading()
            green = mix(dark, light, 0.5 + 0.6 * offset.z)
            leaves.face(flora.BLADE, green, pose(clump + offset * 0.26, heading() * 180, 0.2))
    leaves.show(fibre(0.3, 0.18), where)


def acacia(where: Matrix) -> None:
    """A flat-topped tree one unit tall."""
    wood = Mesh()
    for x, z, width in ((-0.38, 0.8, 0.36), (0.05, 0.98, 0.48), (0.42, 0.78, 0.34)):
        wood.tube(
            curve([(0, 0, -0.3), (0.04, 0, 0.35), (x * 0.8, 0, 0.55), (x, 0, z)]),
            0.06,
            "#985c30",
            0.3,
        )
        thicket(where @ pose((x, 0, z), size=(width, width, 0.13)), "#388830", "#a8d040")
    wood.show(organic(1, 20, 0.5, 0.1), where)


def fronds(where: Matrix, dark: str, light: str, bearings: tuple[float, ...]) -> None:
    """Fan broad leaves out in the XZ plane, at degrees from X."""
    droop = 1 if bearings[-1] > 90 else -1
    leaf = (
        flora.leaf(dark, light, 0.17)
        .warp(lambda p: (p.x, p.y + 0.22 * p.x**2 * droop, p.z))
        .bake(organic(0.33, 5, 0.1, 0.08))
    )
    for i, bearing in enumerate(bearings):
        lie = pose((0, i % 2 * 0.14, 0), (0, -bearing, 0)) @ pose(
            turn=(random.uniform(65, 110), 0, 0)
        )
        place(leaf, where @ lie @ pose(size=random.uniform(0.85, 1.05)))


def flower(where: Matrix, colours: tuple[str, ...], heart: str, petals: int) -> None:
    """A flower of unit radius that faces -Y, on its stalk."""
    head = flora.blossom(colours, heart, petals, 2.3 / petals)
    head.show(fibre(0.25, 0.1), where @ pose(turn=(72, 0, spin() / 40)))
    Mesh().tube(curve([(0, 0.1, 0), (0, 0.6, -0.8), (0.2, 0.5, -5)]), 0.07, "#489028").show(
        fibre(0), where
    )


def _wing(p: Vector) -> Colour:
    out = p.length
    spots = fade(0.05, 0.035, min((p - polar(0.88, a)).length for a in range(-100, 101, 20)))
    colour = gradient(("#402090", "#e030a0", "#ff70b0", "#ffd0e0"), out * 1.25)
    return mix(mix(colour, "#38186c", fade(0.72, 0.76, out)), WHITE, spots)


def butterfly(where: Matrix) -> None:
    """A butterfly two units across, with its back towards -Y."""
    insect = Mesh().ball(ORIGIN, (0.07, 0.07, 0.36), INK).ball((0, 0, 0.4), 0.1, INK)
    for side in SIDES:
        feeler = curve([(0, 0, 0.4), (side * 0.05, 0, 0.7), (side * 0.22, 0, 0.8)])
        insect.tube(feeler, 0.014, INK).ball(feeler[-1], 0.04, INK)
        for rise, size in ((36, 1.1), (-44, 0.82)):
            rows = [[polar(r, a) for a in steps(-115, 115, 120)] for r in steps(0, 1, 50)]
            wing = Mesh().sheet(rows, _wing).warp(_teardrop)
            hinge = pose((0, -rise / 3000, 0), (0, 0, -90 + side * 72)) @ pose(
                turn=(90, -rise, 0), size=size
            )
            wing.show(fibre(0.2, 0.15), where @ hinge)
    insect.show(plain(0.5), where)


def _teardrop(p: Vector) -> Vector:
    """Fold a fan of points into a wing whose root is at the origin."""
    turn = p.xy.angle_signed(Vector((1, 0)), 0)
    return polar(p.length * abs(cos(turn * 0.78)) ** 0.4, turn * 21)


def ladybird(where: Matrix) -> None:
    """A ladybird of unit length, with its back towards -Y."""
    spots = [
        Vector(p).normalized() for p in ((0.45, -1, 0.45), (0.9, -0.8, -0.15), (0.35, -0.8, -0.55))
    ]

    def shell(p: Vector) -> Colour:
        spot = min((Vector((abs(p.x), p.y, p.z)) - s).length for s in spots)
        return mix("#ec1c14", INK, fade(0.23, 0.2, spot) + fade(0.04, 0.02, abs(p.x)))

    beetle = Mesh().ball(ORIGIN, (0.45, 0.36, 0.5), shell, detail=110).ball((0, 0, 0.48), 0.22, INK)
    for side in SIDES:
        beetle.ball((side * 0.1, -0.17, 0.57), 0.06, WHITE).ball(
            (side * 0.1, -0.215, 0.58), 0.03, INK
        )
        beetle.tube([(0, 0, 0.6), (side * 0.18, 0, 0.88)], 0.015, INK).ball(
            (side * 0.18, 0, 0.88), 0.04, INK
        )
    for foot in ring(0.6, 0, 8)[:-1]:
        if abs(foot.x) > 0.1:
            beetle.tube([ORIGIN, foot.xzy], 0.025, INK)
    beetle.show(plain(0.2), where)
