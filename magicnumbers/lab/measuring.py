"""Carries out `impact`: a study of some cards, and then of other numbers for the broken ones."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.base.problems import InputError
from magicnumbers.core.library import Design, Library
from magicnumbers.deck import Card, Deck
from magicnumbers.lab.ablation import Ablation
from magicnumbers.lab.impact import CardImpact, Impact, Suggestion
from magicnumbers.lab.ranking import ranks
from magicnumbers.lab.reach import out_of_reach
from magicnumbers.lab.request import Request
from magicnumbers.lab.running import Control, Stopped, crew_for
from magicnumbers.lab.study import Study
from magicnumbers.lab.trial import Setup
from magicnumbers.learning import Duel, learned
from magicnumbers.play.designs import BLANK_TITLE
from magicnumbers.play.setup import check_size


class Question(NamedTuple):
    #: The cards to judge. With none, and none `unplayable`, the whole deck is.
    cards: Sequence[Card]
    #: Those of them that are dealt only in their own trials.
    apart: Sequence[Card]
    #: How many trials each gets; None for as many as make its verdict clear.
    trials: int | None
    #: Whether to divide each card's gain between its value and its text.
    split: bool
    #: The most suggestions for one card.
    suggestions: int
    #: The title of each draft that cannot be played, and why.
    unplayable: Mapping[str, str]


def measure(request: Request, question: Question, control: Control) -> Impact:
    setup, guests = _set_apart(request, _titles(question.apart))
    study = Study(setup, control)
    for design in guests:
        study.invite(design, _card_of(request.deck, design).copies)
    titles = _titles(question.cards)
    is_whole = not titles and not question.unplayable
    keys = [at for at, design in enumerate(study.designs) if is_whole or design.title in titles]
    study.split = keys if question.split else ()
    looks = study.scale.looks
    if question.trials:
        looks = (min(question.trials, looks[0]), question.trials)
    suggestions: dict[int, tuple[Suggestion, ...]] = {}
    is_stopped = True
    with suppress(Stopped):
        if setup.bots_think:
            box = setup.box
            study.weights = learned(Duel(box.game, box.rules, box.library), control.pulse)
        with crew_for(Ablation(setup, study.weights), looks[-1], control) as study.crew:
            study.examine(keys, looks, stop_early=not question.trials)
            broken = [key for key in keys if study.judged(key).verdict in ("too strong", "dead")]
            if broken and question.suggestions:
                from magicnumbers.lab.tuning import Tuner

                tuner, suspects = Tuner(study, request.deck), study.suspects()
                for key in broken:
                    study.leave_out([*suspects, key])
                    card = _card_of(request.deck, study.designs[key])
                    found = tuner.suggestions(card, is_dead=study.judged(key).verdict == "dead")
                    suggestions[key] = tuple(islice(found, question.suggestions))
        study.finish()
        is_stopped = False
    results = _results(study, keys, suggestions, question.unplayable)
    return Impact(results, study.scale.unit, study.scale.line, is_stopped, request)


def _card_of(deck: Deck, design: Design) -> Card:
    """Different cards may share a title."""
    face = design.title, design.face.fields[fx.Field.TEXT]
    dealt = deck.in_use(drafts=True).cards
    return next(card for card in dealt if (card.title or BLANK_TITLE, card.text) == face)


def _titles(cards: Sequence[Card]) -> set[str]:
    return {card.title or BLANK_TITLE for card in cards}


def _set_apart(request: Request, titles: Collection[str]) -> tuple[Setup, list[Design]]:
    """The table without some cards, unless the deck is too small without them."""
    setup, library = request.setup, request.setup.box.library
    dealt = dict.fromkeys(library.designs[card] for card in library.dealt)
    if not (apart := [design for design in dealt if design.title in titles]):
        return setup, []
    rest = [design for design in library.designs if design not in apart]
    try:
        check_size(request.deck, rest, setup.players)
    except InputError:
        return setup, []
    return replace(setup, box=replace(setup.box, library=Library(rest))), apart


def _results(
    study: Study,
    keys: Sequence[int],
    suggestions: Mapping[int, tuple[Suggestion, ...]],
    unplayable: Mapping[str, str],
) -> tuple[CardImpact, ...]:
    surveyed = [study.evidence(key) for key in study.in_the_deck if key not in keys]
    among = len(keys) + len(surveyed) + len(unplayable)
    results = []
    for key, rank in ranks({key: study.evidence(key) for key in keys}, surveyed).items():
        design, evidence, judgement = study.designs[key], study.evidence(key), study.judged(key)
        is_split = key in study.split or not design.program.abilities
        parts = [evidence.gain(f"{evidence.way} {part}") for part in ("value", "text")]
        results.append(
            CardImpact(
                design.title,
                judgement.verdict,
                judgement.reason,
                evidence.trials,
                evidence.total,
                by_value=parts[0] if is_split else None,
                by_text=parts[1] if is_split else None,
                rank=rank,
                among=among,
                suggestions=suggestions.get(key, ()),
                warnings=tuple(out_of_reach(study.setup, [design]).values()),
                is_beyond_numbers=suggestions.get(key) == (),
            )
        )
    for rank, (title, reason) in enumerate(unplayable.items(), among - len(unplayable) + 1):
        results.append(CardImpact(title, "can't tell", reason, 0, None, None, None, rank, among))
    return tuple(results)
