"""The embroiderer's stitches."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from cake.linen import THREAD, Linen
from flat.chance import about, between, jitter
from flat.colour import Colour, ramp
from flat.shapes import Points, bow, even, leaf, length, spaced, turn, walk

Shading = Callable[[complex], Colour]
GAP = THREAD * 0.8


def fade(start: complex, end: complex, colours: str) -> Shading:
    """Change thread from one point to another, with the overlap that blends the shades."""
    return lambda at: ramp(colours, ((at - start) / (end - start)).real + about(0.07))


def _row(linen: Linen, start: complex, end: complex, shading: Shading, longest: float) -> None:
    span = abs(end - start) + 1e-6
    stops = np.arange(between(0.3, 1) * longest, span - 3, longest) if span > longest else []
    for one, other in pairwise([0, *stops, span]):
        ends = [start + (end - start) * t / span + jitter(0.35) for t in (one, other)]
        linen.stitch(ends[0], ends[1], shading((ends[0] + ends[1]) / 2))


def satin(
    linen: Linen, outline: Points, angle: float, shading: Shading, longest: float = 30
) -> None:
    """Fill an outline with parallel threads, as long and short stitches where it is wide."""
    linen.raise_work()
    way = turn(angle)
    one = outline / way
    other = np.roll(one, 1)
    for y in np.arange(one.imag.min() + 0.8, one.imag.max(), GAP):
        cut = (one.imag < y) != (other.imag < y)
        edge = (other - one)[cut]
        crossings = np.sort(one[cut].real + edge.real * (y - one[cut].imag) / edge.imag)
        for start, end in crossings.reshape(-1, 2):
            _row(linen, complex(start, y) * way, complex(end, y) * way, shading, longest)


def petal(linen: Linen, base: complex, way: complex, width: float, colours: str) -> None:
    """Shade a petal with threads that fan out from its base."""
    linen.raise_work()
    rim = leaf(base, base + way, width, about(0.05), 0.9)[9:-9]
    for at in spaced(rim, GAP):
        _row(linen, at, base, lambda p: ramp(colours, abs((p - base) / way) + about(0.1)), 19)


def fishbone(linen: Linen, base: complex, way: complex, colours: str, width: float = 0.42) -> None:
    """Work a leaf from its tip, in slanting stitches that meet at the rib."""
    linen.raise_work()
    bend, count = about(0.09), int(abs(way) / GAP * 0.95)
    outline, rib = leaf(base, base + way, width, bend), bow(base, base + way, bend, count)
    sides = even(outline[:32], count), even(outline[32:][::-1], count)
    for i in range(count - 1, 0, -1):
        for shade, side in zip((0, 0.45), sides, strict=True):
            colour = ramp(colours, shade + i / count * 0.55)
            linen.stitch(rib[max(0, i - count // 4)], side[i], colour)


def stem(linen: Linen, line: Points, colour: Colour, width: float = THREAD) -> None:
    """Follow a line with overlapping stitches, which look like a cord."""
    linen.raise_work()
    for at, way in walk(line, width * 1.9):
        slant = way * turn(17) * width * 1.5
        linen.stitch(at - slant, at + slant, colour, width)


def chain(linen: Linen, line: Points, colour: Colour) -> None:
    """Follow a line with linked loops."""
    linen.raise_work()
    for at, way in walk(line, 7):
        for side in (1j, -1j):
            linen.stitch(at - way * 4, at + way * (4 + side * 2.6), colour, 2.9)


def coil(linen: Linen, at: complex, radius: float, colours: str) -> None:
    """Weave thick thread round and round, into a rose whose colours run from its heart."""
    linen.raise_work()
    linen.bead(at, radius * 0.76, ramp(colours, 0))
    reach, angle = radius, between(0, 360)
    while reach > 3:
        linen.raise_work()
        # The strands of one petal share their ends and bulge apart between them.
        ends = at + turn(angle) * reach * 0.84, at + turn(angle + 105) * reach * 0.78
        shade = reach / radius * 0.85 + about(0.1)
        for bulge in np.linspace(0.04, 0.36, max(2, round(reach / 6.5))):
            for start, end in pairwise(bow(*ends, -bulge, 6)):
                linen.stitch(start, end, ramp(colours, shade + bulge - 0.2), 3.8)
        angle += 83
        reach -= 0.9 + reach * 0.02


def knot(linen: Linen, at: complex, colour: Colour, size: float = 2.3) -> None:
    """Tie a French knot."""
    start = between(0, 360)
    for offset, reach in ((-0.6j, 0.4), (0.6j, 0.4), (0, 0.65)):
        ends = (at + turn(start) * size * (offset + side * reach) for side in (-1, 1))
        linen.stitch(next(ends), next(ends), colour, size * 1.5)


def beads(linen: Linen, line: Points, radius: float, colour: Colour) -> None:
    """String beads along a line."""
    linen.raise_work()
    for at in even(line, max(2, round(length(line) / radius / 2))):
        linen.bead(at, radius, colour)
