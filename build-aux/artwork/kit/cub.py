"""The body and the markings of any young animal in plush."""

from mathutils import Matrix, Vector

from kit.mesh import SIDES, Mesh, Point, curve, steps
from kit.paint import WHITE, fade
from kit.plush import Plush


def patch(p: Vector, at: Point, size: Point) -> float:
    """Return how far a point is inside a soft-edged ellipsoid or its mirror image, up to 1."""
    offset = Vector([(a - b) / s for a, b, s in zip((abs(p.x), p.y, p.z), at, size, strict=True)])
    return fade(1.12, 0.88, offset.length)


def sitting_body(where: Matrix, tail: list[Point]) -> Plush:
    """Return a bald body, one unit up to its collar, whose tail follows a path."""
    body = Mesh().ball((0, 0.15, 0.45), (0.45, 0.48, 0.46), WHITE)
    body.ball((0, -0.05, 0.82), (0.38, 0.36, 0.44), WHITE)
    toes = []
    for side in SIDES:
        body.ball((side * 0.37, 0.1, 0.28), (0.24, 0.34, 0.29), WHITE)
        leg = [(side * 0.23, -0.17, 0.8), (side * 0.21, -0.33, 0.4), (side * 0.2, -0.38, 0.08)]
        body.tube(curve(leg), 0.145, WHITE, taper=0.8, detail=14)
        for x, y in ((side * 0.2, -0.46), (side * 0.55, -0.2)):
            body.ball((x, y, 0.1), (0.15, 0.19, 0.11), WHITE)
            toes += [x - 0.045, x + 0.045]
    body.tube(curve(tail), 0.095, WHITE, taper=0.7, detail=12).ball(tail[-1], 0.068, WHITE)
    plush = Plush(body, where)
    for x in toes:
        plush.stitch([(x, z) for z in steps(0.05, 0.15, 7)], "#a88870")
    return plush
