"""The sea bed, and where each coral grows on it."""

import random
from math import sin

import bpy
from mathutils import Vector, noise
from mathutils.bvhtree import BVHTree

from kit import stage, terrain
from kit.mesh import ORIGIN, Mesh, along, place, pose, spin
from kit.paint import WHITE, Colour, gradient, vary
from reef import corals
from reef.water import wet

SAND_LEVEL = -2.75
OUTCROPS = (
    # U, V, depth and radius.
    (0.0, 0.98, 7.0, 0.3),
    (0.2, 1.08, 6.6, 0.24),
    (-0.03, 0.66, 8.6, 0.19),
    (0.17, 0.84, 9.4, 0.16),
    (0.36, 1.08, 7.4, 0.15),
    (0.98, 1.0, 7.0, 0.3),
    (0.77, 1.08, 7.0, 0.22),
    (1.03, 0.68, 8.8, 0.21),
    (0.83, 0.82, 10.5, 0.14),
    (0.33, 0.8, 14, 0.09),
    (0.68, 0.79, 15, 0.09),
    (0.13, 0.62, 17, 0.15),
    (0.88, 0.58, 19, 0.15),
    (0.55, 0.72, 17, 0.06),
)


class Garden:
    """The rocks, on which things can be planted by their place in the picture."""

    def __init__(self, camera: stage.Camera) -> None:
        def crust(p: Vector) -> Colour:
            return gradient(
                ("#30285c", "#884878", "#486860", "#b08858"),
                0.45 + noise.fractal(p * 4, 0.5, 2, 4) * 0.6,
            )

        self._camera = camera
        rocks = Mesh()
        for u, v, depth, radius in OUTCROPS:
            where = camera.facing(u, v, depth, radius)
            rocks.ball(where.translation, where.median_scale, crust, detail=110)
        rocks.roughen(0.9, 0.4).roughen(4, 0.1).show(wet(1, 16))
        self._surface = BVHTree.FromPolygons(rocks.points, rocks.faces)

    def plant(
        self,
        shape: bpy.types.Mesh,
        u: float,
        v: float,
        size: float,
        lean: float = 0.4,
        bearing: float = 0,
        tint: Colour = WHITE,
    ) -> None:
        """Root a shape on the rock that is seen at (u, v), if there is any."""
        at, normal, _, _ = self._surface.ray_cast(ORIGIN, self._camera.ray(u, v))
        if at:
            tilt = corals.UP.rotation_difference(corals.UP.lerp(normal, lean)).to_matrix().to_4x4()
            place(shape, pose(at) @ tilt @ pose(turn=(0, 0, bearing), size=size), tint)


def _sand() -> None:
    def ripple(x: float, y: float) -> float:
        return SAND_LEVEL + 0.025 * sin(y * 9 + x * 3 + 5 * noise.noise((x, y, 0)))

    rows = [[(x, y, ripple(x, y)) for x, y in row] for row in terrain.fan(5, 90, 420, 160)]
    Mesh().sheet(rows, "#e0cc90").show(wet(1))


def grow(camera: stage.Camera) -> None:
    """Lay the sand, cover the rocks with small corals, and set the large ones among them."""
    _sand()
    garden = Garden(camera)
    pink_antlers, gold_antlers = (
        corals.staghorn("#d83888", "#ffd0e0"),
        corals.staghorn("#e08818", "#fff0a0"),
    )
    maze, shelves = corals.brain("#287840", "#d8e060"), corals.plates("#109890", "#c8f8b0")
    violet_tubes, weed = corals.sponge("#6020b8", "#e090ff"), corals.weed("#187838", "#b0e040")
    small = [
        pink_antlers,
        gold_antlers,
        maze,
        shelves,
        violet_tubes,
        corals.plates("#c84820", "#ffd090"),
    ]
    small += [
        corals.cauliflower(*c)
        for c in (("#c01848", "#ff90a0"), ("#5838c0", "#c0b0ff"), ("#e86010", "#ffd060"))
    ]
    for _ in range(820):
        u, v = random.uniform(-0.02, 1.02), random.uniform(0.42, 1.04)
        garden.plant(
            random.choice(small), u, v, random.uniform(0.16, 0.36), 0.5, spin(), vary(WHITE, 0.25)
        )

    garden.plant(corals.sea_fan("#c01030", "#ff6848"), 0.045, 0.54, 1.55, 0)
    garden.plant(corals.sea_fan("#e06008", "#ffd040"), 0.965, 0.53, 1.3, 0)
    garden.plant(
        corals.anemone(("#501068", "#a02898", "#e058b0", "#ffd0e8")), 0.16, 0.96, 0.78, 0.6
    )
    for shape, u, v, size in (
        (corals.sponge("#e89008", "#fff060"), 0.035, 0.8, 0.85),
        (violet_tubes, 0.92, 0.8, 1.05),
        (maze, 0.79, 0.95, 0.68),
        (pink_antlers, 0.965, 0.99, 0.7),
        (shelves, 0.35, 0.98, 0.7),
        (gold_antlers, 0.21, 0.76, 0.8),
        (pink_antlers, 0.79, 0.76, 0.8),
        (weed, 0.67, 0.99, 0.75),
        (weed, 0.12, 0.72, 1.4),
    ):
        garden.plant(shape, u, v, size, 0.25)
    on_sand = camera.at_height(0.53, 0.945, SAND_LEVEL + 0.16)
    place(corals.starfish("#f03818"), along(on_sand, (0, -0.6, 1), 0.45))
