"""What to know before trusting a game: the cards that may not play as they read."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from magicnumbers.base.problems import InputError, Problem
from magicnumbers.base.text import listed
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.fields import shortened
from magicnumbers.deck.type_slips import type_slip, type_warning
from magicnumbers.language import CheckedDeck
from magicnumbers.play.designs import BLANK_TITLE


@dataclass(frozen=True)
class Doubts:
    #: The deck's file. A card that is only being tried has no line in it.
    file: str
    manual: tuple[Card, ...]
    #: Those of a type that is neither Thing nor Action.
    never_dealt: tuple[Card, ...]
    warnings: tuple[Problem, ...] = ()

    @classmethod
    def of(cls, deck: Deck, *, drafts: bool) -> "Doubts":
        """Those that show without compiling anything."""
        cards = deck.in_use(drafts=drafts).cards
        return cls(
            deck.place().file,
            tuple(card for card in cards if card.kind and card.manual and card.rules_text.strip()),
            tuple(card for card in cards if not card.kind),
        )

    def told(self, *, manual: str = "were played as blanks") -> tuple[str, ...]:
        """As sentences. `manual` says what becomes of manual cards."""
        lines = []
        if self.manual:
            lines.append(f"Manual cards {manual}: {_once(map(_title, self.manual))}.")
        if self.never_dealt:
            cards = _once(f"{_title(card)} ({shortened(card.type)})" for card in self.never_dealt)
            lines.append(f"Never dealt, being neither Things nor Actions: {cards}.")
        return (*lines, *dict.fromkeys(map(self._sentence, self.warnings)))

    def _sentence(self, warning: Problem) -> str:
        line = f" on line {warning.place.line}" if warning.place.file == self.file else ""
        return f"Warning{line}: {warning.message.rstrip('.')}."


def doubts_before_play(checked: CheckedDeck, *, drafts: bool) -> Doubts:
    """With the check's warnings, but for those of cards that the game leaves out."""
    refuse_type_slips(checked.deck, drafts=drafts)
    dealt = {card for card in checked.deck.in_use(drafts=drafts).cards if card.kind}
    left_out = [each for each in checked.cards if each.card not in dealt]
    unneeded = {p for each in left_out for p in (*each.problems, type_warning(each.card))}
    warnings = (p for p in checked.problems if p.severity == "warning" and p not in unneeded)
    return replace(Doubts.of(checked.deck, drafts=drafts), warnings=tuple(warnings))


def refuse_type_slips(deck: Deck, *, drafts: bool) -> None:
    """For new games only, since a saved one must go on with the cards that it dealt."""
    slips = [slip for card in deck.in_use(drafts=drafts).cards if (slip := type_slip(card))]
    if slips:
        raise InputError([*deck.problems, *(slip.as_error() for slip in slips)])


def _title(card: Card) -> str:
    return card.title or BLANK_TITLE


def _once(names: Iterable[str]) -> str:
    return listed(dict.fromkeys(names))
