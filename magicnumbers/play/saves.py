"""Writes the save file: JSON that holds the deck with its programs, every move, and the table."""

import json
from pathlib import Path
from typing import Any

from magicnumbers.base.files import SIGNATURE
from magicnumbers.base.problems import MagicNumbersError
from magicnumbers.base.reading import read_text
from magicnumbers.effects.encoding import encoded
from magicnumbers.play import snapshots
from magicnumbers.play.deck_copy import deck_fields
from magicnumbers.play.fingerprints import fingerprint
from magicnumbers.play.history import History, Moment
from magicnumbers.play.meanings import PROGRAM, saved_card

FORMAT = 2
KIND = "saved game"


def is_save(path: Path) -> bool:
    try:
        start = read_text(path)[:200]
    except MagicNumbersError:
        return False
    return start.lstrip().startswith("{") and f'"{KIND}"' in start


def save_text(history: History) -> str:
    setup, moments = history.setup, history.moments
    cards = [saved_card(setup.deck, card, history.encoded) for card in setup.deck.cards]
    document = {
        "kind": KIND,
        "format": FORMAT,
        "note": f"{SIGNATURE}. Go on with: magicnumbers play --resume FILE",
        "players": [{"name": player.name, "bot": player.bot} for player in setup.players],
        "seed": str(setup.seed),
        "drafts": setup.drafts,
        "deal": setup.deal,
        **({"discreet": True} if setup.is_discreet else {}),
        "first_table": setup.table,
        "first_check": fingerprint(moments[0].game),
        "moves": _Lines(_move_lines(history)),
        "last_table": _last_table(history),
        "deck_file": setup.deck_file and str(setup.deck_file),
        "deck": deck_fields(setup.deck) | history.saved_rules | {"cards": cards},
    }
    return _laid_out(document, 0) + "\n"


class _Lines(list[str]):
    """A list whose items are JSON already."""


def _move_lines(history: History) -> list[str]:
    """Only new moments are written out, since a game is saved after every move."""
    saved, moments = history.saved, history.moments
    while saved and (len(saved) >= len(moments) or saved[-1][0] is not moments[len(saved)]):
        saved.pop()
    for moment in moments[len(saved) + 1 :]:
        saved.append((moment, json.dumps(_entry(history, moment), ensure_ascii=False)))
    return [line for _, line in saved]


def _laid_out(value: object, depth: int) -> str:
    """JSON with a line for each key of the save and its deck, and for each move and card."""
    pad = "\n" + " " * (depth + 1)
    if isinstance(value, dict) and (depth == 0 or "cards" in value):
        pairs = (f'"{key}": {_laid_out(item, depth + 1)}' for key, item in value.items())
        return "{" + pad + f",{pad}".join(pairs) + pad[:-1] + "}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        value = _Lines(json.dumps(item, ensure_ascii=False) for item in value)
    if isinstance(value, _Lines) and value:
        return "[" + pad + f",{pad}".join(value) + pad[:-1] + "]"
    return json.dumps(value, ensure_ascii=False)


def _entry(history: History, moment: Moment) -> dict[str, Any]:
    entry: dict[str, Any] = {"step": moment.words}
    if moment.card:
        entry = {"card": saved_card(history.setup.deck, moment.card, history.encoded)}
    elif deed := moment.deed:
        entry = {"by_hand": moment.words, PROGRAM: encoded(deed.program), "doer": deed.doer}
        entry |= {"players": list(deed.players.items()), "cards": list(deed.cards.items())}
    if moment.person is not None:
        entry["person"] = moment.person
    return entry | {"check": fingerprint(moment.game)}


def _last_table(history: History) -> dict[str, Any] | None:
    places = {card: at for at, card in enumerate(history.deck.cards)}
    entries = {design: places[card] for design, card in history.printed.items() if card in places}
    for made in reversed(range(len(history.moments))):
        if snapshots.can_take(game := history.moments[made].game):
            return {"moves_made": made, **snapshots.take(game, entries)}
    return None
