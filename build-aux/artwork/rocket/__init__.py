"""A rocket among planets."""

import random

from mathutils import Vector

from kit import glints, smoke, stage
from kit.mesh import Mesh, curve, heading, place, pose
from kit.shading import fibre
from rocket import heavens, planets, ship

AMBER_BELTS = (
    "#884838",
    "#d08040",
    "#f8dca0",
    "#c85828",
    "#f8b860",
    "#fff0d0",
    "#d87030",
    "#f0c078",
    "#905868",
)
JADE_BELTS = ("#086078", "#18a898", "#b8f0c8", "#109890", "#60d8b0", "#1070a0")
ROSE_BELTS = ("#702890", "#e060a8", "#ffd0d8", "#c04098", "#8848c0")
EXHAUST = ("#301860", "#8c3488", "#f07878", "#ffc890", "#fff4dc")


def build() -> None:
    """Set the scene."""
    camera = stage.Camera((0, 0, 0), (0, 1, 0), lens=60)
    at = camera.facing
    stage.sun((-0.9, -0.62, 0.62), "#fff0dc", 3.9, 5)
    stage.sun((1, 0.75, -0.25), "#40b8ff", 2.6, 12)
    heavens.nebula(camera)
    heavens.bright_stars(camera, 3000)
    heavens.galaxy(at(0.83, 0.075, 2500, 0.2, (36, 24, 0)))
    heavens.comet(at(0.27, 0.385, 2000, 0.5, (0, -42, 0)))

    giant = at(0.27, 0.155, 600, 0.17, (27, -19, 0))
    planets.gas_giant(giant, AMBER_BELTS, "#e08868")
    planets.rings(giant, "#b06030", "#806088")
    planets.gas_giant(at(0.93, 0.42, 300, 0.095, (10, 25, 0)), JADE_BELTS, "#60e0e0")
    planets.gas_giant(at(0.625, 0.04, 900, 0.04, (10, 15, 0)), ROSE_BELTS, "#f090e0")
    planets.ocean_world(at(0.86, 1.02, 1200, 0.42, (20, 30, 0)))
    planets.atmosphere(at(0.865, 1.026, 1200, 0.426, (104, 0, -6)), "#48a8ff", 0.14)
    place(planets.cratered("#b02c14", "#f08848", 260), at(0.115, 0.425, 150, 0.085))
    place(planets.cratered("#888498", "#e8e0d8", 260), at(0.085, 0.72, 200, 0.075))
    asteroid = planets.cratered("#60505c", "#b09888", 90, 0.4)
    for u, v, size in (
        (0.96, 0.25, 0.034),
        (0.9, 0.215, 0.016),
        (0.89, 0.29, 0.02),
        (0.985, 0.19, 0.012),
        (0.84, 0.33, 0.01),
        (0.97, 0.31, 0.009),
    ):
        place(asteroid, at(u, v, random.uniform(60, 90), size, heading() * 180))
    ship.satellite(at(0.82, 0.9, 40, 0.13, (12, -24, -25)))

    flight = at(0.545, 0.46, 10, 0.45, (0, 29, 0)) @ pose(turn=(8, 0, 0))
    ship.rocket(flight)
    pilot = at(0.835, 0.61, 9.5, 0.1, (0, 22, -18))
    ship.astronaut(pilot)
    slack = [
        at(u, v, 10, 1).translation
        for u, v in ((0.72, 0.44), (0.82, 0.49), (0.7, 0.54), (0.74, 0.61))
    ]
    tether = curve([flight @ Vector((0.25, 0, 0.1)), *slack, pilot @ Vector((0, 0.3, 0))], 4)
    Mesh().tube(tether, 0.014, ship.CREAM).show(fibre(0, 0.25))
    trail = [(0.2, 0.875, 0.06), (0.16, 0.92, 0.11), (0.1, 0.97, 0.14), (0.0, 1.04, 0.18)]
    smoke.plume(camera, 8, trail, EXHAUST, -1)
    smoke.plume(
        camera, 15, [(0.2, 0.93, 0.08), (0.33, 0.99, 0.1), (0.46, 1.03, 0.07)], EXHAUST[:4], 1
    )
    smoke.plume(
        camera, 16, [(0.25, 0.82, 0.08), (0.16, 0.87, 0.13), (0.02, 0.92, 0.12)], EXHAUST, -1
    )
    glints.halo(at(0.3, 0.745, 12, 0.3), "#ff8028")
