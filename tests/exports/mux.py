"""A real TinyMUX of our own, and players who type at it."""

import itertools
import os
import re
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest

_HOST = "127.0.0.1"
_PATIENCE = 30
_TELNET = re.compile(rb"\xff[\xfb-\xfe].", re.DOTALL)
_numbers = itertools.count(1)


def installer():
    found = shutil.which("tinymux-install") or shutil.which("tinymux-install", path="/usr/games")
    if found:
        return found
    if os.environ.get("CI"):
        pytest.fail("TinyMUX is not installed, and CI must test against it")
    pytest.skip("TinyMUX is not installed (on Debian: apt install tinymux)")


@contextmanager
def server(folder):
    """Runs a new game in `folder`, and gives its port."""
    subprocess.run([installer()], cwd=folder, check=True, capture_output=True)
    game = folder / "tinymux" / "game"
    with socket.create_server((_HOST, 0)) as probe:
        port = probe.getsockname()[1]
    settings = (
        f"port {port}\nip_address {_HOST}\nhostnames no\n"
        # Without these, a paste runs at one line a second.
        "command_quota_max 100000\ncommand_quota_increment 100000"
    )
    conf = game / "netmux.conf"
    text, changed = re.subn(r"(?m)^port \d+$", settings, conf.read_text(encoding="ascii"))
    assert changed == 1, "the server would listen on every interface"
    conf.write_text(text, encoding="ascii")
    process = subprocess.Popen(
        ["bin/netmux", "-c", "netmux.conf", "-p", "netmux.pid", "-e", "."],
        cwd=game,
        env={**os.environ, "LD_LIBRARY_PATH": "bin"},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    try:
        _await(process, port)
        yield port
    finally:
        process.kill()
        process.wait()


def _await(process, port):
    deadline = time.monotonic() + _PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        try:
            socket.create_connection((_HOST, port)).close()
            return
        except ConnectionRefusedError:
            time.sleep(0.05)
    pytest.fail("TinyMUX did not start")


class Player:
    """A new, ordinary player. Names are numbered, since tests share one server."""

    def __init__(self, port, name):
        self.name = f"{name}{next(_numbers)}"
        self._socket = socket.create_connection((_HOST, port), timeout=_PATIENCE)
        self._unread = b""
        self._send(f"create {self.name} not-a-secret")
        self.hears()

    def types(self, text):
        """Types or pastes `text`, and gives all that the player saw since last time."""
        self._send(text.rstrip("\n"))
        return self.hears()

    def hears(self):
        # Objects answer from the queue, so the marker goes through the queue behind them.
        marker = f"--{next(_numbers)}--"
        self._send(f"@wait 0=think {marker}")
        end = marker.encode() + b"\r\n"
        while end not in self._unread:
            if hasattr(socket, "TCP_QUICKACK"):
                self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
            data = self._socket.recv(65536)
            assert data, "the server hung up"
            self._unread += data
        heard, _, self._unread = self._unread.partition(end)
        return _TELNET.sub(b"", heard).decode("latin-1").replace("\r\n", "\n").rstrip("\n")

    def quits(self):
        self._socket.close()

    def _send(self, text):
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._socket.sendall(text.replace("\n", "\r\n").encode("ascii") + b"\r\n")
