"""Opens a port and serves a web app on it, for the workshop and for a table of friends."""

import errno
import os
import socket
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from magicnumbers.base.problems import UsageError

THIS_COMPUTER = "127.0.0.1"


def listening(address: str, port: int | None, *likely: int) -> socket.socket:
    """On `port` if it is given. Otherwise on the first of `likely` that is free, or on any."""
    for each in likely if port is None else ():
        with suppress(UsageError):
            return listening(address, each)
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    try:
        listener = socket.create_server((address, port or 0), family=family)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno else error
        where = f"port {port} of {address}" if port else address
        is_the_port = port and error.errno in (errno.EADDRINUSE, errno.EACCES)
        advice = " Leave --port out to have a free one chosen." if is_the_port else ""
        raise UsageError(f"Cannot listen on {where}: {cause}.{advice}") from error
    # Connections inherit this. Without it, a small message can wait 40 ms behind the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def web_server(app: ASGIApp, **protocols: Any) -> uvicorn.Server:
    """It believes no proxy's headers, and logs only errors. `protocols` are uvicorn's settings."""
    config = uvicorn.Config(
        app,
        lifespan="off",
        proxy_headers=False,
        server_header=False,
        log_level="error",
        timeout_graceful_shutdown=5,
        **protocols,
    )
    return uvicorn.Server(config)
