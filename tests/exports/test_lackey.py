import shutil
import zipfile
from dataclasses import replace
from datetime import datetime

import pytest

from magicnumbers.api.decks import load_deck
from magicnumbers.api.exporting import export
from magicnumbers.base.problems import UsageError
from magicnumbers.deck import Card
from magicnumbers.exports.lackey_updates import checksum
from tests.exports.decks import AWKWARD, deck_of, warnings_of
from tests.exports.lackey_reader import read_plugin

URL = "https://example.org/harbour"
HARBOUR = deck_of(
    Card(
        "Tug & Barge", "Thing - Ship", "Draw a card.", "Toot.", copies=3, corner="2", creator="Ann"
    ),
    Card("Storm", "Action", "Destroy a Ship."),
    Card("How to play", "Rules"),
    name="Harbour",
    description="Mind the tide.",
    counters=("gold",),
)


def plugin_of(deck, folder, **options):
    written = export("lackey", deck, folder / "plugin", **options)
    return read_plugin(written.path), warnings_of(written)


@pytest.fixture(scope="module")
def harbour(tmp_path_factory):
    return export("lackey", HARBOUR, tmp_path_factory.mktemp("lackey") / "harbour", url=URL).path


def test_a_plugin_has_shared_piles_private_hands_and_a_ready_deck(harbour):
    plugin = read_plugin(harbour)
    zones = {label: list(zone.values())[1:] for label, zone in plugin.info["gamezone"].items()}
    # Seen by the owner, seen by others, shared.
    assert zones["Hand"] == ["yes", "no", "no"]
    assert zones["Draw Pile"] == ["no", "no", "yes"]
    assert zones["Discard Pile"] == ["yes", "yes", "yes"]
    assert list(plugin.info["playerstat"]) == ["Score", "Gold"]
    assert plugin.decks == {
        "harbour.dek": {"Deck": {"Tug & Barge": 3, "Storm": 1}, "Aside": {"How to play": 1}}
    }
    assert plugin.cards["Tug & Barge"].pop("ImageFile").startswith("tug-barge")
    assert list(plugin.cards["Tug & Barge"].values()) == [
        *("Tug & Barge", "harbour", "Thing - Ship"),
        *("2", "Draw a card.", "Toot.", "Ann"),
    ]
    readme = (harbour / "README.txt").read_text("utf-8")
    assert f"{URL}/updatelist.txt" in readme
    assert "Mind the tide." in readme


def test_the_bundled_deck_has_a_different_picture_for_every_card(tmp_path):
    deck = load_deck("magic-numbers").in_use()
    plugin, _ = plugin_of(deck, tmp_path)
    assert list(plugin.info["globalstat"]) == ["Magic Number", "Tally"]
    assert plugin.cards["Lucky 7"]["CornerValue"] == "7"
    assert plugin.decks["magic-numbers.dek"]["Deck"] == {c.title: c.copies for c in deck.cards}
    assert len(set(plugin.faces.values())) == len(deck.cards)
    assert not (tmp_path / "plugin" / "updatelist.txt").exists()


def test_pinks_has_its_own_stats_and_a_pack_for_every_two_players(tmp_path):
    plugin, _ = plugin_of("pinks", tmp_path)
    assert list(plugin.info["playerstat"]) == ["Handicap", "Wins"]
    assert plugin.info["gamezone"]["NOS"]["visibletoowner"] == "no"
    assert plugin.decks["pinks.dek"]["Deck"].total() == 40
    assert plugin.decks["pinks-for-5-or-6.dek"]["Deck"].total() == 120


def test_both_zips_unpack_to_the_same_plugin(harbour, tmp_path):
    alone = export("lackey", HARBOUR, tmp_path / "harbour.zip", url=URL).path
    for number, archive in enumerate((harbour / "harbour.zip", alone)):
        with zipfile.ZipFile(archive) as opened:
            opened.extractall(tmp_path / str(number))
        assert read_plugin(tmp_path / str(number) / "harbour") == read_plugin(harbour)


def test_a_folder_name_that_lackey_cannot_use_is_made_plain(tmp_path):
    folder = export("lackey", HARBOUR, tmp_path / "My Plugin!").path
    assert 'call it "my-plugin"' in (folder / "README.txt").read_text("utf-8")
    read_plugin(folder.rename(tmp_path / "my-plugin"))


def test_awkward_text_adds_no_row_column_or_tag(tmp_path):
    cards = (Card(text, "Thing", text, text, creator=text[:20]) for text in AWKWARD)
    deck = deck_of(*cards, name="../<x>", counters=("</label>", "é", "e", "it's"))
    plugin, warnings = plugin_of(deck, tmp_path)
    assert [row["Text"].split() for row in plugin.cards.values()] == [t.split() for t in AWKWARD]
    assert list(plugin.info["playerstat"]) == ["Score", "</label>", "E", "E 2", "It's"]
    assert "line breaks and tabs became spaces" in warnings


def test_typography_is_made_plain_and_reported(tmp_path):
    card = Card("Café — 日", "Action", "“Don’t” stop…\u00a0now\u2028or 1–2.")
    plugin, warnings = plugin_of(deck_of(card), tmp_path, carry_on=True)
    assert plugin.cards["Cafe - Ri"]["Text"] == '"Don\'t" stop... now or 1-2.'
    for change in ('"—" became "-"', '"é" became "e"', '"…" became "..."', 'U+00A0 became " "'):
        assert change in warnings
    assert '"Café — 日": "é" became "e"; ' in warnings


def test_names_and_files_stay_apart_and_inside_the_folder(tmp_path):
    titles = [
        "Tea",
        "Tea",
        "TEA",
        "Tea (2)",
        "Téa",
        "?",
        "!",
        "",
        "../../up",
        "a,b",
        "CON",
        "cardback",
    ]
    cards = (Card(title, "Thing", f"Gain {n} points.") for n, title in enumerate(titles))
    plugin, warnings = plugin_of(deck_of(*cards), tmp_path)
    assert list(plugin.cards)[:5] == ["Tea", "Tea (3)", "TEA (4)", "Tea (2)", "Tea (5)"]
    assert len(set(plugin.faces.values())) == len(titles)
    assert plugin.cards["CON"]["ImageFile"] == "con-card"
    assert '"TEA": listed as "TEA (4)"' in warnings
    assert [path.name for path in tmp_path.iterdir()] == ["plugin"]


def test_a_card_written_twice_is_two_copies(tmp_path):
    plugin, _ = plugin_of(deck_of(Card("Tea", "Thing"), Card("Tea", "Thing", copies=2)), tmp_path)
    assert plugin.decks["test.dek"] == {"Deck": {"Tea": 3}}


def test_exporting_again_leaves_nothing_stale(tmp_path):
    plugin_of(HARBOUR, tmp_path, url=URL)
    plugin, _ = plugin_of(deck_of(Card("Tea", "Thing")), tmp_path)
    assert list(plugin.cards) == ["Tea"]


def swap(kettle, pot):
    cards = {"Kettle": kettle, "Pot": pot}
    return deck_of(*(Card(title, "Action", f"Gain {n} points.") for title, n in cards.items()))


def served(deck, path):
    """The date of an export's update list, and its checksum for each file."""
    export("lackey", deck, path, url=URL)
    plugin = zipfile.Path(path, f"{path.stem}/") if path.suffix else path
    first, *lines = (plugin / "updatelist.txt").read_text("ascii").splitlines()[:-2]
    sums = {url.removeprefix(f"{URL}/"): total for _, url, total in map(str.split, lines)}
    return datetime.strptime(first.split()[1], "%m-%d-%y"), sums


@pytest.mark.parametrize("numbers", [(2, 3), (1, 5), (12, 21)])
def test_cards_that_swap_their_numbers_change_the_checksum(tmp_path, numbers):
    _, before = served(swap(*numbers), tmp_path / "one" / "swap")
    _, after = served(swap(*reversed(numbers)), tmp_path / "other" / "swap")
    assert before["sets/carddata.txt"] != after["sets/carddata.txt"]
    versions = {path.read_bytes() for path in tmp_path.rglob("version.txt")}
    assert len(versions) == 2


@pytest.mark.parametrize("name", ["swap", "swap.zip"])
def test_each_changed_export_has_a_later_version_and_no_other_does(tmp_path, name):
    decks = [swap(2, 3), swap(3, 2), swap(3, 2), swap(2, 3)]
    first, second, again, third = (served(deck, tmp_path / name) for deck in decks)
    assert first[0] < second[0] < third[0]
    assert again == second


def test_any_file_that_changes_gets_a_new_checksum(tmp_path):
    deck = replace(swap(2, 3), description="Deal 5, draw 1.")
    _, before = served(deck, tmp_path / "swap")
    _, after = served(replace(deck, description="Deal 1, draw 5."), tmp_path / "swap")
    assert [name for name in after if after[name] != before[name]] == ["README.txt", "version.txt"]
    assert list(read_plugin(tmp_path / "swap").cards) == ["Kettle", "Pot"]


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        pytest.param(b"1\ncarddata.txt", 1266, id="as a published plugin has it"),
        pytest.param(b"a\r\nb\n", 194, id="line ends"),
        pytest.param(b"\xc3\xa9", -149, id="signed"),
        pytest.param(b"z" * 1_000_000, 21999999, id="wraps"),
        pytest.param(b"\x80" * 1_000_000, -28000001, id="wraps below zero"),
    ],
)
def test_checksum(data, expected):
    assert checksum(data) == expected


@pytest.mark.parametrize("url", ["example.org/x", "ftp://a/", "https://a/?b", "https://a/\tb", ""])
def test_a_url_must_be_a_web_folder(tmp_path, url):
    with pytest.raises(UsageError, match="web address of a folder"):
        export("lackey", HARBOUR, tmp_path / "plugin", url=url)


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("plugininfo.txt", "loadto>Draw Pile", "loadto>Stock", "loads to no zone"),
        ("plugininfo.txt", "<sourcegamezone>Draw", "<sourcegamezone>Drew", "from no zone"),
        ("decks/harbour.dek", '"Deck"', '"Main"', "no deck zone"),
        ("decks/harbour.dek", ">Storm<", ">Squall<", "names no card"),
        ("sets/carddata.txt", "Toot.", "To\tot.", "number of cells"),
        ("README.txt", "tide", "rocks", "checksum is stale"),
    ],
)
def test_the_reader_refuses_a_broken_plugin(harbour, tmp_path, file, old, new, complaint):
    copy = shutil.copytree(harbour, tmp_path / "harbour")
    (copy / file).write_bytes((copy / file).read_bytes().replace(old.encode(), new.encode()))
    with pytest.raises(AssertionError, match=complaint):
        read_plugin(copy)
