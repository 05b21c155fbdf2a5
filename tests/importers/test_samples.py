"""Real decks, written by other people, import whole and print."""

import pypdfium2
import pytest

from magicnumbers import check, load_deck, new_deck, print_deck
from magicnumbers.api.importing import import_deck, import_into
from tests.helpers import DATA, cli, sample


@pytest.mark.parametrize(
    ("name", "size", "blanks"),
    [
        ("all-your-base.csv", 43, 12),
        ("holy-grail.lackey.txt", 39, 0),
        ("programming.lackey.txt", 39, 0),
        ("magic-numbers-page.txt", 8, 0),
    ],
)
def test_a_real_deck_imports_whole_and_prints(tmp_path, name, size, blanks):
    deck = load_deck(import_deck(sample(name), tmp_path / "deck.yaml").path)
    cards = deck.cards
    assert deck.size == size
    assert sum(card.copies for card in cards if not card.title) == blanks
    print_deck(deck, tmp_path / "cards.pdf", carry_on=name == "all-your-base.csv")
    pages = pypdfium2.PdfDocument((tmp_path / "cards.pdf").read_bytes())
    printed = "".join("".join(page.get_textpage().get_text_range().split()) for page in pages)
    assert [card.title for card in cards if card.title.replace(" ", "") not in printed] == []


def test_cards_added_from_the_published_page_name_their_designer_and_print(tmp_path):
    deck = new_deck(tmp_path / "mine.yaml", game="magic-numbers").path
    added = import_into(sample("magic-numbers-page.txt"), deck).cards
    [creator] = {item.card.creator for item in added}
    assert len(creator.split()) == 3 and "," not in creator
    assert print_deck(deck, tmp_path / "cards.pdf").path.is_file()


def test_the_published_wording_compiles_and_passes_the_acceptance_playtests(tmp_path):
    deck = tmp_path / "page.yaml"
    result = cli("import", sample("magic-numbers-page.txt"), "-o", deck)
    assert "8 cards will play automatically." in result.stdout
    cards = check(deck).cards
    assert {card.status for card in cards} == {"compiled"}
    values = [card.value for card in cards for _ in range(card.card.copies)]
    assert values == [1, 2, 3, 4, 5, 6, 6, 7]
    result = cli("playtest", DATA / "magic-numbers.yaml", "--deck", deck)
    assert result.exit_code == 0, result.stdout + result.stderr
