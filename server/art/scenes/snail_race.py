"""A smirking snail in a flying cap, goggles and a white scarf has a rocket belted to its orange
shell, and blasts towards the chequered flag without touching the ground. Below, in the dust, a
sweating hare at full stretch looks up with its tongue hanging out. Bunting whips across a hot pink
sky."""

from math import cos, sin
from random import choice, gauss, uniform

from art.kit import (
    Svg,
    about,
    backdrop,
    blob,
    blur,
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
    polygon,
    radial,
    rect,
    roughen,
    shaded,
    shape,
    specks,
    spline,
    taper,
    vignette,
)

SNAIL = (
    "40,612 40,612 150,572 300,560 410,520 440,440 462,388 520,376 562,410 562,462 532,520 "
    "500,600 430,644 280,650 150,636"
)
HARE = "92,742 140,712 210,716 272,728 312,704 344,730 322,780 276,806 210,792 150,800 100,786"
PLUM = "#4a0f45"


def draw() -> Svg:
    racer = flame() + snail() + shell() + rocket() + face() + goggles()
    flying = about(place(racer, 4, -46), 330, 450, 0.98, -13)
    course = sky() + track() + bunting() + chequered_flag() + smoke()
    return course + flying + hare() + verge() + vignette(PLUM, 0.4)


def smoke() -> Svg:
    clouds = ""
    for x, y, size in spline("130,370,20 60,400,46 -10,470,66 20,560,46 -20,620,40", 9):
        puff_x, puff_y, radius = (
            x + gauss(0, size / 2.4),
            y + gauss(0, size / 2.4),
            size * uniform(0.5, 0.9),
        )
        clouds += circle(
            puff_x,
            puff_y,
            radius,
            radial(
                "#fff0c0 #ffb8a0 #e0589c", puff_x + radius / 3, puff_y - radius / 2, radius * 1.6
            ),
        )
    return roughen(clouds, 5, soften=1) + dabs(
        70, (-30, 400, 90, 620), "#fff0c0 #f070a0", -13, 70, 3
    )


def chequered_flag() -> Svg:
    def corner(across: int, down: int) -> tuple[float, float]:
        return 572 - across * 19 + down * 2, 590 + down * 19 + 7 * sin(across * 1.1) + across * 3

    flag = taper("570,580,6 596,850,8", "#58201c") + circle(570, 578, 7, "#ffd040")
    for across in range(6):
        for down in range(4):
            square = [corner(across + i, down + j) for i, j in ((0, 0), (1, 0), (1, 1), (0, 1))]
            tones = "#201838 #54407c" if (across + down) % 2 else "#d8b8d0 #ffffff"
            flag += shape(polygon(square), mix(tones, 0.6 + cos(across * 1.1) / 2))
    return flag


def sky() -> Svg:
    colors = "#481058 #a81870 #f04880 #ffa07c #ffdc98"
    streaks = dabs(
        520,
        (-120, 0, 600, 760),
        lambda x, y: mix(colors, (y + x * 0.2) / 820 + gauss(0, 0.12)),
        -13,
        150,
        5,
        0.5,
    )
    return (
        backdrop(linear(colors, 160, 0, 320, 760))
        + streaks
        + dabs(40, (-60, 120, 500, 640), "#ffe8d8", -13, 170, 1.6, 0.7)
    )


def track() -> Svg:
    hedge = ""
    for x in range(-20, 640, 24):
        y = 716 - x * 0.2
        hedge += dabs(
            26,
            (x - 20, y - uniform(20, 60), x + 20, y),
            "#d8708c #c88484 #b89880",
            -165,
            30,
            7,
            0.7,
        )
    field = "M-30 716L630 584V930H-30Z"
    lanes = shape(
        "M-30 800L630 650V810L100 930H-30Z", linear("#ffe8a0 #f8b060", 300, 720, 340, 900)
    )
    lanes += dabs(220, (-60, 700, 600, 900), "#fff0b8 #e89850", -13, 80, 2.5, 0.45)
    lanes += line("M-30 802L630 652M100 930L630 810", "#fffbe8", 5, 0.9)
    grass = dabs(420, (-60, 590, 600, 900), "#d8f050 #88c030 #b0dc38", -13, 70, 4, 0.7)
    return (
        hedge
        + shape(field, linear("#d8e860 #58a030", 280, 650, 340, 920))
        + clip(field, grass + lanes)
        + blur(
            9,
            ellipse(440, 738, 140, 14, PLUM, 0.3, -13) + ellipse(210, 856, 150, 12, PLUM, 0.4, -10),
        )
    )


def bunting() -> Svg:
    flags = ""
    for cord, size in (("-20,130 170,120 380,70 520,-10", 1.0), ("-20,30 110,36 280,-10", 0.7)):
        flags += line(curve(cord), "#ffe8d0", 2)
        for i, (x, y) in enumerate(spline(cord, 4)):
            pennant = shape(
                "M-17 2L17-2Q6 36-36 52Q-18 28-17 2Z", ("#c8f040", "#fff4dc", "#ff9a28")[i % 3]
            )
            flags += place(pennant + dab(8, 2, 56, 5, 130, PLUM, 0.18), x, y, size, gauss(-4, 9))
    return flags


def flame() -> Svg:
    fire = glow(110, 310, 220, "#ffd040", 0.8)
    for color, spread, reach in (("#ff6a1c", 19, 250), ("#ffc428", 13, 200), ("#fffbe0", 8, 140)):
        fire += "".join(
            dab(
                176,
                306 + gauss(0, 5),
                reach * uniform(0.6, 1.1),
                15,
                180 + uniform(-spread, spread),
                color,
                0.85,
            )
            for _ in range(24)
        )
    return fire + specks(70, (0, 200, 160, 420), "#fff4b0 #ffd040", 1, 4)


def snail() -> Svg:
    spots = dabs(
        1500,
        (60, 380, 570, 650),
        "#f0f8a0 #588828 #88b030",
        lambda x, y: -75 if x > 430 else -8,
        17,
        4,
        0.6,
    )
    skin = shape(blob(SNAIL), linear("#d0e060 #80a830", 500, 400, 300, 660))
    skin += clip(blob(SNAIL), spots)
    frill = [
        (x, y + 5 * sin(x / 9), 14) for x, y in spline("50,616 150,634 280,648 430,642 502,598", 10)
    ]
    return shaded(skin + taper(frill, "#ecf8a0"), "#206040", 8, -16, "#fcffc8", 3, 0.6)


def shell() -> Svg:
    whorls = circle(286, 486, 120, "#a03018")
    # Each rib is a disc laid over the last, so the coil climbs towards its tip.
    for step in range(170):
        angle = 0.55 - step * 0.1
        size = 0.9885**step
        x, y = 282 + cos(angle) * 104 * size, 478 + sin(angle) * 100 * size
        band = "#ffe0a0 #ffb030 #d85a14" if step % 6 < 2 else "#ffb040 #f06a14 #902018"
        whorls += circle(x, y, 66 * size, radial(band, x + 16 * size, y - 26 * size, 96 * size))
    whorls += glow(320, 400, 60, "#fff4c8", 0.4)
    whorls += specks(260, (200, 400, 380, 560), "#ffe0a0 #902018", 0.6, 1.8)
    shell_body = shaded(
        whorls + circle(282, 478, 9, "#ffd080"), "#600c40", 14, -22, "#ffe8b0", 3, 0.6
    )
    return glow(290, 590, 110, "#206040", 0.6) + shell_body


def rocket() -> Svg:
    hull = "M190 276C260 246 380 250 462 306C380 362 260 366 190 336Z"
    fins = shape(
        "M270 266Q226 206 160 200Q196 240 196 282ZM270 346Q226 400 160 408Q196 370 196 330Z",
        "#173c68",
    )
    paint = shape("M392 240q-18 66 0 130h80V240Z", "#1c5088")
    for column in range(2):
        for row in range(7):
            paint += rect(268 + column * 17, 248 + row * 17, 17, 17, "#22204a", (column + row) % 2)
    paint += "".join(
        circle(378 - 7 * sin((y - 266) / 26), y, 2.2, "#8878a0") for y in range(274, 344, 11)
    )
    metal = (
        shape(hull, "#fff8ec")
        + clip(hull, paint)
        + shape("M194 282L166 272V340L194 330Z", "#484060")
    )
    belts = ""
    for strap in (
        "M240 260Q226 320 240 360Q180 440 212 548Q226 590 222 644",
        "M344 262Q330 320 342 354Q424 440 392 560Q384 600 386 648",
    ):
        belts += line(strap, "#58201c", 15) + line(strap, "#8c4428", 9)
    buckles = line("M223 300h22v24h-22ZM326 300h22v24h-22Z", "#ffd850", 4)
    return shaded(fins + metal, "#503080", 5, -20, "#fff", 2, 0.6) + belts + buckles


def face() -> Svg:
    cheek = glow(492, 462, 36, "#ff7860", 0.9)
    smirk = taper("494,458,2 520,474,5 546,470,4 562,458,1", "#284820")
    smirk += line("M488 464q2-10 12-12", "#284820", 2.4)
    return cheek + smirk + line("M524 486q12 3 22-3", "#5c8828", 2.4) + flying_cap() + scarf()


def flying_cap() -> Svg:
    cap = (
        "M436 448C430 386 480 362 520 370Q556 378 566 414Q520 402 486 420Q480 466 456 474"
        "Q438 470 436 448Z"
    )
    scuffs = dabs(120, (430, 366, 566, 470), "#b87040 #48201c", -30, 16, 2, 0.5)
    seam = "".join(
        dab(x, y, 5, 1.4, -30, "#f0c890") for x, y in spline("456,462 474,416 516,397 556,404", 6)
    )
    leather = shape(cap, "#84442c") + clip(cap, scuffs + seam)
    fleece = "".join(
        circle(x, y + gauss(0, 1), 5, "#fff0d0")
        for x, y in spline("458,474 478,452 488,422 524,409 564,414", 6)
    )
    return shaded(leather, PLUM, 6, -8, "#ffd0a0", 2) + fleece


def scarf() -> Svg:
    tails = (
        "M436 500C390 470 350 500 300 478L290 512C344 534 390 500 436 516ZM436 508"
        "C396 520 372 552 322 548L326 582C384 580 404 536 440 520Z"
    )
    fringe = "".join(
        dab(x, y, 24, 2.6, 186, "#fff8ec")
        for x, y in spline("302,480 292,510", 5) + spline("324,550 328,580", 5)
    )
    bands = clip(
        tails, line("M314 476l-10 44M328 480l-8 44M340 544l4 40M354 540l6 40", "#1c5088", 6)
    )
    wrap = shape("M424 492Q476 520 538 506L526 540Q466 550 418 520Z", "#fff8ec")
    folds = line("M430 506q44 24 98 14M440 522q30 14 60 12", "#b890b8", 2, 0.8)
    knot = shaded(circle(426, 508, 15, "#fff8ec"), "#905098", 3, -6)
    return (
        shaded(
            shape(tails, "#fff8ec") + fringe + bands + wrap + folds, "#905098", 2, -8, opacity=0.5
        )
        + knot
    )


def goggles() -> Svg:
    stalks = taper("496,382,22 502,330,13 492,280,13", "#88b030")
    stalks += taper("532,386,22 554,340,13 552,286,13", "#a8d040")
    pair = shaded(stalks, "#206040", 5, 0) + line("M494 262L554 272", "#58201c", 8)
    for x, y in ((496, 262), (554, 272)):
        lens = circle(x, y, 19, radial("#fff8e0 #b8e0d8 #4898a8", x + 4, y, 24))
        lens += circle(x + 9, y + 3, 7, "#201030")
        lens += shape(f"M{x - 22} {y - 9}l44 10v-26h-44Z", "#5c8828")
        lens += line(f"M{x - 22} {y - 9}l44 10", PLUM, 2.6)
        lens += line(f"M{x - 16} {y + 10}l20-28", "#fff", 5, 0.5)
        pair += ellipse(x - 5, y, 28, 26, "#58201c")
        pair += circle(x, y, 24, linear("#fff0a0 #e8a020 #884010", x, y - 24, x, y + 24))
        pair += clip(oval(x, y, 19, 19), lens)
    return pair


def hares_head() -> Svg:
    skull = blob("296,730 306,694 340,678 376,684 408,700 410,714 386,724 376,742 340,754 308,750")
    fur = dabs(200, (296, 676, 412, 756), "#d89c60 #7c4030", 176, 14, 1.6, 0.7)
    coat = shape(skull, "#b06c44") + clip(skull, fur + glow(392, 724, 44, "#fff0d8"))
    eye = (
        ellipse(354, 700, 16, 13, "#ffe8c8")
        + ellipse(354, 700, 11, 10, "#fff")
        + line(oval(354, 700, 11, 10), PLUM, 1.6)
    )
    eye += circle(358, 695, 5.4, "#402010") + taper("336,686,1 350,680,4 364,672,1", PLUM)
    gape = shape("M362 728Q384 718 400 720L386 742Q370 742 362 728Z", PLUM)
    gape += taper("352,742,16 386,746,8", "#e8c8a0")
    gape += shape("M392 718h9l-1 12h-8Z", "#fff")
    gape += taper("378,734,6 362,742,9 346,740,7", "#f06888")
    whiskers = line("M392 710l-40 14M392 712l-30 22M398 700l-16-26", "#fff", 0.9)
    return coat + eye + gape + ellipse(408, 704, 5, 4, "#a03850") + whiskers


def hare() -> Svg:
    def tint(x: float, y: float) -> str:
        return mix("#7c4030 #c88450 #ffe8c8", (y - 716) / 90 + gauss(0, 0.15))

    far = taper("130,770,44 84,812,24 36,806,14 2,826,15", "#6c3838")
    far += taper("290,780,28 340,806,15 392,800,13", "#6c3838")
    ears = taper("318,690,16 270,660,30 196,654,4", "#7c4038")
    ears += taper("312,704,16 254,688,32 176,696,4", "#a05c3c")
    ears += dab(296, 700, 100, 7, 184, "#f098a0")
    legs = taper("140,756,80 150,800,54 104,834,18 84,836,17 30,868,22", "#a05c3c")
    legs += taper("278,776,42 306,822,18 366,836,15", "#a05c3c")
    tail = dabs(60, (84, 730, 96, 744), "#fff #ffe4e0", lambda x, y: uniform(110, 300), 24, 6, 1)
    trunk = shape(blob(HARE), linear("#8c4c34 #b87448 #e8c098", 0, 720, 0, 810))
    trunk += clip(blob(HARE), dabs(700, (90, 710, 350, 810), tint, 176, 22, 2.6, 0.8))
    haunch = dabs(70, (120, 756, 186, 806), "#c88450 #8c4c34 #e0a870", 135, 24, 2.6, 0.8)
    haunch += line("M150 742q52 16 30 62", "#6c3030", 3, 0.6)
    animal = far + ears + tail + legs + trunk + haunch + hares_head()
    sweat = "".join(
        dab(x, y, 17, 5, -150, "#d8f8ff") for x, y in ((322, 656), (344, 648), (300, 646))
    )
    return dust() + shaded(animal, PLUM, 4, -11, "#ffd890", 2.5, 0.55) + sweat


def dust() -> Svg:
    puffs = ""
    for _ in range(26):
        x, y = uniform(-20, 70), uniform(790, 890)
        puffs += circle(x, y, uniform(10, 28), choice(("#fff0d0", "#ffd0b0")), 0.45)
    return roughen(puffs, 3.5)


def verge() -> Svg:
    grass = dabs(170, (330, 880, 640, 930), "#286030 #408828 #88c030", -140, 70, 5, 1)
    for x, y in ((470, 850), (548, 820), (560, 876)):
        grass += line(f"M{x} {y}q40 10 56 70", "#286030", 3)
        grass += "".join(dab(x, y, 22, 6, angle, "#fffbe8") for angle in range(90, 300, 26))
        grass += circle(x, y, 7, "#ffb020")
    return grass + dabs(12, (380, 790, 520, 860), "#fffbe8", 170, 18, 5, 1)
