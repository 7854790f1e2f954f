"""On a windy beach, a girl flies a huge rusty anchor as a kite, holding its chain in one light hand
while ribbons stream behind it and gulls ride along. Next to her, a sweating boy is bent double
under one pink and white feather, so heavy that the ground cracks beneath his boots.
"""

from itertools import pairwise
from math import atan2, cos, degrees, radians, sin
from random import gauss, uniform

from art.kit import (
    Svg,
    about,
    backdrop,
    blob,
    branches,
    circle,
    clip,
    curve,
    dab,
    dabs,
    ellipse,
    glow,
    line,
    linear,
    mix,
    oval,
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

HALF_ANCHOR = (
    "M0-150H15L21 108Q26 136 56 128Q112 110 140 52L112 56Q134 6 176-30"
    "Q192 30 180 84L164 64Q134 152 44 176Q14 184 0 208Z"
)
CORAL, BOY_SKIN = "#e85038", "#f4b488"


def draw() -> Svg:
    return (
        sky()
        + shore()
        + ribbons()
        + chain()
        + place(anchor(), 350, 225, 1.04, -146)
        + gulls()
        + about(girl(), 167, 548, 1.16)
        + crater()
        + boy()
        + place(feather(), 0, 26)
        + boys_head()
        + grass()
        + vignette("#a07838", 0.4)
    )


def sky() -> Svg:
    tints = "#68c0c0 #c0e4c8 #fcf4c0 #fce8a0"
    air = backdrop(linear(tints, 0, -60, 120, 620))
    air += dabs(
        900,
        (-50, -20, 620, 640),
        lambda _, y: mix(tints, (y + 60) / 640 + gauss(0, 0.17)),
        lambda x, y: -22 + sin(x / 110 + y / 140) * 18,
        70,
        6,
        0.5,
    )
    clouds = "".join(
        circle(x + gauss(0, 46), y + gauss(0, 10), uniform(16, 36), "#fffef0", 0.6)
        for x, y in ((470, 540), (570, 510), (40, 330), (330, 570))
        for _ in range(12)
    )
    gusts = line(
        "M-10 220Q80 210 120 160C140 120 90 110 92 142M300 500"
        "Q420 490 500 430C530 396 480 380 480 410",
        "#fff",
        2.5,
        0.8,
    )
    return air + glow(330, 260, 300, "#fffce0", 0.8) + roughen(clouds, 5, 0.03, 2) + gusts


def shore() -> Svg:
    sea = rect(-30, 596, 660, 130, linear("#108c9c #38c0b8 #b0ecd0", 0, 596, 0, 710))
    sea += dabs(260, (-20, 600, 610, 710), "#fff #087888 #80e0d0", 0, 24, 1.6, 0.7)
    boat = shape("M288 606h36l-6 8h-24Z", "#384048")
    boat += shape("M306 604V570L322 604ZM303 604V578L290 604Z", "#fff")
    dunes = ""
    for outline, top in (
        ("M-30 720Q200 730 400 690Q520 660 630 684V930H-30Z", 680),
        ("M-30 770Q100 736 200 770Q290 810 330 930H-30Z", 750),
    ):
        ripples = dabs(
            380,
            (-20, top, 610, 910),
            "#fff4c8 #c89050 #e0b060",
            lambda x, y: sin(x / 60 + y / 20) * 12 + 6,
            42,
            2.2,
            0.6,
        )
        dunes += shaded(
            shape(outline, linear("#fce8a8 #eec478 #c89058", 0, top, 0, 930))
            + clip(outline, ripples),
            "#a06860",
            -22,
            -8,
            "#fffce0",
            opacity=0.5,
        )
    return sea + place(boat, -60) + dunes


def anchor() -> Svg:
    half = shape(HALF_ANCHOR, "#485460")
    corrosion = clip(
        HALF_ANCHOR,
        dabs(330, (0, -150, 195, 210), "#b86030 #d88840 #283038 #78909c #8c4428", 80, 19, 6, 0.7),
    )
    iron = (
        rect(-8, -150, 16, 340, "#485460")
        + half
        + corrosion
        + place(half + corrosion, flip=True)
        + line(oval(0, -176, 25, 25), "#485460", 13)
    )
    stock = (
        taper("-98,-118,20 0,-118,32 98,-118,20", "#7c5438")
        + dabs(50, (-92, -126, 70, -110), "#48301c #b88858", 0, 26, 1.5, 0.8)
        + line("M-66-129v22M66-129v22M-24-132v28M24-132v28", "#303840", 7)
    )
    barnacles = ""
    for centre_x, centre_y in ((-40, 152), (100, 126), (4, 30), (-158, 36)):
        for _ in range(8):
            x, y, size = gauss(centre_x, 7), gauss(centre_y, 8), uniform(2.5, 6)
            barnacles += circle(x, y, size, "#e8e4cc") + circle(x, y, size * 0.4, "#485460")
    starfish = "".join(dab(14, 160, 22, 7, angle, "#f88050") for angle in range(10, 370, 72))
    return (
        shaded(iron, "#141c2c", 9, 9, "#e8f8e8", 3)
        + shaded(stock, "#281820", 4, 7, "#ffe0a0", 2)
        + barnacles
        + starfish
    )


def ribbons() -> Svg:
    tail = ""
    for string in (
        "466,62 530,40 570,100 540,190 572,270 545,350 590,430",
        "214,120 160,84 100,96 50,50 -10,60",
    ):
        tail += line(curve(string), CORAL, 2.5)
        for i, (x, y) in enumerate(spline(string, 3)[2::2]):
            bow = (
                shape(
                    "M0 0L-22-13Q-17 0-22 13ZM0 0L22-13Q17 0 22 13Z",
                    (CORAL, "#fff", "#089098")[i % 3],
                )
                + line("M-14-4L0 0 14 4", "#402830", 1.2, 0.4)
                + circle(0, 0, 4, "#a83028")
            )
            tail += place(bow, x, y, 0.95, uniform(-30, 30) + (90 if x < 300 else 0))
    return tail


def chain() -> Svg:
    run, links = spline("238,392 226,440 206,486 184,522 168,546", 3), ""
    for i, (x, y) in enumerate(run[:-1]):
        link = (
            line("M-11 0H11", "#283038", 6)
            if i % 2
            else line(oval(0, 0, 12, 7), "#485460", 4.5) + line("M-8-6Q0-9 8-6", "#d8e8e0", 1.4)
        )
        links += place(
            link, x, y, 1.15 - i * 0.05, degrees(atan2(run[i + 1][1] - y, run[i + 1][0] - x))
        )
    return links


def gulls() -> Svg:
    flying = (
        taper("-16,2,4 0,2,13 16,-2,8", "#fff")
        + taper("0,0,12 -12,-20,10 -38,-28,2", "#fff")
        + taper("4,0,10 16,-22,8 40,-34,2", "#d0dce0")
        + line("M-38-28l10 3M40-34l-9 5", "#283038", 3)
        + shape("M19-5l10 3-10 3Z", "#f09028")
        + circle(16, -3, 1.3, "#202020")
    )
    perched = (
        shape("M-30-18L-8-26Q4-28 6-40Q16-50 24-38Q24-8 0-8Z", "#fff")
        + dab(8, -24, 44, 9, 172, "#90a4b0")
        + shape("M23-42l13 4-12 3Z", "#f09028")
        + circle(17, -40, 1.8, "#202020")
        + line("M0-8V2M7-9V2", "#f09028", 2)
    )
    birds = (
        place(flying, 80, 262, 1.1, -14)
        + place(flying, 440, 448, 0.9, -8)
        + place(flying, 60, 440, 0.65, -20)
        + place(perched, 330, 72, 1.1)
    )
    return shaded(birds, "#587888", 2, -4, opacity=0.6)


def girl() -> Svg:
    skin, hair = "#8c5232", "#281820"
    limbs = taper("112,690,19 114,728,13 110,764,9 122,774,7", skin)
    limbs += taper("98,690,19 90,724,13 58,738,9 50,752,7", skin)
    limbs += (
        taper("122,618,13 150,588,10 166,552,8", skin)
        + circle(167, 548, 7, skin)
        + taper("94,620,13 68,640,10 42,630,7", skin)
        + circle(39, 628, 6, skin)
        + line("M106 596v20", skin, 12)
    )
    frock = (
        "M92 612Q108 606 126 612L124 646Q160 664 184 682Q160 688 150 702"
        "Q126 696 110 708Q90 700 72 704Q80 670 94 646Z"
    )
    dress = shape(frock, CORAL)
    dress += clip(
        frock,
        "".join(
            circle(72 + i % 8 * 15 + i // 8 % 2 * 7, 618 + i // 8 * 13, 2.6, "#fff4d8")
            for i in range(56)
        )
        + line("M102 650L92 704M112 650L118 704M120 650L150 700", "#982828", 3, 0.5),
    )
    sash = line("M94 646H124", "#fff4d8", 6) + taper("124,646,5 146,636,8 170,644,2", "#fff4d8")
    curls = (
        "".join(
            circle(x + cos(i) * size, y + sin(i) * size, 7, hair)
            for x, y, size in ((94, 574, 17), (68, 572, 9), (86, 546, 9))
            for i in range(13)
        )
        + circle(94, 574, 18, hair)
        + circle(68, 572, 9, hair)
        + circle(86, 546, 9, hair)
    )
    face = shape(
        "M98 562Q112 552 122 564L131 570 126 576Q130 594 114 600Q94 600 92 582Q102 576 98 562Z",
        "#a0603c",
    )
    features = (
        line("M110 572q3-6 8-3", hair, 2)
        + shape("M114 586L127 581Q124 594 114 586Z", "#fff")
        + glow(108, 584, 9, "#f07058")
        + circle(76, 574, 3, "#f8d040")
        + circle(90, 556, 3, "#f8d040")
    )
    return (
        ellipse(128, 784, 46, 7, "#906050", 0.4)
        + shaded(limbs + dress + sash + curls + face, "#481c38", -4, -4, "#ffe8b0", 2, 0.5)
        + features
    )


def feather() -> Svg:
    shaft = spline("318,664,16 372,650,50 440,640,66 508,648,56 556,676,34 580,716,8", 20)
    vane = ""
    for i, ((x, y, width), ahead) in enumerate(pairwise(shaft)):
        heading = degrees(atan2(ahead[1] - y, ahead[0] - x))
        if i % 29 < 27:
            vane += dab(
                x,
                y,
                width * 1.5,
                5.5,
                heading - 56,
                mix("#ffffff #fff4ec #f8a8a0", i / 110 + gauss(0, 0.12)),
            )
        vane += dab(
            x,
            y,
            width * 0.7,
            4,
            heading + 42,
            mix("#fff4ec #e8c0c8 #e87878", i / 110 + gauss(0, 0.12)),
        )
    quill = taper(
        [(262, 690, 5), *((x, y, 8 - i * 0.7) for i, (x, y, _) in enumerate(shaft[::10]))],
        "#b86858",
    )
    down = dabs(26, (312, 656, 330, 672), "#fff", lambda _x, _y: uniform(90, 290), 24, 2, 1)
    return shaded(vane, "#a05878", 0, -5, opacity=0.45) + down + quill


def crater() -> Svg:
    cracks = "".join(
        branches(
            440 + cos(radians(angle)) * 78,
            856 + sin(radians(angle)) * 14,
            26,
            5,
            "#683838",
            angle,
            3,
        )
        for angle in (-170, -14, 10, 50, 110, 155, 178)
    )
    hollow = ellipse(440, 856, 98, 24, "#fff0c0")
    hollow += ellipse(440, 858, 88, 17, linear("#583438 #b07850", 0, 840, 0, 880))
    return cracks + roughen(hollow, 3.6, 0.05)


def boy() -> Svg:
    """Bent double under the feather, with his knees giving way."""
    far_leg = taper("478,762,30 452,802,22 486,834,16 482,858,15", "#d8946c")
    near_leg = taper("462,764,32 408,792,24 414,830,17 408,860,16", BOY_SKIN)
    boots = taper("410,858,19 384,862,15", "#384050") + taper("484,857,19 460,862,15", "#384050")
    shorts = taper("480,744,58 464,782,34", "#203858") + taper("476,750,52 430,778,36", "#284868")
    jersey = blob("388,700 430,682 480,694 504,728 462,756 430,746 396,740")
    stripes = "".join(
        line(f"M{x} 676q10 40 {-6 - (x - 400) / 4} 84", "#286888", 7) for x in range(410, 510, 18)
    )
    shirt = shape(jersey, "#fff") + clip(jersey, stripes)
    far_arm = taper("390,740,20 326,772,17 298,746,14 292,708,13", BOY_SKIN)
    far_arm += circle(292, 700, 11, BOY_SKIN)
    return shaded(
        far_leg + near_leg + boots + shorts + shirt + far_arm, "#784060", -4, -5, "#fff8e0", 2, 0.55
    )


def boys_head() -> Svg:
    skull = circle(0, 0, 35, BOY_SKIN) + circle(-35, 3, 7, BOY_SKIN) + circle(35, 3, 7, BOY_SKIN)
    fringe = shape("M-36-4C-42-48 42-48 36-4Q24-22 0-22T-36-4Z", "#b04820")
    fringe += dabs(30, (-26, -34, 26, -26), "#d86828 #f09040", lambda x, _: 90 - x * 2, 14, 3, 1)
    flush = glow(-21, 12, 15, "#f04038") + glow(21, 12, 15, "#f04038")
    wince = line(
        "M-21-4L-8 1L-21 5M21-4L8 1L21 5M-22-10L-8-14M22-10L8-14M-3 10q3 3 6 0", "#582820", 2.4
    )
    teeth = (
        rect(-14, 16, 28, 12, "#882828", corner=5)
        + rect(-12, 18, 24, 8, "#fff", corner=3)
        + line("M-5 18v8M4 18v8", "#c89890", 1)
    )
    sweat = "".join(
        dab(x, y, 14, 6, angle, "#28b0c8")
        for x, y, angle in ((-34, 38, 130), (-12, 48, 105), (-50, 54, 125))
    )
    return place(
        shaded(skull, "#a05050", -4, -5, opacity=0.5) + flush + fringe + wince + teeth + sweat,
        364,
        740,
        1.05,
        -14,
    )


def grass() -> Svg:
    tufts = ""
    for x, y, height in (
        (20, 800, 60),
        (60, 900, 110),
        (170, 890, 70),
        (-5, 890, 130),
        (590, 700, 40),
        (215, 800, 34),
    ):
        tufts += dabs(
            34,
            (x - 14, y - 4, x + 14, y + 6),
            "#487868 #88a060 #285858 #c8c878",
            lambda _x, _y: gauss(-66, 14),
            height,
            2.6,
            1.4,
        )
    return tufts + specks(60, (0, 800, 300, 900), "#fff #a06848", 1, 3)
