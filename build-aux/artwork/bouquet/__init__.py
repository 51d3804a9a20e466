"""A tied bouquet, as a botanical plate."""

from bouquet import flowers, greenery, insects
from bouquet.forms import Head, berry, stalk
from bouquet.plate import Plate
from flat.chance import about, between, jitter
from flat.shapes import Numbers, bow, curve, points, turn, walk

KNOT = 490 + 822j


def _stem(plate: Plate, head: Head) -> Head:
    """Lead a flower's stem down through the knot, and return the flower."""
    end = KNOT + (KNOT - head.at).real * 0.2 + between(115, 150) * 1j
    waist, z = KNOT + about(12), min(head.z - 60, -30) + about(8)
    stalk(plate, bow(head.at, waist, (head.at - KNOT).real / 2600), z, 4.6)
    stalk(plate, bow(waist, end), z, 4.6)
    return head


def _foliage(plate: Plate) -> None:
    greenery.strap(plate, "480,800 440,500 440,250 478,44", -170, 25)
    greenery.strap(plate, "500,800 600,450 690,290 790,190", -180, 22)
    for straw in ("480,800 455,400 440,200 408,90", "470,790 300,460 190,350 96,326"):
        flowers.wheat(plate, curve(straw), -120)
    greenery.strap(plate, "470,790 330,480 190,300 50,262", -160, 30)
    greenery.fern(plate, curve("560,760 720,730 850,740 955,700"), -120, 62)
    greenery.fern(plate, curve("330,620 190,570 100,575 40,610"), -130, 52)
    for text, z in (
        ("640,560 780,510 880,455", -90),
        ("470,760 400,720 340,730", -20),
        ("500,770 570,745 640,752", -10),
        ("440,420 430,340 450,300", -80),
        ("540,560 570,430 590,350", -100),
        ("420,600 320,560 290,500", -70),
        ("380,420 310,370 270,340", -110),
        ("640,380 680,290 690,250", -130),
        ("520,740 520,640 550,560", -60),
        ("420,760 400,680 385,630", -25),
        ("300,700 210,670 130,660", -60),
        ("640,700 760,660 880,640", -70),
        ("260,560 180,520 110,500", -100),
    ):
        greenery.spray(plate, curve(text), z, 88)


def _blooms(plate: Plate) -> None:
    spike = curve("745,400 800,260 850,150 925,62")
    stalk(plate, spike, -110, 4)
    for i, (at, _) in enumerate(list(walk(spike, 15))[6:]):
        size, lean = 84 - i * 3.2, (28, 122, 72)[i % 3] + about(9)
        if size > 32:
            flowers.foxglove(plate, Head(at, -100 + i * 2 + (i % 3 == 2) * 16, size, lean, 52))
        else:
            berry(
                plate,
                at + turn(lean) * 9,
                -80,
                turn(lean) * size * 0.45,
                "#f8f0c8 #c8c880 #c070a0",
                0.55,
            )
    flowers.iris(plate, _stem(plate, Head(565 + 172j, -20, 140, -84, 72)))
    flowers.tulip(plate, _stem(plate, Head(338 + 272j, -20, 172, -112, 72)), "#fff0b8", "#c01838")
    flowers.lily(plate, _stem(plate, Head(205 + 425j, -10, 132, -160, 28)))
    scarlet = "#181020 #301428 #c81414 #e82c14 #f04820 #f87040"
    flowers.poppy(plate, _stem(plate, Head(712 + 425j, 10, 138, -40, 26)), scarlet)
    pink = "#a00c48 #dc2c68 #f4709c #fdbcd0 #fff0f0"
    flowers.rose(plate, _stem(plate, Head(440 + 480j, 70, 168, -115, 27)), pink, 40, 0.034)
    yellow = "#e85808 #f89810 #fcc828 #fff090"
    flowers.rose(plate, _stem(plate, Head(635 + 638j, 80, 114, -20, 24)), yellow, 30, 0.02)
    violet = "#201838 #ffffff #a060c8 #6830a0 #8850c0"
    flowers.poppy(plate, _stem(plate, Head(832 + 612j, 20, 74, 0, 24)), violet, 8)
    for at, lean in ((462 + 700j, 100), (915 + 350j, -30)):
        flowers.daisy(
            plate, _stem(plate, Head(at, 60, 54, lean, 28)), "#d8dcb8 #ffffff #ffffff", 19
        )
    for at, size, lean in ((290 + 655j, 72, 150), (160 + 705j, 58, 190)):
        flowers.morning_glory(plate, _stem(plate, Head(at, 90, size, lean, 30)))
    for centre in points("572,330 755,722 232,285"):
        for i in range(11):
            at = centre + turn(i * flowers.GOLDEN_ANGLE) * 13 * i**0.5 + jitter(3)
            stalk(plate, bow(at, centre + (KNOT - centre) * 0.2, 0.1), -40, 1)
            floret = Head(at, 30 + about(12), 14, about(180), 20)
            flowers.daisy(plate, floret, "#ffffff #78b0f0 #5088e0", 5)


def _studies(plate: Plate) -> None:
    """Fill the corners, as a plate does, with fruit and insects."""
    greenery.spray(plate, curve("965,850 900,822 830,828"), 0, 74)
    greenery.cherries(plate, 850 + 826j, points("790,922 905,930 846,940"))
    crown = 120 + 835j
    for angle in (-170, -100, -25):
        greenery.leaf(plate, crown, turn(angle) * 84, 0, 0.36)
    ripe, green = "#ffb8a0 #e83020 #a81018", "#fffce0 #f0d890 #d87850"
    for at, way, colours in (
        (84 + 925j, 37 * turn(105), ripe),
        (172 + 922j, 41 * turn(70), ripe),
        (238 + 880j, 24 * turn(40), green),
    ):
        stalk(plate, bow(crown, at - way, -0.2), 40, 1.7)
        greenery.strawberry(plate, at, way, colours)
    flowers.daisy(plate, Head(crown, 60, 27), "#e0e8b0 #ffffff #ffffff", 5)
    insects.butterfly(plate, 122 + 136j, 88 * turn(-48), "#803810 #e86810 #f8a828", "#fff8e8")
    insects.butterfly(plate, 930 + 225j, 44 * turn(-125), "#203878 #3880d8 #88d0f0", "#f8b040")
    insects.dragonfly(plate, 756 + 104j, 70 * turn(-20))
    insects.ladybird(plate, 706 + 878j, 15 * turn(-130))


def draw() -> Numbers:
    """Engrave and colour the plate."""
    plate = Plate()
    _foliage(plate)
    _blooms(plate)
    greenery.ribbon(plate, KNOT)
    _studies(plate)
    return plate.printed()
