"""A huge golden-green pear floats high over patchwork fields as a balloon, with a great bite gone
from its side. The pilot, a plump caterpillar in goggles and a flying scarf, is happily munching the
missing piece. Sandbags swing from the basket, and a squadron of wasps is closing in.
"""

from itertools import pairwise
from math import sin
from random import choice, gauss, uniform

from art.kit import (
    Svg,
    about,
    backdrop,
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

BITE = "M424 262Q366 268 376 312Q330 330 358 372Q338 416 392 426Q410 466 478 440"
PEAR = (
    BITE + "C470 520 390 566 296 562C180 566 96 500 104 396C108 310 176 276 204 208"
    "C224 150 236 96 296 94C360 96 366 160 384 204Q398 236 424 262Z"
)
PEEL = "#f8f890 #d0dc3c #8cb42c #44802c"
CROPS = ("#7cb04c", "#e8d070", "#4c9058", "#f09a70", "#b4cc60", "#5ca468")


def draw() -> Svg:
    airship = stalk() + pear() + bite() + rigging() + caterpillar() + basket()
    return (
        sky()
        + fields()
        + clouds()
        + about(airship, 300, 450, 1, -5)
        + wasps()
        + vignette("#14407c", 0.4)
    )


def sky() -> Svg:
    colors = "#1c64b4 #3c90d4 #86c8e8 #ffe4d0"

    def tint(_x: float, y: float) -> str:
        return mix(colors, gauss(y / 640, 0.1))

    return backdrop(linear(colors, 0, 0, 0, 640)) + dabs(
        500, (-60, 0, 600, 640), tint, -12, 80, 8, 0.4
    )


def fields() -> Svg:
    def corner(across: float, near: float) -> tuple[float, float]:
        x = 300 + (across + sin(near * 0.9 + across) * 0.25 + near * 0.16) * (16 + near**1.5 * 2.6)
        return x, 626 + near**2.1 * (1.7 + sin(across * 0.8) * 0.12) + (x - 300) ** 2 / 3600

    land = shape("M-30 658Q300 596 630 658V930H-30Z", "#8cb870")
    for near in range(13):
        for across in range(-22, 20):
            corners = [corner(across + a, near + b) for a, b in ((0, 0), (1, 0), (1, 1), (0, 1))]
            x, y = corners[0]
            if not -180 < x < 660:
                continue
            land += shape(polygon(corners), choice(CROPS)) + line(
                polygon(corners), "#2c6848", near / 5
            )
            furrows = "".join(
                curve([corner(across + row / 6, near), corner(across + row / 6, near + 1)])
                for row in range(6)
            )
            land += line(furrows, "#2c6848", near / 9, 0.25)
            land += specks(
                near, (x - near, y - 4, x + near * 2, y + 3), "#24583c #38784c", near / 6, near / 2
            )
    river = taper("470,640,2 420,668,5 500,706,9 470,770,15 560,830,22 540,920,30", "#a8dcf0")
    return (
        land
        + river
        + rect(
            -30,
            600,
            660,
            220,
            linear("#ffe4d0/0 #ecdcd4/.85 #b8d8e8/.4 #b8d8e8/.15 #b8d8e8/0", 0, 600, 0, 820),
        )
    )


def clouds() -> Svg:
    puffs = ""
    for x, y, size in ((40, 600, 1.2), (560, 560, 0.9), (60, 190, 0.7)):
        for _ in range(40):
            across = gauss(0, 42)
            radius = max(7, uniform(14, 34) - abs(across) / 5) * size
            color = mix("#ffffff #ffe8e0 #c8d0ec", uniform(0, 0.7))
            puffs += circle(x + across * size, y - radius * uniform(0.6, 1.9), radius, color, 0.8)
    return roughen(shaded(puffs, "#a0b0e0", -6, -14), 3, 0.04, 1)


def stalk() -> Svg:
    leaf = shape(
        "M302 70Q236 10 166 56Q230 108 302 70Z", linear("#8cc83c #1c6c3c", 230, 30, 240, 96)
    )
    leaf += line(
        "M302 70Q236 54 172 57M270 64l-22-18M244 60l-22-16M262 63l-22 16M232 58l-22 14",
        "#d8f080",
        1.5,
        0.7,
    )
    pennant = shape("M326 34Q364 22 380 36T430 34Q400 62 374 54T316 58Z", "#ff6a54")
    return (
        leaf
        + pennant
        + shaded(taper("296,104,15 302,66,11 326,30,14", "#8a5428"), "#3a2010", -4, 0)
    )


def pear() -> Svg:
    def tint(x: float, y: float) -> str:
        return mix(PEEL, gauss((x - 130) / 440 + (y - 300) / 900, 0.1))

    def contour(x: float, y: float) -> float:
        return 90 + (x - 296) * (y - 400) / 520

    skin = (
        dabs(900, (100, 70, 490, 560), tint, contour, 40, 5, 0.5)
        + glow(190, 440, 150, "#ff7448", 0.85)
        + dabs(120, (110, 360, 260, 510), "#f8683c #ffb050", contour, 34, 2, 0.3)
        + specks(420, (100, 100, 490, 560), "#7a7420 #9a7c28", 0.5, 1.6)
        + blur(7, taper("268,130,10 244,210,20 196,290,24 160,340,8", "#ffffe0", 0.8))
    )
    fruit = shape(PEAR, radial(PEEL, 210, 270, 380)) + clip(PEAR, skin)
    return shaded(fruit, "#1c5c48", -26, -22, "#ffffd0", 3, 0.6) + place(
        mending(), 300, 216, turn=16
    )


def mending() -> Svg:
    patch = rect(-22, -19, 44, 38, "#ff8a70", corner=4) + line(
        "M-22-6h44M-22 7h44M-8-19v38M8-19v38", "#fff0d8", 3, 0.6
    )
    patch += line("M-26-10h8M-26 8h8M18-10h8M18 8h8M0-23v8M0 15v8", "#5a3418", 1.6)
    return patch


def bite() -> Svg:
    flesh = BITE + "Q440 420 438 388Q416 366 430 340Q412 310 436 290Q424 278 424 262Z"
    grain = dabs(90, (340, 260, 450, 450), "#d8b868 #ffffff", 10, 26, 2, 0.5)
    pips = dab(404, 336, 22, 9, 70, "#5a2c14") + dab(408, 372, 22, 9, 60, "#5a2c14")
    crumbs = specks(26, (440, 300, 520, 440), "#fff8d8", 1, 4)
    return (
        shape(flesh, linear("#e0c078 #fff8d8 #fffef0", 340, 0, 440, 0))
        + clip(flesh, grain)
        + line(BITE, "#7a9c28", 3)
        + pips
        + crumbs
    )


def rigging() -> Svg:
    girdle = spline("110,446 190,484 296,498 400,488 470,462", 3)
    ropes = line(curve(girdle), "#7a4020", 4)
    flags = ""
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(girdle)):
        tip = (x + next_x) / 2, y + 32
        flags += shape(
            polygon([(x, y), tip, (next_x, next_y)]), "#fff6e0" if index % 2 else "#f04c44"
        )
    for x, y in girdle[0], girdle[3], girdle[9], girdle[12]:
        ropes += line(
            f"M{x:.0f} {y:.0f}Q{300 + (x - 296) * 0.85:.0f} 560 {300 + (x - 296) * 0.48:.0f} 746",
            "#7a4020",
            2.4,
        )
    return flags + ropes


def caterpillar() -> Svg:
    body = ""
    for x, y in spline("380,740 410,716 438,736 446,776", 2)[::-1] + spline(
        "296,760 286,716 296,672", 2
    ):
        radius = 33 if x < 340 else 19 - (x - 380) / 11
        body += circle(x, y, radius, radial("#ffd070 #f8843c #c0402c", x - 9, y - 12, radius * 1.6))
        body += circle(x - radius * 0.5, y, radius * 0.15, "#fff0c8")
    scarf = taper("324,676,12 290,682,18 250,668,16 210,682,19 160,664,15", "#fff8ec")
    scarf += line("M180 664l-4 15M194 670l-3 16", "#2c7cc0", 4)
    morsel = shape("M338 642q8-4 8-14q12 0 14-12l34 34q-22 30-56-8Z", "#fff8d8") + line(
        "M394 650q-20 28-50 0", "#7aa828", 6
    )
    hands = line("M320 704q36 0 46-36M270 708q-26 0-36 26", "#a83428", 7)
    return body + scarf + place(pilot_head(), 296, 630) + morsel + hands


def pilot_head() -> Svg:
    skin = radial("#ffe088 #fc9c48 #d85430", -12, -6, 76)
    head = (
        line("M-14-36q-8-26-28-24M16-36q6-24 26-26", "#5a2418", 3)
        + circle(-43, -60, 6, "#f04c44")
        + circle(43, -62, 6, "#f04c44")
    )
    head += circle(0, 0, 41, skin) + circle(-26, 18, 22, skin) + circle(28, 18, 22, skin)
    head += shape("M-44 8C-54-56 54-56 44 8L34-10Q0-24-34-10Z", "#6a3820")
    for x in (-16, 20):
        head += circle(x, -8, 18, "#e8b040") + circle(x, -8, 14, "#e4f6ff")
        head += circle(x + 4, -11, 6, "#281820") + circle(x + 2, -13, 2, "#ffffff")
    head += ellipse(-29, 21, 10, 7, "#f85454", 0.7) + ellipse(33, 21, 10, 7, "#f85454", 0.7)
    return (
        head
        + shape("M-13 19Q3 25 19 18Q16 38 2 37Q-10 36-13 19Z", "#6a1820")
        + rect(-3, 22, 11, 6, "#ffffff", corner=2)
    )


def basket() -> Svg:
    outline = "M208 746H392Q390 830 356 842H244Q210 830 208 746Z"
    weave = "".join(
        dab(
            x + row % 2 * 12,
            750 + row * 8,
            24,
            6,
            0,
            mix("#f8cc80 #c8843c #7a4420", gauss((x - 200) / 230, 0.1)),
        )
        for row in range(13)
        for x in range(190, 396, 24)
    )
    wicker = shaded(shape(outline, "#5a3018") + clip(outline, weave), "#3a1c18", -10, -10)
    wicker += line("M208 746H392", "#8a5028", 14) + "".join(
        dab(x, 752, 16, 3.5, -50, "#f8cc80") for x in range(202, 392, 9)
    )
    sand = "".join(
        circle(182 - fall * 0.3 + gauss(0, 1 + fall / 14), 834 + fall, 1.2, "#fff0c0")
        for fall in range(70)
    )
    return (
        wicker
        + place(sandbag(), 198, 788, turn=16)
        + place(sandbag(), 290, 796, turn=8)
        + place(sandbag(), 372, 792, turn=10)
        + sand
    )


def sandbag() -> Svg:
    bag = line("M0-40V0", "#4a2814", 2) + shape(
        "M-7-8H7L4 2C30 26 22 46 0 46S-30 26-4 2Z", linear("#fff4dc #b89870", -20, 0, 24, 30)
    )
    bag += line("M-6 2H6", "#f04c44", 3)
    return bag


def wasps() -> Svg:
    abdomen = "M6 0Q24-18 44 2L54 12L40 11Q18 20 6 0Z"
    wasp = ellipse(10, -20, 8, 21, "#ffffff", 0.7, 25) + ellipse(22, -15, 6, 18, "#ffffff", 0.5, 55)
    wasp += shape(abdomen, "#ffd020") + clip(
        abdomen, line("M18-12l-4 30M30-12l-4 30M42-8l-4 30", "#281820", 5)
    )
    wasp += (
        circle(0, 0, 9, "#281820") + circle(-14, 2, 9, "#ffd020") + ellipse(-17, 1, 4, 5, "#281820")
    )
    wasp += line("M-16-6q-4-10-14-10M-2 8l-5 12M3 8l1 13M-23-5l11-1", "#281820", 1.6)
    wasp += line("M64 8h22M58-6h30", "#ffffff", 1.5, 0.6)
    return "".join(
        place(wasp, *pose)
        for pose in (
            (492, 300, 1.15, -18),
            (478, 196, 0.9, -38),
            (540, 404, 0.75, 8),
            (540, 130, 0.55, -40),
        )
    )
