"""An island that never was, as a hand-coloured sea chart."""

from chart import beasts, coast, country, rose, sheet
from chart.ships import Galleon
from flat.press import Press
from flat.shapes import Numbers, curve, turn, walk

ROSE = 178 + 818j


def draw() -> Numbers:
    """Engrave and colour the chart."""
    press = Press(sheet.BARE)
    inland = coast.survey(press, ROSE)
    for at, way in walk(curve("680,860 600,770 600,660 575,570 545,505"), 13):
        press.colour.line(curve("-3,0 3,0") * way + at, sheet.RED, 3)
    country.settle(press, inland)
    rose.rose(press, ROSE, 132)
    beasts.serpent(press)
    beasts.whale(press, 462 + 928j)
    Galleon(press, 808 + 915j, 1.08 * turn(-3)).draw()
    Galleon(press, 108 + 585j, 0.42 * turn(4)).draw()
    Galleon(press, 904 + 400j, 0.38 * turn(-6)).draw()
    sheet.border(press)
    return sheet.aged(press)
