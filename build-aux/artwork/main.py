"""Build one scene, path-trace it and write the JPEG."""

import argparse
import importlib
import io
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from kit import darkroom, stage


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
PICTURES = {
    "pets": Format(SQUARE, 32),
    "scenery": Format(SQUARE, 32),
    "lego": Format(SQUARE, 32),
    "reef": Format(WIDE, 12),
    "rocket": Format(UPRIGHT, 16, bloom=0.5),
    "train": Format(WIDE, 12, bloom=0.35),
    "breakfast": Format(SQUARE, 20),
    "lion": Format(WIDE, 16),
}
FINAL_PIXELS = 1496
DRAFT_PIXELS, DRAFT_SAMPLES = 560, 10
MAX_BYTES = 950_000
# The sidebar's size on a dense screen. With it, the game opens without reading the large pictures.
THUMBNAIL_PIXELS = 374


def encode(picture: Image.Image) -> bytes:
    """Return the best baseline JPEG that fits the size limit."""
    for quality in range(93, 60, -1):
        jpeg = io.BytesIO()
        picture.save(jpeg, "JPEG", quality=quality, subsampling=0, optimize=True)
        if jpeg.tell() <= MAX_BYTES:
            return jpeg.getvalue()
    raise SystemExit(f"render: the picture does not fit in {MAX_BYTES} bytes")


def render(name: str, short_side: int, samples: int) -> Image.Image:
    """Build a scene and return its picture."""
    stage.clear(*PICTURES[name].pixels(short_side))
    importlib.import_module(name).build()
    return darkroom.develop(stage.trace(samples), PICTURES[name].bloom)


def main() -> None:
    """Render the picture that the command line names."""
    parser = argparse.ArgumentParser(prog="render", description=__doc__)
    parser.add_argument("picture", choices=PICTURES)
    parser.add_argument(
        "--draft", action="store_true", help="write a small, quick picture to target/artwork/"
    )
    arguments = parser.parse_args()
    name = arguments.picture

    folder = ROOT / "target" / "artwork" if arguments.draft else ROOT / "puzzles" / name
    folder.mkdir(parents=True, exist_ok=True)
    if arguments.draft:
        picture = render(name, DRAFT_PIXELS, DRAFT_SAMPLES)
    else:
        picture = render(name, FINAL_PIXELS, PICTURES[name].samples)
        small = picture.resize(PICTURES[name].pixels(THUMBNAIL_PIXELS), Image.Resampling.LANCZOS)
        (folder / "thumbnail.jpg").write_bytes(encode(small))
    output = folder / f"{name}.jpg"
    output.write_bytes(encode(picture))
    print(output)


if __name__ == "__main__":
    main()
