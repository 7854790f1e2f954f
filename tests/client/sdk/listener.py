"""A port on loopback that closes without leaving a task behind."""

import asyncio


class Listener:
    """A subclass has `serve(reader, writer)`."""

    def __init__(self):
        self.barred = False  # While True, a new connection is closed at once.
        self.writers, self._tasks = [], []

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, "127.0.0.1")
        self._port = self._server.sockets[0].getsockname()[1]
        self.address = f"127.0.0.1:{self._port}"
        return self

    async def __aexit__(self, *error):
        # Connections are accepted in order: once ours is turned away, none is half accepted.
        self.barred = True
        reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
        await reader.read()
        self._server.close()
        for each in (writer, *self.writers):
            each.transport.abort()
        await asyncio.gather(*self._tasks)

    async def _accept(self, reader, writer):
        self._tasks.append(asyncio.current_task())
        if self.barred:
            writer.close()
        else:
            self.writers.append(writer)
            await self.serve(reader, writer)
