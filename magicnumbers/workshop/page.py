"""Routes for the page's own files."""

from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.base.bundled import MEDIA_TYPES, TEMPLATES
from magicnumbers.workshop.routing import Asked, Gone, route


def page_routes() -> list[Route]:
    """A request picks from a list of files, so no part of it ever becomes a path."""
    paths = (*(TEMPLATES / "workshop").iterdir(), *(TEMPLATES / "fonts").iterdir())
    files = {path.name: path for path in paths if path.suffix in MEDIA_TYPES}

    def serve(asked: Asked) -> Response:
        if (path := files.get(asked.need("name", str))) is None:
            raise Gone("The page has no such file.")
        return Response(path.read_bytes(), media_type=MEDIA_TYPES[path.suffix])

    return [
        route("GET", "/", lambda _: serve(Asked({"name": "index.html"}))),
        route("GET", "/page/{name}", serve),
    ]
