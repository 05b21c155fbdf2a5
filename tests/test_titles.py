import pytest
import yaml

from magicnumbers.deck.titles import read_title
from tests.helpers import DATA, cli, write


@pytest.mark.parametrize(
    ("title", "value"),
    [
        ("Bakers' Dozen", 13),
        ("Baker’s Dozen", 13),
        ("Six of one...", 6),
        ("Half-a-Dozen of Y", 6),
        ("Two Dozen", 24),
        ("Twice in Day", 2),
        ("A Thin Dime", 10),
        ("Dodecahedron", 12),
        ("Tricycle", 3),
        ("Hat Trick", 3),
        ("Henry VIII", 8),
        ("Rocky V", 5),
        ("Twenty-First Century", 21),
        ("One Hundred and One Dalmatians", 101),
        ("Four Score and Seven Years", 87),
        ("Nineteen Eighty-Four", 1984),
        ("20,000 Leagues", 20_000),
        ("Catch-22", 22),
        ("24/7", 24),
        ("One in a Million", 1),
        ("A Week of Three Sundays", 3),
        ("Someone", None),
        ("Tennis", None),
        ("Trick", None),
        ("The King and I", None),
        ("Pi", None),
        ("Googol", None),
        ("Two and a Half Men", None),
        ("9½ Weeks", None),
        ("Minus Five", None),
    ],
)
def test_a_title_gives_its_number(title, value):
    assert read_title(title).value == value


def test_titles_from_everyday_speech():
    titles = yaml.safe_load((DATA / "fresh" / "titles.yaml").read_text(encoding="utf-8"))
    assert {title: read_title(str(title)).value for title in titles} == titles


def test_check_asks_for_a_value_and_warns_of_a_huge_thing(tmp_path):
    deck = write(
        tmp_path / "deck.yaml",
        """
        game: magic-numbers
        cards:
          - {title: Someone, type: Thing}
          - {title: Pi, type: Thing}
          - {title: Easy as Pi, type: Thing, value: 3}
          - {title: Century, type: Thing}
        """,
    )
    result = cli("check", deck)
    assert result.exit_code == 1
    assert "3:13: error: Someone: its title has no number" in result.stderr
    assert '4:13: error: Pi: "Pi" is no whole number' in result.stderr
    assert "6:13: warning: Century is worth 100, which alone reaches the target" in result.stderr
    assert "Easy" not in result.stderr
