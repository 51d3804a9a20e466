"""The rocket, which stands on Z from -1 to 1 with its windows towards -Y, and its pilot."""

import random
from itertools import pairwise
from math import cos, pi, sin

from mathutils import Matrix, Vector

from kit import stage
from kit.mesh import ORIGIN, SIDES, Mesh, Point, along, curve, polar, pose, ring, steps
from kit.paint import WHITE, Colour, fade, gradient, mix, rgb, vary
from kit.shading import glowing, material, organic, plain

CREAM, RED, TEAL, BRASS, STEEL = "#f4ecdc", "#dc2018", "#10909c", "#f8c058", "#b8bcc8"
TAIL = -0.68


def _girth(z: float) -> float:
    offset = z + 0.02
    return float(0.3 * max(0, 1 - abs(offset / (1.02 if offset > 0 else 1.05)) ** 2.15) ** 0.85)


def _plating() -> tuple[Mesh, Mesh]:
    """Return the painted plates, and the metal that holds them together."""
    plates, metal = Mesh(), Mesh()
    courses = (TAIL, -0.5, -0.41, -0.32, -0.23, 0.16, 0.52, 0.58, 1)
    colours = (RED, None, None, None, CREAM, CREAM, BRASS, RED)
    for course, ((low, high), colour) in enumerate(zip(pairwise(courses), colours, strict=True)):
        count = 6 if colour == CREAM else 1 if colour else 18
        for i, (start, end) in enumerate(pairwise(steps(0, 360, count + 1))):
            bearings = steps(start, end, 108 // count + 1)
            rows = [[polar(_girth(z), a, z) for a in bearings] for z in steps(low, high, 20)]
            plates.sheet(rows, vary(colour or (TEAL, CREAM)[(i + course) % 2], 0.05))
            if colour == CREAM:
                metal.tube([row[0] for row in rows], 0.0018, "#605860")
                for z in steps(low + 0.05, high - 0.05, 8):
                    metal.ball(polar(_girth(z), start + 3, z), 0.0055, STEEL, detail=8)
    for z in (TAIL, -0.5, -0.23, 0.52, 0.58):
        metal.tube(ring(_girth(z), z, 72), 0.009, BRASS)
    metal.tube(ring(_girth(0.16), 0.16, 72), 0.002, "#605860")
    for z in (-0.53, -0.2, 0.18, 0.49, 0.615):
        for point in ring(_girth(z), z, 36):
            metal.ball(point, 0.0062, STEEL, detail=8)
    return plates, metal


def _porthole(where: Matrix, z: float, radius: float) -> None:
    seat = where @ along((0, -_girth(z) + 0.004, z), (0, -1, 0.45 * z), radius)
    frame = Mesh().shell(curve([(1.3, -0.5), (1.3, 0.16), (1, 0.2), (0.96, 0)]), BRASS, detail=48)
    for bolt in ring(1.14, 0.17, 12):
        frame.ball(bolt, 0.055, STEEL, detail=8)
    frame.show(plain(0.3, 0.65), seat)

    def glass(p: Vector) -> Colour:
        gleam = fade(0.14, 0.1, abs(p.x - p.y + 0.5)) + fade(0.06, 0.03, abs(p.x - p.y + 0.18))
        return mix(
            gradient(("#68e8f0", "#1070c0", "#0c1c60"), 0.5 + p.y * 0.55), "#ffffff", 0.3 * gleam
        )

    Mesh().ball((0, 0, 0.04), (1, 1, 0.3), glass, detail=120).show(organic(0.08, 1, 0, 0.35), seat)


def _fin(paint: Mesh, metal: Mesh, bearing: float) -> None:
    leading = curve([(0.26, -0.16), (0.5, -0.32), (0.6, -0.55), (0.6, -0.72)])
    trailing = curve([(0.17, -0.62), (0.36, -0.6), (0.52, -0.72), (0.6, -0.9)])
    rows = []
    for front, back in zip(leading, trailing, strict=True):
        section = [
            (front.lerp(back, 0.5 - 0.5 * cos(a)), 0.028 * sin(a))
            for a in steps(0, 2 * pi, 21)[:-1]
        ]
        rows.append([(p.x, y, p.y) for p, y in section])
    turn = pose(turn=(0, 0, bearing))
    paint.sheet(rows, RED, turn, wrap=True)
    paint.ball(polar(0.6, bearing, -0.8), (0.05, 0.05, 0.23), CREAM, detail=30)
    metal.ball(polar(0.6, bearing, -1.02), 0.026, BRASS)
    metal.tube([turn @ Vector((p.x, 0, p.y)) for p in leading], 0.009, BRASS)


def _flame(where: Matrix) -> None:
    g = material()
    tail = g.vector("DOT_PRODUCT", g.position(), (0, 0, -0.52))
    licks = g.math("MULTIPLY_ADD", g.noise(g.position(), (24, 24, 2.6), 3), 0.8, -0.42)
    cooling = g.math("ADD", g.math("ADD", g.node("LayerWeight").outputs["Facing"], tail), licks)
    fire = g.ramp(
        cooling, {0: "#ffffff", 0.2: "#fff4b0", 0.4: "#ffd030", 0.62: "#ff8010", 0.9: "#f03020"}
    )
    burning = g.out("Emission", {0: fire, 1: 1.5})
    fading = g.out(
        "MixShader", {0: g.fade(0.62, 1.05, cooling), 1: burning, 2: g.out("BsdfTransparent")}
    )
    profile = [(0.2 * (0.76 + 2 * t) * (1 - t) ** 1.2, -1.15 * t) for t in steps(1, 0, 60)]
    stage.overlay(Mesh().shell(profile, WHITE, detail=60).show(g.finish(fading), where))
    stage.bulb(where @ Vector((0, -0.12, -0.22)), "#ff9030", 12 * where.median_scale**2)


def rocket(where: Matrix) -> None:
    """A riveted rocket under full thrust."""
    paint, metal = _plating()
    for bearing in (-172, -62, 20):
        _fin(paint, metal, bearing)
    metal.tube([(0, 0, 0.96), (0, 0, 1.14)], 0.012, BRASS, 0.4).ball((0, 0, 1.14), 0.018, BRASS)
    nozzle = [(0.17, -0.88), (0.16, -0.82), (0.115, -0.75), (0.19, -0.7), (0.2, TAIL)]
    metal.shell(curve(nozzle), STEEL, detail=48).tube(ring(0.17, -0.88, 48), 0.012, BRASS)
    paint.show(plain(0.24), where)
    metal.show(plain(0.3, 0.7), where)
    _porthole(where, 0.335, 0.082)
    _porthole(where, 0.0, 0.108)
    _flame(where @ pose((0, 0, -0.86)))


def _limb(suit: Mesh, trim: Mesh, path: list[Point], radius: float) -> None:
    points = curve(path)
    suit.tube(points, radius, CREAM, 0.85, 14)
    for i in range(4, len(points) - 4, 3):
        suit.tube(
            [along(points[i], points[i + 1] - points[i]) @ p for p in ring(radius * 0.86, 0, 14)],
            0.035,
            CREAM,
        )
    cuff = along(points[-1], points[-1] - points[-2])
    trim.tube([cuff @ p for p in ring(radius * 0.85, 0, 14)], 0.04, "#f87818")
    suit.ball(cuff @ Vector((0, 0, radius * 0.8)), radius * 1.12, "#d8d8e0")


def astronaut(where: Matrix) -> None:
    """A waving figure, two units tall."""
    suit = (
        Mesh()
        .ball((0, 0, 0.02), (0.33, 0.27, 0.44), CREAM)
        .box((0, 0.3, 0.15), (0.68, 0.3, 0.7), STEEL, bevel=0.08)
    )
    trim = Mesh().ball((0, 0, 0.68), 0.38, CREAM, detail=40).tube(ring(0.26, 0.37), 0.05, "#f87818")
    _limb(suit, trim, [(-0.22, 0, 0.24), (-0.62, -0.08, 0.22), (-0.7, -0.15, 0.62)], 0.125)
    _limb(suit, trim, [(0.22, 0, 0.24), (0.55, -0.05, 0.1), (0.68, -0.2, -0.1)], 0.125)
    _limb(suit, trim, [(-0.14, 0, -0.2), (-0.34, -0.3, -0.5), (-0.3, 0, -0.82)], 0.155)
    _limb(suit, trim, [(0.14, 0, -0.2), (0.22, -0.1, -0.55), (0.42, 0.05, -0.86)], 0.155)
    trim.box((0, -0.25, 0.08), (0.32, 0.12, 0.22), TEAL, bevel=0.03)
    for x, colour in zip((-0.09, 0, 0.09), (RED, BRASS, CREAM), strict=True):
        trim.ball((x, -0.31, 0.08), 0.032, colour)
    suit.show(organic(0.8, 5, 0.15), where)
    trim.show(plain(0.3), where)
    Mesh().ball((0, -0.15, 0.68), (0.31, 0.28, 0.255), "#ffb030", detail=40).show(
        plain(0.16, 0.9), where
    )


def satellite(where: Matrix) -> None:
    """A satellite with a dish, two units across its panels."""
    Mesh().box(ORIGIN, (0.34, 0.34, 0.46), "#f8a018").show(organic(0.35, 6, 0.2), where)
    frame = (
        Mesh()
        .tube([(-1, 0.02, 0), (1, 0.02, 0)], 0.015, STEEL)
        .tube([ORIGIN, (0, 0, 0.62)], 0.012, STEEL)
    )
    frame.shell([(r, 0.26 + 1.7 * r * r) for r in steps(0.28, 0, 9)], CREAM)
    for side in SIDES:
        frame.box((side * 0.65, 0.01, 0), (0.74, 0.02, 0.42), CREAM, bevel=0.005)
        for x in steps(0.36, 0.94, 5):
            for z in steps(-0.13, 0.13, 3):
                frame.box(
                    (side * x, 0, z),
                    (0.135, 0.02, 0.12),
                    rgb("#182878") * random.uniform(0.6, 1.2),
                    bevel=0.004,
                )
    frame.show(plain(0.3), where)
    Mesh().ball((0, 0, 0.62), 0.035, "#ff4030").show(glowing(3), where)
