"""What printing and exports need from the language, which they cannot ask themselves."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from magicnumbers.base.problems import Problem
from magicnumbers.deck import Card, Deck, Glossary

if TYPE_CHECKING:
    from magicnumbers.language import Checker


def presented(deck: Deck, cards: Iterable[Card] | None = None) -> Deck:
    """The deck with the stats that its texts give, or only the texts of `cards`.

    Its problems gain a warning for each special rule that cannot be enforced.
    """
    if not deck.special_rules:
        return deck
    from magicnumbers.language import Checker

    checker = Checker(deck, rewrites=False)
    glossary = for_print(deck.glossary, checker, deck.cards if cards is None else cards)
    checker.cache.save(is_whole=False)
    deck = deck.with_glossary(glossary)
    return replace(deck, problems=(*deck.problems, *_refused_rules(checker)))


def for_print(glossary: Glossary, checker: "Checker", cards: Iterable[Card]) -> Glossary:
    """The glossary with the stats that some cards' texts give, and its verbs' reminders."""
    if glossary.verbs:
        from magicnumbers.language.verb_reminders import verb_reminders

        glossary = replace(glossary, verb_reminders=verb_reminders(checker.rulebook.rules))
    # Only a text that could name a stat is compiled. The last letter may change in a plural.
    stems = [word.casefold()[:-1] for word in (*glossary.stats, *glossary.synonyms)]
    lines = {
        card.rules_text: {has.name: has.number for has in checker.stat_line(card) if not has.dice}
        for card in cards
        if any(stem in card.rules_text.casefold() for stem in stems)
    }
    return replace(glossary, stat_lines=lines)


def _refused_rules(checker: "Checker") -> list[Problem]:
    fix = 'It is kept as you wrote it. Run "check" to learn what is wrong.'
    return [
        Problem(each.rule.place(), f"special rule {number} cannot be enforced", fix, "warning")
        for number, each in enumerate(checker.rulebook.rules, 1)
        if each.status == "failed"
    ]
