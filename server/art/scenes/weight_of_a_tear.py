"""Before a wine-red curtain, golden scales sink under a single shining tear, which outweighs a
whole heap of coins, pearls and a crown. Inside the tear is a tiny house. A blindfolded monkey
perches on top with a hand on its heart and a wet streak down one cheek."""

from math import sin
from random import choice, gauss, random, uniform

from art.kit import (
    Svg,
    about,
    backdrop,
    blur,
    branches,
    circle,
    clip,
    dab,
    dabs,
    ellipse,
    glow,
    line,
    linear,
    mix,
    oval,
    place,
    polygon,
    radial,
    rect,
    shaded,
    shape,
    spline,
    taper,
    vignette,
)

VELVET = "#200818 #480c28 #781838 #a83048"
GOLD = "#fff4c0 #f8c848 #c88020 #683414"
TEAR = (
    "M140 520C150 580 208 616 208 674C208 716 176 738 140 738C104 738 72 716 72 674"
    "C72 616 130 580 140 520Z"
)
SHADE, AQUA, FACE = "#280818", "#78f0e8", "#f0c0a0"


def draw() -> Svg:
    return (
        curtain()
        + table()
        + pillar()
        + beam()
        + treasure()
        + about(tear(), 140, 738, 1.24)
        + pans()
        + monkey()
        + spilt_coins()
        + vignette(SHADE, 0.6)
    )


def curtain() -> Svg:
    def fold(x: float, y: float) -> str:
        return mix(VELVET, 0.42 + 0.36 * sin((x - 300) / (13 + y / 110)) + gauss(0, 0.06))

    pleats = "".join(
        line(
            f"M{300 + (i * 13):.0f} -20L{300 + i * 20.2:.0f} 790",
            mix(VELVET, 0.42 + 0.36 * sin(i)),
            22,
        )
        for i in range(-25, 26)
    )
    nap = dabs(700, (-10, -40, 610, 760), fold, lambda x, y: 90 - (x - 300) / 26, 70, 4, 0.45)
    return (
        backdrop("#480c28")
        + blur(5, pleats)
        + nap
        + glow(310, 190, 300, "#ffb070", 0.95)
        + glow(120, 640, 240, SHADE, 0.8)
    )


def table() -> Svg:
    wood = rect(-30, 750, 660, 130, linear("#301420 #683428", 0, 750, 0, 880))
    wood += dabs(240, (-40, 752, 620, 876), "#200c14 #905030", 0, 90, 1.6, 0.5)
    cracks = "".join(
        branches(140, 776, 36, 4, "#14040c", angle, 2) for angle in (8, 40, 96, 150, 176)
    )
    pool = place(glow(0, 0, 200, AQUA, 0.8), 140, 790)
    return (
        wood
        + clip("M-30 750H630V880H-30Z", pool + cracks)
        + rect(-30, 878, 660, 50, "#200c14")
        + line("M-30 878H630", "#b87040", 2)
        + blur(
            6, ellipse(340, 812, 110, 14, "#100408", 0.8) + ellipse(140, 778, 70, 8, "#100408", 0.8)
        )
    )


def pillar() -> Svg:
    profile = spline(
        "330,10 372,9 392,19 410,9 470,11 600,15 660,24 700,28 730,13 756,18 776,50 796,74 808,76",
        6,
    )
    outline = polygon(
        [(304 - half, y) for y, half in profile] + [(304 + half, y) for y, half in profile[::-1]]
    )
    flutes = "".join(
        line(
            f"M{304 + side * 5} 430L{304 + side * 7} 620"
            f"Q{304 + side * 22} 700 {304 + side * 6} 728",
            "#884818",
            1.5,
            0.7,
        )
        for side in (-1, 0, 1)
    )
    rings = "".join(
        rect(304 - half, y, half * 2, 8, linear(GOLD, 304 - half, 0, 304 + half, 0), corner=4)
        for y, half in ((408, 18), (622, 24), (730, 22), (802, 82))
    )
    beads = "".join(circle(x, 796, 3, "#fff0b0") for x in range(240, 372, 9))
    return (
        shaded(shape(outline, "#e8a830") + flutes, "#582010", -12, -2, "#c8fff0", 3, 0.85)
        + rings
        + beads
    )


def beam() -> Svg:
    arm = taper("0,0,22 60,-8,15 130,6,11 186,-2,8 198,-16,6 186,-24,4 180,-15,3", "#f0b838")
    arm += line("M20 12C50 50 96 36 92 16C88 4 68 10 76 20", "#f0b838", 4)
    arm += "".join(dab(x, y, 18, 5, -40, "#f0b838") for x, y in spline("40,-10 90,-6 140,2", 3))
    needle = taper("0,0,10 0,96,1", "#fff0b0")
    boss = (
        circle(0, 0, 24, "#f8c848")
        + line(oval(0, 0, 17, 17), "#884818", 2)
        + circle(0, 0, 11, "#c01840")
        + circle(-3, -4, 3, "#fff")
    )
    return shaded(
        place(needle + arm + place(arm, flip=True) + boss, 304, 340, 1, -27),
        "#682810",
        -2,
        -6,
        "#fffce0",
        1.5,
        0.8,
    )


def coin(x: float, y: float, tilt: float, tone: float, size: float = 13) -> Svg:
    depth = size * uniform(0.35, 0.7)
    return place(
        ellipse(0, 3, size, depth, "#783c14")
        + ellipse(0, 0, size, depth, mix(GOLD, tone))
        + line(oval(0, 0, size * 0.68, depth * 0.64), "#a86018", 1, 0.7),
        x,
        y,
        turn=tilt,
    )


def treasure() -> Svg:
    heap = shape("M372 540Q410 450 470 412Q540 450 574 540Z", "#884818")
    for y in range(416, 544, 6):
        half = 20 + (y - 416) * 0.62
        for _ in range(int(half / 6)):
            x = 472 + uniform(-half, half)
            heap += coin(
                x, y, (x - 472) / 3 + gauss(0, 14), 0.25 + (x - 472) / 400 + gauss(0, 0.15)
            )
    for x, y in ((430, 500), (500, 470), (534, 520), (466, 526), (452, 458)):
        heap += shape(f"M{x - 11} {y}l6-9h10l6 9l-11 12Z", choice(("#d01848", "#18a070")))
        heap += shape(f"M{x - 11} {y}l6-9h6l-2 9Z", "#fff", 0.6)
    points = ((-54, -62), (-28, -72), (0, -80), (28, -72), (54, -62))
    crown = shape("M-40-30C-50-76 50-76 40-30Z", "#b01838")
    crown += shape(
        "M-42 0L-54-62L-33-32L-28-72L-12-34L0-80L12-34L28-72L33-32L54-62L42 0Q0 12-42 0Z",
        linear(GOLD, -60, -50, 80, 0),
    )
    crown += line("M-44-16Q0-4 44-16", "#884818", 2)
    crown += "".join(
        circle(x, y, 5.5, "#fff8ec") + circle(x * 0.62, -3 - abs(x) / 12, 4, "#d01848")
        for x, y in points
    )
    return glow(470, 460, 170, "#ffb840", 0.6) + heap + place(crown, 478, 426, 0.95, 12)


def tear() -> Svg:
    home = (
        shape("M60 706Q140 676 220 706V750H60Z", "#1890a0", 0.8)
        + rect(122, 664, 36, 30, "#106078")
        + shape("M114 666L140 642L150 651V642H156V657L166 666Z", "#0c4860")
        + glow(140, 678, 26, "#fff0a0")
        + rect(134, 671, 12, 14, "#fff0a0")
        + branches(180, 698, 16, 3.5, "#106078", forks=3)
    )
    water = shape(TEAR, radial("#f0fffc #88f0e8 #28b0c8 #187098", 142, 672, 130))
    water += clip(TEAR, home + line("M90 712Q140 748 194 708", "#e0fff8", 7, 0.8))
    shine = taper("128,588,2 102,626,9 88,666,4", "#fff", 0.9)
    shine += "".join(dab(106, 620, 26, 2, angle, "#fff") for angle in range(0, 360, 90))
    return (
        glow(140, 660, 190, AQUA, 0.75) + shaded(water, "#106890", -9, -2, "#fff", 2.5, 0.6) + shine
    )


def pans() -> Svg:
    picture = ""
    for x, hook, rim in ((140, 424, 732), (470, 256, 540)):
        for reach in (-100, 100):
            for link in range(31):
                along = link / 30
                picture += place(
                    line(oval(0, 0, 1.2 + link % 2 * 2, 5.5), mix(GOLD, random() * 0.5), 1.8),
                    x + reach * along,
                    hook + (rim - hook) * along,
                    turn=-reach / 5.2,
                )
        bowl = f"M{x - 104} {rim}q24 46 104 46q80 0 104-46q-104 10-208 0Z"
        picture += shape(bowl, linear("#c88020 " + GOLD, x - 104, rim, x + 104, rim + 30))
        picture += line(f"M{x - 104} {rim}q104 10 208 0", "#fff0b0", 4)
        picture += "".join(
            dab(x + i * 14, rim + 12, 26 - abs(i) * 2.4, 3, 90 + i * 8, "#884818", 0.6)
            for i in range(-6, 7)
        )
    return picture + "".join(
        circle(x, y, 5, radial("#ffffff #f0e0e0 #a88098", x - 2, y - 2, 8))
        for x, y in spline("500,500 506,560 526,616 548,570 548,524", 5)
    )


def monkey() -> Svg:
    belly = dabs(130, (286, 196, 322, 286), "#e0b890 #c89870", 90, 15, 3, 0.8)
    arm = taper("276,196,26 252,226,20 292,226,14", "#a87048")
    digits = "".join(
        line(
            f"M296 {220 + i * 4}l{20 - i} {-10 + i * 3}M{274 + i * 4} 316l-6 13"
            f"M{330 + i * 4} 300l3 12M{371 + i * 4} 244l{i - 3} 17",
            FACE,
            4.4,
        )
        for i in range(4)
    )
    return (
        shaded(monkey_fur() + belly, SHADE, -12, -5, "#ffd8a0", 2.5, 0.6)
        + shaded(arm, SHADE, -2, -6, "#d8a878", 1.5)
        + digits
        + place(monkey_face(), 298, 134, 1.05, -12)
    )


def monkey_fur() -> Svg:
    limbs = (
        "304,196,62 306,250,78 308,290,74",
        "290,292,40 248,250,30 262,296,19 280,318,14",
        "324,292,40 368,240,30 356,280,19 336,302,14",
        "330,196,26 366,214,19 376,244,14",
    )
    tail = "330,300,16 392,284,13 424,220,11 414,160,10 440,122,9 472,138,7 462,166,6 446,156,4"
    fur = ""
    for part in (tail, *limbs, "300,128,94 300,134,94"):
        fur += shaded(taper(part, "#684030"), SHADE, -4, -5, opacity=0.5)
        for x, y, width in spline(part, 18):
            for _ in range(int(width / 8) + 1):
                dx, dy = uniform(-0.42, 0.42) * width, uniform(-0.42, 0.3) * width
                fur += dab(
                    x + dx,
                    y + dy,
                    12,
                    2,
                    90 - dx / width * 110,
                    choice(("#986848", "#583430", "#a87850")),
                    0.4,
                )
    return fur


def monkey_face() -> Svg:
    ears = "".join(circle(x, 0, 16, "#d89880") + circle(x, 1, 10, "#985050") for x in (-52, 52))
    mask = shape(
        "M0-24C-16-44-42-28-34 0C-30 10-28 14-28 24C-26 52 26 52 28 24C28 14 30 10 34 0"
        "C42-28 16-44 0-24Z",
        FACE,
    )
    band = (
        shape("M-48-18Q0-22 48-18L47 6Q20 12 0 4Q-20 12-47 6Z", "#fff4e8")
        + taper("46,-8,10 70,-22,16 100,-14,12 118,-30,2", "#fff4e8")
        + taper("46,-6,10 70,14,15 80,44,2", "#e8d8d8")
    )
    return (
        shaded(ears + mask, "#884048", -6, -5, opacity=0.55)
        + shaded(band, "#a87890", -2, -6, opacity=0.6)
        + line("M-44-8Q-10-4 30-12M-6-2Q20 2 44-6", "#c8a8b0", 1.2)
        + line("M-26-25q12-1 18-8M26-25q-12-1-18-8", "#583030", 2.4)
        + dab(-9, 13, 8, 3, 40, "#583030")
        + dab(9, 13, 8, 3, 140, "#583030")
        + line("M-13 34Q0 26 13 34", "#783038", 2.4)
        + ellipse(-20, 2, 11, 6, "#58c8d0", 0.6)
        + taper("-21,8,3 -23,22,3 -24,36,7", AQUA)
    )


def spilt_coins() -> Svg:
    falling = "".join(
        coin(x, y, uniform(0, 180), 0.25) for x, y in ((574, 590), (564, 660), (580, 722))
    )
    stack = "".join(coin(440 + gauss(0, 1.5), 830 - i * 6, 0, 0.3, 18) for i in range(8))
    return (
        falling
        + "".join(
            coin(gauss(520, 44), y, gauss(0, 8), uniform(0.15, 0.5), 16) for y in range(790, 862, 4)
        )
        + stack
    )
