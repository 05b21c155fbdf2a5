"""No word is passed over: deleting one to three words changes a card's program or is refused.

The words that can mean nothing are in tests/data/idle-words.yaml. A seeded sample of the test
cards and rules is tried; with the environment variable WHOLE=1, all of them are.
"""

import re
from functools import cache

import pytest
import yaml

from magicnumbers import Card
from magicnumbers.language.flavour import without_flavour
from magicnumbers.language.tokens import tokenised
from tests.helpers import DATA
from tests.language.corpus import program_of, sample_of
from tests.language.helpers import checker

SAMPLE = 18
WORD = re.compile(r"[^\W_]+(?:['’][^\W_]*)?")
NUMBER = r"\d+|one|two|three|four|five|six|seven|eight|nine|ten"


def words_of(text):
    return [re.sub("['’]", "", word.lower()) for word in WORD.findall(text)]


def pattern_of(entry):
    """A regular expression over words that each end in a space. Its groups are the idle words."""

    def part(match):
        signs = {"[": "(", "]": ")", "...": r"(?:\S+ )*?"}
        return signs.get(match[0]) or f"(?:{match[0].replace('/', '|').replace('#', NUMBER)}) "

    parts = "".join(map(part, re.finditer(r"[\[\]]|[^\s\[\]]+", entry)))
    return re.compile(rf"(?<!\S)(?={parts})")


@cache
def idle_patterns():
    groups = yaml.safe_load((DATA / "idle-words.yaml").read_text(encoding="utf-8"))
    entries = [entry.strip() for group in groups.values() for entry in group.split(",")]
    return {entry: pattern_of(entry) for entry in entries}


def places_matched(pattern, words):
    line = "".join(f"{word} " for word in words)
    return {
        place
        for match in pattern.finditer(line)
        for start, end in match.regs[1:]
        for place in range(line.count(" ", 0, start), line.count(" ", 0, end))
    }


def idle_places(source):
    """Which words of a text can mean nothing: listed ones, its own title, and marked flavour."""
    words, title = words_of(source.text), words_of(source.title)
    patterns = [*idle_patterns().values(), *([pattern_of(f"[{' '.join(title)}]")] if title else [])]
    flavour = without_flavour(tokenised(source.text))[1]
    return set().union(*(places_matched(pattern, words) for pattern in patterns)) | {
        place
        for place, word in enumerate(WORD.finditer(source.text))
        if any(start <= word.start() < end for start, end in flavour)
    }


def passed_over(source, read=program_of):
    """The text with each run of words marked that should matter, and can go without a change."""
    if (program := read(source)) is None:
        return []
    text, words, idle = source.text, list(WORD.finditer(source.text)), idle_places(source)
    spans = [
        (words[first].start(), words[last].end())
        for first in range(len(words))
        for last in range(first, min(first + 3, len(words)))
        if not idle.issuperset(range(first, last + 1))
    ]
    return [
        f"{text[:start]}<{text[start:end]}>{text[end:]}"
        for start, end in spans
        if read(source._replace(text=text[:start] + text[end:])) == program
    ]


@pytest.mark.parametrize("of_rules", [False, True], ids=["cards", "rules"])
def test_deleting_words_changes_the_program_or_is_refused(of_rules):
    texts = sample_of(SAMPLE, of_rules=of_rules)
    found = [marked for source in texts for marked in passed_over(source)]
    assert not found, "\n".join(["These words were passed over:", *found])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("You may draw a card.", "may"),
        ("Discard a card at random.", "at random"),
        ("Destroy all Things except Animals.", "except Animals"),
        ("Destroy a Thing you control.", "you control"),
        ("All other players draw a card.", "other"),
        ("If you do not control an Animal, gain 2 points.", "not"),
        ("Each opponent draws two cards.", "two"),
        ("Steal a Thing until your next turn.", "next"),
    ],
)
def test_a_compiler_that_passed_over_words_would_be_caught(text, words):
    source = checker().source_of(Card("Test Card", "Action", text))

    def careless(shortened):
        is_unnoticed = shortened.text == text.replace(words, "")
        return program_of(source if is_unnoticed else shortened)

    assert text.replace(words, f"<{words}>") in passed_over(source, careless)
