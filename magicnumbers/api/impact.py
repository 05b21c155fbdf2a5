"""Experiments: what a card causes, and what a change causes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike, load_deck
from magicnumbers.api.experiments import (
    Progress,
    Stop,
    control_for,
    request_for,
)
from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import name_key
from magicnumbers.deck import PINKS, Card, Deck

if TYPE_CHECKING:
    from magicnumbers.lab.comparison import Comparison
    from magicnumbers.lab.impact import Impact


def impact(
    deck: DeckLike = DEFAULT_DECK,
    *,
    card: str | Sequence[str] | None = None,
    games: int | None = None,
    players: int = 2,
    bots: str | Sequence[str] = ("greedy",),
    seed: int = 0,
    jobs: int = 1,
    rules: Mapping[str, object] | None = None,
    fact_rate: float = 0.5,
    offer_rate: float = 0.5,
    drafts: bool = False,
    cluster: str | None = None,
    progress: Progress | None = None,
    stop: Stop | None = None,
) -> "Impact":
    """Measure what cards do for the player who holds them, against the rest of the deck.

    `card` is a title or several, which may be drafts'. Without it every card is tested, or with
    `drafts` every draft. Each gets `games` trials, or else as many as make its verdict clear.
    """
    from magicnumbers.lab.measuring import measure
    from magicnumbers.play.designs import BLANK_TITLE

    control = control_for(1 if games is None else games, jobs, cluster, progress, stop)
    loaded = load_deck(deck)
    if loaded.game == PINKS:
        raise UsageError("PINKs cards have no text to measure. Try simulate or compare.")
    titles = [card] if isinstance(card, str) else card or ()
    subjects = [_find(loaded, title) for title in titles]
    if (
        drafts
        and not subjects
        and not (subjects := [c for c in loaded.cards if c.draft and c.kind])
    ):
        raise UsageError(f'{loaded.name} has no drafts. Mark a card with "draft: true".')
    # One broken draft would drown the rest, so each is tried alone. Naming cards asks otherwise.
    apart = [c for c in subjects if not c.copies or (c.draft and not (drafts and titles))]
    cards = (
        replace(each, draft=False, copies=each.copies or 1) if each in subjects else each
        for each in loaded.cards
    )
    loaded = replace(loaded, cards=tuple(cards))
    request = request_for(
        loaded,
        players=players,
        bots=bots,
        seed=seed,
        rules=rules,
        fact_rate=fact_rate,
        offer_rate=offer_rate,
        drafts=drafts,
    )
    asked, undealt = ({each.title or BLANK_TITLE for each in some} for some in (subjects, apart))
    return measure(request, asked, undealt, games, control)


def compare(
    deck: DeckLike = DEFAULT_DECK,
    other: DeckLike | None = None,
    *,
    rules: Mapping[str, object] | None = None,
    base_rules: Mapping[str, object] | None = None,
    games: int = 200,
    players: int = 3,
    bots: str | Sequence[str] = ("greedy",),
    seed: int = 0,
    jobs: int = 1,
    fact_rate: float = 0.5,
    offer_rate: float = 0.5,
    drafts: bool = False,
    cluster: str | None = None,
    progress: Progress | None = None,
    stop: Stop | None = None,
) -> "Comparison":
    """Play the same seeds with `deck`, and with `other` or the same deck again.

    `base_rules` apply to both sides. `rules` and `drafts` change the second side only.
    """
    from magicnumbers.lab import comparison

    control = control_for(games, jobs, cluster, progress, stop)
    side = partial(
        request_for,
        players=players,
        bots=bots,
        seed=seed,
        fact_rate=fact_rate,
        offer_rate=offer_rate,
    )
    first = side(deck, rules=base_rules, drafts=False)
    changed = {**(base_rules or {}), **(rules or {})}
    second = side(deck if other is None else other, rules=changed, drafts=drafts)
    return comparison.compare(first, second, games, control)


def _find(deck: Deck, title: str) -> Card:
    matches = [card for card in deck.cards if name_key(card.title) == name_key(title)]
    if not matches:
        hint = did_you_mean(title, (card.title for card in deck.cards))
        raise UsageError(f'{deck.name} has no card called "{title}". {hint}'.strip())
    card = next((card for card in matches if card.title == title), matches[0])
    if card.kind is None:
        raise UsageError(f"{card.title} is neither a Thing nor an Action, so it is never dealt.")
    return card
