"""Changing a deck's name, game, options, rules and look, however its file is written."""

import pytest

from magicnumbers import InputError, UsageError, load_deck, new_deck
from magicnumbers.api.editing import open_deck
from magicnumbers.api.setting import with_setting
from magicnumbers.deck.settings import values_of
from tests.deck.test_editing import in_memory
from tests.helpers import ROOT, write

CARDS = "cards:\n- {title: Cup, type: Thing}\n"
FILES = [
    CARDS,
    f"name: Tea  # for now\nrules:\ntheme:\n{CARDS}",
    f"rules: {{hand_size: 2}}\ntheme: {{colors: {{ink: '#111'}}}}\n{CARDS}",
    f"{CARDS}Theme:\n    colors:\n        ink: '#111'  # dark\nrules: ~\n".replace("\n", "\r\n"),
    '{"name": "Tea", "rules": {}, "cards": [{"title": "Cup", "type": "Thing"}]}',
]
SETTINGS = {
    ("credits",): "Tom & Zoë: #1",
    ("description",): "Two lines.\n\nOr three.",
    ("rules", "hand_size"): "7",
    ("rules", "hand_limit"): "none",
    ("theme", "colors", "back"): "#006633",
    ("theme", "back", "text"): "No",
}


@pytest.mark.parametrize("text", FILES)
def test_each_setting_is_made_and_taken_out_again_and_comments_stay(text):
    file = in_memory(text.encode())
    for path, value in SETTINGS.items():
        file = with_setting(file, path, value)
    assert values_of(file.deck).items() >= SETTINGS.items()
    assert (file.deck.rules.hand_size, file.deck.problems) == (7, ())
    for path in (*SETTINGS, ("theme", "colors", "ink")):
        file = with_setting(file, path, "")
    assert set(values_of(file.deck)) <= {("name",)}
    assert all((note in file.data.decode()) == (note in text) for note in ("# dark", "# for now"))


def test_a_setting_that_the_deck_cannot_use_is_refused():
    file = in_memory(CARDS.encode())
    for path, value in (("rules", "hand_size"), "lots"), (("theme", "card_size"), "huge"):
        with pytest.raises(InputError):
            with_setting(file, path, value)
    for path in ("cards",), ("special_rules", "0"), ("name",), ():
        with pytest.raises(UsageError):
            with_setting(file, path, "")


def test_another_game_keeps_the_options_that_it_has():
    file = in_memory(
        f"rules: {{hand_size: 4, hand_limit: 9, target_score: none}}\n{CARDS}".encode()
    )
    file = with_setting(file, ("game",), "magic-numbers")
    assert values_of(file.deck) == {("game",): "magic-numbers", ("rules", "hand_size"): "4"}


@pytest.mark.parametrize(
    "rules",
    [
        "\n  - One.\n  - Two: too.\n  - Three.",
        "\n- One.  # first\n- >-\n  Two:\n  too.\n- Three.",
        " [One., 'Two: too.', Three.]",
        " |\n  One.\n  - Two: too.\n  Three.",
        ' "One.\\nTwo: too.\\nThree."',
    ],
)
def test_any_special_rule_can_be_removed(rules):
    file = in_memory(f"special_rules:{rules}\n{CARDS}".encode())
    for index in range(3):
        left = [rule for at, rule in enumerate(file.deck.special_rules) if at != index]
        edited = file.without_rule(index)
        assert list(edited.deck.special_rules) == left
        assert (b"# first" in edited.data) == ("# first" in rules)
        assert (
            edited.without_rule(1).without_rule(0).with_rule("Four.").deck.special_rules[0].text
            == "Four."
        )


def test_a_copy_brings_its_icons(tmp_path):
    (tmp_path / "rum.png").write_bytes((ROOT / "tests/importers/data/art/kettle.png").read_bytes())
    source = write(tmp_path / "old.yaml", f"theme: {{icons: {{rum: rum.png}}}}\n{CARDS}")
    new_deck(copy := tmp_path / "elsewhere" / "new.yaml", source=source)
    assert (copy.parent / "rum.png").read_bytes() == (tmp_path / "rum.png").read_bytes()
    assert open_deck(copy).deck.cards == load_deck(source).cards
