"""Reads a playtest file. What its cards and steps mean is the business of each game's stage."""

from dataclasses import dataclass, replace
from pathlib import Path

from magicnumbers.base.problems import InputError, Place, Problem, UsageError
from magicnumbers.base.reading import read_file
from magicnumbers.base.text import name_key
from magicnumbers.deck import MAGIC_NUMBERS, Deck, find_deck, load_deck
from magicnumbers.deck.fields import Reader
from magicnumbers.deck.loader import check_format, read_cards, read_counters
from magicnumbers.deck.nodes import Mapping, Node
from magicnumbers.deck.rules import DEFAULTS, read_rules
from magicnumbers.deck.special_rules import read_special_rules
from magicnumbers.deck.type_slips import false_alarms
from magicnumbers.deck.yaml_reader import read_yaml
from magicnumbers.language import Cache, with_glossary

FILE_KEYS = ("format", "deck", "game", "cards", "counters", "rules", "special_rules", "playtests")
PLAYTEST_KEYS = (
    *("name", "cards", "counters", "rules", "start", "seed", "magic_number"),
    *("players", "draw_pile", "discard_pile", "dice", "coins", "steps"),
    *("special_rules", "piles", "damage", "attached", "states"),
)


@dataclass(frozen=True)
class Script:
    """One playtest, with the deck as it and its file have changed it."""

    name: str
    node: Node
    fields: dict[str, Node]
    deck: Deck
    problems: tuple[Problem, ...]
    #: Shared by a file's playtests, whose decks are mostly the same.
    cache: Cache


def read_scripts(path: Path, deck: Deck | None, problems: list[Problem]) -> list[Script]:
    """The playtests in a file. `deck` replaces its own, and its problems go to `problems`."""
    reader = Reader(problems)
    file = read_file(path)
    problems.extend(file.doubts())
    root = read_yaml(file.text, file.name, problems)
    if not isinstance(root, Mapping) or not any(
        getattr(key, "text", "").casefold().startswith("playtest") for key, _ in root.pairs
    ):
        fix = 'A playtest file has the line "playtests:" and then a list of them.'
        raise InputError(
            [Problem(root.place if root else Place(str(path)), "this file holds no playtests", fix)]
        )
    fields = reader.fields(root, "a playtest file", FILE_KEYS)
    check_format(reader, fields.get("format"))
    base = deck or _deck_of(reader, fields, path)
    problems.extend(problem for problem in base.problems if problem.severity == "error")
    shared = _changed(reader, base, fields)
    scripts, cache = [], Cache.borrowed(base.path)
    needless: set[Problem] = set()
    for number, node in enumerate(reader.items(fields.get("playtests"), "playtests"), 1):
        own = Reader([])
        keys = own.fields(node, "a playtest", PLAYTEST_KEYS)
        name = own.text(keys.get("name"), "the name").strip() or f"Playtest {number}"
        its_deck = with_glossary(_changed(own, shared, keys), cache)
        needless |= (its_own := false_alarms(its_deck))
        found = tuple(problem for problem in own.problems if problem not in its_own)
        scripts.append(Script(name, node, keys, its_deck, found, cache))
    problems[:] = [problem for problem in problems if problem not in needless]
    if not scripts:
        reader.report(root, "this file holds no playtests", 'List them under "playtests:".')
    return scripts


def _deck_of(reader: Reader, fields: dict[str, Node], path: Path) -> Deck:
    game = reader.choice(fields.get("game"), "game", DEFAULTS)
    if game and "deck" not in fields:
        return Deck(path.stem, (), game, rules=DEFAULTS[game])
    name = reader.text(fields.get("deck"), "the deck").strip()
    try:
        deck = load_deck(find_deck(name or MAGIC_NUMBERS, path.parent))
    except UsageError as error:
        raise InputError([Problem(fields["deck"].place, str(error))]) from error
    if game and game != deck.game:
        reader.report(fields["game"], f"the deck is for {deck.game}, not {game}", 'Remove "game:".')
    return deck


def _changed(reader: Reader, deck: Deck, fields: dict[str, Node]) -> Deck:
    """The deck with the cards, counters and rules that `fields` add or override."""
    extra = read_cards(reader, fields.get("cards"))
    replaced = {name_key(card.title) for card in extra}
    return replace(
        deck,
        cards=(*(card for card in deck.cards if name_key(card.title) not in replaced), *extra),
        counters=(*deck.counters, *read_counters(reader, fields.get("counters"))),
        rules=read_rules(reader, fields.get("rules"), deck.game, deck.rules),
        special_rules=deck.special_rules + read_special_rules(reader, fields.get("special_rules")),
        path=None,
    )
