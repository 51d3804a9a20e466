"""Light that hangs in the air. Each shape lies in the XZ plane, for `Camera.facing`."""

from collections.abc import Sequence

from mathutils import Matrix

from kit import stage
from kit.mesh import ORIGIN, Mesh, pose, steps
from kit.paint import BLACK, Colour, gradient, rgb
from kit.shading import glare

UPRIGHT = pose(turn=(90, 0, 0))


def halo(where: Matrix, colour: Colour, falloff: float = 3) -> None:
    """A glow that dies away at unit radius."""
    profile = [(r, 0) for r in steps(1, 0, 40)]
    disc = Mesh().shell(profile, lambda p: rgb(colour) * abs(1 - p.length) ** falloff, UPRIGHT)
    stage.overlay(disc.show(glare(), where))


def sparkle(where: Matrix, colour: Colour) -> None:
    """A bright star with four spikes of unit length."""
    halo(where @ pose((0, 0.1, 0), size=0.7), rgb(colour) * 1.3, 4)
    spikes = Mesh().ball(ORIGIN, 0.075, rgb(colour) * 2, detail=12)
    for turn in range(0, 360, 90):
        outline = [(0, 0, -0.04), (1, 0, 0), (0, 0, 0.04)]
        spikes.face(
            outline, lambda p: rgb(colour) * (1 - p.x), pose((0, -turn / 9000, 0), (0, turn, 0))
        )
    stage.overlay(spikes.show(glare(2), where))


def streak(
    where: Matrix, colours: Sequence[Colour], start: float, end: float, bend: float = 0
) -> None:
    """A soft beam along X for one unit, whose half width goes from `start` to `end`."""

    def width(x: float) -> float:
        return start + (end - start) * x

    rows = [[(x, 0, z) for z in steps(-1, 1, 15)] for x in steps(0, 1, 40)]
    beam = Mesh().sheet(rows, lambda p: gradient([*colours, BLACK], p.x) * (1 - p.z**2) ** 3)
    beam.warp(lambda p: (p.x, 0, p.z * width(p.x) + bend * p.x**2))
    stage.overlay(beam.show(glare(), where))
