"""A leaded window: pieces of streaky glass, the paint fired onto them, and the cames between."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise

import numpy as np
from scipy import ndimage, spatial

from flat import texture
from flat.chance import RANDOM, about, scatter
from flat.colour import Colour, mix, rgb, vary
from flat.shapes import Numbers, Points, bow, even, join, leaf
from flat.sheet import SIDE, Sheet, label
from flat.texture import blur, noise, step

GRISAILLE = "#24140c"


class Window:
    """A later piece is cut into the earlier ones, and lead follows every cut."""

    def __init__(self) -> None:
        self.paint = Sheet()
        # At twice the size, since a cut cannot be smoothed.
        self._cuts = Sheet(label(0), SIDE * 2, smooth=False)
        self._glass = [(rgb("#000000"), rgb("#000000"), 1 + 0j)]

    def piece(
        self, outline: Points, colour: Colour, streak: Colour | None = None, grain: complex = 1
    ) -> None:
        """Cut a piece whose streaks run in the direction of the grain."""
        self._cuts.fill(outline, label(len(self._glass)))
        self.paint.fill(outline, "#ffffff")
        streak = mix(colour, "#fff8e0", 0.38) if streak is None else streak
        self._glass.append((vary(colour, 0.13), vary(streak, 0.06), grain / abs(grain)))

    @contextmanager
    def within(self, outline: Points) -> Iterator[None]:
        """Keep pieces and paint inside an outline."""
        with self._cuts.within(outline), self.paint.within(outline):
            yield

    def crazed(self, outline: Points, size: float, colour: Callable[[complex], Colour]) -> None:
        """Fill an outline with odd pieces that are wider than they are tall."""
        sites = np.array(scatter(size, -150 - 150j, 650 + 1150j))
        cells = spatial.Voronoi(np.column_stack([sites.real, sites.imag]))
        corners = cells.vertices @ [2, 1j]
        with self.within(outline):
            for region in filter(lambda region: region and -1 not in region, cells.regions):
                cell = corners[region]
                if abs(cell.mean() - outline.mean()) < abs(outline - outline.mean()).max() + size:
                    self.piece(cell, colour(cell.mean()), grain=complex(1, about(0.3)))

    def band(
        self,
        one: Points,
        other: Points,
        count: int,
        colour: Callable[[complex], Colour],
        slant: float = 0,
    ) -> None:
        """Fill the space between two lines with a row of pieces."""
        one, other = even(one, count * 12 + 1), even(other, count * 12 + 1)
        cuts = [0, *(12 * i + round(about(2.4)) for i in range(1, count)), count * 12]
        slanted = [0, *(cut + round(about(slant)) for cut in cuts[1:-1]), cuts[-1]]
        for (start, end), (first, last) in zip(pairwise(cuts), pairwise(slanted), strict=True):
            outline = join(one[start : end + 1], other[first : last + 1])
            self.piece(outline, colour(outline.mean()), grain=one[end] - one[start])

    def leaf(self, base: complex, tip: complex, width: float, colour: Colour) -> None:
        """Cut a leaf, and paint its rib."""
        bend = about(0.1)
        self.piece(leaf(base, tip, width, bend), colour, mix(colour, "#e8f060", 0.55), tip - base)
        self.paint.stroke(bow(base, tip, bend), GRISAILLE, 1.6, 0.7)

    def jewel(self, outline: Points, colour: Colour) -> None:
        """Set a domed piece, which gathers the light to a spot."""
        self.piece(outline, mix(colour, "#ffffff", 0.1))
        centre, size = outline.mean(), abs(outline - outline.mean()).mean()
        with self.paint.within(outline):
            self.paint.line(outline - size * (0.15 + 0.15j), mix(colour, "#000000", 0.4), size, 0.5)
            self.paint.dot(centre, size * 0.5, "#ffffff", blur=size * 0.2)

    def _lit_glass(self, pieces: Numbers) -> Numbers:
        colours, streaks, grains = (np.array(column) for column in zip(*self._glass, strict=True))
        # Each piece comes from another part of the rolled sheet.
        offsets = RANDOM.uniform(0, SIDE, (len(grains), 2)) @ [1, 1j]
        at = texture.PLACES * 1.5 / grains[pieces] + offsets[pieces]
        rolled = texture.waver(noise(13, 4, stretch=7), 48, 8)
        swirl = texture.sample(rolled, at.imag, at.real)
        depth = texture.sample(noise(45, 2, stretch=1.5), at.imag, at.real)
        glass = texture.blend(colours[pieces], streaks[pieces], step(swirl, -0.5, 1.9))
        ripple = np.gradient(noise(3.6), axis=0) * step(noise(60), -0.8, 1.2)
        # Thicker glass is deeper in colour, not greyer.
        thickness = np.clip(1.08 + depth * 0.19 - swirl * 0.07 + ripple * 0.3, 0.5, 2)
        seeds = blur((RANDOM.random((SIDE, SIDE)) < 0.0011).astype(np.float32), 1.1)
        sparkle = seeds * 2.6 - np.roll(seeds, (2, 1), (0, 1)) * 1.6
        return np.clip(glass, 0.02, 0.99) ** thickness[..., None] + sparkle[..., None]

    def lit(self) -> Numbers:
        """Return the window with daylight behind it."""
        pieces = self._cuts.numbers()
        cuts = texture.borders(pieces)
        gap = texture.resized(ndimage.distance_transform_edt(~cuts)) / 2
        # Solder pools where cames meet.
        gap = blur(np.minimum(gap, 14), 1.1) + noise(14) * 0.2
        gap -= step(blur(texture.resized(cuts), 3), 0.07, 0.14) * 0.5
        glass = self._lit_glass(pieces[::2, ::2]) * self.paint.pixels()
        glass = np.clip(glass, 0, 1) ** (1.38 - 0.42 * step(gap, 1, 12))[..., None]
        shading, glints = texture.relief(np.sqrt(np.clip(8 - gap**2, 0, 8)) * 0.7, 14)
        lead = rgb("#17151a") * shading + glints * 0.13
        window = texture.blend(lead, glass, step(gap, 1.9, 3))
        return window + blur(window**3, 6) * 0.2 * (1.15 - window)
