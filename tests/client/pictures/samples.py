"""Pictures whose right appearance is known."""

import struct

import numpy as np
from PIL import ExifTags, Image, ImageCms

RED, GREEN, BLUE, YELLOW = UPRIGHT = [(220, 30, 30), (30, 180, 60), (30, 60, 220), (240, 220, 40)]
# What a camera stores, for each EXIF orientation, of a scene that is upright.
STORED = {
    1: lambda scene: scene,
    2: np.fliplr,
    3: lambda scene: np.rot90(scene, 2),
    4: np.flipud,
    5: lambda scene: scene.swapaxes(0, 1),
    6: np.rot90,
    7: lambda scene: np.rot90(scene, 2).swapaxes(0, 1),
    8: lambda scene: np.rot90(scene, -1),
}


def quarters(size=(80, 120)):
    image = Image.new("RGB", (2, 2))
    image.putdata(UPRIGHT)
    return image.resize(size, Image.Resampling.NEAREST)


def save_turned(path, orientation, size=(80, 120), exif=None, **options):
    exif = exif or Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    stored = Image.fromarray(STORED[orientation](np.asarray(quarters(size))).copy())
    stored.save(path, exif=exif.tobytes(), **options)
    return path


def corners(image):
    """The colour in the middle of each quarter, in reading order."""
    width, height = image.size
    return [image.getpixel((x * width // 4, y * height // 4)) for y in (1, 3) for x in (1, 3)]


def is_close(colors, expected, tolerance=12):
    return np.abs(np.subtract(colors, expected, dtype=float)).max() <= tolerance


def scenery(size):
    """Smooth gradients with a hard-edged disc, like a painting."""
    y, x = np.mgrid[: size[1], : size[0]] / np.reshape(size[::-1], (2, 1, 1))
    pixels = np.dstack([40 + 200 * x, 60 + 150 * y, 230 - 180 * x * y])
    pixels[np.hypot(x - 0.4, y - 0.35) < 0.2] = YELLOW
    return Image.fromarray(pixels.astype(np.uint8))


def psnr(image, original):
    errors = np.subtract(image, original, dtype=float)
    return 10 * np.log10(255**2 / max(np.square(errors).mean(), 1e-9))


def swapped_profile():
    """An ICC profile in which the first channel is blue and the third is red."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    (tags,) = struct.unpack_from(">I", profile, 128)
    red, blue = (profile.index(tag, 132, 132 + 12 * tags) for tag in (b"rXYZ", b"bXYZ"))
    profile[red], profile[blue] = profile[blue], profile[red]
    return bytes(profile)
