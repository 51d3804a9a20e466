"""Waves with claws of foam."""

import numpy as np

from flat.chance import about, between, jitter
from flat.press import Press
from flat.shapes import beside, curve, even, ribbon, turn, under, walk
from flat.sheet import Fade

FOAM = "#fbf6e6"
BACK = even(curve("-1.5,0.6 -0.8,-0.05 -0.35,-0.5 0.05,-0.68 0.36,-0.58 0.48,-0.4"), 60)
HOLLOW = curve("0.48,-0.4 0.3,-0.43 0.2,-0.26 0.36,0.02 1.1,0.6")
CLAW = curve("0,0 0.45,-0.16 0.85,-0.02 1,0.3 0.86,0.5")


def wave(press: Press, at: complex, size: float) -> None:
    """Raise a wave that breaks to the right."""
    body = under(at + size * np.concatenate([BACK, HOLLOW]))
    press.cut(body, Fade(at - size * 0.6j, at + size * 0.4j, "#10285c #1c4888 #3c80ac"), 1.6)
    with press.within(body):
        for i in range(1, 10):
            stripe = at + size * (BACK * (1 - i * 0.045) + i * (0.062j - 0.008))
            press.colour.stroke(stripe, "#8cc0d0" if i % 2 else "#4c90b8", size * 0.034)
            press.stroke(stripe + size * 0.02j, 1.1)
    crest = at + size * BACK[26:]
    press.cut(ribbon(crest, [0, size * 0.05, size * 0.075, size * 0.05]), FOAM, 1)
    for drop in (0.085, 0.02):
        for root, way in list(walk(crest[8:] + size * drop * 1j, size * 0.105))[::-1]:
            for angle in (48, 14, -24):
                claw = root + CLAW * way * turn(angle + about(14)) * size * between(0.14, 0.22)
                press.cut(ribbon(claw, [size * 0.026, size * 0.019, 0.2]), FOAM, 0)
                press.colour.stroke(beside(claw[8:], [size * 0.028, 1]), "#78acc8", size * 0.022)
                press.stroke(beside(claw[10:], [-size * 0.022, -size * 0.015, 0]), 1.2)
    for _ in range(26):
        spray = at + size * (0.5 - 0.55j + jitter(0.3))
        press.colour.dot(spray, between(1, 2.8), FOAM)
