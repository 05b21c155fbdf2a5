"""Writes the file that ranks next words, from the manual's examples and the tidy decks.

    python -m tests.language.learn_usage

A new wording is offered without this. Running it again only lets common ones rise in the list.
"""

import re

import yaml

from magicnumbers import Card, Deck, load_deck
from magicnumbers.base.bundled import DECKS
from magicnumbers.deck import SpecialRule
from magicnumbers.effects.schema import PLAIN
from magicnumbers.language import Checker
from magicnumbers.language.compiler import sentences_of
from magicnumbers.language.next_words.usage import FILE, ROUNDS, RULE, SPECIAL
from magicnumbers.language.next_words.vocabulary import QUOTE, usages_in
from magicnumbers.language.terms import Terms
from magicnumbers.language.tokens import STOP, tokenised
from magicnumbers.language.words import WORDS
from tests.helpers import DATA, ROOT
from tests.language.corpus import _sources, program_of
from tests.language.helpers import checker
from tests.language.test_phrasebook import examples

HEADING = "# Written by `python -m tests.language.learn_usage`: a kind of text, and its usages.\n"
#: The marks of an explanation, and a missing apostrophe.
NOT_PLAIN = re.compile(r"\[|\(player |\b(an?|another) (opponents|players)\b", re.IGNORECASE)
TIDY_DECKS = [
    DECKS / "magic-numbers.yaml",
    DECKS / "any-other-business.yaml",
    DATA / "practice.yaml",
    *sorted((DATA / "decks").glob("*.yaml")),
]
TIDY_PLAYTESTS = [DATA / "special-rules.yaml", DATA / "magic-numbers.yaml"]


def manual_deck():
    """The deck of the special rules' manual, with every example that is no mistake."""
    page = (ROOT / "docs" / "special-rules.md").read_text(encoding="utf-8").split("## Errors")[0]
    start = yaml.safe_load(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    rows = re.findall(r"^\| (\w+) \| `(.+?)` \|", page, re.MULTILINE)
    rules = start["special_rules"] + [text for kind, text in rows if kind == "Rule"]
    cards = [Card(card["title"], card["type"], card.get("text", "")) for card in start["cards"]]
    cards += [Card("", kind, text) for kind, text in rows if kind != "Rule"]
    return Deck("", tuple(cards), special_rules=tuple(map(SpecialRule, dict.fromkeys(rules))))


def first_cards():
    for line in (DATA / "first-cards.txt").read_text(encoding="utf-8").splitlines()[1:]:
        yield checker().source_of(Card("", *line.split("\t")))


def sources():
    yield from first_cards()
    for text, type, game, _ in examples():
        yield checker(game).source_of(Card("", type, text))
    for text in WORDS["examples"]:
        both = [checker().source_of(Card("", type, text)) for type in ("Action", "Thing")]
        yield both[text.startswith("Action:") or not program_of(both[0])]
    for deck in (manual_deck(), *map(load_deck, TIDY_DECKS)):
        among = Checker(deck)
        yield from (among.source_of(c) for c in among.deck.cards if c.kind and c.rules_text)
        yield from map(among.rulebook.source_of, deck.special_rules)
    for path in TIDY_PLAYTESTS:
        yield from _sources(path)


def needs_of(source):
    if source.is_rule or not (source.schema.is_special or source.schema.has_rounds):
        return []
    if source.schema.is_special:
        return [SPECIAL]
    return [] if program_of(source._replace(schema=PLAIN)) else [ROUNDS]


def usages_of(source, text):
    for sentence in sentences_of(source, tokenised(text)):
        terms = Terms(text, sentence, source.names, source.title).found
        usages = [usage for _, usage in usages_in(sentence, terms)]
        if re.fullmatch(r'"[A-Z].* .*"', quoted := sentence[-1].word):
            yield from (*usages[:-1], QUOTE, *usages_of(source, quoted[1:-1]))
        else:
            yield from (*usages, STOP)


def main():
    lines = set()
    distinct = {(s.kind, s.is_rule, s.text): s for s in sources()}
    for source in filter(program_of, distinct.values()):
        heading = " ".join([RULE if source.is_rule else source.kind, *needs_of(source)])
        if not NOT_PLAIN.search(source.text):
            lines.add(f"{heading}\t{' '.join(usages_of(source, source.text))}\n")
    FILE.write_text(HEADING + "".join(sorted(lines)), encoding="utf-8")


if __name__ == "__main__":
    main()
