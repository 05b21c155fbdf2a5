"""Edits a deck's file. An edit is read back first, and saved only if it did just what was asked."""

import hashlib
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path

from magicnumbers.base.bundled import DECKS
from magicnumbers.base.files import replace_file
from magicnumbers.base.problems import InputError, Problem, UsageError, has_errors
from magicnumbers.base.reading import MAX_FILE_BYTES, decode, read_bytes
from magicnumbers.deck import settings
from magicnumbers.deck.cards import Field
from magicnumbers.deck.layout import Layout, Splice
from magicnumbers.deck.loader import MAX_CARDS, deck_in, find_deck
from magicnumbers.deck.mistakes import Mistake, mistakes_among
from magicnumbers.deck.model import Card, Deck
from magicnumbers.deck.special_rules import MAX_RULES, SpecialRule

_PACKAGE = Path(__file__).resolve().parent.parent
#: How long to wait for another program's save, which takes milliseconds.
LOCK_SECONDS = 10.0


class DeckChangedError(UsageError):
    """The deck's file is no longer the one that was read."""

    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} has changed since it was read, so nothing was saved. Try again.")


@dataclass(frozen=True)
class DeckFile:
    """A deck's file at one moment. Each edit gives a new DeckFile, and only `save` writes."""

    path: Path
    deck: Deck
    #: Whether it came with the program, and so may not be changed.
    installed: bool
    data: bytes = field(repr=False)

    @classmethod
    def open(cls, name: str | PathLike[str]) -> "DeckFile":
        path = find_deck(name)
        data = read_bytes(path)
        # A checkout's own decks are its contributors' to edit, when they are named by path.
        by_name = path.parent == DECKS and path != Path(name)
        return cls(path, _deck_in(data, path), by_name or is_installed(path), data)

    @property
    def revision(self) -> str:
        """Differs whenever the file's bytes do."""
        return hashlib.sha256(self.data).hexdigest()

    def with_data(self, data: bytes) -> "DeckFile":
        """With all of its bytes replaced, as by those that it once had."""
        return replace(self, deck=_deck_in(data, self.path), data=data)

    def with_cards(
        self, cards: Sequence[Card], notes: Mapping[int, Collection[str]] | None = None
    ) -> "DeckFile":
        """`notes`, which are by place in `cards`, become comments."""
        wanted = replace(self.deck, cards=(*self.deck.cards, *cards))
        noted = [(card, (notes or {}).get(at, ())) for at, card in enumerate(cards)]
        return self._edited(wanted, [self._layout.add(noted)]) if cards else self

    def with_card_replaced(self, index: int, card: Card, mend: Collection[str] = ()) -> "DeckFile":
        """A line with a mistake stays as it is, unless its field changes or is named in `mend`."""
        cards = list(self.deck.cards)
        old, cards[index] = self.card_at(index), card
        has_mistakes = any(each.key not in mend for each in self.mistakes_in(index))
        ways = self._layout.replace(index, old, card, mend, has_mistakes=has_mistakes)
        return self._edited(replace(self.deck, cards=tuple(cards)), ways)

    def mistakes_in(self, index: int) -> list[Mistake]:
        """The lines of a card that could not be read as they were meant."""
        if not self.deck.problems:
            return []
        return mistakes_among(self._layout.keys_of(index), self.card_at(index), self.deck.problems)

    def without_card(self, index: int) -> "DeckFile":
        self.card_at(index)
        cards = self.deck.cards[:index] + self.deck.cards[index + 1 :]
        return self._edited(replace(self.deck, cards=cards), [self._layout.remove(index)])

    def with_name(self, name: str) -> "DeckFile":
        return self._edited(replace(self.deck, name=name), [self._layout.set_key("name", name)])

    def with_credits(self, credits: str) -> "DeckFile":
        wanted = replace(self.deck, credits=credits)
        return self._edited(wanted, [self._layout.set_key("credits", credits)])

    def with_counter(self, word: str) -> "DeckFile":
        if (word := word.strip().casefold()) in self.deck.counters:
            return self
        wanted = replace(self.deck, counters=(*self.deck.counters, word))
        return self._edited(wanted, [self._layout.add_counter(word)])

    def without_counter(self, word: str) -> "DeckFile":
        items = getattr(self.deck.nodes.get("counters"), "items", ())
        nodes = (item for item in items if getattr(item, "text", "").strip().casefold() == word)
        if (node := next(nodes, None)) is None:
            return self
        counters = list(self.deck.counters)
        counters.remove(word)
        wanted = replace(self.deck, counters=tuple(counters))
        return self._edited(wanted, [self._layout.remove_item("counters", node)])

    def with_setting(self, path: tuple[str, ...], value: Field | None) -> "DeckFile":
        """Sets or, with None, takes out a value such as ("rules", "hand_size").

        The caller sees to it that the deck can use the value.
        """
        layout = self._layout
        splices = layout.clear_path(path) if value is None else layout.set_path(path, value)
        wanted = settings.with_value(settings.values_of(self.deck), path, value)
        return self._first_that(
            lambda deck: (
                settings.values_of(deck) == wanted
                and (deck.cards, deck.special_rules) == (self.deck.cards, self.deck.special_rules)
            ),
            [splices],
        )

    def with_rule(self, text: str) -> "DeckFile":
        """With one more special rule, after the others, unless it has that one already."""
        if (rule := SpecialRule(text)) in (rules := self.deck.special_rules):
            return self
        if len(rules) >= MAX_RULES:
            raise self._refusal(f"the deck would pass the limit of {MAX_RULES} special rules")
        wanted = replace(self.deck, special_rules=(*rules, rule))
        return self._edited(wanted, [self._layout.add_rule(text)])

    def with_rule_replaced(self, index: int, text: str) -> "DeckFile":
        rules = list(self.deck.special_rules)
        old, rules[index] = rules[index], SpecialRule(text)
        wanted = replace(self.deck, special_rules=tuple(rules))
        return self._edited(wanted, self._layout.replace_rule(old, text))

    def without_rule(self, index: int) -> "DeckFile":
        rules = list(self.deck.special_rules)
        ways = self._layout.remove_rule(rules.pop(index))
        return self._edited(replace(self.deck, special_rules=tuple(rules)), ways)

    def card_at(self, index: int) -> Card:
        if not 0 <= index < len(self.deck.cards):
            raise UsageError(f"{self.path} has no card at position {index}, counting from 0.")
        return self.deck.cards[index]

    def check_editable(self) -> None:
        if self.installed:
            name = self.path.stem
            raise UsageError(
                f"{name} came with magicnumbers, and is never changed. Make your own copy with:\n"
                f"    magicnumbers new my-deck.yaml --from {name}"
            )
        if not os.access(self.path, os.W_OK):
            raise UsageError(f"Cannot write {self.path}: it is read-only.")

    def save(self, *, over: "DeckFile") -> None:
        """Replace the file, unless someone has changed it since `over` was read."""
        self.check_editable()
        with _locked(self.path.resolve()):
            if read_bytes(self.path) != over.data:
                raise DeckChangedError(self.path)
            if self.data != over.data:
                replace_file(self.path, self.data)

    @cached_property
    def _layout(self) -> Layout:
        return Layout(decode(self.data, str(self.path)))

    def _edited(self, wanted: Deck, ways: Iterable[list[Splice]]) -> "DeckFile":
        if sum(max(card.copies, 1) for card in wanted.cards) > MAX_CARDS:
            raise self._refusal(f"the deck would pass the limit of {MAX_CARDS:,} cards")
        return self._first_that(
            lambda deck: deck == wanted and _errors(deck) <= _errors(self.deck), ways
        )

    def _first_that(
        self, is_right: Callable[[Deck], bool], ways: Iterable[list[Splice]]
    ) -> "DeckFile":
        for splices in ways:
            if len(data := self._layout.spliced(splices)) > MAX_FILE_BYTES:
                raise self._refusal("the file would pass the limit of 10 MB")
            with suppress(InputError, UsageError):
                if is_right(deck := _deck_in(data, self.path)):
                    return replace(self, deck=deck, data=data)
        if has_errors(self.deck.problems):
            raise InputError(self.deck.problems)
        raise UsageError(
            f"{self.path} is written in a way that this change would disturb (its cards may share "
            "text through & and *), so nothing was saved. Make the change in a text editor."
        )

    def _refusal(self, message: str) -> InputError:
        return InputError([Problem(self.deck.place(), message, "Split it into smaller decks.")])


def is_installed(path: Path) -> bool:
    return path.resolve().is_relative_to(_PACKAGE)


def _deck_in(data: bytes, path: Path) -> Deck:
    return deck_in(decode(data, str(path)), path)


def _errors(deck: Deck) -> int:
    return sum(problem.severity == "error" for problem in deck.problems)


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Keeps two of our own programs from saving one deck in the same instant."""
    from filelock import FileLock, Timeout

    try:
        with FileLock(path.with_name(f".{path.name}.lock"), timeout=LOCK_SECONDS):
            yield
    except Timeout as error:
        message = f"Another program is saving {path}, so nothing was saved. Try again."
        raise UsageError(message) from error
    except OSError as error:
        raise UsageError(f"Cannot write {path}: {error.strerror}.") from error
