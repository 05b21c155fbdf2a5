"""A table for friends, served to their browsers. Its messages are private to its page."""

from magicnumbers.hosting.scribe import Guide
from magicnumbers.hosting.server import Host

__all__ = ["Guide", "Host"]
