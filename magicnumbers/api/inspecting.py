"""All that is wrong with a deck, a card at a time, for a front end that has other work between."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING

from magicnumbers.api.presenting import for_print
from magicnumbers.base.problems import Problem
from magicnumbers.base.text import name_key
from magicnumbers.deck import Card, Deck

if TYPE_CHECKING:
    from magicnumbers.language import CheckedCard as CheckedCard


class Inspector:
    """No problem has fixes, which take many times as long to find."""

    def __init__(self, deck: Deck) -> None:
        from magicnumbers.language import Checker
        from magicnumbers.printing.studio import Studio
        from magicnumbers.printing.theme import unused_names

        self._checker = Checker(deck, rewrites=False)
        self._deck = self._checker.deck
        self.rules = self._checker.rulebook.rules
        self._studio = Studio(self._deck)
        #: Those of the theme, with its fonts and icons.
        self.look_problems = (*self._studio.problems, *unused_names(self._deck))
        versions = {
            (name_key(c.title), c.type, c.text, c.plays_as, c.value, *c.stats.items())
            for c in deck.cards
        }
        self._versions = Counter(title for title, *_ in versions)

    def check(self, card: Card) -> "CheckedCard":
        return self._checker.check(card)

    def has_twin(self, card: Card) -> bool:
        """Whether a different card has its title."""
        return bool(card.title) and self._versions[name_key(card.title)] > 1

    def misprints(self, card: Card) -> tuple[Problem, ...]:
        from magicnumbers.printing.front import design_front

        studio = self._studio
        glossary = for_print(self._deck.glossary, self._checker, [card])
        studio.deck = replace(self._deck, glossary=glossary)
        studio.problems.clear()
        design_front(studio, studio.deck.ruled(card))
        return tuple(studio.problems)

    def finish(self) -> None:
        """After the last card: keeps what was compiled, for games and the next inspection."""
        self._checker.cache.save()
