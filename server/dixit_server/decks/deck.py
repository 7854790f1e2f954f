"""A deck in play. Pictures stay on disk, and are read a piece at a time."""

from dataclasses import dataclass, field
from pathlib import Path

from dixit_protocol.errors import Code, Refusal
from dixit_protocol.limits import PICTURE_CHUNK_BYTES
from dixit_protocol.messages import Card, Image
from dixit_protocol.text import excerpt


@dataclass
class Deck:
    ids: list[str] = field(default_factory=list)
    cards: dict[str, Card] = field(default_factory=dict)
    _files: dict[str, Path] = field(default_factory=dict)

    def add(self, card: Card, file: Path) -> None:
        self.ids.append(card.card)
        self.cards[card.card] = card
        self._files[card.card] = file

    def image(self, card_id: str, offset: int) -> Image:
        card = self.cards.get(card_id)
        if card is None:
            raise Refusal(Code.BAD_CARDS, f'There is no card "{excerpt(card_id)}" in this deck.')
        if offset > card.size:
            raise Refusal(Code.BAD_REQUEST, f"That picture has only {card.size} bytes.")
        length = min(PICTURE_CHUNK_BYTES, card.size - offset)
        try:
            with self._files[card_id].open("rb", buffering=0) as file:
                file.seek(offset)
                data = file.read(length)
        except OSError as error:
            message = f"The server can't read that picture: {error.strerror}."
            raise Refusal(Code.NO_PICTURE, message) from None
        if len(data) < length:
            raise Refusal(Code.NO_PICTURE, "That picture has changed since the server started.")
        return Image(card_id, offset, card.size, data)
