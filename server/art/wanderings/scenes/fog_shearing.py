"""At dawn, two shearers are clipping the fog off a hill and rolling it up into one enormous white
fleece. The bare green slope has scales, and down in the mist it has opened one golden eye: the hill
is a dragon, with sheep grazing on its snout. Only their apprentice has noticed, and is running
away.
"""

from math import cos, sin, tau
from random import choice, gauss, random, uniform

from art.wanderings.kit import (
    GAMBOGE,
    INDIGO,
    INK,
    OCHRE,
    OFFER,
    ORANGE,
    PAPER,
    PINE,
    PUSH,
    ROSE,
    RUN,
    SAGE,
    SEPIA,
    SKINS,
    SLATE,
    TEAL,
    VERMILION,
    VIOLET,
    Box,
    Person,
    Svg,
    Xy,
    along,
    beast,
    bleed,
    blob,
    box,
    curve,
    deep,
    fir,
    flock,
    grass,
    ink,
    lift,
    mix,
    moved,
    oval,
    pale,
    ragged,
    ribbon,
    shadow,
    shape,
    sheet,
    solid,
    spatter,
    wash,
)

RIDGE = "-30,640 50,560 150,496 270,462 420,462 630,520"
HILL = curve(RIDGE) + "L630 900H-30Z"
COAT = "M400 400Q520 380 640 440V860H500Q540 760 490 660C450 590 380 540 350 450Z"
HEAD = (
    "M470 700Q420 636 340 640Q306 622 274 646Q250 680 200 694Q160 704 128 698Q100 682 80 704"
    "Q56 730 64 790L470 830Z"
)
ROLL = 388, 292
TURF = mix(f"{SAGE} {SLATE}", 0.45)


def draw() -> Svg:
    return sheet(sky(), hill(), head(), coat(), roll(), mist(), shearers(), apprentice())


def sky() -> Svg:
    wet = lift(ribbon("-20,330,36 80,320,26 200,326,4"), 12, 0.4, pale(ROSE, 0.6))
    mauve = mix(f"{SLATE} {ROSE}", 0.35)
    colors = f"{deep(SLATE, 0.45)} {SLATE} {mauve} {pale(ROSE, 0.5)} {pale(GAMBOGE, 0.6)}"
    far = bleed(blob("-40,540 30,516 120,540 120,660 -40,660"), pale(VIOLET, 0.6), 4)
    return (
        wash(box(-20, -20, 620, 660), colors, angle=102, wet=wet)
        + far
        + flock((50, 200, 160, 280), 5, PAPER, 8)
    )


def scales(area: Box, size: int) -> Svg:
    """Plates that might be tussocks, growing plainer down the slope."""
    plates, edges = "", ""
    for row, y in enumerate(range(int(area[1]), int(area[3]), int(size * 0.6))):
        for x in range(int(area[0]) + row % 2 * size // 2, int(area[2]), size):
            if random() < 0.8 - abs(x - 250) / 330:
                sag = (x - 340) ** 2 / 1000
                plate = moved(
                    "M-5 0Q-4 5 0 6Q4 5 5 0", gauss(x, 1), y + sag, size / 10, (x - 340) / 9
                )
                plates += shape(plate, choice((SAGE, TEAL, PINE, pale(SAGE))), uniform(0.1, 0.3))
                edges += plate
    return plates + ink(edges, 1.1, deep(PINE), 0.3, 0.35)


def hill() -> Svg:
    spines = "".join(
        fir(x, y + 10, uniform(40, 54) - index * 3, PINE)
        for index, (x, y) in enumerate(along(curve("14,594 50,560 100,524"), 27))
    )
    wet = scales((-20, 478, 560, 720), 28) + bleed(
        ribbon("0,740,90 220,680,90 460,620,150"), pale(PINE, 0.5), 20
    )
    return spines + solid(
        HILL, f"{pale(SAGE, 0.1)} {TURF} {deep(TURF, 0.3)} {TURF}", 1, shade=0, wet=wet
    )


def head() -> Svg:
    horns = ribbon("350,660,24 384,616,16 426,596,2") + ribbon("390,690,26 436,660,17 484,656,2")
    wet = (
        lift(ribbon("90,704,14 200,706,20 290,654,24 380,660,20"), 8, 0.5, pale(SAGE, 0.3))
        + bleed(oval(296, 696, 46, 24), pale(PINE, 0.7), 7)
        + spatter(220, 730, 90, f"{PINE} {SAGE}", 70, 2.4)
    )
    eye = "M276 698Q296 686 318 690Q302 707 276 698Z"
    return (
        solid(horns, f"{pale(SAGE, 0.4)} {TURF}", 0.9)
        + solid(
            HEAD, f"{pale(TURF, 0.1)} {deep(TURF, 0.15)} {deep(TURF, 0.2)}", 0, shade=0, wet=wet
        )
        + solid(
            eye,
            f"{ORANGE} {GAMBOGE} {GAMBOGE}",
            1.2,
            shade=0,
            wet=shape(oval(297, 695, 2.2, 10), INK),
        )
        + ink("M268 701Q294 683 326 689", 2.2, deep(PINE), 0)
        + ink("M70 756Q130 748 190 762Q280 772 350 746", 1.4, deep(PINE), 0.2, 0.5)
        + shape(moved(oval(0, 0, 9, 4.5), 102, 714, 1, 30), deep(PINE), 0.8)
        + lift(ribbon("100,710,4 84,680,10 90,654,18 50,636,30 -20,640,50"), 8, 0.7)
        + beast("sheep", 160, 708, 19, PAPER, neck=40, flip=True)
        + beast("sheep", 208, 698, 17, PAPER, neck=-20)
        + grass((270, 640, 350, 650), 7, f"{PINE} {SAGE}", 12)
    )


def curls(places: list[Xy], size: float, strength: float = 1) -> Svg:
    """Locks of wool, each a white tuft with a shaded underside."""
    wool = ""
    for x, y in places:
        reach = size * uniform(0.7, 1.2)
        tuft = ragged(oval(x, y, reach, reach * 0.85), reach / 8, 10)
        wool += shape(moved(tuft, 1.5, 3), choice((SLATE, VIOLET)), 0.17 * strength) + shape(
            tuft, PAPER, 0.75 * strength
        )
        if random() < 0.55:
            curl = moved("M0 0q6-2 5 5q-5 8-13 0q-5-13 8-16", x, y, reach / 20, uniform(0, 360))
            wool += ink(curl, 1, SLATE, 0.1, 0.5 * strength)
    return wool


def coat() -> Svg:
    """The fog that is still to be cut: wool at the shears' edge, and vapour beyond it."""
    edge = curve("366,450 400,530 464,600 510,680")
    wool = ""
    for shift in range(150, -1, -22):
        row = [(gauss(x + shift, 5), gauss(y - shift * 0.3, 5)) for x, y in along(edge, 22)]
        wool += curls(row, 16, 1 - shift / 190)
    return (
        lift(COAT, 18)
        + wool
        + lift(
            ribbon("470,470,10 560,520,50 640,540,60") + ribbon("520,620,10 640,660,60"),
            18,
            0.45,
            pale(VIOLET, 0.55),
        )
        + lift(ribbon("400,640,10 480,690,70 600,730,90"), 20, 0.9)
    )


def roll() -> Svg:
    def spiral(inset: float, turns: float = 2.6) -> list[Xy]:
        """Inwards from where the fleece leaves the ground."""
        points = []
        for step in range(int(turns * 40)):
            angle, reach = tau * (0.24 + step / 40), max(2, 172 - inset - step * 1.42)
            points.append((ROLL[0] + cos(angle) * reach * 1.05, ROLL[1] + sin(angle) * reach))
        return points

    bale = blob([*spiral(4, 1)[::3], (470, 440)])
    wool = "".join(
        curls(
            [(gauss(x, 3), gauss(y, 3)) for x, y in along(curve(spiral(inset)), 20)],
            13,
            0.5 if inset < 20 else 1,
        )
        for inset in (14, 44, 28)
    )
    groove = ribbon([(x, y, 15) for x, y in spiral(52, 2.1)[::2]])
    vapour = ribbon("330,150,40 440,116,50 540,96,30 630,60,16") + ribbon(
        "480,200,60 560,190,40 630,160,20"
    )
    return (
        lift(vapour, 18, 0.3)
        + lift(bale, 14)
        + lift(moved(bale, -4, -4), 9, 0.85)
        + wool
        + bleed(groove, pale(mix(f"{SLATE} {VIOLET}", 0.5), 0.42), 8)
        + bleed(oval(300, 330, 60, 90), pale(ROSE, 0.8), 20)
        + ink(curve(spiral(56, 2.05)), 1.2, INDIGO, 0.45, 0.45)
        + lift(
            ribbon("400,140,30 490,136,36 600,104,8") + ribbon("520,250,40 570,236,26 640,220,14"),
            13,
            0.7,
        )
    )


def mist() -> Svg:
    return (
        lift(blob("-60,790 80,790 240,806 400,780 500,720 660,700 660,960 -60,960"), 18)
        + lift(ribbon("-20,716,50 60,750,56 180,776,36 300,780,10"), 16, 0.65)
        + lift(
            ribbon("-20,590,30 100,606,26 220,600,4") + ribbon("330,740,6 420,730,50 520,740,60"),
            14,
            0.55,
        )
        + bleed(ribbon("-20,830,30 120,836,24 260,826,4"), pale(VIOLET, 0.7), 10)
        + bleed(ribbon("200,880,30 400,846,44 620,850,60"), pale(SAGE, 0.55), 8)
    )


def shearers() -> Svg:
    man = Person(
        158,
        503,
        140,
        OFFER.but(lean=24, nod=6, near_foot=(-14, 0), far_foot=(14, -9)),
        INDIGO,
        "jacket",
        skin=SKINS[1],
        beard=True,
        hat="cap",
    ).holding((200, 436), (206, 412))
    woman = Person(
        346,
        566,
        112,
        PUSH.but(lean=30, near_hand=(36, -72), far_hand=(36, -82), near_foot=(12, -5)),
        OCHRE,
        "dress",
        skin=SKINS[3],
        hat="kerchief",
        hat_color=VERMILION,
    )
    blades = "".join(
        solid(moved("M-6-6Q50-13 96 0L-6 5Z", 240, 432, 1, turn, False), pale(SLATE, 0.1), 1.4)
        + ink(moved(oval(-36, 0, 11, 7) + "M-25 0H0", 240, 432, 1, turn), 4, SEPIA, 0)
        for turn in (-8, 26)
    )
    return (
        shadow(338, 566, 70, PINE)
        + woman.draw()
        + man.draw()
        + blades
        + shape(oval(240, 432, 3), INK)
        + lift(oval(262, 488, 9, 5) + oval(284, 512, 7, 4) + oval(240, 506, 6, 4), 3)
    )


def apprentice() -> Svg:
    boy = Person(
        470,
        850,
        84,
        RUN,
        TEAL,
        "jacket",
        "child",
        SKINS[2],
        scarf=VERMILION,
        mood="sad",
        wind=0.8,
    )
    return (
        shadow(466, 852, 50, PINE)
        + grass((330, 846, 590, 876), 14, f"{SAGE} {PINE}", 12)
        + boy.draw()
    )
