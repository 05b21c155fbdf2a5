import pytest

from magicnumbers import load_deck
from magicnumbers.api.importing import import_deck


@pytest.fixture
def bring(tmp_path):
    """Imports some text or bytes, and gives the deck as read from its file, and the result."""

    def bring(content, name="cards.txt", **options):
        source = tmp_path / name
        source.write_bytes(content if isinstance(content, bytes) else content.encode())
        result = import_deck(source, tmp_path / "deck.yaml", force=True, **options)
        return load_deck(result.path), result

    return bring
