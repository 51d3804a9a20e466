"""A print in two layers: areas of colour, and a key of lines that need not quite meet them."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from flat.chance import about
from flat.colour import Colour
from flat.shapes import Points, bow, turn
from flat.sheet import Ink, Sheet


class Press:
    """What is cut later hides both the colour and the lines of what was cut before."""

    def __init__(self, paper: Colour) -> None:
        self.colour = Sheet(paper)
        self.key = Sheet()

    def cut(self, outline: Points, ink: Ink, line: float = 1.3) -> None:
        """Print a shape, with a key line round it unless that has no width."""
        self.colour.fill(outline, ink)
        self.key.fill(outline, "#ffffff")
        if line:
            self.key.line(np.append(outline, outline[0]), "#000000", line)

    def stroke(self, line: Points, width: float = 1.5, alpha: float = 1) -> None:
        """Add a brush line to the key block."""
        self.key.stroke(line, "#000000", width, alpha)

    @contextmanager
    def within(self, outline: Points) -> Iterator[None]:
        """Keep colour and lines inside an outline."""
        with self.colour.within(outline), self.key.within(outline):
            yield

    def hatch(self, outline: Points, angle: float, gap: float = 2.4, width: float = 0.7) -> None:
        """Shade an outline with parallel lines."""
        centre, way = outline.mean(), turn(angle)
        reach = abs(outline - centre).max()
        with self.key.within(outline):
            for offset in np.arange(-reach, reach, gap):
                middle = centre + way * 1j * (offset + about(gap * 0.1))
                self.key.line(
                    bow(middle - way * reach, middle + way * reach, 0.02, 6), "#000000", width
                )
