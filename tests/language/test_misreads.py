"""Kinds of card that are easily misread: each has its right reading, or is refused."""

import pytest
import yaml

from tests.helpers import DATA
from tests.language.helpers import card

CASES = yaml.safe_load((DATA / "readings.yaml").read_text(encoding="utf-8"))["readings"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"])
def test_it_is_read_as_meant_or_not_at_all(case):
    checked = card(case["text"], case["type"])

    assert checked.canonical == case.get("reading", "")
    if "refused" in case:
        assert case["refused"] in checked.problems[0].message
