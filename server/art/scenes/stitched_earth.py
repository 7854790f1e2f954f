"""Golden farmland has split along a deep blue chasm, and a needle taller than any
tower is sewing it shut with red thread. Two neighbours have come out of their houses on either
side and hold out their arms across the gap. A goat is already crossing on one of the stitches.
"""

from itertools import pairwise
from math import atan2, degrees, dist, sin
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
    glow,
    line,
    linear,
    mix,
    place,
    polygon,
    rect,
    shaded,
    shape,
    specks,
    spline,
    taper,
    vignette,
)

WEST = "330,262 306,300 322,350 274,410 270,480 214,550 206,630 166,710 160,810 110,930"
EAST = "331,262 312,300 338,350 312,410 346,480 346,550 396,630 400,710 440,810 470,930"
STITCHES = (
    (304, 276, 336, 292),
    (334, 276, 296, 294),
    (290, 314, 352, 344),
    (340, 312, 296, 346),
    (282, 368, 342, 414),
    (350, 370, 252, 412),
    (250, 446, 372, 514),
    (352, 446, 222, 512),
)
HORIZON = 258
CROPS = "#f0c058 #e0a038 #f8d878 #c88430 #b8a040 #ecb048 #98903c"
SHADE = "#34407c"
THREAD = "#dc2028"


def draw() -> Svg:
    land = sky() + fields() + orchards() + chasm()
    homes = house(70, 650, "#2c6c90", flip=False) + house(530, 680, "#38785c", flip=True)
    return land + homes + stitches() + needle() + neighbours() + goat() + vignette("#30204c", 0.35)


def sky() -> Svg:
    tones = "#182060 #283c90 #5878b8 #f0c8a8"

    def tint(x: float, y: float) -> str:
        return mix(tones, y / HORIZON + gauss(0, 0.07))

    return (
        backdrop(linear(tones, 0, 0, 0, HORIZON))
        + dabs(320, (-40, 0, 600, HORIZON), tint, -4, 80, 6, 0.45)
        + specks(60, (0, 0, 600, 130), "#fff4d8")
        + glow(40, 250, 200, "#fff0c0")
        + shape("M-30 256Q60 222 150 250T330 246T520 238T630 246V290H-30Z", "#8880b0")
    )


def ground_point(across: float, depth: float) -> tuple[float, float]:
    """Where a corner of the fields falls on the card. They ruck up like cloth towards the seam."""
    y = HORIZON + 7.5 * depth**2
    ruck = sin(across * 1.1 + depth * 0.5) * depth * 3.4 - min(abs(across), 4) * depth * 1.5
    return 300 + across * (36 + depth * 11), y + ruck


def fields() -> Svg:
    quilt = rect(-30, HORIZON, 660, 700, "#e0a038")
    quilt += "".join(field(across, depth) for depth in range(11) for across in range(-9, 9))
    stubble = dabs(700, (0, 400, 600, 900), "#fff0a8 #a86420", -80, 11, 1.4, 0.6)
    haze = linear("#ffe0b8/.8 #ffe0b8/0", 0, HORIZON, 0, 400)
    return quilt + stubble + rect(-30, HORIZON - 4, 660, 150, haze)


def field(across: int, depth: int) -> Svg:
    def run(*corners: tuple[float, float]) -> list[tuple[float, float]]:
        return [
            ground_point(across + x1 + (x2 - x1) * step / 6, depth + y1 + (y2 - y1) * step / 6)
            for (x1, y1), (x2, y2) in pairwise(corners)
            for step in range(7)
        ]

    border = run((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
    if all(not -20 < x < 620 for x, _ in border):
        return ""
    crop = choice(CROPS.split())
    patch = shape(
        polygon(border),
        linear(f"{crop} {crop} {mix(crop + ' #784860', 0.35)}", *border[0], *border[14]),
    )
    for step in range(1, 6):
        share = step / 6
        furrow = (
            run((share, 0), (share, 1)) if (across + depth) % 2 else run((0, share), (1, share))
        )
        patch += line(curve(furrow), "#985820", 0.5 + depth * 0.28, 0.3)
    return patch + line(polygon(border), "#687038", 0.6 + depth * 0.5, 0.7)


def orchards() -> Svg:
    trees = ""
    for x, y in (
        (200, 320),
        (176, 328),
        (560, 340),
        (40, 420),
        (72, 412),
        (104, 404),
        (540, 450),
        (574, 462),
    ):
        crown = shape(
            "M0 0C-20-10-10-50 0-80C10-50 20-10 0 0Z", linear("#78883c #1c3c40", -10, 0, 8, 0)
        )
        crown += dabs(24, (-7, -46, 5, -4), "#a8b050 #18343c", -90, 12, 2, 0.7)
        trees += place(dab(0, -2, 70, 12, 18, SHADE, 0.45) + crown, x, y, (y - 200) / 260)
    return trees


def chasm() -> Svg:
    west, east = ([(x + gauss(0, y / 170), y) for x, y in spline(side, 5)] for side in (WEST, EAST))
    gap = polygon(west + east[::-1])
    walls = backdrop(linear("#101438 #141c58 #28489c", 0, 300, 0, 930))
    for edge, rock in ((west, "#6868a8 #34407c #182058"), (east, "#f0a050 #a85848 #483870")):
        for (x1, y1), (x2, y2) in pairwise(edge):
            drop, inwards = y1 * uniform(0.3, 0.4), (290 - x1) * 0.3
            tone = uniform(0, 0.3)
            paint = linear(
                f"{mix(rock, tone)} {mix(rock, tone + 0.4)} #182058/0",
                x1,
                y1,
                x1 + inwards * 0.4,
                y1 + drop,
            )
            walls += shape(
                polygon([(x1, y1), (x2, y2), (x2 + inwards, y2 + drop), (x1 + inwards, y1 + drop)]),
                paint,
            )
        for x, y in edge * 5:
            layer = uniform(0.01, 0.2)
            crag = shape("M0 0L12 4L9 26L2 44L-7 20Z", mix(rock, layer * 4 + gauss(0, 0.14)), 0.8)
            crag += shape("M0 0L-7 20L2 44Z", "#141840", 0.3)
            crag += line("M0 0l12 4", mix(rock, layer), 2)
            walls += place(
                crag, x + (290 - x) * layer, y * (1 + layer), y / 700, (x - 290) / 14, 1 - layer * 3
            )
    walls += dabs(260, (40, 400, 520, 900), "#101438 #8080c0", 90, 34, 2, 0.25)
    river = taper("286,730,1 272,780,4 296,830,8 262,880,13 276,930,18", "#80c8f0", 0.8)
    return (
        line(curve(west), "#402038", 5)
        + clip(gap, walls + glow(280, 890, 130, "#68a8e8", 0.6) + river)
        + line(curve(west[14:]) + curve(east[14:]), "#fce090", 1.5)
        + swallows()
    )


def swallows() -> Svg:
    return "".join(
        line(f"M{x} {y}q7-6 12 2q5-8 12-3", "#fff4e0", 2)
        for x, y in ((206, 836), (326, 790), (344, 846))
    )


def yarn(points: str, width: float) -> Svg:
    plies, last = "", (-99.0, -99.0)
    for (x, y), (next_x, next_y) in pairwise(spline(points, 60)):
        if dist((x, y), last) < width * 0.6:
            continue
        last, heading = (x, y), degrees(atan2(next_y - y, next_x - x))
        ply = dab(
            -width * 0.8, -width * 0.5, width * 2, width * 0.5, 32, choice([THREAD, "#f04038"])
        )
        ply += dab(-width * 0.6, -width * 0.4, width, width * 0.14, 28, "#ffa080", 0.8)
        plies += place(ply + dab(0, 0, width * 1.5, 0.6, gauss(0, 40), THREAD), x, y, turn=heading)
    return line(curve(points), "#900c20", width) + plies


def stitches() -> Svg:
    seam = ""
    for x1, y1, x2, y2 in STITCHES:
        width = (y1 - 170) / 17
        seam += line(f"M{x1} {y1}Q{(x1 + x2) / 2 + 8} {y2 + width} {x2} {y2}", SHADE, width, 0.35)
        for x, y, outwards in ((x1, y1, 180), (x2, y2, 0)):
            seam += "".join(
                dab(x, y, width * 5, width * 0.3, outwards + a, "#804020", 0.5)
                for a in (-30, 0, 30)
            )
            seam += ellipse(x, y + 1, width, width * 0.7, "#401828")
        seam += yarn(f"{x1},{y1} {(x1 + x2) / 2},{(y1 + y2) / 2 - width * 1.2} {x2},{y2}", width)
    holes = ellipse(176, 612, 14, 9, "#401828") + ellipse(410, 628, 14, 9, "#401828")
    return seam + holes + yarn("176,612 230,620 290,628 350,630 410,628", 17)


def needle() -> Svg:
    steel = (
        "M0 0C-12-80-22-260-24-420C-25-470-35-500-34-556Q-30-606 0-608Q30-606 34-556"
        "C35-500 25-470 24-420C22-260 12-80 0 0Z"
    )
    eye = "M0-474Q20-520 16-562Q0-598-16-562Q-20-520 0-474Z"
    polish = linear("#b8c8e8 #ffffff #ffffff #98a8d0 #384078 #c8d0e8", -30, 0, 30, 0)
    body = line(steel + eye, "#28305c", 2, 0.7) + shape(steel + eye, polish)
    body += line("M0-468V-400", "#384070", 3, 0.6)
    shadow = blur(3, taper("416,626,3 520,570,22 640,510,36", SHADE, 0.5))
    tail = yarn("506,104 550,112 572,170 556,230 584,290", 15)
    loop = yarn(
        "506,104 430,76 340,110 250,190 150,200 96,130 140,62 214,84 226,190 170,330 "
        "140,480 176,612",
        16,
    )
    glint = glow(470, 240, 60, "#fff")
    glint += "".join(dab(470, 240, 50, 3, angle, "#fff") for angle in (0, 90, 180, 270))
    return shadow + tail + place(body, 412, 634, 1, 10) + loop + glint


def house(x: float, y: float, shutters: str, flip: bool) -> Svg:
    roof = "M-58-62L-34-118L34-132L8-56Z"
    tiles = "".join(
        dab(
            -58 + column * 8.5 + row * 3.6,
            -62 - row * 9 - column * (row * 0.3 - 0.7),
            12,
            5,
            112,
            choice(["#e87848", "#b84830", "#f09058"]),
        )
        for row in range(8)
        for column in range(9)
    )
    front, side = ("#9898c4", "#fff4dc") if not flip else ("#fff4dc", "#9898c4")
    cottage = (
        shape("M-52-64L10-60V6L-52-6Z", side)
        + shape("M10-60L34-126L62-76V-14L10 6Z", front)
        + shape(roof, "#a03828")
        + clip(roof, tiles)
        + line("M8-56L34-132L66-74", "#782828", 4)
        + shape("M-18-112v-26l13-2v26Z", side)
        + taper("-11,-144,4 -4,-160,9 -14,-178,12 0,-196,2", "#fff", 0.6)
        + shape("M26 0V-36Q36-52 46-42V-8Z", shutters)
        + ellipse(36, -82, 6, 8, "#282850")
        + shape("M-40-46l38 4v24l-38-6Z", shutters)
        + shape("M-30-45l18 2v23l-18-3Z", "#ffd868")
        + line("M-21-44v22M-30-34l18 2", "#603020", 1.3)
        + dabs(50, (-54, -4, 8, 8), "#587038 #384c30 #e84838", -90, 12, 3, 1)
    )
    return ellipse(x + 26, y + 2, 66, 17, SHADE, 0.45) + place(cottage, x, y, 1, flip=flip)


def neighbours() -> Svg:
    shadows = ellipse(90, 866, 46, 8, SHADE, 0.5) + ellipse(510, 872, 50, 8, SHADE, 0.5)
    pair = place(woman(), 78, 864, 2.2, 8) + place(man(), 504, 870, 2.2, -8, flip=True)
    return shadows + shaded(pair, SHADE, -6, -3, "#fff0c0", 1.5, 0.5)


def woman() -> Svg:
    skin, dress = "#a86840", "M-2-62H11Q16-52 13-44Q22-30 22-14Q0-6-22-14Q-14-32-4-44Q-8-54-2-62Z"
    return (
        line("M-6-14l-1 13h6M6-14l2 13h6", "#382030", 3.4)
        + shape(dress, "#2c6c90")
        + clip(dress, specks(70, (-22, -62, 22, -8), "#c8e8f0", 0.5, 0.9))
        + shape("M5-45H13Q21-30 21-17L7-14Z", "#fff4dc")
        + line("M13-44H-4l-8-3m8 3l-7 5", "#fff4dc", 1.8)
        + taper("34,-58,4 41,-62,5 46,-65,1.5", skin)
        + taper("5,-57,8 21,-53,6.5 34,-58,5", "#4088a8")
        + circle(-4, -79, 6, "#f0ece8")
        + circle(5, -73, 10, "#f0ece8")
        + shape("M13-79Q17-75 16-72L19-69L16-68Q16-61 9-62Q2-64 4-71Q10-72 13-79Z", skin)
        + line("M11-71q1.5-2 3 0M11-66q2 2 4 0", "#301820", 0.9)
        + taper("12,-61,3 2,-62,5 -10,-58,1", THREAD)
    )


def man() -> Svg:
    skin, felt = "#e8a878", "#483048"
    return (
        taper("-3,-34,11 -10,-17,8 -17,-3,6", felt)
        + taper("5,-34,11 13,-19,8 11,-2,6", felt)
        + line("M-18-1h8M10 0h8", "#281820", 4)
        + shape("M1-67Q12-69 16-62Q19-44 13-30L-10-31Q-8-54 1-67Z", "#fff4dc")
        + shape("M1-67L10-66Q14-46 9-28L-12-28Q-9-54 1-67Z", "#38785c")
        + taper("6,-59,8 22,-55,6.5 36,-63,5", "#fff4dc")
        + line("M38-62l5-16M39-64l10-11", "#487038", 1.4)
        + circle(39, -65, 3.2, skin)
        + specks(30, (39, -85, 53, -74), "#fff #ff7080 #ffd840", 1.6, 3)
        + circle(11, -75, 8, skin)
        + circle(19, -75, 2, skin)
        + shape("M4-76q6 6 15 3q1 12-7 11q-7-3-8-14Z", "#684030")
        + line("M13-77q1.5-2 3 0M13-70q2 2 4 0", "#201018", 0.9)
        + ellipse(10, -82, 15, 2.6, felt, turn=-8)
        + shape("M2-82q6-16 15-2Z", felt)
    )


def goat() -> Svg:
    coat = "#fffaf0"
    legs = line("M-18-20l-5 9l3 11M-12-20l2 10l-2 10M12-20V0M16-22l10 5l-2 9", coat, 3.4)
    body = shape(
        blob("-24,-34 -4,-36 12,-38 20,-52 28,-54 38,-42 34,-39 26,-41 20,-22 0,-17 -20,-20"), coat
    )
    tufts = (
        dab(-22, -33, 12, 4, -130, coat)
        + dab(32, -41, 11, 3, 95, coat)
        + dab(22, -50, 12, 3, 170, "#d8c8c0")
    )
    tufts += dabs(20, (-18, -28, 16, -19), "#fffaf0 #b8b8d8", 95, 9, 2, 1)
    horns = taper("25,-53,4 19,-64,3 9,-64,1", "#d8a050")
    return place(
        legs
        + body
        + tufts
        + horns
        + circle(29, -48, 1.2, "#201830")
        + circle(24, -29, 3, "#f8c030"),
        284,
        620,
        1.45,
        5,
    )
