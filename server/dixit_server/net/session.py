"""One client's conversation: each line in gets exactly one reply, before the state it causes."""

import logging
from collections.abc import Callable, Iterable
from typing import Protocol, TypeVar

from msgspec import Struct

from dixit_protocol import messages, requests
from dixit_protocol.errors import Code, Refusal
from dixit_protocol.framing import BadLine, decode_request, encode
from dixit_protocol.limits import DEFAULT_TABLE, MAX_SERVER_LINE_BYTES
from dixit_protocol.messages import Ok, Reply
from dixit_protocol.text import clean
from dixit_protocol.version import FEATURES, PROTOCOL, __version__
from dixit_server.clock import Alarm
from dixit_server.limits import Allowance
from dixit_server.tables import views
from dixit_server.tables.registry import Registry
from dixit_server.tables.room import Room
from dixit_server.tables.seating import checked_name

Item = TypeVar("Item", bound=Struct)
log = logging.getLogger("dixit")


class Link(Protocol):
    """The way to the client. No method calls back into the session."""

    def send(self, line: bytes) -> None: ...
    def send_state(self, line: bytes) -> None: ...
    def hang_up(self) -> None: ...


class Session:
    def __init__(self, registry: Registry, link: Link, address: str) -> None:
        self.send, self.send_state = link.send, link.send_state
        self._registry, self._link, self._address = registry, link, address
        self._room: Room | None = None
        self._player: str | None = None
        self._name = ""
        self._then: Callable[[], None] | None = None  # What to tell the table after the reply.
        limits = registry.limits
        self._chat = Allowance(
            limits.chats_per_minute / 60, limits.chat_burst, registry.clock.now()
        )
        self._join_alarm = self._expect_join()
        server = f"dixit-server {__version__}"
        greeting = messages.Greeting([PROTOCOL], server, registry.password.required, list(FEATURES))
        self.send(encode(greeting))

    def wait(self) -> float:
        """Seconds before the next line may be read, after wrong passwords from this address."""
        return 0 if self._room else self._registry.password.wait(self._address)

    def receive(self, line: bytes) -> Reply | None:
        """Answer a line, and return the answer. Only here do failures become replies."""
        request = None
        try:
            request = decode_request(line)
            if request is None:
                return None
            reply = self._answer(request)
        except Refusal as refusal:
            reply = messages.Error(refusal.code, refusal.message, fatal=False)
            if isinstance(refusal, BadLine):
                reply.id = refusal.id
        except Exception:
            log.exception("A bug in the server failed a request")
            reply = messages.Error(Code.SERVER_ERROR, "The server failed at that.", fatal=False)
        if request:
            reply.id = request.id
        self.send(encode(reply))
        if then := self._then:
            self._then = None
            then()
        return reply

    def dismiss(self, why: Refusal) -> None:
        """End the conversation with a fatal error. Whoever calls this tells the table."""
        self.send(encode(messages.Error(why.code, why.message, fatal=True)))
        self._detach()
        self._link.hang_up()

    def disconnect(self, why: Refusal | None = None) -> None:
        """The client is gone, or has to go. Its seat waits for it."""
        room, seated = self._room, self._player is not None
        if why:
            self.dismiss(why)
        self._detach()
        if room and seated:
            room.log(f"{self._name} disconnected" + (f" ({why.code})" if why else ""))
            room.publish()
        elif room:
            self._registry.close_if_empty(room)

    def _answer(self, request: requests.AnyRequest) -> Reply:
        room = self._room
        if isinstance(request, requests.Move) and room:
            if (player := self._player) is None:
                raise Refusal(Code.NOT_YOUR_MOVE, "You are watching. Take a seat to play.")
            room.change(lambda table: table.move(player, request, room.random))
            self._then = room.publish
            return Ok()
        match request:
            case requests.Ping():
                return Ok()
            case requests.Join():
                return self._join(request)
            case requests.GetTables():
                if room is None:
                    self._registry.password.check(request.password, self._address)
                tables = [views.table_info(room.table) for room in self._registry.rooms.values()]
                return messages.Tables(len(tables), _page(tables[request.offset :]))
        if room is None:
            raise Refusal(Code.NOT_JOINED, "Join a table first.")
        if isinstance(request, requests.HostRequest):
            return self._answer_host(room, request)
        return self._answer_anyone(room, request)

    def _answer_anyone(self, room: Room, request: requests.Request) -> Reply:
        deck = self._registry.deck
        match request:
            case requests.GetImage():
                return deck.image(request.card, request.offset)
            case requests.GetDeck():
                cards = (deck.cards[card] for card in deck.ids[request.offset :])
                return messages.Deck(len(deck.ids), _page(cards))
            case requests.GetPresets():
                return messages.Presets(views.presets())
            case requests.GetHistory():
                rounds = map(room.result, range(request.offset, len(room.history)))
                return messages.History(len(room.history), _page(rounds))
            case requests.GetChat():
                return messages.ChatLog(list(room.chat))
            case requests.Chat():
                self._say(room, clean(request.text))
            case requests.Leave():
                self._leave(room)
        return Ok()

    def _answer_host(self, room: Room, request: requests.HostRequest) -> Reply:
        here = room.players
        if self._player is None or self._player != room.table.seating.acting_host(here):
            raise Refusal(Code.NOT_HOST, "Only the host can do that.")
        match request:
            case requests.OfferSeat():
                return messages.SeatCode(room.change(lambda t: t.offer_seat(request.player, here)))
            case requests.Start():
                room.change(lambda table: table.start(self._registry.deck.ids, room.random))
            case requests.Skip():
                room.change(lambda t: t.skip(request.step, "The host skipped", here, room.random))
            case requests.Pause():
                room.change(lambda table: table.pause())
            case requests.Resume():
                room.change(lambda table: table.resume())
            case requests.End():
                room.change(lambda table: table.end())
            case requests.SetRules():
                room.change(lambda table: table.set_rules(request))
            case requests.Arrange():
                room.change(lambda table: table.arrange(request.players))
            case requests.SetHost():
                room.change(lambda table: table.set_host(request.player, here))
            case requests.Remove():
                self._remove(room, request.player)
        self._then = room.publish
        return Ok()

    def _join(self, request: requests.Join) -> messages.Welcome:
        if self._room:
            raise Refusal(Code.ALREADY_JOINED, "You are already at a table. Leave it first.")
        self._registry.password.check(request.password, self._address)
        table = None if request.table is None else checked_name(request.table, "table's name")
        token = None
        if request.watch:
            room = self._watch(table or DEFAULT_TABLE, checked_name(request.name or "Watcher"))
        elif request.token is not None:
            room, token = self._take_back_seat(table, request.token, bot=request.bot)
        else:
            name = checked_name(request.name)
            room, token = self._take_seat(table or DEFAULT_TABLE, name, bot=request.bot)
        self._room, self._then = room, room.publish
        self._join_alarm.cancel()
        room.log(
            f"{self._name} {'is watching' if request.watch else 'joined'} from {self._address}"
        )
        return messages.Welcome(
            PROTOCOL, self._player, token, room.table.name, self._registry.addresses
        )

    def _watch(self, table: str, name: str) -> Room:
        room = self._registry.find_or_open(table)
        if len(room.watchers) >= (most := self._registry.limits.watchers):
            raise Refusal(Code.TABLE_FULL, f"This table is at its limit of {most} watchers.")
        room.watchers.append(self)
        self._name = name
        return room

    def _take_seat(self, table: str, name: str, *, bot: bool) -> tuple[Room, str]:
        room = self._registry.find_or_open(table)
        try:
            seat, token = room.change(lambda t: t.seat_newcomer(name, room.random, bot=bot))
        finally:
            self._registry.close_if_empty(room)
        self._player, self._name = seat.id, seat.name
        room.players[seat.id] = self
        return room, token

    def _take_back_seat(self, table: str | None, secret: str, *, bot: bool) -> tuple[Room, str]:
        for room in [self._registry.find(table)] if table else self._registry.rooms.values():
            if room and (seat := room.table.seating.opened_by(secret)):
                break
        else:
            raise Refusal(Code.BAD_TOKEN, "That token or seat code opens no seat here.")
        token = room.change(lambda table: table.claim_seat(seat, secret, bot=bot))
        if older := room.players.get(seat.id):
            older.dismiss(Refusal(Code.REPLACED, "Your seat was taken over from another window."))
        self._player, self._name = seat.id, seat.name
        room.players[seat.id] = self
        return room, token

    def _leave(self, room: Room) -> None:
        if player := self._player:
            room.change(lambda table: table.leave(player, room.random))
            room.log(f"{self._name} left")
            self._then = room.publish
        self._detach()
        self._registry.close_if_empty(room)
        self._join_alarm = self._expect_join()

    def _remove(self, room: Room, player: str) -> None:
        if player == self._player:
            raise Refusal(Code.BAD_PLAYER, "You can't remove yourself. Leave instead.")
        name = room.table.seating.seat(player).name
        room.change(lambda table: table.unseat(player, "was removed", room.random))
        room.log(f"{name} was removed")
        if removed := room.players.get(player):
            removed.dismiss(Refusal(Code.REMOVED, "The host removed you from the table."))

    def _say(self, room: Room, text: str) -> None:
        if not text:
            raise Refusal(Code.BAD_REQUEST, "There is nothing to say.")
        if not self._chat.spend(self._registry.clock.now()):
            raise Refusal(Code.RATE_LIMITED, "You are chatting too fast. Wait a moment.")
        self._then = lambda: room.say(messages.Said(self._player, self._name, text))

    def _detach(self) -> None:
        self._join_alarm.cancel()
        if self._room and self._player:
            del self._room.players[self._player]
        elif self._room:
            self._room.watchers.remove(self)
        self._room = self._player = None

    def _expect_join(self) -> Alarm:
        seconds = self._registry.limits.join_seconds
        why = Refusal(Code.JOIN_TIMEOUT, f"You didn't join a table within {seconds} seconds.")
        return self._registry.clock.call_later(seconds, lambda: self.dismiss(why))


def _page(items: Iterable[Item]) -> list[Item]:
    """As many items as fit in one line, with room for the fields around them."""
    page, room = [], MAX_SERVER_LINE_BYTES - 1024
    for item in items:
        room -= len(encode(item))
        if room < 0:
            break
        page.append(item)
    return page
