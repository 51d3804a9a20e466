"""What works on every pixel at once: noise, blur, relief and paper."""

import numpy as np
from PIL import Image
from scipy import ndimage

from flat.chance import RANDOM
from flat.shapes import Numbers
from flat.sheet import SCALE, SIDE

ROWS, COLUMNS = np.indices((SIDE, SIDE), dtype=np.float32)
# Where each pixel is in the picture.
PLACES = (COLUMNS + 1j * ROWS) / SCALE


def resized(field: Numbers, side: int = SIDE) -> Numbers:
    """Return one channel at another size."""
    image = Image.fromarray(field.astype(np.float32))
    return np.array(image.resize((side, side), Image.Resampling.BICUBIC))


def noise(size: float, octaves: int = 1, stretch: float = 1) -> Numbers:
    """Return clouds with a deviation of one, whose largest are `size` units tall."""
    field = np.zeros((SIDE, SIDE), np.float32)
    for octave in range(octaves):
        cells = 1000 / size * 2**octave
        grid = RANDOM.standard_normal((int(cells) + 2, int(cells / stretch) + 2))
        field += resized(grid) * 0.55**octave
    return (field - field.mean()) / field.std()


def blur(field: Numbers, pixels: float) -> Numbers:
    """Blur one channel or three."""
    return ndimage.gaussian_filter(field, (pixels, pixels, 0)[: field.ndim])


def sample(field: Numbers, rows: Numbers, columns: Numbers) -> Numbers:
    """Look up one channel or several between the pixels."""
    if field.ndim == 3:
        return np.dstack(
            [sample(field[..., channel], rows, columns) for channel in range(field.shape[2])]
        )
    return ndimage.map_coordinates(field, [rows, columns], order=1, mode="mirror")


def waver(field: Numbers, size: float, pixels: float) -> Numbers:
    """Take the machine's precision out of the edges."""
    return sample(field, ROWS + noise(size, 2) * pixels, COLUMNS + noise(size, 2) * pixels)


def step(field: Numbers, low: float, high: float) -> Numbers:
    """Rise smoothly from 0 to 1 between two levels."""
    t = np.clip((field - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def blend(below: Numbers, above: Numbers, cover: Numbers) -> Numbers:
    """Lay colours over others, as far as they cover."""
    return below + (above - below) * cover[..., None]


def relief(height: Numbers, polish: float = 30) -> tuple[Numbers, Numbers]:
    """Light a surface from the upper left. Return its shading, 1 where flat, and its glints."""
    down, across = np.gradient(height)
    size = np.sqrt(1 + down**2 + across**2)
    shading = (1 + across * 0.6 + down * 0.8) / size
    glints = np.clip((0.9 + across * 0.27 + down * 0.34) / size, 0, 1) ** polish
    return np.maximum(shading, 0)[..., None], glints[..., None]


def borders(numbers: Numbers) -> Numbers:
    """Return where one numbered piece meets another."""
    found = np.zeros(numbers.shape, bool)
    found[1:] = numbers[1:] != numbers[:-1]
    found[:, 1:] |= numbers[:, 1:] != numbers[:, :-1]
    return found


def laid_paper() -> Numbers:
    """Return the light and shade that a wire mould leaves in handmade paper, around 1."""
    wires = np.sin(ROWS * 1.25 + noise(40) * 0.7) * (0.009 + noise(9) * 0.004)
    chains = np.exp(-(((COLUMNS + noise(150) * 1.2) % 131 - 60) ** 2) / 5) * 0.022
    return (1 + wires + chains + noise(1.3) * 0.008 + noise(30, 4) * 0.009)[..., None]
