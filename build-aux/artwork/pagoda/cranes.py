"""Red-crowned cranes in flight."""

from flat.press import Press
from flat.shapes import bow, curve, even, leaf, loop, oval, ribbon, turn
from pagoda.rubbing import VERMILION

WHITE, BLACK = "#fffaee", "#1c1a26"


def _wing(press: Press, at: complex, size: complex, edge: str, sweep: tuple[int, int]) -> None:
    roots = at + size * even(curve(edge), 15)
    for reach in (0.36, 0.19):
        for i, root in reversed(list(enumerate(roots))):
            way = turn(sweep[0] + (sweep[1] - sweep[0]) * (i / 14) ** 2)
            feather = leaf(root, root + size * way * reach * (1 + i / 50), 0.09 / reach, 0, 0.6)
            press.cut(feather, BLACK if i < 7 and reach > 0.3 else WHITE, 0.7)
    press.cut(ribbon(roots, [abs(size) * 0.06, abs(size) * 0.04, 0]), WHITE, 0)
    press.stroke(roots - size * 0.035, 1.2)


def crane(press: Press, at: complex, size: complex) -> None:
    """Fly a crane to the left. The size also tilts it."""
    span = abs(size)
    _wing(press, at, size, "-0.14,0.02 -0.2,0.22 -0.14,0.4 0,0.54", (0, 52))
    for foot in (0.92 + 0.1j, 0.88 + 0.17j):
        press.cut(ribbon(at + size * bow(0.25 + 0.03j, foot, 0.03), [1.4, 0.7, 1.1]), BLACK, 0)
    body = loop("-0.32,-0.02! -0.1,-0.09 0.2,-0.06 0.48,0.04! 0.2,0.11 -0.1,0.1")
    press.cut(at + size * body, WHITE, 1)
    neck = at + size * curve("-0.24,0 -0.42,-0.02 -0.58,-0.08 -0.74,-0.1")
    press.cut(ribbon(neck, [span * 0.055, span * 0.03, span * 0.028]), WHITE, 0)
    press.cut(ribbon(neck[12:], [span * 0.034, span * 0.026, span * 0.032]), BLACK, 0)
    press.cut(leaf(at + size * (-0.74 - 0.1j), at + size * (-0.99 - 0.08j), 0.13), "#d8b860", 0.7)
    press.cut(oval(at + size * (-0.74 - 0.11j), size * 0.055, 0.65), WHITE, 0.7)
    press.cut(oval(at + size * (-0.765 - 0.138j), size * 0.032, 0.55), VERMILION, 0)
    press.key.dot(at + size * (-0.765 - 0.105j), 1, "#000000")
    _wing(press, at, size, "-0.12,-0.03 -0.2,-0.28 -0.13,-0.5 0.04,-0.68", (0, -58))
