"""The islands' coasts and provinces, and the sea that is ruled around them."""

import numpy as np
from scipy import ndimage

from chart.sheet import RED
from flat import texture
from flat.chance import RANDOM, about, scatter
from flat.colour import ramp, rgb
from flat.press import Press
from flat.shapes import Numbers, Points, loop, oval, points, spaced, turn
from flat.sheet import SCALE, Sheet
from flat.texture import PLACES, blend, noise, step

MAINLAND = (
    "95,150 150,85 240,100 300,62 400,78 450,130 520,110 580,160 570,230 630,280 720,290 790,340 "
    "800,410 745,450 770,520 720,590 650,575 625,505 560,470 500,510 505,580 555,635 490,672 "
    "410,640 350,665 280,620 270,550 200,520 215,440 160,395 85,400 62,330 125,280 150,225"
)
ISLETS = ((905 + 520j, 52), (412 + 770j, 44), (478 + 742j, 15), (852 + 600j, 14), (668 + 228j, 16))
PROVINCES = points("230,160 460,220 170,340 380,400 680,380 400,590 720,540 905,520")
TINTS = "#d84030 #e8a000 #589818 #e87018 #cc3848 #e0b000 #409838 #e87018"


def ragged(line: Points, size: float) -> Points:
    """Break a line into capes and coves, and those into smaller ones."""
    line = spaced(line, 1.5)
    for scale in (1, 0.5, 0.2):
        shifts = RANDOM.standard_normal((2, len(line)))
        shifts = ndimage.gaussian_filter1d(shifts, size * scale, mode="wrap")
        line = line + (shifts[0] + 1j * shifts[1]) / shifts.std() * size * scale * 0.78
    return line


def _provinces(inland: Numbers) -> tuple[Numbers, Numbers]:
    places = PLACES + (noise(70, 3) + 1j * noise(70, 3)) * 11
    nearest = np.argmin([abs(places - seat) for seat in PROVINCES], axis=0)
    frontier = ndimage.distance_transform_edt(~texture.borders(nearest)) / SCALE
    tints = np.array([rgb(tint) for tint in TINTS.split()])[nearest]
    # A colourist runs a strong band along each border and thins it inward.
    strength = 0.24 + 0.7 * step(np.minimum(frontier, inland), 19, 1)
    dots = step(frontier, 1.1, 0.4) * step(noise(2.2), -0.2, 0.3)
    return blend(np.ones(3), tints, strength), dots


def survey(press: Press, rose: complex) -> Numbers:
    """Draw land and sea. Return how far inland each pixel is."""
    coasts = [ragged(loop(MAINLAND), 8)]
    coasts += [
        ragged(oval(at, size * turn(about(40)), 0.75), size**0.5 * 0.7) for at, size in ISLETS
    ]
    mask = Sheet("#000000")
    for coast in coasts:
        mask.fill(coast, "#ffffff")
    land = mask.pixels()[..., 0]
    inland, offshore = (ndimage.distance_transform_edt(m) / SCALE for m in (land > 0.5, land < 0.5))

    depth = step(offshore + noise(120, 3) * 3, -12, 52) * 0.3
    depth += step(offshore + noise(120, 3) * 14, 20, 170) * (
        0.2 + (PLACES.real + PLACES.imag) / 3400
    )
    press.colour.put(ramp("#2888b0 #78c0d4 #c0e4e4 #90c8dc #5098c8 #3070b0", depth))
    for at in scatter(38):
        x = np.linspace(-11, 11, 16)
        if at.real > 0 and distance(offshore, at) > 42:
            press.stroke(at + x - 2.2j * abs(np.sin(x / 2.4)), 1, 0.55)
    for hub in (rose, 905 + 335j):
        for point in range(32):
            ray = hub + np.array([0, 1400]) * turn(point * 11.25)
            if point % 2:
                press.colour.line(ray, RED, 1.1)
            else:
                press.key.line(ray, "#000000", 0.75, 0.85)

    tints, frontiers = _provinces(inland)
    press.colour.put(blend(press.colour.pixels(), tints, land))
    contours = step(np.cos(np.sqrt(offshore) * 8.4), 0.4, 1) * step(offshore, 56, 4) * 0.75
    shore = step(np.cos(PLACES.imag * 2.7), 0, 0.8) * step(offshore + noise(3) * 1.2, 9, 3) * 0.7
    swell = np.cos(PLACES.imag * 1.75 + np.sin(PLACES.real / 5 + noise(30) * 1.5) * 1.1)
    contours += step(swell + noise(5, stretch=6) * 0.22, 0.6, 1.2) * step(offshore, 30, 75) * 0.42
    at_sea = press.key.pixels()[..., 0] * (1 - contours) * (1 - shore)
    press.key.put((at_sea + (1 - frontiers - at_sea) * land)[..., None])
    for coast in coasts:
        press.key.line(coast, "#000000", 1.6)
    return inland


def distance(field: Numbers, at: complex) -> float:
    """Look up a distance at a point of the picture."""
    row, column = (min(max(int(v * SCALE), 0), len(field) - 1) for v in (at.imag, at.real))
    return float(field[row, column])
