"""What a designer asked the lab for, in words and as a command that asks it again."""

import os
import shlex
from collections.abc import Mapping
from dataclasses import dataclass
from subprocess import list2cmdline

from magicnumbers.base.text import listed
from magicnumbers.deck import PINKS, Deck
from magicnumbers.deck.rules import OPTIONS
from magicnumbers.lab.trial import Setup
from magicnumbers.play.doubts import Doubts


@dataclass(frozen=True)
class Request:
    deck: Deck
    setup: Setup
    #: The deck as a command names it.
    source: str
    #: The rules that were given as arguments.
    overrides: Mapping[str, object]
    drafts: bool
    doubts: Doubts
    #: For a reader who has no command line: the words for the bots. No command is then given.
    plain_names: Mapping[str, str] | None = None

    def bot_called(self, name: str) -> str:
        return (self.plain_names or {}).get(name, name)

    def command(self, name: str, *arguments: object) -> str:
        """A command line with these settings."""
        if self.plain_names is not None:
            return ""
        setup = self.setup
        words: list[object] = ["magicnumbers", name, self.source, *arguments]
        words += ["--players", setup.players, "--bots", ",".join(setup.bots), "--seed", setup.seed]
        for rule, value in self.overrides.items():
            words += ["--rule", f"{rule}={value}"]
        for option, rate in (("--fact-rate", setup.fact_rate), ("--offer-rate", setup.offer_rate)):
            words += [option, rate] * (rate != 0.5)
        words += ["--drafts"] * self.drafts
        return (list2cmdline if os.name == "nt" else shlex.join)([str(word) for word in words])

    @property
    def name(self) -> str:
        changes = [f"{rule}={value}" for rule, value in self.overrides.items()]
        changes += ["drafts"] * self.drafts
        return f"{self.deck.name} with {listed(changes)}" if changes else self.deck.name

    @property
    def table(self) -> str:
        setup = self.setup
        bots = listed(map(self.bot_called, dict.fromkeys(setup.bots)))
        return f"{setup.players} players, {bots} bots, seed {setup.seed}"

    def assumptions(self) -> list[str]:
        """What bots did in place of people, and the cards in doubt. Every report states these."""
        setup, doubts = self.setup, self.doubts.told()
        rates = (
            f"Facts about players hold {setup.fact_rate * 100:g}% of the time, "
            f"and offers are accepted {setup.offer_rate * 100:g}% of the time."
        )
        return [*doubts] if self.deck.game == PINKS else [rates, *doubts]

    def to_json(self) -> dict[str, object]:
        setup, game = self.setup, self.deck.game
        return {
            "deck": self.deck.name,
            "game": game,
            "rules": {name: getattr(self.deck.rules, name) for name in OPTIONS[game]},
            "players": setup.players,
            "bots": list(setup.bots),
            "seed": setup.seed,
            "fact_rate": setup.fact_rate,
            "offer_rate": setup.offer_rate,
            "drafts": self.drafts,
            "manual": list(setup.box.manual),
            "never_dealt": [card.title for card in self.doubts.never_dealt],
            "warnings": [warning.to_json() for warning in self.doubts.warnings],
        }


def some(titles: tuple[str, ...] | list[str], most: int = 8) -> str:
    """Titles as a list in words, cut short when there are many."""
    if len(titles) <= most + 1:
        return listed(titles)
    return listed([*titles[:most], f"{len(titles) - most:,} more"])
