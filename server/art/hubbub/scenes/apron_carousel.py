"""A huge, laughing woman twirls on one toe above the rooftops, holding up a hot pie, and her
striped skirt flies out as a fairground carousel. A girl, a granny on a white horse and a grown man
with a briefcase ride round under it. Her stocking is patched and her ankle is bandaged. Only one
small boy has thought to bring her a chair.
"""

from art.hubbub.kit import (
    BLACK,
    BLUE,
    CARD,
    CIRCUS,
    LINE,
    NAVY,
    ORANGE,
    PAPER,
    RED,
    SKINS,
    XY,
    YELLOW,
    Person,
    Pose,
    Svg,
    about,
    arm,
    around,
    band,
    block,
    box,
    carved,
    cat,
    chair,
    chip,
    clip,
    disc,
    dots,
    figure,
    flat,
    gouges,
    haloed,
    head,
    horse,
    house,
    ink,
    place,
    plaid,
    polar,
    press,
    rays,
    rod,
    rounded,
    spline,
    star,
    straight,
    stripes,
    stroke,
)

SKIN = SKINS[1]


def draw() -> Svg:
    ride = underskirt() + legs() + riders() + haloed(skirt() + dancer(), 3.5)
    return press(CIRCUS, night(), about(ride, 300, 480, 0.98, -8), helper())


def night() -> Svg:
    drawing = flat(CARD, ink(0, 0, 9, 7)) + rays(265, 170, 120, 420, BLUE, 64, 8)
    drawing += gouges(box(0, 520, 600, 330), BLUE, around(300, -200), 90, 4, 20)
    for x, y, size in ((50, 330, 11), (556, 290, 13), (60, 90, 12), (150, 44, 8), (560, 190, 8)):
        drawing += flat(star(x, y, size, size * 0.4), YELLOW)
    for x in range(26, 600, 42):
        drawing += place(house(80, 100 + x * 7 % 50, BLUE, NAVY), x, 884, 0.44, (x - 300) / 30)
    return drawing + block(disc(300, 930, 330, 76), BLACK)


def hem(share: float) -> XY:
    """A point on the skirt's near edge, from -1 at the left to 1 at the right."""
    return 300 + 266 * share, 488 + 44 * share**2


def underskirt() -> Svg:
    frills = []
    for step in range(25):
        dx, dy = polar(0, 0, 1, step * 7.5)
        frills.append(disc(300 + 246 * dx, 534 + 50 * dy, 17))
    lining = disc(300, 530, 252, 56)
    return (
        block(frills, PAPER, 2.5)
        + block(lining, YELLOW, 2)
        + gouges(lining, RED, around(300, 500, 0), 50, 3, 12)
    )


def skirt() -> Svg:
    edges = [polar(0, 0, 1, 168 - step * 156 / 9)[0] / 0.978 for step in range(10)]
    drawing = bulbs = ""
    for i in range(9):
        seams = [
            spline([(300 + 52 * s, 330), (300 + 150 * s, 392 + 10 * s * s), hem(s)], 6)
            for s in edges[i : i + 2]
        ]
        (left, high), (right, low) = hem(edges[i]), hem(edges[i + 1])
        x, y = (left + right) / 2, (high + low) / 2
        gore = straight([*seams[0], *reversed(seams[1])], 0.4)
        scallop = rounded(
            f"{left},{high}! {right},{low}! {right - 5},{low + 22} {x},{y + 36}"
            f" {left + 5},{high + 22}"
        )
        paint = PAPER if i % 2 else RED
        drawing += block(scallop, RED if i % 2 else PAPER, 2.5) + carved(gore, paint, 9, 2.5)
        bulbs += block(disc(x, y, 7) + disc(right, low, 7), PAPER, 2)
    braid = block(band([(*hem(step / 4), 20) for step in range(-4, 5)]), YELLOW, 2.5)
    apron = rounded("256,336! 344,336! 384,410 366,452 300,462 234,452 216,410")
    lace = [
        disc(x, y, 10)
        for x, y in spline("240,360 214,412 234,456 300,466 366,456 386,412 360,360", 3)
    ]
    pocket = block(rounded("266,404! 334,404! 330,434 300,446 270,434"), dots(RED, PAPER, 11), 2.5)
    stowaway = clip(box(270, 330, 80, 90), place(cat(), 292, 452, 0.82))
    return (
        drawing
        + braid
        + bulbs
        + block(lace, PAPER, 2)
        + carved(apron, YELLOW, 12)
        + stowaway
        + pocket
    )


def dancer() -> Svg:
    who = Person(SKIN, "curls", ORANGE, nose="snub", jaw=1.15, cloth=dots(RED, PAPER, 22))
    ties = block(
        [
            band("340,332,14 400,340,24 450,318,20 506,340,4"),
            band("340,336,14 410,368,20 470,362,18 520,392,4"),
        ],
        PAPER,
        2.5,
    )
    bodice = rounded("270,220! 334,220! 378,244 376,290 350,338! 250,338! 226,290 226,244")
    arms = arm(who, "244,258,54 180,262,46 132,228,36 112,186,27", "open", True)
    arms += arm(who, "360,256,54 424,250,46 470,222,36 488,186,27", "open") + place(
        pie(), 500, 140, 1, 8
    )
    collar = block([disc(*polar(302, 206, 52, a), 13) for a in range(25, 160, 26)], PAPER, 2)
    hoops = "".join(
        block(disc(x, 28, 10), YELLOW, 2) + flat(disc(x, 28, 4), LINE) for x in (-62, 62)
    )
    face = head(who, 0, 0, 146, "front", "laugh") + hoops
    face += block([disc(*polar(-58, -62, 13, a), 10) for a in range(0, 360, 72)], BLUE, 2)
    face += block(disc(-58, -62, 7), YELLOW, 1.5)
    return (
        ties
        + arms
        + carved(bodice, who.cloth, 18)
        + collar
        + block(box(246, 322, 108, 20), PAPER, 2.5)
        + place(face, 304, 158, turn=18)
    )


def legs() -> Svg:
    stocking = stripes(PAPER, RED, 30, -24)
    raised = carved(band("314,520,60 340,600,48 362,660,38 334,690,32 296,712,20"), stocking, 10)
    standing = carved(band("286,520,66 284,620,50 280,680,38 274,724,42 276,800,21"), stocking, 12)
    slipper = carved(rounded("-12,0! 13,-4! 22,16 14,42 4,62! -10,56 -18,26"), YELLOW, 8, 2.5)
    bandage = block(box(261, 768, 30, 32), PAPER, 2) + rod("261,774 291,782 261,790 291,798", 2)
    bandage += block([chip(248, 772, 28, 11, 30), chip(248, 790, 28, 11, -30)], PAPER, 2)
    patch = block(box(266, 640, 30, 32), plaid(BLUE, PAPER, 10), 2)
    return (
        raised
        + place(slipper, 302, 710, 0.9, 60)
        + standing
        + place(slipper, 276, 798)
        + bandage
        + patch
    )


def swing(x: float, y: float, turn: float, drop: float, rider: Svg, flip: bool = False) -> Svg:
    """A seat that hangs `drop` below (x, y). The rider sits on (0, 0)."""
    strings = block([band([(way * 20, -drop, 4), (way * 35, 4, 4)]) for way in (-1, 1)], PAPER, 1.2)
    seat = block(box(-36, 2, 72, 11), YELLOW, 2)
    return place(place(strings + seat + haloed(rider, 2), 0, drop), x, y, 1, turn, flip=flip)


def riders() -> Svg:
    girl = Person(SKINS[3], "braid", nose="snub", age="child", wear="dress", cloth=YELLOW, legs=RED)
    son = Person(
        SKINS[2],
        "bald",
        whiskers="moustache",
        glasses=True,
        nose="broad",
        girth=1.4,
        wear="jacket",
        cloth=plaid(PAPER, BLUE),
        legs=RED,
    )
    granny = Person(SKINS[2], "bun", PAPER, nose="snub", age="old", cloth=RED, legs=BLUE)
    whee = Pose(
        ((-70, -170), (84, -170)), ((70, 44), (100, 14)), (0, -14), -6, -10, ("open", "open")
    )
    prim = Pose(((40, -40), (54, -50)), ((34, 70), (62, 66)), (0, -16), -4, 4, ("fist", "fist"))
    astride = Pose(
        ((50, -70), (-70, -170)), ((14, 70), (20, 40)), (0, -10), -8, grips=("fist", "open")
    )
    case = block(box(16, -36, 44, 32), YELLOW, 2) + rod("30,-36 32,-44 44,-44 46,-36", 3)
    pony = place(horse(), 0, 70, 0.5) + block(disc(-6, 6, 20, 14), RED, 2)
    pony += figure(granny, -6, 0, 150, astride, "laugh", face="front")
    pole = block(band("10,-216,6 18,0,6"), PAPER, 1.5)
    return (
        swing(128, 552, 22, 138, figure(girl, 0, 0, 150, whee, "laugh", face="front"), True)
        + place(pole + haloed(pony, 2.5), 176, 752, 0.88, 12, flip=True)
        + swing(424, 562, -14, 166, figure(son, 0, 0, 190, prim, "calm", face="front") + case)
    )


def helper() -> Svg:
    boy = Person(
        SKINS[3], "curls", nose="snub", age="child", cloth=stripes(YELLOW, RED), legs=PAPER
    )
    offering = Pose(
        ((62, -170), (84, -190)), ((-26, 0), (24, 0)), lean=4, nod=-24, grips=("fist", "fist")
    )
    return haloed(
        place(chair(RED), 392, 874, 0.5, flip=True)
        + figure(boy, 444, 880, 130, offering, "worry", flip=True, look=(1, -1)),
        2.5,
    )


def pie() -> Svg:
    steam = "".join(
        stroke([(x, -44), (x + 8, -54), (x + 6, -64), (x + 18, -76)], 2, PAPER)
        for x in (-20, 2, 24)
    )
    crust = carved(rounded("-50,-14! -30,-34 0,-40 30,-34 50,-14!"), YELLOW, 8, 2.5)
    vents = flat("".join(chip(x, -28, 13, 5, 90 - x * 2) for x in (-18, 0, 18)), RED)
    crimp = block([disc(x, -14, 7) for x in range(-50, 51, 10)], YELLOW, 2)
    return (
        steam + carved(straight("-50,-12 50,-12 40,8 -40,8"), RED, 8, 2.5) + crust + vents + crimp
    )
