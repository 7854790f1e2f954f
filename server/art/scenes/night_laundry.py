"""At high noon on a green hill, a stout washerwoman stands on tiptoe to peg the night sky on her
line. It billows like a wet sheet, moon and all, and drips stars into the grass, where a ginger cat
bats at them. An owl dozes on the line, and a sunset waits its turn in the basket.
"""

from math import atan2, cos, degrees, pi, sin
from random import choice, gauss, uniform

from art.kit import (
    Svg,
    backdrop,
    blob,
    blur,
    circle,
    clip,
    curve,
    dab,
    dabs,
    ellipse,
    fade,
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

DAY = "#58b0e0 #a0dce8 #f0f8e0 #fff4c8"
GRASS = "#d0e870 #80c048 #38884c #205848"
SKIN, APRON, DRESS = "#eca878", "#fffaf0", "#d84838"
NIGHT = (
    "M26 168Q84 204 146 200Q204 230 268 220Q328 244 388 230C400 340 366 440 396 560"
    "Q410 620 384 660C340 630 320 680 268 664C220 640 200 690 146 660"
    "C100 626 60 660 6 606C50 480 0 320 26 168Z"
)


def draw() -> Svg:
    return (
        noon()
        + hills()
        + meadow()
        + puddle()
        + washing_line()
        + far_arm()
        + night()
        + pegs()
        + owl()
        + drips()
        + skirt()
        + bodice()
        + place(head(), 490, 342, 1.12, 14)
        + near_arm()
        + basket()
        + cat()
        + daisies()
        + vignette("#184858", 0.35)
    )


def noon() -> Svg:
    def round_the_sun(x: float, y: float) -> float:
        return degrees(atan2(y - 84, x - 420)) + 90

    air = backdrop(linear(DAY, 0, 0, 0, 720))
    air += dabs(
        600,
        (-30, -20, 620, 720),
        lambda _, y: mix(DAY, y / 720 + gauss(0, 0.1)),
        round_the_sun,
        60,
        6,
        0.5,
    )
    rays = "".join(
        dab(420, 84, 104 if angle % 30 else 84, 9, angle, "#fff0a0", 0.7)
        for angle in range(0, 360, 15)
    )
    sun = (
        glow(420, 84, 220, "#fffcd8")
        + rays
        + circle(420, 84, 48, radial("#fffff0 #fff8b8 #ffd850", 420, 84, 50))
    )
    return air + sun + cloud(110, 96, 100) + cloud(250, 150, 52)


def hills() -> Svg:
    far = shape("M-30 690Q120 650 280 696T630 640V800H-30Z", "#a0d0b8")
    return far + shape("M-30 720Q100 690 260 716T630 690V800H-30Z", "#90c880")


def cloud(x: float, y: float, reach: float) -> Svg:
    billows = ""
    for _ in range(30):
        along = uniform(-1, 1)
        size = reach * uniform(0.16, 0.34) * (1.2 - abs(along))
        billows += circle(x + along * reach, y - size * 0.8, size, "#fff")
    return roughen(shaded(billows, "#a0c0e8", 6, -10), 3, 0.05, 0.6)


def peg() -> Svg:
    wood = shaded(rect(-6, -24, 12, 46, "#f0c888", corner=4), "#98582c", 3, -1)
    return wood + line("M0 2V21M-6-6H6", "#68402c", 1.8)


def meadow() -> Svg:
    ground = shape("M-30 752Q300 700 630 736V930H-30Z", linear(GRASS, 0, 710, 0, 960))
    blades = dabs(
        1100,
        (-10, 738, 610, 915),
        lambda _, y: mix(GRASS, (y - 730) / 240 + gauss(0, 0.18)),
        -98,
        20,
        2,
        0.9,
    )
    return ground + blades + blur(6, ellipse(490, 812, 100, 14, "#184840", 0.6))


def star(x: float, y: float, size: float) -> Svg:
    points = [
        (
            cos(i * pi / 5) * size * (0.46 if i % 2 else 1),
            sin(i * pi / 5) * size * (0.46 if i % 2 else 1),
        )
        for i in range(10)
    ]
    return glow(x, y, size * 2.4, "#fff0a0", 0.5) + place(
        shape(polygon(points), "#ffe470"), x, y, turn=uniform(0, 72)
    )


def puddle() -> Svg:
    outline = blob("40,790 110,768 200,772 300,766 340,788 280,806 230,826 130,820 90,806")
    water = shape(outline, linear("#384c9c #101848", 0, 766, 0, 820))
    water += line(outline, "#284c58", 3, 0.7)
    rings = "".join(
        line(oval(x, y, size, size / 4), "#a8c0f8", 1.2, 0.7)
        for x, y in ((146, 790), (268, 784))
        for size in (14, 28)
    )
    return (
        water
        + rings
        + specks(50, (80, 776, 290, 808), "#fff #ffe470")
        + star(200, 802, 10)
        + star(100, 790, 7)
    )


def washing_line() -> Svg:
    rope = line(curve("-20,152 26,168 146,200 268,220 388,230 500,226 620,206"), "#80583c", 3.4)
    sock = (
        shape("M0 0H26V44Q26 52 18 56L-6 68Q-20 66-14 52L0 42Z", "#202c70")
        + star(13, 24, 7)
        + specks(12, (2, 4, 20, 56), "#fff")
    )
    return (
        rope + place(shaded(sock, "#080c28", 4, -2), 556, 218, turn=4) + place(peg(), 569, 217, 0.6)
    )


def night() -> Svg:
    cloth = shape(NIGHT, linear("#0c1038 #182460 #303488", 0, 180, 0, 680))
    weave = dabs(500, (0, 160, 410, 680), "#3848a0 #080c28 #483890", 92, 50, 4, 0.35)
    milky_way = spline("10,590 130,520 250,470 330,370 400,270", 14)
    haze = "".join(
        glow(gauss(x, 14), gauss(y, 14), uniform(30, 60), choice(["#9878e0", "#58a8e0"]), 0.28)
        for x, y in milky_way
    )
    dust = "".join(
        specks(8, (x - 30, y - 30, x + 30, y + 30), "#fff #d8e0ff", 0.5, 1.6) for x, y in milky_way
    )
    moon = glow(140, 350, 130, "#c8d8ff", 0.5)
    moon += shape(
        "M160 282C62 278 52 410 150 418Q190 418 208 388C130 404 104 318 160 282Z",
        linear("#fffce0 #f8dc88", 80, 300, 190, 420),
    )
    stars = specks(170, (10, 190, 400, 670), "#fff #ffe8a0", 0.6, 2.6)
    for x, y, size in (
        (270, 290, 13),
        (330, 500, 15),
        (70, 490, 10),
        (210, 580, 13),
        (340, 604, 9),
        (74, 244, 8),
        (244, 390, 8),
        (110, 606, 9),
        (346, 310, 7),
    ):
        stars += star(x, y, size)
    return shaded(
        cloth + clip(NIGHT, weave + haze + dust + moon + stars + folds()),
        "#04061c",
        10,
        -8,
        "#a8c8ff",
        2.5,
        0.5,
    )


def folds() -> Svg:
    creases = (
        "28,170,2 56,380,14 50,640,30",
        "146,202,2 170,440,12 150,670,34",
        "268,222,2 284,440,14 270,670,32",
        "386,232,2 346,420,14 366,650,22",
    )
    hanging = "".join(
        taper(crease, "#04061c", 0.5) + place(taper(crease, "#7890e8", 0.3), 20)
        for crease in creases
    )
    swags = line("M30 180Q84 262 144 208Q204 286 266 228Q330 300 386 238", "#7890e8", 6, 0.45)
    hem = place(line(NIGHT, "#b8c8ff", 1.5, 0.6), 0, -13)
    return blur(5, hanging + swags) + clip("M0 600H420V700H0Z", hem)


def pegs() -> Svg:
    return "".join(
        place(peg(), x, y, turn=turn)
        for x, y, turn in ((30, 170, 10), (146, 200, 6), (268, 220, -4), (384, 230, -8))
    )


def owl() -> Svg:
    """Asleep on the line, waiting for the night to dry."""
    body = ellipse(0, -26, 21, 27, "#98643c") + shape("M-19-38L-20-62L0-50L20-62L19-38Z", "#98643c")
    breast = ellipse(0, -15, 12, 14, "#f0d8a8")
    breast += dabs(12, (-8, -24, 8, -8), "#98643c", 90, 5, 1.4, 1)
    eyes = "".join(
        circle(x, -39, 9.5, "#fff0d0") + line(f"M{x - 5} -39q5 5 10 0", "#48241c", 1.8)
        for x in (-9, 9)
    )
    beak_and_feet = dab(0, -37, 11, 4, 90, "#f0a030") + line("M-7-2v6M7-2v6", "#f0a030", 4)
    return place(
        shaded(body, "#48282c", 5, -4, "#fff0c0", 1.5) + breast + eyes + beak_and_feet,
        84,
        184,
        1.1,
        8,
    )


def drips() -> Svg:
    drops = ""
    for x, hem, fall in (
        (50, 634, 56),
        (146, 658, 72),
        (208, 660, 36),
        (268, 662, 58),
        (380, 656, 34),
    ):
        y = hem + fall
        drops += taper([(x, hem - 4, 12), (x, hem + 10, 4), (x, y - 18, 2)], "#242c78")
        drops += shape(f"M{x} {y - 26}c-26 34-14 42 0 42s26-8 0-42Z", "#242c78")
        drops += star(x, y + 3, 10)
    return drops


def far_arm() -> Svg:
    return taper("470,430,40 412,372,30 396,290,19 394,256,17", "#cc8460")


def skirt() -> Svg:
    outline = "M448 510H530C584 560 600 660 588 748Q500 780 408 748C404 660 414 570 448 510Z"
    legs = taper("470,740,30 468,780,17 464,792,15", "#f4e8d8")
    legs += taper("528,740,30 536,772,17 538,786,15", "#dcd0c8")
    clogs = taper("470,788,20 452,806,20 436,808,10", "#68382c")
    clogs += taper("542,782,20 526,802,20 510,806,10", "#68382c")
    sprigs = "".join(
        dab(x + y % 2 * 12, y, 8, 3, angle, "#ffd8b0", 0.8)
        for x in range(410, 600, 24)
        for y in range(530, 770, 25)
        for angle in (-130, -50)
    )
    pleats = blur(
        4,
        "".join(
            taper([(490 + i * 12, 520, 2), (500 + i * 36, 770, 16)], "#681830", 0.5)
            for i in range(3)
        ),
    )
    apron = "M446 512H492C496 590 496 660 484 722Q436 730 398 712C400 640 414 570 446 512Z"
    linen = shape(apron, APRON)
    linen += blur(2, line("M460 524Q430 620 428 714M478 524Q470 620 460 718", "#a8b0d0", 4, 0.7))
    stains = star(440, 650, 8) + specks(14, (420, 590, 476, 700), "#303488", 1, 5)
    return (
        legs
        + clogs
        + shaded(
            shape(outline, DRESS) + clip(outline, sprigs + pleats), "#681830", -10, -16, "#ffd8a8"
        )
        + shaded(linen, "#8890c0", -8, -8, opacity=0.5)
        + stains
    )


def bodice() -> Svg:
    neck = taper("496,370,34 494,410,38", "#d89068")
    outline = "M470 400Q500 410 520 396C548 420 544 470 532 516H446C420 480 424 430 470 400Z"
    blouse = shape(outline, DRESS)
    blouse += clip(outline, dabs(90, (424, 396, 546, 510), "#f07858 #a82830", 96, 22, 2))
    blouse += taper("470,402,8 496,411,11 521,399,8", APRON)
    bow = (
        line("M446 514H534", APRON, 11)
        + dab(534, 514, 42, 15, -34, APRON)
        + dab(534, 514, 42, 14, 14, APRON)
        + taper("534,516,5 556,552,11 580,566,3", APRON)
    )
    return neck + shaded(blouse, "#681830", -10, -10, "#ffd8a8") + bow


def head() -> Svg:
    profile = (
        "M-30-34Q-40-20-38-8L-52 8Q-50 14-40 14Q-44 22-38 28Q-42 44-22 46"
        "C10 52 38 30 38-4C36-44-10-52-30-34Z"
    )
    face = shaded(shape(profile, SKIN), "#a04c48", -6, -7, "#fff0d0", 2, 0.5)
    face += glow(-14, 16, 20, "#f05848", 0.8)
    features = (
        line("M-31-6q7 7 15 0M-27-2l-2 5M-21-2v5", "#48241c", 2)
        + line("M-33-17q8-6 17-1", "#784028", 2.4)
        + taper("-40,25,2 -31,28,3.4 -22,23,1", "#982c30")
    )
    outline = "M-36-32C-20-66 44-58 46-6Q46 20 30 32C20 6 8-24-36-32Z"
    hair = taper("-30,-30,8 0,-16,16 16,8,10", "#784028")
    spots = "".join(
        circle(x + y % 2 * 7, y, 2.4, "#3868b0")
        for x in range(-30, 50, 14)
        for y in range(-54, 34, 11)
    )
    scarf = (
        shape(outline, APRON)
        + clip(outline, spots)
        + dab(36, 20, 42, 12, -4, APRON)
        + dab(36, 20, 40, 11, 44, APRON)
    )
    return (
        face
        + features
        + hair
        + shaded(scarf, "#7880b8", -3, -7, opacity=0.6)
        + ellipse(10, 10, 6, 9, SKIN)
        + line(oval(11, 23, 5, 6), "#f8c838", 2)
    )


def near_arm() -> Svg:
    arm = taper("468,440,40 396,412,33 374,380,30 366,310,21 368,272,18", SKIN)
    arm += ellipse(369, 260, 14, 18, SKIN)
    fingers = "".join(
        taper(finger, SKIN)
        for finger in (
            "360,254,9 360,232,8 374,220,7",
            "368,252,9 368,236,8 378,228,7",
            "378,264,11 391,252,9 390,240,7",
        )
    )
    sleeve = fade(
        shaded(taper("510,442,60 440,428,48", DRESS), "#681830", 0, -10, opacity=0.6),
        496,
        0,
        456,
        0,
    )
    sleeve += taper("428,404,15 420,426,17 422,450,15", APRON)
    return shaded(arm + fingers, "#a04c48", 4, -6, "#fff0d0", 2, 0.55) + sleeve


def basket() -> Svg:
    outline = "M-78 0H78L62 70Q0 84-62 70Z"
    sunset = "M-72 4C-76-36-36-26-20-44C4-60 30-30 50-34Q76-26 72 4Z"
    heap = (
        shape(sunset, linear("#8848a8 #f06888 #ffb050", 0, -52, 0, 4))
        + circle(8, -2, 21, "#fff0a0")
        + line("M-56-8Q-40-26-14-28M24-26Q44-22 56-6", "#ffd0c0", 2.4, 0.8)
    )
    wicker = "".join(
        dab(x + row % 2 * 10, 6 + row * 9, 21, 6, 0, choice(["#e8b868", "#c89048"]))
        for row in range(9)
        for x in range(-90, 80, 20)
    )
    body = shaded(
        shape(outline, "#70442c") + clip(outline, wicker), "#48282c", -10, -12, opacity=0.5
    )
    body += line("M-78 1H78", "#d8a058", 10)
    corner = shape(
        "M-60-6Q-36-14-14-4Q-20 30-44 54Q-50 20-60-6Z",
        linear("#ffb050 #f06888 #8848a8", 0, -8, 0, 54),
    )
    return ellipse(376, 884, 86, 10, "#184840", 0.6) + place(heap + body + corner, 376, 808, 0.95)


def cat() -> Svg:
    ginger, stripe = "#f09038", "#b85020"
    body = (
        taper("-14,-6,10 -50,-8,10 -62,-36,9 -50,-58,7", ginger)
        + taper("-4,-24,50 4,-56,38 12,-80,28", ginger)
        + taper("0,-4,14 26,-2,11", ginger)
    )
    paws = taper("18,-72,15 42,-90,12 54,-116,11", ginger)
    paws += taper("16,-62,14 36,-56,11 44,-64,10", ginger)
    skull = ellipse(8, -100, 23, 20, ginger)
    skull += shape("M-14-102L-22-130L2-118ZM4-118L14-138L26-110Z", ginger)
    markings = (
        line("M-26-34l14 4M-21-48l13 5M-14-62l12 5M-52-12l5-5M-65-34l8 1", stripe, 3.4)
        + dab(18, -78, 50, 9, 96, APRON)
        + circle(54, -117, 6, APRON)
    )
    face = (
        "".join(
            ellipse(x, y, 4.5, 5.5, "#f0ffb0") + circle(x + 1.4, y - 1.6, 2.8, "#202030")
            for x, y in ((6, -103), (21, -108))
        )
        + ellipse(18, -93, 9, 6, APRON)
        + circle(18, -97, 2.6, "#d85060")
    )
    return ellipse(84, 872, 48, 7, "#184840", 0.6) + place(
        shaded(body + paws + skull, "#883020", 4, -5, "#fff0c0", 1.6, 0.5) + markings + face,
        84,
        868,
        1.05,
    )


def daisies() -> Svg:
    flowers = ""
    for x, y in ((170, 866), (214, 882), (258, 852), (490, 868), (540, 846), (574, 882), (16, 824)):
        flowers += "".join(dab(x, y, 11, 3.4, angle, "#fff") for angle in range(0, 360, 40))
        flowers += circle(x, y, 3.2, "#f8c030")
    return flowers
