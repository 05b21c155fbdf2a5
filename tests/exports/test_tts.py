import json
from pathlib import Path

import pytest
from PIL import Image

from magicnumbers.api.exporting import export
from magicnumbers.deck import Card
from magicnumbers.exports import tts
from magicnumbers.printing.images import CardImages
from tests.exports.decks import deck_of, numbered, warnings_of
from tests.helpers import write


def piles_of(deck, folder, **options):
    [saved] = export("tts", deck, folder, **options).path.glob("*.json")
    return json.loads(saved.read_bytes())["ObjectStates"]


def picture(url):
    # A Windows path follows three slashes, and any other path brings the third itself.
    path = Path(url.removeprefix("file:///"))
    with Image.open(path if path.is_absolute() else "/" / path) as image:
        assert image.mode == "RGB"
        return image.copy()


def cells_of(sheet):
    """A sheet, cut as the game cuts it."""
    image, columns, rows = picture(sheet["FaceURL"]), sheet["NumWidth"], sheet["NumHeight"]
    assert 2 <= columns <= 10
    assert 2 <= rows <= 7
    assert max(image.size) <= 4096
    assert (image.width % columns, image.height % rows) == (0, 0)
    width, height = image.width // columns, image.height // rows
    return [
        image.crop((x, y, x + width, y + height)).tobytes()
        for y in range(0, image.height, height)
        for x in range(0, image.width, width)
    ]


@pytest.mark.parametrize("count", [1, 2, 4, 69, 70, 71])
def test_each_cell_is_its_card_and_the_hidden_face_is_none(tmp_path, monkeypatch, count):
    monkeypatch.setattr(tts, "_WIDTH", 100)  # Small cards are cut alike, and drawn faster.
    deck = numbered(count)
    [pile] = piles_of(deck, tmp_path / "with space")
    cards = pile.get("ContainedObjects", [pile])
    assert pile["Name"] == ("Card" if count == 1 else "DeckCustom")
    assert [card["Nickname"] for card in cards] == [card.title for card in deck.cards]

    sheets = {int(key): cells_of(sheet) for key, sheet in pile["CustomDeck"].items()}
    cut = [sheets[card["CardID"] // 100][card["CardID"] % 100] for card in cards]
    images = CardImages(deck, width=100)
    assert cut == [face.tobytes() for face in images.faces(deck.cards)]
    assert len(set(cut)) == count
    assert len(sheets) == (1 if count <= 69 else 2)
    assert {cells[-1] for cells in sheets.values()} == {images.back().tobytes()}


@pytest.mark.parametrize("size", ["poker", "tarot"])
def test_a_full_sheet_would_fit_a_texture(tmp_path, size):
    deck = write(
        tmp_path / "d.yaml", f"theme: {{card_size: {size}}}\ncards: [{{title: A, type: Thing}}]"
    )
    [card] = piles_of(deck, tmp_path / "tts")
    [sheet] = card["CustomDeck"].values()
    width, height = picture(sheet["BackURL"]).size
    assert 3900 < max(10 * width, 7 * height) <= 4096


def test_copies_share_a_cell_and_other_types_lie_apart(tmp_path):
    deck = deck_of(
        Card("Tea", "Thing", "Draw a card.", copies=2),
        Card("FAQ", "Rules"),
        Card("Spill", "Action"),
    )
    pile, aside = piles_of(deck, tmp_path)
    cards = pile["ContainedObjects"]
    [first] = (100 * int(key) for key in pile["CustomDeck"])
    assert pile["DeckIDs"] == [card["CardID"] for card in cards] == [first, first, first + 2]
    assert cards[0]["Description"] == "Draw a card."
    assert (aside["Nickname"], aside["CardID"]) == ("FAQ", first + 1)
    assert len({item["GUID"] for item in (pile, aside, *cards)}) == 5


def test_an_edited_card_gets_a_new_address(tmp_path):
    urls = []
    for text in ("Draw a card.", "Draw two cards."):
        [card] = piles_of(
            deck_of(Card("Tea", "Thing", text)), tmp_path, url="https://example.org/t"
        )
        urls += [sheet["FaceURL"] for sheet in card["CustomDeck"].values()]
    assert urls[0] != urls[1]
    assert [f"https://example.org/t/{path.name}" for path in tmp_path.glob("sheet*")] == urls[1:]


def test_decks_that_meet_on_a_table_share_no_sheet_number(tmp_path):
    tea, pot = Card("Tea", "Thing"), Card("Pot", "Thing")
    decks = [deck_of(tea), deck_of(pot), deck_of(tea, name="Other"), deck_of(tea)]
    ids = [piles_of(deck, tmp_path / str(n))[0]["CardID"] for n, deck in enumerate(decks)]
    assert len({id // 100 for id in ids[:3]}) == 3
    assert ids[3] == ids[0]
    assert max(ids) < 2**31


def test_decks_can_share_a_folder(tmp_path):
    [card] = piles_of(deck_of(Card("Tea", "Thing")), tmp_path)
    export("tts", deck_of(Card("Pot", "Thing"), name="Other"), tmp_path)
    [sheet] = card["CustomDeck"].values()
    assert len(cells_of(sheet)) == 4
    assert sorted(path.name for path in tmp_path.glob("*.json")) == ["other.json", "test.json"]


def test_style_tags_stay_text(tmp_path):
    written = export("tts", deck_of(Card("[b]Tea", "Thing", "[ff0000]Hot [once]")), tmp_path)
    [card] = json.loads((tmp_path / "test.json").read_bytes())["ObjectStates"]
    assert (card["Nickname"], card["Description"]) == ("(b)Tea", "(ff0000)Hot [once]")
    assert '"[b]" became "(b)"' in warnings_of(written)
