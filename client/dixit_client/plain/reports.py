"""What can be read out about a table, when it changes or when the player asks."""

from collections.abc import Mapping

from dixit_client.plain.moves import as_typed, what_to_type
from dixit_client.plain.vocabulary import word
from dixit_client.session.session import Session
from dixit_client.text import outcome, prompts, rounds, rules
from dixit_client.text.cards import clue_line, description, numbered_hand
from dixit_client.text.errors import start_problem
from dixit_client.text.language import _, joined, ngettext, sentences
from dixit_client.text.news import TABLE_OPTIONS
from dixit_client.text.players import (
    characters,
    name_of,
    partnership,
    roster,
    standing_in,
    waiting_for,
    who_can_help,
)
from dixit_client.text.words import say
from dixit_protocol.messages import Card, Outcome
from dixit_protocol.outcome import Award
from dixit_protocol.state import Phase, Result, State


class Hand:
    """A card keeps its number while it is held, so that only a new one needs reading out."""

    def __init__(self) -> None:
        self.cards: list[str] = []
        self.heard: list[str] = []  # As they were numbered when they were last read out.
        self._game = 0

    def follow(self, state: State) -> None:
        if state.game != self._game:
            self._game, self.cards, self.heard = state.game, [], []
        if held := [*dict.fromkeys([*numbered_hand(state), *state.played])]:
            drawn = iter([card for card in held if card not in self.cards])
            places = [card if card in held else next(drawn, "") for card in self.cards]
            self.cards = [*filter(None, places), *drawn]

    def numbered(self, state: State) -> list[str]:
        """In `party`, the hand is out of sight until there is a clue."""
        return self.cards if state.hand or state.played else []


class Reports:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.held = Hand()
        self._gives_tips, self._gives_unusual_tips = session.first_time, True
        self._tips_given: set[str] = set()

    def give_tips(self, wanted: bool) -> None:
        self._gives_tips = self._gives_unusual_tips = wanted
        self._tips_given.clear()
        print(_("Done."))

    def once(self, advice: str) -> None:
        if advice and advice not in self._tips_given:
            self._tips_given.add(advice)
            print(advice)

    def status(self, state: State, *, only_news: bool = False) -> None:
        if state.phase == Phase.LOBBY:
            self.invitation(state)
            print(_("The rules are {rules}.", rules=rules.rules_summary(state.rules)))
            for source in ("decks", "photos"):
                if getattr(state.rules, source):
                    print(rules.rule_line(state.rules, source))
            self.players(state)
            self.how_to_start(state)
            return
        if state.clue:
            print(clue_line(name_of(state, state.storyteller), state.clue))
        if state.shown:
            self.row(state)
        elif state.prompt and state.prompt.cards:
            self.hand(state, only_news=only_news)
        self.instruct(state)

    def instruct(self, state: State) -> None:
        print(prompts.situation(state))
        if state.prompt and state.phase == Phase.DECOY and (partner := partnership(state)):
            print(partner)
        if drawn := prompts.drawn_for_you(state):
            print(drawn)
        tip = prompts.tip(state)
        is_wanted = self._gives_unusual_tips if prompts.is_unusual(state) else self._gives_tips
        if is_wanted:
            self.once(tip)
        if state.can_retract:
            self.once(_("To take your clue back, type {command}.", command=word("retract")))
        if state.retracted:
            print(_("You had typed: {line}", line=as_typed(state.retracted, self.held.cards)))
        if state.phase == Phase.OVER:
            self.evening(state)
            print(_("Type {command} to keep this game as a web page.", command=word("save")))
            self.how_to_start(state)
        elif state.prompt and (seconds := state.seconds_left):
            limit = ngettext("You have {count} second.", "You have {count} seconds.", seconds)
            print(sentences(what_to_type(state.prompt), limit))
        elif state.prompt:
            print(what_to_type(state.prompt))
        elif len(state.options) > 1:
            print(_("To change one, name it, as in: {example}", example=word("trap", 3)))
        elif waiting := waiting_for(state):
            print(sentences(waiting, who_can_help(state)))

    def how_to_start(self, state: State) -> None:
        if more := rules.more_decks(state):
            self.once(sentences(more, _("Type {command} for the list.", command=word("decks"))))
        if best := outcome.best_score(state):
            print(best)
        if problem := start_problem(state):
            print(problem)
            offered = self._session.preset_on_offer
            other = offered.name if offered else rules.preset_for_two(state)
            if other and state.you == state.host:
                name = rules.preset_name(other)
                command = word("preset", name)
                print(_("To play {preset} now, type: {command}", preset=name, command=command))
        elif state.you and state.you == state.host:
            self.length(state)
            print(_("Type {command} to deal.", command=word("start")))
        else:
            print(_("Waiting for {name} to start.", name=name_of(state, state.host)))

    def length(self, state: State) -> None:
        if state.next_game and not state.cannot_start:
            print(rules.game_length(state.next_game))

    def invitation(self, state: State) -> None:
        if self._session.invitation:
            print(_("Friends join with: {command}", command=self._session.invitation))
        if self._session.web_address:
            print(_("In a browser: {address}", address=self._session.web_address))

    def hand(self, state: State, *, only_news: bool = False) -> None:
        cards = self.held.numbered(state)
        heard = set(enumerate(self.held.heard if only_news else (), 1))
        unheard = [each for each in enumerate(cards, 1) if each not in heard]
        if len(unheard) == len(cards):
            print(_("Your hand:") if cards else _("You have no cards to look at."))
        elif unheard:
            print(_("New in your hand ({command} reads it all):", command=word("hand")))
        for number, card in unheard:
            self.card(state, number, card)
        self.held.heard = cards or self.held.heard

    def row(self, state: State) -> None:
        print(_("On the table:") if state.shown else _("No cards are on the table."))
        for number, card in enumerate(state.shown, 1):
            self.card(state, number, card)

    def card(self, state: State, number: int, card: str) -> None:
        marks = {
            _("(Yours.)") if card in state.shown else _("(Handed in.)"): state.played,
            _("(Your vote.)"): state.voted,
            _("(Your trap.)"): state.trapped,
        }
        yours = (mark for mark, cards in marks.items() if card in cards)
        print(f"{number}.", sentences(*yours, self._session.downloads.describe(card)))

    def players(self, state: State) -> None:
        print(roster(state))
        self.characters(state)

    def scores(self, game: State | Outcome) -> None:
        standings = outcome.standings(game) if isinstance(game, State) else game.standings
        standings = outcome.with_deck(standings, game.deck_score)
        scores = joined(f"{each.name} {each.score}" for each in standings)
        print(_("Scores: {scores}.", scores=scores) if scores else _("No game has started."))

    def result(self, result: Result, cards: Mapping[str, Card] | None = None) -> None:
        """An earlier game's `cards` are described, since they weren't heard just now."""
        told = rounds.summary(result, self._session.client.state.you)
        print(_("Result of round {round}, {clue}:", round=told.number, clue=told.clue))
        applause = say("result", "applause", people=result.applause)
        print(sentences(told.verdict, told.explanation, applause))
        for card in told.cards:
            shown = description(cards[card.card]) if cards and card.card in cards else ""
            print(sentences(card.sentence, shown))
        for score in told.scores:
            print(score.sentence)

    def evening(self, state: State, *, asked: bool = False) -> None:
        self.awards(state.awards)
        for heading, rows in outcome.tallies(state).items():
            if any(asked or row.games > 1 for row in rows):  # One game's only repeats the scores.
                print(heading)
                for row in rows:
                    print(rules.labelled(row.name, outcome.tally_line(row)))
        if asked and state.running:
            print(_("The tally is shown between games."))
        elif asked and not state.tally:
            print(_("No game has ended at this table."))

    def awards(self, awards: list[Award]) -> None:
        for title, sentence in outcome.awards(awards):
            print(rules.labelled(title, sentence))

    def role(self, state: State) -> None:
        if role := standing_in(state):
            print(role)

    def characters(self, state: State) -> None:
        for names, line in characters(state):
            print(rules.labelled(names, line))

    def rules(self, state: State) -> None:
        print(_("The rules are {rules}.", rules=rules.rules_summary(state.rules)))
        for preset in self._session.presets:
            if preset.name == state.rules.preset:
                print(*rules.how_to_play(preset), sep="\n")
        print(*(rules.rule_line(state.rules, option) for option in TABLE_OPTIONS), sep="\n")
        self.length(state)

    def presets(self, state: State) -> None:
        for preset in self._session.presets:
            line = _(
                "{preset}, {counts} players: {summary}",
                preset=rules.preset_name(preset.name),
                counts=rules.player_counts(preset.players),
                summary=rules.preset_summary(preset),
            )
            is_suggested = state.next_game and state.next_game.suggested == preset.name
            print(sentences(line, _("Suggested.") if is_suggested else ""))

    def decks(self, state: State) -> None:
        for deck in self._session.decks:
            cover = deck.cover.description if deck.cover else ""
            print(" — ".join(filter(None, [rules.deck_line(deck), cover])))
        print(rules.rule_line(state.rules, "decks"))
        if state.rules.photos:
            print(rules.rule_line(state.rules, "photos"))
