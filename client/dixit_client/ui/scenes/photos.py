"""The photos that a guest has added, or for the host, that everyone has."""

import asyncio

from dixit_client.session.photos import Report
from dixit_client.text.cards import description
from dixit_client.text.language import _, ngettext, pgettext, sentences
from dixit_client.text.rules import why_describe
from dixit_client.ui.dialogs import Notice, confirm
from dixit_client.ui.fields import Question, Sending
from dixit_client.ui.geometry import Rect
from dixit_client.ui.keys import Key, Need, back_key
from dixit_client.ui.labels import Face
from dixit_client.ui.model import Model
from dixit_client.ui.scenes.cards import CardScene
from dixit_client.ui.surface import Surface
from dixit_client.ui.text import Line, wrap
from dixit_protocol.limits import MAX_DESCRIPTION_LENGTH
from dixit_protocol.messages import Card, Photo, Photos
from dixit_protocol.requests import DropPhoto
from dixit_protocol.state import State

_LONGEST_PATH = 4096
_BAR_COLUMNS = 20


def open_photos(model: Model) -> None:
    async def fetch() -> PhotoList:
        return PhotoList(model, await model.session.client.photos())

    model.fetch_and_open(fetch)


class PhotoList(CardScene):
    def __init__(self, model: Model, listing: Photos) -> None:
        super().__init__(model)
        self._listing = listing
        self._is_stale, self._fetching = False, asyncio.Lock()

    @property
    def has_sidebar(self) -> bool:
        return False

    @property
    def _photo(self) -> Photo:
        return self._listing.photos[self.index]

    def follow(self, before: State) -> None:
        if (self.model.state.deck, self.model.state.host) != (before.deck, before.host):
            self.model.session.spawn(self._refresh())

    def extra_cards(self) -> dict[str, Card]:
        return {photo.card.card: photo.card for photo in self._listing.photos}

    def faces(self) -> list[Face]:
        named = self.model.named
        return [
            Face(each.card.card, named(each.player, each.name)) for each in self._listing.photos
        ]

    def headline(self) -> Line:
        count, room = len(self._listing.photos), self._listing.room
        line = [("title", ngettext("{count} photo", "{count} photos", count))]
        game = self.model.state.next_game
        if game and (others := game.photos - count) > 0:
            theirs = ngettext("Others have added {count}.", "Others have added {count}.", others)
            line += [("faint", " · "), ("muted", theirs)]
        if self.model.state.rules.photos:
            more = ngettext("You may add {count} more.", "You may add {count} more.", room)
            line += [("faint", " · "), ("muted", more)]
        return line

    def instruction(self) -> Line:
        if progress := self.model.session.photos.progress:
            done = _BAR_COLUMNS * progress.done // progress.total
            count = _("Photo {number} of {total}", number=progress.done + 1, total=progress.total)
            return [("gold", "█" * done), ("faint", "░" * (_BAR_COLUMNS - done)), ("", f" {count}")]
        if self.faces() and not self._photo.card.description:
            return [("", why_describe(self.model.state))]
        if self.faces():
            return [("", description(self._photo.card))]
        return [("", _("Photos are shrunk, and lose their place and date, before they are sent."))]

    def keys(self) -> list[Key]:
        keys = [*self.choosing_keys(), Key("a", self._ask_what_to_add, pgettext("key", "add"))]
        if self.faces():
            keys += [
                Key("d", self._ask_for_description, pgettext("key", "describe")),
                Key("x delete", self._drop, pgettext("key", "drop")),
                self.zoom_key()._replace(need=Need.USEFUL),
            ]
        if self.faces() and self.model.is_host and not self.model.is_standing_in:
            keys.append(Key("k", self._ask_where_to_keep, pgettext("key", "keep all")))
        return keys if self.is_zoomed else [*keys, back_key(self.close)]

    def draw_cards(self, surface: Surface, area: Rect) -> None:
        if self.faces():
            self.draw_page(surface, area)
        else:
            invitation = _("Press a to add a folder of photos, or one photo.")
            rows = wrap([("strong", invitation)], area.width)
            surface.write_lines(area.centered(area.width, len(rows)), rows, "center")

    def _ask_what_to_add(self) -> None:
        async def add(path: str) -> None:
            report = await self.model.session.photos.add(path)
            await self._refresh()
            self._tell(report)

        self.model.edit(Question(self.model, _("Folder or file:"), _LONGEST_PATH, add, "photos"))

    def _ask_where_to_keep(self) -> None:
        async def keep(folder: str) -> None:
            self.model.session.require_link()
            self._tell(await self.model.session.photos.keep(folder))

        self.model.edit(Question(self.model, _("Keep them in:"), _LONGEST_PATH, keep, "keep"))

    def _ask_for_description(self) -> None:
        model, card = self.model, self._photo.card

        def describe(text: str) -> Sending:
            if model.offline:
                model.tell(_("Not connected just now. It is sent once the link is back."))
            return model.session.client.describe_photo(card.card, text)

        question = Question(model, _("It shows:"), MAX_DESCRIPTION_LENGTH, describe, card.card)
        model.edit(question, card.description)

    def _drop(self) -> None:
        model, request = self.model, DropPhoto(card=self._photo.card.card)

        async def drop() -> None:
            await model.session.client.request(request)
            await self._refresh()

        question = sentences(
            _("Drop photo {number}?", number=self.index + 1),
            _("It is deleted, also from earlier games."),
        )
        confirm(model, question, _("Drop it"), lambda: model.session.spawn(drop()))

    def _tell(self, report: Report) -> None:
        """A page of problems waits to be read, unless it would hide a move or take keys."""
        model, result = self.model, report.summary
        if len(report.problems) > 1 and model.scene is self and not model.field:
            lines: list[Line] = [[("strong", result)], *([("bad", p)] for p in report.problems)]
            model.open(Notice(model, lambda: lines))
        else:
            model.tell(sentences(result, *report.problems))

    async def _refresh(self) -> None:
        """One fetch at a time, however fast the photos arrive."""
        self._is_stale = True
        async with self._fetching:
            if self._is_stale:
                self._is_stale = False
                self._listing = await self.model.session.client.photos()
                self.model.on_change()
