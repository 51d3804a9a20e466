"""The sheet: its graduated border, and what age has done to it."""

import numpy as np

from flat import texture
from flat.colour import rgb
from flat.press import Press
from flat.shapes import Numbers, box, turn
from flat.texture import COLUMNS, ROWS, blur, noise, step

BARE = "#ffffff"
RED, GOLD, BLUE = "#cc3c28", "#f0bc38", "#28589c"


def border(press: Press) -> None:
    """Rule the margin, with a bar for each degree."""
    for side in range(4):
        way, centre = turn(side * 90), 500 + 500j
        press.cut(centre + way * box(-502, -502, 502, -487), "#e4c898", 0)
        press.cut(centre + way * box(-487, -487, 487, -479), GOLD, 1.3)
        for i, x in enumerate(np.linspace(-479, 479, 32, endpoint=False)):
            press.cut(centre + way * box(x, -479, x + 958 / 32, -472), BARE if i % 2 else RED, 1)


def aged(press: Press) -> Numbers:
    """Return the print, washed with colour, folded in six and browned."""
    wash = -np.log(np.clip(texture.waver(press.colour.pixels(), 12, 0.4), 0.03, 1))
    # Old pigments have faded, and lean toward grey.
    wash = wash * 0.9 + wash.mean(axis=2, keepdims=True) * 0.04
    wash += np.maximum(wash - blur(wash, 2.5), 0) * 0.4
    brush = 0.94 + step(noise(34, 4), -0.2, 0.2) * 0.1 + noise(1.7) * 0.03 + noise(70, 3) * 0.05
    age = step(abs(texture.PLACES - 500 - 500j) + noise(110, 4) * 55, 400, 840) * 0.7
    foxing = step(noise(8, 3) + noise(90) * 0.5, 2.4, 4) * 0.8
    paper = texture.blend(rgb("#fef4d8"), rgb("#d4a868"), age + foxing) * texture.laid_paper()
    ink = texture.waver(1 - press.key.pixels()[..., 0], 9, 0.15) * (0.98 + noise(14, 3) * 0.06)
    sheet = texture.blend(paper * np.exp(-wash * brush[..., None]), rgb("#2c1c14"), ink.clip(0, 1))
    for across in (ROWS - 706, COLUMNS - 462, COLUMNS - 1040):
        fold = across + noise(60, 3) * 0.7
        worn = np.exp(-(fold**2) / 2.5) * step(noise(6, 2), -1, 1.5) * 0.5
        sheet = texture.blend(sheet, paper, worn)
        sheet *= (1 + np.tanh(fold) * np.exp(-abs(fold) / 24) * 0.04)[..., None]
    return sheet
