"""An office hangs from a branch as a great golden honeycomb, where clerks type, doze and pass a
flower through the wall. One has burst out and flies off on very small wings, while a hopeful
newcomer climbs a ladder. Below, a huge bear in a collar and tie puts out its tongue for the drip.
Only the lowest clerk has noticed.
"""

from art.hubbub.kit import (
    BLACK,
    BLUE,
    BROWN,
    CARD,
    CLIMB,
    CREAM,
    LINE,
    MARKET,
    ORANGE,
    PAPER,
    RED,
    SKINS,
    SKY,
    WINE,
    YELLOW,
    Outline,
    Person,
    Pose,
    Svg,
    arm,
    around,
    band,
    block,
    box,
    bust,
    carved,
    chair,
    clip,
    crescent,
    disc,
    dots,
    figure,
    flat,
    fringe,
    gouges,
    haloed,
    head,
    ink,
    ladder,
    place,
    plaid,
    polar,
    press,
    rod,
    rounded,
    straight,
    stripes,
    stroke,
)

CELL = 78


def draw() -> Svg:
    return press(
        MARKET, wood(), foreleg(), place(bear(), 0, -8), applicant(), comb(), paw(), flyer()
    )


def wood() -> Svg:
    return flat(CARD, BLUE) + gouges(CARD, SKY, around(220, 300), 60, 3.5, 26)


def hexagon(x: float, y: float, radius: float) -> Outline:
    return straight([polar(x, y, radius, angle) for angle in range(30, 390, 60)])


def sheet(x: float, y: float, turn: float) -> Svg:
    lines = "".join(stroke([(-8, row), (8, row)], 1.8) for row in (-9, -2, 5))
    return place(block(box(-13, -17, 26, 34), PAPER, 1.8) + lines, x, y, turn=turn)


def typist() -> Svg:
    who = Person(SKINS[3], "bun", nose="snub", glasses=True, cloth=RED)
    machine = block(straight("6,44 22,14 58,14 58,44"), BLACK, 2) + flat(
        disc(22, 34, 2.5)
        + disc(32, 34, 2.5)
        + disc(28, 25, 2.5)
        + disc(42, 34, 2.5)
        + disc(38, 25, 2.5),
        PAPER,
    )
    return (
        bust(who, -16, -14, 58, "side", "cross", (1, 1), 12)
        + sheet(42, -2, 10)
        + machine
        + arm(who, "-26,28,17 -16,42,15 0,28,11", "open")
    )


def sleeper() -> Svg:
    who = Person(SKINS[1], "crop", ORANGE, nose="snub", cloth=PAPER, legs=BLUE)
    slump = Pose(((10, -60), (20, -70)), ((84, -92), (92, -70)), (0, -14), -40, 10)
    return figure(who, 2, 52, 180, slump, "asleep", face="front")


def caller() -> Svg:
    who = Person(SKINS[4], "curls", nose="broad", cloth=PAPER)
    phones = "".join(
        place(
            block([band("0,-22,8 9,0,8 0,22,8"), disc(-3, -22, 10, 8), disc(-3, 22, 10, 8)], RED, 2)
            + stroke("0,28 10,38 -4,44 8,52 -6,60", 3),
            way * 38,
            0,
            flip=way < 0,
        )
        for way in (-1, 1)
    )
    return bust(who, 0, 0, 62, "front", "shout") + phones


def buried() -> Svg:
    who = Person(SKINS[0], "bob", ORANGE, nose="long", glasses=True)
    heap = "".join(
        sheet(x, y + x % 7, x * 13 + y) for y in (22, 44, 62) for x in range(-54, 60, 22)
    )
    return head(who, 4, -8, 60, "front", "worry", (0, -1), -10) + heap


def queen() -> Svg:
    who = Person(
        SKINS[1],
        "bob",
        hat="crown",
        nose="hook",
        jaw=1.25,
        girth=1.7,
        cloth=stripes(YELLOW, BLACK, 24),
        trim=RED,
    )
    return bust(who, 0, 2, 70, "front", "sly", (1, -1))


def upended() -> Svg:
    who = Person(SKINS[2], "bald", whiskers="moustache", glasses=True, cloth=BLUE)
    return place(bust(who, 0, -12, 62, "front", "calm", (1, 0)) + sheet(42, 14, 10), turn=180)


def comb() -> Svg:
    suitor = Person(SKINS[2], "turban", whiskers="moustache", nose="snub", cloth=PAPER, trim=RED)
    beloved = Person(SKINS[1], "long", nose="snub", cloth=dots(RED, PAPER))
    junior = Person(SKINS[2], "crop", nose="snub", cloth=RED)
    rooms = (
        (0, 0, upended()),
        (1, 0, typist()),
        (2, 0, caller()),
        (-0.5, 1, "".join(sheet(x, y, x * y) for x in (8, 30, 52) for y in (-34, -8, 18, 44))),
        (0.5, 1, sleeper()),
        (1.5, 1, queen()),
        (0, 2, bust(suitor, -14, -4, 58, "side", "glad")),
        (1, 2, bust(beloved, 18, -8, 60, "side", "laugh", flip=True)),
        (2, 2, buried()),
        (0.5, 3, stamper()),
        (1.5, 3, idler()),
        (1, 4, bust(junior, 0, -6, 70, "front", "shock", (0.6, 1), 14)),
    )
    walls, cells = [], ""
    for column, row, inside in rooms:
        x, y = 92 + column * 135, 124 + row * 117
        room = hexagon(x, y, CELL - 9)
        walls.append(hexagon(x, y, CELL + 7))
        cells += (
            block(room, YELLOW, 2.2)
            + crescent(room, 9, 9, ink(0, 3))
            + clip(room, place(inside, x, y))
        )
    honey = rounded("170,630! 284,630! 246,672 234,700 244,728 227,746 210,728 220,700 208,672")
    flower = (
        rod("150,384 196,362", 3)
        + block([disc(*polar(200, 358, 8, a), 6) for a in range(0, 360, 72)], RED, 1.5)
        + flat(disc(200, 358, 4), PAPER)
    )
    branch = band("-10,50,62 160,36,56 330,36,46 480,4,34")
    return (
        block([*walls, honey], ink(9, 2), 4.5)
        + stroke("220,712 217,726 224,736", 4, PAPER)
        + cells
        + burst()
        + flower
        + arm(suitor, "84,392,17 116,400,15 142,388,11", "fist")
        + block(branch, BLACK)
        + gouges(branch, BLUE, -4, 60, 3, 10)
    )


def stamper() -> Svg:
    who = Person(SKINS[3], "scarf", nose="snub", cloth=BLUE, trim=PAPER)
    stamp = block([disc(40, -34, 8), box(36, -30, 8, 26), box(24, -6, 32, 11)], RED, 2)
    return (
        bust(who, -14, -8, 58, "front", "sad", (1, 0), -8)
        + stamp
        + arm(who, "12,40,18 40,30,15 44,6,11", "fist")
    )


def idler() -> Svg:
    who = Person(
        SKINS[0],
        "bald",
        PAPER,
        whiskers="beard",
        age="old",
        nose="broad",
        jaw=1.25,
        girth=1.6,
        cloth=plaid(PAPER, RED),
    )
    cup = block([straight("-50,8 -22,8 -26,34 -46,34")], BLUE, 2) + stroke(
        "-38,2 -44,-10 -36,-20 -42,-32", 3
    )
    return bust(who, 12, -10, 66, "front", "asleep", turn=10) + cup


def burst() -> Svg:
    """The cell whose outer wall has gone, with its chair tipped back."""
    shell = straight(
        "430,156 448,176 428,186 434,200 372,204 366,278 430,312 470,286 484,296 502,268"
        " 506,286 430,328 354,286 354,198"
    )
    room = straight("430,172 446,206 470,204 466,236 494,246 490,280 430,312 368,278 368,204")
    shards = block(
        [straight("480,176 504,170 494,196"), straight("510,228 536,236 514,250")], ink(9, 2), 2
    )
    return (
        block(room, CREAM, 2)
        + block(shell, ink(9, 2), 2.5)
        + place(chair(RED), 424, 292, 0.55, -14)
        + shards
    )


def flyer() -> Svg:
    who = Person(
        SKINS[3], nose="snub", wear="jacket", girth=1.4, cloth=stripes(YELLOW, BLACK, 30), legs=RED
    )
    wing = block(disc(28, 0, 28, 13), PAPER, 2) + stroke("2,0 46,0", 2) + stroke("18,0 38,-7", 1.6)
    leap = Pose(((70, -160), (84, -262)), ((-30, -10), (-70, -50)), nod=-24, grips=("open", "open"))
    wings = place(wing, 474, 122, turn=-160) + place(wing, 476, 120, turn=-115)
    return (
        haloed(wings + figure(who, 458, 232, 190, leap, "laugh", turn=16, face="front"), 2.5)
        + sheet(550, 222, 30)
        + sheet(540, 296, -20)
    )


def bear() -> Svg:
    skull = rounded(
        "262,690! 290,664 350,650 384,606 440,584 510,596 556,650 566,730 530,800 460,836 390,836"
        " 330,852 280,842 262,812! 340,796 396,756! 330,750 276,732"
    )
    muzzle = rounded("262,690! 290,664 350,652! 384,690 410,744! 396,756! 330,750 276,732")
    mouth = flat(straight("286,730 400,750 340,806 280,814"), WINE)
    tongue = rounded("380,764! 320,772 270,778 226,772 190,758 186,782 220,810 280,814 350,796!")
    teeth = block(
        [
            straight([(x, y - 4), (x + 7, y + 18), (x + 15, y - 2)])
            for x, y in ((284, 741), (316, 750))
        ],
        PAPER,
        1.5,
    )
    eye = (
        block(rounded("388,662! 406,640 436,644! 416,668"), PAPER, 2)
        + flat(disc(405, 651, 9), BLACK)
        + stroke("384,636 408,620 440,628", 5, ORANGE)
    )
    collar = block(straight("400,830 566,730 590,776 510,872 474,848 420,880"), PAPER, 3)
    tie = block(
        straight("456,842 490,842 484,866 496,920 430,920 460,866"),
        stripes(RED, YELLOW, 16, 30),
        2.5,
    )
    ear = block(disc(540, 606, 38), BLACK) + flat(disc(542, 606, 20), BROWN)
    return (
        collar
        + tie
        + mouth
        + haloed(ear + block(skull, BLACK), 2.5, ORANGE)
        + gouges(skull, ORANGE, around(330, 700, 0), 26, 2.4, 11)
        + flat(muzzle, ink(7, 4, 0, 1))
        + fringe(muzzle, LINE, 0, 20)
        + block(rounded("254,684 274,660 304,660 300,688 274,704"), BLACK, 2)
        + stroke("268,678 280,668 294,667", 3.5, PAPER)
        + carved(
            rounded("262,812! 340,796 396,756! 396,796 350,838 286,842"), ink(7, 4, 0, 1), 14, 2
        )
        + carved(tongue, RED, 9)
        + stroke("216,786 270,796 330,786")
        + teeth
        + eye
    )


def foreleg() -> Svg:
    body = rounded(
        "400,910! 420,780 480,660 490,580 460,520 480,440 540,462 584,510 620,580! 620,910!"
    )
    return block(body, BLACK) + gouges(body, ORANGE, 62, 30, 2, 15)


def paw() -> Svg:
    """Curled round the comb's edge, with its claws in the wax."""
    back = rounded("500,560! 452,528 410,512 396,470 414,424 460,412 520,446! 540,520!")
    drawing = flat(back, BLACK) + gouges(back, ORANGE, 28, 26, 2, 13)
    for x, y, turn in ((440, 424, 18), (416, 446, 4), (406, 476, -10), (412, 506, -26)):
        claw = block(band("-12,0,15 -34,-2,11 -54,14,1"), PAPER, 2)
        toe = flat(disc(6, 0, 28, 16), BLACK) + stroke("34,-14 4,-16 -16,-8", 2.6, ORANGE)
        drawing += place(claw + toe, x, y, 1, turn)
    return drawing


def applicant() -> Svg:
    who = Person(SKINS[1], hat="bowler", nose="snub", wear="jacket", cloth=PAPER, trim=BLACK)
    return ladder((66, 900), (112, 480), RED) + figure(
        who, 52, 790, 176, CLIMB, "glad", look=(1, -1), turn=6
    )
