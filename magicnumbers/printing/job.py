"""One print job: which cards it holds, and what the box holds afterwards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from magicnumbers.base.problems import UsageError, did_you_mean, has_errors
from magicnumbers.base.text import counted, listed, name_key
from magicnumbers.deck import Card
from magicnumbers.printing.back import RULES, TOKEN, design_back
from magicnumbers.printing.front import Front, design_front
from magicnumbers.printing.layout import Setup
from magicnumbers.printing.rules_cards import additions_to_rules, design_rules_cards, rules_of
from magicnumbers.printing.runs import Printing, replacing
from magicnumbers.printing.shapes import Design
from magicnumbers.printing.sheets import Leaf
from magicnumbers.printing.studio import Studio
from magicnumbers.printing.tokens import TokenCard, token_cards

_RULES = "Rules cards"
_NOUNS = {"": "card", TOKEN: "token", RULES: "rules card"}


class _Item(NamedTuple):
    printing: Printing
    #: One copy: a card, or the whole set of rules cards.
    designs: Sequence[Design]
    copies: int
    #: The word on its back, if it is no part of the deck.
    apart: str = ""


@dataclass(frozen=True)
class Job:
    leaves: Sequence[Leaf]
    #: What is printed, in words.
    contents: str
    box: Counter[Printing]


def plan(
    studio: Studio,
    setup: Setup,
    box: Counter[Printing],
    *,
    changed: bool,
    only: Sequence[str] | None,
    rules: bool | None,
    blanks: int,
) -> Job:
    """`box` is what has been printed before. Rules cards come unasked only with the whole deck."""
    cards = [*studio.deck.cards, *token_cards(studio.deck, studio.theme.tokens)]
    items = [_card(studio, card) for card in _chosen(cards, only)]
    if rules is None:
        rules = only is None
    if rules and (rules_cards := design_rules_cards(studio)):
        deck = studio.deck
        content = str(studio.size), deck.name, rules_of(deck), deck.credits
        printing = Printing.of(_RULES, *content, **additions_to_rules(studio))
        items.append(_Item(printing, rules_cards, 1, RULES))

    wanted: Counter[Printing] = Counter()
    for item in items:
        wanted[item.printing] += item.copies
    if only is not None:
        wanted += replacing(box, (item.printing.name for item in items))
    elif not rules:
        wanted += Counter({card: n for card, n in box.items() if card.name == _RULES})

    @cache
    def back(apart: str) -> Design | None:
        if setup.backs == "none":
            return None
        return design_back(studio, bleed=setup.bleed, apart=apart)

    leaves: list[Leaf] = []
    tally: Counter[str] = Counter()
    in_hand = box.copy() if changed else Counter()
    for printing, designs, copies, apart in items:
        reused = min(copies, in_hand[printing])
        in_hand[printing] -= reused
        if needed := [*designs] * (copies - reused):
            leaves += [Leaf(design, back(apart)) for design in needed]
            tally[_NOUNS[apart]] += len(needed)
    if blanks:
        leaves += [Leaf(design_front(studio, Card("", "")), back(""))] * blanks
        tally["blank card"] = blanks
    contents = listed(counted(number, noun) for noun, number in tally.items())
    return Job(leaves, contents, wanted)


def _chosen(cards: Sequence[Card], only: Sequence[str] | None) -> Sequence[Card]:
    if only is None:
        return cards
    titles = {name_key(name): name for card in cards for name in _names(card)}
    for title in only:
        if name_key(title) not in titles:
            fix = did_you_mean(title, titles.values()) or "A draft needs --drafts."
            raise UsageError(f'There is no card called "{title}" to print. {fix}')
    keys = set(map(name_key, only))
    return [card for card in cards if keys.intersection(map(name_key, _names(card)))]


def _names(card: Card) -> tuple[str, ...]:
    return (card.title, f"{card.title} token") if isinstance(card, TokenCard) else (card.title,)


def _card(studio: Studio, card: Card) -> _Item:
    known = len(studio.problems)
    front = Front(studio, card)
    picture = front.picture
    printing = Printing.of(
        " ".join(_names(card)[-1].split()) or f"Blank {card.type}",
        *(str(studio.size), card.title, card.type, card.text, card.flavor, card.creator),
        *(front.corner, card.corner, card.color, picture and picture.digest),
        # A card that was printed in spite of a fault counts as changed once that is mended.
        has_errors(studio.problems[known:]),
        *card.stats.items(),
        **front.additions(),
    )
    return _Item(
        printing, [front.design], card.copies, TOKEN if isinstance(card, TokenCard) else ""
    )
