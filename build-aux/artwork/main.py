"""Build one scene, path-trace it and write the JPEG."""

import argparse
import io
import random
from pathlib import Path

from PIL import Image

import lego
import pets
import scenery
from kit import stage

ROOT = Path(__file__).resolve().parents[2]
SCENES = {"lego": lego.build, "pets": pets.build, "scenery": scenery.build}
FINAL_PIXELS, FINAL_SAMPLES = 1496, 32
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


def write_thumbnail(picture: Image.Image, folder: Path) -> None:
    """Write the small copy that the pack's manifest names."""
    small = picture.resize((THUMBNAIL_PIXELS, THUMBNAIL_PIXELS), Image.Resampling.LANCZOS)
    (folder / "thumbnail.jpg").write_bytes(encode(small))


def main() -> None:
    """Render the picture that the command line names."""
    parser = argparse.ArgumentParser(prog="render", description=__doc__)
    parser.add_argument("picture", choices=SCENES)
    parser.add_argument(
        "--draft", action="store_true", help="write a small, quick picture to target/artwork/"
    )
    arguments = parser.parse_args()
    name = arguments.picture

    random.seed(15)
    stage.clear()
    SCENES[name]()
    if arguments.draft:
        output = ROOT / "target" / "artwork" / f"{name}.jpg"
        picture = stage.trace(DRAFT_PIXELS, DRAFT_SAMPLES)
    else:
        output = ROOT / "puzzles" / name / f"{name}.jpg"
        picture = stage.trace(FINAL_PIXELS, FINAL_SAMPLES)
        write_thumbnail(picture, output.parent)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(encode(picture))
    print(output)


if __name__ == "__main__":
    main()
