"""Cards in a save: each with the program that it had when the game began."""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.base.problems import UsageError
from magicnumbers.base.text import counted, listed
from magicnumbers.deck import PINKS, THING, Card, Deck
from magicnumbers.deck.glossary import Ruled
from magicnumbers.effects.schema import Schema
from magicnumbers.language import CheckedCard, CheckedRule, Checker, Status
from magicnumbers.play.deck_copy import card_fields, deck_from
from magicnumbers.play.designs import BLANK_TITLE
from magicnumbers.play.saved_rules import KEY as RULES
from magicnumbers.play.vetting import Senseless, vetted
from magicnumbers.play.watchdog import damaged

Fields = Mapping[str, Any]
#: A card, or the name of a special rule.
Subject = Card | str

PROGRAM = "program"
#: Marks a card that the game did not deal, though its type would be dealt today.
HELD_BACK = "held_back"
#: Seconds that opening a save may spend on compiling its texts, which it does only to compare.
_TIME_TO_COMPARE = 20


def saved_card(deck: Deck, card: Card, encoded: Mapping[Card, object]) -> dict[str, Any]:
    fields = card_fields(deck, card) | ({HELD_BACK: True} if is_held_back(card) else {})
    return fields | ({PROGRAM: encoded[card]} if card in encoded else {})


def held_back(card: Card) -> Card:
    return replace(card, ruled=Ruled(None, (), card.stats))


def is_held_back(card: Card) -> bool:
    return card.kind is None and replace(card, ruled=None).kind is not None


def saved_deck(fields: Fields, path: Path) -> Deck:
    """It has no glossary yet."""
    saved = fields["cards"]
    cards = [{key: card[key] for key in card if key not in (PROGRAM, HELD_BACK)} for card in saved]
    plain = {**fields, "cards": cards, RULES: [rule["text"] for rule in fields.get(RULES, ())]}
    # It was good enough to play with, whatever a later reader may find fault with.
    deck = replace(deck_from(plain, path), path=None, problems=())
    if len(deck.cards) != len(cards):
        raise damaged(path, "one of its cards cannot be read")
    pairs = zip(deck.cards, saved, strict=True)
    return replace(deck, cards=tuple(held_back(c) if f.get(HELD_BACK) else c for c, f in pairs))


def with_meaning(deck: Deck, card: Card, program: fx.Program | None) -> CheckedCard:
    """A card as if it had just been checked, and had compiled to `program`."""
    status: Status = "failed" if program is None else "compiled"
    if card.kind is None or deck.game == PINKS or not card.rules_text.strip():
        status = "plain"
    elif card.manual:
        status = "manual"
    kept = program if program and status in ("compiled", "manual") else fx.Program()
    return CheckedCard(card, deck.value_of(card), status, "", (), kept)


def as_saved(
    deck: Deck, schema: Schema, card: Card, fields: Fields, path: Path, *, drafts: bool
) -> CheckedCard:
    """Raises InputError."""
    program, card = None, deck.ruled(card)
    is_dealt = card.kind and card.copies and (drafts or not card.draft)
    if PROGRAM in fields:
        try:
            program = vetted(fields[PROGRAM], schema, stays=card.kind == THING)
        except Senseless as fault:
            raise damaged(path, f"the program of {title_of(card)} is refused, as {fault}") from None
    checked = with_meaning(deck, card, program)
    if is_dealt and (checked.status == "failed" or checked.value is None):
        raise damaged(path, f"{title_of(card)} has lost its program or its value")
    return replace(checked, schema=schema)


def title_of(card: Card) -> str:
    return card.title or BLANK_TITLE


def _rereadings(
    deck: Deck, written: Sequence[Card], programs: Mapping[Subject, fx.Program], path: Path
) -> Iterator[tuple[Subject, CheckedCard | CheckedRule]]:
    """What the compiler makes today of all that has a program. `path` names its cache."""
    checker = Checker(replace(deck, path=path), rewrites=False)
    try:
        yield from ((f"rule {at}", rule) for at, rule in enumerate(checker.rulebook.rules, 1))
        yield from ((card, checker.check(card)) for card in deck.cards if card in programs)
    finally:
        checker.cache.save()
    for at, card in enumerate(written, 1):
        if card in programs:
            so_far = replace(deck, cards=(*deck.cards, *written[:at]), path=path)
            yield card, Checker(so_far, rewrites=False).check(card)


def changes_of_meaning(
    deck: Deck,
    written: Sequence[Card],
    of_cards: Mapping[Card, fx.Program],
    rules: Sequence[CheckedRule],
    path: Path,
) -> list[str]:
    """Notes on the texts that this release would not read as their saved programs."""
    programs: dict[Subject, fx.Program] = {
        card: of_cards[card] for card in (*deck.cards, *written) if card in of_cards
    }
    programs |= {f"rule {at}": rule.program for at, rule in enumerate(rules, 1)}
    changed, refused, unread = [], [], set(programs)
    deadline = time.process_time() + _TIME_TO_COMPARE
    # The game needs no compiler, so no fault of one may keep it shut.
    with suppress(Exception):
        for subject, today in _rereadings(deck, written, programs, path):
            unread.discard(subject)
            title = subject if isinstance(subject, str) else title_of(subject)
            if today.status == "failed":
                refused.append(title)
            elif today.program != programs[subject]:
                changed.append(title)
            if time.process_time() > deadline:
                break
    keeps = "This game keeps the saved meaning."
    notes = [
        f"This version of magicnumbers {does.format(listed(dict.fromkeys(titles)))}. {keeps}"
        for titles, does in (
            (changed, "reads the text of {} differently"),
            (refused, "refuses the text of {}"),
        )
        if titles
    ]
    if unread:
        notes.append(
            f"{counted(len(unread), 'card')} could not be compared with how this version of "
            f"magicnumbers reads them. {keeps}"
        )
    return notes


def in_todays_words(
    deck: Deck, programs: Mapping[Card, fx.Program], rules: Sequence[CheckedRule]
) -> Deck:
    """For a playtest, which holds only text: a card with a kept meaning plays as that meaning."""
    from magicnumbers.language.english import canonical

    checker = Checker(deck, rewrites=False)
    for number, (saved, today) in enumerate(zip(rules, checker.rulebook.rules, strict=True), 1):
        if saved.program != today.program:
            raise UsageError(f"No playtest can say what rule {number} means in this saved game.")

    def worded(card: Card) -> Card:
        if card not in programs or _means(checker, card, programs[card]):
            return card
        if not programs[card].abilities:
            return replace(card, text="", plays_as="")
        with suppress(Exception):  # Not every program that a save can hold has a wording.
            said = replace(card, plays_as=canonical(programs[card], checker.source_of(card)))
            if _means(checker, said, programs[card]):
                return said
        raise UsageError(f"No playtest can say what {title_of(card)} means in this saved game.")

    return replace(deck, cards=tuple(map(worded, deck.cards)))


def _means(checker: Checker, card: Card, program: fx.Program) -> bool:
    checked = checker.check(card)
    return checked.status == "compiled" and checked.program == program
