"""Keeps other web sites from reading or changing the deck.

Any page open in the user's browser can send requests to 127.0.0.1, so each request must show
that it comes from the workshop's own page.
"""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

#: Room for the largest file that can be imported, which is sent in base 64.
MAX_REQUEST_BYTES = 14 * 1024 * 1024

_ALWAYS = {
    "content-security-policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class Guards:
    """Refuses a request before any route sees it, and marks every answer as private."""

    def __init__(self, app: ASGIApp, *, port: int) -> None:
        self._app = app
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_marked(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _ALWAYS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app
        if refusal := self._refusal(scope):
            app = JSONResponse({"message": refusal[1]}, refusal[0])
        await app(scope, receive, send_marked)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        # A site can point its own name at 127.0.0.1, but it cannot change the Host that is sent.
        if (host := headers.get("host", "").lower()) not in self._hosts:
            return 403, "The workshop answers only at its own address."
        if not _is_own_page(scope, headers, host):
            return 403, "The workshop answers only its own page."
        # The HTTP server holds a body to its stated length, so one must be stated.
        if "transfer-encoding" in headers:
            return 411, "A request must state its length."
        if int(headers.get("content-length", 0)) > MAX_REQUEST_BYTES:
            return 413, "That is larger than the limit of 10 MB."
        # Another site's form cannot send JSON, even from a browser that leaves Origin out.
        media_type = headers.get("content-type", "").partition(";")[0].strip().lower()
        if scope["method"] not in ("GET", "HEAD") and media_type != "application/json":
            return 415, "A request must be JSON."
        return None


def _is_own_page(scope: Scope, headers: Headers, host: str) -> bool:
    if headers.get("origin", f"http://{host}") != f"http://{host}":
        return False
    # A link from elsewhere may open the page itself, which holds nothing of the deck.
    opens_page = scope["method"] == "GET" and scope["path"] == "/"
    return opens_page or headers.get("sec-fetch-site", "none") in ("same-origin", "none")
