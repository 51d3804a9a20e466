"""A surface to draw on."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

import numpy as np
import skia

from flat.colour import Colour, rgb
from flat.shapes import Numbers, Points, ribbon, spaced

SIDE = 1496
SCALE = SIDE / 1000


class Fade(NamedTuple):
    """Written colours that follow each other from one point to another, or outward from it."""

    start: complex
    end: complex
    colours: str
    radial: bool = False


Ink: TypeAlias = Colour | Fade


def _colour(colour: Colour) -> int:
    red, green, blue, *alpha = (round(255 * min(max(c, 0), 1)) for c in rgb(colour).tolist())
    return int(skia.Color(red, green, blue, *alpha))


def _path(line: Points, closed: bool) -> skia.Path:
    return skia.Path.Polygon([skia.Point(p.real, p.imag) for p in line.tolist()], closed)


class Sheet:
    """Draws in the picture's units. A sheet that is not smooth never blends two colours."""

    def __init__(self, ground: Colour = "#ffffff", side: int = SIDE, smooth: bool = True) -> None:
        self._pixels = np.zeros((side, side, 4), np.uint8)
        self._canvas = skia.Canvas(self._pixels, colorType=skia.kRGBA_8888_ColorType)
        self._canvas.clear(_colour(ground))
        self._canvas.scale(side / 1000, side / 1000)
        self._smooth = smooth

    def _paint(self, ink: Ink, alpha: float, blur: float) -> skia.Paint:
        paint = skia.Paint(AntiAlias=self._smooth)
        if isinstance(ink, Fade):
            colours = [_colour(word) for word in ink.colours.split()]
            ends = [skia.Point(end.real, end.imag) for end in (ink.start, ink.end)]
            paint.setShader(
                skia.GradientShader.MakeRadial(ends[0], abs(ink.end - ink.start), colours)
                if ink.radial
                else skia.GradientShader.MakeLinear(ends, colours)
            )
        else:
            paint.setColor(_colour(ink))
        paint.setAlphaf(alpha)
        if blur:
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        return paint

    def fill(self, outline: Points, ink: Ink, alpha: float = 1, blur: float = 0) -> None:
        """Fill an outline."""
        self._canvas.drawPath(_path(outline, True), self._paint(ink, alpha, blur))

    def line(self, line: Points, ink: Ink, width: float, alpha: float = 1, blur: float = 0) -> None:
        """Draw a line of one width."""
        paint = self._paint(ink, alpha, blur)
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
        self._canvas.drawPath(_path(line, False), paint)

    def shape(self, outline: Points, ink: Ink, edge: Ink, width: float) -> None:
        """Fill an outline and draw round it."""
        self.fill(outline, ink)
        self.line(np.append(outline, outline[0]), edge, width)

    def stroke(self, line: Points, ink: Ink, width: float, alpha: float = 1) -> None:
        """Draw a line that swells and tapers, as a brush or a burin leaves it."""
        radii = [width * 0.12, width * 0.5, width * 0.42, width * 0.06]
        self.fill(ribbon(line if len(line) > 7 else spaced(line, 1), radii), ink, alpha)

    def dot(self, at: complex, radius: float, ink: Ink, alpha: float = 1, blur: float = 0) -> None:
        """Fill a circle."""
        self._canvas.drawCircle(at.real, at.imag, radius, self._paint(ink, alpha, blur))

    @contextmanager
    def within(self, outline: Points) -> Iterator[None]:
        """Keep what is drawn inside an outline."""
        self._canvas.save()
        self._canvas.clipPath(_path(outline, True), doAntiAlias=self._smooth)
        yield
        self._canvas.restore()

    def pixels(self) -> Numbers:
        """Return the rows of colours."""
        return self._pixels[..., :3].astype(np.float32) / 255

    def put(self, pixels: Numbers) -> None:
        """Replace the rows of colours."""
        self._pixels[..., :3] = np.clip(pixels, 0, 1) * 255 + 0.5

    def numbers(self) -> Numbers:
        """Return, for each pixel, the number whose `label` was drawn there."""
        return self._pixels[..., :3] @ np.array([65536, 256, 1], np.int32)


def label(number: int) -> Numbers:
    """Return a colour that stands for a number, to tell later which piece covers a pixel."""
    return np.array(list(number.to_bytes(3))) / 255
