"""A small boxer in tears lunges up across the ring and lands a bouquet on a giant's chin. The giant
swoons on tiptoe with a glove on his heart, knocked out or in love, but his other arm is swinging a
gift-wrapped cactus overhead. The referee plucks a daisy to decide it.
"""

from random import uniform

from art.hubbub.kit import (
    BLACK,
    BLUE,
    CARD,
    GREY,
    LINE,
    NAVY,
    ORCHARD,
    PAPER,
    RED,
    SKINS,
    SKY,
    YELLOW,
    Outline,
    Paint,
    Person,
    Svg,
    about,
    arm,
    around,
    band,
    block,
    box,
    bust,
    carved,
    chip,
    corners,
    crescent,
    crowd,
    disc,
    dots,
    flat,
    fringe,
    gouges,
    haloed,
    hatch,
    head,
    ink,
    near,
    over,
    place,
    polar,
    press,
    rod,
    rounded,
    silhouette,
    star,
    straight,
    stripes,
    stroke,
)

GIANT = Person(SKINS[1], "bald", nose="broad", whiskers="moustache", jaw=1.25)
BANTAM = Person(SKINS[3], "crop", nose="snub", jaw=0.9)


def draw() -> Svg:
    return press(
        ORCHARD,
        arena(),
        about(cactus() + haloed(giant(), 3, BLACK), 400, 290, 0.92, 11),
        about(haloed(bantam(), 3, BLACK) + blow(), 0, 700, 0.96),
        referee(),
    )


def arena() -> Svg:
    beam = straight("440,0 600,0 600,330 380,900 0,900 0,500")
    ropes = block(
        [band([(0, y, 7), (300, y - 36, 7), (600, y - 110, 7)]) for y in (610, 666, 722)], SKY, 2
    )
    fans = crowd("40,388 164,276", 3, 56, ("shock",), (400, 200), (NAVY,))
    canvas = straight("0,776 600,690 600,900 0,900")
    return (
        flat(CARD, BLACK)
        + gouges(CARD, BLUE, around(400, 280, 0), 60, 3, 24)
        + fans
        + over(silhouette(fans, ink(0, 0, 7, 1)))
        + flat(beam, ink(0, 0, 9, 6))
        + gouges(beam, BLUE, -54, 130, 6, 14)
        + ropes
        + block(canvas, BLUE)
        + hatch(canvas, LINE, -11, 12, 2.5)
        + over(flat(disc(320, 836, 80, 12) + disc(130, 826, 110, 16), GREY))
    )


def glove(x: float, y: float, scale: float, turn: float, paint: Paint) -> Svg:
    mitt = rounded("-24,-16! 0,-28 34,-26 46,0 32,24 -6,24 -24,16!")
    thumb = block(rounded("-12,10 6,8 26,16 22,30 0,30"), paint, 2)
    cuff = block(box(-36, -19, 15, 38), PAPER, 2)
    return place(
        carved(mitt, paint, 12) + stroke("6,-19 24,-18 34,-8", 4, PAPER) + thumb + cuff,
        x,
        y,
        scale,
        turn,
    )


def boot(x: float, y: float, scale: float, turn: float, flip: bool = False) -> Svg:
    """With its ankle at (x, y), and its toe pointed."""
    leather = block(rounded("-16,-22! 16,-22! 18,12 36,34 48,52! 22,52 -4,34 -20,26"), RED, 2)
    laces = rod("2,-14 14,-8 2,-2 15,6 6,12 20,20", 2.4, PAPER)
    return place(
        leather + laces + block(box(-18, -30, 36, 11), PAPER, 2), x, y, scale, turn, flip=flip
    )


def flesh(outline: Outline, skin: Paint) -> Svg:
    return (
        block(outline, skin, 3.5) + crescent(outline, -9, -9, ink(1, 2)) + fringe(outline, depth=13)
    )


def giant() -> Svg:
    skin = GIANT.skin
    swung = rounded(
        "450,300 380,280 338,226 312,172 262,146 214,122! 228,86! 290,92 350,116 384,166"
        " 430,190 470,240"
    )
    standing = rounded(
        "340,570 424,600 420,668 402,712 428,756 428,820! 398,824! 372,770 348,716 330,646"
    )
    kicked = rounded(
        "420,590 500,550 520,600 520,636 544,602 580,584! 598,610! 568,660 514,714 474,694"
    )
    chest = rounded(
        "420,250 490,230 560,270 586,340 552,430 500,490 490,560 350,540 336,450 366,340"
    )
    leotard = rounded(
        "372,330! 430,350 486,320 506,240! 530,248! 520,340 566,400! 512,482 514,540 504,596!"
        " 452,622 412,616! 370,612 322,584! 312,510 330,420"
    )
    belt = block(band("314,512,26 400,540,26 510,524,26"), PAPER, 2.5)
    belt += carved(disc(372, 536, 31, 28), YELLOW, 9) + flat(star(372, 536, 19, 8), RED)
    hugging = rounded(
        "520,300 566,290 594,340 588,420 560,470 510,466 462,446! 474,408! 524,410 516,360"
    )
    tattoo = flat(rounded("556,348! 568,336 578,348 556,376! 536,350 544,336"), RED)
    return (
        flesh(swung, skin)
        + glove(196, 98, 1.15, 196, YELLOW)
        + flesh(kicked, skin)
        + boot(590, 596, 0.95, -130, True)
        + flesh(standing, skin)
        + boot(413, 824, 1.1, -22, True)
        + flesh(chest, skin)
        + carved(leotard, RED, 30, 4)
        + gouges(leotard, PAPER, around(520, 470), 34, near(330, 460, 110, 5), 10)
        + belt
        + flesh(hugging, skin)
        + tattoo
        + glove(440, 416, 1.15, 200, YELLOW)
        + head(GIANT, 506, 166, 150, "front", "laugh", turn=32)
    )


def cactus() -> Svg:
    limbs = [
        band("30,0,34 110,0,50 170,0,46"),
        disc(170, 0, 23),
        band("100,-10,26 112,-46,26 152,-54,26"),
        disc(152, -54, 13),
        band("84,10,26 96,46,26 132,54,26"),
        disc(132, 54, 13),
    ]
    spines = "".join(
        stroke([(x, y), polar(x, y, 19, around(110, 0, uniform(-30, 30))(x, y))], 3.4, YELLOW)
        for limb in limbs
        for x, y in corners(limb)[::2]
    )
    ribs = "".join(stroke([(50, y * 0.6), (120, y), (184, y * 0.6)], 2.6) for y in (-14, 0, 14))
    paper = carved(straight("-44,-4 70,-42 58,-14 78,2 58,16 68,42 -44,6"), dots(PAPER, RED), 10)
    bow = block([chip(34, -26, 44, 24, 80), chip(34, 26, 44, 24, -80)], RED, 2) + block(
        disc(36, 0, 8), RED, 2
    )
    return place(
        spines
        + haloed(block(limbs, BLUE), 1.5, YELLOW)
        + ribs
        + bloom(198, 0, 14, RED, YELLOW)
        + paper
        + bow,
        190,
        116,
        1.1,
        146,
    )


def bantam() -> Svg:
    skin = BANTAM.skin
    back = rounded("110,650 160,680 122,736 96,756 78,790 58,812! 40,798! 54,752 80,722")
    front = rounded(
        "150,630 210,630 262,656 266,686 244,734 222,772! 200,764! 204,722 220,692 160,690"
    )
    trunk = rounded("176,496 222,468 262,492 244,548 196,592 178,630! 116,600! 142,548")
    trunks = straight("116,586 188,616 222,626 204,700 166,688 146,716 84,676")
    punch = rounded(
        "212,490 232,450 266,426 284,392 316,356! 338,374! 316,418 292,448 276,488 246,520"
    )
    guard = rounded("176,494 182,522 152,540 110,534 94,574! 72,566! 76,520 94,500 134,496")
    tears = block(
        [
            chip(x, y, 22, 11, a)
            for x, y, a in ((160, 456, -100), (208, 438, -110), (112, 462, -20), (84, 476, -35))
        ],
        PAPER,
        1.5,
    )
    return (
        flesh(front, skin)
        + boot(210, 772, 0.72, -6)
        + flesh(back, skin)
        + boot(48, 808, 0.72, 44)
        + flesh(punch, skin)
        + flesh(guard, skin)
        + flat(trunk, skin)
        + carved(
            rounded(
                "166,506! 182,498! 212,510 228,474! 242,476! 252,516 244,548 196,592"
                " 178,630! 116,600! 140,552 164,534"
            ),
            PAPER,
            12,
        )
        + carved(trunks, YELLOW, 16)
        + block(band("114,586,14 190,618,14"), RED, 2)
        + glove(78, 596, 0.8, 100, RED)
        + head(BANTAM, 180, 436, 112, "front", "sad", (1, -1), -20)
        + tears
    )


def bloom(x: float, y: float, size: float, petal: Paint, heart: Paint) -> Svg:
    turn = uniform(0, 60)
    petals = [disc(*polar(x, y, size, turn + a), size * 0.7) for a in range(0, 360, 60)]
    creases = "".join(
        stroke([polar(x, y, r * size, turn + a) for r in (0.6, 1.2)], 2) for a in range(0, 360, 60)
    )
    return block(petals, petal, 2) + creases + block(disc(x, y, size * 0.52), heart, 1.5)


def blow() -> Svg:
    leaves = block(
        [chip(*polar(404, 276, 72, a), 64, 22, a + 180) for a in (-170, -135, -100, 20, 55, 90)],
        BLUE,
        2,
    )
    flowers = "".join(
        bloom(x, y, 18, *paints)
        for x, y, paints in (
            (392, 226, (RED, YELLOW)),
            (452, 292, (RED, YELLOW)),
            (438, 246, (PAPER, RED)),
            (360, 262, (PAPER, RED)),
            (420, 318, (PAPER, RED)),
            (402, 274, (RED, YELLOW)),
        )
    )
    petals = ""
    for angle in range(-200, -70, 11):
        x, y = polar(420, 250, uniform(125, 215), angle)
        petals += block(
            chip(x, y, 24, 14, angle + uniform(-30, 30)), RED if angle % 3 else PAPER, 1.4
        )
    impact = block(
        straight(
            "350,320 296,306 328,278 274,244 330,232 304,176 360,194 368,134 400,180"
            " 436,148 440,220",
            0.4,
        ),
        YELLOW,
        2.5,
    )
    wrap = carved(straight("322,372 346,282 372,306 404,330"), PAPER, 12)
    return impact + petals + leaves + flowers + wrap + glove(340, 348, 0.85, -52, RED)


def referee() -> Svg:
    who = Person(
        SKINS[2],
        "bun",
        PAPER,
        nose="snub",
        glasses=True,
        age="old",
        cloth=stripes(PAPER, BLACK, 16, 90),
    )
    daisy = block(band("440,880,5 432,840,5 432,800,5"), BLUE, 1.5)
    daisy += block(
        [chip(*polar(432, 796, 21, a), 28, 12, a + 180) for a in (100, 145, 190, 235, 280)],
        PAPER,
        1.5,
    )
    daisy += block(disc(432, 796, 9), YELLOW, 2)
    daisy += block([chip(398, 846, 22, 10, 60), chip(380, 872, 22, 10, -20)], PAPER, 1.5)
    return haloed(
        bust(who, 522, 796, 84, "side", "worry", (1, 0.2), flip=True)
        + daisy
        + arm(who, "520,870,26 490,884,22 460,866,17", "fist", True),
        2.5,
    )
