"""In a grey alley, a painter steps into the picture she has just painted on the wall: a sunny
rainbow street, still dripping wet. Her front half has already turned to colour. Paint runs out
over the cobbles past a tipped bucket and bright footprints, and a pigeon has one painted wing."""

from collections.abc import Callable
from math import atan2, degrees, hypot
from random import choice, gauss, random, uniform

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
    shaded,
    shape,
    specks,
    spline,
    taper,
    vignette,
)

RAINBOW = ("#e8304c", "#ff8420", "#ffd430", "#48c060", "#20a0e0", "#7850d0")
GREYS = "#282a34 #50535e #7c8088 #a8aab0"
MURAL = blob(
    "176,700 164,520 170,330 196,170 290,84 410,70 520,120 572,260 576,480 572,700 572,700 176,700"
)
ROAD = "452,332,6 410,360,26 462,410,52 480,462,84 404,540,140 384,620,210 400,704,270"
Tone = Callable[[str], str]


def draw() -> Svg:
    return (
        brick_wall()
        + fittings()
        + cobbles()
        + mural()
        + spill()
        + vignette("#14141e", 0.6, 360, 420)
        + glow(140, 620, 220, "#14141e", 0.7)
        + painter()
        + bucket()
        + pigeon()
    )


def brick_wall() -> Svg:
    bricks = backdrop("#30323c")
    for row, y in enumerate(range(-10, 710, 22)):
        for x in range(-40 + row % 2 * 26, 620, 52):
            bricks += rect(x, y, 49, 19, mix(GREYS, gauss(0.34, 0.09)), corner=2)
            bricks += rect(x + 1, y, 47, 2, "#a8aab0", 0.25)
    return (
        bricks
        + dabs(360, (-20, -30, 620, 700), GREYS, 90, 60, 5, 0.25)
        + glow(380, 400, 420, "#fff0d0", 0.45)
    )


def fittings() -> Svg:
    pipe = line("M26-20V640q0 30 22 40", "#484c58", 20)
    pipe += "".join(rect(12, y, 28, 10, "#585c68", corner=2) for y in (110, 330, 550))
    window = (
        rect(66, 50, 84, 126, "#8c9098")
        + rect(73, 57, 70, 112, linear("#181a24 #484c58", 70, 60, 140, 170))
        + line("M90 57v112M108 57v112M126 57v112M73 112h70", "#8c9098", 3)
        + rect(60, 174, 96, 10, "#a8aab0")
    )
    return shaded(pipe, "#101018", 7, 0, "#c0c0c0", 2) + window


def cobbles() -> Svg:
    stones = rect(-30, 700, 660, 230, "#24262e")
    y, size = 701.0, 10.0
    while y < 910:
        x = uniform(-70, -30)
        while x < 620:
            width = size * uniform(2, 3)
            stones += rect(
                x, y, width - 3, size - 2, mix(GREYS, gauss(0.5, 0.1)), corner=size / 2.4
            )
            stones += dab(x + 5, y + 3, width * 0.6, 2, 0, "#d0d0d4", 0.3)
            x += width
        y, size = y + size, size * 1.13
    return stones + glow(380, 720, 260, "#ffe8b8", 0.5)


def rainbow_band(points: str) -> Svg:
    spine = spline(points, 10)
    stripes = ""
    for i, color in enumerate(RAINBOW):
        edges = [
            [(x + width * (i + side - 3) / 6, y) for x, y, width in spine] for side in (0, 1.1)
        ]
        stripes += shape(polygon(edges[0] + edges[1][::-1]), color)
    for _ in range(150):
        step, across = int(random() * (len(spine) - 4)), uniform(-0.48, 0.48)
        streak = [(x + width * across, y) for x, y, width in spine[step : step + 4]]
        stripes += line(curve(streak), "#fff", uniform(0.8, 2.4), 0.3)
    return stripes


def house(color: str, roof: str) -> Svg:
    height = choice((130, 150, 170))
    front = (
        rect(-40, -height, 80, height, color)
        + dabs(40, (-38, -height, 38, -30), f"#ffffff {roof}", 90, 26, 4, 0.25)
        + rect(26, -height, 14, height, "#502080", 0.25)
    )
    front += shape(
        f"M-48 {4 - height}Q-14 {-22 - height} 0 {-58 - height}Q14 {-22 - height} 48 {4 - height}Z",
        roof,
    )
    front += circle(0, -16 - height, 7, "#fff8d8")
    for y in range(16 - height, -60, 42):
        for x in (-28, 4):
            front += (
                rect(x, y, 19, 28, "#fff8d8", corner=8)
                + line(f"M{x + 9.5} {y}v28m-9-14h18", roof, 1.5)
                + specks(12, (x, y + 26, x + 20, y + 32), "#e8304c #209050 #ffffff", 1.5, 3)
            )
    return front + shape("M-14 0v-28a12 12 0 0 1 24 0V0Z", roof)


def mural() -> Svg:
    return clip(MURAL, painted_sky() + painted_hill() + rainbow_band(ROAD) + street()) + wet_edge()


def painted_sky() -> Svg:
    tones = "#fffce0 #ffe870 #a0e8e0 #30b0f0 #3878e0"

    def around_sun(x: float, y: float) -> float:
        return degrees(atan2(y - 220, x - 400)) + 90

    def tint(x: float, y: float) -> str:
        return mix(tones, hypot(x - 400, y - 220) / 220 + gauss(0, 0.13))

    strokes = dabs(520, (150, 50, 590, 400), tint, around_sun, 38, 6, 1)
    return backdrop(radial(tones, 400, 220, 220)) + strokes + circle(400, 220, 36, "#fffef0")


def painted_hill() -> Svg:
    green = linear("#b8e858 #38b068", 0, 320, 0, 620)
    flowers = dabs(360, (160, 345, 590, 700), "#e8f070 #209060 #ff80b0 #70d060", -70, 14, 4, 0.8)
    return shape("M140 380Q300 300 450 330T600 320V720H140Z", green) + flowers


def street() -> Svg:
    plots = (
        (490, 346, 0.3, "#ff6890"),
        (412, 334, 0.22, "#ffd430"),
        (320, 338, 0.45, "#9868e0"),
        (524, 392, 0.5, "#ff8420"),
        (268, 340, 0.6, "#ffd430"),
        (566, 470, 0.8, "#20b8c8"),
        (206, 350, 0.8, "#ff6890"),
        (552, 630, 1, "#ff8420"),
    )
    roofs = ("#4838b0", "#e8304c", "#1868c0")
    return "".join(
        place(house(color, roofs[i % 3]), x, y, size) for i, (x, y, size, color) in enumerate(plots)
    )


def wet_edge() -> Svg:
    rim = ""
    edge = spline(
        "176,696 164,520 170,330 196,170 290,84 410,70 520,120 572,260 578,480 574,696", 12
    )
    for step, (x, y) in enumerate(edge[:-3]):
        color = mix("#7850d0 #3878e0 #30b0f0 #48c060 #b8e858 #48c060", (y - 60) / 640)
        for _ in range(9):
            dx, dy = gauss(0, 7), gauss(0, 7)
            bristle = curve([(px + dx, py + dy) for px, py in edge[step : step + 4]])
            rim += line(bristle, mix(f"{color} #ffffff", random() * 0.35), uniform(1, 6), 0.8)
        if random() < 0.22:
            run = x + (-14 if x < 380 else 14)
            rim += taper([(run, y, 5), (run, y + 30, 2.5), (run, y + uniform(44, 90), 6)], color)
    return rim


def spill() -> Svg:
    """The road runs out of the wall, and its colours swirl together in a puddle."""
    puddle = blob(
        "266,699 266,699 250,726 214,744 262,766 276,792 336,806 330,842 410,866 500,850 "
        "560,862 610,826 566,790 590,752 546,728 536,699 536,699"
    )
    marbling = rainbow_band(
        "400,698,272 384,730,340 430,764,380 416,800,400 470,834,330 450,874,300"
    )
    gloss = dabs(40, (280, 706, 580, 860), "#ffffff", 0, 34, 2, 0.6)
    drops = "".join(
        ellipse(gauss(440, 100), uniform(868, 896), size, size / 3, choice(RAINBOW))
        for size in range(4, 16)
    )
    prints = "".join(
        place(
            ellipse(0, 0, 15, 7, RAINBOW[i + 1]) + ellipse(-23, 1, 7, 6, RAINBOW[i + 1]),
            x,
            y,
            1,
            -34,
        )
        for i, (x, y) in enumerate(((34, 880), (44, 832), (96, 822)))
    )
    return (
        place(shape(puddle, "#101018", 0.6), 0, 4)
        + shape(puddle, RAINBOW[0])
        + clip(puddle, marbling + gloss)
        + drops
        + prints
    )


def greyed(color: str) -> str:
    return mix("#484c58 #e4e6ea #ffffff", sum(bytes.fromhex(color[1:])) / 765)


def painter() -> Svg:
    shadow = blur(6, taper("170,800,26 60,880,70", "#101018", 0.5))
    figure = her_body(greyed) + fade(her_body(str), 214, 560, 250, 562)
    return (
        shadow
        + shaded(figure, "#201c40", 10, -3, "#fff8d8", 2.5, 0.5)
        + place(her_head(), 262, 386, 1.2, -10)
        + brush()
    )


def her_body(tone: Tone) -> Svg:
    denim, shirt, skin = tone("#2048a8"), tone("#ffdc48"), tone("#9c5c3c")
    boot = shape("M-14-14H12Q14 0 34 4Q44 8 42 18H-16Z", tone("#e8304c"))
    boot += rect(-17, 15, 60, 5, tone("#fff4e4"), corner=2)
    smock = (
        "M236 436C206 446 204 500 196 540C186 580 160 600 132 612C180 650 260 640 306 598"
        "C284 560 292 500 282 460Q270 436 236 436Z"
    )
    folds = line(
        "M226 530Q214 590 184 630M252 540Q250 590 236 636M270 560l12 50", tone("#e08820"), 3, 0.6
    )
    return (
        taper("222,600,54 194,690,37 166,730,32 140,762,25", tone("#6888d8"))
        + place(boot, 136, 772, 1, 28)
        + taper("244,590,56 326,596,41 334,630,34 334,676,25", denim)
        + place(boot, 334, 684, 1, -6)
        + line("M128 750l22 16M321 668h27", tone("#90c0f8"), 8)
        + taper("300,452,18 338,418,16 356,372,12", skin)
        + taper("262,462,34 306,448,28 322,434,25", shirt)
        + taper("356,374,14 361,358,18", skin)
        + taper("256,412,20 252,444,22", skin)
        + shape(smock, shirt)
        + clip(smock, folds + paint_splashes(tone))
        + taper("180,502,17 140,520,14 112,522,11", skin)
        + taper("232,460,32 196,492,27 172,506,24", tone("#f8c030"))
        + line("M112 521l-16-7M110 522l-18 0M110 525l-15 6M116 519l-6-11", skin, 5)
        + taper("270,436,10 248,442,16 222,432,10 186,440,16 150,422,3", tone("#e8304c"))
    )


def paint_splashes(tone: Tone) -> Svg:
    return "".join(
        dab(
            uniform(150, 300),
            uniform(470, 630),
            uniform(6, 16),
            4,
            uniform(0, 360),
            tone(choice(RAINBOW)),
        )
        for _ in range(70)
    )


def her_head() -> Svg:
    face = (
        "M-20-14C-14-34 18-34 23-12L24-4L31 6Q31 10 25 11L26 16L23 22Q22 34 8 33"
        "C-10 30-24 14-20-14Z"
    )
    curls = ""
    for _ in range(190):
        x, y = gauss(0, 1), gauss(0, 1)
        reach = 34 * random() ** 0.4 / hypot(x, y)
        color = choice(("#201424", "#382030", "#503040"))
        curls += circle(-20 + x * reach * 1.1, -22 + y * reach, uniform(4, 7), color)
    return (
        curls
        + shaded(shape(face, "#9c5c3c"), "#482038", 7, -2, "#ffd8a0", 1.5, 0.5)
        + glow(8, 10, 11, "#f05050", 0.7)
        + taper("20,-26,7 -4,-22,11 -22,2,7", "#ffd430")
        + line("M8-2q5-6 11-1", "#201424", 2)
        + line("M8-11q6-4 12-1", "#201424", 1.5)
        + shape("M11 15Q18 18 25 16L23 22Q14 24 11 15Z", "#fff")
        + circle(-10, 8, 5, "#8c5034")
        + line(oval(-10, 19, 5, 6), "#ffd430", 2)
    )


def brush() -> Svg:
    flick = "".join(
        circle(392 + gauss(0, 20), 284 + gauss(0, 14), uniform(1.5, 4), choice(RAINBOW))
        for _ in range(16)
    )
    return (
        taper("350,388,4 372,328,7", "#603020")
        + line("M371 331l4-12", "#f0f0f8", 9)
        + dab(373, 324, 42, 13, -68, "#e8304c")
        + line("M355 360l11 3M354 366l10 3", "#8c5034", 6)
        + flick
    )


def bucket() -> Svg:
    tin = (
        shape("M-26-34H26L33 30H-33Z", linear("#484c58 #d0d4dc #7c8088", -30, 0, 30, 0))
        + line("M-28-14H28M-30 10H30", "#484c58", 1.5)
        + ellipse(0, 30, 34, 12, "#e0e4e8")
        + ellipse(0, 30, 30, 9, "#b81838")
        + line("M-32 24Q-66-6-40-30", "#c0c4cc", 2.5)
    )
    return (
        ellipse(190, 878, 56, 9, "#101018", 0.6)
        + place(tin, 188, 848, 1, -80)
        + taper("220,862,16 238,878,12 266,882,18", RAINBOW[0])
        + ellipse(266, 884, 42, 9, RAINBOW[0])
    )


def pigeon() -> Svg:
    body = shape(
        blob("-64,-16 -30,-40 0,-52 10,-76 26,-80 34,-66 32,-50 34,-30 12,-12 -22,-14"), "#989ca8"
    )
    body += dabs(30, (8, -60, 28, -36), "#585c68 #c8ccd4", 110, 9, 3, 0.7)
    wing = "".join(
        dab(10 - i, -42 + i, 66 - i * 3, 9, 236 - i * 14, color) for i, color in enumerate(RAINBOW)
    )
    return (
        place(
            line("M-2-14V0h9M10-14l3 13h9", "#d8a0a0", 2.5)
            + shaded(body, "#282a34", 5, -7, "#fff", 2)
            + wing
            + shape("M33-72l12 3l-12 5Z", "#e8e4e0")
            + circle(24, -71, 3.5, "#ff8420")
            + circle(24.5, -71, 1.7, "#000"),
            92,
            300,
            1,
        )
        + rect(36, 300, 110, 9, "#a8aab0")
        + rect(40, 309, 102, 8, "#181a24", 0.6)
    )
