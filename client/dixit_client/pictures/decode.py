"""Turns a picture file, which may be anything a stranger sent, into upright sRGB pixels."""

import io
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from PIL import ExifTags, Image, JpegImagePlugin, UnidentifiedImageError

from dixit_client.text.language import _

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MAX_PIXELS = 52_000_000  # For a picture that has to be held whole while it is decoded.
MAX_JPEG_PIXELS = 260_000_000  # A baseline JPEG is scaled down as it is read.
PAPER = (250, 247, 240)  # Behind transparent parts, which are usually around dark lines.

_JPEG_SIGNATURE = b"\xff\xd8\xff"
_START_OF_SCAN = b"\xff\xda"
_TURN_FOR_ORIENTATION = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}

# A warning would be printed across the game. `catch_warnings` isn't safe in a thread.
warnings.filterwarnings("ignore", module=r"PIL\.")


class BrokenPicture(Exception):
    """The file can't be shown. The message says why, in words for a player."""


def open_picture(path: Path, longest: int = 1200) -> Image.Image:
    """Decode the first frame to RGB without metadata, shrunk to `longest` pixels on either side."""
    with explaining_faults(), path.open("rb") as file:
        return decode(read_header(file), longest)


@contextmanager
def explaining_faults(formats: Sequence[str] = FORMATS) -> Iterator[None]:
    """Whatever goes wrong inside becomes a BrokenPicture."""
    try:
        yield
    except BrokenPicture:
        raise
    except UnidentifiedImageError as error:
        why = _("not a picture in a known format ({formats})", formats=", ".join(formats))
        raise BrokenPicture(why) from error
    except (Image.DecompressionBombError, MemoryError) as error:
        raise BrokenPicture(_("the picture is too large")) from error
    except Exception as error:  # Pillow's decoders raise all sorts on damaged input.
        reason = error.strerror if isinstance(error, OSError) else None
        raise BrokenPicture(reason or _("the picture is damaged or incomplete")) from error


def read_header(
    file: BinaryIO, formats: Sequence[str] = FORMATS, max_pixels: int = MAX_PIXELS
) -> Image.Image:
    """The picture, not yet decoded, unless it has too many pixels."""
    is_jpeg = file.read(len(_JPEG_SIGNATURE)) == _JPEG_SIGNATURE
    file.seek(0)
    # `Image.open` would refuse a 200-megapixel photo, which is cheap to read at an eighth.
    image = JpegImagePlugin.JpegImageFile(file) if is_jpeg else Image.open(file, "r", [*formats])
    limit = MAX_JPEG_PIXELS if is_jpeg and _has_one_scan(image, file) else max_pixels
    if image.width * image.height > limit:
        size = f"{image.width}×{image.height}"
        raise BrokenPicture(_("the picture is too large ({size} pixels)", size=size))
    return image


def _has_one_scan(jpeg: Image.Image, file: BinaryIO) -> bool:
    """A JPEG of several scans is held whole. Pillow has read to the end of the first's header."""
    channels = len(jpeg.getbands())
    header = _START_OF_SCAN + bytes((0, 6 + 2 * channels, channels))
    file.seek(-(8 + 2 * channels), io.SEEK_CUR)
    return file.read(len(header)) == header and not jpeg.info.get("progressive")


def shrunk(size: tuple[int, int], longest: int) -> tuple[int, int]:
    """The same shape, with neither side over `longest`."""
    scale = min(1, longest / max(size))
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def decode(image: Image.Image, longest: int) -> Image.Image:
    """Its upright sRGB pixels, shrunk to `longest` on either side."""
    image.draft(None, shrunk(image.size, longest))
    image.load()
    size = shrunk(image.size, longest)  # Only now, because loading turns a TIFF upright.
    turn, profile = _upright_turn(image), image.info.get("icc_profile")

    image = _with_plain_channels(image).resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    if image.mode == "RGBA":
        colors = _in_srgb(image.convert("RGB"), profile)
        image = Image.composite(colors, Image.new("RGB", size, PAPER), image.getchannel("A"))
    else:
        image = _in_srgb(image, profile)
    image.info.clear()
    return image if turn is None else image.transpose(turn)


def _upright_turn(image: Image.Image) -> Image.Transpose | None:
    try:
        return _TURN_FOR_ORIENTATION.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except Exception:  # Damaged metadata is no reason to lose the picture.
        return None


def _with_plain_channels(image: Image.Image) -> Image.Image:
    """Eight bits a channel and no palette, so that it can be resampled."""
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white.
        return image.convert("I").point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        return image.convert("RGBA")
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(Exception):  # A damaged profile, or a Pillow built without littleCMS.
            from PIL import ImageCms

            source, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, source, srgb, outputMode="RGB") or image
    return image if image.mode == "RGB" else image.convert("RGB")
