"""The pages of a PDF, as pictures."""

import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import BinaryIO

import pypdfium2 as pdfium
from PIL import Image

from dixit_client.pictures.decode import BrokenPicture
from dixit_protocol.limits import PHOTO_PIXELS

_one_at_a_time = threading.Lock()  # PDFium isn't thread-safe, even across documents.


def count_pdf_pages(file: BinaryIO) -> int:
    with _document(file) as document:
        return len(document)


def render_pdf_page(file: BinaryIO, page: int) -> Image.Image:
    with _document(file) as document:
        sheet = document[page]
        _trim_to_only_picture(sheet)
        scale = (PHOTO_PIXELS - 0.01) / max(sheet.get_size())  # The sides are rounded up.
        with closing(sheet.render(scale=scale)) as bitmap:
            picture: Image.Image = bitmap.to_pil().convert("RGB")
        return picture


@contextmanager
def _document(file: BinaryIO) -> Iterator[pdfium.PdfDocument]:
    with _one_at_a_time:
        try:
            document = pdfium.PdfDocument(file)
        except pdfium.PdfiumError as error:
            locked = error.err_code == pdfium.raw.FPDF_ERR_PASSWORD
            raise BrokenPicture("a PDF with a password" if locked else "a damaged PDF") from None
        with closing(document):
            yield document


def _trim_to_only_picture(sheet: pdfium.PdfPage) -> None:
    """A photo that was printed to a PDF has the paper's margins around it."""
    things = list(islice(sheet.get_objects(max_depth=1), 2))
    if [thing.type for thing in things] == [pdfium.raw.FPDF_PAGEOBJ_IMAGE]:
        picture, paper = things[0].get_bounds(), sheet.get_bbox()
        sheet.set_cropbox(*map(max, picture[:2], paper[:2]), *map(min, picture[2:], paper[2:]))
