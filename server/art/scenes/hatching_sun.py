"""On the highest peak above a sea of clouds, an enormous speckled egg is hatching, and the sun is
inside. It peers out from under a cap of shell, and its first rays split the magenta night. An eagle
wheels close, and three roped climbers with a flag have arrived just in time.
"""

from math import atan2, cos, degrees, dist, radians, sin
from random import choice, gauss, uniform

from art.kit import (
    Box,
    Svg,
    backdrop,
    blur,
    circle,
    clip,
    dab,
    dabs,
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

SUN = 300, 330
BREAK = "L444 404L410 378L384 424L340 398L306 440L268 400L226 428L196 380L160 408L128 362"
CUP = f"M472 356{BREAK}C100 520 170 632 300 632S500 520 472 356Z"
CAP = "M-150 30C-126-70-70-134 0-134S126-70 150 30L116 4L90 44L50 10L14 46L-26 8L-66 42L-102 4Z"
PEAK = "M190 590L410 590L452 660L486 684L530 770L640 860V930H-30V850L50 790L96 720L140 690Z"
SKY = "#fff0a0 #ff9858 #e83880 #8c1c78 #30185c #101040"


def draw() -> Svg:
    return (
        sky()
        + rays()
        + far_peaks()
        + cloud_sea()
        + mountain()
        + sun()
        + lower_shell()
        + place(shell_cap(), 322, 186, 1.02, 13)
        + splinters()
        + nest()
        + climbers()
        + place(eagle(), 104, 128, 0.92, 14)
        + vignette("#0c0830", 0.5, *SUN)
    )


def sky() -> Svg:
    def tint(x: float, y: float) -> str:
        return mix(SKY, gauss(dist((x, y), SUN) / 520, 0.07))

    def outwards(x: float, y: float) -> float:
        return degrees(atan2(y - SUN[1], x - SUN[0]))

    return (
        backdrop(radial(SKY, *SUN, 520))
        + dabs(1000, (0, 0, 600, 720), tint, outwards, 54, 4, 0.5)
        + specks(130, (0, 0, 600, 170), "#ffffff #ffd8f0", 0.6, 2.2)
    )


def rays() -> Svg:
    light, beams = radial("#fffbd0 #ffe060/.8 #ffb050/.35 #ff8070/0", *SUN, 480), ""
    for angle in (-46, -27, -9, 9, 170, 188, 206, 226):
        beams += shape(
            polygon([SUN, around_sun(angle - 4, 520), around_sun(angle + 4, 520)]), light
        )
    return blur(2, beams)


def around_sun(angle: float, reach: float) -> tuple[float, float]:
    return SUN[0] + cos(radians(angle)) * reach, SUN[1] + sin(radians(angle)) * reach


def far_peaks() -> Svg:
    peak = shape("M-90 90L-40 30L-26 36L0-14L30 34L44 30L96 90Z", "#50247c") + shape(
        "M0-14L30 34L44 30L96 90H30L12 50L18 36Z", "#f888a0"
    )
    return (
        place(peak, 34, 590, 1.1)
        + place(peak, 120, 626, 0.7)
        + place(peak, 566, 570, 1.25, flip=True)
    )


def cloud_sea() -> Svg:
    colors, billows = "#ffd0a8 #f06898 #882878", ""
    for row in range(7):
        for column in range(20):
            x, y = column * 33 + gauss(0, 8), 668 + row * 32 + gauss(0, 9)
            size, lit = uniform(18, 34) + row * 2, mix(colors, row / 12)
            billows += circle(
                x,
                y,
                size,
                linear(f"{lit} {mix(colors, 0.6 + row / 14)}", 0, y - size, 0, y + size / 2),
            )
    return roughen(billows, 3.5, 0.04, 0.8)


def mountain() -> Svg:
    rock = shape(PEAK, linear("#30287c #141444 #0c0c30", 0, 600, 0, 900))
    snow = shape(
        "M190 600L140 690L96 720L50 790L120 752L132 776L176 716L190 760L236 690L250 610Z", "#a890dc"
    )
    snow += shape(
        "M410 596L452 660L486 684L530 770L640 860L520 812L490 760L470 790L430 700L404 730L370 620Z",
        "#e890c0",
    )
    snow += shape("M270 620L262 720L296 700L318 780L340 690L366 704L350 620Z", "#6858b0")
    crags = dabs(
        420,
        (0, 620, 600, 900),
        "#080824 #5040a0 #30287c",
        lambda x, _: 90 + (300 - x) / 6,
        40,
        3.5,
        0.5,
    )
    return shaded(rock + clip(PEAK, snow + crags), "#080824", 0, -6, "#ffc0c0", 2, 0.3)


def sun() -> Svg:
    hollow = shape("M128 362L170 330L200 350H400L436 326L472 356L450 460H150Z", "#ffc878")
    flames = "".join(
        dab(
            *around_sun(angle, 120),
            uniform(56, 84),
            17,
            angle + gauss(0, 5),
            choice(("#ffd838", "#ffb428")),
        )
        for angle in range(-195, 20, 11)
    )
    disc = circle(*SUN, 142, radial("#ffffe8 #fff8a8 #ffe048 #ffb828", *SUN, 146))
    swirl = dabs(
        200,
        (160, 190, 440, 440),
        "#ffffff #ffc030",
        lambda x, y: degrees(atan2(y - SUN[1], x - SUN[0])) + 90,
        26,
        3,
        0.3,
    )
    return (
        glow(*SUN, 330, "#ffe070", 0.9)
        + hollow
        + flames
        + disc
        + clip(oval(*SUN, 142, 142), swirl)
        + place(face(), 298, 322, turn=-5)
    )


def face() -> Svg:
    lid = "M26 2Q50-30 76 2Q52 20 26 2Z"
    half = glow(82, 38, 42, "#ff6858", 0.85) + shape(lid, "#ffffff")
    half += clip(
        lid,
        circle(48, -1, 15, "#c85818") + circle(48, -1, 9, "#381040") + circle(43, -6, 4, "#ffffff"),
    )
    half += taper("25,2,2 38,-11,4 58,-13,5 80,3,2", "#8c3020") + taper(
        "30,-36,2 52,-44,5 76,-34,1", "#e88820"
    )
    mouth = line("M-9 28q9 8 18 0", "#e88820", 3) + shape(
        "M-19 50Q0 56 19 50Q12 72 0 71T-19 50Z", "#c83048"
    )
    return half + place(half, flip=True) + mouth


def lower_shell() -> Svg:
    paint = eggshell(CUP, (110, 350, 490, 640))
    cracks = crack("306,440 294,470 312,492 298,530 308,548 300,580", 9) + crack(
        "312,492 338,500 346,520 372,528", 4
    )
    cracks += crack("160,408 176,440 166,456 194,490 192,514", 6) + crack(
        "444,404 428,432 438,450 416,484", 6
    )
    return (
        shaded(paint, "#181450", 0, -34, opacity=0.75)
        + clip(CUP, cracks)
        + line(f"M472 356{BREAK}", "#fff8e0", 4)
    )


def crack(course: str, width: float) -> Svg:
    """A glowing split, `width` across at its start and closing to nothing."""
    bends = spline(course, 1)
    far_side = [(x + width * (1 - bend / len(bends)), y - 2) for bend, (x, y) in enumerate(bends)]
    gap = polygon(bends + far_side[::-1])
    return blur(6, line(gap, "#ffa040", 12, 0.8)) + shape(gap, "#fff4a0")


def eggshell(outline: str, box: Box) -> Svg:
    glaze = linear("#a8b8f0 #6870c8 #40409c", 0, box[1], 0, box[3])
    mottle = dabs(260, box, "#d8d8ff #383890 #c878c8", 80, 26, 6, 0.22) + specks(
        330, box, "#201c60 #30287c #e8e0ff", 1, 6
    )
    return shape(outline, glaze) + clip(outline, mottle)


def shell_cap() -> Svg:
    return shaded(eggshell(CAP, (-150, -140, 150, 50)), "#181450", -6, 22, "#fff0b0", 5, 0.7)


def splinters() -> Svg:
    chip = shape("M-14-8L4-16L16 2L2 6L-4 16Z", "#4848a8") + line("M16 2L2 6L-4 16", "#fff0b0", 2.5)
    flying = ((520, 236, 1.2), (556, 330, 0.7), (74, 300, 1), (506, 132, 0.7), (70, 440, 0.7))
    return "".join(place(chip, x, y, size, uniform(0, 360)) for x, y, size in flying) + specks(
        110, (30, 180, 570, 420), "#fffbd0", 0.8, 3
    )


def nest() -> Svg:
    sticks = ""
    for _ in range(230):
        across = uniform(-1, 1)
        x, y = 300 + across * 130, 628 - across**2 * 40 + gauss(0, 11)
        color = mix("#f8a870 #a04860 #381c48", gauss(0.55, 0.28))
        sticks += dab(x, y, uniform(30, 66), 2.6, gauss(-across * 24, 16) + choice((0, 180)), color)
    return sticks


def climbers() -> Svg:
    rope = line("M112 846Q160 860 216 818Q280 830 338 780", "#ffe8b0", 2)
    party = (
        place(climber("#38b8c8"), 110, 878, 0.9, 6)
        + place(climber("#ffb030"), 214, 856, 1.05)
        + place(climber("#f84048"), 340, 826, 1.25, -4)
    )
    flag = line("M374 826L376 690", "#fff0d8", 3) + shape(
        "M376 692Q402 682 418 698T456 704Q430 730 408 722T376 730Z", "#ffd838"
    )
    return snow_ridge() + rope + flag + party


def snow_ridge() -> Svg:
    ridge = "M-30 930V890Q100 876 210 850T380 820Q430 826 470 860T630 900V930Z"
    drifts = dabs(160, (-20, 820, 600, 900), "#ffe0e8 #483890", -10, 44, 2.5, 0.5)
    return shape(ridge, linear("#ffd0d8 #9070c8 #382c80", 0, 815, 0, 915)) + clip(ridge, drifts)


def climber(coat: str) -> Svg:
    legs = (
        taper("-3,-32,12 -8,-16,9 -15,-2,8", "#5850a0")
        + taper("3,-32,12 13,-20,10 11,-4,8", "#5850a0")
        + line("M-17 0h9M9-2h9", "#201030", 6)
    )
    pack = rect(-24, -60, 17, 28, "#b87850", corner=5)
    jacket = (
        taper("0,-52,20 0,-36,24", coat)
        + taper("4,-53,9 19,-52,8 30,-62,6", coat)
        + circle(31, -64, 4, "#fff0d8")
    )
    head = (
        circle(0, 0, 10, "#f8c8a0") + circle(10, 1, 2.4, "#f8c8a0") + circle(5, 0, 1.4, "#201030")
    )
    cap = shape("M-11-2Q-14-12-20-16Q6-22 10-4Z", coat) + line("M-10-2L10-5", "#ffffff", 3)
    return shaded(
        legs + pack + jacket + place(head + cap, 1, -71, 1, -20),
        "#281050",
        3,
        -3,
        "#fff0b0",
        1.5,
        0.4,
    )


def eagle() -> Svg:
    dark = "#140c34"
    wing = taper("0,0,24 -14,-36,30 -44,-60,16", dark)
    for feather, (x, y) in enumerate(spline("-4,-4 -14,-36 -44,-62", 5)):
        wing += dab(x, y, 36 + feather * 2.4, 8, 168 + feather * 7, dark)
    tail = "".join(dab(-22, 6, 44, 8, angle, "#f8e0e0") for angle in range(146, 190, 10))
    bird = place(wing, 12, -2, 0.95, 52) + wing + taper("-26,8,12 0,4,28 26,4,16", dark)
    head = (
        taper("22,3,19 40,4,15", "#fff4e8")
        + shape("M45-2Q60 0 56 14L45 9Z", "#ffc030")
        + circle(40, 1, 2, dark)
    )
    return (
        tail
        + shaded(bird, dark, 4, 4, "#ffa870", 2)
        + head
        + line("M-2 16l4 12l7 2M-10 16l2 13l6 3", "#ffc030", 2.5)
    )
