"""The sunset, and the haze that it lends to distant things."""

from functools import cache
from math import cos, pi, sin

import bpy
from mathutils import Matrix, Vector

from kit.mesh import Mesh, steps
from kit.shading import Graph, Socket, glowing, material

SUNWARD = (-1, -0.05, 0.27)
"""Where the lamp stands: well left of the painted sun, so that it reaches the faces in view."""

AWAY_FROM_SUN = {
    0: "#fff2b8",
    0.07: "#ffd060",
    0.17: "#ff9a48",
    0.3: "#f2748a",
    0.48: "#9884c4",
    0.7: "#4c70bc",
    1: "#28488c",
}
LIT_CLOUD = {0: "#fff6c8", 0.2: "#ffd070", 0.42: "#ffa462", 0.7: "#ff8c88", 1: "#d878a8"}
SHADED_CLOUD = {0: "#ffa040", 0.2: "#d8604c", 0.45: "#8a4880", 1: "#3c3474"}


def _density(g: Graph, at: Socket) -> Socket:
    return g.noise(at, (2.0, 2.3, 1), detail=8, roughness=0.63)


def sunset(sun: Vector) -> None:
    """Paint the world with a low sun and a layer of clouds that it lights from beneath."""
    g = Graph(bpy.context.scene.world)
    ray = g.node("TexCoord").outputs["Generated"]
    height = g.math("ABSOLUTE", g.vector("DOT_PRODUCT", ray, (0, 0, 1)))
    offset = g.vector("SUBTRACT", ray, sun)
    away = g.vector("LENGTH", g.vector("MULTIPLY", offset, (0.62, 0.45, 1.75)))
    colour = g.ramp(away, AWAY_FROM_SUN)

    layer = g.vector("DIVIDE", ray, g.math("ADD", height, 0.16))
    layer = g.vector("MULTIPLY_ADD", layer, (1, 1, 0), (3.1, 0.4, 2))
    density = _density(g, layer)
    # A cloud is bright where it thins out towards the sun.
    thinning = g.math("SUBTRACT", density, _density(g, g.vector("ADD", layer, (-0.035, 0.06, 0))))
    lit = g.fade(-0.05, 0.09, thinning)
    cloud = g.mix(g.ramp(away, SHADED_CLOUD), g.ramp(away, LIT_CLOUD), lit)
    colour = g.mix(colour, cloud, g.fade(0.48, 0.58, density))

    distance = g.vector("LENGTH", offset)
    for inner, outer, light in (
        (0, 0.17, (0.6, 0.32, 0.06, 1)),
        (0, 0.06, (1.2, 0.8, 0.3, 1)),
        (0.017, 0.026, (3, 1.8, 0.5, 1)),
    ):
        colour = g.mix(colour, light, g.math("SUBTRACT", 1, g.fade(inner, outer, distance)), "ADD")
    # The sky behind the camera is never seen, and serves as a fill light.
    behind = g.fade(-0.5, 0.3, g.vector("DOT_PRODUCT", ray, (0, -1, 0)))
    colour = g.mix(colour, (0.62, 0.62, 0.95, 1), behind)
    g.node("OutputWorld", {0: g.out("Background", {0: colour})})


@cache
def distant(relief: float) -> bpy.types.Material:
    """Rock or forest that fades into mist, golden on the left and blue on the right."""
    g = material()
    at = g.node("NewGeometry").outputs["Position"]
    x, y, z = g.node("SeparateXYZ", {0: at}).outputs
    rough = g.bump(g.noise(at, (0.09, 0.09, 0.05), detail=5, roughness=0.65), relief)
    # Alpenglow: high faces that look towards the sun turn to gold.
    sunward = g.fade(0.05, 0.6, g.vector("DOT_PRODUCT", rough, SUNWARD))
    glow = g.mix(g.paint(), "#ff9440", 1, "MULTIPLY")
    ground = g.out(
        "AddShader",
        {
            0: g.out(
                "BsdfDiffuse", {0: g.mix(g.paint(), "#c8d0f0", 1, "MULTIPLY"), "Normal": rough}
            ),
            1: g.out(
                "Emission",
                {
                    0: glow,
                    1: g.math("MULTIPLY", sunward, g.math("ADD", g.fade(20, 200, z, 0.6), 0.3)),
                },
            ),
        },
    )
    bearing = g.math("ADD", g.math("DIVIDE", x, y), 0.5)
    mist = g.ramp(
        bearing, {0: "#e8806c", 0.17: "#ffb060", 0.4: "#b878a8", 0.65: "#7470b8", 1: "#4c62a8"}
    )
    low = g.math("SUBTRACT", 1, g.fade(0, 190, z, 0.8))
    amount = g.math("MULTIPLY", g.fade(0, 900, y, 0.55), low)
    # A bank of fog lies behind the forest, and parts it from the cliffs.
    wisps = g.math("MULTIPLY_ADD", g.noise(at, (0.009, 0.004, 0.035), detail=5), 190, -95)
    lying = g.math("SUBTRACT", 1, g.fade(15, 100, g.math("ADD", z, wisps)))
    fog = g.math("MULTIPLY", lying, g.fade(340, 600, y, 0.72))
    mist = g.mix(mist, "#ffd0c0", g.math("MULTIPLY", fog, 0.42))
    amount = g.math("MAXIMUM", amount, fog)
    return g.finish(g.out("MixShader", {0: amount, 1: ground, 2: g.out("Emission", {0: mist})}))


def moon(where: Matrix) -> None:
    """A crescent of unit radius, lit from the left."""
    arc = steps(0, pi, 24)
    rows = [[(-width * sin(a), 0, cos(a)) for a in arc] for width in (1, 0.5)]
    Mesh().sheet(rows, "#fff0d0").show(glowing(1.3), where)
