"""The sea: its colour, its sunbeams and bubbles, and how things look through it."""

import random
from functools import cache

import bpy

from kit import glints, stage
from kit.mesh import ORIGIN, Mesh, place
from kit.paint import WHITE, rgb
from kit.shading import Graph, Socket, material

SUN = (0.36, -0.12)
"""Where the beams meet, above the picture."""
BLUES = {
    0: "#e8fff8",
    0.13: "#78ecec",
    0.28: "#18bcdc",
    0.48: "#0884c8",
    0.72: "#0850a8",
    1: "#0c3080",
}


def _blue(g: Graph) -> Socket:
    """Return the colour of open water at the point of the picture that is being shaded."""
    window = g.node("TexCoord").outputs["Window"]
    offset = g.vector("SUBTRACT", window, (SUN[0], 1.04, 0))
    return g.ramp(g.vector("LENGTH", g.vector("MULTIPLY", offset, (1.15, 0.85, 0))), BLUES)


def _net(g: Graph, at: Socket, scale: float) -> Socket:
    """Return the bright mesh that waves make of sunlight."""
    flat = g.swirl(g.vector("MULTIPLY", at, (1, 1, 0)), scale * 0.9, 1.1 / scale, 0)
    cells = g.cells(flat, scale, "DISTANCE_TO_EDGE")
    cells.voronoi_dimensions = "2D"
    return g.math("POWER", g.math("SUBTRACT", 1, g.fade(-0.05, 0.3, cells.outputs[0])), 3)


def sea() -> None:
    """Paint the world with open water, under a rippled surface."""
    g = Graph(bpy.context.scene.world)
    ray = g.node("TexCoord").outputs["Generated"]
    height = g.vector("DOT_PRODUCT", ray, (0, 0, 1))
    surface = g.vector("DIVIDE", ray, g.math("ADD", height, 0.02))
    waves = g.fade(0.48, 0.66, g.noise(g.swirl(surface, 3, 0.3, 1), (4, 3.4, 1), 3))
    colour = g.mix(
        _blue(g), "#a8f0f0", g.math("MULTIPLY", waves, g.fade(0.1, 0.36, height, 0.7)), "SCREEN"
    )
    light = g.ramp(g.fade(-1, 1, height), {0: "#306080", 0.5: "#5898c0", 1: "#a0d0e0"})
    seen = g.mix(light, colour, g.node("LightPath").outputs["Is Camera Ray"])
    g.node("OutputWorld", {0: g.out("Background", {0: seen})})


def submerge(
    g: Graph, colour: Socket, roughness: float, normal: Socket | None = None
) -> bpy.types.Material:
    """Finish a material with dappled light from above, and the blue of distance."""
    geometry = g.node("NewGeometry").outputs
    upwards = g.fade(0.1, 0.8, g.vector("DOT_PRODUCT", geometry["Normal"], (0, 0, 1)))
    dapple = g.math("MULTIPLY", _net(g, geometry["Position"], 1.9), upwards)
    lit = g.mix(colour, (2.3, 2.4, 2.2, 1), dapple, "MULTIPLY")
    distance = g.vector("LENGTH", geometry["Position"])
    clarity = g.math("POWER", 0.85, g.math("MAXIMUM", g.math("SUBTRACT", distance, 8), 0))
    surface = g.solid(lit, roughness, normal, 0.05)
    return g.finish(g.veil(surface, _blue(g), g.math("SUBTRACT", 1, clarity)))


@cache
def wet(roughness: float, polyps: float = 0.0) -> bpy.types.Material:
    """Skin or coral, with so many pale polyps to the unit."""
    g = material()
    if not polyps:
        return submerge(g, g.paint(), roughness)
    hollow = g.fade(0.1, 0.65, g.cells(g.position(), polyps).outputs[0])
    colour = g.mix(g.paint(), g.mix((1.5, 1.5, 1.4, 1), (0.7, 0.62, 0.7, 1), hollow), 1, "MULTIPLY")
    return submerge(g, colour, roughness)


def sunbeams(camera: stage.Camera, depth: float) -> None:
    """Fan shafts of light down from the surface."""
    for i in range(15):
        turn = (0, 28 + i * 7.5 + random.uniform(-3, 3), 0)
        where = camera.facing(*SUN, depth + i / 20, random.uniform(0.8, 1.25), turn)
        colour = rgb("#90c8b8") * random.uniform(0.2, 0.75)
        glints.streak(
            where, (colour, colour * 0.5, colour * 0.18), 0.004, random.uniform(0.02, 0.08)
        )


def bubbles(camera: stage.Camera, u: float, start: float, end: float, depth: float) -> None:
    """Let a string of bubbles rise between two heights of the picture."""
    g = material()
    rim = g.fade(0.15, 0.95, g.node("LayerWeight").outputs["Facing"], 0.9)
    shine = g.near(g.position(), (-0.4, -0.75, 0.52), 0.45)
    film = g.finish(g.veil(g.out("BsdfTransparent"), "#e0ffff", g.math("ADD", rim, shine)))
    bubble = Mesh().ball(ORIGIN, 1, WHITE).bake(film)
    for i in range(13):
        rise = (i + random.random()) / 13
        size = random.uniform(0.003, 0.006 + 0.01 * rise)
        where = camera.facing(
            u + random.gauss(0, 0.013 * rise), start + (end - start) * rise, depth, size
        )
        stage.overlay(place(bubble, where))
