"""A running application that shows whichever cards and text a test gives it."""

import asyncio
from contextlib import asynccontextmanager

from prompt_toolkit.application import Application
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import Layout, Window
from prompt_toolkit.layout.screen import Char
from prompt_toolkit.output.vt100 import Vt100_Output

from dixit_client.pictures.painter import Painter
from tests.client.pictures.emulator import Emulator

COLUMNS, ROWS = 40, 14


class Stage(Window):
    def __init__(self, terminal, files, keyboard):
        super().__init__()
        self.files, self.keyboard = files, keyboard
        self.cards, self.text, self.complaints = [], {}, []
        self.deck = {}
        self.emulator = Emulator(COLUMNS, ROWS, terminal.cell)
        self.painter = Painter(
            terminal, files.get, lambda *why: self.complaints.append(why), lambda: self.deck
        )
        output = Vt100_Output(self.emulator, self.emulator.size, "xterm", enable_cpr=False)
        self.app = Application(Layout(self), full_screen=True, input=keyboard, output=output)
        self.app.key_bindings = KeyBindings()
        self.app.key_bindings.add("x")(lambda _: None)  # A key that only brings a frame.
        self.painter.attach(self.app)
        self._rendered = asyncio.Event()
        self.app.after_render += lambda _: self._rendered.set()

    def write_to_screen(self, screen, mouse_handlers, position, *_, **__):
        screen.height = position.height
        for (x, y), character in self.text.items():
            screen.data_buffer[y][x] = Char(character)
        self.painter.show(screen, self.cards)

    async def frame(self, cause=None):
        """Wait for a frame, but not for its pictures."""
        self._rendered.clear()
        (cause or self.app.invalidate)()
        await self._rendered.wait()

    async def show(self, *cards, text=None):
        """Wait for a frame and its pictures, and give what the terminal was sent."""
        self.cards, self.text = cards, text or {}
        start = len(self.emulator.received)
        await self.frame()
        await self.settle()
        return self.emulator.received[start:]

    async def settle(self):
        while not self.painter.is_idle:
            for thread in list(self.painter._worker._running):
                await asyncio.wrap_future(thread.submit(int))  # It comes after the running job.


@asynccontextmanager
async def running_stage(terminal, files):
    with create_pipe_input() as keyboard:
        stage = Stage(terminal, files, keyboard)
        stage.run = asyncio.create_task(stage.app.run_async(set_exception_handler=False))
        try:
            await stage.frame()
            yield stage
        finally:
            if not stage.run.done():
                stage.app.exit()
            await stage.run
            stage.painter.close()
