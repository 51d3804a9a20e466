"""Make one picture and write its JPEG."""

import argparse
import importlib
import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageFile


class Format(NamedTuple):
    """How a scene becomes a picture."""

    shape: tuple[float, float]
    samples: int
    bloom: float = 0.0

    def pixels(self, short_side: int) -> tuple[int, int]:
        """Return the width and the height."""
        return round(self.shape[0] * short_side), round(self.shape[1] * short_side)


ROOT = Path(__file__).resolve().parents[2]
SQUARE, WIDE, UPRIGHT = (1, 1), (1.5, 1), (1, 1.5)
# Each name is also the package that builds the scene.
SCENES = {
    "pets": Format(SQUARE, 32),
    "scenery": Format(SQUARE, 32),
    "lego": Format(SQUARE, 32),
    "reef": Format(WIDE, 12),
    "rocket": Format(UPRIGHT, 16, bloom=0.5),
    "train": Format(WIDE, 12, bloom=0.35),
    "breakfast": Format(SQUARE, 20),
    "lion": Format(WIDE, 16),
}
# Each of these packages draws a square picture itself, without Blender.
FLAT = ("peacock", "pagoda", "chart", "bouquet", "fireworks", "cake")
FINAL_PIXELS = 1496
DRAFT_PIXELS, DRAFT_SAMPLES = 560, 10
SCENE_BYTES, FLAT_BYTES = 950_000, 690_000
# The sidebar's size on a dense screen. With it, the game opens without reading the large pictures.
THUMBNAIL_PIXELS = 374
# Pillow must hold an optimized JPEG whole, and its own guess is too small for a busy picture.
ImageFile.MAXBLOCK = 1 << 23


def encode(picture: Image.Image, limit: int) -> bytes:
    """Return the best baseline JPEG that fits the size limit."""
    for quality in range(93, 60, -1):
        jpeg = io.BytesIO()
        picture.save(jpeg, "JPEG", quality=quality, subsampling=0, optimize=True)
        if jpeg.tell() <= limit:
            return jpeg.getvalue()
    raise SystemExit(f"render: the picture does not fit in {limit} bytes")


def trace(name: str, draft: bool) -> Image.Image:
    """Build a scene and return its picture."""
    # Imported here, so that the flat pictures do not need Blender.
    from kit import darkroom, stage

    scene = SCENES[name]
    stage.clear(*scene.pixels(DRAFT_PIXELS if draft else FINAL_PIXELS))
    importlib.import_module(name).build()
    return darkroom.develop(stage.trace(DRAFT_SAMPLES if draft else scene.samples), scene.bloom)


def draw(name: str) -> Image.Image:
    """Return a flat picture. It takes seconds, so a draft is as large as the final one."""
    colours = importlib.import_module(name).draw()
    return Image.fromarray((colours.clip(0, 1) * 255).round().astype("uint8"))


def main() -> None:
    """Render the picture that the command line names."""
    parser = argparse.ArgumentParser(prog="render", description=__doc__)
    parser.add_argument("picture", choices=[*SCENES, *FLAT])
    parser.add_argument(
        "--draft", action="store_true", help="write a quick picture to target/artwork/"
    )
    arguments = parser.parse_args()
    name = arguments.picture

    folder = ROOT / "target" / "artwork" if arguments.draft else ROOT / "puzzles" / name
    folder.mkdir(parents=True, exist_ok=True)
    picture = draw(name) if name in FLAT else trace(name, arguments.draft)
    limit = FLAT_BYTES if name in FLAT else SCENE_BYTES
    if not arguments.draft:
        width, height = (side * THUMBNAIL_PIXELS // FINAL_PIXELS for side in picture.size)
        small = picture.resize((width, height), Image.Resampling.LANCZOS)
        (folder / "thumbnail.jpg").write_bytes(encode(small, limit))
    output = folder / f"{name}.jpg"
    output.write_bytes(encode(picture, limit))
    print(output)


if __name__ == "__main__":
    main()
