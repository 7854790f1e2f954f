"""A vast statue has sunk to its shoulders in a lake at dusk, and sleeps with its pale cheek on a
fallen column. Two travellers are pulling a small red quilt up to its chin, and one of its eyes has
opened a crack. Its stone fingers rise from the water, holding the rope of their boat.
"""

from math import sin
from random import choice, gauss, uniform

from art.wanderings.kit import (
    GAMBOGE,
    INDIGO,
    INK,
    KNEEL,
    MADDER,
    MOSS,
    NIGHT,
    OCHRE,
    ORANGE,
    PAPER,
    PINE,
    PLUM,
    PULL,
    ROSE,
    SAGE,
    SEPIA,
    SIENNA,
    SKINS,
    SLATE,
    TEAL,
    VERMILION,
    VIOLET,
    Person,
    Svg,
    Xy,
    along,
    between,
    bird,
    bleed,
    blob,
    box,
    clip,
    curve,
    deep,
    grass,
    ink,
    lift,
    mix,
    moved,
    oval,
    pale,
    polygon,
    reserve,
    ribbon,
    ripples,
    shadow,
    shape,
    sheet,
    solid,
    spatter,
    spline,
    wash,
)

MARBLE = "#efe4cf"
SHADE = mix(f"{SLATE} {VIOLET}", 0.4)
LAKE = mix(f"{TEAL} {SLATE}", 0.5)
LINE = deep(SHADE, 0.55)
FACE = (
    "M-128-80C-132-210 132-210 128-80Q136 20 114 90Q92 150 44 182Q0 204-44 182"
    "Q-92 150-114 90Q-136 20-128-80Z"
)
SHOULDERS = "M190 720L250 580L370 490Q400 552 436 548C480 516 570 520 620 590V720Z"
WATERLINE = 706


def draw() -> Svg:
    return sheet(
        dusk(),
        shoulders(),
        column(),
        hair(),
        face(),
        features(),
        wreath(),
        water(),
        quilt(),
        travellers(),
        fingers(),
        reeds(),
    )


def part(outline: str) -> str:
    """Tip a part of the upright head onto its pillow."""
    return moved(outline, 240, 440, 1.04, -32)


def both(outline: str) -> str:
    return outline + moved(outline, 0, 0, flip=True)


def dusk() -> Svg:
    wet = spatter(380, 130, 260, PAPER, 150, 1.9) + lift(
        ribbon("420,360,4 520,344,22 630,350,30"), 10, 0.35, pale(ROSE, 0.4)
    )
    colors = (
        f"{deep(INDIGO, 0.35)} {deep(TEAL, 0.4)} {LAKE} {pale(ROSE, 0.35)} {pale(GAMBOGE, 0.5)}"
    )
    return wash(box(-20, -20, 620, 720), colors, wet=wet)


def shoulders() -> Svg:
    wet = (
        bleed(part(oval(0, 140, 120, 76)), pale(SHADE, 0.45), 8)
        + bleed(ribbon("200,706,40 630,700,40"), pale(PINE, 0.5), 9)
        + spatter(540, 640, 70, f"{MOSS} {OCHRE}", 50, 2.6)
    )
    return solid(SHOULDERS, f"{MARBLE} {pale(SHADE, 0.5)}", 1.3, light=(1, -1), wet=wet)


def column() -> Svg:
    def laid(outline: str) -> str:
        return moved(outline, 84, 630, 1.06, 20)

    drum = laid("M-110-72H150L166-40L152-14L174 20L160 110H-110Z")
    flutes = "".join(
        laid(ribbon([(-110, y, 10), (146, y, 10)])) for y in (-56, -32, -6, 22, 48, 72)
    )
    wet = (
        shape(flutes, SHADE, 0.45)
        + bleed(part(oval(-40, 40, 130, 170)), pale(SHADE, 0.3), 9)
        + spatter(80, 680, 80, f"{MOSS} {PINE}", 80, 3)
    )
    return solid(drum, f"{MARBLE} {pale(SHADE, 0.5)} {pale(SHADE, 0.25)}", wet=wet)


def lock(x: float, y: float, size: float) -> Svg:
    curl = moved("M0 0q8-2 6 7q-6 10-16 0q-6-16 10-20q18 0 18 18", x, y, size / 28, uniform(0, 360))
    color = mix(f"{pale(SHADE, 0.35)} {MARBLE}", (x + 190) / 330)
    return solid(part(oval(x, y, size)), color, 0.8, light=(1, -1)) + ink(
        part(curl), 1.3, LINE, opacity=0.6
    )


def hair() -> Svg:
    route = "-134,30 -152,-60 -124,-160 0,-212 124,-160 152,-60 140,-10"
    return shape(part(oval(0, -76, 150, 136)), SHADE) + "".join(
        lock(x, y, uniform(24, 29)) for x, y in along(curve(route), 35)
    )


def face() -> Svg:
    tint = pale(SHADE, 0.5)
    wet = (
        bleed(part(ribbon("-118,-130,70 -120,0,64 -92,110,56 -30,186,30")), tint, 12)
        + bleed(part(both(ribbon("22,-26,24 54,-42,24 98,-30,12"))), tint, 6, 0.8)
        + bleed(part(both(oval(60, 8, 32, 6)) + oval(-2, 138, 22, 7)), tint, 7, 0.5)
        + bleed(part(oval(74, 54, 36, 32) + oval(-70, 56, 30)), pale(OCHRE, 0.72), 12)
        + wash(
            part(
                "M-28-50Q-10-30-12 20Q-12 44-4 54Q12 64 24 58Q6 78-14 76Q-40 66-34 44Q-24 10-28-50Z"
            ),
            tint,
            0.9,
        )
        + bleed(part(ribbon("-130,-20,30 -112,80,44 -50,176,20")), pale(SAGE, 0.35), 9)
        + spatter(260, 460, 200, SHADE, 160, 1.2)
        + spatter(170, 560, 60, f"{MOSS} {SAGE} {SHADE}", 70, 2.6)
        + spatter(290, 290, 50, f"{OCHRE} {SAGE}", 40, 2.4)
        + wash(part("M134 24L104 36L110 52L98 66L118 92Z"), tint, 0.8)
        + ink(
            part(
                "M134 24L104 36L110 52L98 66L118 92M98 66L80 72L74 88"
                "M20-140L30-112L16-94L22-76M-124 50l30 12l10 26"
            ),
            1.4,
            LINE,
            0.05,
            0.7,
        )
    )
    return solid(
        part(FACE), f"{pale(MARBLE, 0.5)} {MARBLE}", 1.3, light=(1, -0.6), shade=0.12, wet=wet
    )


def features() -> Svg:
    slit = part("M26-14Q60-10 96-18Q64 14 26-14Z")
    iris = shape(part(oval(72, -11, 12)), OCHRE) + shape(part(oval(73, -10, 6)), INK)
    upper = "M-42 104Q-22 100-11 93Q-4 93 0 97Q4 93 11 93Q22 98 44 101Q20 111 0 111Q-20 111-42 104Z"
    lower = "M-36 106Q0 114 38 104Q24 129 0 129Q-22 129-36 106Z"
    return (
        lift(part(both(oval(62, -22, 28, 10))), 3, 0.8)
        + solid(slit, PAPER, 0.7, shade=0.1, wet=iris)
        + ink(part("M-98-18Q-62 14-26-14M24-14Q60-9 99-19"), 3.2, LINE, 0)
        + ink(part(both("M28-22Q58-48 94-26")), 1.2, LINE, 0.2, 0.5)
        + shape(part(both(ribbon("22,-50,3 44,-64,6 78,-66,5 110,-48,1"))), SHADE, 0.7)
        + ink(
            part("M20-46Q10-10 18 32" + both("M22 38Q34 54 22 60M19 57Q12 53 7 61L0 63")),
            1.7,
            LINE,
            0.05,
            0.8,
        )
        + wash(part(upper), pale(SHADE, 0.4), rough=0.5)
        + wash(part(lower), pale(SHADE, 0.72), rough=0.5)
        + ink(part("M-46 102Q-22 110-8 108Q0 112 8 108Q26 108 48 98"), 2.2, LINE, 0)
    )


def wreath() -> Svg:
    fringe = "".join(
        lock(x, y, uniform(19, 23))
        for x, y in along(curve("-126,-56 -96,-116 0,-146 96,-116 128,-56"), 30)
    )
    leaves = ""
    for side in (False, True):
        for x, y in reversed(along(curve("152,-66 118,-140 30,-180"), 25)):
            for splay in (-26, 24):
                leaf = moved("M0 0Q22-15 52 0Q22 15 0 0Z", x, y, 1, 172 + x * 0.5 + gauss(splay, 5))
                leaves += solid(
                    part(moved(leaf, 0, 0, flip=side)), choice((SAGE, pale(MOSS, 0.3), OCHRE)), 0.8
                )
    return fringe + leaves + bird(190, 212, 46, PAPER, "wade")


def water() -> Svg:
    pool = box(-20, WATERLINE, 620, 920)
    reflection = lift(blob("60,700 380,700 370,780 300,870 120,860 110,770"), 18, 0.4, MARBLE)
    return (
        reserve(pool)
        + wash(
            pool,
            f"{LAKE} {deep(TEAL, 0.4)} {deep(INDIGO, 0.3)}",
            wet=reflection,
        )
        + ripples((0, 712, 600, 880), 130, f"{pale(TEAL, 0.6)} {deep(TEAL)} {deep(TEAL)}", 70)
        + ripples((0, 704, 600, 712), 24, PAPER)
    )


def quilt() -> Svg:
    def at(across: float, down: float) -> Xy:
        """A point of the cloth, which swells over the shoulder and falls in waves."""
        top = between(
            between((372, 606), (440, 590), across), between((440, 590), (462, 528), across), across
        )
        hem = between(
            between((388, 682), (480, 700), across), between((480, 700), (552, 660), across), across
        )
        swell = between((380, 650), (552, 524), across)
        x, y = between(between(top, swell, down), between(swell, hem, down), down)
        return x, y + down**2 * sin(across * 19) * 8

    def patch(left: float, top: float, right: float, bottom: float) -> str:
        steps = [left + (right - left) * i / 24 for i in range(25)]
        drops = [top + (bottom - top) * i / 12 for i in range(13)]
        return polygon(
            [at(u, top) for u in steps]
            + [at(right, v) for v in drops]
            + [at(u, bottom) for u in reversed(steps)]
            + [at(left, v) for v in reversed(drops)]
        )

    patches = "".join(
        shape(
            patch(i / 6, j / 4, (i + 1) / 6, (j + 1) / 4),
            choice((ORANGE, ROSE, ROSE) if (i + j) % 2 else (VERMILION, MADDER)),
            0.5,
        )
        for i in range(6)
        for j in range(4)
    )
    folds = "".join(
        ribbon([(*at(u, 0.1), 0.5), (*at(u, 0.6), 7), (*at(u, 1.05), 14)])
        for u in (0.24, 0.57, 0.9)
    )
    tassels = "".join(
        f"M{x:.1f} {y:.1f}l{gauss(0, 1.5):.1f} 11" for x, y in (at(i / 36, 1) for i in range(37))
    )
    cloth = patch(0, 0, 1, 1)
    return (
        bleed(moved(cloth, -7, 8), pale(SHADE, 0.3), 4)
        + ink(tassels, 1.8, VERMILION, 0)
        + solid(cloth, VERMILION, wet=patches + shape(folds, PLUM, 0.35))
        + solid(patch(-0.01, -0.04, 1.01, 0.13), PAPER, 1, shade=0.12)
    )


def travellers() -> Svg:
    woman = Person(
        512, 540, 104, KNEEL.but(lean=48), INDIGO, "dress", skin=SKINS[2], hair="braid", flip=True
    ).holding((468, 528), (464, 530))
    man = Person(
        340, 706, 112, PULL.but(lean=-14, nod=-20), GAMBOGE, skin=SKINS[3], hat="brim"
    ).holding((372, 610), (372, 604))
    return woman.draw() + man.draw()


def fingers() -> Svg:
    digits = (
        ("552,836,26 552,806,25 540,786,21", "M541 808q11-5 22-2"),
        ("520,842,31 520,794,30 502,760,25", "M506 798q13-7 27-5"),
        ("484,846,33 482,786,32 458,746,26", "M468 792q14-8 28-6"),
        ("446,846,33 440,798,31 414,766,26", "M427 806q12-10 27-9"),
    )
    hand = ""
    for digit, crease in digits:
        x, y, width = spline(digit)[-1]
        nail = moved(oval(0, 2, width * 0.27, width * 0.4), x, y, 1, -34)
        wet = ink(crease + moved(crease, 1, 5) + nail, 1, LINE, 0.15, 0.6) + bleed(
            box(400, 824, 600, 870), pale(PINE, 0.5), 6
        )
        hand += solid(
            ribbon(digit), f"{MARBLE} {pale(SHADE, 0.5)}", 1.1, light=(1, -1), shade=0.16, wet=wet
        )
    boat = "M180 800Q254 822 336 792Q322 838 258 840Q200 838 180 800Z"
    rope = "M334 796Q384 836 418 796Q430 782 446 780M416 792Q426 778 443 776M418 796q-8 14-2 26"
    return (
        lift(oval(494, 850, 70, 18), 6, 0.3, MARBLE)
        + clip("M380 700H620V826Q500 846 380 832Z", hand)
        + ripples((420, 830, 570, 842), 18, f"{PAPER} {deep(TEAL)}", 40)
        + ink(rope, 2.4, OCHRE, 0)
        + shadow(258, 842, 150, NIGHT, 0.5)
        + ink("M250 812L206 770", 3, SEPIA, 0)
        + solid(boat, SIENNA, wet=ink("M186 814Q254 834 330 808", 1.2))
    )


def reeds() -> Svg:
    heads = "".join(
        ink(f"M{x} 890Q{x} 800 {x + 10} {top}", 1.8, NIGHT, 0)
        + shape(ribbon([(x + 10, top, 7), (x + 13, top - 26, 6)]), SEPIA)
        for x, top in ((36, 750), (62, 720), (88, 776))
    )
    return grass((10, 860, 130, 900), 18, f"{NIGHT} {PINE} {SAGE}", 110, 6) + heads
