"""Phrases that join nouns or cards with "and" or "or"."""

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import SomeCards
from magicnumbers.language.phrases.entry import phrase


@phrase
def heads_or(one: SomeCards, other: SomeCards) -> SomeCards | None:
    if not one.tests or not other.tests:
        return None
    options = tuple(
        option
        for head in (one, other)
        for option in (
            head.tests[0].options if isinstance(head.tests[0], fx.Either) else (head.tests,)
        )
    )
    return fx.changed(other, tests=(fx.Either(options),), names=one.names + other.names)


@phrase
def heads_listed(one: SomeCards, others: SomeCards) -> SomeCards | None:
    return heads_or(one, others) if fx.contains(others.tests, fx.Either) else None


@phrase
def heads_and(one: SomeCards, other: SomeCards) -> SomeCards | None:
    both = heads_or(one, other)
    are_titles = (
        both and all(name.is_title for name in both.names) and both.names and not both.plural
    )
    return None if not both or are_titles else fx.changed(both, is_joined=True)


@phrase
def cards_and(one: fx.Cards, other: fx.Cards) -> fx.Cards | None:
    return _joined(one, other, is_either=False)


@phrase
def cards_or(one: fx.Cards, other: fx.Cards) -> fx.Cards | None:
    return _joined(one, other, is_either=True)


@phrase
def cards_listed(one: fx.Cards, others: d.Joined) -> fx.Cards | None:
    return _joined(one, others, is_either=others.is_either)


def _joined(one: fx.Cards, other: fx.Cards, *, is_either: bool) -> fx.Cards | None:
    if isinstance(other, d.Joined) and other.is_either != is_either:
        return None
    if isinstance(one, d.Joined) and one.is_either == is_either:
        return None
    members = (one, *(other.members if isinstance(other, d.Joined) else (other,)))
    if getattr(one, "end", None) and getattr(members[-1], "is_pile", False):
        return None  # "The top card of the deck and the discard pile" may be two cards.
    for member in members[1:]:
        # "All Animals and Buildings" is one phrase, with two nouns.
        is_bare = (
            isinstance(member, SomeCards)
            and member.quantity == d.BARE
            and (not member.owner or bool(member.place and member.plural))
        )
        names = getattr(member, "names", ())
        if (
            is_bare
            and not (names and names[0].is_title and not names[0].is_plural)
            and all(isinstance(part, SomeCards) and _is_only_nouns(part) for part in members[:-1])
        ):
            return None
    return d.Joined(members, is_either)


def _is_only_nouns(cards: SomeCards) -> bool:
    return not cards.place and all(isinstance(test, fx.IsA | fx.Either) for test in cards.tests)
