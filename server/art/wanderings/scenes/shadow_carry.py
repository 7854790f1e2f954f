"""Across white salt flats, a woman is bent double under her own huge shadow. It starts at her feet,
peels off the ground and slumps over her back, asleep, with one arm dangling. Far away, a man who
casts no shadow at all strolls by and lifts his hat.
"""

from random import gauss

from art.wanderings.kit import (
    CERULEAN,
    COBALT,
    GAMBOGE,
    INDIGO,
    ORANGE,
    ROSE,
    SEPIA,
    SIENNA,
    SKINS,
    TEAL,
    VERMILION,
    VIOLET,
    WALK,
    Person,
    Pose,
    Svg,
    bleed,
    bloom,
    box,
    deep,
    ink,
    lift,
    mix,
    moved,
    oval,
    pale,
    ribbon,
    shape,
    sheet,
    solid,
    stone,
    wash,
)

WOMAN = Person(
    306,
    828,
    300,
    Pose((-7, -39), 58, 22, (37, -41), (38, -48), (13, -3), (-25, -5)),
    GAMBOGE,
    "dress",
    skin=SKINS[1],
    hair="bun",
    hair_color=SIENNA,
    legs=SKINS[1],
    wind=0.05,
)
DRESS = (
    "M476 284C440 272 424 226 366 222C300 218 268 290 238 346C160 356 108 420 92 520"
    "Q80 610 34 700Q50 730 78 720Q100 752 132 728Q160 746 186 712Q214 706 236 676"
    "Q262 664 284 700L366 664Q376 636 398 628C432 600 420 530 412 480Q408 400 424 340Z"
)
# The shadow's head, upright and facing right.
HEAD = (
    "M-52 20C-76-30-40-72 4-70C40-68 56-44 56-18Q56-10 54-5Q58 6 67 17Q69 25 56 27"
    "Q57 38 51 47C54 68 36 70 18 63C2 58-8 76 0 112L-70 80Q-44 46-52 20Z"
)
BOW = (
    "M0 0C-10-40-40-62-52-44C-60-26-30-6 0 0ZM0 0C-40-14-76-4-70 16C-62 32-26 18 0 0Z"
    "M0-3Q-44 20-56 80L-44 72L-38 84Q-30 30 4 4Z"
)
FINGERS = (
    "0,0,22 1,24,32",
    "-9,30,10 -10,56,9 -15,70,7",
    "-1,34,10 -1,62,9 -7,80,7",
    "7,32,10 8,60,9 3,77,7",
    "13,26,9 15,48,8 13,64,6",
    "-9,12,11 -19,30,10 -20,46,7",
)
DUSK = mix(f"{INDIGO} {VIOLET}", 0.35)


def draw() -> Svg:
    return sheet(sky(), flats(), passer_by(), burden(), bearer())


def sky() -> Svg:
    wet = (
        lift(oval(560, 600, 200, 130), 30, 0.7, pale(GAMBOGE, 0.55))
        + lift(ribbon("-20,150,30 120,128,44 280,120,6"), 12, 0.55)
        + lift(ribbon("330,84,4 480,70,26 620,84,34"), 10, 0.5)
    )
    colors = f"{pale(VIOLET, 0.6)} {pale(ROSE, 0.5)} {pale(ORANGE, 0.62)} {pale(GAMBOGE, 0.7)}"
    hills = "M-20 668L40 650L110 664L300 672L440 666L500 654L560 664L620 658V682H-20Z"
    return wash(box(-20, -20, 620, 680), colors, wet=wet) + solid(
        hills, pale(VIOLET, 0.55), 0, shade=0
    )


def flats() -> Svg:
    crust, y, step = "", 696.0, 7.0
    while y < 890:
        row = [
            (x + gauss(0, step * 0.5), y + (i % 2) * step * 0.4)
            for i, x in enumerate(range(-40, 700, int(step * 3)))
        ]
        crust += "M" + " ".join(f"{x:.0f} {down:.0f}" for x, down in row)
        crust += "".join(
            f"M{x:.0f} {down:.0f}l{(x - 300) * 0.05:.0f} {step * 0.8:.0f}" for x, down in row[1::2]
        )
        y, step = y + step * 1.2, step * 1.32
    pebbles = "".join(
        wash(
            ribbon([(x, y, size / 2), (x - size * 3, y + 4, size / 3), (x - size * 6, y + 8, 1)]),
            pale(DUSK, 0.45),
        )
        + stone(x, y + 2, size, pale(ROSE, 0.4))
        for x, y, size in ((540, 852, 22), (566, 808, 10))
    )
    return (
        bleed(ribbon("-20,880,70 300,890,40 620,880,40"), pale(ROSE, 0.72), 12)
        + ink(crust, 1.1, mix(f"{ROSE} {VIOLET}", 0.4), 0.4, 0.45)
        + pebbles
    )


def burden() -> Svg:
    def on_head(outline: str) -> str:
        return moved(outline, 506, 322, 0.88, 54)

    legs = ribbon("96,690,46 66,770,30 52,826,24 110,852,20 240,846,15 352,828,9") + ribbon(
        "160,680,44 126,756,28 116,802,21 160,819,16 228,821,9"
    )
    arm = ribbon("366,310,92 414,420,64 466,520,40 482,590,35 488,664,20")
    hand = moved("".join(ribbon(finger) for finger in FINGERS), 488, 662, 1.05, 4)
    head = on_head(HEAD + oval(-52, -68, 33))
    outline = DRESS + legs + arm + hand + head + moved(BOW, 240, 350, 1.1, 30)
    folds = "".join(
        ribbon(
            [
                (226 + i * 14, 372 + i * 18, 1),
                (130 + i * 42, 520 + i * 10, 12),
                (70 + i * 50, 720, 22),
            ]
        )
        for i in range(4)
    )
    wet = (
        lift(ribbon("400,232,30 310,240,60 250,330,30"), 18, 0.4, pale(VIOLET, 0.2))
        + lift(folds, 6, 0.2, COBALT)
        + lift(ribbon("330,330,2 362,410,9 414,486,5"), 4, 0.3, pale(VIOLET, 0.2))
        + lift(ribbon("240,356,10 280,450,14 330,540,2"), 5, 0.25, VIOLET)
        + lift(
            ribbon("216,664,4 270,626,12 340,596,12 400,590,3")
            + ribbon("250,590,3 320,556,10 390,548,2"),
            5,
            0.25,
            VIOLET,
        )
        + bleed(oval(350, 610, 80, 90), pale(INDIGO, 0.3), 20, 0.55)
        + bloom(320, 400, 80, CERULEAN, 0.14)
        + lift(oval(180, 840, 240, 80), 18, 0.6, pale(VIOLET, 0.3))
    )
    wisps = ink("M556 330Q570 370 560 416M552 320Q578 344 574 384", 2, DUSK, 0)
    colors = f"{deep(VIOLET, 0.25)} {deep(DUSK, 0.3)} {deep(INDIGO, 0.3)} {DUSK} {DUSK}"
    eyelid = ink(on_head("M20-6Q30 5 43-3M25-1l-3 6M32 1v7M38 0l3 6"), 1.7, pale(VIOLET, 0.55), 0)
    return wisps + solid(outline, colors, 0, shade=0, wet=wet) + eyelid


def bearer() -> Svg:
    x, y = WOMAN.far_hand
    stick = ribbon([(x - 4, y - 14, 6), (x + 14, y + 66, 5), (x + 2, 826, 4)])
    sash = ribbon(
        [(*WOMAN.at((-1, -50.5)), 8), (*WOMAN.at((2.6, -44)), 9), (*WOMAN.at((5.8, -37.6)), 8)]
    )
    bow = moved(BOW, *WOMAN.at((-1.5, -51)), 0.42, 30)
    return shape(stick, SEPIA) + WOMAN.draw() + solid(sash + bow, VERMILION, 0.8)


def passer_by() -> Svg:
    man = Person(
        556,
        716,
        74,
        WALK.but(lean=-4, nod=-10, far_hand=(16, -102)),
        TEAL,
        "jacket",
        skin=SKINS[0],
        hair="bald",
        mood="glad",
        flip=True,
    )
    hat = "M-28 0L-15-4Q-16-24 0-24Q16-24 15-4L28 0Q0 7-28 0Z"
    return man.draw() + solid(
        moved(hat, man.far_hand[0] + 6, man.far_hand[1] - 3, 0.42, -18), VERMILION, 0.6
    )
