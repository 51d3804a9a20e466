"""The puppy and the kitten. Each sits at its origin and faces -Y."""

from math import atan2, sin

from mathutils import Matrix, Vector, noise

from kit.cub import patch, sitting_body
from kit.mesh import SIDES, Mesh, Point, curve, pose, ring
from kit.paint import WHITE, Colour, fade, mix
from kit.plush import Plush
from kit.shading import fibre, grained, plain

CREAM, TAN, CHESTNUT = "#fff3df", "#e8a95e", "#a05a2c"
SILVER, SLATE, PINK = "#c6c3c6", "#6c6770", "#f5969f"
GOLD = "#ffc94a"


def _collar(where: Matrix, colour: str) -> None:
    neck = where @ pose((0, -0.08, 1.0), (20, 0, 0))
    Mesh().tube(ring(0.39, 0), 0.055, colour).show(grained((60, 60, 60)), neck)
    tag = Mesh().ball((0, -0.51, 0.74), (0.085, 0.05, 0.085), GOLD)
    tag.ball((0, -0.51, 0.84), 0.03, GOLD).show(plain(0.25, 0.8), where)


def _puppy_face(p: Vector) -> Colour:
    blaze = 0.035 + 0.16 * fade(0.12, -0.2, p.z) + 0.03 * fade(0.2, 0.45, p.z)
    colour = mix(TAN, CHESTNUT, 0.55 * patch(p, (0.25, -0.42, 0.06), (0.16, 0.25, 0.16)))
    colour = mix(colour, "#fbd9a0", patch(p, (0.21, -0.4, 0.28), (0.08, 0.2, 0.045)))
    white = fade(blaze + 0.025, blaze - 0.015, abs(p.x)) * fade(0.2, -0.1, p.y)
    return mix(colour, CREAM, white + patch(p, (0, -0.45, -0.33), (0.38, 0.42, 0.25)))


def _puppy_coat(p: Vector) -> Colour:
    colour = mix(TAN, CHESTNUT, fade(0.1, 0.45, p.y) * fade(0.3, 0.6, p.z))
    bib = patch(p, (0, -0.35, 0.62), (0.22, 0.4, 0.62))
    socks = fade(0.32, 0.18, p.z) * fade(-0.1, -0.25, p.y)
    return mix(colour, CREAM, bib + socks + fade(0.38, 0.48, p.z) * fade(0.66, 0.74, abs(p.x)))


def puppy(where: Matrix) -> None:
    """A tan puppy with floppy ears and its tongue out."""
    tail: list[Point] = [(0, 0.5, 0.2), (-0.55, 0.55, 0.15), (-0.85, 0.3, 0.3), (-0.88, 0.2, 0.6)]
    sitting_body(where, tail).grow(_puppy_coat, 0.085, (0, -0.1, 1.6))
    _collar(where, "#d8262c")

    neck = where @ pose((0, -0.16, 1.53), (-13, 11, -3), 1.08)
    skull = Mesh().ball((0, 0, 0.02), (0.54, 0.49, 0.48), WHITE)
    skull.ball((0, -0.41, -0.13), (0.19, 0.23, 0.15), WHITE)
    skull.ball((0, -0.36, -0.38), (0.16, 0.2, 0.09), WHITE)
    for side in SIDES:
        skull.ball((side * 0.22, -0.12, -0.17), (0.3, 0.3, 0.26), WHITE)
        skull.ball((side * 0.105, -0.49, -0.195), (0.15, 0.15, 0.11), WHITE)
        ear = Mesh().ball((side * 0.46, 0, 0.3), (0.19, 0.17, 0.1), WHITE, (0, side * 25, 0))
        flap = (0, side * -13, side * 38)
        ear.ball((side * 0.62, -0.07, -0.04), (0.08, 0.22, 0.39), WHITE, flap)
        Plush(ear, neck).grow(lambda p: mix(CHESTNUT, TAN, fade(0, 0.6, p.z)), 0.1, (0, 0, 1))

    head = Plush(skull, neck)
    for side in SIDES:
        head.eye(side * 0.235, 0.055, 0.108, ("#140803", "#8a4614"), pupil=0.66)
    nose = head.front(0, -0.09)
    head.trim(nose, 0.05)
    snout = Mesh().ball(nose, (0.1, 0.065, 0.058), "#231614")
    snout.ball(nose - Vector((0, 0.005, 0.03)), (0.055, 0.055, 0.055), "#231614")
    Mesh().ball((0, -0.45, -0.315), (0.135, 0.15, 0.075), "#5a1a1e").show(fibre(0), neck)
    for side in SIDES:
        snout.ball((side * 0.028, -0.6, -0.365), (0.058, 0.105, 0.026), "#f0687c", (52, 0, 0))
        smile = curve([(0, -0.13), (0, -0.26), (side * 0.13, -0.29), (side * 0.25, -0.21)])
        head.stitch(smile, "#3a201a")
    snout.show(plain(0.33), neck)
    head.grow(_puppy_face, 0.07, nose)


def _tabby(p: Vector, phase: float) -> Colour:
    return mix(SILVER, SLATE, fade(0, 0.7, sin(phase + 2.2 * noise.noise(p * 5))))


def _kitten_face(p: Vector) -> Colour:
    colour = _tabby(p, atan2(abs(p.x), p.z + 0.2) * 17 + 1.5)
    colour = mix(colour, "#e4dfdc", patch(p, (0.21, -0.38, 0.01), (0.165, 0.25, 0.17)))
    blaze = fade(0.02, -0.02, abs(p.x) - (0.14 - p.z) * 0.4)
    colour = mix(colour, "#fffaf2", blaze + patch(p, (0, -0.3, -0.3), (0.38, 0.4, 0.2)))
    return mix(colour, PINK, 0.35 * patch(p, (0.3, -0.33, -0.17), (0.08, 0.15, 0.05)))


def _kitten_coat(p: Vector) -> Colour:
    bib = patch(p, (0, -0.35, 0.75), (0.22, 0.35, 0.45))
    socks = fade(0.27, 0.17, p.z) * fade(-0.05, -0.2, p.y)
    return mix(_tabby(p, p.z * 30 + p.y * 8), "#fffaf2", bib + socks)


def _kitten_ear(where: Matrix) -> None:
    def lining(p: Vector) -> Colour:
        inside = fade(0.02, -0.02, abs(p.x) - (0.33 - p.z) * 0.42) * fade(0.02, 0, p.y)
        return mix(mix(SILVER, SLATE, fade(0.1, 0.45, p.z)), "#ffb0b0", inside)

    rows = [
        [(p.x, p.y * 0.3 - 2.4 * p.x**2 + 0.02, p.z) for p in ring(radius, z)[:-1]]
        for radius, z in curve([(0.19, -0.15), (0.21, 0.08), (0.11, 0.3), (0.03, 0.4)])
    ]
    Plush(Mesh().sheet(rows, WHITE, wrap=True), where).grow(lining, 0.045, (0, 0, -1))


def kitten(where: Matrix) -> None:
    """A grey tabby kitten with green eyes, leaning on the puppy."""
    tail: list[Point] = [(0, 0.5, 0.2), (0.7, 0.5, 0.15), (0.95, 0.2, 0.5), (0.7, 0.2, 0.9)]
    tail.append((0.88, 0.2, 1.12))
    body = where @ pose(size=0.84)
    sitting_body(body, tail).grow(_kitten_coat, 0.1, (0, -0.1, 1.6))
    _collar(body, "#12a5b4")

    neck = where @ pose((-0.03, -0.16, 1.26), (-16, -12, 3), 1.04)
    skull = Mesh().ball((0, 0, 0.02), (0.48, 0.42, 0.41), WHITE)
    skull.ball((0, -0.33, -0.25), (0.09, 0.09, 0.065), WHITE)
    skull.ball((0, -0.36, -0.08), (0.07, 0.1, 0.09), WHITE)
    for side in SIDES:
        skull.ball((side * 0.23, -0.08, -0.13), (0.28, 0.27, 0.23), WHITE)
        skull.ball((side * 0.07, -0.38, -0.17), (0.1, 0.09, 0.075), WHITE)
        _kitten_ear(neck @ pose((side * 0.29, -0.02, 0.3), (10, side * 27, side * 14)))

    head = Plush(skull, neck)
    for side in SIDES:
        head.eye(side * 0.205, 0.015, 0.114, ("#1e6b40", "#b0dc68"), pupil=0.7)
        smile = curve([(0, -0.12), (0, -0.2), (side * 0.06, -0.23), (side * 0.125, -0.175)])
        head.stitch(smile, "#7a4846")
        head.whiskers(side * 0.12, -0.15)
    nose = head.front(0, -0.1)
    button = Mesh().ball(nose, (0.05, 0.03, 0.026), "#ee7c88")
    button.ball(nose - Vector((0, 0.004, 0.016)), 0.026, "#ee7c88").show(plain(0.45), neck)
    head.grow(_kitten_face, 0.085, nose)
