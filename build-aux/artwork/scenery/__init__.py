"""A lake under snowy mountains at sunset."""

import random

from kit import stage
from kit.mesh import pose
from scenery import land, plants, props, sky


def build() -> None:
    """Set the scene."""
    camera = stage.Camera((0, 0, 7), (0, 100, 15), lens=36)
    sky.sunset(camera.ray(0.17, 0.465))
    stage.sun(sky.SUNWARD, "#ffbc84", 6, 2)
    sky.moon(pose(camera.at_depth(0.935, 0.065, 2000), (0, -30, 0), 62))

    land.mountains()
    land.banks()
    land.lake()
    plants.forest()
    plants.trees(camera)
    plants.meadow()

    afloat = camera.at_height
    props.cabin(pose((13.2, 45, 1.7), (0, 0, 14), 1.05))
    props.chapel(pose((-1, 133, 1.2), (0, 0, 25), 1.15))
    props.jetty(afloat(0.76, 0.775), afloat(0.56, 0.86))
    props.boat(pose(afloat(0.69, 0.9), (0, 0, 28), 1.05), "#ffc428")
    props.sailing_boat(pose(afloat(0.29, 0.745), (0, -4, 15), 1.45))
    props.swan(pose(afloat(0.42, 0.86, -0.06), (0, 0, 170), 1.5))
    props.swan(pose(afloat(0.3, 0.85, -0.06), (0, 0, 5), 1.4))
    plants.lilies(afloat(0.9, 0.96), 2.2, 46)
    plants.lilies(afloat(0.56, 0.99), 1.1, 14)

    for u, v, size, colours in (
        (0.24, 0.16, 15, ("#e02830", "#ff8420", "#ffd030", "#fff0d8", "#18a0b0")),
        (0.73, 0.1, 8, ("#18a8a0", "#fff0d8", "#ffc030")),
        (0.93, 0.18, 3.6, ("#e02830", "#fff0d8")),
        (0.06, 0.31, 4.5, ("#3868d0", "#fff0d8")),
    ):
        props.balloon(pose(camera.at_depth(u, v, 150), size=size), colours)
    for i in range(-3, 4):
        at = camera.at_depth(0.385 + 0.018 * abs(i) + 0.004 * i, 0.235 + 0.011 * i, 120)
        props.goose(pose(at, (0, random.uniform(-25, 25), 0), random.uniform(1, 1.4)))
