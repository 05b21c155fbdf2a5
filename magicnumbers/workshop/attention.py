"""Finds the cards and rules that need attention, in the gaps between the page's requests."""

import threading
from collections.abc import Sequence
from typing import TYPE_CHECKING

from starlette.routing import Route

from magicnumbers.api.inspecting import Inspector
from magicnumbers.base.problems import Problem, has_errors
from magicnumbers.workshop import faces
from magicnumbers.workshop.open_deck import OpenDeck, Snapshot
from magicnumbers.workshop.routing import Asked, Json, give_way, route
from magicnumbers.workshop.wording import problem_json

if TYPE_CHECKING:
    from magicnumbers.api.inspecting import CheckedCard

#: How long a request waits for the answer, before it says how far the check has got.
_PATIENCE_SECONDS = 0.5


class Attention:
    def __init__(self, deck: OpenDeck) -> None:
        self._deck = deck
        self._lock = threading.Lock()
        self._check: _Check | None = None

    def routes(self) -> list[Route]:
        return [route("GET", "/deck/troubles", self.troubles, is_urgent=False)]

    def troubles(self, _: Asked) -> Json:
        """Starts a check of the whole deck, and has no "cards" until that is done."""
        now = self._deck.now()
        with self._lock:
            if self._check is None or self._check.now.version != now.version:
                self.close()
                self._check = _Check(now, self._check.misprints if self._check else {})
                self._check.start()
            check = self._check
        check.join(_PATIENCE_SECONDS)
        if check.result is None and not check.is_alive() and not check.is_unwanted:
            raise RuntimeError("The check of the deck failed, as told above.")
        return check.result or {}

    def close(self) -> None:
        if self._check is not None:
            self._check.is_unwanted = True
            self._check.join()


class _Check(threading.Thread):
    def __init__(self, now: Snapshot, misprints: dict[str, tuple[Problem, ...]]) -> None:
        super().__init__(daemon=True)
        self.now, self.is_unwanted = now, False
        self.result: Json | None = None
        #: By the address of the face, so that only a card that looks different is laid out again.
        self.misprints = misprints

    def run(self) -> None:
        now, look = self.now, faces.look_of(self.now.deck)
        inspector, cards, misprints = Inspector(now.deck), {}, {}
        for key, index in now.keys.items():
            give_way()
            if self.is_unwanted:
                return
            card = now.deck.cards[index]
            if (face := faces.address(now.deck, card, key, look)) not in self.misprints:
                self.misprints[face] = inspector.misprints(card)
            misprints[face] = self.misprints[face]
            mistakes = [mistake.problem for mistake in now.file.mistakes_in(index)]
            checked, has_twin = inspector.check(card), inspector.has_twin(card)
            if trouble := _trouble(checked, mistakes, misprints[face], has_twin=has_twin):
                cards[key] = trouble
        inspector.finish()
        self.misprints = misprints
        self.result = {
            "revision": now.file.revision,
            "cards": cards,
            "rules": [
                {"text": each.rule.text, "status": each.status, "explanation": each.explanation}
                | {"problems": [problem_json(p, about=f"Rule {at}") for p in each.problems]}
                for at, each in enumerate(inspector.rules, 1)
            ],
            "look": list(map(problem_json, inspector.look_problems)),
        }


def _trouble(
    checked: "CheckedCard",
    mistakes: Sequence[Problem],
    misprints: Sequence[Problem],
    *,
    has_twin: bool,
) -> Json | None:
    """The worst that is wrong with a card. It is serious if it stops a game or the printer."""
    card = checked.card
    labels = {
        "Not understood": checked.status == "failed",
        "Has a mistake": mistakes or not card.type,
        "Check its type": card.kind is None and checked.problems,
        "Needs a value": checked.value is None and checked.problems,
        "Check its picture": any(p.message.startswith("the picture") for p in misprints),
        "Does not fit": any("does not fit" in p.message for p in misprints),
        "Will not print": misprints,
        "Shares its title": has_twin,
        "Worth a look": checked.problems,
    }
    label = next((label for label, holds in labels.items() if holds), None)
    is_serious = has_errors((*checked.problems, *mistakes, *misprints)) or not card.type
    return {"label": label, "serious": is_serious} if label else None
