"""A peacock in stained glass."""

from flat.shapes import Numbers
from peacock import bird, garden
from peacock.glass import Window


def draw() -> Numbers:
    """Glaze the window from the back of the scene to the front."""
    window = Window()
    garden.sky(window)
    garden.wisteria(window)
    garden.bough(window)
    garden.poppies(window)
    bird.train(window)
    bird.bird(window)
    garden.border(window)
    return window.lit()
