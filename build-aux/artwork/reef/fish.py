"""Fish that swim along X from -1 to 1. A species is an outline and a pattern."""

from collections.abc import Callable
from functools import cache
from math import cos, pi, sin, tau
from typing import NamedTuple

import bpy
from mathutils import Vector

from kit.mesh import SIDES, Mesh, polar, pose, steps
from kit.paint import Colour, fade, gradient, mix, rgb
from reef.water import wet

INK, PEARL, LEMON = "#100c1c", "#fff8f0", "#ffd810"


class Species(NamedTuple):
    """The half height of the body, the height of the fins, and the colours."""

    depth: float
    fin: float
    fork: float
    pattern: Callable[[Vector], Colour]
    fins: str
    hem: str


def _band(offset: float, half_width: float) -> float:
    return fade(half_width + 0.012, half_width - 0.012, abs(offset))


def _clown(p: Vector) -> Colour:
    bar = min(
        abs(p.x - 0.5 - 0.5 * p.z**2), abs(p.x + 0.05 - 0.06 * cos(p.z * 9)), abs(p.x + 0.62) + 0.03
    )
    return mix(
        mix(mix("#ff8408", "#f85000", 0.5 + p.z), INK, _band(bar, 0.125)), PEARL, _band(bar, 0.088)
    )


def _angel(p: Vector) -> Colour:
    stripes = mix("#1430c8", LEMON, fade(0.1, 0.6, sin((p.z + 0.3 * p.x + 0.15 * p.x**2) * 50)))
    face = p.x + 0.35 * p.z**2
    masked = mix(
        mix(stripes, "#40b0ff", _band(face - 0.68, 0.13)), "#101048", _band(face - 0.68, 0.1)
    )
    return mix(masked, "#c8e0f0", fade(0.8, 0.83, face))


def _butterfly(p: Vector) -> Colour:
    bars = _band((p.x + 0.25 * p.z**2 + 0.12) % 0.42 - 0.4 + 0.02, 0.075)
    body = mix(mix(PEARL, LEMON, fade(0.1, -0.5, p.x)), "#ff9010", bars)
    return mix(
        body,
        INK,
        _band(p.x + 0.3 * p.z**2 - 0.7, 0.06) + _band((p.xz - Vector((-0.35, 0.25))).length, 0.075),
    )


CLOWNFISH = Species(0.4, 0.17, -0.1, _clown, "#ff7408", INK)
ANGELFISH = Species(0.56, 0.2, -0.05, _angel, "#ffb810", "#40b0ff")
BUTTERFLYFISH = Species(0.58, 0.22, 0, _butterfly, LEMON, PEARL)
TANG = Species(0.55, 0.3, 0.1, lambda p: mix("#ffbc00", "#ffe010", 0.5 + p.x), LEMON, "#fff070")
ANTHIAS = Species(
    0.29,
    0.13,
    0.4,
    lambda p: gradient(("#ffa0a0", "#ff6838", "#ff9010"), 0.5 + p.z * 2),
    "#ff5878",
    "#d060f0",
)
SARDINE = Species(
    0.2, 0.06, 0.35, lambda p: mix("#e0ffff", "#2878a8", fade(0, 0.2, p.z)), "#88c8e0", "#88c8e0"
)


def _outline(x: float) -> float:
    """Return the body's height as a share of its greatest."""
    t = min(1, max(0, (x + 0.7) / 1.7))
    return float(abs(sin(pi * t**1.1)) ** 0.7 + 0.22 * fade(0.3, 0, t))


def _fin(fish: Mesh, species: Species, rays: list[tuple[Vector, Vector]]) -> None:
    """Stretch a ribbed fin over rays, each from a root to a tip."""
    lengths = steps(0, 1, 10)
    first = len(fish.points)
    fish.sheet([[root.lerp(tip, t) for t in lengths] for root, tip in rays], species.fins)
    fish.colours[first:] = [
        mix(rgb(species.fins) * (0.68 if i % 3 == 0 else 1), species.hem, fade(0.72, 0.9, t))
        for i in range(len(rays))
        for t in lengths
    ]


@cache
def model(species: Species) -> bpy.types.Mesh:
    """Return a fish in the middle of a stroke."""
    depth = species.depth
    rows = [
        [
            (x, 0.17 * _outline(x) * cos(a), depth * _outline(x) * sin(a))
            for a in steps(0, tau, 151)[:-1]
        ]
        for x in steps(-0.72, 1, 150)
    ]
    fish = Mesh().sheet(rows, species.pattern, wrap=True)
    for side, start in ((1, 0.55), (-1, 0.05)):
        rays = []
        for t in steps(0, 1, 60):
            x = start + (-0.55 - start) * t
            root = Vector((x, 0, side * depth * _outline(x) * 0.95))
            rays.append(
                (root, root + Vector((-0.7, 0, side)) * species.fin * abs(sin(pi * t**1.5)) ** 0.45)
            )
        _fin(fish, species, rays)
    tail = [
        (Vector((-0.68, 0, t * depth * 0.2)), Vector((-1.05 - species.fork * t * t, 0, t * 0.29)))
        for t in steps(-1, 1, 36)
    ]
    _fin(fish, species, tail)
    for side in SIDES:
        hinge = pose((0.33, side * 0.165, -depth * 0.22), (90, 0, -side * 28))
        _fin(
            fish, species, [(hinge.translation, hinge @ polar(0.3, a)) for a in steps(170, 230, 18)]
        )
        eye = Vector((0.72, side * 0.112, depth * 0.17))
        fish.ball(eye, (0.078, 0.035, 0.078), "#ffe0a0")
        fish.ball(eye + Vector((0.005, side * 0.014, 0)), (0.056, 0.03, 0.056), INK)
        fish.ball(eye + Vector((0.015, side * 0.04, 0.022)), 0.014, PEARL, detail=8)
    fish.ball((0.985, 0, -0.015), (0.035, 0.04, 0.025), species.fins)
    return fish.warp(lambda p: (p.x, p.y + 0.07 * sin(p.x * 2.6), p.z)).bake(wet(0.42))
