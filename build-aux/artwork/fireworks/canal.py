"""The study of the water and what floats on it."""

import numpy as np

from fireworks.city import DARK, lamp
from fireworks.sky import BURSTS
from flat import texture
from flat.colour import ramp, rgb
from flat.shapes import Numbers, bow, box, curve, loop, oval, points, ribbon, walk
from flat.sheet import SCALE, Fade, Sheet
from flat.texture import COLUMNS, PLACES, blend, noise, step

SHORE = points("0,790 290,704 300,700 860,700 1000,742")
WATERLINE = np.interp(PLACES.real, SHORE.real, SHORE.imag)


def flooded(scene: Numbers) -> Numbers:
    """Mirror the scene in ripples that grow toward the viewer."""
    below = PLACES.imag - WATERLINE
    ripples = noise(7, stretch=6)
    rows = (WATERLINE - below * 1.15 + ripples * 4) * SCALE
    columns = COLUMNS + noise(7, stretch=9) * (3 + np.maximum(below, 0) * 0.04)
    water = texture.sample(scene, rows, columns) * [0.9, 0.88, 0.92]
    # Wavelets stretch each burst into a path of light.
    for at, radius, colours in BURSTS:
        path = step(abs(columns / SCALE - at.real), radius * 0.55, 0) * step(below, 70, 220)
        water = blend(
            water,
            ramp(colours, 0.8 - path * 0.5),
            step(path + ripples * 0.3, 0.35, 0.8) * step(path, 0, 0.2),
        )
    troughs = step(noise(5, stretch=8) + below / 400, 0.4, 1.1)
    water = blend(
        water, ramp("#142060 #183888 #106888", below / 260 - PLACES.real / 3000), troughs * 0.9
    )
    # Calm, pale water behind the gondola keeps its outline clear.
    calm = step(
        np.hypot((PLACES.real - 545) / 300, (PLACES.imag - 858) / 112) + ripples * 0.1, 1.1, 0.7
    )
    water = blend(water, ramp("#2050a8 #3888c8 #88c8d8", 0.42 + ripples * 0.2), calm * 0.92)
    glints = step(noise(4, stretch=7), 1.1, 1.3) * step(below, 60, 130)
    water = blend(
        water, ramp("#ffb838 #ffd870 #80e8c0 #ff78a8", PLACES.real / 500 - 0.6), glints * calm
    )
    water = blend(water, rgb(DARK), step(below, 9, 2))
    return blend(scene, water, step(below, 0, 1))


def gondola(sheet: Sheet, at: complex, size: float) -> None:
    """Row a couple to the left, under a lantern."""

    def fill(text: str, colour: str) -> None:
        sheet.fill(at + size * loop(text), colour)

    sheet.fill(oval(at + size * 20j, size * 175, 0.13), "#0c1444", 0.85, 4)
    fill("-44,-10! -42,-44 -28,-56 -14,-46 -8,-10!", "#e82848")
    fill("-12,-10! -12,-50 4,-62 22,-50 26,-10!", "#282050")
    sheet.line(at + size * curve("2,-52 -18,-50 -40,-40"), "#282050", size * 8)
    for head, hair in ((-25 - 65j, "#782818"), (2 - 72j, "#181028")):
        sheet.dot(at + size * head, size * 9.5, "#f8b880")
        sheet.dot(at + size * (head + 4 - 3j), size * 9, hair)
    fill("112,-24! 116,-82! 140,-82! 146,-30! 136,-28! 128,-60! 122,-24!", "#100c28")
    fill("114,-80! 106,-116 118,-128 134,-120 141,-80!", "#f8f0e8")
    for y in (-90, -101, -112):
        sheet.line(at + size * bow(complex(111, y), complex(136, y - 2)), "#d02838", size * 4.5)
    sheet.dot(at + size * (116 - 136j), size * 8.5, "#f0a870")
    fill("98,-139! 108,-143! 109,-151! 124,-152! 125,-145! 136,-144! 118,-139", "#ffd860")
    sheet.line(at + size * curve("114,-117 100,-102 86,-104"), "#f8f0e8", size * 7)
    hull = (
        "-208,-74! -186,-40 -120,-18 0,-14 120,-24 176,-44 204,-76! "
        "184,-22 120,12 0,20 -120,14 -184,-18"
    )
    fill(hull, "#0e0c28")
    sheet.line(
        at + size * curve("-196,-52 -170,-30 -120,-17 0,-13 120,-23 176,-43"), "#f8b840", size * 3.6
    )
    sheet.line(at + size * curve("-150,-6 0,4 140,-6"), "#3848a0", size * 3)
    sheet.line(at + size * curve("-196,-50 -208,-78 -208,-100 -198,-106"), "#f8d878", size * 6)
    for y in (-66, -76, -86):
        sheet.line(at + size * bow(complex(-219, y), complex(-204, y)), "#f8d878", size * 4)
    sheet.line(at + size * bow(78 - 114j, 186 + 40j), "#d89048", size * 4)
    sheet.line(at + size * curve("-112,-18 -112,-76 -122,-90 -134,-82"), "#0e0c28", size * 3.4)
    lamp(sheet, at + size * (-134 - 70j), size * 10)


def mooring(sheet: Sheet, foot: complex, top: complex, stripe: str) -> None:
    """Drive in a striped pole."""
    pole = ribbon(bow(foot, top), [11, 10])
    sheet.fill(pole, "#fbecd0")
    with sheet.within(pole):
        for at, _ in walk(bow(foot, top), 40):
            sheet.line(bow(at - 20 + 12j, at + 20 - 12j), stripe, 18)
        sheet.line(bow(foot + 10, top + 9), DARK, 9, 0.5)
    sheet.line(np.append(pole, pole[0]), DARK, 2.5)
    sheet.shape(oval(top - 6j, 13), "#ffc840", DARK, 2.5)


def lantern(sheet: Sheet, at: complex) -> None:
    """Stand a street lamp on the near quay."""
    sheet.dot(at, 62, "#ffb848", 0.75, 22)
    sheet.fill(ribbon(bow(at + 30j, complex(at.real, 1010)), [5, 5, 7, 13]), "#100c28")
    glass = at + points("-25,-30 25,-30 15,30 -15,30")
    sheet.shape(glass, Fade(at, at + 36, "#ffffff #fff0a0 #ffb838", True), "#100c28", 4.5)
    sheet.fill(at + loop("-32,-29! -12,-44 0,-66! 12,-44 32,-29!"), "#100c28")
    sheet.fill(at + box(-13, 44, 13, 51), "#100c28")
