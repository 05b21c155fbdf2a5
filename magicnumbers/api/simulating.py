"""Having bots play many games."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from magicnumbers.api.decks import DEFAULT_DECK, DeckLike, check, load_deck
from magicnumbers.base.files import write_file
from magicnumbers.deck.rules import overridden

if TYPE_CHECKING:
    from magicnumbers.lab import Simulation


def simulate(
    deck: DeckLike = DEFAULT_DECK,
    *,
    games: int = 200,
    players: int = 3,
    bots: Sequence[str] = ("greedy",),
    seed: int = 0,
    jobs: int = 1,
    rules: Mapping[str, object] | None = None,
    drafts: bool = False,
    report: str | PathLike[str] | None = None,
    force: bool = False,
) -> "Simulation":
    """`bots` repeats to fill the seats, and seats rotate. One seed gives one result for any `jobs`."""
    from magicnumbers import lab
    from magicnumbers.play.setup import open_box

    loaded = load_deck(deck)
    loaded = replace(loaded, rules=overridden(loaded.game, loaded.rules, rules or {}))
    result = lab.simulate(
        open_box(check(loaded), players, drafts=drafts), games, players, bots, seed, jobs
    )
    if report is not None:
        write_file(Path(report), lab.report(loaded, result).encode(), force=force)
    return result
