"""What the menus offer: running the table, its house rules, its seats, and leaving it."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from dixit_client.storage.settings import load_settings, save_settings
from dixit_client.text import phrases
from dixit_client.ui.scenes.menu import Item, Menu, nothing
from dixit_client.ui.stage import Stage
from dixit_client.ui.surface import Action
from dixit_protocol import requests
from dixit_protocol.state import Player

# For each house rule: its label, and the values to step through. 0 leaves it to the preset.
_HOUSE_RULES: dict[str, tuple[str, Sequence[int]]] = {
    "target_score": ("Points to win", (0, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100)),
    "turns": ("Turns each as storyteller", range(11)),
    "hand_size": ("Cards in a hand", (0, *range(3, 11))),
    "time_limit": ("Seconds for each step", (0, 15, 30, 45, 60, 90, 120, 180, 300, 600)),
}


def table(stage: Stage) -> None:
    def items() -> list[Item]:
        items = _host_items(stage) if stage.is_host else []
        toggle, bell = partial(_toggle_bell, stage), "on" if stage.bell else "off"
        items.append(Item("Bell and window title", toggle, bell, stays_open=True))
        if stage.state.you:
            items.append(Item("Leave the table for good…", partial(_leave, stage)))
        return [*items, Item("Quit", partial(quit_game, stage))]

    host = phrases.name_of(stage.state, stage.state.host)
    title = "Your table" if stage.is_host else f"{host} is the host, and can skip or pause"
    stage.open(Menu(stage, title, items))


def house_rules(stage: Stage) -> None:
    def items() -> list[Item]:
        return [_house_rule(stage, field) for field in _HOUSE_RULES]

    stage.open(Menu(stage, "House rules", items))


def players(stage: Stage) -> None:
    def item(player: Player) -> Item:
        notes = {
            f"team {player.team}": player.team,
            "bot": player.bot,
            "away": not player.connected,
        }
        return Item(
            player.name,
            partial(_player, stage, player.id),
            value=", ".join(note for note, applies in notes.items() if applies) or "here",
            adjust=None if stage.is_running else partial(_move_seat, stage, player.id),
            identity=player.id,
        )

    title = "Players, in seat order. In a game of teams, partners sit opposite."
    stage.open(Menu(stage, title, lambda: list(map(item, stage.state.players)), "move the seat"))


def confirm(stage: Stage, question: str, yes: str, action: Action) -> None:
    items = [Item("No, go back", nothing, shortcut="n"), Item(yes, action, shortcut="y")]
    stage.open(Menu(stage, question, lambda: items))


def quit_game(stage: Stage) -> None:
    close = stage.session.client.close
    if not (stage.is_running and stage.state.you):
        close()
    elif stage.session.solo:
        confirm(stage, "Quit? A solo game isn't saved.", "Quit", close)
    else:
        confirm(stage, "Quit? Your seat is kept, and the table will wait for you.", "Quit", close)


def _host_items(stage: Stage) -> list[Item]:
    state = stage.state
    seats = Item("Players and seats…", partial(players, stage))
    if not stage.is_running:
        return [Item("House rules…", partial(house_rules, stage)), seats]
    items = []
    if state.pause == "host":
        items.append(Item("Resume the game", partial(stage.send, requests.Resume())))
    elif state.phase != "paused":
        items.append(Item("Pause the game", partial(stage.send, requests.Pause())))
    if awaited := [player.name for player in state.players if player.waiting]:
        label = phrases.listed(awaited) if state.storyteller else "the race for the first clue"
        skip = partial(stage.send, requests.Skip(step=state.step))
        items.append(Item(f"Skip {label}", skip, identity=f"skip {state.step}"))
    end = partial(stage.send, requests.End())
    ask_to_end = partial(
        confirm, stage, "End the game with the scores as they stand?", "End it", end
    )
    return [
        *items,
        _house_rule(stage, "time_limit"),
        seats,
        Item("Add a bot", stage.session.bots.add),
        Item("End the game…", ask_to_end),
    ]


def _house_rule(stage: Stage, field: str) -> Item:
    label, values = _HOUSE_RULES[field]

    def stepped(step: int) -> requests.SetRules:
        now = getattr(stage.state.rules, field) or 0
        onward = (each for each in values[::step] if (each - now) * step > 0)
        return replace(requests.SetRules(), **{field: next(onward, values[::step][0])})

    value = getattr(stage.state.rules, field)
    shown = f"{value} (usual)" if value and field not in stage.state.rules.house else value
    return Item(
        label, None, str(shown or "none"), lambda step: stage.send_in_turn(partial(stepped, step))
    )


def _player(stage: Stage, player_id: str) -> None:
    def stand_in() -> None:
        stage.session.spawn(stage.session.bots.stand_in_for(player_id))

    def items() -> list[Item]:
        back = Item("Back", partial(players, stage))
        player = stage.state.player(player_id)
        if player is None or player.id == stage.state.you:
            return [back]
        items = []
        if not player.connected:
            code = Item(
                "Get a code that takes this seat",
                lambda: stage.session.spawn(_show_code(stage, player)),
            )
            items += [Item("Let a bot stand in", stand_in), code]
        elif not player.bot:
            make_host = partial(stage.send, requests.SetHost(player=player_id))
            items.append(Item("Make them the host", make_host))
        remove = partial(stage.send, requests.Remove(player=player_id))
        ask = partial(confirm, stage, f"Remove {player.name} from the table?", "Remove", remove)
        return [*items, Item("Remove from the table…", ask), back]

    stage.open(Menu(stage, phrases.name_of(stage.state, player_id), items))


async def _show_code(stage: Stage, player: Player) -> None:
    code = await stage.session.client.offer_seat(player.id)
    command = f"{stage.session.invitation or 'dixit-client'} --seat-code {code}"
    text = f"This takes {player.name}'s seat, once: {command}"
    stage.open(Menu(stage, text, lambda: [Item("Done", nothing)]))


def _move_seat(stage: Stage, player_id: str, step: int) -> None:
    def moved() -> requests.Arrange:
        order = [player.id for player in stage.state.players]
        if player_id in order:
            index = order.index(player_id)
            order.insert((index + step) % len(order), order.pop(index))
        return requests.Arrange(players=order)

    stage.send_in_turn(moved)


def _toggle_bell(stage: Stage) -> None:
    stage.bell = not stage.bell
    save_settings(replace(load_settings(), bell=stage.bell))


def _leave(stage: Stage) -> None:
    question = "Give up your seat and your points?"
    confirm(stage, question, "Leave", lambda: stage.session.spawn(stage.session.leave()))
