"""The playtests that pin down the rules and the meaning of card text."""

import pytest

from magicnumbers import run_playtests
from tests.helpers import DATA


@pytest.mark.parametrize(
    ("file", "count"),
    [
        ("magic-numbers.yaml", 48),
        ("language.yaml", 70),
        ("pinks.yaml", 15),
        ("wording.yaml", 65),
        ("fresh/playtests-cards.yaml", 70),
        ("fresh/playtests-rules.yaml", 100),
        ("fresh/playtests-magic-numbers.yaml", 20),
    ],
)
def test_every_playtest_passes(file, count):
    run = run_playtests(DATA / file)
    assert [f"{r.name}\n{r.message}" for r in run.playtests if not r.passed] == []
    assert (run.passed, run.problems) == (count, ())
