"""The sky, with its moon and aurora, and the materials of a snowy night."""

from functools import cache
from math import exp, sin

import bpy
from mathutils import Matrix, Vector, noise

from kit import glints, stage
from kit.mesh import ORIGIN, Mesh, pose, steps
from kit.paint import Colour, fade, gradient, mix
from kit.shading import Graph, glare, glowing, material

SNOW, LAMPLIGHT = "#f0f4ff", "#ffb048"


def sky(camera: stage.Camera) -> None:
    """Paint the world deep blue, with stars and the last of the daylight low on the left."""
    g = Graph(bpy.context.scene.world)
    ray = g.node("TexCoord").outputs["Generated"]
    colour = g.ramp(
        g.vector("DOT_PRODUCT", ray, (0, 0, 1)),
        {0: "#58a0d0", 0.1: "#2060b0", 0.24: "#102c78", 0.5: "#183070", 1: "#5070c0"},
    )
    colour = g.mix(colour, "#ffb890", g.near(ray, camera.ray(0.02, 0.42), 0.2))
    distance, luck = g.cells(ray, 150).outputs[:2]
    colour = g.mix(
        colour,
        (1.3, 1.4, 1.6, 1),
        g.math("MULTIPLY", g.math("LESS_THAN", distance, 0.075), luck),
        "ADD",
    )
    behind = g.fade(-0.6, 0.2, g.vector("DOT_PRODUCT", ray, (0, -1, 0)))
    g.node("OutputWorld", {0: g.out("Background", {0: g.mix(colour, "#5474bc", behind)})})


def aurora(where: Matrix, seed: float) -> None:
    """A curtain of light that hangs along X for one unit."""

    def rays(p: Vector) -> Colour:
        pleats = noise.fractal((p.x * 26, p.z * 0.4, seed), 0.55, 2, 4)
        strength = fade(0, 0.1, p.z) * exp(-p.z * (2.6 - 1.5 * pleats)) * fade(1, 0.6, p.z)
        ends = fade(0, 0.15, p.x) * fade(1, 0.8, p.x)
        colour = gradient(("#b0ffb0", "#30f090", "#20c8b0", "#a060e8", "#f040c0"), p.z * 1.15)
        return colour * strength * ends * (0.9 + 0.55 * pleats)

    def fold(p: Vector) -> Vector:
        wave = p.x * 15 + seed
        hem = 0.03 * sin(wave) + 0.04 * noise.noise((p.x * 4, seed, 0))
        return Vector((p.x + 0.055 * sin(wave + 1.3) + 0.04 * p.z, p.x * 0.02, hem + p.z * 0.27))

    rows = [[(x, 0, z) for x in steps(0, 1, 700)] for z in steps(0, 1, 36)]
    stage.overlay(Mesh().sheet(rows, rays).warp(fold).show(glare(), where))


def moon(where: Matrix) -> None:
    """A full moon of unit radius."""

    def seas(p: Vector) -> Colour:
        return mix("#fff8dc", "#ccccc4", fade(-0.3, 0.6, noise.fractal(p * 1.7, 0.8, 2, 5)))

    stage.overlay(Mesh().ball(ORIGIN, (1, 0.05, 1), seas, detail=120).show(glowing(1.1), where))
    glints.halo(where @ pose((0, 0.2, 0), size=4), "#a8c8e8")


@cache
def wintry(lying: float, grain: float = 3) -> bpy.types.Material:
    """A rough surface that fades into mist. Snow covers it where the normal's Z passes `lying`."""
    g = material()
    geometry = g.node("NewGeometry").outputs
    rough = g.noise(geometry["Position"], (grain, grain, grain), 3, 0.65)
    level = g.math(
        "MULTIPLY_ADD", rough, 0.5, g.vector("DOT_PRODUCT", geometry["Normal"], (0, 0, 1))
    )
    colour = g.mix(g.paint(), SNOW, g.fade(lying + 0.2, lying + 0.3, level))
    surface = g.out("BsdfDiffuse", {0: colour, "Normal": g.bump(rough, 0.4 / grain)})
    _, y, z = g.node("SeparateXYZ", {0: geometry["Position"]}).outputs
    mist = g.math(
        "MULTIPLY", g.fade(0, 330, y, 0.72), g.math("SUBTRACT", 1, g.fade(-20, 110, z, 0.85))
    )
    return g.finish(g.veil(surface, "#4880c4", mist))
