"""Opens a save by replaying its moves. Nothing in the file is trusted.

If a later release plays any move differently, the game goes on from the stored table instead,
and the players are told.
"""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from magicnumbers.base.problems import InputError, Place, Problem, UsageError
from magicnumbers.base.reading import read_text
from magicnumbers.base.text import counted, listed
from magicnumbers.bots import BOTS
from magicnumbers.deck import Deck
from magicnumbers.games import CardGame
from magicnumbers.language import CheckedCard, CheckedDeck, CheckedRule
from magicnumbers.language.glossary import schema_of
from magicnumbers.language.rulebook import with_rules
from magicnumbers.play import meanings
from magicnumbers.play.format_one import Readings, as_it_was_dealt
from magicnumbers.play.history import History, Setup
from magicnumbers.play.meanings import PROGRAM, Fields
from magicnumbers.play.replaying import Replay, Script, replayed
from magicnumbers.play.saved_rules import rules_as_saved
from magicnumbers.play.saves import FORMAT, KIND, is_save
from magicnumbers.play.seating import MAX_NAME_LENGTH, Player
from magicnumbers.play.short_lines import Deed
from magicnumbers.play.vetting import MAX_COUNT, Senseless, vetted
from magicnumbers.play.watchdog import damaged, guarded

#: An honest save opens in a small part of the watchdog's patience for each so many characters.
#: Format 1 has all its texts to compile.
_CHARACTERS_A_SLACK = {1: 5_000, 2: 100_000}


class Opened(NamedTuple):
    history: History
    #: What the players must be told.
    notes: list[str]
    #: Whether every move and meaning is known to be as it was saved.
    is_faithful: bool


def open_save(path: Path, *, compare: bool = True) -> Opened:
    """Raises InputError. `compare` compiles each text again, to note those now read otherwise."""
    text = read_text(path)
    document = _document(text, path)
    version = document["format"]
    slack = 1 + len(text) / _CHARACTERS_A_SLACK[version]
    try:
        opened = guarded(path, partial(_reopened, document, path), slack=slack)
    except UsageError as error:
        raise damaged(path, str(error).rstrip(".")) from error
    if version == 1 or not compare:
        return opened
    history = opened.history
    written = history.deck.cards[len(history.setup.deck.cards) :]
    # The deck's own cache spares compiling it again. A path on another machine is not followed.
    home = history.setup.deck_file
    cached = home if home and home.anchor == path.resolve().anchor else path
    changes = meanings.changes_of_meaning(
        history.setup.deck, written, history.programs, history.rules, cached
    )
    return opened._replace(notes=changes + opened.notes)


def _document(text: str, path: Path) -> Fields:
    fix = 'To start a game with a deck, leave out "--resume".'
    place = Place(str(path))
    try:
        document = json.loads(text)
        # Half of a surrogate pair could be neither shown nor saved again.
        json.dumps(document, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        place = Place(str(path), getattr(error, "lineno", 1), getattr(error, "colno", 1))
        if is_save(path):
            raise damaged(path, place=place) from error
        document = None
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise InputError([Problem(place, "this file is not a saved game", fix)])
    if type(version := document.get("format")) is not int or version < 1:
        raise damaged(path)
    if version > FORMAT:
        message = f"this save is in format {version}, and this magicnumbers reads format {FORMAT}"
        raise InputError([Problem(place, message, "Install a newer magicnumbers.")])
    return document


def _reopened(document: Fields, path: Path) -> Opened:
    moves, drafts = document["moves"], bool(document["drafts"])
    deck = meanings.saved_deck(document["deck"], path)
    if document["format"] == 1:
        deck, rules = as_it_was_dealt(deck), tuple[CheckedRule, ...]()
    else:
        rules = rules_as_saved(deck, document["deck"], path)
    programs = [rule.program for rule in rules]
    deck, schema = with_rules(deck, programs), schema_of(deck, programs)
    entries = {at: entry["card"] for at, entry in enumerate(moves) if "card" in entry}
    written = meanings.saved_deck({"cards": list(entries.values())}, path).cards if entries else ()
    setup, size = _setup(document, deck), len(deck.cards)

    def replay(cards: Sequence[CheckedCard]) -> Replay:
        deed = partial(_deed, path) if document["format"] > 1 else lambda game, entry: None
        new = dict(zip(entries, cards[size:], strict=True))
        return replayed(
            _begun(setup, cards[:size], rules), Script(document["first_check"], moves, new, deed)
        )

    if document["format"] == 1:
        readings = Readings(deck, written, drafts=drafts)
        result = readings.fitted(replay)
        cards, notes = readings.cards, readings.notes()
    else:
        fields = [*document["deck"]["cards"], *entries.values()]
        cards = [
            meanings.as_saved(deck, schema, card, saved, path, drafts=drafts)
            for card, saved in zip((*deck.cards, *written), fields, strict=True)
        ]
        result, notes = replay(cards), []
    if result.is_whole:
        return Opened(result.history, notes, not notes)
    cause = "This version of magicnumbers does not play the saved moves as they were played."
    if result.suspects:
        cause += f" The first difference comes with {listed(result.suspects, 'or')}."
    if (table := document["last_table"]) is None:
        notes.append(f"{cause} No turn had begun, so the game starts again from the deal.")
        return Opened(_begun(setup, cards[:size], rules), notes, False)
    lost = len(moves) - table["moves_made"]
    notes.append(
        f"{cause} The game goes on from the saved table"
        + (f", as it was {counted(lost, 'move')} before the save" if lost else "")
        + f". Cards, scores{', damage, states' * bool(rules)} and counters are kept. "
        "Lasting effects of earlier cards have ended, "
        "and earlier moves cannot be undone."
    )
    size += sum(at < table["moves_made"] for at in entries)
    setup = replace(setup, deal=None, table=table)
    return Opened(_begun(setup, cards[:size], rules), notes, False)


def _begun(setup: Setup, cards: Sequence[CheckedCard], rules: tuple[CheckedRule, ...]) -> History:
    deck = replace(setup.deck, cards=tuple(checked.card for checked in cards))
    return History(replace(setup, deck=deck), CheckedDeck(deck, tuple(cards), (), rules))


def _setup(document: Fields, deck: Deck) -> Setup:
    deal, deck_file = document["deal"], document["deck_file"]
    return Setup(
        deck,
        tuple(map(_player, document["players"])),
        int(document["seed"]),
        bool(document["drafts"]),
        (deal[0], deal[1]) if deal else None,
        document["first_table"],
        Path(deck_file) if deck_file else None,
        bool(document.get("discreet")),
    )


def _player(fields: Fields) -> Player:
    name, bot = fields["name"], fields["bot"]
    if not (name.isprintable() and 0 < len(name) <= MAX_NAME_LENGTH and bot in ("", *BOTS)):
        raise ValueError("no such player")
    return Player(name, bot)


def _deed(path: Path, game: CardGame, entry: Fields) -> Deed:
    seats = len(game.names)
    players, cards = _labels(entry["players"], seats), _labels(entry["cards"], len(game.designs))
    try:
        program = vetted(entry[PROGRAM], game.layout.schema, stays=False, given=(*players, *cards))
    except Senseless as fault:
        raise damaged(path, f"a line done by hand is refused, as {fault}") from None
    return Deed(program, _below(seats, entry["doer"]), players, cards)


def _labels(pairs: Any, limit: int) -> dict[int, int]:
    return {_below(MAX_COUNT, label): _below(limit, held) for label, held in pairs}


def _below(limit: int, number: object) -> int:
    if type(number) is not int or not 0 <= number < limit:
        raise ValueError("no such label, seat or card")
    return number
