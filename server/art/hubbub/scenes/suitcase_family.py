"""A family has packed itself into a huge orange suitcase, squeezed square, with the baby and the
goat. One hollow is left, in the exact shape of the pigtailed girl who sits on top, glancing at the
train. Her mother is already holding the gap by the hand. One of the girl's shoes is in it, and she
is wearing the other.
"""

from art.hubbub.kit import (
    BLACK,
    BLUE,
    CARD,
    HARBOUR,
    LINE,
    NAVY,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SKINS,
    SKY,
    YELLOW,
    Outline,
    Paint,
    Person,
    Svg,
    about,
    arch,
    arm,
    band,
    block,
    box,
    carved,
    chip,
    clip,
    diamonds,
    disc,
    dots,
    flat,
    gouges,
    haloed,
    hand,
    hatch,
    head,
    ink,
    lifted,
    over,
    place,
    plaid,
    polar,
    press,
    rays,
    rod,
    rounded,
    spline,
    sprigs,
    straight,
    stripes,
    stroke,
)

GIRL = Person(SKINS[2], "crop", nose="snub", age="child")


def draw() -> Svg:
    return press(HARBOUR, station(), about(suitcase() + place(girl(), 150, 318), 300, 560, 1, -4))


def station() -> Svg:
    puffs = [
        disc(*puff)
        for puff in (
            (150, 170, 128),
            (60, 260, 80),
            (60, 120, 44),
            (120, 70, 40),
            (186, 64, 40),
            (262, 100, 66),
            (250, 250, 70),
            (340, 76, 42),
            (394, 78, 28),
            (426, 98, 18),
        )
    ]
    curls = "".join(
        stroke([polar(x, y, r, a + turn) for a in range(0, 100, 20)], 3, BLUE)
        for x, y, r, turn in (
            (262, 100, 50, -70),
            (340, 76, 28, -60),
            (120, 70, 28, 200),
            (60, 120, 30, 170),
            (186, 64, 26, 240),
            (250, 250, 54, -30),
        )
    )
    engine = block(
        [
            box(410, 170, 130, 72),
            disc(412, 206, 22, 36),
            straight("416,118 456,118 446,172 426,172"),
            box(520, 124, 90, 120),
            disc(486, 168, 16),
            straight("400,244 610,244 610,262 376,280"),
        ],
        BLACK,
    )
    engine += (
        block(box(508, 114, 100, 13), RED, 2)
        + block(arch(538, 138, 44, 56), YELLOW, 2)
        + rod("456,172 456,242", 5, RED)
        + rod("500,172 500,242", 5, RED)
    )
    engine += head(
        Person(SKINS[3], hat="peaked", whiskers="moustache", trim=RED),
        556,
        174,
        44,
        "side",
        "cross",
        flip=True,
    )
    for x in (438, 496, 554):
        engine += block(disc(x, 264, 25), RED, 2) + rays(x, 264, 0, 10, LINE, 10, 3)
    engine += rod("438,272 554,272", 6, PAPER) + block(disc(388, 200, 8, 13), YELLOW, 2)
    return (
        flat(CARD, NAVY)
        + gouges(CARD, BLUE, -8, 70, 5, 16)
        + block(puffs, PAPER)
        + curls
        + rod("330,294 600,290", 7, SKY)
        + haloed(engine, 2.5)
    )


def outline() -> list[Outline]:
    """The girl, seated on (0, 0): plaits, bows, arms, shins, dress and head."""
    pieces = []
    for way in (-1, 1):
        pieces.append(
            band(
                [
                    (way * x, y, w)
                    for x, y, w in spline("34,-166,18 60,-160,21 76,-140,18 84,-104,14", 1)
                ]
            )
        )
    pieces += [bow(way * 79, -128) for way in (-1, 1)]
    for way in (-1, 1):
        pieces.append(band([(way * 24, -94, 24), (way * 54, -56, 20), (way * 70, -14, 17)]))
    pieces += [band("-24,-4,34 -28,30,27 -42,72,17"), band("24,-4,34 24,34,27 16,78,17")]
    dress = rounded(
        "-14,-110! 14,-110! 32,-98 32,-58 56,-30 62,0! 44,-2 24,-14 0,-4! -24,-14 -44,-2"
        " -62,0! -56,-30 -32,-58 -32,-98"
    )
    return [*pieces, dress, disc(0, -150, 43, 48)]


def shoe() -> Svg:
    return block(rounded("-10,-4! 10,-4! 24,8 26,20 4,22 -11,16"), RED, 2) + rod(
        "-8,4 14,2", 3, PAPER
    )


def girl() -> Svg:
    pieces = outline()
    plaits, bows, sleeves, shins, dress = (
        pieces[:2],
        pieces[2:4],
        pieces[4:6],
        pieces[6:8],
        pieces[8],
    )
    drawing = block(plaits, BLACK) + "".join(hatch(plait, PAPER, 20, 10, 1.6) for plait in plaits)
    drawing += block(bows, RED, 2) + block(sleeves, BLUE)
    drawing += block(rounded("-62,0! -50,-30 50,-30 62,0! 0,8"), NAVY) + carved(dress, BLUE, 14)
    drawing += block(
        [*shins, disc(-24, -6, 18), disc(24, -6, 18), disc(-50, 80, 17, 10)], GIRL.skin
    )
    drawing += over(flat(disc(-24, -4, 9) + disc(24, -4, 9), PINK)) + rod("-62,80 -56,82", 2)
    drawing += stroke("-58,-2 -40,-22 -22,-27 0,-16", 7, PAPER) + stroke(
        "58,-2 40,-22 22,-27 0,-16", 7, PAPER
    )
    drawing += stroke("-32,-52 0,-44 32,-52", 4) + place(shoe(), 16, 76)
    drawing += block([disc(-12, -98, 14, 10), disc(12, -98, 14, 10)], PAPER, 2)
    drawing += flat(disc(0, -76, 4) + disc(0, -60, 4), PAPER)
    for way in (-1, 1):
        drawing += hand(GIRL.skin, way * 70, -16, 38, 90 - way * 8, "flat", way > 0)
    return lifted(drawing + head(GIRL, 0, -148, 96, "front", "worry", (1, 0), 5), 5, 5)


def hollow() -> Svg:
    """Her place, through which the lining shows."""
    ends = [disc(-72, 0, 13, 17), disc(72, 0, 13, 17), disc(-50, 82, 19, 12), disc(24, 86, 19, 12)]
    pieces = [*outline(), *ends, straight("-30,-90 30,-90 66,-10 -66,-10")]
    lining = diamonds(BLUE, NAVY, 16)
    depth = "".join(
        clip(piece, place("".join(flat(each, lining) for each in pieces), 7, 7)) for piece in pieces
    )
    return haloed(block(pieces, BLACK, 2), 6) + depth + place(shoe(), -42, 72, flip=True)


def parcel(x: float, y: float, width: float, height: float, cloth: Paint) -> Svg:
    """A body squeezed square."""
    right, low = x + width, y + height
    return carved(
        straight(
            [
                (x + 14, y),
                (right - 14, y),
                (right - 4, y + 4),
                (right, y + 14),
                (right, low - 12),
                (right - 12, low),
                (x + 12, low),
                (x, low - 12),
                (x, y + 14),
                (x + 4, y + 4),
            ],
            1.4,
        ),
        cloth,
        12,
    )


def linen() -> Svg:
    cloths = PAPER, ink(blue=2), PAPER, ink(blue=3)
    drawing = flat(box(50, 340, 500, 460), BLACK)
    for column, x in enumerate(range(58, 540, 121)):
        for row, y in enumerate((*range(346, 560, 31), 704, 744)):
            fold = rounded(
                [
                    (x + 12, y),
                    (x + 108, y),
                    (x + 118, y + 14),
                    (x + 108, y + 28),
                    (x + 12, y + 28),
                    (x + 2, y + 14),
                ]
            )
            drawing += block(fold, cloths[(row + column * 2) % 4], 1.6) + stroke(
                [(x + 26, y + 14), (x + 118, y + 14)], 2
            )
    return drawing


def relatives() -> Svg:
    grandmother = Person(
        SKINS[2], "scarf", nose="snub", age="old", cloth=dots(RED, PAPER, 20), trim=PAPER
    )
    grandfather = Person(
        SKINS[2], "bald", PAPER, whiskers="beard", age="old", cloth=plaid(PAPER, RED, 22)
    )
    father = Person(
        SKINS[3], whiskers="moustache", jaw=1.2, nose="broad", cloth=stripes(PAPER, RED, 26, 90)
    )
    mother = Person(SKINS[2], "bun", nose="snub", cloth=sprigs(YELLOW, RED, 30))
    baby = Person(SKINS[1], "scarf", nose="snub", age="child", trim=PAPER)
    drawing = parcel(60, 520, 244, 180, grandmother.cloth)
    drawing += head(grandmother, 122, 506, 104, "front", "glad", (0.2, -1), -8)
    drawing += arm(grandmother, "80,590,28 96,656,26 170,664,20", "flat")
    drawing += parcel(150, 702, 170, 84, grandfather.cloth) + parcel(316, 702, 62, 84, SKY)
    drawing += head(grandfather, 108, 744, 88, "front", "asleep", turn=-90)
    drawing += arm(grandfather, "196,718,24 250,722,22 268,742,17", "flat")
    for y in (704, 746):
        drawing += place(
            carved(rounded("0,4! 14,4! 20,0 38,0! 38,38! 0,36!"), YELLOW, 6, 2), 376, y
        )
    drawing += parcel(216, 346, 228, 104, father.cloth) + parcel(216, 346, 70, 104, YELLOW)
    drawing += head(father, 486, 394, 96, "front", "worry", (0, 1), 96)
    drawing += arm(father, "428,368,26 386,374,24 346,372,18", "flat", True)
    drawing += parcel(306, 540, 234, 160, mother.cloth)
    drawing += head(mother, 462, 518, 94, "front", "glad", (-1, 0), -20)
    drawing += head(baby, 494, 606, 58, "front", "asleep", turn=10) + block(
        disc(493, 622, 6), BLUE, 1.5
    )
    drawing += carved(rounded("456,634! 534,634! 528,666 462,666"), BLUE, 9) + rod(
        "450,634 540,634", 6
    )
    drawing += goat() + place(hollow(), 296, 604)
    return drawing + arm(mother, "448,576,30 424,630,26 384,610,19", "open", True)


def goat() -> Svg:
    face = rounded("454,690 478,682 502,690 500,730 490,760 466,760 456,730")
    horns = block(
        [band("466,690,13 452,672,10 428,676,3"), band("490,690,13 506,672,10 530,676,3")],
        ORANGE,
        2,
    )
    ears = block([chip(436, 708, 42, 17, -20), chip(520, 708, 42, 17, 200)], PAPER, 2)
    eyes = "".join(
        block(disc(x, 712, 7), YELLOW, 1.5) + flat(box(x - 5, 710, 10, 4, 0), LINE)
        for x in (466, 490)
    )
    return (
        parcel(416, 668, 122, 116, YELLOW)
        + gouges(box(420, 672, 114, 108), LINE, 80, 14, 1.8, 12)
        + horns
        + ears
        + block(straight("468,756 488,756 478,784"), PAPER, 2)
        + carved(face, PAPER, 7)
        + eyes
        + rod("470,738 478,745 486,738", 2.5)
        + stroke("468,751 478,754 490,749", 2.5)
    )


def suitcase() -> Svg:
    shell = rounded(
        "62,316! 538,316! 560,324 568,346! 568,784! 560,804 538,812! 62,812! 40,804"
        " 32,784! 32,346! 40,324"
    )
    lining = box(60, 344, 480, 442)
    lid = straight("44,818 556,818 610,930 -10,930")
    handle = block(band("270,318,18 280,284,18 312,276,20 346,284,18 356,318,18"), RED)
    fittings = "".join(
        block(box(x, 306, 34, 30), YELLOW, 2) + flat(disc(x + 17, 321, 4), LINE) for x in (254, 338)
    )
    for x, y, turn in ((32, 316, 0), (568, 316, 90), (568, 812, 180), (32, 812, 270)):
        fittings += place(
            block(rounded("0,56! 2,16 16,2 56,0! 52,26! 28,28! 26,52!"), YELLOW, 2.5)
            + flat(disc(16, 16, 3.5), LINE),
            x,
            y,
            turn=turn,
        )
    straps = "".join(
        block(straight([(x, 796), (x + 26, 796), (x + 26 + lean, 920), (x + lean, 920)]), YELLOW, 2)
        for x, lean in ((130, -30), (444, 30))
    )
    packed = linen() + relatives()
    return (
        handle
        + carved(lid, RED)
        + block(straight("66,840 534,840 574,930 26,930"), diamonds(BLUE, NAVY, 16))
        + carved(shell, RED, 14, 5)
        + block(lining, PAPER, 4)
        + clip(lining, packed)
        + fittings
        + straps
    )


def bow(x: float, y: float) -> Outline:
    knot = (-21, -13), (0, -4), (21, -13), (21, 13), (0, 4), (-21, 13)
    return straight([(x + dx, y + dy) for dx, dy in knot])
