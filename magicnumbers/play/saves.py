"""The save file: JSON that holds the deck, every move, and the table as it last stood.

Opening one replays the moves, checking the table after each. If a later release plays any of
them differently, the game goes on from the stored table instead, and the players are told.
"""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from magicnumbers.base.files import SIGNATURE
from magicnumbers.base.problems import InputError, MagicNumbersError, Place, Problem
from magicnumbers.base.reading import read_text
from magicnumbers.base.text import counted
from magicnumbers.bots import BOTS
from magicnumbers.deck import Deck
from magicnumbers.engine import Game
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import is_at_rest
from magicnumbers.language import CheckedDeck, Checker, check_deck
from magicnumbers.play import snapshots
from magicnumbers.play.deck_copy import card_fields, deck_fields, deck_from
from magicnumbers.play.history import History, Moment, Setup
from magicnumbers.play.seating import Player
from magicnumbers.play.setup import dealt_cards

FORMAT = 1
_KIND = "saved game"
#: What a check covers. Fixed here, so that a figure or pile added later cannot spoil old saves.
_FIGURES = ("score", "wins", "handicap", "total", "magic number", "tally")
_PILES = ("hand", "table", "draw pile", "discard pile", "NOS", "chosen", "stock")


def is_save(path: Path) -> bool:
    try:
        start = read_text(path)[:200]
    except MagicNumbersError:
        return False
    return start.lstrip().startswith("{") and f'"{_KIND}"' in start


def save_text(history: History) -> str:
    setup, deck, moments = history.setup, history.deck, history.moments
    document = {
        "kind": _KIND,
        "format": FORMAT,
        "note": f"{SIGNATURE}. Go on with: magicnumbers play --resume FILE",
        "players": [{"name": player.name, "bot": player.bot} for player in setup.players],
        "seed": str(setup.seed),
        "drafts": setup.drafts,
        "deal": setup.deal,
        "first_table": setup.table,
        "first_check": _check(moments[0].game),
        "moves": [_entry(deck, moment) for moment in moments[1:]],
        "last_table": _last_table(history),
        "deck_file": setup.deck_file and str(setup.deck_file),
        "deck": deck_fields(setup.deck),
    }
    return _laid_out(document, 0) + "\n"


def _laid_out(value: object, depth: int) -> str:
    """JSON with a line for each key of the save and its deck, and for each move and card."""
    pad = "\n" + " " * (depth + 1)
    if isinstance(value, dict) and (depth == 0 or "cards" in value):
        pairs = (f'"{key}": {_laid_out(item, depth + 1)}' for key, item in value.items())
        return "{" + pad + f",{pad}".join(pairs) + pad[:-1] + "}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        items = (json.dumps(item, ensure_ascii=False) for item in value)
        return "[" + pad + f",{pad}".join(items) + pad[:-1] + "]"
    return json.dumps(value, ensure_ascii=False)


def _entry(deck: Deck, moment: Moment) -> dict[str, Any]:
    entry: dict[str, Any] = (
        {"card": card_fields(deck, moment.card)}
        if moment.card
        else {"step" if moment.move else "by_hand": moment.words}
    )
    if moment.person is not None:
        entry["person"] = moment.person
    return entry | {"check": _check(moment.game)}


def _check(game: Game) -> str:
    """A fingerprint of where the cards are and how the players stand."""
    piles = sorted(
        (name, owner or 0, [game.title(card) for card in cards if card is not None])
        for name, owner, cards in game.piles(None)
        if name in _PILES
    )
    all_figures = map(game.figures, (None, *range(len(game.names))))
    numbers = [[figures.get(key) for key in _FIGURES] for figures in all_figures]
    winners = game.outcome and game.outcome.winners
    parts: list[object] = [piles, numbers, winners]
    if isinstance(game, CardGame):
        on_things = ((game.title(c), sum(held.values())) for c, held in game.counters.items())
        counts = (game.stocks.items(), on_things)
        parts += [game.active, *(sorted(pair for pair in pairs if pair[1]) for pairs in counts)]
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:8]


def _last_table(history: History) -> dict[str, Any] | None:
    places = {card: at for at, card in enumerate(history.deck.cards)}
    entries = {design: places[card] for design, card in history.printed.items() if card in places}
    for made in reversed(range(len(history.moments))):
        if snapshots.can_take(game := history.moments[made].game):
            return {"moves_made": made, **snapshots.take(game, entries)}
    return None


def open_save(path: Path) -> tuple[History, list[str]]:
    """The game, and what the players must be told of it. Raises InputError."""
    text = read_text(path)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = Place(str(path), getattr(error, "lineno", 1), getattr(error, "colno", 1))
        raise _unreadable(place, is_save(path)) from error
    if not isinstance(document, dict) or document.get("kind") != _KIND:
        raise _unreadable(Place(str(path)), False)
    try:
        if (version := document["format"]) > FORMAT:
            message = (
                f"this save is in format {version}, and this magicnumbers reads format {FORMAT}"
            )
            raise InputError([Problem(Place(str(path)), message, "Install a newer magicnumbers.")])
        return _reopened(document, path)
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise _unreadable(Place(str(path)), True) from error


def _unreadable(place: Place, is_damaged: bool) -> InputError:
    if is_damaged:
        fix = "It was cut short or edited. Use another copy of it, if you have one."
        return InputError([Problem(place, "this saved game is damaged", fix)])
    fix = 'To start a game with a deck, leave out "--resume".'
    return InputError([Problem(place, "this file is not a saved game", fix)])


def _reopened(document: Mapping[str, Any], path: Path) -> tuple[History, list[str]]:
    notes: list[str] = []
    moves, deck_file, drafts = document["moves"], document["deck_file"], bool(document["drafts"])
    checked = _checked(document["deck"], path, notes, drafts=drafts)
    setup = Setup(
        checked.deck,
        tuple(map(_player, document["players"])),
        int(document["seed"]),
        drafts,
        document["deal"] and tuple(document["deal"]),
        document["first_table"],
        Path(deck_file) if deck_file else None,
    )
    history = History(setup, checked)
    if _check(history.game) == document["first_check"] and all(
        _replayed(history, entry, path) for entry in moves
    ):
        return history, notes
    cause = "This version of magicnumbers does not play the saved moves as they were played."
    if (table := document["last_table"]) is None:
        notes.append(f"{cause} No turn had begun, so the game starts again from the deal.")
        return History(setup, checked), notes
    written = [entry["card"] for entry in moves[: table["moves_made"]] if "card" in entry]
    checked = _checked(
        document["deck"] | {"cards": document["deck"]["cards"] + written},
        path,
        notes,
        drafts=drafts,
    )
    lost = len(moves) - table["moves_made"]
    notes.append(
        f"{cause} The game goes on from the saved table"
        + (f", as it was {counted(lost, 'move')} before the save" if lost else "")
        + ". Cards, scores and counters are kept. Lasting effects of earlier cards have ended, "
        "and earlier moves cannot be undone."
    )
    setup = replace(setup, deck=checked.deck, deal=None, table=table)
    return History(setup, checked), list(dict.fromkeys(notes))


def _player(fields: Mapping[str, Any]) -> Player:
    if not isinstance(fields["name"], str) or fields["bot"] not in ("", *BOTS):
        raise ValueError("no such player")
    return Player(fields["name"], fields["bot"])


def _checked(fields: object, path: Path, notes: list[str], *, drafts: bool) -> CheckedDeck:
    """The saved deck. A card that no longer compiles becomes a manual one."""
    # It was good enough to play with, whatever a later reader may find fault with.
    checked = check_deck(replace(deck_from(fields, path), path=None, problems=()))
    failed = [c.card for c in dealt_cards(checked, drafts=drafts) if c.status == "failed"]
    if not failed:
        return checked
    notes += [
        f"The text of {card.title} is no longer understood, so it is now a manual card."
        for card in failed
    ]
    cards = tuple(replace(c, manual=True) if c in failed else c for c in checked.deck.cards)
    return check_deck(replace(checked.deck, cards=cards))


def _replayed(history: History, entry: Mapping[str, Any], path: Path) -> bool:
    """Do again what an entry says. False if that no longer leads to the same table."""
    game, person = history.game, entry.get("person")
    if person is not None and history.setup.players[person].bot:
        raise ValueError("a bot cannot be at the keyboard")
    if "step" in entry:
        for move in (move for move in game.legal_moves() if game.describe(move) == entry["step"]):
            history.move(move, person)
            if _check(history.game) == entry["check"]:
                return True
            history.moments.pop()
        return False
    if not is_at_rest(game):
        return False
    if "card" in entry:
        (card,) = deck_from({"cards": [entry["card"]]}, path).cards
        checked = Checker(replace(history.deck, cards=(*history.deck.cards, card))).check(card)
        if checked.status == "failed":
            return False
        history.add_card(checked, entry["person"])
    else:
        try:
            history.by_hand(entry["by_hand"], entry["person"])
        except MagicNumbersError:
            return False
    return bool(_check(history.game) == entry["check"])
