"""What the menus offer: running the table, its house rules, its seats, and leaving it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dixit_client.storage.settings import load_settings, save_settings
from dixit_client.text import phrases
from dixit_client.ui.model import Model
from dixit_client.ui.scenes.menu import Item, Menu, nothing
from dixit_client.ui.surface import Action
from dixit_protocol import requests
from dixit_protocol.state import Phase, Player

# For each house rule: its label, and the values to step through. 0 leaves it to the preset.
_HOUSE_RULES: dict[str, tuple[str, Sequence[int]]] = {
    "target_score": ("Points to win", (0, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100)),
    "turns": ("Turns each as storyteller", range(11)),
    "hand_size": ("Cards in a hand", (0, *range(3, 11))),
    "time_limit": ("Seconds for each step", (0, 15, 30, 45, 60, 90, 120, 180, 300, 600)),
}


def table(model: Model) -> None:
    def items() -> list[Item]:
        items = _host_items(model) if model.is_host else []
        toggle, bell = partial(_toggle_bell, model), "on" if model.bell else "off"
        items.append(Item("Bell and window title", toggle, bell, stays_open=True))
        if model.state.you:
            items.append(Item("Leave the table for good…", partial(_leave, model)))
        return [*items, Item("Quit", partial(quit_game, model))]

    host = phrases.name_of(model.state, model.state.host)
    title = "Your table" if model.is_host else f"{host} is the host, and can skip or pause"
    model.open(Menu(model, title, items))


def house_rules(model: Model) -> None:
    def items() -> list[Item]:
        return [_house_rule(model, field) for field in _HOUSE_RULES]

    model.open(Menu(model, "House rules", items))


def players(model: Model) -> None:
    def item(player: Player) -> Item:
        notes = {
            f"team {player.team}": player.team,
            "bot": player.bot,
            "away": not player.connected,
        }
        return Item(
            player.name,
            partial(_player, model, player.id),
            value=", ".join(note for note, applies in notes.items() if applies) or "here",
            adjust=None if model.state.running else partial(_move_seat, model, player.id),
            identity=player.id,
        )

    title = "Players, in seat order. In a game of teams, partners sit opposite."
    model.open(Menu(model, title, lambda: list(map(item, model.state.players)), "move the seat"))


def confirm(model: Model, question: str, yes: str, action: Action) -> None:
    items = [Item("No, go back", nothing, shortcut="n"), Item(yes, action, shortcut="y")]
    model.open(Menu(model, question, lambda: items))


def quit_game(model: Model) -> None:
    close = model.session.client.close
    if not (model.state.running and model.state.you):
        close()
    elif model.session.solo:
        confirm(model, "Quit? A solo game isn't saved.", "Quit", close)
    else:
        confirm(model, "Quit? Your seat is kept, and the table will wait for you.", "Quit", close)


def _host_items(model: Model) -> list[Item]:
    state = model.state
    seats = Item("Players and seats…", partial(players, model))
    if not model.state.running:
        return [Item("House rules…", partial(house_rules, model)), seats]
    items = []
    if state.pause == "host":
        items.append(Item("Resume the game", partial(model.send, requests.Resume())))
    elif state.phase != Phase.PAUSED:
        items.append(Item("Pause the game", partial(model.send, requests.Pause())))
    if awaited := [player.name for player in state.players if player.waiting]:
        label = phrases.listed(awaited) if state.storyteller else "the race for the first clue"
        skip = partial(model.send, requests.Skip(step=state.step))
        items.append(Item(f"Skip {label}", skip, identity=f"skip {state.step}"))
    end = partial(model.send, requests.End())
    ask_to_end = partial(
        confirm, model, "End the game with the scores as they stand?", "End it", end
    )
    return [
        *items,
        _house_rule(model, "time_limit"),
        seats,
        Item("Add a bot", lambda: model.session.spawn(model.session.bots.add())),
        Item("End the game…", ask_to_end),
    ]


def _house_rule(model: Model, field: str) -> Item:
    label, values = _HOUSE_RULES[field]

    def stepped(step: int) -> requests.SetRules:
        now = getattr(model.state.rules, field) or 0
        onward = (each for each in values[::step] if (each - now) * step > 0)
        return replace(requests.SetRules(), **{field: next(onward, values[::step][0])})

    value = getattr(model.state.rules, field)
    shown = f"{value} (usual)" if value and field not in model.state.rules.house else value
    return Item(
        label, None, str(shown or "none"), lambda step: model.send_in_turn(partial(stepped, step))
    )


def _player(model: Model, player_id: str) -> None:
    def stand_in() -> None:
        model.session.spawn(model.session.bots.add(player_id))

    def items() -> list[Item]:
        back = Item("Back", partial(players, model))
        player = model.state.player(player_id)
        if player is None or player.id == model.state.you:
            return [back]
        items = []
        if not player.connected:
            code = Item(
                "Get a code that takes this seat",
                lambda: model.session.spawn(_show_code(model, player)),
            )
            items += [Item("Let a bot stand in", stand_in), code]
        elif not player.bot:
            make_host = partial(model.send, requests.SetHost(player=player_id))
            items.append(Item("Make them the host", make_host))
        remove = partial(model.send, requests.Remove(player=player_id))
        ask = partial(confirm, model, f"Remove {player.name} from the table?", "Remove", remove)
        return [*items, Item("Remove from the table…", ask), back]

    model.open(Menu(model, phrases.name_of(model.state, player_id), items))


async def _show_code(model: Model, player: Player) -> None:
    code = await model.session.client.offer_seat(player.id)
    command = f"{model.session.invitation or 'dixit-client'} --seat-code {code}"
    text = f"This takes {player.name}'s seat, once: {command}"
    model.open(Menu(model, text, lambda: [Item("Done", nothing)]))


def _move_seat(model: Model, player_id: str, step: int) -> None:
    def moved() -> requests.Arrange:
        order = [player.id for player in model.state.players]
        if player_id in order:
            index = order.index(player_id)
            order.insert((index + step) % len(order), order.pop(index))
        return requests.Arrange(players=order)

    model.send_in_turn(moved)


def _toggle_bell(model: Model) -> None:
    model.bell = not model.bell
    save_settings(replace(load_settings(), bell=model.bell))


def _leave(model: Model) -> None:
    question = "Give up your seat and your points?"
    confirm(model, question, "Leave", lambda: model.session.spawn(model.session.leave()))
