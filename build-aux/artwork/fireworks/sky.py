"""The night sky and the fireworks in it."""

import numpy as np

from fireworks.brush import Canvas
from flat.chance import about, between, jitter
from flat.colour import ramp, rgb
from flat.shapes import Numbers, Points, arc, bow, turn, unit
from flat.texture import PLACES, blend, noise, step

# Each has a centre, a radius, and colours from its heart to its last sparks.
BURSTS = (
    (330 + 160j, 176, "#fffbe0 #ffe070 #ffb028 #f87020"),
    (782 + 122j, 138, "#fff0f0 #ffa0c0 #ff4888 #e02878"),
    (575 + 72j, 70, "#f0fff0 #a0ffc0 #30d8a0 #20b0b0"),
    (918 + 322j, 82, "#f0ffff #b0f0ff #58c8ff #6888ff"),
    (528 + 335j, 58, "#fff8e0 #ffb888 #ff6040 #e83030"),
)
MOON = 78 + 82j


def night() -> tuple[Numbers, Points]:
    """Return the sky's colours, and the way the brush winds through it."""
    stream = noise(230) * 42 + PLACES.imag
    for at, radius, _ in (*BURSTS, (MOON, 70, "")):
        stream += np.exp(-((abs(PLACES - at) / radius) ** 2) * 0.6) * radius * 2.2
    down, across = np.gradient(stream)
    currents = np.sin(stream / 15) * 0.07 + np.sin(stream / 41) * 0.06
    blues = "#0c1450 #142478 #1c3c9c #2860b4 #5878c0 #b880b0"
    sky = ramp(blues, PLACES.imag / 720 + 0.08 + currents)
    # Drifts of lit smoke make the wind visible.
    smoke = step(np.sin(stream / 23) + noise(150) * 0.45, 0.6, 1.4) * step(PLACES.imag, 0, 380)
    sky = blend(sky, ramp("#58c0c8 #88a8e8 #e090c0", PLACES.real / 1000), smoke * 0.62)
    for at, radius, colours in BURSTS:
        near = abs(PLACES - at) / radius
        sky = blend(sky, ramp(colours, 1.0) * [0.75, 0.6, 0.9], step(near, 1.25, 0) * 0.7)
        sky = blend(sky, ramp(colours, 0.55), step(near, 0.6, 0) * 0.7)
        sky = blend(sky, ramp(colours, 0), step(near, 0.26, 0.08))
    halo = abs(PLACES - MOON)
    sky = blend(sky, rgb("#88c8d8"), step(halo + np.sin(halo / 3) * 7, 92, 15) * 0.85)
    return sky, unit(down - 1j * across)


def sparks(canvas: Canvas, is_sky: Numbers) -> None:
    """Dash in the trails, which droop as they slow, and the moon, wherever the sky is open."""

    def dash(line: Points, colour: Numbers, width: float) -> None:
        row, column = (int(v * len(is_sky) / 1000) for v in (line.mean().imag, line.mean().real))
        if is_sky[np.clip(row, 0, len(is_sky) - 1), np.clip(column, 0, len(is_sky) - 1)]:
            canvas.stroke(line, colour, width)

    for at, radius, colours in BURSTS:
        for shell in (1, 0.72, 0.42):
            for angle in np.linspace(0, 360, int(14 + radius * shell * 0.2), endpoint=False):
                t = np.linspace(0.22, 1, 13) * shell * between(0.86, 1.06)
                trail = at + radius * (
                    t * turn(angle + about(4)) + 0.26j * t**2.6 * min(1, radius / 150)
                )
                for i in range(0, 9, 3):
                    colour = ramp(colours, t[i + 2] * 1.05 + about(0.15))
                    dash(trail[i : i + 4], colour, 1.3 + radius / 170 + i * 0.24)
                dash(trail[10:12], ramp(colours, between(0, 0.5)), 2.4 + radius / 110)
                ember = trail[-1] + jitter(7)
                dash(bow(ember, ember + 2j), ramp(colours, between(0, 1)), between(2, 4))
    for radius in np.linspace(0, 1, 6):
        sweep = arc(MOON + radius * (11 - 5j), 36 - radius * 5, 20 + radius * 25, 280 - radius * 15)
        for start in range(0, 44, 8):
            canvas.stroke(sweep[start : start + 10], ramp("#ffd860 #fffbe0", between(0, 1)), 4.5)
