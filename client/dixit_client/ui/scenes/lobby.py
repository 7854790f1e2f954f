"""Before a game: who is here, how to invite more, and the game that would be dealt."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from dixit_client.session.downloads import cover_id
from dixit_client.text import outcome, rules
from dixit_client.text.errors import start_problem
from dixit_client.text.language import _, ngettext, pgettext, sentences
from dixit_client.text.players import character, name_of, standing_in, tags
from dixit_client.ui import signs
from dixit_client.ui.geometry import Rect, grid, largest_card
from dixit_client.ui.help import bots_characters, ways_to_join
from dixit_client.ui.keys import Key, Need, back_key
from dixit_client.ui.menus import rules as rules_menu
from dixit_client.ui.menus import seats
from dixit_client.ui.menus.decisions import deal
from dixit_client.ui.menus.own_seat import browser_key
from dixit_client.ui.scenes.decks import open_decks
from dixit_client.ui.scenes.ending import record_keys
from dixit_client.ui.scenes.photos import open_photos
from dixit_client.ui.surface import Surface
from dixit_client.ui.table_scene import TableScene
from dixit_client.ui.text import Line, clip, width, wrap, wrap_all, wrap_by_need
from dixit_client.ui.theme import player_style
from dixit_protocol import requests
from dixit_protocol.limits import MAX_SEATS
from dixit_protocol.messages import Preset
from dixit_protocol.state import Player

_WIDEST = 140
_MOST_INVITATION_ROWS = 6
_LISTS_ROWS = 19
_LEAST_LISTS_COLUMNS = 43  # Beside a QR code.
_COVER_ROWS = range(6, 25)
_LEAST_NAME_COLUMNS = 6
_ROOMY_COLUMNS = 30  # Of the list of players.
_RABBIT = "(\\_/) "


class Lobby(TableScene):
    def instruction(self) -> Line:
        model, state = self.model, self.model.state
        offered = model.session.preset_on_offer
        if offered and model.is_host:
            name = rules.preset_name(offered.name)
            offer = _("Press Enter to play {preset}, or wait for more players.", preset=name)
            if len(state.players) == MAX_SEATS:
                offer = _("Press Enter to deal.")
            return [("strong", sentences(standing_in(state), offer))]
        if not offered and (problem := start_problem(state)):
            return [("strong", sentences(standing_in(state), problem))]
        if role := standing_in(state):
            return [("strong", sentences(role, _("Press Enter to deal.")))]
        if model.is_host:
            return [("strong", _("You are the host. Press Enter to deal when everyone is here."))]
        return [("", _("Waiting for {name} to start.", name=name_of(state, state.host)))]

    def keys(self) -> list[Key]:
        model = self.model
        keys = self._host_keys() if model.is_host else []
        if model.state.rules.photos and model.state.you:
            keys.append(Key("f", partial(open_photos, model), pgettext("key", "photos")))
        keys += [key._replace(need=Need.USEFUL) for key in record_keys(model)]
        keys.append(browser_key(model, Need.EXTRA))
        return [*keys, back_key(self.close)] if self in model.scenes[1:] else keys

    def draw(self, surface: Surface, area: Rect) -> None:
        url, invitation = self.model.session.web_address, ways_to_join(self.model)
        if len(wrap_all(invitation, area.width)) > 2:  # No room for a code below.
            area, url = signs.draw_qr(surface, area, url, _LEAST_LISTS_COLUMNS), None
        passages = ((Need.VITAL, [way]) for way in invitation)  # The menu has any that don't fit.
        spare_rows = area.height - 1 - len(self.model.state.players)
        ways = wrap_by_need(passages, area.width, min(spare_rows, _MOST_INVITATION_ROWS))
        top, area = area.split_rows(len(ways), gap=int(area.height > _LISTS_ROWS + 3))
        surface.write_lines(top, ways, "center")
        cover_rows = min(area.height - _LISTS_ROWS - 1, _COVER_ROWS[-1])
        if cover_rows in _COVER_ROWS:
            page = area.centered(area.width, cover_rows + 1 + _LISTS_ROWS)
            covers, area = page.split_rows(cover_rows, gap=1)
            self._draw_covers(surface, covers)
        lists = area.centered(_WIDEST, _LISTS_ROWS)
        lists = signs.draw_qr(surface, lists, url, _LEAST_LISTS_COLUMNS)
        columns = max(lists.width // 3, 16)
        seats = self._seats(columns, with_characters=True)
        if len(seats) >= lists.height:  # Those of one character then share a line, below.
            seats = self._seats(columns, with_characters=False)
            legend = wrap_all(bots_characters(self.model), lists.width)
            if len(seats) + len(legend) < lists.height:
                lists, below = lists.split_rows(lists.height - len(legend))
                surface.write_lines(below, legend)
        left, right = lists.split_columns(columns, gap=2)
        count = len(self.model.state.players)
        surface.rule(left, ngettext("{count} player", "{count} players", count))
        surface.write_lines(left.split_rows(1)[1], seats)
        surface.rule(right, _("The game"))
        self._draw_game(surface, right.split_rows(1)[1])

    def _host_keys(self) -> list[Key]:
        """Those without a hint are shortcuts to what the menu has."""
        model = self.model
        keys = [
            Key("enter s", partial(deal, model), pgettext("key", "start")),
            Key("b", partial(seats.add_bot, model), pgettext("key", "add bot")),
            Key("down", partial(self._step_preset, 1)),
            Key("up", partial(self._step_preset, -1)),
            Key("r", partial(rules_menu.menu, model)),
            Key("p", partial(seats.menu, model)),
        ]
        if (duo := rules.preset_for_two(model.state)) and not model.session.preset_on_offer:
            switch = partial(model.send, requests.SetRules(preset=duo))
            keys.insert(1, Key("2", switch, rules.preset_name(duo)))
        bots = [player for player in model.state.players if player.bot and not player.stand_in]
        if bots and "remove" in model.state.powers:
            drop = partial(model.send, requests.Remove(player=bots[-1].id))
            keys.append(Key("x", drop, pgettext("key", "drop bot"), need=Need.OBVIOUS))
        return keys if model.is_standing_in else [*keys, Key("d", partial(open_decks, model))]

    def _draw_game(self, surface: Surface, area: Rect) -> None:
        """What Enter would deal. The others are taught it, if there is room."""
        model, state = self.model, self.model.state
        chosen = (each for each in model.session.presets if each.name == state.rules.preset)
        if not (preset := model.session.preset_on_offer or next(chosen, None)):
            return
        passages: list[tuple[Need, list[Line]]] = [
            (need, [[(style, fact)]]) for need, style, fact in self._facts(preset) if fact
        ]
        more: list[Line] = [[("", paragraph)] for paragraph in rules.how_to_play(preset)]
        if model.is_host:
            more = [[("muted", _("Press m for other ways to play, and more."))]]
        passages.append((Need.EXTRA, [[], *more]))
        surface.write_lines(area, wrap_by_need(passages, area.width, area.height))

    def _facts(self, preset: Preset) -> Iterator[tuple[Need, str, str]]:
        """Each with its style. Those that don't apply are empty."""
        state, game = self.model.state, self.model.state.next_game
        title = rules.preset_name(preset.name)
        has_own_ending = {"target_score", "turns"} & {*state.rules.house}
        if has_own_ending or (state.rules.house and preset.name == state.rules.preset):
            title = rules.rules_summary(replace(state.rules, preset=preset.name))
        yield Need.ALWAYS, "title", title
        if not has_own_ending:  # The summary names the usual one.
            yield Need.OBVIOUS, "muted", rules.preset_summary(preset)
        if preset.name != state.rules.preset != "classic":  # Or that choice would seem ignored.
            yield Need.VITAL, "", start_problem(state)
        if game and game.rounds and not state.cannot_start:
            yield Need.USEFUL, "", rules.game_length(game)
        yield Need.USEFUL, "", rules.rule_line(state.rules, "decks")
        if game and game.photos:
            yield Need.USEFUL, "", rules.labelled(rules.rule_name("photos"), game.photos)
        yield Need.OBVIOUS, "gold", outcome.best_score(state)
        yield Need.VITAL, "good", rules.more_decks(state)
        yield Need.USEFUL, "", rules.other_language(state.rules)
        if self.model.is_host:
            yield Need.VITAL, "bad", rules.undescribed_warning(state)

    def _draw_covers(self, surface: Surface, area: Rect) -> None:
        session, chosen = self.model.session, self.model.state.rules.decks
        cards = [cover_id(deck) for deck in session.decks if deck.cover and deck.name in chosen]
        ratio = surface.ratio_for(cards)
        cards = cards[: area.width // (largest_card(area.width, area.height, ratio)[0] + 3)]
        for card, slot in zip(cards, grid(area, len(cards), ratio).slots, strict=True):
            surface.card(slot.picture, card)

    def _seats(self, room: int, *, with_characters: bool) -> list[Line]:
        lines = []
        for player in sorted(self.model.state.players, key=lambda player: player.team or 0):
            lines.append(self._seat(player, room))
            if with_characters and (told := character(player)):
                indent = " " * (len(_RABBIT) if room > _ROOMY_COLUMNS else 1)
                lines += [
                    [("", indent), *row] for row in wrap([("muted", told)], room - len(indent))
                ]
        return lines

    def _seat(self, player: Player, room: int) -> Line:
        style, is_roomy = player_style(player.color), room > _ROOMY_COLUMNS
        notes = tags(self.model.state, player)
        if player.stand_in and not is_roomy:
            notes["stand_in"] = pgettext("player tag", "bot")
        rabbit, note = _RABBIT if is_roomy else "", ""
        for kind in (
            "away",
            "team",
            "stand_in",
            "bot",
            "host",
            "for_host",
            "you" if is_roomy else "",
        ):
            least = width(rabbit + note) + min(width(player.name), _LEAST_NAME_COLUMNS)
            if kind in notes and least + 1 + width(notes[kind]) <= room:
                note += f" {notes[kind]}"
        name = clip([(f"{style} strong", player.name)], room - width(rabbit + note))
        return [(style, rabbit), *name, ("muted", note)]

    def _step_preset(self, step: int) -> None:
        def stepped() -> requests.SetRules:
            names = [preset.name for preset in self.model.session.presets]
            chosen = self.model.state.rules.preset
            if chosen in names:
                chosen = names[(names.index(chosen) + step) % len(names)]
            return requests.SetRules(preset=chosen)

        self.model.send_in_turn(stepped)
