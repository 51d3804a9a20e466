"""Worlds of unit radius, with their poles on Z."""

import random
from collections.abc import Sequence
from functools import cache

import bpy
from mathutils import Matrix, Vector, kdtree, noise

from kit import stage
from kit.mesh import ORIGIN, Mesh, heading, steps
from kit.paint import WHITE, fade, mix, rgb
from kit.shading import Graph, Socket, glare, material, organic


def _globe(g: Graph, surface: Socket, air: str, where: Matrix) -> None:
    """Show a sphere whose air thickens towards its edge."""
    edge = g.fade(0.35, 1.05, g.node("LayerWeight").outputs["Facing"], 0.75)
    Mesh().ball(ORIGIN, 1, WHITE, detail=160).show(g.finish(g.veil(surface, air, edge)), where)


def gas_giant(where: Matrix, bands: Sequence[str], air: str) -> None:
    """A planet of stormy belts."""
    g = material()
    latitude = g.vector("DOT_PRODUCT", g.swirl(g.position(), 4.5, 0.14, 5), (0, 0, 1))
    streaks = g.noise(latitude, (9, 9, 9), 3, 0.7)
    belt = g.math("MULTIPLY_ADD", streaks, 0.3, g.math("MULTIPLY_ADD", latitude, 0.5, 0.35))
    colour = g.ramp(belt, dict(zip(steps(0, 1, len(bands)), bands, strict=True)))
    _globe(g, g.solid(colour, 1, glow=0.04), air, where)


def rings(where: Matrix, inner: str, outer: str) -> None:
    """Fine rings with gaps between them."""
    g = material()
    out = g.vector("LENGTH", g.position())
    grooves = g.noise(out, (7, 7, 7), 4, 0.75)
    colour = g.mix(
        g.mix(inner, outer, g.fade(1.3, 2.1, out)), "#f0dcb0", g.fade(0.45, 0.7, grooves)
    )
    division = g.math("GREATER_THAN", g.math("ABSOLUTE", g.math("SUBTRACT", out, 1.8)), 0.022)
    cover = g.math("MULTIPLY", g.fade(0.25, 0.52, grooves), division)
    dust = g.out(
        "MixShader", {0: cover, 1: g.out("BsdfTransparent"), 2: g.solid(colour, 1, glow=0.06)}
    )
    Mesh().shell([(2.1, 0), (1.28, 0)], WHITE, detail=200).show(g.finish(dust), where)


def ocean_world(where: Matrix) -> None:
    """A planet of seas, land and weather."""
    g = material()
    height = g.noise(g.vector("ADD", g.position(), (4, 2, 7)), (2.6, 2.6, 2.6), 8, 0.6)
    relief = {
        0: "#04205c",
        0.44: "#0848a0",
        0.5: "#1080c0",
        0.52: "#38c8c8",
        0.527: "#e0d090",
        0.54: "#58a030",
        0.59: "#287028",
        0.65: "#b89050",
        0.72: WHITE,
    }
    weather = g.noise(g.swirl(g.position(), 3, 0.45, 1), (4.5, 4.5, 8), 7, 0.66)
    colour = g.mix(g.ramp(height, relief), WHITE, g.fade(0.51, 0.66, weather))
    _globe(g, g.solid(colour, 0.8, glow=0.1), "#60c0ff", where)


def atmosphere(where: Matrix, colour: str, height: float) -> None:
    """The glow round a planet, as a ring in the XY plane."""
    profile = [(1 + height * t, 0) for t in steps(1, -0.2, 24)]
    glow = Mesh().shell(
        profile, lambda p: rgb(colour) * abs(1 - (p.length - 1) / height) ** 3, detail=200
    )
    stage.overlay(glow.show(glare(), where))


@cache
def cratered(low: str, high: str, detail: int, lumpiness: float = 0.0) -> bpy.types.Mesh:
    """A moon or, if it is lumpy, an asteroid."""
    rock = Mesh().ball(
        ORIGIN,
        1,
        lambda p: mix(low, high, fade(-0.5, 0.4, noise.fractal(p * 1.5, 0.7, 2, 5))),
        detail=detail,
    )
    nearby = kdtree.KDTree(len(rock.points))
    for i, point in enumerate(rock.points):
        nearby.insert(point, i)
    nearby.balance()
    for _ in range(detail * 2 // 3):
        radius = 9 / detail + 0.22 * random.random() ** 6
        for _, i, distance in nearby.find_range(heading(), radius * 1.6):
            out = distance / radius
            floor, rim = fade(1, 0.55, out), fade(0.6, 1, out) * fade(1.6, 1, out)
            rock.points[i] *= 1 + radius * (0.08 * rim - 0.16 * floor)
            rock.colours[i] = rock.colours[i] * (1 + 0.2 * rim - 0.25 * floor)
    rock.roughen(0.9, lumpiness).warp(lambda p: Vector((p.x * (1 + lumpiness / 2), p.y, p.z)))
    return rock.bake(organic(1, 18, 0.25, 0.02))
