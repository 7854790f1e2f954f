"""A whole night city stands in an open music box, and it is running down. On one side the windows
still shine and a tram goes round; on the side of the great brass key the lights are out and the
towers sag. On the highest spire a little ballerina droops in mid-turn."""

from math import cos, pi, radians, sin
from random import choice, gauss, random, uniform

from art.kit import (
    Paint,
    Svg,
    backdrop,
    blur,
    circle,
    clip,
    dab,
    dabs,
    ellipse,
    glow,
    line,
    linear,
    mix,
    oval,
    place,
    polygon,
    radial,
    rect,
    shaded,
    shape,
    specks,
    spline,
    taper,
    vignette,
)

FRONT = "M30 650L350 722V866L30 784Z"
SIDE = "M350 722L506 630V764L350 866Z"
LID = "M150 570L160 96Q370-20 560 150L506 630Z"
INK = "#140828"
CYAN = "#68f0f0"


def draw() -> Svg:
    music_box = lid() + box() + clockwork()
    return room() + music_box + city() + tram() + dancer() + key() + vignette(INK, 0.45)


def brass(x1: float, y1: float, x2: float, y2: float) -> Paint:
    return linear("#a06828 #ffe8a0 #d89838 #f0c060 #784820", x1, y1, x2, y2)


def room() -> Svg:
    wall = backdrop(radial("#583088 #301860 #180c38", 160, 380, 620))
    wall += dabs(300, (-30, -30, 620, 720), "#6840a0 #180c38", 90, 90, 6, 0.25)
    table = rect(-30, 690, 660, 240, linear("#482868 #20103c", 0, 690, 0, 900))
    table += dabs(160, (-60, 694, 600, 900), "#7048a0 #140828", 4, 100, 2, 0.35)
    tune = ""
    for i, (x, y) in enumerate(spline("70,470 40,370 90,270 60,170 110,70", 2)):
        tune += glow(x, y, 34 - i * 2, CYAN, 0.5 - i * 0.05)
        tune += circle(x, y, 7 - i * 0.6, "#d8ffff", 1 - i * 0.08)
    return (
        wall
        + table
        + tune
        + specks(70, (0, 40, 150, 520), CYAN, 0.6, 2)
        + blur(12, shape("M10 800L350 892L590 800L500 740Z", "#080418", 0.8))
    )


def lid() -> Svg:
    colors = "#181048 #382880 #8848b0 #e888b8"
    night = backdrop(linear(colors, 340, 40, 340, 560))
    night += dabs(
        260,
        (120, 40, 560, 600),
        lambda x, y: mix(colors, (y - 40) / 520 + gauss(0, 0.1)),
        8,
        70,
        5,
        0.5,
    )
    for x, y in spline("210,130 270,84 420,110 500,180 470,270 400,190 510,340", 1):
        night += line(f"M{x} 30V{y}", "#d8b870", 0.8, 0.7) + glow(x, y, 24, "#ffe8a0", 0.5)
        night += "".join(dab(x, y, 12, 4, angle, "#ffe090") for angle in range(-90, 270, 72))
    night += specks(130, (150, 40, 560, 420), "#fff #d0c0ff", 0.5, 1.6)
    return line(LID, "#401828", 34) + clip(LID, night) + line(LID, brass(150, 60, 560, 600), 9)


def box() -> Svg:
    feet = "".join(
        circle(x, y, 19, radial("#ffe8a0 #c88830 #503018", x - 6, y - 2, 24))
        for x, y in ((48, 796), (348, 870), (490, 776))
    )
    top = shape("M30 650L160 566L506 630L350 722Z", "#281850")
    front = shape(FRONT, linear("#883850 #481c40", 30, 650, 300, 860))
    front += clip(FRONT, dabs(170, (0, 640, 350, 860), "#b05860 #281030", 13, 70, 1.6, 0.4))
    side = shape(SIDE, linear("#481c40 #24102c", 350, 720, 506, 760))
    side += clip(SIDE, dabs(90, (320, 640, 506, 870), "#783850 #140828", -32, 60, 1.6, 0.4))
    metal = brass(30, 640, 506, 860)
    beads = "".join(
        circle(x, y, 3, "#f8d880")
        for x, y in spline("44,668 338,735", 22) + spline("364,730 496,651", 11)
    )
    return feet + top + front + side + line(FRONT + SIDE, metal, 8) + beads


def clockwork() -> Svg:
    opening = "M62 690L320 750V832L62 766Z"
    works = shape(opening, INK) + glow(130, 740, 130, "#f8a848", 0.5)
    for x, y, radius in ((96, 730, 34), (146, 768, 24), (304, 790, 32)):
        works += "".join(
            line(
                f"M{x} {y}l{cos(i * pi / 7) * radius:.0f} {sin(i * pi / 7) * radius:.0f}",
                "#d89838",
                6,
            )
            for i in range(14)
        )
        works += circle(x, y, radius - 5, "#e8b050")
        works += "".join(
            circle(
                x + cos(i * 1.257) * radius * 0.48,
                y + sin(i * 1.257) * radius * 0.48,
                radius / 5.4,
                "#381820",
            )
            for i in range(5)
        )
    drum = (
        rect(0, -22, 112, 44, brass(0, -22, 0, 22), 1, 6)
        + specks(70, (4, -18, 108, 18), "#482010", 1.2, 1.8)
        + "".join(rect(x, 16, 4, 30, "#b8d0e0") for x in range(4, 108, 7))
    )
    return clip(opening, works + place(drum, 160, 748, 1, 14)) + line(opening, "#e8b858", 4)


def house(x: float, y: float, width: float, height: float) -> Svg:
    """The nearer the key, the darker the house and the more it sags."""
    tired = max(0, min(1, (x - 220) / 170))
    lean = tired**2 * height * 0.34

    def at(across: float, up: float) -> tuple[float, float]:
        return (
            x + across * width / 2 + lean * up**2,
            y - up * height + across * lean * up * width / height,
        )

    def wall(left: float, right: float) -> str:
        return polygon(
            [at(left, i / 5) for i in range(6)] + [at(right, i / 5) for i in range(5, -1, -1)]
        )

    tone = mix("#58b8d8 #6870c8 #483088 #281854", tired * 0.85 + uniform(0, 0.25))
    drawing = shape(
        wall(-1, 1), linear(f"{tone} {mix(f'{tone} {INK}', 0.55)}", 0, y - height, 0, y)
    )
    drawing += shape(wall(0.5, 1), INK, 0.4)
    peak = 1 + choice((0.6, 0.9, 1.5)) * width / height
    roof = [
        at(-1.2, 1),
        at(-choice((0.35, 0.9)), (1 + peak * 0.96) / 2),
        at(0, peak),
        at(0.6, (1 + peak * 0.96) / 2),
        at(1.2, 1),
    ]
    drawing += shape(
        polygon(roof),
        linear(
            f"{mix('#ffe098 #c88848 #684060', tired)} {mix('#b06830 #301848', tired)}",
            x - width / 2 + lean,
            0,
            x + width / 2 + lean,
            0,
        ),
    )
    floors = int(height / 16)
    for floor in range(floors):
        for across in (-0.62, -0.2, 0.22):
            left, top = at(across, (floor + 0.8) / (floors + 0.2))
            lit = random() > tired * 1.1 + 0.1
            drawing += rect(
                left - 2.4,
                top,
                5,
                8.5,
                choice(("#c8ffff", CYAN, "#fff0b0")) if lit else "#180c38",
                1,
                2,
            )
    return drawing


def city() -> Svg:
    town = (
        glow(190, 470, 260, CYAN, 0.5)
        + ellipse(268, 650, 196, 52, "#905828")
        + ellipse(268, 642, 196, 50, brass(72, 600, 464, 680))
        + ellipse(268, 641, 186, 44, "#281850")
    )
    town += clock_tower()
    for y, reach, count, tall in (
        (480, 84, 4, 104),
        (540, 136, 7, 104),
        (596, 164, 8, 88),
        (634, 152, 8, 56),
    ):
        for i in sorted(range(count), key=lambda _: random()):
            across = 2 * i / (count - 1) - 1
            town += house(
                268 + across * reach,
                y + 26 * (1 - across**2),
                uniform(36, 46),
                tall * uniform(0.75, 1.15),
            )
        town += glow(170, y + 20, 110, CYAN, 0.22)
    return town + line("M86 648A184 42 0 0 0 450 648", "#c0d8e8", 2)


def clock_tower() -> Svg:
    shaft = rect(242, 312, 56, 200, linear("#88d0e8 #6860b8 #302068", 242, 0, 298, 0))
    dome = shape(
        "M234 316Q236 284 262 274L266 256H274L278 274Q304 284 306 316Z", brass(234, 0, 306, 0)
    )
    dome += ellipse(270, 256, 24, 5, "#f8d880")
    return (
        shaft
        + dome
        + glow(268, 346, 50, CYAN)
        + circle(268, 346, 22, "#d89838")
        + circle(268, 346, 18, "#e8ffff")
        + line("M268 334V346L260 334", INK, 2.2)
    )


def tram() -> Svg:
    car = (
        rect(-46, -38, 92, 34, "#f05868", 1, 7)
        + rect(-50, -42, 100, 7, "#fff0c8", 1, 3)
        + rect(-46, -13, 92, 3, "#fff0c8")
        + line("M0-42L-18-62h14", "#fff0c8", 1.6)
    )
    car += (
        "".join(
            rect(x, -32, 13, 15, "#fff8c8", 1, 2) + circle(x + 6, -21, 3.4, "#582848")
            for x in range(-40, 40, 17)
        )
        + circle(-26, -3, 6, INK)
        + circle(26, -3, 6, INK)
    )
    headlight = shape("M46-18L130-34V4Z", linear("#fff8c8/.8 #fff8c8/0", 46, 0, 130, 0))
    return glow(190, 664, 80, "#ffc878", 0.6) + place(car + headlight, 190, 687, 1, 7)


def dancer() -> Svg:
    skin = "#d89868"
    legs = taper("0,-62,12 2,-34,8 0,-10,5 0,0,3", "#ffe0e0")
    legs += taper("-4,-62,11 -26,-44,8 -46,-34,5 -54,-26,3", "#f0c0d0")
    tutu = "".join(
        dab(
            0,
            -68,
            uniform(38, 50) * (0.5 + abs(cos(radians(angle - 12))) / 2),
            7,
            angle,
            choice(("#fff", "#d8f8ff", "#f0d8ff")),
            0.9,
        )
        for angle in range(-4, 204, 8)
    )
    arms = taper("14,-98,7 0,-120,5 8,-140,4 20,-142,3", skin)
    arms += taper("24,-94,7 36,-74,5 38,-52,3.6 36,-46,4", skin)
    torso = taper("0,-68,15 6,-84,15 20,-97,18", "#fff") + taper("22,-99,7 36,-104,6", skin)
    head = (
        ellipse(43, -104, 11, 10, skin, 1, 50)
        + shape("M31-108C36-122 58-116 54-100Q44-110 31-108Z", "#381828")
        + circle(47, -120, 6.4, "#381828")
        + line("M42-102q3 3 6 3", INK, 1.2)
        + dab(48, -116, 10, 2, 30, "#ffe090")
    )
    return glow(280, 180, 130, "#b8f0ff", 0.55) + place(
        legs + arms + torso + tutu + head, 270, 254, 1.1
    )


def key() -> Svg:
    wing = "M0-8C-46-20-62-112 0-116C62-112 46-20 0-8ZM0-48C20-52 22-88 0-90C-22-88-20-52 0-48Z"
    metal = brass(-50, -60, 50, 40)
    half = shape(wing, metal) + line(oval(0, -69, 25, 31), "#905820", 1.6)
    bow = shaded(
        half + place(half, turn=180) + circle(0, 0, 21, metal), "#482040", -6, -6, "#fff8d0", 2.5
    )
    stem = (
        ellipse(428, 744, 20, 28, "#c88838", 1, 14)
        + ellipse(429, 744, 12, 17, INK, 1, 14)
        + line("M432 745L526 764", brass(474, 742, 470, 766), 20)
    )
    last_turn = line("M574 660q22 40 18 80M584 650q12 18 16 36", "#f8d880", 2, 0.5)
    return stem + place(bow, 528, 764, 1, 10) + last_turn
