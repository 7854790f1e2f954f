"""The baseline: for each request, one 1.5 KB state is encoded once and sent to the table's six.

There are no rules, no replies, no views and no limits.
"""

import asyncio
from collections import defaultdict
from contextlib import suppress

import msgspec


class Request(msgspec.Struct):
    type: str
    table: str = ""
    cards: list[str] = []


class State(msgspec.Struct, tag="state"):
    phase: str
    step: int
    prompt: dict
    cards: list[str]


CARDS = [f"a-card-called-{number:03}" for number in range(70)]
PROMPT = {"action": "vote", "cards": CARDS[:1], "min": 1}
tables = defaultdict(list)
decode, encode = msgspec.json.Decoder(Request).decode, msgspec.json.Encoder().encode


async def relay(reader, writer):
    table, step = None, 0
    with suppress(ConnectionError):
        while line := await reader.readline():
            request = decode(line)
            if table is None:
                table = tables[request.table]
                table.append(writer)
            step += 1
            state = encode(State("vote", step, PROMPT, CARDS)) + b"\n"
            for member in table:
                member.write(state)
            await writer.drain()


async def main():
    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
