"""Oil paint, laid on thickly over a flat study of the scene."""

import numpy as np

from flat import texture
from flat.chance import RANDOM, scatter
from flat.colour import Colour, rgb
from flat.shapes import Numbers, Points, length
from flat.sheet import SCALE, SIDE, Sheet, label
from flat.texture import PLACES, blur, noise, step


def _under(field: Numbers, at: Points) -> Numbers:
    rows, columns = (np.clip(v * SCALE, 0, SIDE - 1).astype(int) for v in (at.imag, at.real))
    return field[rows, columns]


def along_edges(study: Numbers, flow: Points) -> Points:
    """Turn the direction of the brush to follow an edge of the study wherever one is near."""
    down, across = np.gradient(blur(study.mean(axis=2), 1))
    # Squaring a direction makes it the same as its opposite, so that they do not cancel.
    edges = blur(-((across + 1j * down) ** 2), 3) * 6000 + flow**2
    return np.exp(0.5j * np.angle(edges))


class Canvas:
    """Remembers which stroke lies on top at each pixel, to give it bristle marks and a ridge."""

    def __init__(self, study: Numbers) -> None:
        self._study = study
        self._top = Sheet(label(0), smooth=False)
        self._strokes = [(rgb("#000000"), 0j, 1 + 0j, 1.0, 1.0)]

    def stroke(self, line: Points, colour: Colour, width: float) -> None:
        """Make one stroke."""
        self._top.line(line, label(len(self._strokes)), width)
        way = line[-1] - line[0] + 0.01
        self._strokes.append(
            (rgb(colour), line.mean(), way / abs(way), width, length(line) + width)
        )

    def _colours(self) -> Numbers:
        top = self._top.numbers()
        colours = np.array([stroke[0] for stroke in self._strokes])[top]
        return np.where(top[..., None] > 0, colours, self._study)

    def work(self, flow: Points, width: float, reach: float, error: float, mood: Numbers) -> None:
        """Go over the canvas with one brush, wherever it is still further than an error off.

        The mood is how far a stroke's colour may stray from the study's.
        """
        starts = RANDOM.permutation(np.array(scatter(width * 0.95)))
        if error:
            wrong = blur(abs(self._colours() - self._study).max(axis=2), width * 0.3)
            starts = starts[_under(wrong, starts) > error]
        colours = _under(self._study, starts)
        halves = []
        for sign in (1, -1):
            at, way = starts, _under(flow, starts) * sign
            trail, going = [], np.ones(len(starts), bool)
            skew = np.exp(1j * RANDOM.normal(0, 0.1, len(starts)))
            for _ in range(5):
                ahead = _under(flow, at) * skew
                way = np.where((ahead / way).real < 0, -ahead, ahead)
                # A stroke stops short of another colour, which keeps the drawing.
                beyond = _under(self._study, at + way * (reach / 10 + width / 3))
                going &= abs(beyond - colours).max(axis=1) < 0.15
                at = at + way * going * reach / 10
                trail.append(at)
            halves.append(trail)
        lines = np.column_stack([*halves[1][::-1], starts, *halves[0]])
        strays = RANDOM.normal(0, 1, (len(starts), 1)) + RANDOM.normal(0, 0.42, (len(starts), 3))
        colours = np.clip(colours, 0.02, 0.99) ** np.exp(strays * _under(mood, starts)[:, None])
        for line, colour in zip(lines, colours, strict=True):
            self.stroke(line, colour, width * RANDOM.uniform(0.75, 1.15))

    def varnished(self) -> Numbers:
        """Return the painting in a raking light."""
        top = self._top.numbers()
        _, *columns = zip(*self._strokes, strict=True)
        centre, way, width, reach = (np.array(column)[top] for column in columns)
        local = (PLACES - centre) / way
        shift = RANDOM.uniform(0, SIDE, len(self._strokes))[top]
        hairs = noise(1.7, 2, stretch=16)
        bristles = texture.sample(hairs, local.imag * SCALE + shift, local.real * SCALE + shift * 7)
        colours = self._colours()
        # Wet paint drags up some of what lies under it, most where the brush runs dry.
        dry = step(bristles * 0.3 + local.real / reach, 0, 0.9) * 0.6
        colours = texture.blend(colours, blur(colours, 3), dry) * (1 + bristles * 0.04)[..., None]
        body = 1 - blur(texture.borders(top).astype(np.float32), 1.3) * 1.6
        height = (body + shift / SIDE * 0.8 + bristles * 0.15) * np.minimum(width, 7) * 0.16
        both = texture.waver(np.dstack([colours, height]).astype(np.float32), 4, 0.45)
        shading, glints = texture.relief(blur(both[..., 3], 0.7) * 1.1, 60)
        return both[..., :3] * (0.25 + shading * 0.77) + glints * 0.13
