"""The workshop: a local web page on the API. Its routes are private to that page."""

from magicnumbers.workshop.server import Server

__all__ = ["Server"]
