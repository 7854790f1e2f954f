"""What the gateway answers at each path."""

import asyncio
import io
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar
from urllib.parse import urljoin

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from cachetools import TTLCache

from dixit_client.text import language
from dixit_client.web.cards import Cards
from dixit_client.web.files import File, read_static
from dixit_client.web.games import saved_page
from dixit_client.web.limits import Limits, Visitor, Visitors
from dixit_client.web.photo import card_jpeg
from dixit_client.web.pictures import FOR_PHONES, Picture, Size, qr_picture
from dixit_client.web.relay import Relay
from dixit_client.web.sites import Sites
from dixit_client.web.upstream import NoSuchPicture, Password, SharedLink
from dixit_common.address import Address, is_loopback

MAX_QR_BYTES = 512
PICTURE_WORKERS = 2
HANDOVER_SECONDS = 120
FOR_A_YEAR, NEVER = "private, max-age=31536000, immutable", "no-store"
COOKIE = "dixit-ticket"
COOKIE_SECONDS = 30 * 24 * 3600
_TICKET = re.compile("[0-9a-f]{32}")
_WIDTH = re.compile("[1-9][0-9]{0,8}")

Response = TypeVar("Response", bound=web.StreamResponse)


class Routes:
    def __init__(self, server: Address, sites: Sites, limits: Limits, password: str | None) -> None:
        self.visitors = Visitors(limits)
        self._server, self._sites, self._limits = server, sites, limits
        # Two, since the server is slow to answer a wrong password.
        self._password_link, self._picture_link = SharedLink(server), SharedLink(server)
        self._password = Password(self._password_link, password)
        self._workers = ThreadPoolExecutor(PICTURE_WORKERS)
        self._cards = Cards(self._picture_link, self._password, self._workers)
        self._has_company = asyncio.Event()
        self._photo_turns = asyncio.Semaphore(limits.photos_at_once)
        self._relays: set[Relay] = set()
        self._handovers: TTLCache[str, str] = TTLCache(16, HANDOVER_SECONDS)
        self._static = read_static()
        self._saving = asyncio.Lock()  # A saved page is a whole game's pictures.

    def hand_over(self, page: str) -> str:
        """An address without the secrets in that of `page`, which leads there once."""
        self._handovers[key := secrets.token_hex(16)] = page
        return urljoin(page, f"/once/{key}")

    async def encode_ahead(self, digests: list[str]) -> None:
        """From when a second browser comes. For one alone it would be more work, not less."""
        await self._has_company.wait()
        await self._cards.encode_ahead(digests)

    def application(self) -> web.Application:
        most_bytes = self._limits.photo_megabytes * 2**20
        app = web.Application(middlewares=[self._guard], client_max_size=most_bytes)
        app.on_response_prepare.append(self._add_headers)
        app.on_cleanup.append(self._close)
        app.add_routes(
            [
                web.get("/", self._index),
                web.get("/tv", self._tv),
                web.get("/static/{path:.+}", self._static_file),
                web.get("/ws", self._websocket, allow_head=False),
                web.get("/cards/{sha256:[0-9a-f]{64}}", self._card),
                web.post("/photo", self._photo),
                web.get("/once/{key}", self._handover, allow_head=False),
                web.get("/games/{game:[1-9][0-9]{0,8}}.html", self._game, allow_head=False),
                web.get("/server.json", self._where_the_server_is),
                web.get("/qr.svg", self._qr),
                web.get("/languages.json", self._languages),
                web.get("/languages/{tag:[A-Za-z0-9-]{2,35}}.json", self._catalogue),
            ]
        )
        return app

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        await self._visitor(request).request_turn()
        if not self._sites.is_our_name(_host(request)):
            advice = "Open the address that the server printed, or name this one in --allow-origin."
            raise web.HTTPForbidden(text=advice)
        return await handler(request)

    async def _add_headers(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(self._sites.headers(_host(request)))

    async def _close(self, app: web.Application) -> None:
        self._workers.shutdown(wait=False, cancel_futures=True)
        self._picture_link.close()
        self._password_link.close()

    async def _index(self, request: web.Request) -> web.Response:
        return self._page(request, "index.html")

    async def _tv(self, request: web.Request) -> web.Response:
        return self._page(request, "tv.html")

    async def _where_the_server_is(self, request: web.Request) -> web.Response:
        """For a terminal that was given the page's address. A null host is the gateway's own."""
        host, port = self._server
        return web.json_response({"host": None if is_loopback(host) else host, "port": port})

    async def _static_file(self, request: web.Request) -> web.Response:
        return self._file(request, request.match_info["path"])

    async def _websocket(self, request: web.Request) -> web.StreamResponse:
        self._refuse_other_sites(request)
        ticket = _ticket(request)
        relay = Relay(self._visitor(request), ticket, self._password, self._limits)
        try:
            relay.websocket.can_prepare(request)
        except ValueError:  # aiohttp would take this for a bug of ours.
            raise web.HTTPBadRequest(text="A WebSocket's handshake is ASCII.") from None
        _set_ticket(relay.websocket, ticket)
        self._relays.add(relay)
        if len(self._relays) > 1:
            self._has_company.set()
        try:
            await relay.run(request, self._server)
        finally:
            self._relays.remove(relay)
        return relay.websocket

    async def _card(self, request: web.Request) -> web.Response:
        size = _size(request)
        try:
            await self._require_password(request)
            async with self._visitor(request).picture_turn():
                card, picture = await self._cards.get(request.match_info["sha256"], size)
            # A photo can be dropped, so no browser may keep it either.
            return _picture_response(picture, NEVER if card.startswith("photo-") else FOR_A_YEAR)
        except NoSuchPicture:
            raise web.HTTPNotFound(text="The server has no such picture.") from None
        except OSError:
            raise web.HTTPBadGateway(text="The server isn't answering.") from None

    async def _game(self, request: web.Request) -> web.Response:
        try:
            await self._require_password(request)
            async with self._visitor(request).picture_turn(), self._saving:
                return await saved_page(request, self._server, self._password.word)
        except OSError:
            raise web.HTTPBadGateway(text="The server isn't answering.") from None

    async def _qr(self, request: web.Request) -> web.Response:
        text = request.query.get("text", "")
        if not text.isprintable() or not 0 < len(text.encode()) <= MAX_QR_BYTES:
            raise web.HTTPBadRequest(text=f"text is one line of 1 to {MAX_QR_BYTES} bytes.")
        async with self._visitor(request).picture_turn():
            code = await asyncio.get_running_loop().run_in_executor(self._workers, qr_picture, text)
        return _picture_response(code, FOR_A_YEAR)

    async def _photo(self, request: web.Request) -> web.Response:
        self._refuse_other_sites(request)
        ticket = _ticket(request)
        if not any(relay.is_seated and relay.ticket == ticket for relay in self._relays):
            raise web.HTTPForbidden(text="Take a seat on /ws first.")
        async with self._visitor(request).sending_photo, self._photo_turns:
            try:
                async with asyncio.timeout(self._limits.photo_seconds):
                    jpeg = await card_jpeg(await request.read())
            except TimeoutError:
                raise web.HTTPGatewayTimeout(text="That photo took too long.") from None
        if jpeg is None:
            raise web.HTTPUnsupportedMediaType(text="That picture can't be read.")
        return _picture_response(Picture(jpeg, "image/jpeg"), NEVER)

    async def _handover(self, request: web.Request) -> web.Response:
        if (page := self._handovers.pop(request.match_info["key"], None)) is None:
            raise web.HTTPGone(text="This address works once. Open the one in the terminal.")
        raise web.HTTPSeeOther(page, headers={"Cache-Control": NEVER})

    async def _languages(self, request: web.Request) -> web.Response:
        return (await asyncio.to_thread(_language_list)).response(request)

    async def _catalogue(self, request: web.Request) -> web.Response:
        if (file := await asyncio.to_thread(_nearest_catalogue, request.match_info["tag"])) is None:
            raise web.HTTPNotFound(text="/languages.json lists the languages.")
        return file.response(request)

    async def _require_password(self, request: web.Request) -> None:
        if not await self._password.admits(self.visitors.passwords_given(_ticket(request))):
            raise web.HTTPForbidden(text="Give the password on /ws first.")

    def _refuse_other_sites(self, request: web.Request) -> None:
        if not self._sites.may_play(request.headers.get("Origin"), _host(request)):
            raise web.HTTPForbidden(text="Another site's page needs --allow-origin to play here.")

    def _page(self, request: web.Request, name: str) -> web.Response:
        # Given here as well, so that two tabs that connect at once have the same one.
        return _set_ticket(self._file(request, name), _ticket(request))

    def _file(self, request: web.Request, name: str) -> web.Response:
        if name not in self._static:
            raise web.HTTPNotFound
        return self._static[name].response(request)

    def _visitor(self, request: web.Request) -> Visitor:
        return self.visitors[(request.remote or "").removeprefix("::ffff:")]


def _host(request: web.Request) -> str:
    return request.headers.get("Host", "")


def _size(request: web.Request) -> Size | None:
    if (place := request.query.get("phone")) is not None:
        if place not in FOR_PHONES:
            raise web.HTTPBadRequest(text=f"phone is {' or '.join(FOR_PHONES)}.")
        return FOR_PHONES[place]
    if (width := request.query.get("w")) is None:
        return None
    if not _WIDTH.fullmatch(width):
        raise web.HTTPBadRequest(text="w is a width in pixels, as in ?w=360.")
    return Size(int(width))


def _ticket(request: web.Request) -> str:
    ticket = request.cookies.get(COOKIE, "")
    return ticket if _TICKET.fullmatch(ticket) else secrets.token_hex(16)


def _set_ticket(response: Response, ticket: str) -> Response:
    response.set_cookie(COOKIE, ticket, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")
    return response


def _picture_response(picture: Picture, kept: str) -> web.Response:
    body = io.BytesIO(picture.content)  # Sent in pieces, so that a slow reader holds no copy.
    return web.Response(body=body, content_type=picture.media_type, headers={"Cache-Control": kept})


@cache
def _language_list() -> File:
    return File(msgspec.json.encode(language.available()), ".json")


def _nearest_catalogue(wanted: str) -> File | None:
    return _catalogue(tag) if (tag := language.spoken(wanted)) else None


@cache
def _catalogue(tag: str) -> File:
    return File(msgspec.json.encode(language.page_catalogue(tag)), ".json")
