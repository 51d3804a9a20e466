"""Berries and cut fruit, each of about unit radius and ready to be placed many times."""

import random
from collections.abc import Callable
from functools import cache
from math import atan2, cos, pi, sin, tau

import bpy
from mathutils import Vector, kdtree, noise

from kit import flora
from kit.mesh import GOLDEN_ANGLE, ORIGIN, Mesh, along, curve, heading, polar, pose, steps
from kit.paint import Colour, fade, gradient, mix, vary
from kit.shading import organic

STRAWBERRY_PROFILE = ((0, 0.72), (0.7, 0.95), (1.08, 0.35), (0.75, -0.55), (0.3, -1.25), (0, -1.28))


@cache
def strawberry() -> bpy.types.Mesh:
    """A whole strawberry, with its calyx on top and each seed in a dimple."""
    profile = curve(STRAWBERRY_PROFILE[::-1], 4)
    spots = random.choices(profile, [p.x for p in profile], k=170)
    spots.sort(key=lambda p: p.y)
    seeds = [polar(p.x, i * GOLDEN_ANGLE, p.y) for i, p in enumerate(spots)]
    nearest = kdtree.KDTree(len(seeds))
    for i, seed in enumerate(seeds):
        nearest.insert(seed, i)
    nearest.balance()

    def skin(p: Vector) -> Colour:
        return gradient(("#b80812", "#d01014", "#dc2016", "#ec6a30"), fade(-1.2, 1.15, p.z))

    berry = Mesh().lathe(profile, skin, detail=110)
    berry.warp(lambda p: p * (1 - 0.06 * fade(0.15, 0.01, nearest.find(p)[2])))
    for seed in seeds:
        berry.ball(seed * 0.955, (0.026, 0.026, 0.044), "#e8b048", detail=6)
    for bearing in range(0, 360, 40):
        sepal = pose(
            (0, 0, 0.84), (0, random.uniform(-32, -2), bearing), random.uniform(0.65, 0.95)
        )
        flora.petal(berry, sepal, ("#78a030", "#2c6818"), 0.13)
    berry.tube([(0, 0, 0.7), (0.03, 0, 1.1), (0.14, 0, 1.3)], 0.05, "#70942c")
    return berry.roughen(0.8, 0.13).bake(organic(0.24, 8, 0.05, 0.05))


@cache
def strawberry_half() -> bpy.types.Mesh:
    """Half a strawberry, cut face up."""

    def flesh(p: Vector) -> Colour:
        if p.z < -0.02:
            return "#c40c14"
        out = abs(p.x) / (0.9 * fade(-1.9, 0.35, p.y) + 0.03) + fade(-0.7, -1.3, p.y) * 0.5
        rays = fade(0.55, 1, sin((p.y - abs(p.x) * 0.9) * 19 + 3 * noise.noise(p * 3)))
        zones = ("#f48c78", "#f06450", "#ffe0d0", "#f2604a", "#e83826", "#cc1014")
        return mix(gradient(zones, out), "#ffd8c4", 0.45 * rays * fade(1, 0.5, out))

    rows = [
        [(r * x, y, 0) for x in steps(1, -1, 50)]
        + [(r * cos(a), y, 0.75 * r * sin(a)) for a in steps(pi + 0.1, tau - 0.1, 12)]
        for r, y in curve(STRAWBERRY_PROFILE, 4)
    ]
    return Mesh().sheet(rows, flesh, wrap=True).roughen(0.8, 0.1).bake(organic(0.22, 14, 0.2, 0.07))


@cache
def blueberry() -> bpy.types.Mesh:
    """A blueberry under its waxy bloom."""

    def bloom(p: Vector) -> Colour:
        wax = 0.6 + noise.fractal(p * 1.6, 0.7, 2, 4) * 0.8
        return mix(mix("#161a3c", "#4c5e94", wax), "#120e20", fade(0.36, 0.22, p.xy.length))

    profile = [(0, -0.85), (0.8, -0.8), (1.1, 0), (0.85, 0.72), (0.3, 0.82), (0.25, 0.62), (0, 0.7)]
    berry = Mesh().lathe(curve(profile), bloom, detail=36)
    for bearing in range(0, 360, 72):
        berry.ball(polar(0.29, bearing, 0.8), (0.04, 0.17, 0.1), "#303a68", (0, -15, bearing), 8)
    return berry.bake(organic(0.5, 6, 0.05))


@cache
def raspberry(colour: str = "#d41c40") -> bpy.types.Mesh:
    """A raspberry, or in a darker colour a blackberry."""
    berry = Mesh().ball(ORIGIN, (0.72, 0.72, 0.85), mix(colour, "#000000", 0.5))
    for i, z in enumerate(steps(0.99, -0.8, 84)):
        at = polar(0.8 * (1 - z * z) ** 0.45, i * GOLDEN_ANGLE, z * 0.95) + heading() * 0.025
        berry.ball(at, random.uniform(0.19, 0.23), vary(colour, 0.25), detail=12)
    return berry.bake(organic(0.34, 20, 0.05, 0.06))


def _cut(flesh: Callable[[Vector], Colour], peel: str, depth: float) -> Mesh:
    """A round fruit whose cut face lies at Z = 0. A small depth makes a slice."""
    reach = min(1, depth)
    under = [(cos(a), sin(a)) for a in steps(-pi / 2 * reach**1.3, 0, 16)]
    fruit = Mesh().shell([*under, (0.99, 0.006)], peel, detail=64)
    return fruit.shell([(r, 0.012 - 0.007 * r**20) for r in steps(0.99, 0, 90)], flesh, detail=360)


@cache
def citrus(deep: str, pale: str, peel: str, depth: float = 1) -> bpy.types.Mesh:
    """A cut orange, grapefruit or lime."""

    def flesh(p: Vector) -> Colour:
        out, turn = p.xy.length, atan2(p.y, p.x)
        segment = (turn + 0.1 * sin(turn * 3) + 0.04 * noise.noise(p * 3)) * 11 / tau % 1
        wall = min(segment, 1 - segment) * out * tau / 11
        sacs = noise.voronoi(Vector((cos(turn) * 11, sin(turn) * 11, out * 5)))[0]
        pulp = mix(deep, pale, 0.45 * fade(0.16, 0, sacs[1] - sacs[0]) + 0.4 * sacs[0] ** 2)
        rim = fade(0.84, 0.88, out + 0.05 * fade(0.07, 0, wall) ** 2)
        pith = max(0.75 * fade(0.017, 0.004, wall), fade(0.13, 0.07, out), rim)
        return mix(mix(pulp, "#fdeec4", pith), peel, fade(0.91, 0.97, out))

    return _cut(flesh, peel, depth).roughen(0.9, 0.025).bake(organic(0.2, 20, 0.4, 0.06))


@cache
def kiwi(depth: float) -> bpy.types.Mesh:
    """A cut kiwi fruit."""

    def flesh(p: Vector) -> Colour:
        turn = atan2(p.y, p.x)
        out = p.xy.length * (1 + 0.14 * cos(2 * turn) * fade(0.9, 0.2, p.xy.length))
        zones = ("#f0ecb4", "#ece8a8", "#c8d468", "#4c7010", "#74a018", "#80b01c", "#78a81c")
        rays = fade(0.3, 1, sin(turn * 34 + 3 * noise.noise(p * 4))) * fade(0.9, 0.35, out)
        return mix(gradient(zones, out * 1.25), "#d8e488", 0.5 * rays)

    fruit = _cut(flesh, "#6c4c24", depth)
    for bearing in steps(0, 1080, 85):
        out = random.uniform(0.33, 0.52) * (1 - 0.1 * polar(1, 2 * bearing).x)
        size = (0.04, 0.019, 0.009)
        fruit.ball(polar(out, bearing, 0.012), size, "#180e08", (0, 0, bearing), 8)
    return fruit.roughen(0.8, 0.07).bake(organic(0.25, 16, 0.15, 0.06))


@cache
def banana_slice() -> bpy.types.Mesh:
    """A coin of banana."""

    def flesh(p: Vector) -> Colour:
        lobes = p.xy.length / (0.42 + 0.14 * cos(3 * atan2(p.y, p.x)))
        core = mix("#faecb8", "#d8b060", fade(1.1, 0.5, lobes) * (0.7 + noise.noise(p * 7)))
        return mix(core, "#6c4c30", fade(0.35, 0.6, noise.noise(p * 11)) * fade(0.7, 0.4, lobes))

    return _cut(flesh, "#e4c474", 0.3).roughen(0.9, 0.05).bake(organic(0.28, 3, 0.04, 0.04))


@cache
def cherry() -> bpy.types.Mesh:
    """A cherry on its stalk."""
    profile = curve([(0, -0.9), (0.7, -0.9), (1.15, 0.1), (0.7, 1), (0.15, 0.8), (0, 0.6)])
    fruit = Mesh().lathe(profile, lambda p: mix("#58040e", "#b00c18", 0.5 + noise.noise(p)))
    stalk = curve([(0, 0, 0.6), (0, 0, 2), (0.4, 0.3, 3.2), (1.2, 0.5, 4)])
    fruit.tube(stalk, 0.06, "#748c2c").lathe(
        [(0.06, 0), (0.12, 0.2)], "#6c5424", along(stalk[-1], stalk[-1] - stalk[-2]), 8
    )
    return fruit.bake(organic(0.14, 2, 0.05))
