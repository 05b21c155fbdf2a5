from pathlib import Path

import pytest

from magicnumbers import load_deck
from magicnumbers.api.importing import import_deck

FILES = Path(__file__).parent / "data"


@pytest.fixture
def bring(tmp_path):
    """Imports a file, a text or bytes, and gives the deck as read from its file, and the result."""

    def bring(content, name="cards.txt", **options):
        source = content if isinstance(content, Path) else tmp_path / name
        if source is not content:
            source.write_bytes(content if isinstance(content, bytes) else content.encode())
        result = import_deck(source, tmp_path / "deck.yaml", force=True, **options)
        return load_deck(result.path), result

    return bring
