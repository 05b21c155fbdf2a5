"""Keeps what was learned on disk. A file that is missing, stale or damaged is ignored."""

import json
import os
import re
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from magicnumbers.base.files import replace_file
from magicnumbers.base.problems import UsageError
from magicnumbers.games.weights import Promise, Weights, first_guess
from magicnumbers.language.cache import FOLDER_VARIABLE
from magicnumbers.learning.self_play import Duel

#: The packages whose code decides how self-play goes.
_PARTS = ("bots", "core", "effects", "engine", "games", "learning", "verbs")


def load(duel: Duel) -> Weights | None:
    key, designs = _key(duel), duel.library.designs
    with suppress(OSError):
        checksum, _, body = _file(key).read_bytes().partition(b"\n")
        if checksum == _checksum(key, body):
            assets, cards, usual_action = json.loads(body)
            return Weights(
                first_guess(duel.library, None).makeup,
                {(sort, name): weight for sort, name, weight in assets},
                {designs[card]: Promise(*promise) for card, promise in cards},
                usual_action,
            )
    return None


def save(duel: Duel, weights: Weights) -> None:
    key, number = _key(duel), duel.library.designs.index
    assets = [(*asset, weight) for asset, weight in weights.assets.items()]
    cards = [(number(design), promise) for design, promise in weights.cards.items()]
    body = json.dumps([assets, cards, weights.usual_action]).encode()
    with suppress(UsageError):
        replace_file(_file(key), _checksum(key, body) + b"\n" + body)


def _file(key: str) -> Path:
    """Every edit of a deck has a new key. They share 256 files, so the folder cannot grow."""
    folder = os.environ.get(FOLDER_VARIABLE) or user_cache_path("magicnumbers", appauthor=False)
    return Path(folder, "bots", f"{key[:2]}.json")


def _checksum(key: str, body: bytes) -> bytes:
    return sha256(key.encode() + body).hexdigest().encode()


def _key(duel: Duel) -> str:
    library = duel.library
    numbers = {design: at for at, design in enumerate(dict.fromkeys(library.designs))}
    cards = [(design.face, design.program) for design in numbers]
    order = [numbers[design] for design in library.designs]
    deck = ascii((duel.game, duel.rules, library.special, cards, order))
    # A program names functions, and their addresses differ from run to run.
    deck = re.sub(r"(<function [\w.]+) at 0x\w+>", r"\1>", deck)
    return sha256(_code_version() + deck.encode()).hexdigest()


@cache
def _code_version() -> bytes:
    package = Path(__file__).parent.parent
    sources = sorted(path for part in _PARTS for path in (package / part).rglob("*.py"))
    return sha256(b"".join(path.read_bytes() for path in sources)).digest()
