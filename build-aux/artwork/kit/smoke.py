"""Steam and smoke, lit on a grid and shown on a card: traced volumes would take hours."""

import random
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import bpy
import numpy as np
from mathutils import Vector

from kit import stage
from kit.mesh import Mesh, Point, curve, heading, steps
from kit.paint import WHITE, gradient
from kit.shading import material

CELLS_PER_SIDE = 700
NOISE_CELLS = 96


class Puff(NamedTuple):
    """A ball of smoke, measured in cells rightwards, inwards and downwards."""

    centre: Vector
    radius: float


def _budding(puff: Puff, generations: int) -> Iterator[Puff]:
    yield puff
    for _ in range(9 if generations else 0):
        bud = Puff(
            puff.centre + heading() * puff.radius * 0.9, puff.radius * random.uniform(0.25, 0.5)
        )
        yield from _budding(bud, generations - 1)


def _turbulence(shape: Sequence[int]) -> np.ndarray:
    waves = np.fft.fftfreq(NOISE_CELLS)
    frequency = np.sqrt(sum(axis**2 for axis in np.meshgrid(waves, waves, waves))) + 0.02
    white = np.random.default_rng(random.getrandbits(32)).normal(size=frequency.shape)
    tile = np.fft.ifftn(np.fft.fftn(white) / frequency**2.4).real.astype(np.float32)
    tile = (tile - tile.mean()) / tile.std()
    return tile[np.ix_(*(np.arange(side) % NOISE_CELLS for side in shape))]


def _density(puffs: Sequence[Puff], corner: np.ndarray, shape: np.ndarray) -> np.ndarray:
    inside = np.full(shape, -20, np.float32)
    for centre, radius in puffs:
        at = np.array(centre) - corner
        box = tuple(slice(max(0, int(c - radius - 6)), int(c + radius + 7)) for c in at)
        offsets = np.ogrid[box]
        distance = np.sqrt(
            sum((o - c).astype(np.float32) ** 2 for o, c in zip(offsets, at, strict=True))
        )
        np.maximum(inside[box], radius - distance, out=inside[box])
    return 0.3 * np.clip((inside + 1.6 * _turbulence(shape) + 1.5) / 7, 0, 1) ** 2


def _light(density: np.ndarray, slant: int) -> np.ndarray:
    """Return how much of a light above and in front reaches each cell."""
    light = np.empty_like(density)
    passed = np.zeros_like(density[:, :, 0])
    for row in range(density.shape[2]):
        light[:, :, row] = 0.62 * np.exp(-passed * 0.55) + 0.38 * np.exp(-passed * 0.07)
        passed = np.roll(passed + density[:, :, row], (slant, row % 2), (0, 1))
        # Blurring the shadow stands in for scattering.
        passed = (np.roll(passed, 1, 0) + 2 * passed + np.roll(passed, -1, 0)) / 4
        passed[:, 0] = passed[0] = passed[-1] = 0
    return light


def _image(density: np.ndarray, slant: int, colours: Sequence[str]) -> bpy.types.Image:
    seen = np.exp(density - np.cumsum(density, axis=1)) * (1 - np.exp(-density))
    cover = seen.sum(axis=1)
    light = (seen * _light(density, slant)).sum(axis=1) / (cover + 1e-6)
    palette = np.array([gradient(colours, t) for t in steps(0, 1, 1024)], np.float32)
    pixels = np.dstack((palette[(np.clip(light, 0, 1) * 1023).astype(int)], cover))
    image = bpy.data.images.new("smoke", *cover.shape, alpha=True, float_buffer=True)
    image.alpha_mode = "CHANNEL_PACKED"
    image.pixels.foreach_set(pixels.transpose(1, 0, 2).ravel())
    return image


def plume(
    camera: stage.Camera, depth: float, path: Sequence[Point], colours: Sequence[str], slant: int
) -> None:
    """Billow along (u, v, radius) points of the picture, with radii in short sides.

    The colours run from shade to light. A slant of 1 lights it from the left, -1 from the right.
    """
    cells = camera.shape() * CELLS_PER_SIDE
    puffs: list[Puff] = []
    last = Vector((-1e6, 0, 0))
    for u, v, radius in curve(path, 6):
        centre, reach = Vector((u * cells.x, 0, v * cells.y)), radius * CELLS_PER_SIDE
        if (centre - last).length > reach * 0.33:
            last = centre
            puffs += _budding(
                Puff(centre + heading() * reach * 0.45, reach * random.uniform(0.42, 0.68)), 2
            )
    corner = np.floor(np.min([np.array(c) - r - 8 for c, r in puffs], axis=0))
    shape = (np.max([np.array(c) + r + 9 for c, r in puffs], axis=0) - corner).astype(int)

    g = material()
    image = _image(_density(puffs, corner, shape), slant, colours)
    at = g.vector("MULTIPLY", g.position(), (1, 1, 0))
    colour, cover = g.node(
        "TexImage", {0: at}, image=image, interpolation="Cubic", extension="CLIP"
    ).outputs
    card = Mesh().face([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)], WHITE)
    size = (shape[0] / CELLS_PER_SIDE, shape[2] / CELLS_PER_SIDE, 1)
    where = camera.facing(corner[0] / cells.x, corner[2] / cells.y, depth, size, (-90, 0, 0))
    stage.overlay(card.show(g.finish(g.veil(g.out("BsdfTransparent"), colour, cover)), where))
