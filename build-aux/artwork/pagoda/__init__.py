"""A pagoda by a lake in autumn, as a woodblock print."""

from flat.press import Press
from flat.shapes import Numbers, turn
from pagoda import cranes, distance, rubbing, surf, temple, trees


def draw() -> Numbers:
    """Cut the blocks from the back of the scene to the front."""
    press = Press(rubbing.PAPER)
    distance.sky(press)
    distance.mountain(press)
    distance.shore(press)
    distance.lake(press)
    for at, size in ((318 + 612j, 44), (66 + 680j, 72), (590 + 630j, 40)):
        distance.boat(press, at, size)
    cranes.crane(press, 628 + 122j, 108 * turn(8))
    cranes.crane(press, 450 + 168j, 56 * turn(-4))
    cranes.crane(press, 936 + 66j, 52 * turn(14))

    trees.pine(press, "985,640 968,520 990,420 965,310", 13, [(968 + 300j, 56), (985 + 385j, 62)])
    trees.maple(press, 960 + 520j, 78, 0.8)
    temple.pagoda(press, 806 + 612j)
    headland = "1020,620! 860,640 700,642! 660,700! 668,760! 630,830! 650,1020! 1020,1020!"
    trees.rock(press, headland, "#4c8040 #b8a854 #a06c40 #584850 #303048")
    trees.maple(press, 690 + 650j, 60, 0.55)
    trees.maple(press, 940 + 664j, 86, 0.22)
    temple.stairs(press, 806 + 646j, 738 + 812j)
    temple.bridge(press)

    for at, size in ((575 + 950j, 105), (350 + 950j, 110)):
        surf.wave(press, at, size)
    pads = [(888 + 760j, 64), (972 + 812j, 58), (842 + 846j, 62)]
    trees.pine(press, "960,990 918,900 930,835 898,775", 19, pads)
    crag = "1020,915! 950,925 880,950! 810,935! 765,975! 740,1020! 1020,1020!"
    trees.rock(press, crag, "#a0b060 #68788c #2c3048")
    trees.maple(press, 965 + 950j, 68, 0.75)
    for at, size in ((105 + 985j, 180), (715 + 1015j, 135), (440 + 1050j, 150)):
        surf.wave(press, at, size)
    trees.maple_bough(press)
    return rubbing.pull(press)
