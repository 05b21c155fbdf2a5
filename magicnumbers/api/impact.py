"""Experiments: what a card causes, and what a change causes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from os import PathLike
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike, check, load_deck
from magicnumbers.api.editing import Edited, open_for_editing, replace_card
from magicnumbers.api.experiments import (
    Progress,
    Stop,
    control_for,
    request_for,
)
from magicnumbers.base.problems import UsageError, did_you_mean
from magicnumbers.base.text import name_key
from magicnumbers.deck import PINKS, Card, Deck
from magicnumbers.deck.cards import card_fields, make_card

if TYPE_CHECKING:
    from magicnumbers.lab.comparison import Comparison
    from magicnumbers.lab.impact import Impact, Suggestion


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
    suggestions: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    stop: Stop | None = None,
) -> "Impact":
    """Measure what cards do for the player who holds them, against the rest of the deck.

    `card` is a title or several, which may be drafts'. Without it every card is tested, or with
    `drafts` every draft. Each gets `games` trials, or else as many as make its verdict clear.
    One that is too strong or dead gets up to `suggestions` other wordings: by default one, or two
    if it is the only card.
    """
    from magicnumbers.lab.measuring import Question, measure

    control = control_for(1 if games is None else games, jobs, cluster, progress, stop)
    if suggestions is not None and suggestions < 0:
        raise UsageError(f"The number of suggestions cannot be {suggestions}.")
    loaded = load_deck(deck)
    if loaded.game == PINKS:
        raise UsageError("PINKs cards have no text to measure. Try simulate or compare.")
    titles = [card] if isinstance(card, str) else card or ()
    subjects = [_find(loaded, title) for title in titles]
    unplayable: dict[str, str] = {}
    if drafts and not titles:
        subjects, unplayable = _drafts(loaded)
    # One broken draft would drown the rest, so each is tried alone. Naming cards asks otherwise.
    apart = [c for c in subjects if not c.copies or (c.draft and not (drafts and titles))]
    cards = (
        replace(each, draft=False, copies=each.copies or 1) if each in subjects else each
        for each in loaded.cards
    )
    request = request_for(
        replace(loaded, cards=tuple(cards)),
        players=players,
        bots=bots,
        seed=seed,
        rules=rules,
        fact_rate=fact_rate,
        offer_rate=offer_rate,
        drafts=drafts and bool(titles),
    )
    if suggestions is None:
        suggestions = 2 if len(subjects) == 1 else 1
    split = bool(titles or games)
    question = Question(subjects, apart, games, split, suggestions, unplayable)
    return measure(replace(request, drafts=drafts), question, control)


def apply_suggestion(deck: str | PathLike[str], suggestion: "Suggestion") -> Edited:
    """Change a card in the deck's file as `impact` suggested. The rest stays byte for byte."""
    file = open_for_editing(deck, None)
    for index, card in enumerate(file.deck.cards):
        if card.title == suggestion.old.title and suggestion.fits(card):
            changed = make_card({**card_fields(card), **suggestion.changes})
            return replace_card(deck, index, changed, revision=file.revision)
    raise UsageError(f"{suggestion.old.title} has changed since it was measured. Measure it again.")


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


def _drafts(deck: Deck) -> tuple[list[Card], dict[str, str]]:
    """Those that can be played, and for each of the others, why not."""
    playable, unplayable = [], {}
    for each in check(deck, drafts_only=True).cards if any(c.draft for c in deck.cards) else ():
        if not each.card.kind:
            unplayable[each.card.title] = "It is neither a Thing nor an Action, so it is not dealt."
        elif each.status == "failed" or each.value is None:
            fault = each.problems[0].message.removeprefix(f"{each.card.title}: ").rstrip(".")
            unplayable[each.card.title] = f"It cannot be played yet: {fault}."
        else:
            playable.append(each.card)
    return playable, unplayable


def _find(deck: Deck, title: str) -> Card:
    matches = [card for card in deck.cards if name_key(card.title) == name_key(title)]
    if not matches:
        hint = did_you_mean(title, (card.title for card in deck.cards))
        raise UsageError(f'{deck.name} has no card called "{title}". {hint}'.strip())
    card = next((card for card in matches if card.title == title), matches[0])
    if card.kind is None:
        raise UsageError(f"{card.title} is neither a Thing nor an Action, so it is never dealt.")
    return card
