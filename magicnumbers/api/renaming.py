"""The cards and special rules that name a card, and giving them its new title."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from magicnumbers.api.previewing import check_rule
from magicnumbers.base.text import name_key, straighten
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.editor import DeckFile

if TYPE_CHECKING:
    from magicnumbers.language import Checker


class Mention(NamedTuple):
    is_rule: bool
    at: int
    #: Its text with the new title, or "" if that would not read as it did with the old.
    reworded: str


def mentions(deck: Deck, index: int, new: Card | None) -> list[Mention]:
    """What would stop reading as it does, were `cards[index]` to become `new` or be removed."""
    from magicnumbers.language import Checker

    old, rest = deck.cards[index], (*deck.cards[:index], *deck.cards[index + 1 :])
    after = replace(deck, cards=(*rest, new) if new else rest)
    if not old.title or name_key(old.title) in {name_key(card.title) for card in after.cards}:
        return []
    title = straighten(old.title).rstrip(" .!?,;:") or old.title
    whole = re.compile(rf"(?<!\w){re.escape(title)}(?=e?s\b|\W|$)", re.IGNORECASE)
    # Without its last letter, which a plural may change.
    stem = re.compile(rf"(?<!\w){re.escape(title[:-1] or title)}", re.IGNORECASE)
    texts = [
        *((card, at, card.rules_text) for at, card in enumerate(deck.cards) if at != index),
        *((None, at, rule.text) for at, rule in enumerate(deck.special_rules)),
    ]
    if not (texts := [each for each in texts if stem.search(straighten(each[2]))]):
        return []
    now, then, found = Checker(deck, rewrites=False), Checker(after, rewrites=False), []
    for card, at, text in texts:
        was = _reading(now, card, at, text)
        # People apply a manual card, so its words are all that there is to go by.
        is_manual = bool(card and card.manual and whole.search(straighten(text)))
        if is_manual or _reading(then, card, at, text) != was:
            reworded = _retitled(whole, text, new.title) if new and new.title else ""
            wanted = _retitled(whole, was[0], new.title if new else ""), was[1]
            is_same = reworded and _loosely(_reading(then, card, at, reworded)) == _loosely(wanted)
            found.append(Mention(card is None, at, reworded if is_same else ""))
    return found


def with_mentions_reworded(file: DeckFile, found: list[Mention]) -> DeckFile:
    for is_rule, at, reworded in found:
        if reworded and is_rule:
            file = file.with_rule_replaced(at, reworded)
        elif reworded:
            card = file.card_at(at)
            new = (
                replace(card, plays_as=reworded) if card.plays_as else replace(card, text=reworded)
            )
            file = file.with_card_replaced(at, new)
    return file


def _reading(checker: "Checker", card: Card | None, at: int, text: str) -> tuple[str, int]:
    """The steps that a card would take with this text, or else rule `at`, and its problems."""
    if card is not None:
        checked = checker.check(replace(card, plays_as=text))
        return checked.explanation, len(checked.problems)
    rule = check_rule(checker.deck, text, index=at)
    return rule.explanation, len(rule.problems)


def _retitled(old: re.Pattern[str], text: str, title: str) -> str:
    for found in reversed(list(old.finditer(straighten(text)))):
        before, after = text[: found.start()], text[found.end() :]
        article = "n " if title[:1].lower() in "aeiou" else " "
        before = re.sub(r"\b([Aa])n? $", rf"\1{article}", before)
        text = before + title + after
    return text


def _loosely(reading: tuple[str, int]) -> tuple[str, int]:
    """Articles and plurals follow a title's spelling."""
    return re.sub(r"\b(an?|the) |e?s\b|\W", "", reading[0].casefold()), reading[1]
