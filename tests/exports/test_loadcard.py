"""The scripts for a Dvorak Engine. Its source is not to be had, so a stand-in receives them."""

import pytest

from magicnumbers.api.exporting import export
from magicnumbers.base.problems import InputError
from magicnumbers.deck import Card
from tests.exports import mux
from tests.exports.decks import AWKWARD, deck_of, jumbles, warnings_of

FIELDS = {"mush": ("TITLE", "TYPE", "TEXT"), "dvorax": ("COLOR", "TITLE", "TYPE", "TEXT")}


def load(player, format, deck, folder):
    """Pastes the script at an engine that stores each field bare, and reads the cards back."""
    fields = FIELDS[format]
    stores = ";".join(f"&{field}_[v(COUNT)] me=%{index}" for index, field in enumerate(fields))
    player.types(
        "@create Engine\n@set Engine=quiet\n@set Engine=!no_command\ndrop Engine\n"
        "&CMD_CLEAR Engine=$cleardeck:&COUNT me=0\n"
        f"&CMD_LOAD Engine=$loadcard {'/'.join('*' * len(fields))}:"
        f"&COUNT me=[inc(v(COUNT))];{stores}"
    )
    script = export(format, deck, folder / "deck.mush").path.read_text("ascii")
    assert player.types(script) == "Deck loaded: Test. Made by magicnumbers."
    return [
        tuple(player.types(f"think <[get(Engine/{field}_{number})]>")[1:-1] for field in fields)
        for number in range(1, int(player.types("think get(Engine/COUNT)")) + 1)
    ]


def lines_of(format, deck, folder):
    written = export(format, deck, folder / "deck.mush")
    return written.path.read_text("ascii").splitlines()[1:-1], warnings_of(written)


@pytest.mark.parametrize("format", FIELDS)
def test_awkward_text_loads_exactly(players, tmp_path, format):
    texts = [text for text in AWKWARD + jumbles(100) if text.lstrip()[:1] not in "$^"]
    deck = deck_of(*(Card(f"No. {n} [5%]; {{x}}", "Thing", text) for n, text in enumerate(texts)))
    loaded = load(players[0], format, deck, tmp_path)
    assert [card[-1] for card in loaded] == texts
    assert [card[-3] for card in loaded] == [card.title for card in deck.cards]


def test_copies_types_and_flavour_load(players, tmp_path):
    deck = deck_of(
        Card("Either/Or", "Action", "This/that.", flavor="Choose.", copies=2),
        Card("Tug", "Thing - Ship/Boat"),
    )
    assert load(players[0], "dvorax", deck, tmp_path) == [
        ("hr", "Either-Or", "Action", 'This/that. ("Choose.") [title Either/Or]'),
        ("hr", "Either-Or", "Action", 'This/that. ("Choose.") [title Either/Or]'),
        ("hb", "Tug", "Thing - Ship-Boat", "[Thing - Ship/Boat]"),
    ]


def test_no_card_becomes_a_command_or_a_listener(players, tmp_path):
    ann, _ = players
    deck = deck_of(
        Card("$bang:@emit BOOM", "Thing", "$boom:@emit BOOM"),
        Card("Ears", "Thing", "^*:@emit BOOM"),
    )
    assert len(load(ann, "mush", deck, tmp_path)) == 2
    assert "BOOM" not in ann.types("@set Engine=monitor\nbang\nboom\nsay hello")
    # The same text, stored as written, does go off.
    assert "BOOM" in ann.types("&RAW Engine=$boom:@emit BOOM\nboom")


def test_a_script_has_one_line_for_each_card(tmp_path):
    deck = deck_of(*(Card(text, "Action", text, flavor=text) for text in AWKWARD))
    lines, _ = lines_of("mush", deck, tmp_path)
    assert [line.split("/")[1] for line in lines] == ["A"] * len(AWKWARD)
    assert all(line.startswith("loadcard ") for line in lines)


def test_what_has_no_field_follows_the_text(tmp_path):
    deck = deck_of(Card("Pi", "Thing - Food", "Eat.", value=3, corner="$2"), Card("Tea", "Action"))
    assert lines_of("mush", deck, tmp_path) == (
        [r"loadcard Pi/T/Eat. \[Thing - Food\, corner \$2\, value 3\]", "loadcard Tea/A/"],
        "",
    )


def test_every_change_is_listed(tmp_path):
    deck = deck_of(Card("½ Café", "Thing", "$1: a fine"), Card("", "Thing"), Card("FAQ", "Rules"))
    lines, warnings = lines_of("mush", deck, tmp_path)
    assert lines[:2] == [
        r"loadcard 1-2 Cafe/T/'\$1: a fine \[title 1/2 Cafe\]",
        "loadcard Blank card/T/",
    ]
    assert '"½ Café": "½" became "1/2"; "é" became "e"' in warnings
    assert '"½ Café": "/" became "-" in the title' in warnings
    assert '"½ Café": an apostrophe was put before the text' in warnings
    assert 'loaded as "Blank card"' in warnings
    assert '"FAQ": not a Thing or an Action, but will be dealt' in warnings


@pytest.mark.parametrize("format", ["mush", "dvorax", "mush-table"])
def test_a_line_that_a_server_would_cut_is_refused(tmp_path, format):
    with pytest.raises(InputError, match='"Epic" needs a MUSH line of 4,0'):
        export(format, deck_of(Card("Epic", "Thing", "%" * 2000)), tmp_path / "deck.mush")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("ci", "outcome"), [("", pytest.skip.Exception), ("true", pytest.fail.Exception)]
)
def test_a_missing_server_skips_except_in_ci(monkeypatch, ci, outcome):
    monkeypatch.setattr("shutil.which", lambda *_, **__: None)
    monkeypatch.setenv("CI", ci)
    with pytest.raises((pytest.skip.Exception, pytest.fail.Exception)) as raised:
        mux.installer()
    assert raised.type is outcome
