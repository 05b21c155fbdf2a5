"""Routes for one card: previewing it as it is typed, saving it and removing it."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from starlette.routing import Route

from magicnumbers.api import editing, previewing
from magicnumbers.api.previewing import Card, Deck
from magicnumbers.base.problems import InputError, Problem, UsageError, has_errors
from magicnumbers.workshop import faces
from magicnumbers.workshop.open_deck import OpenDeck, Snapshot
from magicnumbers.workshop.routing import Asked, Json, route
from magicnumbers.workshop.wording import problem_json


class Editor:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck = deck

    def routes(self) -> list[Route]:
        return [
            route("POST", "/preview", self.preview),
            route("POST", "/rewrites", self.rewrites),
            route("POST", "/cards/save", self.save),
            route("POST", "/cards/remove", self.remove),
            route("POST", "/deck/counters", self.add_counter),
            route("POST", "/deck/rules", self.add_rule),
            route("POST", "/deck/copy", self.copy),
        ]

    def preview(self, asked: Asked) -> Json:
        now = self._deck.now()
        card, index = typed_card(asked, now)
        checked = previewing.quick_check(now.deck, card, index=index)
        face, misprints = faces.inline(now.deck, card)
        # The page has its own words for a missing value, beside the title.
        needs_value = checked.value is None and card.kind is not None
        problems = [p for p in checked.problems if p.place.source or not needs_value]
        misprints = tuple(p for p in misprints if "no number in its title" not in p.message)
        return {
            "face": face,
            "worth": checked.value,
            "worthFrom": _worth_from(now.deck, card),
            "hasNamesake": previewing.has_namesake(now.deck, card, index=index),
            "status": checked.status,
            "explanation": checked.explanation,
            "problems": [_marked(card, problem) for problem in problems],
            "misprints": [problem_json(problem, about=card.title) for problem in misprints],
        }

    def rewrites(self, asked: Asked) -> Json:
        """Asked for when typing pauses on a card that has problems."""
        now = self._deck.now()
        card, index = typed_card(asked, now)
        return ideas_json(card, editing.preview_card(now.deck, card, index=index).problems)

    def save(self, asked: Asked) -> Json:
        """Other cards may have changed since this one was opened. This one may not have."""
        now, card = self._deck.now(), editing.make_card(asked.need("card", dict))
        if (key := asked.get("key", str)) is None:
            edited = editing.add_card(now.name, card)
        else:
            index = now.index_of(key)
            edited = editing.replace_card(now.name, index, card, revision=now.file.revision)
        return {"key": list(self._deck.after(edited).keys)[edited.index]}

    def remove(self, asked: Asked) -> Json:
        now = self._deck.now()
        index = now.index_of(asked.need("key", str))
        self._deck.after(editing.remove_card(now.name, index, revision=now.file.revision))
        return {}

    def add_counter(self, asked: Asked) -> Json:
        editing.add_counter(self._deck.now().name, asked.need("word", str))
        return {}

    def add_rule(self, asked: Asked) -> Json:
        editing.add_special_rule(self._deck.now().name, asked.need("rule", str))
        return {}

    def copy(self, asked: Asked) -> Json:
        """Copies a bundled deck into the folder that the workshop was started in, and opens it."""
        now, name = self._deck.now(), asked.need("name", str).strip()
        if not now.file.installed:
            raise UsageError("This deck is already your own.")
        if not re.fullmatch(r"\w[\w .'()-]{0,100}", name):
            raise UsageError("Give a plain file name, such as my-deck.yaml, with no folder.")
        if not name.lower().endswith((".yaml", ".yml")):
            name += ".yaml"
        if Path(name).exists() or Path(name).is_symlink():
            raise UsageError(f"{name} is already there. Choose another name.")
        editing.new_deck(name, source=now.name)
        self._deck.open(name)
        return {}


def typed_card(asked: Asked, now: Snapshot) -> tuple[Card, int | None]:
    """The card in the editor, and the place of the one that it would replace."""
    card = now.deck.ruled(editing.make_card(asked.need("card", dict)))
    return card, now.keys.get(asked.get("key", str) or "")


def tried_card(asked: Asked, now: Snapshot) -> tuple[Deck, Card]:
    """The deck with the editor's card in it, saved or not. Raises InputError if it cannot play."""
    card, index = typed_card(asked, now)
    deck = previewing.ready_to_try(now.deck, card, index=index)
    checked = previewing.quick_check(deck, deck.cards[-1], index=len(deck.cards) - 1)
    if has_errors(checked.problems):
        raise InputError(checked.problems)
    return deck, card


def ideas_json(card: Card, problems: Sequence[Problem]) -> Json:
    """Each fix comes with the fields that it sets, so that the page applies all of it."""
    fixes = dict.fromkeys(fix for problem in problems for fix in problem.fixes)
    return {
        "fixes": [asdict(fix) | {"changes": editing.changes_of(fix, card)} for fix in fixes],
        "examples": list(dict.fromkeys(text for problem in problems for text in problem.examples)),
    }


def _worth_from(deck: Deck, card: Card) -> str:
    if words := previewing.value_words(deck, card):
        return f"from “{words}” in its title"
    if card.value is not None:
        return "the value you gave it"
    return "from its corner" if deck.value_of(card) else ""


def _marked(card: Card, problem: Problem) -> Json:
    """Sends words instead of offsets, which Python and JavaScript count differently."""
    start, end = previewing.span_in_text(card, problem) or (0, 0)
    marked = {"before": card.rules_text[:start], "words": card.rules_text[start:end]}
    return problem_json(problem, about=card.title) | marked
