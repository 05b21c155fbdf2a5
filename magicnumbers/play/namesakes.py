"""A playtest knows a card by its title alone, so cards that share one must be told apart."""

from dataclasses import replace
from itertools import count, takewhile

from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import name_key
from magicnumbers.deck import PINKS
from magicnumbers.engine import Game, IllegalMove, Move
from magicnumbers.language import CheckedCard
from magicnumbers.play.history import History
from magicnumbers.play.meanings import title_of


def scripted_moves(history: History) -> list[Move]:
    """Those before the first card that was written or line done by hand."""
    moves = takewhile(bool, (moment.move for moment in history.moments[1:]))
    return [move for move in moves if move]


def with_distinct_titles(history: History) -> History:
    """The same scripted moves, in a deck whose second "Crane" is "Crane No. 2"."""
    checked, setup = history.checked, history.setup
    titles = [name_key(title_of(each.card)) for each in checked.cards]
    if len(set(titles)) == len(titles) or history.position is None:
        return history
    taken, cards = set(titles), list[CheckedCard]()
    for at, each in enumerate(checked.cards):
        if titles[at] in titles[:at]:
            numbered = (f"{title_of(each.card)} No. {number}" for number in count(2))
            title = next(title for title in numbered if name_key(title) not in taken)
            taken.add(name_key(title))
            value = _pinks_number(history, each) if setup.deck.game == PINKS else each.value
            each = replace(each, card=replace(each.card, title=title, value=value))
        cards.append(each)
    deck = replace(setup.deck, cards=tuple(each.card for each in cards))
    renamed = History(replace(setup, deck=deck), replace(checked, deck=deck, cards=tuple(cards)))
    try:
        for move, moment in zip(scripted_moves(history), history.moments[1:], strict=False):
            renamed.move(move, moment.person)
            if _standing(renamed.game) != _standing(moment.game):
                raise IllegalMove
    except IllegalMove:
        raise UsageError(
            "Two cards share a title that matters in this game, so no playtest can tell them apart."
        ) from None
    return renamed


def _pinks_number(history: History, checked: CheckedCard) -> int | None:
    return next((d.value for d, card in history.printed.items() if card == checked.card), None)


def _standing(game: Game) -> object:
    return game.piles(None), list(map(game.figures, range(len(game.names))))
