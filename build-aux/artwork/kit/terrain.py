"""Mountains and ground, in metres, for a camera near the origin that looks along +Y."""

from collections.abc import Callable, Sequence
from math import hypot

from mathutils import Vector, noise

from kit.mesh import steps
from kit.paint import fade


def _spurs(x: float, y: float, seed: float) -> float:
    """Return the distance from a summit, stretched so that sharp ridges run down from it."""
    distance = hypot(x, y) + 1e-6
    gully = abs(noise.noise((1.9 * x / distance, 1.9 * y / distance, seed + distance / 500)))
    return float(distance * (0.86 + 0.62 * gully))


def massif(p: Vector, peaks: Sequence[tuple[float, float, float, float]]) -> float:
    """Return the height of a range whose peaks each have an X, a Y, a height and a steepness."""
    bulk = max(top - steep * _spurs(p.x - px, p.y - py, top) for px, py, top, steep in peaks)
    crags = noise.ridged_multi_fractal(p / 120, 0.85, 2.1, 7, 1.0, 2.0) - 1.2
    return float(max(0.0, bulk + crags * 24 * fade(-30, 110, bulk)))


def slope(height: Callable[[float, float], float], p: Vector) -> float:
    """Return the rise per metre at a point of the ground."""
    return hypot(height(p.x + 2, p.y) - p.z, height(p.x, p.y + 2) - p.z) / 2


def fan(near: float, far: float, rows: int, columns: int) -> list[list[tuple[float, float]]]:
    """Return a grid that covers the view evenly."""
    depths = [near * (far / near) ** t for t in steps(0, 1, rows)]
    return [[(y * t, y) for t in steps(-0.62, 0.62, columns)] for y in depths]
