"""iTerm2's inline images: a picture file, which the terminal scales to its cells."""

import base64
import io

from PIL import Image

from dixit_client.pictures.jobs import Patch, Patches


def encode(image: Image.Image, columns: int, rows: int) -> Patches:
    file = io.BytesIO()
    image.save(file, "JPEG", quality=92, subsampling="4:4:4")
    # The image already has the shape of its cells; this only keeps rounding from leaving a gap.
    options = f"inline=1;size={file.tell()};width={columns};height={rows};preserveAspectRatio=0"
    payload = base64.b64encode(file.getvalue()).decode("ascii")
    return (Patch(0, 0, f"\x1b]1337;File={options}:{payload}\x07"),)
