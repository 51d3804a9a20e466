"""Linen, and the light on the threads and beads that are sewn to it."""

import numpy as np
from scipy import ndimage

from flat import texture
from flat.chance import RANDOM
from flat.colour import Colour, rgb, vary
from flat.shapes import Numbers
from flat.sheet import SIDE, Sheet, label
from flat.texture import COLUMNS, ROWS, blur, noise, resized, step

THREAD = 3.5


class Linen:
    """Remembers which stitch lies on top at each pixel, and which motif it belongs to."""

    def __init__(self, ground: Colour) -> None:
        self.cloth = Sheet(ground)
        # At twice the size, since a thread is only a few pixels wide.
        self._top = Sheet(label(0), SIDE * 2, smooth=False)
        self._stitches = [(rgb(ground), 0j, 1 + 0j, 1.0, 0)]
        self._motif = 1

    def raise_work(self) -> None:
        """Start a motif that stands above the earlier ones, and shades them."""
        self._motif += 1

    def stitch(self, start: complex, end: complex, colour: Colour, width: float = THREAD) -> None:
        """Sew one straight stitch."""
        self._top.line(np.array([start, end + 0.01]), label(len(self._stitches)), width)
        half = (end + 0.01 - start) / 2
        self._stitches.append((vary(colour, 0.045), start + half, half, width / 2, self._motif))

    def bead(self, at: complex, radius: float, colour: Colour) -> None:
        """Sew on a bead, which is lit as a stitch of no length."""
        self.stitch(at, at, colour, radius * 2)

    def _weave(self) -> Numbers:
        x, y = (COLUMNS + noise(16, 2) * 0.7) * 0.6, (ROWS + noise(16, 2) * 0.7) * 0.6
        over = np.sin(x) * np.sin(y)
        warp = abs(np.sin(x)) * (1 + over * 0.4 + noise(2.6, stretch=14).T * 0.16)
        weft = abs(np.sin(y)) * (1 - over * 0.4 + noise(2.6, stretch=14) * 0.16)
        light = 0.62 + np.maximum(warp, weft) * 0.42 + noise(160, 2) * 0.025
        return self.cloth.pixels() * light[..., None]

    def _threads(self, top: Numbers) -> tuple[Numbers, Numbers]:
        colour, centre, half, radius, motif = (
            np.array(c) for c in zip(*self._stitches, strict=True)
        )
        units = (np.arange(SIDE * 2, dtype=np.float32) + 0.5) * 500 / SIDE
        way, reach = (half / abs(half)).astype(np.complex64)[top], abs(half).astype(np.float32)[top]
        local = (units + 1j * units[:, None] - centre.astype(np.complex64)[top]) / way
        # From the thread's core to the pixel, which is also the slope of its surface.
        slope = (local - np.clip(local.real, -reach, reach)) / radius.astype(np.float32)[top]
        slope /= np.maximum(abs(slope), 1)
        crown = np.sqrt(np.clip(1 - abs(slope) ** 2, 0, 1))
        arch = np.clip(local.real / (reach + 2), -1, 1)
        sun = (-0.6 - 0.8j) / way
        facing = (slope * sun.conj()).real
        phase = RANDOM.uniform(0, 7, len(half)).astype(np.float32)[top]
        twist = np.sin(local.real * 1.15 + slope.imag * 2.6 + phase)
        is_bead = reach < 0.1
        light = 0.56 + crown * 0.46 + facing * 0.18 + (twist * 0.06 - arch**6 * 0.16) * ~is_bead
        # Floss shines in a band across the stitches, where their arch turns them to the light.
        sheen = (
            np.exp(-((arch * 1.5 - sun.real * 0.9) ** 2) * 2.5) * crown**3 * (0.15 + twist * 0.06)
        )
        sheen = np.where(is_bead, step(abs(slope - sun * 0.45), 0.36, 0.1) * 0.85, sheen)
        light, sheen = resized(light), resized(sheen)[..., None]
        dyed = np.dstack([resized(channel[top]) for channel in colour.T]).clip(0.01, 1)
        lit = dyed ** (2 - light.clip(0, 1))[..., None] * (0.25 + light * 0.78)[..., None]
        return lit + sheen * (0.45 + dyed * 0.6), motif[top[::2, ::2]]

    def lit(self) -> Numbers:
        """Return the finished work."""
        top = self._top.numbers()
        threads, motifs = self._threads(top)
        work = texture.blend(self._weave(), threads, resized(top > 0).clip(0, 1))
        shadow = np.zeros(motifs.shape, np.float32)
        for down, across in ((2, 1), (4, 3), (7, 5), (-1, -1), (1, 3)):
            caster = np.pad(motifs, 8, "edge")[8 - down :, 8 - across :][:SIDE, :SIDE]
            shadow += caster > motifs
        # Each motif is padded, so it swells from its own edge.
        edges = texture.borders(motifs)
        swell = np.sqrt(np.minimum(ndimage.distance_transform_edt(~edges), 12)) * (motifs > 0)
        padding, _ = texture.relief(blur(swell, 2) * 0.9)
        return work * padding * (1 - blur(shadow, 1.5) * 0.115)[..., None]
