"""Says what has changed at the table, and nothing twice."""

from dixit_client.sdk.events import Event, Offline, Online
from dixit_client.session.session import Session
from dixit_client.text import phrases
from dixit_client.text.numbering import numbered_hand
from dixit_protocol.messages import Said
from dixit_protocol.state import Prompt, Result, State


class Narrator:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._last: State | None = None
        self._is_offline = False

    def hear(self, event: Event) -> None:
        match event:
            case State():
                self._follow(event)
            case Said(name=name, text=text):
                print(f"{name} says: {text}")
            case Offline(reason=reason) if not self._is_offline:
                self._is_offline = True
                print(f"{reason} Reconnecting.")
            case Online():
                self._is_offline = False
                print("Connected again.")

    def status(self, state: State) -> None:
        if state.phase == "lobby":
            self._lobby(state)
            return
        if state.clue:
            storyteller = phrases.name_of(state, state.storyteller)
            print(f"{storyteller}'s clue: {phrases.clue_text(state.clue)}")
        if state.shown:
            self.row(state)
        elif state.prompt and state.prompt.cards:
            self.hand(state)
        self._instruct(state)

    def hand(self, state: State) -> None:
        print("Your hand:" if state.hand else "You have no cards to look at.")
        self._cards(numbered_hand(state), state)

    def row(self, state: State) -> None:
        print("On the table:" if state.shown else "No cards are on the table.")
        self._cards(state.shown, state)

    def scores(self, state: State) -> None:
        scores = ", ".join(f"{p.name} {p.score}" for _, p in phrases.standings(state))
        print(f"Scores: {scores}." if scores else "No game has started.")

    def players(self, state: State) -> None:
        def tagged(name: str, tags: dict[str, object]) -> str:
            notes = ", ".join(tag for tag, applies in tags.items() if applies)
            return f"{name} ({notes})" if notes else name

        names = (
            tagged(p.name, {"you": p.id == state.you, "host": p.id == state.host, "bot": p.bot,
                            "away": not p.connected, f"team {p.team}": p.team})
            for p in state.players
        )  # fmt: skip
        print(f"At the table: {phrases.listed(names) or 'nobody'}.")

    def presets(self, state: State) -> None:
        suggested = phrases.suggestion(self._session.presets, state)
        for preset in self._session.presets:
            hint = " Suggested." if preset.name == suggested else ""
            print(f"{preset.name}, {phrases.player_counts(preset)} players: {preset.summary}{hint}")

    def result(self, result: Result) -> None:
        print(f"Result of round {result.round}, {phrases.clue_text(result.clue)}:")
        print(phrases.verdict(result))
        for number, card in enumerate(result.cards, 1):
            voters = phrases.listed(phrases.name_in(result, voter) for voter in card.voters)
            owner = phrases.name_in(result, card.owner)
            print(f"Card {number} was {owner}'s. Votes: {voters or 'none'}.")
        for points in result.points:
            print(f"{points.name} scores {points.points}: {phrases.reasons(points, result)}.")

    def _follow(self, state: State) -> None:
        last, self._last = self._last, state
        if last is None:
            print(f"Table {state.table}. Type help for the commands.")
            if state.phase != "lobby":
                self.scores(state)
            self.status(state)
            return
        if state.notice and state.notice != last.notice:
            print(state.notice)
        if state.rules != last.rules:
            print(f"The rules are now {phrases.rules_summary(state.rules)}.")
        if state.host != last.host and state.host == state.you:
            print("You are the host.")
        if state.result and state.result != last.result:
            self.result(state.result)
            self.scores(state)

        if state.step != last.step:
            if (state.game, state.round) != (last.game, last.round) and state.phase != "over":
                print(f"\nRound {state.round}. {phrases.count(state.pile, 'card')} in the pile.")
            is_resumed = last.phase == "paused" and _cards_of(state) == _cards_of(last)
            if state.phase == "paused" or is_resumed:
                self._instruct(state)
            else:
                self.status(state)
        elif state.phase in ("lobby", "over"):
            if state.players[:-1] == last.players and state.players:
                print(f"{state.players[-1].name} has joined.")
            elif state.players != last.players or state.rules != last.rules:
                self.players(state)
            if state.start_problem != last.start_problem or state.host != last.host:
                self._how_to_start(state)
        elif state.prompt != last.prompt:
            self._instruct(state)
        elif [p.connected for p in state.players] != [p.connected for p in last.players]:
            self.players(state)

    def _lobby(self, state: State) -> None:
        if self._session.invitation:
            print(f"Friends join with: {self._session.invitation}")
        print(f"The rules are {phrases.rules_summary(state.rules)}.")
        self.players(state)
        self._how_to_start(state)

    def _how_to_start(self, state: State) -> None:
        if self._session.solo and state.phase == "lobby" and not state.start_problem:
            return
        if state.start_problem:
            print(state.start_problem)
        elif state.you and state.you == state.host:
            print("Type start to deal.")
        else:
            print(f"Waiting for {phrases.name_of(state, state.host)} to start.")

    def _instruct(self, state: State) -> None:
        print(phrases.situation(state))
        if state.phase == "over":
            print("Type save to keep this game as a web page.")
            self._how_to_start(state)
        elif state.prompt:
            limit = f" You have {state.seconds_left} seconds." if state.seconds_left else ""
            print(_what_to_type(state.prompt) + limit)
        elif len(state.options) > 1:
            print(f"To change one, name it, as in: {state.options[-1].action} 3")
        elif waiting := phrases.waiting_for(state):
            print(waiting)

    def _cards(self, cards: list[str], state: State) -> None:
        for number, card in enumerate(cards, 1):
            yours = "(Yours.) " if card in state.played else ""
            print(f"{number}. {yours}{self._session.downloads.describe(card)}")


def _cards_of(state: State) -> tuple[list[str], set[str]]:
    return state.shown, {*state.hand, *state.played}


def _what_to_type(move: Prompt) -> str:
    if move.action == "clue" and move.max == 0:
        return "Type clue and then your clue, as in: clue far from home"
    if move.action == "clue":
        return "Type a card's number and your clue, as in: 2 far from home"
    if move.max == 1:
        return "Type a card's number."
    return f"Type {'two' if move.min == move.max else 'one or two'} numbers, as in: 2 5"
