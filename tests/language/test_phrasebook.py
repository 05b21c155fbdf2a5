"""Every example in the phrasebook does what its heading says."""

import re

import pytest

from tests.helpers import ROOT
from tests.language.helpers import card


def examples():
    game = "dvorak"
    for line in (ROOT / "docs" / "phrasebook.md").read_text(encoding="utf-8").splitlines():
        if line.startswith("## "):
            game, refused = "magic-numbers" if "Magic" in line else "dvorak", "refused" in line
        if row := re.match(r"\| (Thing|Action) \| `(.+?)` \|", line):
            yield row[2], row[1], game, "failed" if refused else "compiled"


@pytest.mark.parametrize(("text", "type", "game", "status"), list(examples()))
def test_an_example(text, type, game, status):
    result = card(text, type, game=game)
    assert (result.status, len(result.problems)) == (status, status == "failed"), result.problems


@pytest.mark.parametrize(
    ("text", "type", "game"), [example[:3] for example in examples() if example[3] == "compiled"]
)
def test_the_canonical_text_of_an_example_means_the_same(text, type, game):
    result = card(text, type, game=game)
    assert card(result.canonical, type, game=game).program == result.program, result.canonical


def test_no_example_is_missed():
    page = (ROOT / "docs" / "phrasebook.md").read_text(encoding="utf-8")
    assert len(list(examples())) == len(re.findall(r"^\| \w+ \| `", page, re.MULTILINE)) > 100
