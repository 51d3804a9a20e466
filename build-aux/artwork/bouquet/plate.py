"""An engraved plate, coloured by hand.

The plants are curved surfaces in space, with z toward the viewer. That lets a petal fold and hide
another, and lets the engraver's lines follow its form and swell where it turns from the light.
"""

import numpy as np
from PIL import Image

from flat import texture
from flat.chance import about
from flat.colour import rgb
from flat.shapes import Numbers, box
from flat.sheet import Sheet
from flat.texture import blur, noise, resized, step

# Finer than the picture, to smooth the edges.
FINE = 2244
LIGHT = np.array([-0.5, -0.6, 0.62])
FAR = -1000
SEPIA = "#38241c"


def grid(count: int = 72) -> tuple[Numbers, Numbers]:
    """Return how far each knot of a surface is along it, 0 to 1, and across it, -1 to 1."""
    along, across = np.meshgrid(np.linspace(0, 1, count), np.linspace(-1, 1, count), indexing="ij")
    return along, across


def _refined(knots: Numbers, rows: int, columns: int) -> Numbers:
    image = Image.fromarray(knots.astype(np.float32))
    return np.array(image.resize((columns, rows), Image.Resampling.BILINEAR)).ravel()


class Plate:
    """Keeps, for each pixel, what the nearest surface looks like there."""

    def __init__(self) -> None:
        self._depth = np.full(FINE * FINE, FAR, np.float32)
        self._owner = np.zeros(FINE * FINE, np.int32)
        # Red, green, blue, shade, and the count of engraved lines.
        self._look = np.tile(np.array([1, 1, 1, 0, 0], np.float32)[:, None], FINE * FINE)
        self._count = 0

    def surface(self, knots: Numbers, colours: Numbers, lines: Numbers) -> None:
        """Add a grid of knots. A line is engraved wherever `lines` is a whole number."""
        self._count += 1
        normal = np.cross(np.gradient(knots, axis=0), np.gradient(knots, axis=1))
        normal /= np.linalg.norm(normal, axis=-1, keepdims=True) + 1e-9
        shade = np.clip(0.92 - normal @ LIGHT * np.sign(normal[..., 2]), 0, 1)
        scaled = knots[..., :2] * FINE / 1000
        rows, columns = (
            int(np.linalg.norm(np.diff(scaled, axis=axis), axis=-1).max() * len(knots) * 1.45) + 2
            for axis in (0, 1)
        )
        x, y = (_refined(scaled[..., axis], rows, columns).astype(np.int32) for axis in (0, 1))
        z = _refined(knots[..., 2], rows, columns)
        z[(x < 0) | (x >= FINE) | (y < 0) | (y >= FINE)] = FAR - 1
        pixels = np.clip(y * FINE + x, 0, FINE * FINE - 1)
        np.maximum.at(self._depth, pixels, z)
        seen = np.flatnonzero(self._depth[pixels] == z)
        self._owner[pixels[seen]] = self._count
        tinted = np.broadcast_to(colours, knots.shape) * (1 + about(0.03))
        for kept, field in zip(self._look, [*np.moveaxis(tinted, 2, 0), shade, lines], strict=True):
            kept[pixels[seen]] = _refined(field, rows, columns)[seen]

    def _engraving(self, shade: Numbers) -> Numbers:
        depth, lines = self._depth.reshape(FINE, FINE), self._look[4].reshape(FINE, FINE)
        folds = np.hypot(*np.gradient(depth)) > 5
        edges = texture.borders(self._owner.reshape(FINE, FINE)) | folds
        outline = resized(blur(edges.astype(np.float32), 0.6)) * (1 + noise(12) * 0.2)
        fine_shade = resized(shade, FINE)
        burin = step(fine_shade * 0.62 - abs(lines % 1 - 0.5) * 2, -0.12, 0.22)
        hatching = resized(burin * (depth > FAR)) * (0.22 + shade * 0.42)
        stipple = step(noise(1.1) + shade * 2.4, 2.5, 3.4) * step(shade, 0.1, 0.3) * 0.3
        return np.clip(np.maximum(outline * 0.95, hatching + stipple), 0, 0.9)

    def printed(self) -> Numbers:
        """Return the sheet."""
        *channels, shade = (resized(field.reshape(FINE, FINE)) for field in self._look[:4])
        cover = resized(self._owner.reshape(FINE, FINE) > 0).clip(0, 1)
        depth = resized(np.maximum(self._depth, -250).reshape(FINE, FINE))
        hollow = sum(
            np.clip((np.roll(blur(depth, size), size // 2, (0, 1)) - depth) / (size * 2.2), 0, 1)
            for size in (5, 16)
        )
        shade = np.clip(shade * 0.75 + hollow * 0.33, 0, 1) * cover

        # A shadow is a second wash of the same colour. Pigment gathers at the rim of a wash, in
        # the blooms where it dried unevenly, and in the paper's tooth.
        wash = -np.log(np.clip(np.dstack(channels), 0.02, 1))
        wash = wash * (0.66 + shade * 0.95)[..., None] + shade[..., None] ** 2 * [0.14, 0.26, 0.24]
        wash = texture.waver(wash, 14, 0.7)
        wash += np.maximum(wash - blur(wash, 3), 0) * 0.35
        blooms = step(noise(26, 4), -0.1, 0.25) * 0.11 + noise(1.8) * 0.04 + noise(50, 2) * 0.04
        sheet = _paper() * np.exp(-wash * (0.95 + blooms)[..., None])
        ink = rgb(SEPIA) * 0.6 + sheet**2 * 0.3
        return texture.blend(sheet, ink, self._engraving(shade))


def _paper() -> Numbers:
    rules = Sheet()
    for inset, width in ((20, 1.8), (26, 0.7)):
        frame = box(inset, inset, 1000 - inset, 1000 - inset)
        rules.line(np.append(frame, frame[0]), SEPIA, width, 0.8)
    age = step(abs(texture.PLACES - 500 - 480j) + noise(120, 4) * 40, 330, 800) * 0.75
    foxing = step(noise(7, 2) + noise(90) * 0.5, 2.7, 4) * 0.6
    paper = texture.blend(rgb("#fbf1d6"), rgb("#e8cc94"), age + foxing)
    return paper * texture.laid_paper() * rules.pixels()
