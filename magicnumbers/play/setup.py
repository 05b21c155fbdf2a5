"""From a checked deck to games that are ready to play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NoReturn

from magicnumbers import effects as fx
from magicnumbers.base.problems import InputError, Problem, UsageError, has_errors
from magicnumbers.base.text import counted
from magicnumbers.core.library import RULE, Design, Library
from magicnumbers.deck import PINKS, Deck, Rules
from magicnumbers.deck.fields import whole_number
from magicnumbers.deck.titles import MAX_VALUE
from magicnumbers.effects.schema import PLAIN
from magicnumbers.engine import Game
from magicnumbers.games import GAMES
from magicnumbers.games.pinks_table import MAX_RACERS
from magicnumbers.language import CheckedCard, CheckedDeck
from magicnumbers.play.designs import design_of, fixtures

MAX_PLAYERS = 20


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
    faults = [*deck.problems, *(problem for rule in checked.rules for problem in rule.problems)]
    if broken or has_errors(faults):
        raise InputError([*faults, *(p.as_error() for card in broken for p in card.problems)])
    designs = boxed(checked, players, drafts=drafts, designer=designer)
    check_size(deck, designs, players)
    return Box(
        deck.game,
        deck.rules,
        Library(designs),
        tuple(c.card.title for c in cards if c.status == "manual"),
    )


def boxed(
    checked: CheckedDeck,
    players: int,
    *,
    drafts: bool = False,
    designer: Callable[[CheckedCard], Design] = design_of,
) -> list[Design]:
    """Every card of a game, and then its special rules and tokens."""
    deck, cards = checked.deck, dealt_cards(checked, drafts=drafts)
    designs = [design for card in cards for design in [designer(card)] * card.card.copies]
    designs *= players if deck.glossary.own_decks else 1
    return designs + fixtures(deck, checked.rules, (card.program for card in cards))


def check_size(deck: Deck, designs: Sequence[Design], players: int) -> None:
    """Raises InputError unless there are cards enough to set out and to deal."""
    dealt = [design for design in designs if design.kind != RULE and not design.is_token]
    schema, rules = next((design.schema for design in designs), PLAIN), deck.rules
    tokens = [token.name for token in schema.all(fx.Token)]
    for start in (start for start in schema.all(fx.SetOut) if start.card not in tokens):
        fitting, needed = [d for d in dealt if d.is_a(start.card)], start.count
        if len(fitting) < (needed := needed * players if start.is_owned else needed):
            _refuse(
                deck, f"{players} players start with {needed} of {start.card.noun}", len(fitting)
            )
        for design in fitting[:needed]:
            dealt.remove(design)
    apart = [kind for pile in schema.all(fx.SeparatePile) for kind in pile.types]
    size = sum(not any(map(design.is_a, apart)) for design in dealt)
    rules = replace(rules, hand_size=deck.glossary.hand_size or rules.hand_size)
    if size < (needed := max(1, GAMES[deck.game].cards_needed(rules, players))):
        _refuse(deck, f"a game for {players} players needs {counted(needed, 'card')}", size)


def _refuse(deck: Deck, need: str, size: int) -> NoReturn:
    message, fix = (
        f"{need}, and this deck deals {size:,}",
        'Add cards, or give some of them "copies: 2".',
    )
    raise InputError([Problem(deck.place(), message, fix)])
