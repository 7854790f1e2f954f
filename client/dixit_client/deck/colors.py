"""Wide and HDR colours that a file names by number (ITU-T H.273), brought into sRGB."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Light = NDArray[np.float32]

# From each set of primaries to sRGB's, in linear light. All have the same white.
_TO_SRGB = {
    9: [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]],  # 2020
    12: [[1.2249, -0.2249, 0.0], [-0.0421, 1.0421, 0.0], [-0.0196, -0.0786, 1.0983]],  # Display P3
}
_PQ, _HLG = 16, 18
_WHITE_NITS = 203  # Where HDR puts a sheet of paper (ITU-R BT.2408).
_KNEE = 0.75  # Brighter light is squeezed into what is left below white.


def to_srgb(image: Image.Image, primaries: int, transfer: int) -> Image.Image:
    is_hdr = transfer in (_PQ, _HLG)
    if primaries not in _TO_SRGB and not is_hdr:
        return image
    light = _linear(np.linspace(0, 1, 256, dtype=np.float32), transfer)[np.asarray(image)]
    if transfer == _HLG:  # A display of 1,000 nits adds a gamma of 1.2 to the scene's brightness.
        brightness = light @ np.array([0.2627, 0.6780, 0.0593], np.float32)
        light *= brightness[..., None] ** 0.2 * (1000 / _WHITE_NITS)
    if primaries in _TO_SRGB:
        light = light @ np.array(_TO_SRGB[primaries], np.float32).T
    light = (_squeeze_highlights(light) if is_hdr else light).clip(0, 1)
    signal = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return Image.fromarray((signal * 255).round().astype(np.uint8))


def _linear(signal: Light, transfer: int) -> Light:
    if transfer == _PQ:
        power = signal ** (1 / 78.84375)
        ratio = (power - 0.8359375).clip(0) / (18.8515625 - 18.6875 * power)
        light = ratio ** (1 / 0.1593017578125) * (10_000 / _WHITE_NITS)
    elif transfer == _HLG:
        bright = (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12
        light = np.where(signal <= 0.5, signal**2 / 3, bright)
    else:
        light = np.where(signal <= 0.04045, signal / 12.92, ((signal + 0.055) / 1.055) ** 2.4)
    return np.asarray(light, np.float32)


def _squeeze_highlights(light: Light) -> Light:
    """All three channels alike, so that the hue stays."""
    peak = light.max(axis=-1, keepdims=True).clip(_KNEE)
    squeezed = _KNEE + (1 - _KNEE) * np.tanh((peak - _KNEE) / (1 - _KNEE))
    return np.asarray(light * (squeezed / peak), np.float32)
