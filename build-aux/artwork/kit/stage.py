"""The camera, the lights and the path tracer."""

import random
import tempfile
from math import radians
from pathlib import Path

import bpy
from mathutils import Matrix, Vector, noise
from PIL import Image

from kit.mesh import ORIGIN, Point, place, pose
from kit.paint import rgb
from kit.shading import Graph


def clear(width: int, height: int) -> None:
    """Start from an empty scene, for a picture of this many pixels."""
    random.seed(15)
    # Vector noise is otherwise seeded from the clock.
    noise.seed_set(15)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    render = bpy.context.scene.render
    render.resolution_x, render.resolution_y = width, height
    bpy.context.scene.world = bpy.data.worlds.new("world")


def _aim(at: Point, target: Point) -> Matrix:
    return Matrix.LocRotScale(at, (Vector(target) - Vector(at)).to_track_quat("-Z", "Y"), None)


class Camera:
    """The scene's camera. It finds the place behind a point of the picture.

    Picture coordinates `u` and `v` run from 0 to 1, rightwards and downwards.
    """

    def __init__(self, at: Point, target: Point, lens: float, f_stop: float | None = None) -> None:
        data = bpy.data.cameras.new("camera")
        data.lens, data.clip_end = lens, 10_000
        if f_stop:
            data.dof.use_dof = True
            data.dof.aperture_fstop = f_stop
            data.dof.focus_distance = (Vector(target) - Vector(at)).length
        self._matrix = _aim(at, target)
        self._depth = lens / data.sensor_width
        render = bpy.context.scene.render
        pixels = Vector((render.resolution_x, render.resolution_y))
        # The sensor's width spans the longer side of the picture.
        self._frame = pixels / max(pixels)
        self.at = Vector(at)
        bpy.context.scene.camera = place(data, self._matrix)

    def ray(self, u: float, v: float) -> Vector:
        """Return the direction in which a point of the picture lies."""
        local = Vector(((u - 0.5) * self._frame.x, (0.5 - v) * self._frame.y, -self._depth))
        return (self._matrix.to_3x3() @ local).normalized()

    def facing(
        self, u: float, v: float, depth: float, size: Point | float, turn: Point = ORIGIN
    ) -> Matrix:
        """Return a pose at (u, v) whose X is rightwards in the picture and whose Z is upwards.

        `depth` is measured along the view, and `size` in short sides of the picture.
        """
        offset = Vector(((u - 0.5) * self._frame.x, self._depth, (0.5 - v) * self._frame.y))
        scale = depth / self._depth
        view = self._matrix @ pose(turn=(-90, 0, 0)) @ pose(offset * scale, size=scale)
        return view @ pose(size=min(self._frame)) @ pose(turn=turn, size=size)

    def shape(self) -> Vector:
        """Return the picture's width and height, in short sides."""
        return self._frame / min(self._frame)

    def at_height(self, u: float, v: float, z: float = 0.0) -> Vector:
        """Return the place that is seen at (u, v) and has the given Z."""
        ray = self.ray(u, v)
        return self.at + ray * (z - self.at.z) / ray.z

    def at_depth(self, u: float, v: float, y: float) -> Vector:
        """Return the place that is seen at (u, v) and has the given Y."""
        ray = self.ray(u, v)
        return self.at + ray * (y - self.at.y) / ray.y


def _light(kind: str, colour: str, energy: float) -> bpy.types.Light:
    light = bpy.data.lights.new("light", kind)
    light.color, light.energy = rgb(colour), energy
    return light


def sun(source: Point, colour: str, strength: float, degrees: float) -> bpy.types.Object:
    """Shine from the direction `source`, with a disc `degrees` wide."""
    light = _light("SUN", colour, strength)
    light.angle = radians(degrees)
    return place(light, _aim(source, ORIGIN))


def softbox(at: Point, target: Point, colour: str, watts: float, size: float) -> None:
    """Add a square lamp."""
    light = _light("AREA", colour, watts)
    light.size = size
    place(light, _aim(at, target))


def bulb(at: Point, colour: str, watts: float) -> None:
    """Add a small lamp that shines in every direction."""
    place(_light("POINT", colour, watts), Matrix.Translation(at))


def overlay(thing: bpy.types.Object) -> None:
    """Keep an object out of shadows and reflections."""
    thing.visible_shadow = thing.visible_diffuse = False
    thing.visible_glossy = thing.visible_transmission = False


def ambient(colour: str, strength: float) -> None:
    """Light the scene evenly from all sides."""
    g = Graph(bpy.context.scene.world)
    g.node("OutputWorld", {0: g.out("Background", {0: colour, 1: strength})})


def trace(samples: int) -> Image.Image:
    """Path-trace the scene into an sRGB picture."""
    scene = bpy.context.scene
    scene.render.engine = "CYCLES"
    scene.view_settings.view_transform = "Khronos PBR Neutral"
    scene.world.cycles.sampling_method = "MANUAL"
    scene.world.cycles.sample_map_resolution = 128
    cycles = scene.cycles
    cycles.samples, cycles.use_denoising, cycles.adaptive_threshold = samples, True, 0.03
    cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces = 5, 3, 2
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.sample_clamp_indirect, cycles.filter_width = 4, 1.3
    with tempfile.TemporaryDirectory() as folder:
        scene.render.filepath = str(Path(folder) / "picture.png")
        bpy.ops.render.render(write_still=True)
        return Image.open(scene.render.filepath).convert("RGB")
