"""Turns plain functions into routes: JSON in, JSON out, and the API's errors as refusals."""

import base64
import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar
from urllib.parse import quote

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from magicnumbers.api.editing import DeckChangedError
from magicnumbers.base.problems import InputError, MagicNumbersError, Problem, UsageError
from magicnumbers.workshop.wording import for_the_page, problem_json

Json = dict[str, Any]
T = TypeVar("T")

_LONGEST_WAIT_SECONDS = 0.5
_in_hand: set[int] = set()


class Gone(UsageError):
    """The request names something that the workshop does not have, or no longer has."""


class Asked:
    """The values in a request: those of its address, and those of its body."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    def get(self, name: str, kind: type[T]) -> T | None:
        value = self._values.get(name)
        if value is not None and type(value) is not kind:
            raise UsageError(f'The request\'s "{name}" is not of the right kind.')
        return value

    def need(self, name: str, kind: type[T]) -> T:
        if (value := self.get(name, kind)) is None:
            raise UsageError(f'The request lacks "{name}".')
        return value

    def flag(self, name: str) -> bool:
        return bool(self.get(name, bool))

    def texts(self, name: str) -> list[str]:
        items = self.get(name, list) or []
        if not all(isinstance(item, str) for item in items):
            raise UsageError(f'The request\'s "{name}" is not of the right kind.')
        return items

    def data(self, name: str) -> bytes:
        try:
            return base64.b64decode(self.need(name, str), validate=True)
        except ValueError as error:
            raise UsageError("The request's data is not base 64.") from error

    def number(self, name: str, low: int, high: int) -> int:
        if not low <= (value := self.need(name, int)) <= high:
            raise UsageError(f"The number of {name} must be from {low:,} to {high:,}.")
        return value

    def choice(self, name: str, options: tuple[str, ...]) -> str:
        if (value := self.need(name, str)) not in options:
            raise UsageError(f'"{name}" must be one of: {", ".join(options)}.')
        return value


def give_way() -> None:
    """Has work in the background wait for the requests in hand, with which it shares one core."""
    deadline = time.monotonic() + _LONGEST_WAIT_SECONDS
    while _in_hand and time.monotonic() < deadline:
        time.sleep(0.02)


def route(
    method: str, path: str, answer: Callable[[Asked], Json | Response], *, is_urgent: bool = True
) -> Route:
    """`answer` runs on a worker thread, so that it may take its time."""

    async def endpoint(request: Request) -> Response:
        if is_urgent:
            _in_hand.add(id(request))
        try:
            body = await _body(request) if method == "POST" else request.query_params
            result = await run_in_threadpool(answer, Asked({**body, **request.path_params}))
        except MagicNumbersError as error:
            return _as_json(refusal_json(error), _status(error))
        finally:
            _in_hand.discard(id(request))
        return result if isinstance(result, Response) else _as_json(result)

    return Route(path, endpoint, methods=[method])


def refusal(document: Json) -> Response:
    return _as_json(document, 422)


def download(name: str, data: bytes) -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='', errors='replace')}"
    return Response(data, 200, {"content-disposition": disposition}, "application/octet-stream")


def refusal_json(error: MagicNumbersError, told: Callable[[Problem], Json] = problem_json) -> Json:
    if not isinstance(error, InputError):
        return {"message": for_the_page(str(error)) or "That cannot be done here."}
    errors = [told(problem) for problem in error.problems if problem.severity == "error"]
    return {
        "message": "Something needs mending first.",
        "problems": errors,
        "canCarryOn": any("--carry-on" in problem.fix for problem in error.problems),
    }


def _status(error: MagicNumbersError) -> int:
    if isinstance(error, DeckChangedError):
        return 409
    return 404 if isinstance(error, Gone) else 422 if isinstance(error, InputError) else 400


async def _body(request: Request) -> Mapping[str, object]:
    with suppress(ValueError, RecursionError, ClientDisconnect):
        if isinstance(body := await request.json(), dict):
            return body
    raise UsageError("A request must be a JSON object.")


def _as_json(document: Json, status: int = 200) -> Response:
    # Plain ASCII, because half of an emoji or an odd file name has no UTF-8.
    return Response(json.dumps(document), status, media_type="application/json")
