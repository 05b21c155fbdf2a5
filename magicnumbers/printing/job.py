"""One print job: which cards it holds, and what the box holds afterwards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from magicnumbers.base.problems import UsageError, did_you_mean, has_errors
from magicnumbers.base.text import counted, listed, name_key
from magicnumbers.deck import Card
from magicnumbers.printing.back import design_back
from magicnumbers.printing.front import corner_of, design_front, source_of
from magicnumbers.printing.layout import Setup
from magicnumbers.printing.rules_cards import design_rules_cards, rules_of
from magicnumbers.printing.runs import Printing, replacing, to_pull
from magicnumbers.printing.shapes import Design
from magicnumbers.printing.sheets import Leaf
from magicnumbers.printing.studio import Studio

_RULES = "Rules cards"


class _Item(NamedTuple):
    printing: Printing
    #: One copy: a card, or the whole set of rules cards.
    designs: Sequence[Design]
    copies: int


@dataclass(frozen=True)
class Job:
    leaves: Sequence[Leaf]
    #: What is printed, in words.
    contents: str
    box: Counter[Printing]
    pull: tuple[str, ...]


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
    items = [_card(studio, card) for card in _chosen(studio.deck.cards, only)]
    if rules is None:
        rules = only is None
    if rules and (rules_cards := design_rules_cards(studio)):
        deck = studio.deck
        printing = Printing.of(_RULES, str(studio.size), deck.name, rules_of(deck), deck.credits)
        items.append(_Item(printing, rules_cards, 1))

    wanted: Counter[Printing] = Counter()
    for item in items:
        wanted[item.printing] += item.copies
    if only is not None:
        wanted += replacing(box, (item.printing.name for item in items))
    elif not rules:
        wanted += Counter({card: n for card, n in box.items() if card.name == _RULES})

    @cache
    def back(of_rules: bool) -> Design | None:
        if setup.backs == "none":
            return None
        return design_back(studio, bleed=setup.bleed, rules=of_rules)

    leaves: list[Leaf] = []
    tally: Counter[str] = Counter()
    in_hand = box.copy() if changed else Counter()
    for printing, designs, copies in items:
        reused = min(copies, in_hand[printing])
        in_hand[printing] -= reused
        if needed := [*designs] * (copies - reused):
            is_rules = printing.name == _RULES
            leaves += [Leaf(design, back(is_rules)) for design in needed]
            tally["rules card" if is_rules else "card"] += len(needed)
    if blanks:
        leaves += [Leaf(design_front(studio, Card("", "")), back(False))] * blanks
        tally["blank card"] = blanks
    contents = listed(counted(number, noun) for noun, number in tally.items())
    return Job(leaves, contents, wanted, to_pull(box, wanted) if changed else ())


def _chosen(cards: Sequence[Card], only: Sequence[str] | None) -> Sequence[Card]:
    if only is None:
        return cards
    titles = {name_key(card.title): card.title for card in cards}
    for title in only:
        if name_key(title) not in titles:
            fix = did_you_mean(title, titles.values()) or "A draft needs --drafts."
            raise UsageError(f'There is no card called "{title}" to print. {fix}')
    keys = set(map(name_key, only))
    return [card for card in cards if name_key(card.title) in keys]


def _card(studio: Studio, card: Card) -> _Item:
    known = len(studio.problems)
    design = design_front(studio, card)
    picture = studio.picture(card.image, source_of(card, "image")) if card.image else None
    printing = Printing.of(
        " ".join(card.title.split()) or f"Blank {card.type}",
        *(str(studio.size), card.title, card.type, card.text, card.flavor, card.creator),
        *(corner_of(studio.deck, card), card.corner, card.color, picture and picture.digest),
        # A card that was printed in spite of a fault counts as changed once that is mended.
        has_errors(studio.problems[known:]),
        *card.stats.items(),
    )
    return _Item(printing, [design], card.copies)
