"""A harbour town of toy bricks, with a lighthouse and a steamer."""

from kit import stage
from kit.mesh import pose
from kit.shading import plain
from lego import boats, land, town
from lego import bricks as b

STREET = 3 * b.BRICK
HOUSES = (
    # Left edge, storeys, wall, roof and trim.
    (-38, 3, b.PLUM, b.SLATE, b.YELLOW),
    (-29, 2, b.YELLOW, b.RED, b.GREEN),
    (-20, 3, b.LIME, b.BROWN, b.RED),
    (-11, 3, b.ORANGE, b.NAVY, b.BLUE),
    (-2, 2, b.TEAL, b.RED, b.ORANGE),
    (7, 4, b.PINK, b.PLUM, b.TEAL),
    (16, 3, b.BLUE, b.ORANGE, b.RED),
    (25, 2, b.YELLOW, b.PINE, b.GREEN),
)


def build() -> None:
    """Set the scene."""
    camera = stage.Camera((36, -112, 60), (0, -4, 11.5), lens=80, f_stop=0.2)
    stage.ambient("#dae8ff", 0.72)
    stage.sun((-0.42, -0.8, 0.95), "#fff0d6", 3.5, 5)
    afloat = camera.at_height

    rock = afloat(0.19, 0.7)
    land.sea(afloat(0.05, 0.85))
    land.islet(rock, 10, 3)
    land.quay()
    land.hills()
    land.sky(camera)

    town.lighthouse(pose((rock.x, rock.y, 4)))
    for x, storeys, wall, roof, trim in HOUSES:
        town.house(pose((x, 8, STREET)), storeys, wall, roof, trim)
    town.clock_tower(pose((-7, 19, STREET)))
    for u, leaves in (
        (0.03, (b.LIME, b.GREEN)),
        (0.35, (b.PINK, b.PINK, b.SNOW)),
        (0.95, (b.RED, b.ORANGE, b.YELLOW)),
    ):
        x, y, _ = camera.at_depth(u, 0.27, 27)
        town.tree(pose((x, y, land.hill_courses(x, y) * b.BRICK)), *leaves)

    boats.steamer(pose(afloat(0.63, 0.815), (0, 0, -4)))
    boats.yacht(pose(afloat(0.15, 0.955), (0, 0, 8), 0.7))
    boats.submarine(pose(afloat(0.82, 0.965, -0.5), (0, 0, 22), 0.78))
    boats.rowing_boat(pose(afloat(0.48, 0.935), (0, 0, -12), 0.7))
    for u, v, spin in ((0.31, 0.15, 60), (0.66, 0.07, 130), (0.965, 0.76, 150)):
        at = camera.at_depth(u, v, 5 if v < 0.5 else -22)
        b.gull().show(plain(b.GLOSS), pose(at, (10, -10, spin)))
