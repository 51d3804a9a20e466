"""The mountains, the shores and the lake, in metres. The camera looks along +Y."""

from math import hypot

from mathutils import Vector, noise

from kit import terrain
from kit.mesh import Mesh
from kit.paint import Colour, fade, mix
from kit.shading import grained, material
from scenery.sky import distant

PEAKS = (
    # X, Y, height and steepness.
    (40, 760, 325, 1.25),
    (215, 740, 255, 1.2),
    (370, 700, 205, 1.0),
    (-110, 880, 235, 1.25),
    (-480, 900, 195, 0.95),
    (-290, 1000, 85, 0.5),
    (230, 400, 70, 0.42),
    (-250, 400, 48, 0.4),
)
BANKS = (
    # X, Y, half width and half depth.
    (23, 49, 20, 14),
    (48, 80, 28, 30),
    (-10.5, 13, 9.5, 8),
    (-68, 112, 22, 16),
    (-2, 135, 17, 12),
)


def mountain_height(x: float, y: float) -> float:
    """Return the height of the land beyond the lake."""
    p = Vector((x, y, 0))
    p += noise.noise_vector(p / 110) * 20
    shore = min(9.0, (y - 270) * 0.12) + 5 * noise.noise(p / 45)
    return float(shore + terrain.massif(p, PEAKS))


def bank_height(x: float, y: float) -> float:
    """Return the height of the near shores, which is negative under water."""
    inland = max(1 - hypot((x - bx) / w, (y - by) / d) for bx, by, w, d in BANKS)
    inland += 0.1 * noise.fractal((x / 4, y / 4, 0), 1, 2, 4)
    return 2.6 * fade(-0.3, 0.3, inland) - 1.3


def mountains() -> None:
    """Raise the range, with snow wherever it is high and flat enough to lie."""
    rows = [
        [(x, y, mountain_height(x, y)) for x, y in row] for row in terrain.fan(250, 1100, 800, 1100)
    ]

    def cover(p: Vector) -> Colour:
        slope = terrain.slope(mountain_height, p)
        drift = noise.fractal(p / 30, 0.7, 2, 4)
        rock = mix("#585468", "#a88874", 0.5 + drift)
        ground = mix("#3c6028", rock, fade(55, 95, p.z + 25 * drift))
        snow = fade(-0.1, 0.1, p.z / 170 + 0.35 * drift + 0.25 - slope * 0.58)
        return mix(ground, "#f8f0f8", snow * fade(85, 125, p.z))

    Mesh().sheet(rows, cover).show(distant(9))


def banks() -> None:
    """Shape the near shores."""

    def turf(p: Vector) -> Colour:
        grass = mix("#4c7424", "#98a434", 0.5 + noise.noise(p / 2))
        return mix("#4a3c30", grass, fade(0.1, 0.5, p.z))

    rows = [[(x, y, bank_height(x, y)) for x, y in row] for row in terrain.fan(7, 160, 280, 220)]
    Mesh().sheet(rows, turf).show(grained((4, 4, 4)))


def lake() -> None:
    """Fill the valley with a rippled mirror."""
    g = material()
    at = g.position()
    ripples = g.math(
        "MULTIPLY_ADD", g.noise(at, (0.1, 0.35, 1), 2), 4, g.noise(at, (0.7, 2.2, 1), 1)
    )
    mirror = g.out(
        "BsdfAnisotropic", {0: "#f0f4ff", "Roughness": 0.04, "Normal": g.bump(ripples, 0.02)}
    )
    depths = g.out("BsdfDiffuse", {0: "#1490b0"})
    facing = g.node("LayerWeight").outputs["Facing"]
    water = g.finish(
        g.out("MixShader", {0: g.fade(0.25, 1.05, facing, 0.95), 1: depths, 2: mirror})
    )
    corners = [(-900, -20, 0), (900, -20, 0), (900, 600, 0), (-900, 600, 0)]
    Mesh().face(corners, "#ffffff").show(water)
