"""Reads a deck file, finding all of its problems in one pass."""

import re
import unicodedata
from dataclasses import replace
from os import PathLike
from pathlib import Path

from magicnumbers.base.bundled import DECKS
from magicnumbers.base.problems import (
    InputError,
    Place,
    Problem,
    UsageError,
    did_you_mean,
    in_order,
)
from magicnumbers.base.reading import Decoded, read_file
from magicnumbers.deck.fields import Reader, is_absent
from magicnumbers.deck.model import Card, Deck
from magicnumbers.deck.nodes import Mapping, Node
from magicnumbers.deck.rules import DEFAULTS, DVORAK, read_rules
from magicnumbers.deck.special_rules import read_special_rules
from magicnumbers.deck.stats import read_stats
from magicnumbers.deck.titles import MAX_VALUE
from magicnumbers.deck.type_slips import type_warning
from magicnumbers.deck.yaml_reader import read_yaml

FORMAT = 1
MAX_CARDS = 20_000
MAX_DESCRIPTION_LENGTH = 20_000

DECK_KEYS = (
    "format",
    "name",
    "game",
    "credits",
    "description",
    "rules",
    "special_rules",
    "counters",
    "theme",
    "cards",
)
CARD_KEYS = (
    *("title", "type", "text", "plays_as", "flavor", "copies", "value", "stats"),
    *("corner", "creator", "color", "image", "manual", "draft"),
)

_KIND = re.compile(r"^(thing|action)s?\b", re.IGNORECASE | re.ASCII)


def bundled_decks() -> list[str]:
    return sorted(path.stem for path in DECKS.glob("*.yaml"))


def find_deck(name: str | PathLike[str], folder: Path = Path()) -> Path:
    """The file that `name` means: a path from `folder`, or else a bundled deck."""
    path = folder / name
    try:
        if not path.is_file() and str(name) in bundled_decks():
            return DECKS / f"{name}.yaml"
        if path.exists():
            return path
    except (OSError, ValueError) as error:
        raise UsageError(f"Cannot read {path}: that is not a usable file name.") from error
    nearby = [*bundled_decks(), *(file.name for file in path.parent.glob("*.y*ml"))]
    raise UsageError(f"There is no deck at {path}. {did_you_mean(path.name, nearby)}".strip())


def load_deck(name: str | PathLike[str]) -> Deck:
    """The deck at a path, or the bundled one of that name, with its problems noted on it."""
    path = find_deck(name)
    return deck_in(read_file(path), path)


def deck_in(file: Decoded, path: Path) -> Deck:
    deck = parse_deck(file.text, path)
    return replace(deck, problems=in_order([*file.doubts(), *deck.problems]))


def parse_deck(text: str, path: Path) -> Deck:
    """The deck in `text`. Raises InputError only if no cards can be made out at all."""
    reader = Reader([])
    root = read_yaml(text, str(path), reader.problems)
    if not isinstance(root, Mapping):
        place = root.place if root else Place(str(path))
        fix = 'A deck has the line "cards:" and then its cards. "magicnumbers new" starts one.'
        raise InputError([*reader.problems, Problem(place, "this file holds no deck", fix)])
    fields = reader.fields(root, "a deck", DECK_KEYS)
    check_format(reader, fields.get("format"))
    game = reader.choice(fields.get("game"), "game", DEFAULTS) or DVORAK
    if "cards" not in fields:
        reader.report(root, 'this deck has no "cards:"', 'Add "cards:" and list them under it.')
    special_rules = read_special_rules(reader, fields.get("special_rules"))
    return Deck(
        name=reader.text(fields.get("name"), "the name").strip() or path.stem,
        cards=read_cards(reader, fields.get("cards")),
        game=game,
        credits=reader.optional_text(fields.get("credits"), "the credits"),
        description=reader.optional_text(
            fields.get("description"), "the description", MAX_DESCRIPTION_LENGTH
        ),
        rules=read_rules(reader, fields.get("rules"), game, DEFAULTS[game]),
        counters=read_counters(reader, fields.get("counters")),
        special_rules=special_rules,
        path=path,
        nodes=fields,
        problems=in_order(reader.problems),
    )


def check_format(reader: Reader, node: Node | None) -> None:
    """Refuse a file from a later version, which this one could only misread."""
    version = reader.number(node, "format", 1, 1_000)
    if node and version and version > FORMAT:
        message = f"this file is in format {version}, and this magicnumbers reads format {FORMAT}"
        raise InputError([Problem(node.place, message, "Install a newer magicnumbers.")])


def read_counters(reader: Reader, node: Node | None) -> tuple[str, ...]:
    names = (reader.text(item, "a counter").strip() for item in reader.items(node, "counters"))
    return tuple(name.casefold() for name in names if name)


def read_cards(reader: Reader, node: Node | None) -> tuple[Card, ...]:
    cards: list[Card] = []
    size = 0
    for item in reader.items(node, "cards"):
        if (card := read_card(reader, item)) is None:
            continue
        cards.append(card)
        size += max(card.copies, 1)
        if size > MAX_CARDS:
            message = f"with this card the deck passes the limit of {MAX_CARDS:,}, copies counted"
            refusal = Problem(card.place("copies"), message, "Use fewer copies, or split the deck.")
            raise InputError([*reader.problems, refusal])
    return tuple(cards)


def read_card(reader: Reader, node: Node) -> Card | None:
    if is_absent(node):
        return None
    fields = reader.fields(node, "a card", CARD_KEYS)
    if not isinstance(node, Mapping):
        return None
    copies = reader.number(fields.get("copies"), "copies", 0, MAX_CARDS)
    card = Card(
        title=reader.text(fields.get("title"), "the title").strip(),
        type=_read_type(reader, fields.get("type")),
        text=reader.rules_text(fields.get("text"), "the text"),
        plays_as=reader.rules_text(fields.get("plays_as"), "the text that it plays as"),
        flavor=reader.optional_text(fields.get("flavor"), "the flavor"),
        copies=1 if copies is None else copies,
        value=reader.number(fields.get("value"), "value", 0, MAX_VALUE),
        stats=read_stats(reader, fields.get("stats")),
        corner=reader.optional_text(fields.get("corner"), "the corner").strip(),
        creator=reader.optional_text(fields.get("creator"), "the creator").strip(),
        color=_read_color(reader, fields.get("color")),
        image=_read_image(reader, fields.get("image")),
        manual=reader.flag(fields.get("manual"), "manual"),
        draft=reader.flag(fields.get("draft"), "draft"),
        nodes=fields,
    )
    if not card.title and is_absent(fields.get("title")):
        fix = 'Add a line such as "title: Teapot". For a blank card, write title: ""'
        reader.report(fields.get("title", node), "this card has no title", fix)
    if not card.type:
        reader.report(node, "this card has no type", 'Add "type: Thing" or "type: Action".')
    elif warning := type_warning(card):
        reader.problems.append(warning)
    return card


def _read_type(reader: Reader, node: Node | None) -> str:
    text = reader.optional_text(node, "the type").strip()
    # A keyboard set for Japanese or Chinese types wide letters.
    if _KIND.match(narrow := unicodedata.normalize("NFKC", text)) and not _KIND.match(text):
        text = narrow
    return _KIND.sub(lambda found: found[0].capitalize(), text)


def _read_image(reader: Reader, node: Node | None) -> str:
    path = reader.optional_text(node, "the image").strip()
    if node and re.search("[\n\t]", path):
        fix = "Write / between folders, since in quotes \\n and \\t mean something else."
        reader.report(node, "this path holds a line break or a tab", fix)
    return path.replace("\\", "/")


def _read_color(reader: Reader, node: Node | None) -> str:
    text = reader.optional_text(node, "the color").strip()
    if node is None or not text:
        return ""
    if found := re.fullmatch(r"#?([0-9a-f]{3}|[0-9a-f]{6})", text.lower()):
        digits = found[1]
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))
    reader.report(node, "a color must be 3 or 6 hex digits", 'Write, for example: color: "#006633"')
    return ""
