"""What the planks, the baren and the paper do to a woodblock print."""

import numpy as np

from flat import texture
from flat.colour import rgb
from flat.press import Press
from flat.shapes import Numbers
from flat.texture import COLUMNS, ROWS, noise, step

PAPER = "#f6ecd2"
VERMILION = "#d4401f"


def pull(press: Press) -> Numbers:
    """Rub the paper onto the blocks and return it."""
    colour = texture.waver(texture.sample(press.colour.pixels(), ROWS - 1, COLUMNS + 1), 16, 0.5)
    # The plank's rings take up more ink, which shows in the broad, flat areas.
    rings = np.sin(ROWS * 0.52 + noise(130, 3, stretch=3.5) * 15 + COLUMNS * 0.02)
    grain = step(rings, 0.1, 1) * step(noise(160, 2, stretch=2), -1.6, 0.8) * 0.19
    speckle = noise(1.6) * 0.04 - step(noise(1.8) + noise(50) * 0.4, 1.7, 3) * 0.2
    load = 0.93 + grain + speckle + noise(2.2, stretch=22) * 0.02 + noise(70, 3) * 0.03
    # Ink is squeezed to the edge of each raised area.
    density = -np.log(np.clip(colour / rgb(PAPER), 0.02, 1.04))
    density += (density - texture.blur(density, 2.5)) * 0.25
    printed = rgb(PAPER) * np.exp(-density * load[..., None])
    key = texture.blur(texture.waver(1 - press.key.pixels()[..., 0], 9, 0.4), 0.45)
    key = np.clip(key * (1.15 + noise(9, 3) * 0.18), 0, 0.92)
    fibres = 1 + noise(1.2, stretch=5) * 0.007 + noise(25, 3) * 0.008
    return texture.blend(printed, rgb("#1c1a26"), key) * fibres[..., None]
