"""A deck in play. Pictures stay on disk, and are read a piece at a time."""

from dataclasses import dataclass, field
from pathlib import Path

from dixit_protocol.limits import PICTURE_CHUNK_BYTES
from dixit_protocol.messages import Card, Image
from dixit_protocol.reasons import Why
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
            raise Why.UNKNOWN_CARD.refusal(card=excerpt(card_id))
        if offset > card.size:
            raise Why.PAST_THE_END.refusal(size=card.size)
        length = min(PICTURE_CHUNK_BYTES, card.size - offset)
        try:
            with self._files[card_id].open("rb", buffering=0) as file:
                file.seek(offset)
                data = file.read(length)
        except OSError as error:
            raise Why.UNREADABLE.refusal(detail=str(error.strerror)) from None
        if len(data) < length:
            raise Why.PICTURE_CHANGED.refusal()
        return Image(card_id, offset, card.size, data)
