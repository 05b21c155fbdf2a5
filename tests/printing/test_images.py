from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat

from magicnumbers.api.decks import load_deck
from magicnumbers.api.printing import card_image
from magicnumbers.base.problems import InputError
from magicnumbers.deck import Card
from magicnumbers.printing import fonts
from magicnumbers.printing.images import CardImages, png_files
from tests.printing.paper import deck_file, printed


def opened(data):
    return Image.open(BytesIO(data))


@pytest.mark.parametrize(
    ("shop", "size"),
    [("gamecrafter", (825, 1125)), ("makeplayingcards", (822, 1122)), ("none", (750, 1050))],
)
def test_a_print_shop_gets_a_file_a_card_at_its_exact_size(tmp_path, shop, size):
    cards = {"title": "../Tug: Boat?", "copies": 2}, "Ёж", ""
    files, warnings = png_files(
        load_deck(deck_file(tmp_path, *cards, description="Row.")), shop=shop
    )
    assert list(files) == [
        *("001-tug-boat_x2.png", "002-ezh.png", "003-blank.png", "back.png"),
        *("rules/rules-1.png", "rules/back.png"),
    ]
    assert not warnings
    for image in map(opened, files.values()):
        assert (image.size, image.mode, round(image.info["dpi"][0])) == (size, "RGB", 300)
    face = opened(files["002-ezh.png"])
    assert face.getpixel((0, 0)) == face.getpixel((size[0] - 1, size[1] - 1)) == (27, 75, 130)


def test_no_text_leaves_the_print_shops_safe_area(tmp_path):
    def full_of(word):
        counts = {"title": 9, "text": 60, "flavor": 9, "creator": 6}
        return {"corner": word[0], **{key: f"{word} " * n for key, n in counts.items()}}

    files, _ = png_files(load_deck(deck_file(tmp_path, full_of("ÅjÉgf"), full_of("Wyyy"))))
    one, other, _ = map(opened, files.values())
    left, top, right, bottom = ImageChops.difference(one, other).getbbox()
    assert min(left, top, 825 - right, 1125 - bottom) >= 75
    assert right - left > 550 and bottom - top > 850, "the text does fill the card"


def test_a_picture_of_a_card_is_the_printed_card(tmp_path):
    deck = deck_file(tmp_path, {"text": "Action: Draw a card.", "value": 4})
    [page] = printed(deck)
    on_paper = page.image(144).crop(page.pixels(page.cards()[0], 144))
    loaded = load_deck(deck)
    picture = opened(card_image(loaded, loaded.cards[0], width=360).data)
    difference = ImageChops.difference(on_paper.reduce(8), picture.reduce(8))
    assert max(ImageStat.Stat(difference).mean) < 4


def test_any_shape_and_bleed_can_be_asked_for(tmp_path):
    deck = load_deck(deck_file(tmp_path, "Tug", "Gull"))
    images = CardImages(deck, width=200, height=320, bleed=10)
    assert [image.size for image in (*images.faces(deck.cards), images.back())] == [(220, 340)] * 3


def test_exports_refuse_a_bad_card_but_a_preview_draws_it(tmp_path):
    deck = load_deck(deck_file(tmp_path, {"text": "日"}))
    with pytest.raises(InputError, match=r"U\+65E5"):
        png_files(deck)
    assert len(png_files(deck, carry_on=True)[1]) == 1
    preview = card_image(deck, Card("Half typ", "", "**Dra 日"), width=250, format="jpeg")
    assert (opened(preview.data).format, opened(preview.data).size) == ("JPEG", (250, 350))
    assert [problem.severity for problem in preview.problems] == ["warning"]


def test_previews_may_be_drawn_from_several_threads():
    deck = load_deck()
    cards = [*deck.cards[:11], None]

    def draw(card):
        return card_image(deck, card, width=120).data

    fonts._bundled_font.cache_clear()  # Threads race hardest to open the fonts.
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(draw, cards * 2)) == [*map(draw, cards)] * 2
