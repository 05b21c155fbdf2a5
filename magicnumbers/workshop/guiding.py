"""The server's half of the guided text box, guide.js. It needs only a deck in memory.

`index` is the place of the card or rule that is being rewritten. A new one has none.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from difflib import SequenceMatcher

from magicnumbers.api import editing, previewing, suggesting
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.base.problems import Fix, Problem
from magicnumbers.workshop import faces
from magicnumbers.workshop.routing import Json
from magicnumbers.workshop.wording import problem_json

_PIECES = re.compile(r"\w+(?:['’]\w+)*|\s+|.")
#: The marks that tell two readings apart, which nobody would want on a printed card.
_NOTATION = re.compile(r"\[|\((?:card|player|step|event)s? [A-Z]+\)")


def card_from(deck: Deck, fields: Mapping[str, object]) -> Card:
    """The card that a form's fields make. Raises InputError if one of them cannot be read."""
    return deck.ruled(editing.make_card(fields))


def preview(deck: Deck, card: Card, *, index: int | None = None, coarse: bool = False) -> Json:
    """Quick enough for every keystroke, so its problems have no fixes."""
    checked = previewing.quick_check(deck, card, index=index)
    stats = previewing.stats_wanted(deck, card)
    lacking = [name for name in stats["names"] if name not in card.all_stats]
    if lacking and checked.status == "failed" and not any(p.place.source for p in checked.problems):
        # The text can be explained before the numbers are there.
        filled = replace(card, corner="", stats=dict.fromkeys(lacking, 1) | dict(card.all_stats))
        checked = previewing.quick_check(deck, filled, index=index)
    else:
        lacking = []
    face, misprints = faces.inline(deck, card, coarse=coarse)
    # The page has its own words for a missing value, beside the title.
    needs_value = checked.value is None and card.kind is not None
    problems = [p for p in checked.problems if p.place.source or not needs_value]
    misprints = tuple(p for p in misprints if "no number in its title" not in p.message)
    return {
        "face": face,
        "worth": checked.value if card.kind else 0,
        "worthFrom": _worth_from(deck, card),
        "hasNamesake": previewing.has_namesake(deck, card, index=index),
        "stats": stats,
        "lacking": lacking,
        "status": checked.status,
        "explanation": checked.explanation,
        "problems": [_marked(card.rules_text, problem, card.title) for problem in problems],
        "misprints": [problem_json(problem, about=card.title) for problem in misprints],
    }


def fixes(deck: Deck, card: Card, *, index: int | None = None) -> Json:
    """Each comes with the fields that it sets, and a reading with the steps that it would take."""

    def described(fix: Fix) -> Json:
        changes, steps = editing.changes_of(fix, card), ""
        if fix.kind == "reading":
            reworded = replace(card, plays_as=fix.text)
            steps = previewing.quick_check(deck, reworded, index=index).explanation
        is_notation = fix.kind == "reading" and bool(_NOTATION.search(fix.text))
        own = {"changes": changes, "explanation": steps, "isNotation": is_notation}
        return _fix_json(card.rules_text, fix) | own

    problems = editing.preview_card(deck, card, index=index).problems
    return {
        "fixes": list(map(described, _distinct(problems))),
        "examples": list(dict.fromkeys(text for problem in problems for text in problem.examples)),
    }


def next_words(deck: Deck, text: str, *, type: str = "", title: str = "") -> Json:
    """What can follow `text` on a card of this type, or with no type in a special rule."""
    if type and deck.ruled(Card(title, type)).kind is None:
        return {"offers": [], "midWord": False}
    offers = suggesting.next_words(deck, text, type or "Thing", title, rule=not type).offers
    return {
        "offers": [{"words": offer.words, "whole": offer.applied_to(text)} for offer in offers],
        "midWord": any(text[offer.start :].strip() for offer in offers),
    }


def rule_preview(deck: Deck, text: str, *, index: int | None = None) -> Json:
    if not text.strip():
        return {"status": "plain", "explanation": "", "problems": [], "misprints": []}
    checked = previewing.quick_check_rule(deck, text, index=index)
    about = f"Rule {(len(deck.special_rules) if index is None else index) + 1}"
    return {
        "status": checked.status,
        "explanation": checked.explanation,
        "problems": [_marked(text, problem, about) for problem in checked.problems],
        "misprints": [],
    }


def rule_fixes(deck: Deck, text: str, *, index: int | None = None) -> Json:
    def described(fix: Fix) -> Json:
        reworded = fix.kind == "reading" and previewing.check_rule(deck, fix.text, index=index)
        return _fix_json(text, fix) | {"explanation": reworded.explanation if reworded else ""}

    found = _distinct(previewing.check_rule(deck, text, index=index, with_fixes=True).problems)
    of_rules = (fix for fix in found if fix.kind not in ("flavor", "type"))
    return {"fixes": list(map(described, of_rules)), "examples": []}


def marked_changes(old: str, new: str) -> list[tuple[str, str]]:
    """Both texts in one, as pieces that are "kept", "out" or "in"."""
    before, after = _PIECES.findall(old), _PIECES.findall(new)
    # A space alone is no likeness, and would chop a changed phrase into words.
    matcher = SequenceMatcher(str.isspace, before, after, autojunk=False)
    pieces = []
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        was, now = "".join(before[start:end]), "".join(after[new_start:new_end])
        pieces += [("kept", was)] if tag == "equal" else [("out", was), ("in", now)]
    return [piece for piece in pieces if piece[1]]


def _distinct(problems: Sequence[Problem]) -> list[Fix]:
    return list(dict.fromkeys(fix for problem in problems for fix in problem.fixes))


def _fix_json(text: str, fix: Fix) -> Json:
    return asdict(fix) | {"pieces": marked_changes(text, fix.text)}


def _worth_from(deck: Deck, card: Card) -> str:
    if words := previewing.value_words(deck, card):
        return f"from “{words}” in its title"
    if card.value is not None:
        return "the value you gave it"
    return "from its corner" if deck.value_of(card) else ""


def _marked(text: str, problem: Problem, about: str) -> Json:
    """Sends words instead of offsets, which Python and JavaScript count differently."""
    start, end = previewing.span_in_text(text, problem) or (0, 0)
    if problem.severity == "warning" and about.startswith("Rule") and text[start:end] == text:
        # It is about the rule's place in the deck, and casts no doubt on any word.
        start = end = 0
    return problem_json(problem, about=about) | {
        "before": text[:start],
        "words": text[start:end],
        "unfinished": "stops before it is complete" in problem.message,
    }
