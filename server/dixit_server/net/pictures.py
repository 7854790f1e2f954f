"""The requests about decks, their pictures and the guests' photos."""

from dixit_protocol import messages, requests
from dixit_protocol.reasons import Why
from dixit_server.net.lookups import page
from dixit_server.tables.registry import Registry
from dixit_server.tables.room import Room


def picture(registry: Registry, request: requests.GetPicture) -> messages.Image:
    deck = registry.shared.deck
    for card in deck.cards.values():
        if card.sha256 == request.sha256:
            return deck.image(card.card, request.offset)
    raise Why.UNKNOWN_PICTURE.refusal()


def answer_pictures(room: Room, request: requests.Request) -> messages.Reply | None:
    """None for a request of another kind."""
    deck = room.deck
    match request:
        case requests.GetImage():
            return deck.image(request.card, request.offset)
        case requests.GetDeck():
            cards = (deck.cards[card] for card in deck.ids[request.offset :])
            return messages.Deck(len(deck.ids), page(cards))
    return None
