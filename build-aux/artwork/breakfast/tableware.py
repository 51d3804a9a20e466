"""The table, its cloth, and the china and cutlery on it."""

import random
from collections.abc import Sequence
from math import atan2, cos, sin, tau

from mathutils import Matrix, Vector, noise

from kit.mesh import Mesh, curve, pose, steps
from kit.paint import Colour, Paint, fade, gradient, mix, vary
from kit.shading import material, organic, plain

CHINA, COBALT = "#f4f0e6", "#1c3c98"
GLAZE = 0.14


def table() -> None:
    """Lay old oak planks, whose top is at Z = 0."""
    g = material()
    at = g.vector(
        "ADD", g.position(), g.math("MULTIPLY", g.node("ObjectInfo").outputs["Random"], 50)
    )
    rings = g.math("FRACT", g.math("MULTIPLY", g.noise(at, (0.1, 0.9, 1), 2, 0.4), 22))
    fibres = g.noise(at, (1.5, 55, 1), 3, 0.7)
    wood = g.ramp(
        g.mix(rings, fibres, 0.72), {0: "#a88c70", 0.4: "#80624a", 0.6: "#5c4230", 0.8: "#342418"}
    )
    oak = g.finish(g.solid(g.mix(wood, g.paint(), 1, "MULTIPLY"), 0.55))
    for y in steps(-6, 6, 11):
        plank = Mesh().box((0, y, -0.2), (16, 1.175, 0.4), vary("#f4ece4", 0.35))
        plank.show(oak, pose(turn=(0, 0, 9)))


def gingham(where: Matrix, colour: str, size: float) -> None:
    """Spread a square of checked cloth, a little rumpled."""
    g = material()
    x, y, _ = g.node("SeparateXYZ", {0: g.position()}).outputs
    bands = [
        g.fade(-0.08, 0.08, g.math("SINE", g.math("MULTIPLY", axis, 13)), 0.5) for axis in (x, y)
    ]
    check = g.ramp(g.math("ADD", *bands), {0: "#f8f2e6", 0.62: "#e8867c", 1: colour})
    weave = g.math(
        "ADD", g.noise(g.position(), (70, 5, 1), 1), g.noise(g.position(), (5, 70, 1), 1)
    )
    threads = g.mix(check, "#b8a8a0", g.fade(0.8, 1.4, weave, 0.7), "MULTIPLY")
    span = steps(-size / 2, size / 2, 160)
    rows = [
        [
            (x, y, 0.01 + 0.11 * fade(0.22, 0, abs(noise.noise((x * 0.4 + y * 0.3, y * 0.55, 3)))))
            for x in span
        ]
        for y in span
    ]
    Mesh().sheet(rows, colour).roughen(0.8, 0.008).show(g.finish(g.solid(threads, 0.95)), where)


def petal_border(p: Vector) -> Colour:
    """Paint a plate with a border of cobalt petals and dots."""
    out, turn = p.xy.length, atan2(p.y, p.x) * 22 / tau
    across, between = abs(turn % 1 - 0.5), abs((turn + 0.5) % 1 - 0.5)
    petal = across / 0.42 + ((out - 0.865) / 0.075) ** 2
    dot = min(Vector((between * 0.25, out - r)).length for r in (0.805, 0.925))
    band = fade(0.768, 0.773, out) * fade(0.965, 0.96, out)
    white = max(fade(1, 0.9, petal) * fade(0.42, 0.52, petal), fade(0.017, 0.012, dot))
    line = fade(0.008, 0.004, abs(out - 0.745))
    ink = mix(COBALT, "#3868c0", 0.3 + noise.noise(p * 14))
    return mix(mix(CHINA, ink, band * (1 - white) + line), "#f0b020", fade(0.3, 0.22, petal))


def plate(where: Matrix, paint: Paint, detail: int = 96) -> None:
    """A plate of unit radius, whose well is at Z = 0.05."""
    top = [
        (r, 0.05 + 0.05 * fade(0.62, 0.76, r) + 0.16 * max(0, r - 0.7))
        for r in steps(0.99, 0.6, detail // 7)
    ]
    profile = [(0.55, 0), (0.98, 0.115), (1, 0.13), (1, 0.142), *top, (0.55, 0.05), (0, 0.05)]
    Mesh().lathe(profile, paint, detail=detail).show(plain(GLAZE), where)


def _vessel(outside: str, inside: str, height: float) -> Mesh:
    wall = [(0.45, 0), (0.5, 0.06), (0.92, height * 0.35), (1, height * 0.9)]
    lip = [(1.01, height), (0.94, height)]
    within = [(r - 0.07, z + 0.05) for r, z in wall[:0:-1]]
    vessel = Mesh().shell(curve([*wall, *lip]), outside, detail=72)
    rows = curve([(1.003, height * 0.96), (0.98, height * 1.03), *within, (0, 0.1)])
    return vessel.shell(rows, inside, detail=72)


def bowl(where: Matrix, outside: str, inside: str = CHINA) -> None:
    """A bowl of unit radius and 0.7 high."""
    _vessel(outside, inside, 0.7).show(plain(GLAZE), where)


def _latte_art(p: Vector) -> Colour:
    q = p + noise.noise_vector(p * 3) * 0.015
    x, y = abs(q.x) / 0.56, q.y / 0.56 + 0.22
    heart = Vector((x, (y - 0.62 * x**0.6) * 1.12)).length
    ripples = fade(0.55, 0.95, sin(Vector((x, y - 0.45 - 0.4 * x**0.6)).length * 21))
    milk = fade(1.02, 0.92, heart) * (1 - 0.8 * ripples * fade(0.3, 0.6, heart))
    crema = 0.55 * fade(0.55, 0.9, p.xy.length) + 0.3 * noise.fractal(p * 4, 0.6, 2, 5)
    return mix(gradient(("#cc8c48", "#a45c20", "#683010"), 0.25 + crema), "#fcf2e0", milk)


def coffee(where: Matrix, colour: str) -> None:
    """A cup of unit radius on its saucer, with a heart poured in the foam."""
    plate(where @ pose(size=1.55), lambda p: mix(colour, CHINA, fade(0.92, 0.94, p.xy.length)), 200)
    cup = where @ pose((0, 0, 0.08))
    handle = curve([(0.95, 0, 0.85), (1.5, 0, 1), (1.55, 0, 0.45), (0.8, 0, 0.3)])
    _vessel(colour, CHINA, 1.05).show(plain(GLAZE), cup)
    Mesh().tube(handle, 0.1, colour, detail=14).show(plain(GLAZE), cup @ pose(turn=(0, 0, -25)))
    foam = Mesh().shell([(r, 0) for r in steps(0.925, 0, 110)], _latte_art, pose((0, 0, 0.93)), 300)
    foam.show(organic(0.4, 50, 0.15), cup @ pose(turn=(0, 0, 12)))


def skillet(where: Matrix, enamel: str) -> None:
    """An enamelled iron pan of unit radius, with its handle along X."""
    shell = [
        (0.85, 0),
        (1, 0.1),
        (1.05, 0.3),
        (1.02, 0.34),
        (0.97, 0.31),
        (0.9, 0.08),
        (0.7, 0.07),
        (0, 0.07),
    ]
    pan = Mesh().lathe(
        curve(shell), lambda p: enamel if p.xy.length > 0.985 else "#34302e", detail=96
    )
    loop = [(1, 0.16, 0.26), (1.3, 0.05, 0.3), (2, 0.2, 0.36), (2.15, 0, 0.37)]
    pan.tube(curve([*loop, *[(x, -y, z) for x, y, z in loop[-2::-1]]]), 0.075, enamel, detail=14)
    pan.show(organic(0.3, 40, 0.06), where)


def _flatware(outline: Sequence[tuple[float, float, float]], hollow: float) -> Mesh:
    """Shape metal from stations along X, each with a half width and a height."""
    rows = [
        [
            (
                x,
                w * cos(a),
                z + 0.012 * sin(a) + hollow * (w * cos(a)) ** 2 * (1 if x > 0.3 else -1),
            )
            for a in steps(0, tau, 25)[:-1]
        ]
        for x, w, z in curve(outline)
    ]
    return Mesh().sheet(rows, "#f0e4d0", wrap=True)


HANDLE = (
    (-1, 0.01, 0.03),
    (-0.98, 0.1, 0.03),
    (-0.6, 0.08, 0.06),
    (0.1, 0.03, 0.13),
    (0.3, 0.035, 0.11),
)


def spoon(where: Matrix) -> None:
    """A silver spoon, two units long on its X axis."""
    head = [(0.42, 0.17, 0.04), (0.68, 0.23, -0.01), (0.96, 0.13, 0.09), (1, 0.01, 0.14)]
    _flatware([*HANDLE, *head], 2.8).show(plain(0.24, 1), where)


def fork(where: Matrix) -> None:
    """A fork that matches the spoon."""
    metal = _flatware([*HANDLE, (0.4, 0.14, 0.05), (0.55, 0.14, 0.03), (0.62, 0.135, 0.03)], 0.2)
    for y in steps(-0.11, 0.11, 4):
        tine = curve(
            [(0.56, y, 0.03), (0.8, y, 0.03), (1.05 + random.gauss(0, 0.002), y * 0.9, 0.1)]
        )
        metal.tube(tine, 0.025, "#f0e4d0", taper=0.35)
    metal.show(plain(0.24, 1), where)
