"""Painted meshes, put together from simple solids."""

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, pairwise
from math import cos, pi, radians, sin, tau
from typing import Self, TypeAlias

import bpy
from mathutils import Euler, Matrix, Vector, noise

from kit.paint import WHITE, Colour, Paint, rgb

Point: TypeAlias = Sequence[float] | Vector
ORIGIN = (0.0, 0.0, 0.0)
SIDES = (-1, 1)
GOLDEN_ANGLE = 137.5


def pose(at: Point = ORIGIN, turn: Point = ORIGIN, size: Point | float = 1.0) -> Matrix:
    """Scale, turn by degrees about X, Y and Z, then move."""
    scale = (size, size, size) if isinstance(size, int | float) else size
    return Matrix.LocRotScale(Vector(at), Euler([radians(a) for a in turn]), Vector(scale))


def steps(start: float, end: float, count: int) -> list[float]:
    """Return evenly spaced numbers, with both ends."""
    return [start + (end - start) * i / (count - 1) for i in range(count)]


def ring(radius: float, height: float, count: int = 32) -> list[Vector]:
    """Return a level circle whose last point repeats the first."""
    return [Vector((radius * cos(a), radius * sin(a), height)) for a in steps(0, tau, count + 1)]


def heading() -> Vector:
    """Return a random unit vector."""
    return Vector([random.gauss(0, 1) for _ in range(3)]).normalized()


def spin() -> float:
    """Return a random angle in degrees."""
    return random.uniform(0, 360)


def polar(radius: float, degrees: float, height: float = 0.0) -> Vector:
    """Return a point at a distance from the Z axis."""
    return Vector((radius * cos(radians(degrees)), radius * sin(radians(degrees)), height))


def along(at: Point, direction: Point, size: Point | float = 1.0) -> Matrix:
    """Like `pose`, but turn Z towards a direction."""
    turn = Vector(direction).to_track_quat("Z", "Y").to_matrix().to_4x4()
    return pose(at) @ turn @ pose(size=size)


def curve(points: Sequence[Point], rounds: int = 3) -> list[Vector]:
    """Round a path by cutting its corners."""
    path = [Vector(p) for p in points]
    for _ in range(rounds):
        cuts = (a.lerp(b, t) for a, b in pairwise(path) for t in (0.25, 0.75))
        path = [path[0], *cuts, path[-1]]
    return path


def place(
    data: bpy.types.ID, where: Matrix | None = None, tint: Colour = WHITE
) -> bpy.types.Object:
    """Put an instance of a mesh, light or camera in the scene."""
    thing = bpy.data.objects.new(f"{random.getrandbits(48):x}", data)
    thing.matrix_world = where or pose()
    thing.color = (*rgb(tint), 1)
    bpy.context.scene.collection.objects.link(thing)
    return thing


def attach_colours(data: bpy.types.ID, domain: str, colours: Sequence[Vector]) -> None:
    """Store the colours that the materials read."""
    layer = data.attributes.get("paint") or data.attributes.new("paint", "FLOAT_VECTOR", domain)
    layer.data.foreach_set("vector", list(chain.from_iterable(colours)))


class Mesh:
    """A growing set of faces, with a colour at each vertex."""

    def __init__(self) -> None:
        self.points: list[Vector] = []
        self.colours: list[Vector] = []
        self.faces: list[list[int]] = []
        self.smooth: list[bool] = []

    def _add_points(self, points: Sequence[Point], paint: Paint, where: Matrix | None) -> int:
        first = len(self.points)
        for point in map(Vector, points):
            self.points.append(where @ point if where else point)
            self.colours.append(rgb(paint(point) if callable(paint) else paint))
        return first

    def face(self, corners: Sequence[Point], paint: Paint, where: Matrix | None = None) -> Self:
        """Add one flat polygon."""
        first = self._add_points(corners, paint, where)
        self.faces.append(list(range(first, len(self.points))))
        self.smooth.append(False)
        return self

    def sheet(
        self,
        rows: Sequence[Sequence[Point]],
        paint: Paint,
        where: Matrix | None = None,
        *,
        wrap: bool = False,
        smooth: bool = True,
    ) -> Self:
        """Stretch a surface over rows of points; `wrap` closes it into a capped solid."""
        width = len(rows[0])
        first = self._add_points(list(chain.from_iterable(rows)), paint, where)
        last = len(self.points) - width
        for row in range(first, last, width):
            for i in range(width if wrap else width - 1):
                j = (i + 1) % width
                self.faces.append([row + i, row + j, row + width + j, row + width + i])
                self.smooth.append(smooth)
        if wrap:
            self.faces += [list(range(first, first + width))[::-1], list(range(last, last + width))]
            self.smooth += [False, False]
        return self

    def lathe(
        self, profile: Sequence[Point], paint: Paint, where: Matrix | None = None, detail: int = 24
    ) -> Self:
        """Spin (radius, height) pairs about Z."""
        rows = [ring(max(radius, 1e-4), z, detail)[:-1] for radius, z in profile]
        return self.sheet(rows, paint, where, wrap=True)

    def shell(
        self, profile: Sequence[Point], paint: Paint, where: Matrix | None = None, detail: int = 24
    ) -> Self:
        """Like `lathe`, but leave the ends open."""
        self.lathe(profile, paint, where, detail)
        del self.faces[-2:], self.smooth[-2:]
        return self

    def ball(
        self, at: Point, size: Point | float, paint: Paint, turn: Point = ORIGIN, detail: int = 20
    ) -> Self:
        """Add an ellipsoid, painted as if it were the unit sphere."""
        profile = [(sin(a), -cos(a)) for a in steps(0, pi, detail * 2 // 3 + 1)]
        return self.lathe(profile, paint, pose(at, turn, size), detail)

    def box(
        self, at: Point, size: Point, paint: Paint, turn: Point = ORIGIN, bevel: float = 0.02
    ) -> Self:
        """Add a box with rounded edges, given its centre."""
        x, y, z = (side / 2 - bevel for side in size)

        def outline(radius: float, height: float) -> Iterator[Point]:
            for quarter, (i, j) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
                for a in steps(quarter * pi / 2, (quarter + 1) * pi / 2, 4):
                    yield (i * x + radius * cos(a), j * y + radius * sin(a), height)

        rows = [
            list(outline(max(bevel * cos(a), 1e-4), side * z + bevel * sin(a)))
            for side, arc in ((-1, steps(-pi / 2, 0, 4)), (1, steps(0, pi / 2, 4)))
            for a in arc
        ]
        return self.sheet(rows, paint, pose(at, turn), wrap=True, smooth=False)

    def tube(
        self,
        path: Sequence[Point],
        radius: float,
        paint: Paint,
        taper: float = 1.0,
        detail: int = 8,
    ) -> Self:
        """Sweep a circle along a path; its radius ends at `taper` times the first."""
        points = [Vector(p) for p in path]
        across = (points[1] - points[0]).orthogonal()
        rows = []
        for i, scale in enumerate(steps(1, taper, len(points))):
            along = (points[min(i + 1, len(points) - 1)] - points[max(i - 1, 0)]).normalized()
            up = along.cross(across).normalized()
            across = up.cross(along)
            circle = ring(radius * scale, 0, detail)[:-1]
            rows.append([points[i] + across * p.x + up * p.y for p in circle])
        return self.sheet(rows, paint, wrap=True)

    def warp(self, move: Callable[[Vector], Point]) -> Self:
        """Move every point so far. Each keeps its colour."""
        self.points = [Vector(move(p)) for p in self.points]
        return self

    def roughen(self, frequency: float, amount: float) -> Self:
        """Push every point so far about, so that the shape looks grown and not turned."""
        offset = heading() * 40
        return self.warp(lambda p: p + noise.noise_vector(p * frequency + offset) * amount)

    def bake(self, material: bpy.types.Material) -> bpy.types.Mesh:
        """Hand the mesh to Blender, ready to be placed any number of times."""
        data = bpy.data.meshes.new("mesh")
        data.from_pydata(self.points, [], self.faces)
        data.polygons.foreach_set("use_smooth", self.smooth)
        attach_colours(data, "POINT", self.colours)
        data.materials.append(material)
        return data

    def fuse(self, material: bpy.types.Material, voxel: float) -> bpy.types.Mesh:
        """Like `bake`, but melt the solids into one smooth white skin."""
        rough = self.show(material)
        rough.modifiers.new("fuse", "REMESH").voxel_size = voxel
        soften = rough.modifiers.new("soften", "SMOOTH")
        soften.iterations, soften.factor = 14, 1.0
        fused = rough.evaluated_get(bpy.context.evaluated_depsgraph_get())
        skin = bpy.data.meshes.new_from_object(fused)
        bpy.data.objects.remove(rough)
        skin.shade_smooth()
        attach_colours(skin, "POINT", [rgb(WHITE)] * len(skin.vertices))
        return skin

    def show(self, material: bpy.types.Material, where: Matrix | None = None) -> bpy.types.Object:
        """Put the mesh in the scene once."""
        return place(self.bake(material), where)
