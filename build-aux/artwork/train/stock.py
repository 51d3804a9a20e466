"""The engine and its carriages, in metres. Each runs back along X from its front buffers."""

import random
from math import cos, pi, sin

from mathutils import Matrix, Vector

from kit import glints, stage
from kit.mesh import SIDES, Mesh, along, curve, heading, polar, pose, ring, steps
from kit.paint import gradient, vary
from kit.shading import glowing, plain
from train.night import LAMPLIGHT, SNOW, wintry

CRIMSON, IRON, BRASS, STEEL, CREAM = "#c8141c", "#24262e", "#ffc458", "#d0d4dc", "#f4e4bc"
GAUGE, BOILER_HEIGHT = 0.8, 2.6
CHIMNEY_TOP = Vector((1.5, 0, 4.75))


class Vehicle:
    """The paintwork, bright metal, glass and snow of one vehicle."""

    def __init__(self, where: Matrix) -> None:
        self.where = where
        self.paint, self.metal, self.glass, self.snow = Mesh(), Mesh(), Mesh(), Mesh()

    def wheels(self, x: float, radius: float, spokes: int) -> None:
        """Add a pair of spoked wheels."""
        for side in SIDES:
            hub = pose((x, side * (GAUGE + 0.12), radius), (90, 0, 0))
            self.metal.tube([hub @ p for p in ring(radius - 0.04, 0)], 0.06, STEEL)
            self.paint.tube([hub @ p for p in ring(radius - 0.13, 0)], 0.07, CRIMSON)
            self.metal.ball(hub.translation, (0.17, 0.12, 0.17), BRASS)
            for bearing in steps(0, 360, spokes + 1)[1:]:
                self.paint.tube(
                    [hub.translation, hub @ polar(radius - 0.1, bearing)], 0.036, CRIMSON
                )

    def lining(self, at: Vector, width: float, height: float, radius: float = 0.022) -> None:
        """Outline a panel on a side with a brass bead."""
        corners = [(0, -1), (0.8, -1), (1, -1), (1, -0.7), (1, 0.7), (1, 1), (0.8, 1), (0, 1)]
        corners += [(-x, z) for x, z in corners[-2::-1]]
        path = [at + Vector((x * width / 2, 0, z * height / 2)) for x, z in corners]
        self.metal.tube(curve(path, 2), radius, BRASS)

    def window(self, at: Vector, width: float, height: float) -> None:
        """Add a lit window to a side."""
        lit = ("#ff9020", "#ffc850", "#fff0b0")
        self.glass.box(
            at, (width, 0.04, height), lambda p: gradient(lit, 0.55 + p.z / height), bevel=0.01
        )
        self.lining(at + Vector((0, -0.02, 0)), width, height, 0.04)

    def roof(self, start: float, end: float, eaves: float) -> None:
        """Add an arched roof under snow."""
        for mesh, colour, half, rise in (
            (self.paint, IRON, 1.45, 0.3),
            (self.snow, SNOW, 1.38, 0.55),
        ):
            rows = [
                [(x, half * cos(a), eaves + rise * sin(a) ** 0.7) for a in steps(0, pi - 1e-6, 24)]
                for x in steps(start + 1.5 - half, end - 1.5 + half, 30)
            ]
            mesh.sheet(rows, colour, wrap=True)
        self.snow.roughen(1.2, 0.06)

    def lamp(self, at: Vector, radius: float) -> None:
        """Add a lamp that shines ahead."""
        housing = along(at, (-1, 0, 0), radius)
        self.metal.lathe([(0.8, -1.3), (1, -0.9), (1, 0), (1.2, 0.1), (1.2, 0.25)], BRASS, housing)
        Mesh().ball((0, 0, 0.25), (1, 1, 0.3), "#fff0c0").show(glowing(5), self.where @ housing)
        ahead = (self.where @ housing @ Vector((0, 0, 0.3))) * 0.96
        glints.halo(pose(ahead, size=radius * 6), LAMPLIGHT, 4)

    def show(self) -> None:
        """Put the finished vehicle on the rails."""
        self.paint.show(plain(0.27), self.where)
        self.metal.show(plain(0.28, 0.6), self.where)
        self.glass.show(glowing(1.5), self.where)
        self.snow.show(wintry(0), self.where)


def _boiler(engine: Vehicle) -> None:
    axis = along((0, 0, BOILER_HEIGHT), (1, 0, 0))
    door = [(0.78 * sin(a), 0.95 - 0.25 * cos(a)) for a in steps(0, pi / 2, 9)]
    engine.paint.lathe(
        [*door, (0.93, 0.95), (0.97, 0.97), (0.97, 1.02), (0.97, 2.15), (0.97, 2.2)], IRON, axis, 48
    )
    engine.paint.shell([(0.92, 2.2), (0.92, 6.6)], CRIMSON, axis, 48)
    for x, radius in (
        (0.93, 0.79),
        (2.2, 0.95),
        (3.3, 0.91),
        (4.4, 0.91),
        (5.5, 0.91),
        (6.4, 0.91),
    ):
        engine.metal.tube([axis @ p for p in ring(radius, x, 48)], 0.045, BRASS)
    for rivet in ring(0.88, 0.95, 28) + ring(0.97, 1.15, 36) + ring(0.97, 2, 36):
        engine.metal.ball(axis @ rivet, 0.026, STEEL, detail=6)
    engine.metal.tube([axis @ p for p in ring(0.2, 0.6)], 0.025, BRASS)
    for spoke in ring(0.2, 0.6, 5):
        engine.metal.tube([axis @ spoke, axis @ Vector((0, 0, 0.66))], 0.025, BRASS)
    stack = pose((CHIMNEY_TOP.x, 0, 0))
    engine.paint.lathe(curve([(0.5, 3.4), (0.27, 3.6), (0.27, 4.1), (0.42, 4.55)]), IRON, stack)
    engine.metal.lathe(
        curve([(0.38, 4.45), (0.56, 4.6), (0.5, 4.72), (0.35, CHIMNEY_TOP.z)]), BRASS, stack
    )
    dome = curve([(0.62, -0.2), (0.42, 0.1), (0.45, 0.6), (0.25, 0.8), (0, 0.8)])
    for x, size in ((3.1, 0.8), (4.5, 1), (5.75, 0.5)):
        engine.metal.lathe(dome, BRASS, pose((x, 0, 3.45), size=size))
    for side in SIDES:
        engine.metal.tube([(1.2, side * 0.97, 3), (6.5, side * 0.92, 3)], 0.025, STEEL)
        feed = curve([(3.8, side * 0.6, 3.3), (3.8, side * 1.05, 2.9), (3.8, side * 1.0, 1.9)])
        engine.metal.tube(feed, 0.05, "#f09860")


def _running_gear(engine: Vehicle) -> None:
    engine.paint.box((4.5, 0, 1.2), (8.2, 1.3, 1.1), IRON).box((4.6, 0, 1.86), (8, 2.6, 0.1), IRON)
    engine.paint.box((0.5, 0, 1.3), (0.2, 2.6, 0.5), CRIMSON).box((1, 0, 1.55), (1, 2.5, 0.1), IRON)
    engine.wheels(1.3, 0.45, 9)
    for x in (3.3, 5.15, 7):
        engine.wheels(x, 0.88, 14)
    for y in steps(-1.2, 1.2, 13):
        engine.paint.tube([(0.45, y * 0.9, 1.1), (-0.65 + abs(y) * 0.75, y, 0.15)], 0.045, CRIMSON)
    engine.paint.tube([(0.25, -1.2, 0.15), (-0.65, 0, 0.15), (0.25, 1.2, 0.15)], 0.06, CRIMSON)
    for side in SIDES:
        engine.metal.tube([(0.6, side * 1.31, 1.86), (8.6, side * 1.31, 1.86)], 0.035, BRASS)
        cylinder = along((1.2, side * 1.1, 1.25), (1, 0, 0))
        engine.paint.shell([(0.38, 0), (0.38, 1.1)], CRIMSON, cylinder)
        for z in (0, 1.1):
            engine.metal.lathe(
                [(0.2, z - 0.1), (0.41, z - 0.05), (0.41, z + 0.05)], BRASS, cylinder
            )
        engine.metal.box((5.45, side * 1.08, 0.6), (3.9, 0.06, 0.15), STEEL)
        engine.metal.tube(
            [(2.2, side * 1.17, 1.25), (3.1, side * 1.17, 1.25), (5.45, side * 1.17, 0.6)],
            0.065,
            STEEL,
        )
        for x in (3.6, 5.45, 7.3):
            engine.metal.ball((x, side * 1.14, 0.6), 0.12, BRASS)
        buffer = along((0.45, side * 0.9, 1.3), (-1, 0, 0))
        engine.metal.lathe([(0.09, 0), (0.09, 0.35), (0.21, 0.36), (0.21, 0.42)], STEEL, buffer)
        engine.lamp(Vector((0.55, side * 0.95, 1.8)), 0.14)


def locomotive(where: Matrix) -> None:
    """A crimson engine, nine metres long."""
    engine = Vehicle(where)
    _boiler(engine)
    _running_gear(engine)
    engine.paint.box((7.55, 0, 2.95), (2.1, 2.5, 2.1), CRIMSON, bevel=0.06)
    engine.roof(6.2, 9, 4)
    for x in (7.1, 8):
        engine.window(Vector((x, -1.25, 3.42)), 0.65, 0.75)
    engine.lining(Vector((7.55, -1.25, 2.45)), 1.7, 0.7)
    for side in SIDES:
        engine.glass.ball((6.5, side * 0.88, 3.6), (0.04, 0.22, 0.26), LAMPLIGHT)
    engine.lamp(Vector((0.7, 0, 3.72)), 0.26)
    engine.show()
    stage.bulb(where @ Vector((-1.6, -0.6, 2.2)), LAMPLIGHT, 260)


def _wagon(where: Matrix, length: float, axles: tuple[float, ...]) -> Vehicle:
    wagon = Vehicle(where)
    wagon.paint.box((length / 2, 0, 1.05), (length + 0.5, 2.1, 0.35), IRON)
    for x in axles:
        wagon.wheels(x, 0.48, 8)
    return wagon


def tender(where: Matrix) -> None:
    """The engine's coal, four metres long."""
    wagon = _wagon(where, 3.8, (0.7, 1.9, 3.1))
    wagon.paint.box((1.9, 0, 2.1), (3.7, 2.5, 1.8), CRIMSON, bevel=0.08)
    wagon.paint.box((1.9, 0, 3), (3.85, 2.65, 0.12), IRON)
    wagon.lining(Vector((1.9, -1.25, 2.1)), 3.1, 1.2)
    for _ in range(160):
        x, y = random.uniform(-1, 1), random.uniform(-1, 1)
        at = (1.9 + x * 1.6, y * 1.1, 3.05 + 0.55 * (1 - x * x) * (1 - y * y))
        wagon.snow.box(at, (0.36, 0.3, 0.3), vary(IRON), heading() * 90)
    wagon.show()


def carriage(where: Matrix, colour: str) -> None:
    """A carriage with its lamps lit, seven metres long."""
    wagon = _wagon(where, 7, (0.7, 1.8, 5.2, 6.3))
    wagon.paint.box((3.5, 0, 1.75), (6.9, 2.54, 1.1), colour).box(
        (3.5, 0, 2.95), (6.9, 2.5, 1.3), CREAM
    )
    wagon.roof(-0.25, 7.25, 3.6)
    for x in steps(0.75, 6.25, 6):
        wagon.window(Vector((x, -1.25, 2.9)), 0.78, 0.9)
        wagon.lining(Vector((x, -1.27, 1.75)), 0.85, 0.65)
        if random.random() < 0.55:
            wagon.paint.ball((x, -1.27, 2.88), (0.13, 0.02, 0.15), "#582818")
            wagon.paint.ball((x, -1.27, 2.56), (0.25, 0.02, 0.2), "#582818")
    wagon.show()
    stage.bulb(where @ Vector((3.5, -3.4, 3.6)), LAMPLIGHT, 170)
