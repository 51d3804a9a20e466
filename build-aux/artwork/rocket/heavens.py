"""The nebula, the stars, a galaxy and a comet."""

import random
from math import atan2, cos, exp, log

import bpy
from mathutils import Matrix, Vector, noise

from kit import glints, stage
from kit.mesh import Mesh, pose, steps
from kit.paint import Colour, fade, gradient, mix, rgb
from kit.shading import Graph, glare

GAS = (
    # U, V, reach and colour.
    (0.0, 0.52, 0.16, "#c03080"),
    (0.02, 0.64, 0.11, "#ff9040"),
    (0.3, 0.36, 0.12, "#3838b8"),
    (1.0, 0.45, 0.19, "#1078d0"),
    (0.9, 0.6, 0.13, "#18c0c0"),
    (0.6, 0.12, 0.13, "#b84890"),
    (0.98, 0.2, 0.1, "#5040d8"),
    (0.02, 0.0, 0.15, "#1860c8"),
    (0.55, 0.72, 0.13, "#4830a0"),
)
STARLIGHT = ("#ffffff", "#bcd8ff", "#ffe0b0", "#ffc8f0")


def nebula(camera: stage.Camera) -> None:
    """Paint the world with glowing gas, dark dust and faint stars."""
    g = Graph(bpy.context.scene.world)
    ray = g.node("TexCoord").outputs["Generated"]
    blown = g.swirl(ray, 7, 0.16, 5)
    colour = g.out("RGB")
    colour.default_value = (*rgb("#182060"), 1)
    for u, v, reach, glow in GAS:
        colour = g.mix(colour, glow, g.near(blown, camera.ray(u, v), reach), "ADD")
    wisps = g.noise(g.vector("ADD", ray, blown), (6, 6, 6), 8, 0.68)
    colour = g.mix(colour, g.math("ADD", g.fade(0.4, 0.76, wisps, 1.35), 0.1), 1, "MULTIPLY")
    for scale, radius in ((260, 0.1), (60, 0.05)):
        distance, luck = g.cells(ray, scale).outputs[:2]
        star = g.math("MULTIPLY", g.math("LESS_THAN", distance, radius), luck)
        colour = g.mix(colour, (1.7, 1.6, 1.8, 1), star, "ADD")
    # The sky behind the camera is never seen, and gives the metal something to reflect.
    behind = g.fade(-0.75, 0.3, g.vector("DOT_PRODUCT", ray, (0, -1, 0)))
    studio = g.ramp(
        g.fade(-1, 1, g.vector("DOT_PRODUCT", ray, (-0.7, 0, 0.7))),
        {0: "#2858a0", 0.45: "#302060", 1: "#b898c8"},
    )
    g.node("OutputWorld", {0: g.out("Background", {0: g.mix(colour, studio, behind)})})


def bright_stars(camera: stage.Camera, depth: float) -> None:
    """Scatter stars that are bright enough for spikes."""
    for i in range(60):
        size = 0.007 + 0.035 * random.random() ** 5
        where = camera.facing(random.random(), random.random(), depth + i, size)
        glints.sparkle(where, random.choice(STARLIGHT))


def galaxy(where: Matrix) -> None:
    """A spiral of unit radius in the XY plane."""

    def arms(p: Vector) -> Colour:
        out = p.length + 1e-3
        winding = 2 * atan2(p.y, p.x) + 6.2 * log(out) + noise.noise(p * 5)
        grain = max(0, 0.8 + noise.fractal(p * 13, 0.3, 2, 4))
        light = (0.12 + fade(-0.4, 1, cos(winding)) * grain) * fade(1, 0.2, out)
        colour = gradient(("#ffd8a0", "#f0a8d0", "#78a8ff", "#4878f0"), out * 1.3)
        return colour * light + rgb("#ffe8c0") * 2.5 * exp(-out * 11)

    disc = Mesh().shell([(r, 0) for r in steps(1, 0, 130)], arms, detail=400)
    stage.overlay(disc.show(glare(), where))


def comet(where: Matrix) -> None:
    """A comet whose tail streams along X for one unit."""
    glints.sparkle(where @ pose((0, -0.05, 0), size=0.13), "#d0fff8")
    glints.streak(where, ("#f0fff8", "#60e0d8", "#2890c0", "#204890"), 0.02, 0.17, 0.1)
    for i in range(5):
        strand = where @ pose((0, 0.01 + i / 100, 0), (0, 8 - 4.5 * i, 0), random.uniform(0.6, 1))
        glints.streak(strand, (mix("#80c8c0", "#c0b080", i / 4), "#386878"), 0.006, 0.016, 0.1)
