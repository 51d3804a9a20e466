"""What is done to a picture after it is traced."""

from PIL import Image, ImageChops, ImageFilter


def develop(picture: Image.Image, bloom: float) -> Image.Image:
    """Sharpen a picture, and let its highlights spill over by the amount `bloom`."""
    # Denoising softens fine texture a little.
    picture = picture.filter(ImageFilter.UnsharpMask(radius=1.2, percent=35, threshold=1))
    highlights = picture.point(lambda level: round(255 * bloom * (level / 255) ** 12))
    for reach in (0.006, 0.03):
        halo = highlights.filter(ImageFilter.GaussianBlur(reach * min(picture.size)))
        picture = ImageChops.screen(picture, halo)
    return picture
