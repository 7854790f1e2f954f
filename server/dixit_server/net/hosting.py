"""The requests that only the host may send."""

from dixit_protocol import requests
from dixit_protocol.events import Kind
from dixit_protocol.messages import Ok, Reply, SeatCode
from dixit_protocol.reasons import Why
from dixit_protocol.state import Decision
from dixit_server.tables import roster
from dixit_server.tables.room import Room
from dixit_server.tables.table import Table


def answer_host(room: Room, host: str, request: requests.HostRequest) -> Reply:
    here = room.players
    match request:
        case requests.OfferSeat():
            return SeatCode(room.change(lambda t: roster.offer_seat(t, request.player, here)))
        case requests.Start():
            room.change(lambda table: _start(room, table, request))
            room.album.remove_dropped()
        case requests.Skip():
            room.change(lambda table: table.skip(request.step, Kind.SKIPPED, here, room.random))
        case requests.Pause():
            room.change(Table.pause)
        case requests.Resume():
            room.change(Table.resume)
        case requests.End():
            room.change(Table.end)
        case requests.SetRules():
            room.shared.library.check(request.decks or ())
            room.change(lambda table: table.set_rules(request))
        case requests.Arrange():
            room.change(lambda table: roster.arrange(table, request.players))
        case requests.SetHost():
            room.change(lambda table: roster.set_host(table, request.player, here))
        case requests.PassSeat():
            room.change(lambda table: roster.pass_seat(table, request.player, request.to, here))
        case requests.Remove():
            _remove(room, host, request.player)
        case requests.AddBot():
            _add_bot(room, request.player)
        case requests.Decide():
            _decide(room, host, request)
    return Ok()


def _start(room: Room, table: Table, request: requests.Start) -> None:
    if request.away == "remove":
        roster.remove_absent(table, room.players, room.cards.dealable, room.random)
    table.start(room.cards.to_deal(), set(room.cards.photos), room.store.archive.seen, room.random)


def _remove(room: Room, host: str, player: str) -> None:
    if player == host:
        raise Why.REMOVING_SELF.refusal()
    name = room.table.seating.seat(player).name
    room.change(lambda table: roster.unseat(table, player, Kind.REMOVED, room.random))
    room.log(f"{name} was removed")


def _add_bot(room: Room, player: str | None) -> None:
    if room.shared.bots.failed:
        raise Why.NO_BOTS.refusal()
    if player is None:
        seat, token = room.change(lambda table: roster.add_bot(table, room.random))
    else:
        seat, token = room.change(lambda table: roster.add_stand_in(table, player, room.players))
    room.shared.bots.play(room.table.name, seat.id, token)


def _decide(room: Room, host: str, request: requests.Decide) -> None:
    """Most choices are a request that the host could have sent."""
    decision = next((d for d in room.open_decisions() if d.decision == request.decision), None)
    if decision is None:
        raise Why.DECIDED.refusal()
    if all(choice.action != request.action for choice in decision.choices):
        raise Why.BAD_CHOICE.refusal()
    player = decision.player or ""
    match request.action:
        case "skip":
            answer_host(room, host, requests.Skip())
        case "bot":
            _add_bot(room, player)
        case "remove":
            _remove(room, host, player)
        case "pass_seat":
            answer_host(room, host, requests.PassSeat(player=request.player or "", to=player))
        case "wait" if decision.kind == "away":
            room.decisions.wait_longer(room.table.step)
        case "wait":
            room.change(lambda table: roster.leave_waiting(table, player, decision.decision))
        case "yes":
            room.decisions.answer(decision.decision, room.change(lambda _: _admit(room, decision)))
        case "no":
            room.decisions.answer(decision.decision, None)


def _admit(room: Room, decision: Decision) -> str:
    """What the asker joins with."""
    if decision.player:
        return roster.offer_seat(room.table, decision.player, room.players)
    return roster.seat_newcomer(room.table, decision.name, room.random, bot=False)[1]
