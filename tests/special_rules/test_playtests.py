"""The playtests that pin down what special rules mean."""

import pytest

from magicnumbers import run_playtests
from tests.helpers import DATA, ROOT, write


@pytest.mark.parametrize(
    ("file", "count"),
    [
        (DATA / "special-rules.yaml", 85),
        (ROOT / "tests/special_rules/corners.yaml", 80),
        (DATA / "tactics.yaml", 67),
        (DATA / "wards.yaml", 35),
        (DATA / "loose-rules.yaml", 16),
        (DATA / "crossed-rules.yaml", 16),
    ],
    ids=["families", "corners", "tactics", "wards", "loose rules", "crossed rules"],
)
def test_every_playtest_passes(file, count):
    run = run_playtests(file)
    assert [f"{r.name}\n{r.message}" for r in run.playtests if not r.passed] == []
    assert (run.passed, run.problems) == (count, ())


def test_only_a_type_that_no_rule_defines_is_doubted(tmp_path):
    text = """
game: dvorak
cards: [{title: Marsh, type: Location}, {title: Brew, type: Potion}]
playtests:
  - special_rules: [Locations are Things.]
    players: {Ann: {hand: [Marsh]}, Bob: {}}
    steps: [Ann plays Marsh]
"""
    run = run_playtests(write(tmp_path / "marsh.yaml", text))
    assert run.passed == 1
    assert [problem.message for problem in run.problems] == [
        'Brew: a card of type "Potion" is printed but never dealt'
    ]
