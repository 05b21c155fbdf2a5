"""What people do by hand for a manual card.

A line is one of the short forms, or else card text that may call players and cards by name.
"""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from string import ascii_uppercase

from magicnumbers import effects as fx
from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import name_key
from magicnumbers.deck import Deck
from magicnumbers.effects.lowered import slot
from magicnumbers.effects.schema import ACTION, HAND, TABLE
from magicnumbers.games import CardGame
from magicnumbers.games.by_hand import carry_out
from magicnumbers.language.names import Name, Sort, names_of_rules
from magicnumbers.language.source import Given, Source
from magicnumbers.play import short_lines
from magicnumbers.play.faces import name_of, piles_in_sight
from magicnumbers.play.short_lines import Deed
from magicnumbers.verbs import lowered

MAX_LENGTH = 300

_OF_ONESELF = re.compile(r"I (\w+)", re.IGNORECASE)
_BEFORE_A_CARD = re.compile(r"(destroy|discard|remove|move|on|off) $")
_AFTER_A_CARD = re.compile(r" (becomes|is no longer|takes \d+ damage|attacks)\b")


def typed_deed(game: CardGame, viewer: int, line: str, deck: Deck) -> Deed:
    """Like `deed_of`, for a line that was typed just now and not kept in an old save."""
    if "i" not in map(name_key, game.names) and (found := _OF_ONESELF.match(line)):
        verb = "is" if found[1].lower() == "am" else f"{found[1]}s"
        rest = re.sub(r"(?i)\bmy\b", "their", line[found.end() :])
        line = f"{game.names[viewer]} {verb}{rest}"
    deed = deed_of(game, viewer, line, deck)
    known = [*short_lines.stocks_of(game), *deck.glossary.numbers, *map(name_key, deck.counters)]
    for step in fx.walk(deed.program):
        if not isinstance(step, fx.Do) or not step.stock or step.stock in known:
            continue
        # A manual card may count something new, so only a likely slip is refused.
        is_on_a_card = any(step.stock in name_key(card.text) for card in deck.cards)
        if not is_on_a_card and (meant := get_close_matches(step.stock, known, n=1)):
            raise UsageError(f'This game has no "{step.stock}". Did you mean "{meant[0]}"?')
    return deed


def deed_of(game: CardGame, viewer: int, line: str, deck: Deck) -> Deed:
    """Raises UsageError. Only cards that `viewer` sees can be named."""
    try:
        short = short_lines.short_deed(game, viewer, line)
    except UsageError as error:
        # "destroy all Things" starts as a short line does, but names no card.
        try:
            return _as_card_text(game, viewer, line, deck)
        except UsageError:
            raise error from None
    return short or _as_card_text(game, viewer, line, deck)


def do(game: CardGame, deed: Deed) -> None:
    slots = {slot(label, fx.Part.PLAYER): (seat,) for label, seat in deed.players.items()}
    slots |= {slot(label, fx.Part.CARDS): (card,) for label, card in deed.cards.items()}
    carry_out(game, deed.doer, lowered(deed.program, stays=False), slots)


def _as_card_text(game: CardGame, viewer: int, line: str, deck: Deck) -> Deed:
    # The grammar takes a moment to load, which the short lines never pay.
    from magicnumbers.language.compiler import Unparsed, compile_text
    from magicnumbers.language.tokens import Refusal

    if len(line) > MAX_LENGTH:
        raise _refusal(game, line, f"a line has at most {MAX_LENGTH} characters")
    named = _Named(game, viewer)
    text = named.with_letters(name_key(line))
    schema = game.layout.schema if deck.special_rules else game.schema
    try:
        source = Source(text, "", ACTION, schema, _names(game, deck), tuple(named.given))
        program = compile_text(source).program
    except Refusal as refusal:
        raise _refusal(
            game, line, "" if isinstance(refusal, Unparsed) else refusal.message
        ) from None
    is_plain = all(isinstance(ability, fx.OnPlay) for ability in program.abilities)
    if not is_plain or fx.contains(program, fx.This, fx.Fact, fx.Lasting):
        raise _refusal(game, line, "a line must be over at once, and is on no card")
    for step in (node for node in fx.walk(program) if isinstance(node, fx.Do)):
        if isinstance(step.cards, fx.CardRef) and step.cards.label in named.cards:
            short_lines.check_reach(game, step, named.cards[step.cards.label])
    return Deed(program, viewer, named.players, named.cards)


def _refusal(game: CardGame, line: str, cause: str) -> UsageError:
    nearest = get_close_matches(line[:100], short_lines.forms(game), n=1, cutoff=0)[0]
    because = f": {cause}" if cause else ""
    return UsageError(
        f'That cannot be done by hand{because}. The nearest line that can is "{nearest}".'
    )


def _names(game: CardGame, deck: Deck) -> tuple[Name, ...]:
    stocks = (*short_lines.stocks_of(game), *deck.glossary.numbers)
    counters = [Name(Sort.COUNTER, name) for name in stocks if name != fx.POINTS]
    subtypes = sorted({subtype for design in game.designs for subtype in design.face.subtypes})
    own = names_of_rules(game.layout.schema)
    names = (*counters, *(Name(Sort.SUBTYPE, s, _kind(deck, s)) for s in subtypes))
    taken = {name.words for name in own}
    return (*own, *(n for n in dict.fromkeys(names) if n.words and n.words not in taken))


def _kind(deck: Deck, subtype: str) -> str:
    return (deck.glossary.ruled((subtype,), "", {}).kind or "").lower()


def _either(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name)))) or "(?!)"


class _Named:
    """The players and cards that a line calls by name, each under a letter."""

    def __init__(self, game: CardGame, viewer: int) -> None:
        self._game, self._viewer = game, viewer
        self.given: list[Given] = []
        self.players: dict[int, int] = {}
        self.cards: dict[int, int] = {}

    def with_letters(self, words: str) -> str:
        game, viewer = self._game, self._viewer
        piles = piles_in_sight(game, viewer)
        seen = (card for pile in piles for card in pile.cards if card is not None)
        titles = {name_key(name) for c in seen for name in (game.title(c), name_of(game, c))}
        seats = {name_key(name): seat for seat, name in enumerate(game.names)}
        prefer = HAND if "discard" in words else TABLE

        def lettered(found: re.Match[str]) -> str:
            is_a_card = found["title"] and _BEFORE_A_CARD.search(words[: found.start()])
            if found[0] in seats and not is_a_card:
                seat = short_lines.still_in(game, seats[found[0]])
                return f"player {self._letter(fx.Part.PLAYER, self.players, seat)}"
            if not found.start() and not _AFTER_A_CARD.match(words, found.end()):
                return found[0]  # A line begins with a player or a verb, and seldom with a card.
            card = short_lines.card_called(game, viewer, found[0], prefer)
            return f"card {self._letter(fx.Part.CARDS, self.cards, card)}"

        card = rf"(?:(?:{_either(seats)})'s )?(?P<title>{_either(titles)})(?! tokens?\b)"
        return re.sub(rf"(?<!\w)(?:{card}|{_either(seats)})(?!\w)", lettered, words)

    def _letter(self, part: fx.Part, labels: dict[int, int], held: int) -> str:
        if len(self.given) == len(ascii_uppercase):
            raise UsageError("That line names too many players and cards.")
        self.given.append(given := Given(ascii_uppercase[len(self.given)], part))
        labels[given.label] = held
        return given.letter
