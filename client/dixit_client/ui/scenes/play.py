"""A round being played: your hand or the row, and the move that you can make with it."""

from dixit_client.text import phrases
from dixit_client.text.numbering import numbered_hand
from dixit_client.ui.fields import ClueField
from dixit_client.ui.geometry import Rect, grid, with_thumbnails
from dixit_client.ui.keys import Key
from dixit_client.ui.model import Model
from dixit_client.ui.scenes.cards import CardScene, Face
from dixit_client.ui.surface import FACE_DOWN, Surface
from dixit_client.ui.text import Line
from dixit_protocol.state import Phase, Prompt, State

_VERBS = {"clue": "give a clue", "decoy": "hand in", "vote": "vote", "trap": "set the trap"}


class Play(CardScene):
    def __init__(self, model: Model) -> None:
        super().__init__(model)
        self._marked: list[str] = []  # For a move of more than one card.
        self._preferred: str | None = None  # Among several options.
        self._is_peeking = False
        self._dealt = model.state.hand  # Its order stays when a card is handed in.

    @property
    def _shows_row(self) -> bool:
        return bool(self.model.state.shown) and not self._is_peeking

    @property
    def _move(self) -> Prompt | None:
        state = self.model.state
        if self._is_peeking:
            return None
        preferred = (move for move in state.options if move.action == self._preferred)
        return next(preferred, state.prompt) or next(iter(state.options), None)

    def follow(self, before: State) -> None:
        state = self.model.state
        if state.phase == Phase.CLUE:
            self._dealt = state.hand
        if state.step != before.step:
            self._marked, self._preferred, self._is_peeking = [], None, False
            if state.shown != before.shown:
                self.selected = ""
            self.start_afresh()

    def faces(self) -> list[Face]:
        state = self.model.state
        if self._shows_row:
            return [self._face(card) for card in state.shown]
        hand = numbered_hand(state)
        if not state.shown:
            hand = [*hand, *(card for card in state.played if card not in hand)]
        return [self._face(card) for card in (self._dealt if {*self._dealt} == {*hand} else hand)]

    def headline(self) -> Line:
        state = self.model.state
        if state.phase != Phase.CLUE:
            return super().headline()
        if state.storyteller is None:
            return [("muted", "No storyteller yet: the first clue claims the round")]
        if state.storyteller == state.you:
            return [("title", "Your turn to tell")]
        return [self.model.named(state.storyteller), ("muted", " is the storyteller")]

    def instruction(self) -> Line:
        state, move = self.model.state, self._move
        if self.model.unanswered:
            return [("", f"Sending your {self.model.unanswered[-1]}…")]
        if self._is_peeking:
            return [("", "This is your hand. Press h to go back to the table.")]
        if move and self._marked:
            more = "another" if len(self._marked) < move.max else "Enter"
            return [("strong", f"{len(self._marked)} of {move.max} marked: now {more}.")]
        if move and move.action == self._preferred:
            return [("strong", phrases.task(state, move))]
        return super().instruction()

    def keys(self) -> list[Key]:
        state, move = self.model.state, self._move
        keys = self.choosing_keys()
        if move:
            keys.append(Key("enter", self.activate, _VERBS.get(move.action, move.action)))
            if move.max > 1:
                keys.append(Key("space", self._toggle_mark, "mark" if move.min > 1 else "1st of 2"))
            if other := next((each for each in state.options if each.action != move.action), None):
                keys.append(Key("t", lambda: self._prefer(other.action), other.action))
        zoom, *others = self.looking_keys() or [Key("z", lambda: None)]
        keys.append(zoom)
        if state.shown and state.hand:
            back = Key("h escape", self._peek, "table")
            keys.append(back if self._is_peeking else Key("h", self._peek, "hand"))
        return keys + others

    def draw_cards(self, surface: Surface, area: Rect) -> None:
        if faces := self.faces():
            large, thumbnails = with_thumbnails(area, len(faces), surface.card_ratio)
            self.draw_large(surface, large)
            self.draw_grid(surface, thumbnails)
        else:
            for slot in grid(
                area, min(self.model.state.rules.hand_size, 12), surface.card_ratio
            ).slots:
                surface.card(slot.picture, FACE_DOWN)

    def activate(self) -> None:
        move = self._move
        if not move or "clue" in self.model.unanswered:
            return
        if move.max and not (self.is_deliberate or self.has_been_seen):
            return
        cards = list(self._marked)
        if len(cards) < move.max:
            if (card := self._choosable(move)) is None:
                return
            if card not in cards:
                cards.append(card)
        if len(cards) < move.min:
            self._marked = cards
        elif move.action == "clue":
            self.is_zoomed = False
            self.model.edit(ClueField(self.model, cards))
        else:
            self._marked, self._preferred = [], None
            self.start_afresh()
            self.model.session.spawn(self.model.play(move.action, cards))

    def on_character(self, character: str) -> None:
        """A storyteller who starts typing has begun the clue."""
        if (move := self._move) and move.action == "clue" and character.isalpha():
            self.activate()
            if self.model.field:
                self.model.typed.insert_text(character)

    def _choosable(self, move: Prompt) -> str | None:
        card = faces[self.index].card if (faces := self.faces()) else None
        if card in move.cards:
            return card
        is_own = card in self.model.state.played
        self.model.complain("That is your own card." if is_own else "That card can't be chosen.")
        return None

    def _toggle_mark(self) -> None:
        if (move := self._move) and (card := self._choosable(move)):
            if card in self._marked:
                self._marked.remove(card)
            else:
                self._marked = [*self._marked, card][-move.max :]

    def _prefer(self, action: str) -> None:
        self._preferred, self._marked = action, []

    def _peek(self) -> None:
        self._is_peeking = not self._is_peeking

    def _face(self, card: str) -> Face:
        state, move = self.model.state, self._move
        if card in self._marked:
            return Face(card, ("title", "● marked"), brief_tag="●")
        if card in state.trapped:
            return Face(card, ("bad strong", "✓ trap" if card in state.voted else "trap"))
        if card in state.voted:
            return Face(card, ("good strong", "✓ vote"), brief_tag="✓")
        if card not in state.played:
            return Face(card)
        if self._shows_row:
            is_barred = move is not None and card not in move.cards
            return Face(card, ("muted", "yours"), is_barred, "own")
        tag = "✓ told" if state.storyteller == state.you and move is None else "✓ in"
        return Face(card, ("good strong", tag), brief_tag="✓")
