"""The requests about the guests' photos."""

from dixit_protocol import messages, requests
from dixit_protocol.errors import Refusal
from dixit_protocol.reasons import Why
from dixit_protocol.text import clean, name_key
from dixit_server.decks.albums import Record
from dixit_server.decks.uploads import Upload, room_for
from dixit_server.net.lookups import page
from dixit_server.tables.room import Room

PhotoChange = requests.SendPhoto | requests.DescribePhoto | requests.DropPhoto
PhotoRequest = PhotoChange | requests.GetPhotos


class PhotoSender:
    """One connection's photos, of which at most one is half sent."""

    def __init__(self) -> None:
        self._upload: Upload | None = None

    def answer(self, room: Room, player: str, request: PhotoRequest) -> messages.Reply:
        match request:
            case requests.SendPhoto():
                return messages.PhotoSent(self._take(room, player, request))
            case requests.GetPhotos():
                return _list(room, player, request.offset)
            case requests.DescribePhoto():
                _require_own(room, player, request.card)
                room.album.describe(request.card, clean(request.description))
            case requests.DropPhoto():
                _require_own(room, player, request.card)
                if room.table.running and request.card in room.cards.in_game:
                    raise Why.PHOTO_IN_PLAY.refusal()
                game = room.table.game  # The rounds of a finished game can still be looked at.
                room.album.drop(request.card, still_shown=game.discards if game else ())
        return messages.Ok()

    def end_upload(self) -> None:
        if self._upload:
            self._upload.close()
        self._upload = None

    def _take(self, room: Room, player: str, piece: requests.SendPhoto) -> messages.Card | None:
        """The card, after the last piece. Any refusal is the end of that photo."""
        try:
            if not room.table.house.photos:
                raise Why.PHOTOS_OFF.refusal()
            if piece.offset == 0:
                self.end_upload()
                self._upload = Upload(piece, player, room.album, room.shared.limits)
            if self._upload is None:
                raise Why.PHOTO_OUT_OF_ORDER.refusal()
            if not self._upload.take(piece):
                return None
            card = self._upload.add_to_album(room.table.seating.seat(player).name)
        except Refusal:
            self.end_upload()
            raise
        self.end_upload()
        return card


def _list(room: Room, player: str, offset: int) -> messages.Photos:
    records = _theirs(room, player)
    names = {seat.id: seat.name for seat in room.table.seating.seats}
    photos = (
        messages.Photo(record.card, record.player, names.get(record.player, record.name))
        for record in records[offset:]
    )
    room_left = room_for(player, room.album, room.shared.limits) if room.table.house.photos else 0
    return messages.Photos(len(records), page(photos), room_left)


def _require_own(room: Room, player: str, card: str) -> None:
    if all(record.card.card != card for record in _theirs(room, player)):
        raise Why.NOT_YOUR_PHOTO.refusal()


def _theirs(room: Room, player: str) -> list[Record]:
    """Whoever leaves and joins again has a new id, so a leaver's photos go by name."""
    if player == room.host:
        return room.album.photos
    seating = room.table.seating
    seated, name = {seat.id for seat in seating.seats}, name_key(seating.seat(player).name)
    return [
        record
        for record in room.album.photos
        if record.player == player
        or (record.player not in seated and name_key(record.name) == name)
    ]
