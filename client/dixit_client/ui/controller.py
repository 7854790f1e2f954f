"""Decides which scene is on, and hands each event and key to whoever it is for."""

import asyncio
import time
from functools import partial

from dixit_client.sdk.events import Event, Offline, Online
from dixit_client.text import phrases
from dixit_client.ui import menus
from dixit_client.ui.composers import ChatComposer
from dixit_client.ui.keys import Key, find
from dixit_client.ui.scenes.audience import Audience
from dixit_client.ui.scenes.help import Help
from dixit_client.ui.scenes.lobby import Lobby
from dixit_client.ui.scenes.menu import Menu
from dixit_client.ui.scenes.play import Play
from dixit_client.ui.scenes.podium import Podium
from dixit_client.ui.scenes.results import History, Reveal
from dixit_client.ui.stage import Scene, Stage
from dixit_client.ui.text import Line
from dixit_protocol.messages import Said
from dixit_protocol.state import State


class Director:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._tv_timer: asyncio.TimerHandle | None = None
        stage.scenes = [_scene_for(stage.state)(stage)]
        if stage.state.result and stage.state.you and stage.is_running:
            stage.tell(f"Press l to see how round {stage.state.result.round} went.")

    async def catch_up(self) -> None:
        """Fetch what a state doesn't say."""
        await self.stage.session.learn_the_table()
        await self._fetch_chat()

    def hear(self, event: Event) -> None:
        stage = self.stage
        match event:
            case State():
                self._follow(event)
            case Said():
                stage.chat.append(line := self._chat_line(event))
                stage.flash(line, is_chat=True)
            case Offline(reason=reason):
                stage.offline = reason
            case Online():
                stage.offline = None
                stage.tell("Connected again.", "good strong")
                stage.session.spawn(self._fetch_chat())

    def keys(self) -> list[Key]:
        """The keys that apply now. Of two with one name, the first wins."""
        stage, scene = self.stage, self.stage.scene
        if stage.composer:
            return stage.composer.keys()
        if isinstance(scene, Menu | Help) or (isinstance(scene, Reveal) and scene.is_running):
            return scene.keys()
        has_history = stage.state.result is not None and not isinstance(scene, History)
        return [
            *scene.keys(),
            Key("c", lambda: stage.compose(ChatComposer(stage)), "chat"),
            Key("m", partial(menus.table, stage), "menu"),
            Key("q", partial(menus.quit_game, stage), "quit"),
            Key("l", self._look_back, "history" if has_history else "", is_extra=True),
            Key("? f1", lambda: stage.open(Help(stage)), "help"),
        ]

    def press(self, name: str) -> None:
        stage = self.stage
        stage.toast = None
        if not stage.composer and stage.scene.interrupt(name):
            return
        if key := find(self.keys(), name.lower()):
            key.action()
        elif len(name) == 1:
            stage.scene.hear_stray(name)

    def _follow(self, state: State) -> None:
        stage = self.stage
        before, stage.state, stage.state_arrived = stage.state, state, time.monotonic()
        if type(stage.scenes[0]) is not (kind := _scene_for(state)):
            stage.scenes = [kind(stage), *(s for s in stage.scenes[1:] if isinstance(s, Reveal))]
        if state.game != before.game and not state.you:
            del stage.scenes[1:]
        for scene in stage.scenes:
            scene.follow(before)
        if state.result and (state.result != before.result or state.game != before.game):
            stage.open(Reveal(stage, state.result))
        if state.game != before.game and before.phase == "over":
            stage.tell(f"A new game has begun. Last time: {phrases.victory(before)}")
        elif state.notice and state.notice != before.notice:
            stage.tell(state.notice)
        elif stage.is_host and before.host != state.you:
            stage.tell("You are now the host: press m to run the table.")
        self._move_the_tv_on()

    def _move_the_tv_on(self) -> None:
        if self._tv_timer:
            self._tv_timer.cancel()
        scene = self.stage.scene
        if isinstance(scene, Reveal) and (seconds := scene.seconds_to_stay()) is not None:
            self._tv_timer = asyncio.get_running_loop().call_later(seconds, scene.dismiss)

    def _look_back(self) -> None:
        self.stage.session.spawn(self._open_history())

    async def _open_history(self) -> None:
        if rounds := await self.stage.session.client.history():
            self.stage.open(History(self.stage, rounds))
        else:
            self.stage.tell("No round has been scored yet.")

    async def _fetch_chat(self) -> None:
        lines = await self.stage.session.client.chat_log()
        self.stage.chat.clear()
        self.stage.chat.extend(map(self._chat_line, lines))
        self.stage.on_change()

    def _chat_line(self, said: Said) -> Line:
        style, name = self.stage.named(said.player, said.name or "A watcher")
        return [
            (f"{style} strong", name),
            ("muted", ": " if said.player else " (watching): "),
            ("", said.text),
        ]


def _scene_for(state: State) -> type[Scene]:
    if state.phase in ("lobby", "over"):
        return Lobby if state.phase == "lobby" else Podium
    me = state.player(state.you)
    return Play if me and me.playing else Audience
