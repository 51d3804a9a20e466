"""Toy bricks. The unit of length is the distance between two studs."""

import random
from functools import cache
from itertools import product
from math import cos, sin, tau

import bpy
from mathutils import Matrix

from kit.mesh import SIDES, Mesh, Point, heading, place, pose, ring, steps
from kit.paint import WHITE, Colour, vary
from kit.shading import plain

BRICK, PLATE = 1.2, 0.4
SEAM = 0.035
GLOSS = 0.24

RED, ORANGE, YELLOW, LIME, GREEN = "#d01c18", "#f57a18", "#fbc414", "#9ccb2a", "#1f9440"
PINE, TEAL, AZURE, BLUE, NAVY = "#0f5c38", "#10a0a0", "#48b4e8", "#1460c4", "#1c3e84"
PINK, PLUM, MAROON, BROWN, TAN = "#f58cb4", "#8348a8", "#801c20", "#86481f", "#e2c088"
SNOW, GREY, SLATE, BLACK = "#f6f4ee", "#a0a4a8", "#6c727a", "#1e2228"

Cell = tuple[int, int, int]


def _stud(mesh: Mesh, at: Point) -> Mesh:
    profile = [(0.3, 0), (0.3, 0.15), (0.29, 0.185), (0.26, 0.2), (0.24, 0.2)]
    return mesh.lathe(profile, WHITE, pose(at), 16)


@cache
def _brick(width: int, depth: int, height: float, studs: bool) -> bpy.types.Mesh:
    size = (width - SEAM, depth - SEAM, height - SEAM)
    mesh = Mesh().box((width / 2, depth / 2, height / 2), size, WHITE, bevel=0.04)
    if studs:
        for x, y in product(range(width), range(depth)):
            _stud(mesh, (x + 0.5, y + 0.5, height - SEAM))
    return mesh.bake(plain(GLOSS))


@cache
def _round(bottom: float, top: float, height: float) -> bpy.types.Mesh:
    profile = [(bottom - 0.09, 0), (bottom - 0.01, 0.05), (bottom - 0.01, 0.08)]
    profile += [(top - 0.01, height - 0.08), (top - 0.01, height - 0.05), (top - 0.09, height)]
    mesh = Mesh().lathe(profile, WHITE, detail=40)
    across = max(1, int(2 * top))
    for x, y in product([i - (across - 1) / 2 for i in range(across)], repeat=2):
        if x * x + y * y <= (0.73 * top) ** 2:
            _stud(mesh, (x, y, height))
    return mesh.bake(plain(GLOSS))


@cache
def _slope() -> bpy.types.Mesh:
    side = [(0, 0.01), (2, 0.01), (2, BRICK), (1, BRICK), (0, 0.2)]
    rows = [
        [(1 + (y - 1) * inset, x, z * inset) for y, z in side]
        for x, inset in ((0.025, 0.93), (0.08, 0.99), (1.92, 0.99), (1.975, 0.93))
    ]
    mesh = Mesh().sheet(rows, WHITE, wrap=True, smooth=False)
    return _stud(_stud(mesh, (1.5, 0.5, BRICK)), (1.5, 1.5, BRICK)).bake(plain(0.36))


class Model:
    """Something built of bricks. Heights are counted in courses."""

    def __init__(self, where: Matrix, course: float = BRICK) -> None:
        self.where = where
        self._course = course
        self._cells: dict[Cell, str] = {}

    def _pose(self, at: Point, turn: Point = (0, 0, 0)) -> Matrix:
        return self.where @ pose((at[0], at[1], at[2] * self._course), turn)

    def fill(self, corner: Cell, size: Cell, *colours: str) -> None:
        """Mark a block to be laid by `lay`, in any of the colours. No colour empties it."""
        for x, y, z in product(*(range(c, c + s) for c, s in zip(corner, size, strict=True))):
            if colours:
                self._cells[x, y, z] = random.choice(colours)
            else:
                self._cells.pop((x, y, z), None)

    def lay(self, smooth: float = 0.0) -> None:
        """Build the marked cells from staggered bricks, a share of them without studs."""
        left = dict(self._cells)
        for x, y, z in sorted(left):
            if (colour := left.get((x, y, z))) is None:
                continue
            width = 1
            while (x + width + 2 * z + y // 2) % 4 and left.get((x + width, y, z)) == colour:
                width += 1
            deep = all(left.get((x + i, y + 1, z)) == colour for i in range(width))
            depth = 2 if deep else 1
            covered = True
            for i, j in product(range(x, x + width), range(y, y + depth)):
                del left[i, j, z]
                covered &= (i, j, z + 1) in self._cells
            studs = not covered and random.random() >= smooth
            self._put(_brick(width, depth, self._course, studs), (x, y, z), colour)

    def _put(self, part: bpy.types.Mesh, at: Point, colour: Colour, spin: float = 0) -> None:
        # Real bricks never sit perfectly true, which is what makes each catch its own light.
        where = self._pose(at, (0, 0, spin)) @ pose(heading() * 0.008, heading() * 0.25)
        place(part, where, vary(colour, 0.16))

    def plate(self, at: Point, width: int, depth: int, colour: str) -> None:
        """Add one plate by its lowest corner."""
        self._put(_brick(width, depth, PLATE, True), at, colour)

    def slope(self, at: Point, colour: str, spin: float = 0) -> None:
        """Add a roof brick that rises along X before it is spun."""
        self._put(_slope(), at, colour, spin)

    def round(
        self, at: Point, radius: float, colour: str, height: float = BRICK, top: float | None = None
    ) -> None:
        """Add a round brick, or a cone if its `top` radius differs."""
        self._put(_round(radius, top or radius, height), at, colour)

    def add(self, mesh: Mesh, at: Point, spin: float = 0) -> None:
        """Add a specially moulded part."""
        mesh.show(plain(GLOSS), self._pose(at, (0, 0, spin)))


def window(frame: str, glass: str, width: float = 2, height: float = 2 * BRICK) -> Mesh:
    """A window that faces -Y, by the middle of its sill."""
    part = Mesh().box((0, 0.1, height / 2), (width, 0.24, height), glass)
    for side, bar in ((-1, 0.22), (0, 0.1), (1, 0.22)):
        part.box((side * (width - bar) / 2, 0, height / 2), (bar, 0.3 + bar / 4, height), frame)
        part.box((0, 0, height / 2 + side * (height - bar) / 2), (width, 0.28, bar), frame)
    return part


def hoop(radius: float, *colours: str) -> Mesh:
    """A lifebuoy, tyre or porthole that faces -Y, in alternating colours."""
    part = Mesh()
    for i in range(8):
        arc = steps(i * tau / 8, (i + 1) * tau / 8, 6)
        path = [(radius * cos(a), 0, radius * sin(a)) for a in arc]
        part.tube(path, radius * 0.36, colours[i % len(colours)], detail=12)
    return part


def porthole(frame: str) -> Mesh:
    """A round window that faces -Y."""
    return hoop(0.63, frame).ball((0, 0, 0), (0.6, 0.2, 0.6), NAVY)


def railing(radius: float, colour: str, height: float, posts: int) -> Mesh:
    """A circular fence."""
    part = Mesh().tube(ring(radius, height), 0.13, colour)
    for p in ring(radius, 0, posts)[:-1]:
        part.tube([p, (p.x, p.y, height)], 0.11, colour)
    return part


def flower(colour: str) -> Mesh:
    """A flower on a short stem."""
    part = Mesh().tube([(0, 0, 0), (0, 0, 0.6)], 0.14, GREEN).ball((0, 0, 0.75), 0.19, YELLOW)
    for p in ring(0.33, 0.65, 5)[:-1]:
        part.ball(p, (0.23, 0.23, 0.12), colour, detail=10)
    return part


def gull() -> Mesh:
    """A gull that flies along X."""
    part = Mesh().ball((0, 0, 0), (1, 0.4, 0.4), SNOW).ball((0.85, 0, 0.25), 0.33, SNOW)
    part.ball((1.25, 0, 0.2), (0.27, 0.1, 0.1), ORANGE)
    for side in SIDES:
        part.ball((0, side * 0.8, 0.5), (0.45, 0.9, 0.09), SNOW, (side * 35, 0, 0))
        part.ball((-0.1, side * 1.9, 0.85), (0.28, 0.65, 0.07), SLATE, (side * -10, 0, 0))
    return part
