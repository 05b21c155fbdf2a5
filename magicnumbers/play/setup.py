"""From a checked deck to games that are ready to play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from magicnumbers import effects as fx
from magicnumbers.base.problems import InputError, Problem, UsageError, has_errors
from magicnumbers.base.text import counted
from magicnumbers.core.library import Design, Library, Print
from magicnumbers.deck import PINKS, THING, Deck, Rules
from magicnumbers.deck.colours import colour_name
from magicnumbers.deck.fields import whole_number
from magicnumbers.deck.titles import MAX_VALUE
from magicnumbers.engine import Game
from magicnumbers.games import GAMES
from magicnumbers.games.pinks_table import MAX_RACERS
from magicnumbers.language import CheckedCard, CheckedDeck
from magicnumbers.verbs import lowered

MAX_PLAYERS = 20
#: What a game calls a card that has no title.
BLANK_TITLE = "Blank card"
_USUAL_COLOURS = {"thing": "blue", "action": "red"}


def design_of(checked: CheckedCard, rules: fx.Program | None = None) -> Design:
    """`rules` is a lowered program to run in place of its own, which for a manual card is empty."""
    card = checked.card
    kind, program = (card.kind or "").lower(), checked.program
    fields = {fx.Field.TEXT: card.text, fx.Field.CREATOR: card.creator}
    fields[fx.Field.COLOUR] = (
        colour_name(card.color) if card.color else _USUAL_COLOURS.get(kind, "")
    )
    stocks = [
        getattr(n, "stock", None) or getattr(n, "name", "")
        for n in fx.walk(program)
        if isinstance(n, fx.Do | fx.Stock)
    ]
    face = Print(
        card.title or BLANK_TITLE,
        kind,
        card.subtypes,
        checked.value or 0,
        fields,
        tuple(dict.fromkeys(filter(None, stocks))),
    )
    return Design(face, lowered(program, stays=card.kind == THING) if rules is None else rules)


def dealt_cards(checked: CheckedDeck, *, drafts: bool = False) -> list[CheckedCard]:
    cards = [
        c for c in checked.cards if c.card.kind and c.card.copies and (drafts or not c.card.draft)
    ]
    return list(map(_numbered, cards)) if checked.deck.game == PINKS else cards


def _numbered(checked: CheckedCard) -> CheckedCard:
    """A PINKs card is its number and no more: its value, its corner or else its title."""
    card = checked.card
    numbers = (card.value, whole_number(card.corner), whole_number(card.title))
    value = next((number for number in numbers if number is not None), None)
    if card.rules_text.strip():
        fix = 'If it is only there to be read, move it to "flavor:".'
        message = f"{card.title}: PINKs applies no card text"
        problem = Problem(card.place(card.rules_key), message, fix)
    elif value is None or not 0 <= value <= MAX_VALUE:
        fix = 'Give the card a value, with a line such as "value: 3".'
        problem = Problem(card.place(), f"{card.title}: a PINKs card needs a number", fix)
    else:
        return replace(checked, value=value)
    return replace(checked, value=None, problems=(problem,))


@dataclass(frozen=True)
class Box:
    """A deck made ready for play: build it once, and start any number of games from it."""

    game: str
    rules: Rules
    library: Library
    #: The titles that bots play as blanks.
    manual: tuple[str, ...]

    def start(
        self,
        names: Sequence[str],
        seed: int,
        *,
        facts: Mapping[tuple[int, str], bool] | None = None,
        logged: bool = False,
    ) -> Game:
        return GAMES[self.game].shuffled(
            self.library, self.rules, names, seed, facts=facts, logged=logged
        )


def open_box(
    checked: CheckedDeck,
    players: int,
    *,
    drafts: bool = False,
    designer: Callable[[CheckedCard], Design] = design_of,
) -> Box:
    """Raises InputError unless every card to be dealt can be played as written."""
    deck, cards = checked.deck, dealt_cards(checked, drafts=drafts)
    most = MAX_RACERS if deck.game == PINKS else MAX_PLAYERS
    if not 2 <= players <= most:
        raise UsageError(f"A game takes from 2 to {most} players, not {players}.")
    broken = [card for card in cards if card.status == "failed" or card.value is None]
    if broken or has_errors(deck.problems):
        raise InputError(
            [*deck.problems, *(p.as_error() for card in broken for p in card.problems)]
        )
    designs = [design for card in cards for design in [designer(card)] * card.card.copies]
    check_size(deck, deck.rules, len(designs), players)
    return Box(
        deck.game,
        deck.rules,
        Library(designs),
        tuple(c.card.title for c in cards if c.status == "manual"),
    )


def check_size(deck: Deck, rules: Rules, size: int, players: int) -> None:
    if size < (needed := max(1, GAMES[deck.game].cards_needed(rules, players))):
        cards = counted(needed, "card")
        message = f"a game for {players} players needs {cards}, and this deck deals {size:,}"
        raise InputError(
            [Problem(deck.place(), message, 'Add cards, or give some of them "copies: 2".')]
        )
