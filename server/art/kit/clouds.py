"""Banks of cloud."""

from random import gauss, uniform

from art.kit.effects import roughen, shaded
from art.kit.paint import Svg, mix
from art.kit.shapes import Points, circle, spline


def cumulus(crest: Points, colors: str, dx: float, dy: float, tiers: int = 3) -> Svg:
    """Billows heaped along "x,y,size ...". `colors` run from lit to shaded.

    (dx, dy) points at the light, as for `shaded`.
    """
    bank = ""
    for tier in range(tiers):
        lit, puffs = mix(colors, tier / tiers * 0.55), ""
        for x, y, size in spline(crest, 4):
            middle = gauss(x, size / 3), gauss(y + tier * size * 0.75, size / 4)
            puffs += circle(*middle, size * uniform(0.7, 1.1), lit)
            for _ in range(5):
                left, top = gauss(middle[0], size / 2.4), middle[1] - size * uniform(0.3, 0.7)
                puffs += circle(left, top, size * uniform(0.2, 0.45), lit)
        body = mix(colors, 0.55 + tier / tiers * 0.6)
        bank += shaded(puffs, body, dx * 3, dy * 3, mix(colors, 0), 3, 0.95)
    return roughen(bank, 3.8, 0.045, 1)
