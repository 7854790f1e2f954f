"""A great dark herd of horned cattle thunders down from the horizon like a river, and splits in two
around one person asleep on a red blanket. The sleeper wears a cowbell. A single white calf has
stopped to look.
"""

from itertools import pairwise
from math import hypot, pow
from random import choice, gauss, uniform

from art.wanderings.kit import (
    CERULEAN,
    GAMBOGE,
    INDIGO,
    INK,
    LIE,
    MOSS,
    NIGHT,
    OCHRE,
    PAPER,
    PINE,
    PLUM,
    ROSE,
    SAGE,
    SEPIA,
    SIENNA,
    SKINS,
    SLATE,
    VERMILION,
    VIOLET,
    Person,
    Svg,
    along,
    bleed,
    blob,
    box,
    curve,
    dab,
    deep,
    grass,
    ink,
    lift,
    mix,
    moved,
    oval,
    pale,
    place,
    ragged,
    ribbon,
    ripples,
    shadow,
    shape,
    sheet,
    solid,
    spatter,
    spline,
    tree,
    wash,
)
from art.wanderings.kit.outlines import path, trace

# Each is "x,y,width ...", from far to near.
RIVER = "90,128,10 250,146,44 400,182,80 410,230,110 330,290,150 312,350,150"
LEFT = "280,360,100 200,430,110 124,510,110 60,610,90"
RIGHT = "345,360,100 420,430,110 486,510,110 546,620,90"
LEADERS = [
    (170, 520, -0.5),
    (446, 530, 0.5),
    (140, 590, -0.6),
    (474, 600, 0.6),
    (112, 664, -0.6),
    (484, 690, 0.6),
    (34, 716, -0.6),
    (512, 770, 0.6),
    (112, 744, -0.7),
    (452, 868, 0.85),
    (132, 838, -0.8),
]
HIDES = (
    NIGHT,
    deep(SEPIA, 0.65),
    deep(INDIGO, 0.5),
    deep(PLUM, 0.5),
    deep(SEPIA, 0.35),
    deep(SIENNA, 0.5),
)
DUST = pale(mix(f"{OCHRE} {ROSE}", 0.35), 0.45)

# A bull at the gallop, facing right: stretched out, landing and gathered.
BODY = (
    "M66-84C52-112 20-120-2-106C-24-94-44-98-62-96Q-84-90-80-66Q-74-48-52-50"
    "Q-30-50-10-40Q20-28 46-36Q64-44 72-60Z"
)
STRIDES = (
    (
        "-62,-70,34 -84,-46,17 -106,-40,9 -126,-26,8",
        "-54,-64,28 -68,-36,14 -90,-24,8 -104,-8,7",
        "36,-52,28 64,-32,13 80,-20,8 96,-10,8",
        "28,-50,24 54,-24,12 50,-10,8 38,-6,7",
    ),
    (
        "-62,-70,34 -72,-42,17 -96,-44,9 -112,-34,8",
        "-54,-64,28 -52,-36,14 -74,-24,8 -82,-8,7",
        "36,-52,28 50,-26,13 58,-12,8 68,2,8",
        "24,-50,24 18,-24,12 6,-12,8 -6,-4,7",
    ),
    (
        "-60,-70,34 -42,-40,17 -52,-22,9 -34,-4,8",
        "-60,-64,28 -62,-36,14 -78,-20,8 -72,-2,7",
        "36,-52,28 60,-34,13 56,-20,8 42,-14,8",
        "26,-50,24 28,-24,12 14,-14,8 0,-10,7",
    ),
)
TAILS = (
    "-74,-88,6 -96,-104,4 -116,-98,4 -134,-106,9 -148,-116,1",
    "-74,-88,6 -98,-88,4 -116,-100,4 -132,-98,9 -148,-92,1",
)
SKULL = (
    "M-18-18Q0-28 18-18Q22 0 16 14Q20 32 6 34Q-8 34-8 20Q-20 4-18-18Z"
    + oval(-25, -6, 11, 5)
    + oval(24, -8, 9, 4)
)
HORNS = "M-13-20Q-36-18-33-48Q-50-14-15-11ZM13-20Q34-20 34-48Q48-16 15-12Z"


def draw() -> Svg:
    cattle = sorted(
        places(RIVER, 0) + places(LEFT, -1) + places(RIGHT, 1) + LEADERS, key=lambda beast: beast[1]
    )
    return sheet(
        plain(),
        torrent(),
        "".join(bull(*beast) for beast in cattle),
        place(sleeper() + calf(), 50, 30, 0.84),
    )


def stature(y: float) -> float:
    return 5 + pow((y - 110) / 700, 1.15) * 92


def places(stream: str, side: int) -> list[tuple[float, float, float]]:
    """Where each animal of a stream is, and which way it runs, from -1 for left to 1 for right."""
    found: list[tuple[float, float, float]] = []
    course, due = spline(stream, 60), 0.0
    for (x, y, width), (next_x, next_y, _) in pairwise(course):
        size = stature(y)
        due -= hypot((next_x - x) / 2.2, next_y - y) * width / (size * size * 0.72)
        while due < 0:
            due += 1
            across = (len(found) * 0.618 % 1 - 0.5) * width
            heading = side * 0.7 or (1 if y < 215 else -1 if y < 300 else across / 60)
            found.append((x + across, y + gauss(0, size * 0.1 + 3), heading))
    return found


def plain() -> Svg:
    sky = wash(box(-20, -20, 620, 128), f"{pale(SLATE, 0.5)} {pale(ROSE, 0.65)}")
    hills = wash(
        "M-20 122L50 104L130 120L330 116L450 92L520 108L620 98V130H-20Z", pale(VIOLET, 0.55)
    )
    land = wash(
        box(-20, 126, 620, 920),
        f"{pale(OCHRE, 0.75)} {pale(GAMBOGE, 0.7)} {pale(OCHRE, 0.8)} {PAPER}",
    )
    return (
        sky
        + hills
        + land
        + ripples((0, 140, 600, 420), 50, f"{OCHRE} {pale(OCHRE)}", 40)
        + bleed(
            blob("310,470 370,560 416,680 330,760 310,800 290,760 196,680 250,560"),
            f"{pale(SAGE, 0.75)} {pale(SAGE, 0.4)} {pale(SAGE, 0.75)}",
            20,
        )
        + grass((240, 520, 380, 790), 46, f"{MOSS} {SAGE} {OCHRE}", 15)
        + shadow(96, 272, 56, SIENNA)
        + tree(86, 272, 60, f"{SAGE} {MOSS}")
    )


def torrent() -> Svg:
    """The dust above the herd, and the dark that joins it into one shape."""
    dust = ribbon("120,116,16 300,110,60 460,130,110 540,220,120 560,360,100") + ribbon(
        "300,230,40 180,320,90 60,420,130 -20,520,120"
    )
    streaks = "".join(
        dab(
            gauss(x, 26),
            y,
            uniform(30, 90) * y / 600,
            uniform(1.5, 4),
            gauss(90 - side * (800 - y) / 10, 3),
            choice((SIENNA, OCHRE, SEPIA)),
            0.4,
        )
        for side, route in (
            (-1, "270,420 200,520 160,640 150,720"),
            (1, "350,420 416,520 450,640 460,720"),
        )
        for x, y in along(curve(route), 7)
    )
    streams = ragged(
        moved(
            ribbon(RIVER)
            + ribbon(LEFT + " 80,720,150 100,830,150")
            + ribbon(RIGHT + " 520,720,140 510,820,130"),
            0,
            -18,
        )
    )
    billows = lift(dust, 20, 0.55, pale(SIENNA, 0.55)) + lift(moved(dust, -6, -14), 24, 0.4)
    return (
        billows
        + streaks
        + bleed(
            streams,
            f"{pale(VIOLET, 0.4)} {deep(VIOLET, 0.3)} {pale(SEPIA, 0.2)} {pale(SIENNA, 0.5)}",
            12,
        )
    )


def bull(x: float, y: float, heading: float) -> Svg:
    size, flip = stature(y) * uniform(0.88, 1.1) / 100, heading < 0
    length = min(0.9, 0.45 + abs(heading) * 0.45)
    turn = gauss(20, 4) * (-1 if flip else 1)
    hide = mix(f"{choice(HIDES)} {pale(VIOLET, 0.2)}", max(0, (380 - y) / 330))

    def placed(outline: str) -> str:
        foreshortened = path([(u * length, v) for u, v in run] for run in trace(outline))
        return moved(foreshortened, x, y, size, turn, flip)

    def on_head(outline: str) -> str:
        return moved(moved(outline, 70 * length, -68, 1, -26), x, y, size, turn, flip)

    stride = STRIDES[heading < 0] if y > 800 else choice(STRIDES)
    body = placed(BODY + "".join(ribbon(limb) for limb in (*stride, choice(TAILS))))
    horns = shape(on_head(HORNS), pale(OCHRE, 0.85))
    if y < 280:
        return shape(placed(BODY) + on_head(SKULL), hide, 0.9) + horns
    horns = ink(on_head(HORNS), 1.8 * size + 0.3, deep(SEPIA), 0) + horns
    back = shape(
        placed(ribbon("-76,-90,4 -44,-95,12 -4,-102,14 26,-112,18 58,-92,3")),
        mix(f"{hide} {DUST}", 0.4),
        0.7,
    )
    if y > 500:
        back += "".join(
            ink(
                placed(f"M{gauss(20, 24):.0f} {uniform(-104, -50):.0f}q-9-1-20 4"),
                1.3,
                choice((DUST, INK, INK)),
                0,
                0.3,
            )
            for _ in range(30)
        )
    kicked = ""
    if y > 440:
        kicked = lift(placed(ribbon("30,0,14 -60,-8,34 -150,-30,50")), 7, 0.5, DUST)
        kicked += shadow(x, y + 6 * size, 130 * size, SEPIA, 0.3) + spatter(
            x, y, 50 * size, f"{SEPIA} {SIENNA}", 14, 2.2
        )
    face = shape(on_head(oval(6, 28, 11, 7)), DUST, 0.45) + shape(
        on_head(oval(-8, -2, 3.4, 2.4) + oval(14, -3, 3, 2.4)), PAPER, 0.8
    )
    face += shape(
        on_head(oval(-7, -2, 2) + oval(15, -3, 2) + oval(1, 28, 2) + oval(11, 28, 2)), INK
    )
    return (
        kicked
        + solid(body, f"{pale(hide, 0.1)} {hide}", 0, shade=0, wet=back)
        + solid(on_head(SKULL), f"{deep(hide, 0.2)} {deep(hide, 0.6)}", 0, shade=0, wet=face)
        + horns
    )


def sleeper() -> Svg:
    blanket = "M216 728Q300 716 392 722Q404 760 424 792Q310 808 190 798Q208 764 216 728Z"
    stripes = ink(
        "M228 728L204 798M236 727L214 799M380 722L408 793M372 722L398 794", 2.4, pale(GAMBOGE), 0.05
    )
    person = Person(
        304,
        776,
        160,
        LIE.but(far_foot=(24, -4), near_hand=(-4, -16)),
        pale(CERULEAN, 0.5),
        "jacket",
        skin=SKINS[3],
        hair="curls",
        legs=INDIGO,
        mood="asleep",
    )
    bell = moved("M-5 0H5L10 19H-10Z" + oval(0, 20, 3), 260, 770, 0.9, -8)
    return (
        solid(blanket, VERMILION, wet=stripes)
        + person.draw()
        + ink("M255 752L260 772", 2.6, SEPIA, 0)
        + solid(bell, GAMBOGE, 1)
    )


def calf() -> Svg:
    def placed(outline: str) -> str:
        return moved(outline, 314, 712, 0.9)

    far = ribbon("-14,-50,14 -12,-24,7 -8,-2,6") + ribbon("34,-54,18 36,-28,7 32,-4,6")
    body = (
        blob("-36,-70 -10,-80 20,-78 46,-78 52,-56 34,-42 0,-40 -28,-44")
        + ribbon("-24,-54,18 -28,-24,8 -32,2,7")
        + ribbon("42,-60,22 50,-28,8 48,0,7")
        + ribbon("-22,-66,28 -46,-56,22")
        + ribbon("48,-74,4 60,-62,3 60,-42,5")
    )

    def on_head(outline: str) -> str:
        return placed(moved(outline, -54, -46, 1, 16))

    ears = "M-10-10Q-26-24-34-14Q-26-2-10-4ZM10-10Q26-24 34-14Q26-2 10-4Z"
    return (
        shadow(322, 700, 100, PINE)
        + solid(placed(far), pale(SLATE, 0.65), 1)
        + solid(placed(body), PAPER, 1.1, shade=0.14)
        + solid(on_head(ears), pale(ROSE), 0.9)
        + solid(
            on_head("M-14-10Q0-24 14-10Q16 4 9 16Q10 27 0 27Q-10 27-9 16Q-16 4-14-10Z"),
            PAPER,
            1,
            shade=0.1,
            wet=shape(on_head(oval(0, 23, 10, 7)), ROSE),
        )
        + shape(on_head(oval(-8, 2, 2.2, 2.8) + oval(8, 2, 2.2, 2.8)), INK)
    )
