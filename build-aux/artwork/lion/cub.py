"""The lion cub. He sits at his origin and faces -Y."""

import random

from mathutils import Matrix, Vector, noise

from kit.cub import patch, sitting_body
from kit.mesh import SIDES, Mesh, Point, curve, place, polar, pose, steps
from kit.paint import WHITE, Colour, fade, gradient, mix
from kit.plush import Plush
from kit.shading import fibre, plain

GOLD, HONEY, CREAM, COCOA = "#ffd468", "#fcb848", "#fff4dc", "#4a2418"
MANE = ("#803010", "#b8501c", "#e07c2c", "#ffb850")


def _face(p: Vector) -> Colour:
    colour = mix(GOLD, HONEY, fade(0.2, 0.55, p.xz.length) * 0.7)
    colour = mix(colour, HONEY, patch(p, (0, -0.5, 0.02), (0.075, 0.2, 0.17)))
    colour = mix(colour, "#ffe8a8", patch(p, (0.225, -0.42, 0.075), (0.15, 0.25, 0.165)))
    colour = mix(colour, "#c87020", patch(p, (0.23, -0.38, 0.285), (0.085, 0.2, 0.028)))
    colour = mix(
        colour,
        "#ff8c68",
        0.7 * fade(0.14, 0.03, (Vector((abs(p.x), p.z)) - Vector((0.38, -0.14))).length),
    )
    return mix(colour, CREAM, patch(p, (0, -0.48, -0.29), (0.3, 0.3, 0.21)))


def _coat(p: Vector) -> Colour:
    paws = fade(0.24, 0.12, p.z) * fade(-0.15, -0.3, p.y)
    bib = patch(p, (0, -0.3, 0.5), (0.14, 0.3, 0.45))
    return mix(mix(GOLD, HONEY, fade(-0.3, 0.3, p.y)), CREAM, paws + bib)


def _mane(where: Matrix) -> None:
    """Two rings of curling locks, the outer one darker."""
    for count, root, reach, y, shade in ((15, 0.6, 0.98, 0.2, 0), (13, 0.42, 0.76, 0.0, 0.3)):
        locks = Mesh()
        for bearing in steps(0, 360, count + 1)[1:]:
            tip = reach * random.uniform(0.96, 1.04)
            for t in steps(0, 1, 8):
                at = polar(root + (tip - root) * t, bearing + 13 * t * t)
                radius = 0.165 * (1 - 0.72 * t**2.2)
                locks.ball(
                    (at.x * 1.05, y - 0.05 * t, at.y * 0.96),
                    (radius, radius * 0.85, radius),
                    WHITE,
                    detail=12,
                )

        def dye(p: Vector, root: float = root, shade: float = shade) -> Colour:
            outwards = fade(root, root + 0.42, p.xz.length)
            return gradient(MANE, shade + 0.55 * outwards + 0.3 * noise.noise(p * 2.5) + 0.1 * p.z)

        Plush(locks, where).grow(dye, 0.14, (0, -0.25, 0))


def _head(where: Matrix) -> None:
    skull = Mesh().ball((0, 0, 0.02), (0.54, 0.48, 0.48), WHITE)
    skull.ball((0, -0.41, -0.08), (0.12, 0.16, 0.16), WHITE)
    skull.ball((0, -0.36, -0.385), (0.15, 0.16, 0.095), WHITE)
    for side in SIDES:
        skull.ball((side * 0.24, -0.12, -0.16), (0.31, 0.3, 0.26), WHITE)
        skull.ball((side * 0.115, -0.46, -0.21), (0.155, 0.14, 0.11), WHITE)
        ear = Mesh().ball((0, 0.03, 0), (0.15, 0.05, 0.15), WHITE)
        ear.tube([polar(0.135, a).xzy for a in steps(-60, 240, 20)], 0.05, WHITE)
        Plush(ear, where @ pose((side * 0.44, -0.22, 0.43), (0, side * 35, side * 12))).grow(
            lambda p: mix("#ffb098", GOLD, fade(0.08, 0.125, p.xz.length)), 0.04, (0, 0, -0.3)
        )

    head = Plush(skull, where)
    nose = head.front(0, -0.105)
    head.trim(nose, 0.05)
    snout = Mesh().ball(nose + Vector((0, 0, -0.04)), (0.045, 0.045, 0.045), WHITE)
    snout.ball(nose + Vector((0, 0, 0.012)), (0.115, 0.06, 0.045), WHITE).ball(
        nose, (0.08, 0.06, 0.06), WHITE
    )
    place(snout.fuse(plain(0.35), 0.008), where, "#8c3c30")
    for side in SIDES:
        head.eye(side * 0.225, 0.075, 0.104, ("#200c04", "#b86818"), pupil=0.68)
        head.stitch(
            curve([(0, -0.15), (0, -0.275), (side * 0.14, -0.315), (side * 0.275, -0.205)]), COCOA
        )
        head.whiskers(side * 0.17, -0.19)
    Mesh().ball((0, -0.44, -0.325), (0.125, 0.115, 0.075), "#68181c").show(fibre(0), where)
    Mesh().ball((0, -0.515, -0.36), (0.072, 0.055, 0.036), "#f87484").show(plain(0.4), where)
    head.grow(_face, 0.062, nose)


def lion(where: Matrix) -> None:
    """A golden cub with a big head, a bigger mane and his tail in the air."""
    tail: list[Point] = [(0, 0.5, 0.2), (0.8, 0.4, 0.05), (1.3, 0.1, 0.15), (1.38, 0, 0.55)]
    sitting_body(where, tail).grow(_coat, 0.08, (0, -0.1, 1.6))
    tuft = Mesh().lathe(curve([(0, -0.1), (0.17, 0), (0.1, 0.18), (0, 0.32)]), WHITE)
    Plush(tuft, where @ pose(tail[-1], (0, 8, 0))).grow(
        lambda p: gradient(MANE, 0.3 + p.z * 2), 0.13, (0, 0, -1)
    )
    neck = where @ pose((0, -0.2, 1.64), (-7, 7, 0), 1.16)
    _mane(neck)
    _head(neck)
