"""A turtle over a coral reef."""

import random

from kit import stage
from kit.mesh import GOLDEN_ANGLE, place, polar
from reef import fish, garden, turtle, water

SWIMMERS = (
    # Species, U, V, size, pitch and bearing.
    (fish.CLOWNFISH, 0.15, 0.75, 0.085, -12, -18),
    (fish.CLOWNFISH, 0.3, 0.8, 0.062, -8, 200),
    (fish.ANGELFISH, 0.705, 0.755, 0.088, -6, 196),
    (fish.BUTTERFLYFISH, 0.115, 0.15, 0.07, 8, -15),
    (fish.BUTTERFLYFISH, 0.24, 0.06, 0.045, 12, -25),
    (fish.TANG, 0.715, 0.15, 0.062, 8, 195),
    (fish.TANG, 0.85, 0.215, 0.052, -4, 205),
    (fish.TANG, 0.6, 0.645, 0.045, 6, 200),
    (fish.BUTTERFLYFISH, 0.51, 0.62, 0.03, -8, 200),
    (fish.TANG, 0.93, 0.085, 0.046, 10, 190),
)


def _schools(camera: stage.Camera) -> None:
    for u, v, count in ((0.27, 0.56, 13), (0.81, 0.35, 11)):
        for i in range(count):
            offset = polar((i / count) ** 0.5, i * GOLDEN_ANGLE)
            turn = (0, random.gauss(-10, 8), random.gauss(0 if u < 0.5 else 180, 18))
            where = camera.facing(
                u + offset.x * 0.075,
                v + offset.y * 0.085,
                random.uniform(7.5, 9),
                random.uniform(0.015, 0.024),
                turn,
            )
            place(fish.model(fish.ANTHIAS), where)
    for _ in range(90):
        t = random.random()
        u, v = 0.55 + 0.47 * t, 0.04 + 0.24 * t * t + random.gauss(0, 0.025)
        where = camera.facing(u, v, random.uniform(11.5, 15), 0.016, (0, -34 * t, 180))
        place(fish.model(fish.SARDINE), where)


def build() -> None:
    """Set the scene."""
    camera = stage.Camera((0, 0, 0), (0, 10, 0.2), lens=36)
    water.sea()
    stage.sun((-0.3, -0.45, 1), "#fff8e4", 3.1, 5)
    # A diver's lamp brings back the reds that deep water would take.
    stage.sun((-0.2, -1, 0.1), "#ffe8d8", 1.15, 25)
    water.sunbeams(camera, 11)
    garden.grow(camera)
    turtle.turtle(camera.facing(0.555, 0.41, 6.5, 0.28, (-44, -12, 197)))
    for species, u, v, size, pitch, bearing in SWIMMERS:
        place(fish.model(species), camera.facing(u, v, 5, size, (0, pitch, bearing)))
    _schools(camera)
    water.bubbles(camera, 0.225, 0.27, 0.11, 5.5)
    water.bubbles(camera, 0.9, 0.62, 0.28, 5.5)
