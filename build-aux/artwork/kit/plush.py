"""Fur, eyes and whiskers: what turns a heap of ellipsoids into a soft toy."""

import random
from collections.abc import Callable, Sequence
from itertools import chain
from math import atan2, cos, pi, sin

import bpy
from mathutils import Matrix, Vector, noise
from mathutils.bvhtree import BVHTree

from kit.mesh import Mesh, Point, attach_colours, heading, place, pose, ring, steps
from kit.paint import WHITE, Colour, fade, mix, rgb, vary
from kit.shading import fibre, glowing, plain

HAIRS_PER_AREA = 60_000


class Plush:
    """One part of an animal, such as its head. The front faces -Y."""

    def __init__(self, solids: Mesh, where: Matrix) -> None:
        self.where = where
        self._partings: list[tuple[Vector, float]] = []
        self._skin = solids.fuse(fibre(), 0.016)
        self._surface = BVHTree.FromPolygons(
            [v.co for v in self._skin.vertices], [p.vertices for p in self._skin.polygons]
        )

    def front(self, x: float, z: float) -> Vector:
        """Return the point of the skin that is seen from straight ahead."""
        return self._surface.ray_cast((x, -5, z), (0, 1, 0))[0]

    def trim(self, at: Vector, radius: float) -> None:
        """Keep the fur clear of a feature."""
        self._partings.append((at, radius))

    def eye(self, x: float, z: float, radius: float, iris: tuple[str, str], pupil: float) -> None:
        """Set in a glass eye, whose iris runs from dark above to light below."""

        def glass(p: Vector) -> Colour:
            out = p.xy.length
            streak = noise.noise(Vector((atan2(p.y, p.x) * 7, out * 2, 0)))
            colour = mix(*iris, fade(0.6, -0.7, p.y) + 0.3 * streak)
            dark = fade(pupil + 0.04, pupil, out) + fade(0.86, 0.97, out)
            return mix(colour, "#070403", dark)

        at = self.front(x, z)
        self.trim(at, radius)
        socket = self.where @ pose(at, (84, 0, x * 62), (radius, radius * 1.06, radius * 0.55))
        eye = Mesh().ball((0, 0, 0), 1, glass, detail=96)
        eye.show(plain(0.1), socket)
        Mesh().tube(ring(1, 0.1), 0.09, "#24140d").show(plain(0.6), socket)
        glint = Mesh().ball((-0.3, 0.36, 0.86), (0.19, 0.19, 0.1), WHITE)
        glint.ball((0.34, -0.3, 0.88), (0.07, 0.07, 0.05), WHITE).show(glowing(1.3), socket)

    def stitch(self, path: Sequence[Point], colour: str) -> None:
        """Embroider a line through (x, z) points."""
        points = [self.front(x, z) for x, z in path]
        for point in points[::3]:
            self.trim(point, 0.004)
        Mesh().tube(points, 0.011, colour).show(plain(0.8), self.where)

    def whiskers(self, x: float, z: float) -> None:
        """Grow a fan of whiskers outwards from one side of the muzzle."""
        root, side = self.front(x, z), 1 if x > 0 else -1
        fan = Mesh()
        for rise in steps(-0.3, 0.15, 3):
            path = [
                root + Vector((side * t, -0.1 * sin(t * pi), rise * (t + 0.08) - 0.3 * t * t))
                for t in steps(0, 0.44 * cos(rise), 9)
            ]
            fan.tube(path, 0.003, WHITE, taper=0.3)
        fan.show(fibre(glow=0.3), self.where)

    def grow(self, coat: Callable[[Vector], Colour], length: float, crown: Point) -> None:
        """Paint the skin and cover it in tufted fur, combed away from `crown`."""
        attach_colours(self._skin, "POINT", [rgb(coat(v.co)) for v in self._skin.vertices])
        place(self._skin, self.where)

        faces = [(p.center.copy(), p.normal.copy()) for p in self._skin.polygons]
        areas = [p.area for p in self._skin.polygons]
        points, colours = [], []
        for centre, normal in random.choices(faces, areas, k=int(sum(areas) * HAIRS_PER_AREA)):
            root = centre + heading().cross(normal) * 0.01
            clear = min(((root - at).length - r for at, r in self._partings), default=1)
            if clear < 0:
                continue
            reach = length * random.uniform(0.6, 1.2) * (0.16 + 0.84 * fade(0, 0.24, clear))
            away = (root - Vector(crown)).normalized()
            comb = (away - normal * away.dot(normal)).normalized()
            tuft = (noise.voronoi(root * 13)[1][0] / 13 - root) * 5
            lie = comb * 0.7 + noise.noise_vector(root * 6) * 0.4 + tuft + heading() * 0.16
            points += [root, root + (normal * 0.45 + lie * 0.3) * reach]
            points.append(root + (normal * 0.58 + lie * 0.95) * reach)
            colours.append(vary(coat(root + heading() * 0.012), 0.08))

        fur = bpy.data.hair_curves.new("fur")
        fur.add_curves([3] * len(colours))
        fur.attributes["position"].data.foreach_set("vector", list(chain.from_iterable(points)))
        radii = fur.attributes.new("radius", "FLOAT", "POINT")
        radii.data.foreach_set("value", [0.0013, 0.001, 0.0004] * len(colours))
        attach_colours(fur, "CURVE", colours)
        fur.materials.append(fibre(0.4, 0.075))
        place(fur, self.where)
