"""The things on the floor. Each stands on its origin and is about one unit in radius."""

import random
from collections.abc import Sequence
from math import cos, pi, sin, sqrt, tau

from mathutils import Matrix, Vector

from kit.mesh import SIDES, Mesh, Point, curve, heading, place, pose, ring, steps
from kit.paint import WHITE, vary
from kit.shading import grained, plain

WOOL = (40.0, 40.0, 40.0)
RAINBOW = ("#de3030", "#f58220", "#fbcf2c", "#3fae4e", "#2a82dc", "#8a55c8")


def star(mesh: Mesh, where: Matrix, colour: str, tips: int = 5) -> None:
    """Add a raised star of unit radius that faces -Y."""
    outline = [
        Vector((sin(a), 0, cos(a))) * (0.48 if i % 2 else 1)
        for i, a in enumerate(steps(0, tau, 2 * tips + 1))
    ]
    mesh.sheet([outline, [(0, -0.2, 0)] * len(outline)], colour, where, smooth=False)


def striped_ball(where: Matrix) -> None:
    """A beach ball."""
    ball = Mesh()
    for i, colour in enumerate(("#de3030", "#fff6e6", "#2a82dc", "#fbcf2c") * 2):
        gore = steps(i * tau / 8, (i + 1) * tau / 8, 8)
        rows = [
            [(sin(b) * cos(a), sin(b) * sin(a), -cos(b)) for a in gore] for b in steps(0, pi, 30)
        ]
        ball.sheet(rows, colour)
    ball.ball((0, 0, 0.97), (0.2, 0.2, 0.04), "#fff6e6")
    ball.show(plain(0.22), where @ pose((0, 0, 1.1), (45, 25, 0)))


def bone(where: Matrix) -> None:
    """A biscuit bone."""
    biscuit = Mesh().tube([(-0.9, 0, 0.26), (0.9, 0, 0.26)], 0.22, WHITE, detail=20)
    for x in SIDES:
        for y in SIDES:
            biscuit.ball((x * 0.95, y * 0.22, 0.27), (0.32, 0.3, 0.27), WHITE)
    place(biscuit.fuse(plain(0.55), 0.025), where, "#fbe0ac")


def yarn(where: Matrix, colour: str) -> None:
    """A ball of wool, wound in bands."""
    ball = Mesh().ball((0, 0, 0), 0.8, colour)
    for radius in steps(0.8, 1, 12):
        axis = heading().to_track_quat()
        for z in steps(-0.27, 0.27, 8):
            loop = [axis @ p for p in ring(sqrt(radius**2 - z**2), z, 40)]
            ball.tube(loop, 0.04, vary(colour, 0.25))
    ball.show(grained(WOOL), where @ pose((0, 0, 1.1), (0, 0, 150)))


def thread(path: Sequence[Point], colour: str) -> None:
    """A loose end of wool."""
    Mesh().tube(curve(path), 0.014, colour).show(grained(WOOL))


def mouse(where: Matrix) -> None:
    """A felt mouse that looks along X."""
    felt = Mesh()
    body = curve([(0, -1), (0.7, -0.8), (0.65, 0.2), (0.1, 1.15)])
    felt.lathe(body, "#9a7bd8", pose((0, 0, 0.55), (0, 90, 0)))
    felt.ball((1.17, 0, 0.55), 0.13, "#ff7f9a")
    felt.tube(
        curve([(-0.9, 0, 0.4), (-1.7, 0.3, 0.2), (-1.2, 1.1, 0.2), (-2, 1.3, 0.2)]), 0.06, "#ff9fb0"
    )
    for side in SIDES:
        felt.ball((0.25, side * 0.42, 1.12), (0.08, 0.32, 0.34), "#ff9fb0", (0, 0, side * 12))
        felt.ball((0.72, side * 0.27, 0.75), 0.085, "#151015")
    felt.show(grained(WOOL), where)


def duck(where: Matrix) -> None:
    """A rubber duck that looks along X."""
    rubber = Mesh().ball((0, 0, 0.75), (1.05, 0.8, 0.68), "#ffd21c")
    rubber.ball((-0.85, 0, 1.1), (0.5, 0.35, 0.25), "#ffd21c", (0, 50, 0))
    rubber.ball((0.45, 0, 1.7), 0.56, "#ffd21c").ball((1, 0, 1.6), (0.33, 0.28, 0.1), "#f8641a")
    for side in SIDES:
        rubber.ball((-0.1, side * 0.7, 0.85), (0.55, 0.18, 0.32), "#ffc410", (0, 15, 0))
        rubber.ball((0.78, side * 0.36, 1.86), 0.09, "#151015")
    rubber.show(plain(0.3), where)


def ring_tower(where: Matrix) -> None:
    """Stacking rings."""
    tower = Mesh().ball((0, 0, 2.85), 0.33, RAINBOW[0])
    for i, colour in enumerate(reversed(RAINBOW)):
        tower.tube(ring(0.8 - 0.11 * i, 0.3 + 0.42 * i, 48), 0.24, colour, detail=16)
    tower.show(plain(0.28), where)


def block(where: Matrix, colour: str, tips: int) -> None:
    """A painted cube with a star on each side."""
    cube = Mesh().box((0, 0, 0), (1, 1, 1), colour, bevel=0.06)
    for turn in ((0, 0, 0), (0, 0, 90), (0, 0, -90), (-90, 0, 0)):
        star(cube, pose(turn=turn) @ pose((0, -0.502, 0), size=0.37), "#fff0c0", tips)
    cube.show(plain(0.4), where @ pose((0, 0, 0.62)))


def basket(where: Matrix, colours: Sequence[str]) -> None:
    """A wicker basket full of wool."""
    wicker = Mesh().tube(ring(1.02, 1.05), 0.075, "#b67c3c")
    for row, z in enumerate(steps(0.05, 1, 14)):
        weave = [
            Vector((cos(a), sin(a), 0)) * (0.8 + 0.2 * z + 0.04 * sin(13 * a + row * pi))
            + Vector((0, 0, z))
            for a in steps(0, tau, 131)
        ]
        wicker.tube(weave, 0.042, vary("#dba660", 0.3))
    wicker.show(plain(0.5), where)
    for colour, at in zip(colours, ring(0.5, 0.62, len(colours)), strict=False):
        yarn(where @ pose(at, (0, 0, random.uniform(0, 360)), 0.5), colour)
