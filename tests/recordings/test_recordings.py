import re
from difflib import unified_diff
from itertools import islice

import pytest

from magicnumbers import check
from tests.recordings.recorder import FOLDER, RECORDINGS, path_of, record


@pytest.mark.parametrize("name", RECORDINGS)
def test_games_go_as_they_were_recorded(name):
    then, now = path_of(name).read_text(encoding="utf-8"), record(name)
    diff = unified_diff(then.splitlines(), now.splitlines(), "recorded", "now", n=6, lineterm="")
    if start := list(islice(diff, 60)):
        advice = "If this change is meant, run: python -m tests.recordings.recorder"
        pytest.fail("\n".join([*start, "", advice]), pytrace=False)


@pytest.mark.parametrize(
    "names", [("magic-numbers-2", "magic-numbers-4"), ("any-other-business",), ("dvorak",)]
)
def test_most_cards_with_text_are_played(names):
    played = set(re.findall(r"^\S+ \w+ plays (.+)", "".join(map(record, names)), re.MULTILINE))
    titles = {c.card.title for c in check(RECORDINGS[names[0]].deck).cards if c.card.text}
    assert len(titles & played) >= 0.8 * len(titles), sorted(titles - played)


def test_no_recording_goes_unchecked():
    assert {path.stem for path in FOLDER.glob("*.txt")} == set(RECORDINGS)
