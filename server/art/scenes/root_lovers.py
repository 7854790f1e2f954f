"""A pink tree and a green tree stand on either side of a high, spiked wall, leaning apart. Under
the ground, their roots twist into two arms and hold hands in a warm glow. A swing hangs from one
tree; in the earth lie a golden key and a mole who has seen everything.
"""

from itertools import pairwise
from math import atan2, cos, pi, sin
from random import choice, gauss, random, uniform

from art.kit import (
    Svg,
    backdrop,
    blob,
    branches,
    clip,
    dab,
    dabs,
    ellipse,
    fade,
    glow,
    line,
    linear,
    mix,
    place,
    rect,
    roughen,
    shaded,
    shape,
    specks,
    spline,
    taper,
    vignette,
)

EARTH = "#6c402c #482424 #2c1620 #180c18"
GROUND = "M-20 404Q140 384 300 400T620 396V930H-20Z"
ROSEWOOD = "#f0b8a0 #c07868 #7c4048"
OAK = "#e8c078 #b08440 #6c4828"
LEFT_ARM = "112,392,56 100,470,62 128,556,62 196,622,54 246,662,50"
RIGHT_ARM = "488,392,56 502,470,62 476,556,62 408,622,54 356,664,50"


def draw() -> Svg:
    return (
        sky()
        + far_wall()
        + earth()
        + wall()
        + rootlets()
        + swing()
        + tree(1, ROSEWOOD, LEFT_ARM)
        + tree(-1, OAK, RIGHT_ARM)
        + crown(100, 150, "#fff0ec #ffb0c8 #e86898 #903c78")
        + crown(516, 134, "#f4fca0 #a0d850 #40984c #1c5850")
        + turf()
        + hands()
        + mole()
        + key()
        + vignette("#140818", 0.45)
    )


def sky() -> Svg:
    colors = "#78c0c8 #c0e8d8 #fff4c8"
    air = backdrop(linear(colors, 0, 0, 0, 380))
    air += dabs(
        260, (-40, 0, 600, 400), lambda _, y: mix(colors, y / 380 + gauss(0, 0.2)), -6, 60, 6, 0.5
    )
    hills = shape("M-20 360Q90 320 220 356T440 346T620 350V420H-20Z", "#b0d8a0")
    hills += shape("M-20 384Q200 352 340 378T620 366V420H-20Z", "#88c470")
    return air + glow(300, 90, 190, "#fffce0", 0.8) + hills


def earth() -> Svg:
    soil = shape(GROUND, linear(EARTH, 0, 400, 0, 900))
    grain = dabs(
        800,
        (-30, 400, 610, 900),
        lambda _, y: mix(EARTH, (y - 400) / 500 + gauss(-0.08, 0.22)),
        lambda x, _: 14 * sin(x / 90),
        36,
        4,
        0.7,
    )
    for _ in range(130):
        x, y, size = uniform(0, 600), uniform(430, 900), 2 + 11 * random() ** 3
        grain += (
            ellipse(x, y + 2, size * 1.4, size, "#180c18", 0.6)
            + ellipse(x, y, size * 1.3, size * 0.85, mix("#946c58 #483040", random()))
            + dab(x - size, y - size * 0.3, size * 1.6, size / 4, -10, "#c8a080", 0.4)
        )
    return (
        soil
        + clip(GROUND, grain)
        + glow(300, 700, 270, "#ff7868", 0.75)
        + glow(300, 700, 160, "#ffc070", 0.7)
    )


def far_wall() -> Svg:
    outline = "M340 126L446 326V384L340 410Z"
    courses = ""
    for row in range(13):
        near, far = 126 + row * 22, 326 + row * 4.5
        courses += line(f"M340 {near}L446 {far}", "#383444", 1.2, 0.5)
        for joint in range(6):
            away = 1 - 0.7 ** (joint + 0.5 + row % 2 / 2)
            courses += line(
                f"M{340 + 106 * away:.0f} {near + (far - near) * away:.0f}v{22 - 17 * away:.0f}",
                "#383444",
                1.2,
                0.5,
            )
    spikes = "".join(
        dab(346 + 100 * (1 - 0.8**i), 132 + 194 * (1 - 0.8**i), 34 * 0.86**i, 3, -90, "#484858")
        for i in range(1, 12)
    )
    return (
        spikes + shape(outline, linear("#585470 #a8b8b0", 340, 0, 446, 0)) + clip(outline, courses)
    )


def wall() -> Svg:
    stones = rect(260, 126, 80, 372, "#383444")
    for row, y in enumerate(range(126, 496, 22)):
        for left, right in pairwise(
            (256, 284 + gauss(0, 3), 316, 344) if row % 2 else (258, 300 + gauss(0, 5), 342)
        ):
            stones += rect(
                left + 1,
                y,
                right - left - 2,
                20,
                mix("#b0acb0 #686478", random() * 0.7 + (0.4 if y > 396 else 0)),
                corner=5,
            )
            stones += dab(left + 4, y + 4, 20, 1.5, 0, "#fff", 0.35)
    spikes = "".join(
        line(f"M{x} 116V84", "#302c3c", 3) + dab(x, 88, 22, 7, -90, "#302c3c")
        for x in range(262, 345, 19)
    )
    ivy = "".join(
        dab(x + gauss(0, 4), y, 13, 6, uniform(0, 360), choice(["#387848", "#68a850"]))
        for x, y in spline("340,400 326,350 338,300 322,250", 14)
    )
    return (
        spikes
        + shaded(
            stones + rect(248, 110, 104, 18, "#9c98a4", corner=4), "#282038", -16, -2, opacity=0.55
        )
        + ivy
    )


def rootlets() -> Svg:
    fine = ""
    for x, y, angle, length in (
        (90, 440, 160, 44),
        (90, 500, 120, 60),
        (130, 570, 105, 70),
        (120, 440, 25, 44),
        (190, 630, 115, 60),
    ):
        fine += branches(x, y, length, 14, "#a86c60", angle, 4)
        fine += branches(600 - x, y, length, 14, "#9c7440", 180 - angle, 4)
    return place(fine, opacity=0.8)


def tree(side: int, colors: str, arm: str) -> Svg:
    def across(distance: float) -> float:
        return 300 - side * distance

    stem = [(across(206), 190, 26), (across(184), 270, 34), (across(182), 340, 40), *spline(arm, 1)]
    wood = branches(across(198), 230, 70, 22, mix(colors, 0.9), -90 + side * 24, 3)
    wood += branches(across(198), 230, 70, 22, mix(colors, 0.9), -90 - side * 36, 3)
    wood += taper(stem, mix(colors, 0.5))
    spine = spline(stem, 5)
    for strand in range(16):
        fibre = []
        for i, ((x, y, width), ahead) in enumerate(pairwise(spine)):
            heading, offset = (
                atan2(ahead[1] - y, ahead[0] - x),
                sin(i * 0.2 + strand * 1.7) * width * 0.44,
            )
            fibre.append(
                (
                    x - sin(heading) * offset,
                    y + cos(heading) * offset,
                    7 * sin(i / len(spine) * pi) + 0.5,
                )
            )
        wood += place(taper(fibre, mix(colors, 1), 0.6), 1, 2)
        wood += taper(fibre, mix(colors, uniform(0, 0.6)))
    return shaded(wood, "#381828", side * 12, -3, "#fff0c0", 2, 0.55)


def crown(x: float, y: float, colors: str) -> Svg:
    foliage = ""
    for tier, count in enumerate((26, 24, 16)):
        for i in range(count):
            reach = (i / count) ** 0.5
            left, top = (
                x + cos(i * 2.4 + tier) * reach * 118,
                y + sin(i * 2.4 + tier) * reach * 104 - tier * 9,
            )
            for _ in range(26):
                east, south = gauss(0, 12), gauss(0, 9)
                tone = 0.85 - tier * 0.27 + south / 60 + (top - y) / 520
                foliage += dab(left + east, top + south, 14, 7, uniform(0, 360), mix(colors, tone))
    return foliage


def swing() -> Svg:
    return (
        taper("112,280,18 160,262,12 206,258,9 244,240,3", "#a06058")
        + line("M184 260L196 346M222 254L234 346", "#7c5038", 2.4)
        + rect(186, 344, 58, 8, "#d83848", corner=3)
    )


def turf() -> Svg:
    blades = dabs(800, (-10, 394, 610, 412), "#58a848 #98d458 #2c7444", -88, 17, 2, 1)
    drift = dabs(
        22, (220, 30, 440, 100), "#ffb0c8 #f078a0", lambda _x, _y: uniform(0, 180), 10, 5, 1
    )
    return (
        blades
        + specks(46, (0, 384, 250, 406), "#ffc8d8 #fff", 1.5, 3.5)
        + specks(24, (350, 384, 600, 406), "#fff070", 1.5, 3.5)
        + drift
    )


def hands() -> Svg:
    def modelled(flesh: Svg) -> Svg:
        return shaded(flesh, "#602838", 2, -7, "#fff0c8", 1.6, 0.6)

    pink, gold = mix(ROSEWOOD, 0.14), mix(OAK, 0.25)
    behind = modelled(taper("384,642,52 346,672,54 306,712,88 270,750,84", gold))
    back = taper("218,640,52 252,668,54 290,700,82", pink)
    fingers = (
        "308,680,26 352,708,23 380,734,19 388,754,14",
        "300,698,26 344,730,23 368,760,19 372,778,14",
        "288,714,26 330,750,22 348,778,18 350,794,13",
        "276,726,22 314,768,19 328,794,13",
    )
    grain = line(
        "M232 644Q280 670 316 690M230 656Q270 686 298 716M236 672Q260 696 276 724",
        "#a86058",
        1.4,
        0.6,
    )
    front = modelled(back + "".join(taper(finger, pink) for finger in fingers)) + grain
    tips = (
        "236,742,23 238,716,22 262,700,19 280,694,15",
        "252,762,23 258,736,22 282,720,19 302,714,15",
        "272,778,22 278,755,21 298,742,18 316,736,14",
        "294,788,19 298,772,18 312,762,16 324,758,13",
    )
    clasp = "".join(modelled(taper(tip, gold)) for tip in tips)
    clasp += fade(
        modelled(taper("352,670,34 314,654,25 284,654,20 268,662,16", gold)), 356, 0, 330, 0
    )
    shoots = "".join(
        branches(x, y, 22, 6, pink, angle, 3)
        for x, y, angle in ((388, 754, 60), (372, 778, 75), (350, 794, 90), (328, 794, 105))
    )
    return (
        shoots
        + fade(behind, 392, 636, 362, 660)
        + fade(front, 210, 634, 240, 658)
        + clasp
        + specks(50, (190, 560, 410, 840), "#ffe0a0", 0.6, 2.4)
    )


def mole() -> Svg:
    burrow = taper("630,740,50 570,770,60 520,806,104 490,812,104", "#a86c44")
    burrow += glow(480, 800, 70, "#ffd088", 0.8)
    fur = shape(blob("452,776 486,768 526,778 552,816 540,854 490,854 478,816"), "#403850")
    fur += dabs(70, (488, 782, 536, 840), "#787090 #241c34", 70, 11, 1.4, 0.8)
    face = (
        taper("464,778,13 446,768,7", "#f8a0a8")
        + line("M478 782q5 5 10 0M466 792q7 6 14 4", "#f0e0e8", 1.8)
        + glow(492, 794, 12, "#ff6888")
    )
    paws = "".join(
        dab(x, y, 19, 4, angle, "#f8b0b0")
        for x, y in ((494, 822), (504, 852))
        for angle in (170, 195, 220)
    )
    return roughen(burrow, 3.4, 0.06) + shaded(fur, "#140c20", -8, -6, "#ffc8a0", 2) + face + paws


def key() -> Svg:
    gold = linear("#fff0a0 #d89828", 0, -14, 0, 16)
    bow = line("M-20 0C-40-34-70-16-52 0C-70 16-40 34-20 0H52", gold, 7)
    bow += line("M34 0v18M50 0v18M-10-8v16", gold, 6)
    return glow(104, 816, 90, "#ffc850", 0.45) + place(bow, 108, 816, turn=-24)
