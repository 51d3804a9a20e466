"""A plush puppy and kitten on a rug, among their toys."""

from kit import stage
from kit.mesh import pose
from pets import animals, room, toys


def build() -> None:
    """Set the scene."""
    camera = stage.Camera((0, -7.6, 3.7), (0, -0.4, 1.18), lens=72, f_stop=1.1)
    stage.ambient("#dfe8ff", 0.36)
    stage.softbox((-5, -4.6, 5.4), (0, 0, 1), "#fff4e4", 860, 2.2)
    stage.softbox((3.2, 2.4, 4.6), (0, -0.3, 1.2), "#ffe2b4", 420, 1.5)
    stage.softbox((4, -7, 2), (0, 0, 1), "#e6eeff", 90, 3)

    room.furnish()
    animals.puppy(pose((-0.6, 0.15, 0.03), (0, 0, 10), 1.06))
    animals.kitten(pose((0.72, -0.25, 0.03), (0, 0, -10), 0.98))

    floor = camera.at_height
    toys.striped_ball(pose(floor(0.09, 0.87), size=0.27))
    toys.bone(pose(floor(0.35, 0.925, 0.04), (0, 0, -18), 0.3))
    toys.yarn(pose(floor(0.885, 0.96), size=0.29), "#f0608c")
    trail = [(0.88, 0.96), (0.72, 0.99), (0.62, 0.93), (0.8, 0.88), (0.7, 0.84), (0.6, 0.85)]
    toys.thread([floor(u, v, 0.07) for u, v in trail], "#f0608c")
    toys.mouse(pose(floor(0.57, 0.95, 0.04), (0, 0, 215), 0.19))
    toys.duck(pose(floor(0.055, 0.705), (0, 0, -55), 0.21))
    toys.ring_tower(pose(floor(0.94, 0.6), size=0.3))
    toys.basket(pose((-1.95, 1.9, 0), size=0.6), ("#8a55c8", "#f2b72e", "#2fa89a"))
    toys.block(pose(floor(0.12, 1.01), (0, 0, 25), 0.28), "#2f9e55", 4)
    toys.block(pose(floor(0.955, 0.76), (0, 0, -25), 0.28), "#2f74d0", 5)
