"""A deck's name, game, options and look: what they are, and its file with one of them changed."""

from dataclasses import asdict

from magicnumbers.api.editing import check_game, one_line
from magicnumbers.base.problems import InputError, Problem, UsageError
from magicnumbers.deck import PINKS, Deck
from magicnumbers.deck.editor import DeckFile
from magicnumbers.deck.fields import key_of
from magicnumbers.deck.rules import DEFAULTS, OPTIONAL, OPTIONS
from magicnumbers.deck.settings import values_of

_ABOUT = ("name", "credits", "description")


def options_of(deck: Deck) -> list[dict[str, object]]:
    """Those of the deck's game. One that is `optional` can be switched off with "none"."""
    now, usual = asdict(deck.rules), asdict(DEFAULTS[deck.game])
    return [
        {
            "name": name,
            "value": "none" if now[name] is None else str(now[name]),
            "usual": "none" if usual[name] is None else str(usual[name]),
            "choices": None if isinstance(allowed, range) else list(allowed),
            "optional": (deck.game, name) in OPTIONAL,
        }
        for name, allowed in OPTIONS[deck.game].items()
    ]


def look_of(deck: Deck) -> dict[str, object]:
    """The theme as it is drawn. Types and icons are those that the special rules give a name."""
    from magicnumbers.deck import Card
    from magicnumbers.deck.type_slips import dealt_types
    from magicnumbers.printing.sizes import CARD_SIZES
    from magicnumbers.printing.theme import read_theme

    theme, typed, words = read_theme(deck)[0], values_of(deck), deck.glossary

    def shown(color: tuple[float, ...]) -> str:
        return "#" + "".join(f"{round(part * 255):02x}" for part in color)

    def icon(name: str) -> str:
        path = ("theme", "icons", key_of(name))
        return typed.get(path) or typed.get((*path, "glyph"), "")

    types = {
        name: theme.color_of_type(deck.ruled(Card("", name))) or theme.colors[kind.lower()]
        for name, kind in dealt_types(deck).items()
    }
    return {
        "size": typed.get(("theme", "card_size"), "poker"),
        "sizes": {name: str(size) for name, size in CARD_SIZES.items()},
        "align": theme.align,
        "colors": {name: shown(color) for name, color in theme.colors.items()},
        "typeColors": {name: shown(color) for name, color in types.items()},
        "icons": {n: icon(n) for n in (*words.numbers, *words.stats) if n not in words.costs},
        "backText": theme.back_text,
        "backImage": typed.get(("theme", "back", "image"), ""),
    }


def with_setting(file: DeckFile, path: tuple[str, ...], text: str) -> DeckFile:
    """An empty `text` brings the default back. Raises InputError if the deck cannot use it."""
    if path == ("game",):
        return _with_game(file, text)
    if not (path[0] in ("rules", "theme") if path[1:] else path and path[0] in _ABOUT):
        raise UsageError(f'A deck has no setting "{" ".join(path)}".')
    text = text.strip() if path == ("description",) else one_line(text, path[-1])
    if path == ("name",) and not text:
        raise UsageError("A deck needs a name.")
    # An icon's glyph may have a colour beside it, which a new glyph keeps.
    if text and (*map(key_of, path), "glyph") in values_of(file.deck):
        path = (*path, "glyph")
    value = int(text) if path[0] == "rules" and text.isdecimal() and len(text) < 12 else text
    return _vetted(file, file.with_setting(path, None if text == "" else value))


def _with_game(file: DeckFile, game: str) -> DeckFile:
    """Options that the new game lacks or does not allow are taken out."""
    if file.deck.game == PINKS:
        raise UsageError("A PINKs deck cannot be used for another game.")
    check_game(game)
    new = file
    for path, text in values_of(file.deck).items():
        if path[0] == "rules" and path[1:] and not _allows(game, path[1], text):
            new = new.with_setting(path[:2], None)
    return _vetted(file, new.with_setting(("game",), game))


def _allows(game: str, option: str, text: str) -> bool:
    allowed = OPTIONS[game].get(option, ())
    if text == "none":
        return (game, option) in OPTIONAL
    return (int(text) if text.isdecimal() else text) in allowed


def _vetted(old: DeckFile, new: DeckFile) -> DeckFile:
    known = {problem.message for problem in _errors(old.deck)}
    if added := [problem for problem in _errors(new.deck) if problem.message not in known]:
        raise InputError(added)
    return new


def _errors(deck: Deck) -> list[Problem]:
    from magicnumbers.printing.theme import read_theme

    return [p for p in (*deck.problems, *read_theme(deck)[1]) if p.severity == "error"]
