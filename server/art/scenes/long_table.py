"""On a frozen plain at dusk, an old king sits alone, cheek on his fist, with his back to a banquet
table that runs all the way to the horizon. Every other chair is empty, and a party hat waits at
each place. His crown slips as he gazes down at one green pea, and a red balloon sags on its string.
"""

from math import cos, sin
from random import choice, gauss, uniform

from art.kit import (
    Svg,
    backdrop,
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
    shaded,
    shape,
    specks,
    spline,
    taper,
    vignette,
)

HORIZON = 176, 250
HIGH_TABLE = 736
ROBE = "M432 560C350 560 322 620 330 760H560C566 620 520 560 432 560Z"
SKIN = "#a86c48"
GOLD = "#fff0a8 #f0b838 #a86818"


def draw() -> Svg:
    return (
        sky()
        + plain()
        + chairs()
        + table()
        + places()
        + balloon()
        + throne()
        + robe()
        + high_table()
        + arms()
        + place(head(), 428, 506, 1.08, 11)
        + supper()
        + hands()
        + snow()
        + vignette("#0c1438", 0.55, 300, 480)
    )


def project(across: float, height: float, distance: float) -> tuple[float, float]:
    """Where a point lands on the card. Heights are measured from the tabletop."""
    return HORIZON[0] + across / distance, HORIZON[1] + (620 - height) / distance


def sky() -> Svg:
    colors = "#101c50 #2c4c8c #7c9cc8 #f8e4c4"

    def tint(_x: float, y: float) -> str:
        return mix(colors, gauss(y / 270, 0.1))

    return (
        backdrop(linear(colors, 0, -10, 0, 255))
        + dabs(
            360,
            (-60, 0, 600, 250),
            tint,
            lambda x, y: (HORIZON[0] - x) * (250 - y) / 4000,
            80,
            5,
            0.4,
        )
        + glow(*HORIZON, 170, "#fff0c8", 0.9)
    )


def plain() -> Svg:
    def tint(_x: float, y: float) -> str:
        return mix("#c0d0e8 #4c6ca8 #182860", gauss((y - 250) / 440, 0.12))

    hills = shape(
        "M-30 252V226l50-12l40 18l26-4l50 24ZM230 252l110-20l60 8l90-26l60 16l80-14v36Z", "#8ca0cc"
    )
    ice = rect(
        -30, 250, 660, 680, linear("#b4c4e0 #4c6ca8 #203470 #101c50 #101c50", 0, 250, 0, 900)
    )
    return hills + ice + dabs(500, (-60, 256, 600, 800), tint, 0, 60, 2.4, 0.5)


def distances() -> list[float]:
    return [1.5 + 0.52 * seat for seat in range(44, -1, -1)]


def chairs() -> Svg:
    return "".join(chair(distance, side) for distance in distances() for side in (-1, 1))


def chair(near: float, side: int) -> Svg:
    far, back, front = near + 0.26, side * 290, side * 190
    color = mix("#101840 #34488c #a8b8dc", (near - 1.5) / 11)
    legs = "".join(
        curve([project(across, -260, depth), project(across, top, depth)])
        for depth in (near, far)
        for across, top in ((back, 250), (front, -90))
    )
    seat = polygon(
        [
            project(across, -90, depth)
            for across, depth in ((back, near), (back, far), (front, far), (front, near))
        ]
    )
    corners = (20, near), (230, near), (290, near + 0.13), (230, far), (20, far)
    panel = polygon([project(back, height, depth) for height, depth in corners])
    gilding = line(panel, mix("#e8b040 #d8d0c8", near / 12), 6 / near)
    gilding += "".join(
        circle(*project(back, 258, depth), 11 / near, "#f0c860") for depth in (near, far)
    )
    return line(legs, color, 13 / near) + shape(seat, color) + shape(panel, color) + gilding


def table() -> Svg:
    top = polygon([HORIZON, project(-210, 0, 1.2), project(210, 0, 1.2)])
    weave = dabs(300, (-30, 300, 400, 760), "#ffffff #9cb0dc", 0, 40, 2.4, 0.3)
    weave += shape(polygon([HORIZON, project(-44, 0, 1.2), project(44, 0, 1.2)]), "#7c9cd0", 0.4)
    for across in (-198, -48, 48, 198):
        weave += taper([(*HORIZON, 0.3), (*project(across, 0, 1.2), 4)], "#d8a840", 0.8)
    return shape(top, linear("#fff8e8 #e8ecf8 #b4c4e8", 0, 250, 0, 900)) + clip(top, weave)


def high_table() -> Svg:
    cloth = rect(-30, HIGH_TABLE, 660, 200, linear("#e4eaf8 #a4b4e0", 0, HIGH_TABLE, 0, 920))
    weave = dabs(240, (-30, HIGH_TABLE + 6, 600, 900), "#ffffff #8ca0d4", 0, 50, 2.4, 0.35)
    return (
        cloth
        + weave
        + line(f"M-30 {HIGH_TABLE + 8}H630", "#d8a840", 4, 0.8)
        + blur(7, ellipse(436, 764, 160, 16, "#3c5498", 0.5))
    )


def places() -> Svg:
    laid = ""
    for seat, distance in enumerate(distances()):
        for side in (-1, 1):
            laid += place(place_setting(), *project(side * 128, 0, distance + 0.1), 1.1 / distance)
        if seat % 2 == 0:
            laid += place(snuffed_candle(), *project(0, 0, distance + 0.3), 1.1 / distance)
    return laid


def place_setting() -> Svg:
    plate = (
        ellipse(2, 7, 56, 21, "#5c74b0", 0.4)
        + ellipse(0, 0, 54, 21, "#ffffff")
        + line(oval(0, 0, 51, 19), "#d8a840", 2.5)
        + ellipse(0, 1, 34, 12, "#d0dcf0")
    )
    hat = shape("M-22 0L0-66L22 0Q0 12-22 0Z", choice(("#e8a828", "#3c68b8", "#d84850")))
    hat += line("M-15-16l26-9M-8-38l14-5", "#fff8e8", 4) + shape("M0-66L22 0L8 6Z", "#101840", 0.25)
    return plate + hat + circle(0, -68, 6, "#fff0a8")


def snuffed_candle() -> Svg:
    stick = shape("M-20 0Q-4-8-4-40L-12-52H12L4-40Q4-8 20 0Q0 8-20 0Z", linear(GOLD, -14, 0, 16, 0))
    wax = rect(-6, -104, 12, 52, linear("#ffffff #8ca0cc", -6, 0, 6, 0)) + line(
        "M0-104v-8", "#101840", 2
    )
    smoke = taper("0,-114,1 -8,-136,4 6,-160,5 -4,-190,1", "#4c6ca8", 0.45)
    return ellipse(0, 4, 24, 8, "#5c74b0", 0.4) + stick + wax + smoke


def balloon() -> Svg:
    rubber = shape(
        "M0 44C-44 20-46-40-4-44C40-46 46 14 0 44l6 9h-13Z",
        radial("#ff8878 #d82c3c #7c1434", -12, -18, 66),
    )
    rubber += line("M0 42l-12-20M1 42l2-22M2 42l14-16", "#7c1434", 1.5) + ellipse(
        -16, -22, 5, 10, "#ffffff", 0.6, 30
    )
    return line("M14 420C30 370 4 300 34 312S46 260 50 238", "#f4f0f0", 1.4) + place(
        rubber, 62, 196, 0.85, 16
    )


def throne() -> Svg:
    back = "M336 760V400Q344 330 396 312Q428 300 444 262Q460 300 492 312Q544 330 552 400V760Z"
    quilting = "".join(
        line(f"M{x} 260l300 500M{x + 300} 260l-300 500", "#4058b0", 2, 0.5)
        for x in range(40, 560, 36)
    )
    velvet = shape(back, radial("#28388c #0c1238", 444, 440, 220)) + clip(back, quilting)
    knobs = "".join(
        circle(x, y, 14, radial(GOLD, x - 5, y - 5, 24))
        for x, y in ((334, 384), (444, 250), (554, 384))
    )
    return velvet + shaded(line(back, "#e8b040", 14), "#7c4410", -4, -3, "#fff0a8", 2) + knobs


def supper() -> Svg:
    plate = (
        ellipse(4, 12, 146, 56, "#3c5498", 0.4)
        + ellipse(0, 2, 142, 56, linear(GOLD, -120, -50, 100, 60))
        + ellipse(0, 0, 130, 49, "#ffffff")
    )
    plate += "".join(
        circle(cos(dot / 7) * 113, sin(dot / 7) * 42, 2.4, "#3c68b8") for dot in range(44)
    )
    plate += ellipse(0, 3, 94, 32, linear("#b8c8e8 #f4f6ff", 0, -30, 0, 30))
    pea = ellipse(4, 14, 19, 6, "#3c5498", 0.5) + circle(
        0, -1, 17, radial("#d0f870 #58b828 #1c6c24", -6, -8, 26)
    )
    knife = taper("560,880,5 548,850,15 534,820,11 531,812,6 520,786,10", "#c89030")
    return place(plate + pea, 356, 832, 0.95) + knife + place(goblet(), 110, 838, 1.1)


def goblet() -> Svg:
    """Knocked over, and empty."""
    cup = shape(
        "M-50-30Q10-36 14-6L48-8V4L14 4Q0 30-50 22Z", linear(GOLD, 0, -34, 0, 26)
    ) + ellipse(52, -2, 7, 24, "#d89c30")
    return (
        ellipse(0, 22, 66, 8, "#3c5498", 0.4)
        + cup
        + ellipse(-50, -4, 11, 26, "#fff0a8")
        + ellipse(-50, -4, 8, 22, "#8a5014")
        + circle(-16, -4, 6, "#2c58c0")
    )


def robe() -> Svg:
    velvet = dabs(200, (320, 560, 570, 760), "#f8d060 #7c4410", 92, 60, 5, 0.35)
    cape = (
        "M432 548C350 548 318 590 312 650Q370 680 436 670Q510 680 572 650C560 590 520 548 432 548Z"
    )
    ermine = shape(cape, "#e4e8fc") + dabs(
        380, (326, 590, 560, 660), "#ffffff #b0bce0", 88, 16, 3, 0.8
    )
    ermine += "".join(
        dab(x, y, 18, 5, 88, "#101840")
        for x, y in spline("356,590 334,628 366,636 520,596 548,630", 1)
    )
    gown = shape(ROBE, "#b87820") + clip(ROBE, velvet)
    return (
        shaded(gown, "#2c1c38", -20, -10)
        + blur(6, ellipse(436, 672, 110, 16, "#2c1c38", 0.6))
        + shaded(ermine, "#4c5c9c", -10, -12, opacity=0.6)
    )


def arms() -> Svg:
    resting = taper("338,676,52 312,736,56 330,756,52 372,760,42", "#d8982c") + dabs(
        30, (300, 700, 330, 750), "#f8d060 #7c4410", 80, 24, 2, 0.4
    )
    propping = taper("544,734,62 532,680,54 514,616,42", "#d8982c") + dabs(
        30, (520, 640, 546, 730), "#f8d060 #7c4410", 78, 24, 2, 0.4
    )
    cuffs = line("M376 742v36M496 618l38-10", "#f4f4ff", 18)
    return (
        fade(shaded(resting, "#4c2830", -8, -10, "#fff0a8", 2), 0, 656, 0, 690)
        + shaded(propping, "#4c2830", -10, -6, "#fff0a8", 2)
        + shaded(cuffs, "#4c5c9c", -3, -4)
    )


def head() -> Svg:
    hair = "".join(
        lock(side * uniform(44, 60), uniform(-50, -10), uniform(50, 76), side * uniform(4, 20))
        for side in (-1, 1)
        for _ in range(26)
    )
    skin = ellipse(0, 0, 56, 64, radial(f"#c88c60 {SKIN} #6c4030", -14, -10, 84))
    return (
        hair
        + skin
        + beard()
        + half_face()
        + place(half_face(), flip=True)
        + nose_and_tear()
        + place(crown(), 4, 4, 0.98, 9)
    )


def lock(x: float, y: float, length: float, lean: float) -> Svg:
    strand = [
        (x, y, 4),
        (x + lean * 0.6 + gauss(0, 3), y + length / 2, 11),
        (x + lean, y + length, 0.5),
    ]
    return taper(strand, mix("#ffffff #dce2f4 #8c9cc8", gauss(0.35 + x / 200, 0.2)))


def beard() -> Svg:
    mass = shape("M-54 22Q0 70 54 22Q62 120 8 186Q-60 120-54 22Z", "#a8b4d8")
    locks = "".join(
        lock(x * spread, y + drop, uniform(44, 70), -x * 0.2)
        for drop, spread in ((76, 0.4), (50, 0.7), (24, 0.9), (0, 1))
        for x, y in spline("-52,18 -32,48 0,60 32,48 52,18", 6)
    )
    return mass + locks + shape("M-13 62Q0 46 13 62Q0 58-13 62Z", "#54242c")


def half_face() -> Svg:
    cheek = glow(34, 22, 22, "#d85848", 0.6) + glow(24, -2, 22, "#3c2028", 0.5)
    socket = "M11 0Q24-4 39 4Q26 16 11 6Z"
    eye = (
        shape(socket, "#f8f0ec")
        + clip(socket, circle(23, 7, 6, "#201418"))
        + taper("10,0,2 24,-1,3.5 41,5,1.5", "#30181c")
    )
    brow = taper("8,-26,7 24,-18,10 48,-7,2", "#ffffff") + line(
        "M14 16q12 6 24-3M0-38q14-2 26 4", "#54302c", 1.3, 0.7
    )
    moustache = taper("3,40,12 24,46,17 38,66,11 42,90,1", "#ffffff") + line(
        "M8 42q24 4 30 32", "#b0bce0", 1.4
    )
    return cheek + eye + brow + moustache


def nose_and_tear() -> Svg:
    nose = shape(
        "M-5 0Q-6 16-14 26Q-14 39 0 39T14 26Q6 16 5 0Z", radial("#e09870 #985038", -4, 24, 22)
    )
    return nose + shape("M-33 13q10 16 1 19q-10-2-1-19Z", "#c8e8ff")


def hands() -> Svg:
    fist = taper("512,598,30 504,568,42", SKIN) + "".join(
        taper(
            [(512 - finger * 2, 548 + finger * 11, 13), (488 - finger * 2, 546 + finger * 11, 12)],
            mix("#c88c60 #8c5438", finger / 4),
        )
        for finger in range(4)
    )
    fork = line("M420 730L392 800", "#a86818", 5) + line(
        "M384 797l16 6M384 797l-7 17M392 800l-7 17M400 803l-7 17", "#a86818", 2.6
    )
    holding = taper("394,760,30 412,760,36", SKIN) + "".join(
        taper(
            [(402 + finger * 8, 756, 11), (400 + finger * 9, 778, 9)],
            mix("#c88c60 #8c5438", finger / 4),
        )
        for finger in range(4)
    )
    ring = circle(500, 569, 6, "#f0b838") + circle(500, 569, 3.6, "#d82c3c")
    return fork + shaded(fist + holding, "#3c2028", -4, -4, opacity=0.5) + ring


def crown() -> Svg:
    points = "M-58-44L-72-116L-44-84L-30-130L-6-88L18-132L32-86L66-116L58-44Q0-56-58-44Z"
    metal = shape(points, linear("#f0b838 #fff0a8 #e0a030 #8a5014", -70, 0, 66, 0)) + line(
        "M-58-46Q0-58 58-46M-61-68Q0-80 60-68", "#a86818", 4
    )
    metal += "".join(
        circle(x, y, 6, "#f4f4ff") for x, y in ((-72, -118), (-30, -132), (18, -134), (66, -118))
    )
    metal += "".join(
        ellipse(x, -61, 6, 7, "#2c58c0") + circle(x - 2, -63, 1.8, "#ffffff")
        for x in (-42, -14, 14, 42)
    )
    return place(metal, 2, 2, 1, -5)


def snow() -> Svg:
    return specks(200, (0, 0, 600, 900), "#ffffff", 0.7, 2.6)
