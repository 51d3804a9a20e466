"""Shader graphs written as expressions, and the materials made from them."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import bpy

from kit.paint import rgb

Socket: TypeAlias = bpy.types.NodeSocket
Input: TypeAlias = Socket | float | str | Sequence[float]


class Graph:
    """The node tree of a material or of the world."""

    def __init__(self, owner: bpy.types.ID) -> None:
        self.owner = owner
        self.tree = owner.node_tree
        self.tree.nodes.clear()

    def node(
        self, kind: str, inputs: dict[str | int, Input] | None = None, **settings: object
    ) -> bpy.types.Node:
        """Add a node, and set or connect its inputs."""
        node = self.tree.nodes.new(f"ShaderNode{kind}")
        for name, setting in settings.items():
            setattr(node, name, setting)
        for key, value in (inputs or {}).items():
            if isinstance(value, bpy.types.NodeSocket):
                self.tree.links.new(value, node.inputs[key])
            else:
                node.inputs[key].default_value = (
                    (*rgb(value), 1) if isinstance(value, str) else value
                )
        return node

    def out(
        self, kind: str, inputs: dict[str | int, Input] | None = None, **settings: object
    ) -> Socket:
        """Add a node and return its first output."""
        return self.node(kind, inputs, **settings).outputs[0]

    def math(self, operation: str, *values: Input) -> Socket:
        """Calculate with numbers."""
        return self.out("Math", dict(enumerate(values)), operation=operation)

    def vector(self, operation: str, *values: Input) -> Socket:
        """Calculate with vectors."""
        node = self.node("VectorMath", dict(enumerate(values)), operation=operation)
        return next(output for output in node.outputs if output.enabled)

    def mix(self, start: Input, end: Input, amount: Input, blend: str = "MIX") -> Socket:
        """Blend two colours."""
        return self.out("MixRGB", {0: amount, 1: start, 2: end}, blend_type=blend)

    def fade(self, start: float, end: float, value: Input, top: float = 1.0) -> Socket:
        """Go smoothly from 0 at `start` to `top` at `end`."""
        inputs: dict[str | int, Input] = {0: value, 1: start, 2: end, 4: top}
        return self.out("MapRange", inputs, interpolation_type="SMOOTHSTEP")

    def ramp(self, value: Input, stops: dict[float, str]) -> Socket:
        """Look a colour up in a gradient."""
        node = self.node("ValToRGB", {0: value})
        elements = node.color_ramp.elements
        elements.remove(elements[1])
        for position, colour in stops.items():
            element = elements.new(position) if position else elements[0]
            element.color = (*rgb(colour), 1)
        return node.outputs[0]

    def noise(
        self, at: Socket, scale: Sequence[float], detail: float = 3, roughness: float = 0.55
    ) -> Socket:
        """Sample fractal noise, stretched along each axis."""
        at = self.vector("MULTIPLY", at, scale)
        return self.out(
            "TexNoise", {"Vector": at, "Scale": 1, "Detail": detail, "Roughness": roughness}
        )

    def cells(self, at: Socket, scale: float, feature: str = "F1") -> bpy.types.Node:
        """Divide space into random cells. The outputs are a distance and, for "F1", a colour."""
        return self.node("TexVoronoi", {"Vector": at, "Scale": scale}, feature=feature)

    def near(self, at: Socket, centre: Input, radius: float) -> Socket:
        """Go smoothly from 1 at `centre` to 0 at the distance `radius`."""
        return self.math("SUBTRACT", 1, self.fade(0, radius, self.vector("DISTANCE", at, centre)))

    def swirl(self, at: Socket, scale: float, amount: float, detail: float = 3) -> Socket:
        """Push a point about with fractal noise."""
        field = self.node("TexNoise", {"Vector": at, "Scale": scale, "Detail": detail}).outputs[1]
        centred = self.vector("SUBTRACT", field, (0.5, 0.5, 0.5))
        return self.vector("MULTIPLY_ADD", centred, (amount, amount, amount), at)

    def position(self) -> Socket:
        """Return the shaded point, in the object's own coordinates."""
        return self.node("TexCoord").outputs["Object"]

    def paint(self) -> Socket:
        """Return the painted colour times the tint of the instance."""
        tint = self.node("ObjectInfo").outputs["Color"]
        return self.mix(self.out("Attribute", attribute_name="paint"), tint, 1, "MULTIPLY")

    def bump(self, height: Socket, distance: float) -> Socket:
        """Return the normal of a surface that is raised by `height`."""
        return self.out("Bump", {"Height": height, "Distance": distance})

    def solid(
        self, colour: Input, roughness: float, normal: Socket | None = None, glow: float = 0.0
    ) -> Socket:
        """Return an opaque surface. The glow stands in for light that is scattered inside it."""
        inputs: dict[str | int, Input] = {
            0: colour,
            "Roughness": roughness,
            "Specular IOR Level": min(0.5, 1 - roughness),
            "Emission Color": colour,
            "Emission Strength": glow,
        }
        return self.out("BsdfPrincipled", inputs | ({"Normal": normal} if normal else {}))

    def veil(self, shader: Socket, colour: Input, amount: Input) -> Socket:
        """Hide a surface behind mist, which is far cheaper than tracing a volume."""
        return self.out("MixShader", {0: amount, 1: shader, 2: self.out("Emission", {0: colour})})

    def finish(self, shader: Socket) -> bpy.types.Material:
        """Make `shader` the surface of the material."""
        self.node("OutputMaterial", {0: shader})
        self.owner.cycles.emission_sampling = "NONE"
        return self.owner


def material() -> Graph:
    """Start an empty material."""
    return Graph(bpy.data.materials.new("material"))


@cache
def plain(roughness: float, metallic: float = 0.0) -> bpy.types.Material:
    """Plastic, lacquer or metal."""
    g = material()
    return g.finish(
        g.out("BsdfPrincipled", {0: g.paint(), "Roughness": roughness, "Metallic": metallic})
    )


@cache
def grained(scale: tuple[float, float, float], roughness: float = 0.9) -> bpy.types.Material:
    """Wood, cloth or stone, according to how the grain is stretched."""
    g = material()
    grain = g.noise(g.position(), scale)
    colour = g.mix(g.paint(), "#8f7f74", g.fade(0.4, 0.8, grain, 0.7), "MULTIPLY")
    inputs: dict[str | int, Input] = {
        0: colour,
        "Roughness": roughness,
        "Specular IOR Level": 1 - roughness,
        "Normal": g.bump(grain, 0.25 / max(scale)),
    }
    return g.finish(g.out("BsdfPrincipled", inputs))


@cache
def organic(roughness: float, grain: float, relief: float, glow: float = 0.0) -> bpy.types.Material:
    """Peel, crust or skin, with `grain` bumps to the unit."""
    g = material()
    bumps = g.noise(g.position(), (grain, grain, grain), detail=2)
    return g.finish(g.solid(g.paint(), roughness, g.bump(bumps, relief / grain), glow))


@cache
def fibre(translucency: float = 0.3, glow: float = 0.0) -> bpy.types.Material:
    """Fur, leaves or thin cloth. The glow stands in for light scattered many times."""
    g = material()
    colour = g.paint()
    front, back = g.out("BsdfDiffuse", {0: colour}), g.out("BsdfTranslucent", {0: colour})
    lit = g.out("MixShader", {0: translucency, 1: front, 2: back})
    return g.finish(g.out("AddShader", {0: lit, 1: g.out("Emission", {0: colour, 1: glow})}))


@cache
def glare(strength: float = 1.0) -> bpy.types.Material:
    """Flame, haze or a ray: it adds its colour to what lies behind, so black is clear."""
    g = material()
    light = g.out("Emission", {0: g.paint(), 1: strength})
    return g.finish(g.out("AddShader", {0: light, 1: g.out("BsdfTransparent")}))


@cache
def glowing(strength: float) -> bpy.types.Material:
    """A surface that shines in its own colour."""
    g = material()
    return g.finish(g.out("Emission", {0: g.paint(), 1: strength}))
