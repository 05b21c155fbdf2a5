"""The few addresses that a table answers at, all of them behind its secret."""

import asyncio
import re
from pathlib import Path
from secrets import compare_digest

from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from magicnumbers.base.bundled import MEDIA_TYPES, TEMPLATES
from magicnumbers.base.problems import UsageError
from magicnumbers.base.serving import THIS_COMPUTER
from magicnumbers.hosting.party import Party
from magicnumbers.hosting.switchboard import Switchboard

_HEADERS = {
    "content-security-policy": (
        # Older Safari does not count a page's own WebSocket as 'self'.
        "default-src 'self'; connect-src ws: wss:; img-src 'self' data:; object-src 'none'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    # The address is the secret.
    "referrer-policy": "no-referrer",
    "x-robots-tag": "noindex",
    "cache-control": "no-store",
}
_KEEP = _HEADERS | {"cache-control": "private, max-age=86400"}
_NOTHING = "There is no table at this address. Ask the host for the link again."
#: How a page, a script or a style sheet names another file.
_NAMED = re.compile(r'(?:="page/|from "\./|url\(")([\w-]+\.\w+)"')


def page_files() -> dict[str, bytes]:
    """The page's files, and just those of the workshop that it names, all served side by side."""
    folders = [TEMPLATES / name for name in ("hosting", "workshop", "fonts")]
    files, wanted = dict[str, bytes](), ["index.html"]
    while wanted:
        if (name := wanted.pop()) not in files:
            files[name] = next(f / name for f in folders if (f / name).exists()).read_bytes()
            wanted += [] if name.endswith(".ttf") else _NAMED.findall(files[name].decode())
    return files


class Doors:
    """The guests' port and the host's. Each has its own secret, and opens to no other."""

    def __init__(self, party: Party, switchboard: Switchboard, qr_code: bytes) -> None:
        self._party, self._switchboard = party, switchboard
        self._files = page_files() | {"qr.svg": qr_code}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        room = self._party.room
        # By the socket itself, since a tunnel makes every visitor look local.
        is_host = tuple(scope["server"]) == (THIS_COMPUTER, room.ports[1])
        given, slash, rest = scope["path"].removeprefix("/").partition("/")
        secret = room.host_secret if is_host else room.secret
        is_invited = compare_digest(given.encode(errors="replace"), secret.encode())
        if scope["type"] == "websocket":
            socket = WebSocket(scope, receive, send)
            is_line = is_invited and rest == "line"
            await (self._switchboard.attend(socket, is_host=is_host) if is_line else socket.close())
            return
        response = None
        if is_invited and scope["method"] in ("GET", "HEAD"):
            response = (
                await self._found(rest) if slash else RedirectResponse(f"{secret}/", 307, _HEADERS)
            )
        await (response or PlainTextResponse(_NOTHING, 404, _HEADERS))(scope, receive, send)

    async def _found(self, path: str) -> Response | None:
        folder, _, name = (path or "page/index.html").partition("/")
        if folder == "page" and name in self._files:
            suffix = Path(name).suffix
            headers = _KEEP if suffix == ".ttf" else _HEADERS
            return Response(self._files[name], 200, headers, MEDIA_TYPES[suffix])
        if folder != "pictures":
            return None
        try:
            return Response(
                await asyncio.to_thread(self._party.pictures.jpeg, name), 200, _KEEP, "image/jpeg"
            )
        except UsageError:
            return None
