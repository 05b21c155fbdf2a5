"""The playtests that pin down what special rules mean."""

import pytest

from magicnumbers import run_playtests
from tests.helpers import DATA, ROOT


@pytest.mark.parametrize(
    ("file", "count"),
    [(DATA / "special-rules.yaml", 85), (ROOT / "tests/special_rules/corners.yaml", 32)],
    ids=["families", "corners"],
)
def test_every_playtest_passes(file, count):
    run = run_playtests(file)
    assert [f"{r.name}\n{r.message}" for r in run.playtests if not r.passed] == []
    assert (run.passed, run.problems) == (count, ())
