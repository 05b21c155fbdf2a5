"""What an import did, for people and for scripts."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from magicnumbers.base.problems import Problem
from magicnumbers.base.text import counted, listed
from magicnumbers.deck.cards import card_fields
from magicnumbers.deck.fields import shortened
from magicnumbers.importers.review import ImportedCard

_MOST_LISTED = 12


@dataclass(frozen=True)
class Imported:
    #: The deck that was written or added to.
    path: Path
    #: What the files were read as, such as "wiki source".
    read_as: str
    cards: tuple[ImportedCard, ...]
    #: Warnings. An import with errors raises them, and writes nothing.
    problems: tuple[Problem, ...]
    missing_pictures: tuple[str, ...]
    missing_subpages: tuple[str, ...]
    #: For cards added to a deck, the revision that its file now has.
    revision: str | None = None
    saved: bool = True
    #: The new deck's special rules.
    special_rules: tuple[str, ...] = ()
    #: The source's rules that are not enforced, each with the reason.
    rules_left: tuple[tuple[str, str], ...] = ()
    #: Guesses at the rules that the cards' types and stats call for.
    rules_offered: tuple[str, ...] = ()

    @property
    def needs_value(self) -> tuple[str, ...]:
        return tuple(item.card.title for item in self.cards if item.needs_value)

    def summary(self) -> list[str]:
        lines = self._additions() if self.revision else [self._written()]
        groups: Counter[str] = Counter()
        for item in self.cards:
            is_dealt = item.card.kind or item.status == "draft" or not item.is_new
            groups[item.status if is_dealt else "other"] += item.card.copies
        other_types = (item.card.type for item in self.cards if not item.card.kind)
        plain = f" ({groups['plain']:,} with no rules text)" * bool(groups["plain"])
        counts = [
            (groups["compiled"] + groups["plain"], f"will play automatically{plain}"),
            (groups["manual"], "marked manual: people apply the text, and bots play a blank"),
            (groups["draft"], 'kept out of printing and games until "draft: true" is removed'),
            (groups["other"], f"printed but never dealt, being of type {_some(other_types, 'or')}"),
        ]
        lines += [
            f"  {counted(n, 'card')} {what}." for at, (n, what) in enumerate(counts) if n or not at
        ]
        if groups["other"] and not self.rules_offered:
            lines.append('    To deal one, start its type with Thing or Action: "Thing - Ship".')
        lines += self._rules()
        if not self.revision:
            drafts = [item for item in self.cards if item.status == "draft" and item.reason]
            lines += [f"{_name(item)} is a draft: {item.reason}." for item in drafts[:_MOST_LISTED]]
        lacks = [
            (self.needs_value, 'These titles have no number, and need a "value:"'),
            (self.missing_pictures, "These pictures are missing from the deck's folder"),
            (self.missing_subpages, "These subpages are missing; save them and import them too"),
        ]
        lines += [f"{what}: {_some(names)}." for names, what in lacks if names]
        return lines + self._offers()

    def to_json(self) -> dict[str, object]:
        return {
            "path": str(self.path),
            "saved": self.saved,
            "cards": [
                card_fields(item.card)
                | {"copies": item.card.copies, "status": item.status}
                | {"reason": item.reason, "clash": item.clash}
                | {"differences": [each._asdict() for each in item.differences]}
                for item in self.cards
            ],
            "special_rules": list(self.special_rules),
            "rules_left": [{"text": text, "reason": why} for text, why in self.rules_left],
            "rules_offered": list(self.rules_offered),
            "needs_value": list(self.needs_value),
            "missing_pictures": list(self.missing_pictures),
            "missing_subpages": list(self.missing_subpages),
            "problems": [problem.to_json() for problem in self.problems],
        }

    def _written(self) -> str:
        return f"Wrote {self.path} from {self.read_as}: {self._size()}."

    def _rules(self) -> list[str]:
        lines = []
        if self.special_rules:
            lines.append(f"  {counted(len(self.special_rules), 'special rule')} will be enforced:")
            lines += _indented([shortened(rule, 90) for rule in self.special_rules])
        if self.rules_left:
            where = "a comment" if self.revision else "the description"
            count = counted(len(self.rules_left), "passage")
            lines.append(f"  {count} of its rules could not be taken, and stayed in {where}:")
            lines += _indented([f'"{shortened(text)}": {why}' for text, why in self.rules_left])
        return lines

    def _offers(self) -> list[str]:
        if not self.rules_offered:
            return []
        if self.revision:
            lead = 'If these guesses are right, add them to the deck\'s "special_rules:".'
            return [f"The cards need special rules. {lead}", *_indented(list(self.rules_offered))]
        lead = "If these guesses are right, import again with --force and:"
        options = (f'    --rule "{shortened(rule, 300)}"' for rule in self.rules_offered)
        return [f"The cards need special rules. {lead}", *options]

    def _additions(self) -> list[str]:
        lines = []
        for item in self.cards:
            lines.append(_outcome(item))
            lines += [f"    {each}" for each in item.differences]
        lines.append(f"{'Added' if self.saved else 'Would add'} {self._size()} to {self.path}.")
        if clashes := [item.card.title for item in self.cards if item.clash]:
            lines.insert(-1, f"Titles that clash: {_some(clashes)}.")
        if updated := sum(item.status == "updated" for item in self.cards):
            lines.append(
                f"{'Updated' if self.saved else 'Would update'} {counted(updated, 'card')}."
            )
        elif any(item.index is not None for item in self.cards):
            lines.append("To change the deck's own cards as shown, add --update.")
        return lines

    def _size(self) -> str:
        new = [item.card for item in self.cards if item.is_new]
        size = sum(card.copies for card in new)
        return counted(size, "card") + f" ({len(new):,} different)" * (size > len(new))


def _indented(lines: list[str]) -> list[str]:
    if len(lines) > _MOST_LISTED + 1:
        lines[_MOST_LISTED:] = [f"and {len(lines) - _MOST_LISTED:,} more"]
    return [f"    {line}" for line in lines]


def _name(item: ImportedCard) -> str:
    return f"{shortened(item.card.title) or 'A blank card'} ({shortened(item.card.type)})"


def _outcome(item: ImportedCard) -> str:
    why = f": {item.reason}" * bool(item.reason)
    match item.status:
        case "duplicate":
            return f"= {_name(item)} is already in the deck"
        case "changed":
            return f"~ {_name(item)} differs from the deck's, which is kept"
        case "updated":
            return f"~ {_name(item)} is updated{why and ', as a draft'}{why}"
    copies = f" x{item.card.copies}" * (item.card.copies != 1)
    draft = ", as a draft" * (item.status == "draft")
    return f"{'!' if item.clash else '+'} {_name(item)}{copies}{draft}{why}"


def _some(names: Iterable[str], conjunction: str = "and") -> str:
    distinct = [f'"{shortened(name)}"' for name in dict.fromkeys(names)]
    if len(distinct) > _MOST_LISTED:
        distinct[_MOST_LISTED:] = [f"{len(distinct) - _MOST_LISTED:,} more"]
    return listed(distinct, conjunction)
