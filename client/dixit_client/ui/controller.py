"""Decides which scene is on, and hands each event and key to whoever it is for."""

import asyncio
import time
from functools import partial

from dixit_client.sdk.events import Event, Offline, Online
from dixit_client.text import phrases
from dixit_client.ui import menus
from dixit_client.ui.fields import ChatField
from dixit_client.ui.keys import Key, find
from dixit_client.ui.model import Model, Scene
from dixit_client.ui.scenes.help import Help
from dixit_client.ui.scenes.lobby import Lobby
from dixit_client.ui.scenes.menu import Menu
from dixit_client.ui.scenes.play import Play
from dixit_client.ui.scenes.podium import Podium
from dixit_client.ui.scenes.results import History, Reveal
from dixit_client.ui.scenes.watching import Watching
from dixit_client.ui.text import Line
from dixit_protocol.messages import Said
from dixit_protocol.state import Phase, State


class Controller:
    def __init__(self, model: Model) -> None:
        self.model = model
        self._tv_timer: asyncio.TimerHandle | None = None
        model.scenes = [_scene_for(model.state)(model)]
        if model.state.result and model.state.you and model.state.running:
            model.tell(f"Press l to see how round {model.state.result.round} went.")

    async def catch_up(self) -> None:
        """Fetch what a state doesn't say."""
        await self.model.session.learn_the_table()
        await self._fetch_chat()

    def on_event(self, event: Event) -> None:
        model = self.model
        match event:
            case State():
                self._follow(event)
            case Said():
                model.chat.append(line := self._chat_line(event))
                model.flash(line, is_chat=True)
            case Offline(reason=reason):
                model.offline = reason
            case Online():
                model.offline = None
                model.tell("Connected again.", "good strong")
                model.session.spawn(self._fetch_chat())

    def keys(self) -> list[Key]:
        """The keys that apply now. Of two with one name, the first wins."""
        model, scene = self.model, self.model.scene
        if model.field:
            return model.field.keys()
        if isinstance(scene, Menu | Help) or (isinstance(scene, Reveal) and scene.is_animating):
            return scene.keys()
        has_history = model.state.result is not None and not isinstance(scene, History)
        return [
            *scene.keys(),
            Key("c", lambda: model.edit(ChatField(model)), "chat"),
            Key("m", partial(menus.table, model), "menu"),
            Key("q", partial(menus.quit_game, model), "quit"),
            Key("l", self._look_back, "history" if has_history else "", is_extra=True),
            Key("? f1", lambda: model.open(Help(model)), "help"),
        ]

    def press(self, name: str) -> None:
        model = self.model
        model.toast = None
        if not model.field and model.scene.interrupt(name):
            return
        if key := find(self.keys(), name.lower()):
            key.action()
        elif len(name) == 1:
            model.scene.on_character(name)

    def _follow(self, state: State) -> None:
        model = self.model
        before, model.state, model.state_arrived = model.state, state, time.monotonic()
        if type(model.scenes[0]) is not (kind := _scene_for(state)):
            model.scenes = [kind(model), *(s for s in model.scenes[1:] if isinstance(s, Reveal))]
        if state.game != before.game and not state.you:
            del model.scenes[1:]
        for scene in model.scenes:
            scene.follow(before)
        if state.result and (state.result != before.result or state.game != before.game):
            model.open(Reveal(model, state.result))
        if state.game != before.game and before.phase == Phase.OVER:
            model.tell(f"A new game has begun. Last time: {phrases.victory(before)}")
        elif state.notice and state.notice != before.notice:
            model.tell(state.notice)
        elif model.is_host and before.host != state.you:
            model.tell("You are now the host: press m to run the table.")
        self._move_the_tv_on()

    def _move_the_tv_on(self) -> None:
        if self._tv_timer:
            self._tv_timer.cancel()
        scene = self.model.scene
        if isinstance(scene, Reveal) and (seconds := scene.seconds_to_stay()) is not None:
            self._tv_timer = asyncio.get_running_loop().call_later(seconds, scene.dismiss)

    def _look_back(self) -> None:
        self.model.session.spawn(self._open_history())

    async def _open_history(self) -> None:
        if rounds := await self.model.session.client.history():
            self.model.open(History(self.model, rounds))
        else:
            self.model.tell("No round has been scored yet.")

    async def _fetch_chat(self) -> None:
        lines = await self.model.session.client.chat_log()
        self.model.chat.clear()
        self.model.chat.extend(map(self._chat_line, lines))
        self.model.on_change()

    def _chat_line(self, said: Said) -> Line:
        style, name = self.model.named(said.player, said.name or "A watcher")
        return [
            (f"{style} strong", name),
            ("muted", ": " if said.player else " (watching): "),
            ("", said.text),
        ]


def _scene_for(state: State) -> type[Scene]:
    if not state.running:
        return Lobby if state.phase == Phase.LOBBY else Podium
    me = state.player(state.you)
    return Play if me and me.playing else Watching
