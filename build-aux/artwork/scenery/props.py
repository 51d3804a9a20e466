"""What people have brought to the lake, and its birds."""

from collections.abc import Sequence
from math import cos, pi, sin, tau

from mathutils import Matrix, Vector

from kit import stage
from kit.mesh import ORIGIN, SIDES, Mesh, curve, heading, pose, ring, steps
from kit.paint import mix, vary
from kit.shading import fibre, glowing, grained, plain

TIMBER = (2.0, 14.0, 14.0)
TRIM, LAMPLIGHT = "#f4ead8", "#ffab40"


def _window(where: Matrix, width: float, height: float) -> None:
    pane = Mesh().box(ORIGIN, (width, 0.1, height), lambda p: mix("#ffc850", "#ff8818", p.z + 0.5))
    pane.show(glowing(1.5), where)
    frame = Mesh()
    for side, bar in ((-1, 0.14), (0, 0.06), (1, 0.14)):
        frame.box((side * width / 2, -0.04, 0), (bar, 0.16, height + 0.14), TRIM)
        frame.box((0, -0.04, side * height / 2), (width, 0.14, bar), TRIM)
    frame.show(plain(0.6), where)
    stage.bulb(where @ Vector((0, -0.9, 0)), LAMPLIGHT, 22)


def cabin(where: Matrix) -> None:
    """A red log cabin whose gable faces -Y, with its lamps lit."""
    wood = Mesh().box((0, 0, -0.5), (6.3, 7.3, 1.2), "#706a68")
    for z in steps(0.2, 5.6, 19):
        half = min(3.3, (5.9 - z) * 1.05)
        for side in SIDES:
            wood.tube([(-half, side * 3.5, z), (half, side * 3.5, z)], 0.17, vary("#c8402a", 0.25))
            if z < 3:
                wood.tube([(side * 3, -3.8, z), (side * 3, 3.8, z)], 0.17, vary("#c8402a", 0.25))
    for side in SIDES:
        for t in steps(0.1, 3.6, 11):
            for y in steps(-4, 4, 17):
                at = (side * t, y, 6.15 - t * 0.93)
                wood.box(at, (0.62, 0.48, 0.06), vary("#62848c", 0.45), (0, side * 36, 0))
        wood.box((side * 1.9, -4.27, 4.3), (5.3, 0.1, 0.28), TRIM, (0, side * 43, 0))
    for z in steps(4, 7, 11):
        wood.box((-1.1, 1, z), (0.9, 0.9, 0.29), vary("#a09088", 0.4), heading() * 3, 0.06)
    wood.box((1.3, -3.7, 1.15), (1.35, 0.1, 2.3), TRIM).box(
        (1.3, -3.74, 1.1), (1.05, 0.1, 2.1), "#1f6a78"
    )
    for step in range(3):
        wood.box((1.3, -4.1 - 0.35 * step, -0.22 * step), (1.8, 0.7, 0.2), "#b08858")
    wood.show(grained(TIMBER), where)
    _window(where @ pose((-1.2, -3.68, 1.7)), 1.6, 1.3)
    _window(where @ pose((0, -3.68, 3.9)), 1, 1)
    for y in (-1.6, 1.6):
        _window(where @ pose((-3.18, y, 1.6), (0, 0, -90)), 1.3, 1.2)


def chapel(where: Matrix) -> None:
    """A whitewashed chapel with a red roof and a spire."""
    walls = Mesh().box((1.5, 0, 1.8), (7, 4, 3.6), TRIM).box((-3, 0, 4), (2.8, 2.8, 8), TRIM)
    walls.box((1.5, 0, 3.6), (6.9, 2.8, 2.8), TRIM, (45, 0, 0))
    walls.lathe([(2.3, 8), (1.1, 9.3), (0, 13)], "#c8442c", pose((-3, 0, 0), (0, 0, 45)), 4)
    for side in SIDES:
        walls.box((1.7, side * 1.15, 4.6), (7.3, 3.3, 0.2), "#c8442c", (side * -45, 0, 0))
    walls.show(grained((1, 1, 1)), where)
    for at in ((-0.4, -2, 1.9), (1.6, -2, 1.9), (3.6, -2, 1.9), (-3, -1.4, 6.4), (-3, -1.4, 3)):
        _window(where @ pose(at), 0.9, 1.5)


def jetty(start: Vector, end: Vector) -> None:
    """A plank walk on piles, with a lantern at its end."""
    length = (end - start).length
    where = Matrix.LocRotScale(start, (end - start).to_track_quat("Y", "Z"), None)
    wood = Mesh()
    for y in steps(0, length, int(length / 0.32)):
        wood.box((0, y, 0.65), (1.9, 0.28, 0.07), vary("#c09468", 0.4), heading() * 1.2)
    for y in steps(0.5, length, 5):
        for side in SIDES:
            wood.tube([(side * 0.95, y, -0.5), (side * 0.95, y, 1.1)], 0.11, "#7c5838")
    lamp = Vector((-0.95, length, 2.5))
    wood.tube([(lamp.x, lamp.y, 0), lamp], 0.05, "#33241c")
    wood.lathe([(0.28, 0.42), (0, 0.65)], "#33241c", pose(lamp), 6).show(grained(TIMBER), where)
    Mesh().lathe([(0.11, 0), (0.19, 0.42)], LAMPLIGHT, pose(lamp), 6).show(glowing(5), where)
    stage.bulb(where @ (lamp + Vector((0.4, 0, 0))), LAMPLIGHT, 130)


def boat(where: Matrix, colour: str) -> None:
    """An open clinker-built boat, four metres long on its X axis."""

    def rib(t: float, up: float, side: float) -> Vector:
        beam = 0.78 * (1 - abs(t) ** 2.4) * up**0.4
        return Vector((t * (1.65 + 0.35 * up), side * beam, up * (0.55 + 0.25 * t * t)))

    hull, span = Mesh(), steps(-1, 1, 25)
    for side in SIDES:
        for low in steps(0, 0.8, 5):
            strake = [
                [rib(t, up, side * lap) for t in span] for up, lap in ((low, 1.05), (low + 0.2, 1))
            ]
            hull.sheet(strake, TRIM if low > 0.7 else vary(colour))
        lining = [[rib(t, up, side * 0.95) for t in span] for up in steps(0.1, 1, 6)]
        hull.sheet(lining, "#d09850").tube([rib(t, 1, side) for t in span], 0.045, "#8a5028")
        for t in steps(-0.7, 0.7, 8):
            hull.tube([rib(t, up, side * 0.92) for up in steps(0.1, 1, 6)], 0.025, "#8a5028")
        hull.box((side * 0.6, 0, 0.45), (0.3, 1.3, 0.05), "#e8c088")
    hull.box((0, 0, 0.06), (2.4, 0.6, 0.04), "#b07c40").show(plain(0.45), where)


def sailing_boat(where: Matrix) -> None:
    """A boat under a mainsail and a red jib."""
    boat(where, "#1c4c90")
    rig, top = Mesh().tube([(0.3, 0, 0), (0.3, 0, 5.6)], 0.04, "#5c3820"), Vector((0.3, 0, 5.5))
    for tack, clew, colour in (
        ((0.25, 0, 1), (-2.1, -0.3, 1.1), "#fff4e0"),
        ((2, 0, 0.9), (0.45, -0.3, 1), "#f04828"),
    ):
        rows = [
            [
                Vector(tack).lerp(clew, s).lerp(top, t)
                + Vector((-0.2 * s, 0.5 * sin(s * pi), 0)) * sin(t * pi)
                for s in steps(0, 1, 9)
            ]
            for t in steps(0, 1, 12)
        ]
        rig.sheet(rows, colour)
    rig.show(fibre(0.45, 0.15), where)


def balloon(where: Matrix, colours: Sequence[str]) -> None:
    """A hot-air balloon of unit radius, with its colours in chevrons."""
    profile = [(0.2, -1.4), (0.36, -1.17), (0.54, -0.94), (0.72, -0.7)]
    profile += [(cos(a), sin(a)) for a in steps(-0.48, pi / 2, 13)]
    envelope, gores = Mesh(), 20
    for gore in range(gores):
        for band in range(len(profile) - 1):
            rows = [
                [
                    Vector((cos(a), sin(a), 0))
                    * r
                    * (1 + 0.035 * sin((a / tau * gores - gore) * pi))
                    + Vector((0, 0, z))
                    for a in steps(gore * tau / gores, (gore + 1) * tau / gores, 6)
                ]
                for r, z in profile[band : band + 2]
            ]
            envelope.sheet(rows, colours[(band + abs(gore % 4 - 2)) // 2 % len(colours)])
    envelope.show(fibre(0.25, 0.22), where)
    basket = Mesh().box((0, 0, -1.76), (0.22, 0.22, 0.17), "#8a5828")
    for p in ring(1, 0, 6):
        basket.tube([(p.x * 0.1, p.y * 0.1, -1.7), (p.x * 0.2, p.y * 0.2, -1.4)], 0.007, "#33241c")
    basket.show(plain(0.8), where)
    Mesh().ball((0, 0, -1.47), (0.04, 0.04, 0.11), LAMPLIGHT).show(glowing(6), where)


def swan(where: Matrix) -> None:
    """A swan that swims along X."""
    bird = Mesh().ball((0, 0, 0.1), (0.55, 0.28, 0.22), TRIM)
    neck = curve([(0.35, 0, 0.1), (0.62, 0, 0.3), (0.35, 0, 0.7), (0.45, 0, 0.95), (0.6, 0, 0.85)])
    bird.tube(neck, 0.085, TRIM, taper=0.6).ball(
        (0.6, 0, 0.85), (0.1, 0.065, 0.07), TRIM, (0, 35, 0)
    )
    bird.tube([(0.65, 0, 0.82), (0.8, 0, 0.71)], 0.04, "#f06018", taper=0.4)
    for side in SIDES:
        for lift in steps(10, 42, 4):
            bird.ball(
                (-0.18, side * 0.18, 0.16 + lift / 250), (0.45, 0.08, 0.11), TRIM, (0, lift, 0)
            )
    bird.show(fibre(0, 0.2), where)


def goose(where: Matrix) -> None:
    """A distant bird on the wing."""
    bird = Mesh().ball(ORIGIN, (0.14, 0.4, 0.1), "#2c1c2c")
    for side in SIDES:
        wing = curve([ORIGIN, (side * 0.4, 0, 0.42), (side, 0, 0.2)])
        bird.tube(wing, 0.09, "#2c1c2c", taper=0.1)
    bird.show(fibre(0), where)
