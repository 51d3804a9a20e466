"""A birthday cake among flowers, embroidered on linen."""

from cake import garden, stitches, table
from cake.linen import Linen
from flat.shapes import Numbers, bow, curve, points, turn

CORAL, BLUSH, AMBER = (
    "#981828 #e84848 #fc9880",
    "#c03868 #f890b0 #ffe0e0",
    "#d06010 #f8b030 #fff0a0",
)
LAVENDER, MIMOSA = "#7858d0 #a890f0 #e0d0ff", "#e8a818 #fce060"
DAISY, POLLEN = "#c8d0b0 #fffdf4 #ffffff", "#fcd848 #e09018"


def _left_border(linen: Linen) -> None:
    for text in (
        "90,800 50,640 60,500 45,400",
        "150,800 200,660 215,560",
        "150,520 220,440 262,372",
        "110,420 70,300 84,232",
    ):
        garden.sprig(linen, curve(text), 58)
    for text in ("130,480 160,340 172,206", "150,480 200,350 232,240", "110,500 60,400 22,300"):
        garden.spike(linen, curve(text), LAVENDER)
    garden.berries(linen, curve("190,540 250,500 290,440"), "#f04838 #f87838")
    garden.bloom(linen, 118 + 478j, 92, 16, "#b85010 #f0a018 #fce058", "#382010 #784018 #c08030")
    garden.rose(linen, 80 + 650j, 48, CORAL)
    garden.bloom(linen, 184 + 622j, 44, 12, DAISY, POLLEN)
    garden.bloom(linen, 140 + 335j, 38, 6, "#fff0f0 #f890b0 #e85890", POLLEN)
    garden.forget_me_nots(linen, 190 + 712j)


def _right_border(linen: Linen) -> None:
    for text in (
        "900,820 950,700 945,560 965,480",
        "860,810 790,720 770,640",
        "860,600 780,530 722,470",
    ):
        garden.sprig(linen, curve(text), 58)
    for text in ("880,620 900,520 925,420", "840,640 760,600 700,540"):
        garden.spike(linen, curve(text), MIMOSA)
    perch = curve("1010,410 910,376 800,372 700,392")
    garden.berries(linen, perch, "#f04838 #f87838")
    garden.sprig(linen, curve("960,392 950,310 955,230"), 48)
    stitches.stem(linen, perch[:30], "#a88050", 5.5)
    garden.blue_tit(linen, 812 + 292j, 1.25)
    garden.bloom(linen, 868 + 618j, 88, 7, "#781848 #e03870 #f888a8 #ffe0e0", "#88a838 #fcd848")
    garden.bloom(linen, 818 + 486j, 44, 6, "#ffffff #88a0f0 #4858d0", "#181030 #382858")
    garden.rose(linen, 925 + 748j, 44, AMBER)
    garden.bloom(linen, 800 + 735j, 42, 12, DAISY, POLLEN)


def _garland(linen: Linen) -> None:
    for text in (
        "60,70 200,34 330,62 420,34",
        "90,90 40,140 34,170",
        "120,90 180,120 205,140",
        "940,60 800,36 690,60 590,30",
        "820,90 750,130 700,160",
        "950,80 975,120 965,150",
    ):
        garden.sprig(linen, curve(text), 54)
    garden.spike(linen, curve("340,70 430,72 530,40"), MIMOSA)
    garden.berries(linen, curve("880,100 876,140 850,182"), "#f8e8e0 #f8c0c8")
    garden.bloom(
        linen, 84 + 78j, 70, 6, "#401020 #d02020 #f04828 #f88050", "#88a838 #201020 #403050"
    )
    garden.rose(linen, 222 + 60j, 40, BLUSH)
    garden.bloom(linen, 336 + 58j, 38, 12, DAISY, POLLEN)
    garden.bloom(linen, 908 + 76j, 68, 15, "#c03810 #f07828 #fcb868", "#fcd848 #a85018")
    garden.bloom(linen, 786 + 70j, 46, 6, "#fff4dc #b890f0 #8858d8", POLLEN)
    garden.forget_me_nots(linen, 672 + 58j)


def draw() -> Numbers:
    """Sew the picture from the back to the front."""
    linen = Linen("#4e1a4a")
    table.cloth(linen, bow(-10 + 826j, 1010 + 818j))
    table.glow(linen, 482 + 250j)
    for at in points("318,330 655,440 668,322 610,100 900,232"):
        garden.star(linen, at, 16)
    _garland(linen)
    garden.butterfly(linen, 282 + 196j, 56 * turn(-55), "#183878 #28a0d8 #78e0e8 #2858a8")
    _left_border(linen)
    _right_border(linen)
    table.stand(linen, 482 + 774j)
    table.cake(linen, 482 + 766j)
    garden.rose(linen, 352 + 470j, 33, AMBER)
    garden.forget_me_nots(linen, 575 + 628j)
    garden.rose(linen, 642 + 600j, 44, CORAL)
    garden.rose(linen, 290 + 768j, 38, BLUSH)
    table.present(linen, 128 + 966j)
    table.teacup(linen, 838 + 950j)
    garden.sprig(linen, curve("372,968 320,958 272,930"), 40)
    garden.rose(linen, 636 + 944j, 31, BLUSH)
    return linen.lit()
