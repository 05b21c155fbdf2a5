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
    within,
)
from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import name_key
from magicnumbers.deck import PINKS, Card, Deck

if TYPE_CHECKING:
    from magicnumbers.lab.comparison import Comparison
    from magicnumbers.lab.impact import Impact

_GAMES_FOR_ONE_CARD, _GAMES_FOR_EACH_CARD = 500, 100
#: Leaves time, within a minute, for starting up and for the last moves.
_SECONDS_FOR_ONE_CARD = 50


def impact(
    deck: DeckLike = DEFAULT_DECK,
    *,
    card: str | None = None,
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
    """Measure what each card, or the one titled `card`, does for the player who is dealt it.

    Each is tested in about `games` deals. A `card` may be a draft, and with `games` left out its
    answer comes within a minute.
    """
    from magicnumbers.lab.impact import measure

    if games is None and card is not None:
        games, stop = _GAMES_FOR_ONE_CARD, within(_SECONDS_FOR_ONE_CARD, stop)
    games = _GAMES_FOR_EACH_CARD if games is None else games
    control = control_for(games, jobs, cluster, progress, stop)
    loaded, title = load_deck(deck), None
    if loaded.game == PINKS:
        raise UsageError("PINKs cards have no text to measure. Try simulate or compare.")
    if card is not None:
        subject = _find(loaded, card)
        title, in_play = subject.title, replace(subject, draft=False, copies=subject.copies or 1)
        cards = tuple(in_play if other is subject else other for other in loaded.cards)
        loaded = replace(loaded, cards=cards)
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
    return measure(request, title, games, control)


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
