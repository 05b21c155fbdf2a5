"""A program's canonical text compiles back to it.

A seeded sample of the test cards and rules, and of programs made at random, is tried; with the
environment variable WHOLE=1, all of the first and many more of the second are.
"""

import pytest

from magicnumbers import Card
from magicnumbers.language.english import canonical
from tests.language.corpus import IS_WHOLE, program_of, sample_of
from tests.language.helpers import checker
from tests.language.programs import random_program


def lost_on_the_way_back(pairs):
    texts = [(canonical(program, source), program, source) for program, source in pairs]
    return [
        text for text, program, source in texts if program_of(source._replace(text=text)) != program
    ]


@pytest.mark.parametrize("of_rules", [False, True], ids=["cards", "rules"])
def test_what_was_written_comes_back(of_rules):
    tried = sample_of(60, of_rules=of_rules)
    pairs = [(program, source) for source in tried if (program := program_of(source))]

    assert len(pairs) > len(tried) / 2
    assert lost_on_the_way_back(pairs) == []


@pytest.mark.parametrize("kind", ["Thing", "Action"])
def test_programs_made_at_random_come_back(kind):
    source = checker().source_of(Card("Test Card", kind, "Animal Building Brass Key gold"))
    seeds = range(1000 if IS_WHOLE else 40)
    programs = [random_program(seed, is_thing=kind == "Thing") for seed in seeds]

    assert len(set(programs)) > len(seeds) / 2
    assert lost_on_the_way_back((program, source) for program in programs) == []
