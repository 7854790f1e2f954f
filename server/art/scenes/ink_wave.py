"""A toppled inkwell floods a writing desk, and the ink rears up into a towering blue-black wave. A
paper boat with a red quill for its sail and one tiny sailor climbs bravely up its face, among
golden pen nibs that swim like fish. The spattering crest curls over a lone candle and scatters the
pages.
"""

from itertools import pairwise
from math import atan2, degrees, hypot, sin
from random import choice, gauss, randrange, uniform

from art.kit import (
    Svg,
    backdrop,
    circle,
    dab,
    dabs,
    ellipse,
    fade,
    glow,
    line,
    linear,
    mix,
    place,
    polygon,
    radial,
    rect,
    shape,
    specks,
    spline,
    taper,
    vignette,
)

HOLLOW = "196,790 250,716 286,600 306,470 280,366 218,330 168,350 168,400"
BACK = "196,818 470,880 700,720 680,330 510,90 260,56 92,200 140,384"
INK = "#060a24 #101c54 #203c94 #4a7cd0 #b8dcf8"


def draw() -> Svg:
    return (
        parchment()
        + desk()
        + pages()
        + candle()
        + wave()
        + crest()
        + nib_fish()
        + inkwell()
        + boat()
        + swell()
        + vignette("#3a1c10", 0.5, 280, 480)
    )


def parchment() -> Svg:
    def tint(x: float, y: float) -> str:
        return mix("#fff8dc #e8bc7c #b0703c", gauss(hypot(x - 96, y - 500) / 620, 0.12))

    def halo(x: float, y: float) -> float:
        return degrees(atan2(y - 500, x - 96)) + 90

    paper = backdrop(radial("#fff4d0 #e4b470 #9c6038", 96, 500, 680))
    return paper + dabs(700, (-20, -20, 620, 740), tint, halo, 50, 6, 0.45)


def desk() -> Svg:
    return (
        rect(-30, 716, 660, 220, linear("#a85a30 #5e2818", 60, 716, 160, 930))
        + dabs(200, (-60, 720, 600, 900), "#d88c48 #3a140c", 0, 100, 2.4, 0.4)
        + shape("M60 812L380 770L470 910L90 930Z", "#2a100c", 0.4)
        + shape("M54 804L376 764L464 904L84 922Z", linear("#fff4d8 #e0c494", 60, 800, 400, 900))
    )


def pages() -> Svg:
    sheet = "M-30-36Q0-26 28-40Q22 0 38 32Q6 44-24 36Q-36 0-30-36Z"
    page = place(shape(sheet, "#7a4420", 0.25), 5, 6) + shape(
        sheet, linear("#fffef4 #ecd8b0", -30, -30, 30, 30)
    )
    page += shape("M38 32L20 38L24 20Z", "#c8a878")
    flying = (60, 70, 1, -30), (548, 50, 0.9, 40), (214, 500, 0.6, 20)
    return "".join(
        place(page + specks(6, (-20, -20, 20, 24), "#101c54", 1, 5), *pose) for pose in flying
    )


def candle() -> Svg:
    brass = linear("#7a4818 #ffe090 #b87828 #5a3010", 30, 0, 150, 0)
    wax = rect(68, 552, 42, 140, linear("#e84830 #c02420 #701420", 68, 0, 110, 0), corner=5)
    for x, length in ((70, 56), (84, 26), (100, 74), (109, 34)):
        wax += taper([(x, 555, 11), (x, 555 + length * 0.7, 6), (x, 555 + length, 9)], "#f8684a")
    tongue = "M0 0C-24-4-24-34-22-48C-22-64-30-76-38-86C-4-72 30-14 0 0Z"
    return (
        ellipse(100, 744, 66, 10, "#2a100c", 0.5)
        + ellipse(90, 734, 58, 12, brass)
        + shape("M60 686h58q0 16-18 20q-6 12 10 26H68q16-14 10-26q-18-4-18-20Z", brass)
        + wax
        + ellipse(89, 553, 21, 5, "#ffb080")
        + glow(84, 510, 130, "#ffffff", 0.9)
        + place(shape(tongue, linear("#f05a18 #ffb020", 0, -86, 0, 0)), 90, 546)
        + place(shape(tongue, "#fffbd0"), 90, 544, 0.58)
        + line("M89 553l-1-14", "#2a100c", 2.5)
    )


def current(share: float) -> list[tuple[float, float]]:
    """One line of flow, from the hollow of the wave (0) to its back (1)."""
    banks = zip(spline(HOLLOW, 12), spline(BACK, 12), strict=True)
    return [
        (near[0] + (far[0] - near[0]) * share, near[1] + (far[1] - near[1]) * share)
        for near, far in banks
    ]


def streak(share: float, start: int, length: int, width: float, color: str, opacity: float) -> Svg:
    run = current(share)[start : start + length : 2]
    last = len(run) - 1
    swelling = [
        (x, y, width * (0.05 + 4 * i * (last - i) / last**2)) for i, (x, y) in enumerate(run)
    ]
    return taper(swelling, color, opacity)


def wave() -> Svg:
    ink = shape(
        polygon(current(0) + current(1)[::-1]), radial("#203c94 #101c54 #060a24", 250, 480, 470)
    )
    for _ in range(420):
        share = uniform(0.02, 0.98)
        tone = gauss(0.5 - share * 0.4 + 0.13 * sin(share * 26), 0.12)
        ink += streak(share, randrange(76), randrange(8, 22), uniform(2, 11), mix(INK, tone), 0.65)
    for _ in range(90):
        share = min(0.98, abs(gauss(choice((0.04, 0.3, 0.55, 0.9)), 0.03)))
        color = "#ffd898" if share < 0.08 else "#b8dcf8"
        ink += streak(share, randrange(76), randrange(7, 16), uniform(1, 3.4), color, 0.75)
    return ink


def crest() -> Svg:
    splash = ""
    for (x, y), (next_x, next_y) in pairwise(current(0.97)[50:]):
        heading = degrees(atan2(next_y - y, next_x - x)) + gauss(38, 14)
        reach = uniform(30, 84)
        finger = taper(
            [(-14, 4, 26), (reach * 0.4, 0, 9), (reach * 0.8, -5, 4), (reach, -10, 11)], "#0c1648"
        )
        finger += circle(reach - 1, -12, 1.8, "#b8dcf8") + dab(
            0, 2, reach * 0.5, 1.6, -4, "#4a7cd0"
        )
        finger += circle(reach + uniform(14, 30), gauss(-18, 6), uniform(2, 6), "#0c1648")
        splash += place(finger, x, y, turn=heading)
    for x, y in current(0.92)[44:]:
        splash += specks(9, (x - 10, y - 12, x + 30, y + 24), "#b8dcf8 #ffffff #4a7cd0", 0.8, 4)
    for x, y, size in ((160, 452, 1), (182, 560, 0.7), (150, 620, 0.55)):
        drop = shape("M0-22Q14 2 9 8Q0 18-9 8Q-14 2 0-22Z", "#0c1648") + ellipse(
            -4, 4, 1.6, 4, "#b8dcf8"
        )
        splash += place(drop, x, y, size)
    return splash + specks(90, (10, 60, 250, 450), "#0c1648", 0.6, 3)


def inkwell() -> Svg:
    glass = "M-80-44Q-80-54-68-54H6Q30-50 36-24H58V24H36Q30 50 6 54H-68Q-80 54-80 44Z"
    bottle = shape(glass, linear("#d0e8e8 #6a9cb8 #28487c", 0, -54, 0, 54), 0.92)
    bottle += shape("M-70 0Q0 12 58-10V16H30Q22 44 2 45H-70Z", "#0a1240")
    bottle += line("M-66-42H2q14 2 20 14M-70-30v18", "#ffffff", 4, 0.85) + line(
        glass, "#1c3464", 2, 0.6
    )
    bottle += line("M-50-52V52M-20-52V52M8-52V52", "#e8f8ff", 1.5, 0.35)
    bottle += rect(48, -30, 18, 60, linear("#fff0a8 #c88a30 #5a3010", 0, -30, 0, 30), corner=5)
    bottle += ellipse(66, 0, 7, 25, "#060a24")
    blots = "".join(
        ellipse(x, y, size, size * 0.4, "#0c1648")
        + specks(9, (x - 30, y - 12, x + 30, y + 12), "#0c1648", 0.8, 3)
        for x, y, size in ((240, 868, 20), (170, 884, 9), (310, 890, 12))
    )
    blots += taper("420,850,30 360,880,16 372,900,22", "#0c1648")
    blots += taper("560,820,70 540,880,40 600,910,60", "#0c1648")
    pour = taper("186,800,40 230,800,50 300,790,70", "#101c54") + line(
        "M192 790q40 0 80-30", "#b8dcf8", 2, 0.8
    )
    return (
        blots
        + ellipse(116, 852, 88, 12, "#1c0c14", 0.45)
        + place(bottle, 122, 800, 1, -3)
        + fade(pour, 310, 0, 230, 0)
    )


def boat() -> Svg:
    quill = shape("M0-50C-50-90-46-170 14-226C44-170 46-100 0-50Z", "#c82420")
    for step in range(46):
        x, y = -2 + (step / 46) ** 2 * 14, -54 - step * 3.5
        barb = 16 + 32 * sin(step / 46 * 3)
        for lean, colors in ((-142, "#ff7a48 #e83824"), (-42, "#e03020 #901424")):
            quill += dab(x, y, barb * uniform(0.9, 1.15), 2.6, lean, mix(colors, uniform(0, 1)))
    quill += taper("0,-10,6 -1,-110,4 14,-222,1", "#fff0d8")
    folds = (
        ("-110,-26 110,-26 60,10 -60,10", "#8c8cac"),
        ("-54,0 0,-74 0,0", "#fffef4"),
        ("54,0 0,-74 0,0", "#ccc0b4"),
        ("-110,-26 0,-8 0,46 -64,46", "#fffef4"),
        ("110,-26 0,-8 0,46 64,46", "#ecdcc0"),
    )
    sailor = shape("M-82-10l5-34h16l6 34Z", "#ffc830") + circle(-68, -51, 8, "#a86c48")
    sailor += shape("M-82-48q2-18 16-16q8 0 12 10Z", "#ffc830") + line(
        "M-64-38l14 2l8-10", "#ffc830", 5
    )
    sailor += line("M-42-46L6-170", "#fff0d8", 1)
    facets = [shape(polygon(corners), color) for corners, color in folds]
    paper = facets[0] + sailor + "".join(facets[1:])
    paper += line("M-110-26L0-8L110-26M-64 46L0-8L64 46", "#a89078", 1, 0.5)
    paper += shape("M-74 32q16-12 34-2t38 0t38-2t40-2L64 46H-64Z", "#4a7cd0", 0.6)
    return glow(430, 540, 190, "#4a7cd0", 0.45) + place(quill + paper, 452, 584, 1.05, -27)


def swell() -> Svg:
    ridge = "280,750,4 370,690,40 470,650,48 560,586,40 620,500,6"
    foam = taper(ridge, "#101c54")
    for x, y, width in spline(ridge, 22):
        foam += dab(x, y + gauss(0, 8), 50, 3, gauss(-34, 6), mix(INK, uniform(0.1, 0.7)), 0.8)
        top = y - width * 0.5
        foam += specks(int(width / 3), (x - 14, top - 8, x + 6, top + 8), "#d8ecff #7aa8e8", 1, 6)
        foam += specks(2, (x - 26, y - width * 1.3, x, top), "#d8ecff", 0.8, 2.5)
    return foam


def nib_fish() -> Svg:
    nib = shape(
        "M34 0Q14-3 6-13Q-4-7-18-7L-32-14L-26 0L-32 14L-18 7Q-4 7 6 13Q14 3 34 0Z",
        linear("#fff0a8 #e0a030 #8a5018", 0, -13, 0, 13),
    )
    nib += (
        line("M34 0H6", "#101c54", 1.2)
        + circle(5, 0, 2.8, "#101c54")
        + line("M-8-6q4 6 0 12M-14-6q4 6 0 12", "#8a5018", 1)
    )
    shoal = (
        (540, 380, 1, -98),
        (490, 290, 0.9, -122),
        (548, 270, 0.7, -116),
        (420, 200, 0.75, -148),
        (340, 170, 0.55, -168),
    )
    return "".join(place(nib, *pose) for pose in shoal)
