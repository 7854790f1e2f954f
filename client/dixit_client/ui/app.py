"""Runs the full screen for as long as a session lasts, and gives the terminal back as it was."""

import asyncio
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any

from prompt_toolkit.application import Application
from prompt_toolkit.layout import Layout

from dixit_client.pictures.painter import Painter
from dixit_client.pictures.terminal import Terminal, detect
from dixit_client.sdk.events import Event
from dixit_client.session.session import Session
from dixit_client.text.language import _
from dixit_client.ui import theme
from dixit_client.ui.alerts import Alerts
from dixit_client.ui.controller import Controller
from dixit_client.ui.key_bindings import key_bindings
from dixit_client.ui.model import Model
from dixit_client.ui.window import GameWindow

ESCAPE_SECONDS = 0.05  # How long a lone Esc may be the start of something else.


async def play_full_screen(session: Session, graphics: str, *, bell: bool) -> None:
    with application(session, detect(graphics), bell=bell) as app:
        await _run(app, session)
    await session.client.wait_closed()  # Raises what ended the session, now that it can be read.


@contextmanager
def application(session: Session, terminal: Terminal, *, bell: bool) -> Iterator[Application[None]]:
    """The whole interface, wired to the session and ready to run."""

    def on_broken(card: str, why: str) -> None:
        session.complain(_("A card can't be shown: {why}.", why=why.rstrip(".。")))

    model = Model(session, bell=bell)
    controller = Controller(model)
    painter = Painter(
        terminal, session.downloads.locate, on_broken, lambda: session.downloads.cards
    )
    window = GameWindow(controller, painter, terminal)
    app: Application[None] = Application(
        Layout(window),
        key_bindings=key_bindings(controller, window.is_legible),
        style=theme.style_for(terminal),
        color_depth=theme.color_depth_for(terminal),
        include_default_pygments_style=False,
        full_screen=True,
        erase_when_done=True,  # For GNU Screen, which has no alternate screen by default.
        mouse_support=True,
        terminal_size_polling_interval=0.5 if sys.platform == "win32" else None,
    )
    app.ttimeoutlen = app.timeoutlen = ESCAPE_SECONDS
    model.on_change = app.invalidate
    alerts = Alerts(model, app.output)
    app.before_render += lambda app: alerts.update()
    painter.attach(app)
    if terminal.warning:
        model.complain(terminal.warning)

    def on_event(event: Event) -> None:
        controller.on_event(event)
        app.invalidate()

    session.client.subscribe(on_event)
    session.on_trouble(model.complain)
    session.on_change(app.invalidate)
    session.spawn(controller.catch_up())
    session.spawn(session.downloads.keep_fetching(app.invalidate))
    with ExitStack() as cleanup:
        cleanup.enter_context(suppress(OSError))  # The terminal may have hung up.
        cleanup.callback(app.output.flush)
        cleanup.enter_context(closing(alerts))
        cleanup.enter_context(closing(painter))
        yield app


async def _run(app: Application[None], session: Session) -> None:
    async def exit_with_the_session() -> None:
        with suppress(Exception):
            await session.client.wait_closed()
        app.exit()

    def on_fault(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        session.client.close(context.get("exception") or RuntimeError(context["message"]))

    def begin() -> None:
        app.create_background_task(exit_with_the_session())

    asyncio.get_running_loop().set_exception_handler(on_fault)
    try:
        await app.run_async(pre_run=begin, set_exception_handler=False)
    finally:
        session.client.close()
