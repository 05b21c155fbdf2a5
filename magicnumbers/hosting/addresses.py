"""Where a table listens, and the link that leads there."""

import socket
from contextlib import suppress
from ipaddress import ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil
from reportlab.graphics.barcode.qrencoder import QRCode, QRErrorCorrectLevel

from magicnumbers.base.problems import UsageError
from magicnumbers.base.serving import THIS_COMPUTER

#: Tried first, so that a tunnel can be started before the table is.
USUAL_PORT = 8643

#: Likeliest first. Containers and VPNs mostly take the last two.
_HOME_NETWORKS = tuple(map(ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = ("docker", "br-", "bridge", "veth", "vir", "vm", "vbox", "tun", "utun", "wg")
#: The blank border that a scanner needs, in squares.
_QUIET_ZONE = 4


class Reach(NamedTuple):
    listen: str
    #: What the link starts with, if that is not the address and port.
    public_url: str
    #: The address in the link.
    shown: str

    def link(self, port: int, secret: str) -> str:
        host = f"[{self.shown}]" if ":" in self.shown else self.shown
        return f"{self.public_url or f'http://{host}:{port}'}/{secret}/"

    def said(self, port: int) -> str:
        """Who can come, in a sentence or two."""
        if self.public_url:
            place = (
                "" if ip_address(self.listen).is_loopback else f" It also listens on {self.listen}."
            )
            return f"Anyone with the link can join, through your tunnel to port {port}.{place}"
        if ip_address(self.listen).is_loopback:
            return "The table listens only on this computer, so no other can open the link."
        return (
            f"The table is listening beyond this computer, on {self.listen}. "
            "Anyone on your network who has the link can join."
        )


def reach(listen: str | None, public_url: str | None) -> Reach:
    """With neither, the home network. A public address is never listened on unless it is named."""
    public = _checked_url(public_url) if public_url else ""
    if listen is None:
        listen = THIS_COMPUTER if public else _home_address()
    try:
        address = ip_address(THIS_COMPUTER if listen == "localhost" else listen)
    except ValueError:
        raise UsageError(f'"{listen}" is no address to listen on, such as 192.168.1.20.') from None
    return Reach(str(address), public, _home_address() if address.is_unspecified else str(address))


def _checked_url(typed: str) -> str:
    with suppress(ValueError):
        url = urlsplit(typed := typed.strip().rstrip("/"))
        is_plain = typed.isascii() and typed.isprintable() and not set(" ?#@") & set(typed)
        if (
            url.scheme in ("https", "http")
            and url.hostname
            and url.port != 0
            and is_plain
            and len(typed) < 200
        ):
            return typed
    raise UsageError("The tunnel's address should look like https://some-words.trycloudflare.com.")


def _home_address() -> str:
    working = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.lower().startswith(_VIRTUAL), rank, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in working and each.family == socket.AF_INET
        for rank, network in enumerate(_HOME_NETWORKS)
        if ip_address(each.address) in network
    ]
    return str(min(found)[2]) if found else THIS_COMPUTER


def qr_squares(link: str) -> list[list[bool]]:
    """Row by row, with its border. True is dark."""
    code = QRCode(None, QRErrorCorrectLevel.M)
    code.addData(link)
    code.make()
    side = [False] * _QUIET_ZONE
    rows = [[*side, *map(bool, row), *side] for row in code.modules or ()]
    border = [[False] * len(rows[0])] * _QUIET_ZONE
    return [*border, *rows, *border]


def qr_picture(link: str) -> bytes:
    rows = qr_squares(link)
    dark = (
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, is_dark in enumerate(row)
        if is_dark
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {len(rows)} {len(rows)}" '
        f'shape-rendering="crispEdges"><rect width="100%" height="100%" fill="#fff"/>'
        f'<path d="{"".join(dark)}"/></svg>'
    ).encode()
