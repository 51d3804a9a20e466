"""The study of the buildings, in flat colour."""

import numpy as np

from flat.chance import between, sometimes
from flat.colour import Colour, one_of
from flat.shapes import Points, arc, bow, box, join, leaf, loop, oval, points, ribbon, walk
from flat.sheet import Fade, Sheet

DARK, STONE, LAMP = "#1c1840", "#fbe0a8", "#fff4b8"
LIGHTS = "#ffd048 #ffe888 #ffb030 #fff0b0"


def _arch(foot: complex, half: float, height: float) -> Points:
    shoulder = half * 1.5 - height
    return foot + loop(f"{-half},0! {-half},{shoulder} 0,{-height}! {half},{shoulder} {half},0!")


def lamp(sheet: Sheet, at: complex, size: float, colour: Colour = LAMP) -> None:
    """Light a lamp, with its halo."""
    sheet.dot(at, size * 2.6, "#ffb040", 0.6, size)
    sheet.dot(at, size, colour)


def palace(sheet: Sheet, left: complex, right: complex, height: float, walls: str) -> None:
    """Raise a house between two points of the waterline. Its nearer end is the taller."""
    width = (right - left).real

    def front(shape: Points) -> Points:
        foot = left + (right - left) * shape.real / width
        return foot + 1j * shape.imag * (foot.imag - 610) / (max(left.imag, right.imag) - 610)

    for x in (width * 0.25, width * 0.8):
        sheet.fill(front(x - height * 1j + points("-4,0 -4,-36 -9,-48 9,-48 4,-36 4,0")), "#48284c")
    roof = points(f"-7,0 12,-24 {width - 12},-24 {width + 7},0") - height * 1j
    sheet.shape(front(roof), "#943838", DARK, 3)
    sheet.shape(front(box(0, -height, width, 0)), Fade(left - height * 1j, left, walls), DARK, 3.5)
    floors, bays = round(height / 76), round(width / 30)
    storey, bay = height / floors, (width - 10) / bays
    for floor in range(floors):
        y = -floor * storey
        sheet.fill(front(box(0, y - storey, width, y - storey + 4)), STONE, 0.75)
        for x in 5 + bay * (np.arange(bays) + 0.5):
            foot = complex(x, y - (15 if floor else 3))
            glass = one_of(LIGHTS) if sometimes(0.72) else "#20306c"
            sheet.shape(front(_arch(foot, bay * 0.29, storey * 0.62)), glass, "#401c38", 3)
        if floor % 2:
            for x in np.arange(8, width - 6, 7):
                sheet.line(front(bow(complex(x, y - 6), complex(x, y - 22))), DARK, 2.2)
            sheet.line(front(bow(complex(6, y - 23), complex(width - 6, y - 23))), STONE, 3.2)


def _dome(sheet: Sheet, foot: complex, size: float) -> None:
    drum = Fade(foot - size, foot + size, "#fff0b8 #f8c068 #c07058 #684078")
    sheet.shape(foot + size * box(-0.98, -0.75, 0.98, 0), drum, DARK, 2.5)
    for angle in np.radians(np.linspace(-64, 64, 6)):
        window = _arch(
            foot + size * (np.sin(angle) * 0.94 - 0.14j), size * 0.1 * np.cos(angle), size * 0.46
        )
        sheet.fill(window, "#58284c")
    base = foot - size * 0.78j
    cap = loop("-0.95,0! -0.86,-0.52 -0.5,-0.94 0,-1.1 0.5,-0.94 0.86,-0.52 0.95,0!")
    copper = Fade(base - size * (0.6 + 0.5j), base + size, "#e8f8d0 #68c8b0 #288898 #283c80", True)
    sheet.shape(base + size * cap, copper, DARK, 3)
    for x in np.linspace(-0.72, 0.72, 6):
        sheet.line(base + size * bow(x, x * 0.15 - 1.07j, x * 0.26), "#1c5070", size * 0.028)
    sheet.fill(base + size * box(-1.05, -0.04, 1.05, 0.06), STONE)
    sheet.shape(base + size * box(-0.16, -1.45, 0.16, -1.06), STONE, DARK, 2)
    sheet.fill(_arch(base - size * 1.12j, size * 0.06, size * 0.28), "#58284c")
    sheet.fill(
        base + size * loop("-0.21,-1.45! -0.12,-1.62 0,-1.85! 0.12,-1.62 0.21,-1.45!"), "#78d0b8"
    )


def basilica(sheet: Sheet, foot: complex) -> None:
    """Floodlight a domed church."""
    _dome(sheet, foot + 128 - 112j, 46)
    _dome(sheet, foot - 140j, 94)
    lit = Fade(foot - 150j, foot, "#c87860 #f8b858 #ffe8a0")
    sheet.shape(foot + box(-128, -112, 176, 0), Fade(foot - 112j, foot, "#885068 #f0a050"), DARK, 3)
    sheet.shape(foot + box(-74, -126, 74, 0), lit, DARK, 2.5)
    sheet.shape(foot + points("-86,-126 0,-172 86,-126"), STONE, "#58284c", 3.5)
    sheet.dot(foot - 143j, 9, "#58284c")
    for x in (-62, -40, 40, 62):
        sheet.fill(foot + x + box(-1, -120, 10, -14), "#a05848")
        sheet.fill(foot + x + box(-5, -120, 4, -14), "#fff8d8")
    sheet.shape(_arch(foot - 12j, 21, 88), "#c03828", "#58284c", 4)
    for x in (-102, 102, 146):
        sheet.shape(_arch(foot + x - 30j, 12, 60), "#ffe070", "#58284c", 4)
    for i in range(3):
        sheet.fill(
            foot + box(-96 - i * 16, i * 5 - 14, 96 + i * 16, i * 5 - 9), (STONE, "#986068")[i % 2]
        )


def bell_tower(sheet: Sheet, foot: complex) -> None:
    """Raise a brick tower with a clock."""
    sheet.shape(foot + box(-25, -232, 25, 0), Fade(foot - 232j, foot, "#b84038 #f89040"), DARK, 3)
    sheet.fill(foot + box(11, -232, 25, 0), "#482058", 0.55)
    sheet.shape(foot + box(-29, -280, 29, -232), STONE, DARK, 2.5)
    for x in (-17, 0, 17):
        sheet.fill(_arch(foot + x - 239j, 5.5, 33), "#48204c")
    sheet.shape(
        foot + points("-27,-282 0,-362 27,-282"),
        Fade(foot - 20, foot + 20, "#98e8c0 #206888"),
        DARK,
        2.5,
    )
    sheet.shape(oval(foot - 198j, 15), LAMP, DARK, 2.5)
    sheet.line(foot - 198j + points("-6,-7 0,0 6,-10"), DARK, 2.6)


def far_roofs(sheet: Sheet, waterline: float) -> None:
    """Close the view with the rest of the city."""
    for x in np.arange(230, 900, 30):
        top = waterline - between(105, 175)
        sheet.fill(
            x + points(f"0,{waterline} 0,{top} 17,{top - 14} 35,{top} 35,{waterline}"),
            one_of("#302c78 #48348c #283884"),
        )
        for y in np.arange(top + 12, waterline - 8, 20):
            if sometimes(0.7):
                sheet.fill(x + between(4, 22) + box(0, y, 7, y + 10), one_of(LIGHTS))


def bridge(sheet: Sheet, left: complex, right: complex) -> None:
    """Throw one arch over a side canal, with a crowd on it."""
    deck = bow(left - 44j, right - 44j, -0.17)
    for at, _ in walk(deck[2:-2], 11):
        head = at - between(26, 33) * 1j
        sheet.fill(leaf(head + 30j, head, 0.36, 0, 0.8), one_of(f"{DARK} #c02848 {DARK} #1c6880"))
        sheet.dot(head - 3j, 3.8, "#f0b080")
    span = arc((left + right) / 2 + 42j, 100, 205, 335)
    sheet.fill(span, "#181858")
    lamp(sheet, span.mean() + 8j, 5)
    stone = Fade(left - 90j, left, "#f8c078 #b87068 #684078")
    sheet.shape(np.concatenate([deck, [right], span[::-1], [left]]), stone, DARK, 2.5)
    sheet.line(span, "#fff0c8", 8)
    sheet.fill(join(deck, deck - 15j), "#684068")
    for at, _ in walk(deck, 9):
        sheet.line(bow(at, at - 15j), STONE, 4)
    for rise in (0, 15):
        sheet.fill(ribbon(deck - rise * 1j, [2.4, 2.4]), "#fff0c8")
    for at in deck[[1, 8, 15, 22]]:
        sheet.line(bow(at, at - 52j), DARK, 3)
        lamp(sheet, at - 56j, 6.5)
