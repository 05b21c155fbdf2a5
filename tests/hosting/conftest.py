from contextlib import ExitStack, closing

import pytest

from magicnumbers.hosting import limits
from tests.browsers import browser, firefox, open_page  # noqa: F401 (fixtures)
from tests.helpers import write
from tests.hosting.friends import Running

FETE = """
    # Ann's deck.
    name: Fete
    rules: {target_score: 10, hand_size: 6, hand_limit: 20}
    cards:
      - {title: Bunting, type: Thing, copies: 12}
      - {title: Raffle, type: Action, copies: 12, text: Gain 1 point.}
      - {title: Next Year's Plans, type: Thing, draft: true}
"""


@pytest.fixture
def open_table(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MAGICNUMBERS_DATA", str(tmp_path / "data"))
    # A Friend answers beats only while it is listening, so on a busy machine it can seem gone.
    monkeypatch.setattr(limits, "SILENT_SECONDS", 600)
    with ExitStack() as stack:
        yield lambda deck, **options: stack.enter_context(closing(Running(deck, **options)))


@pytest.fixture
def fete(tmp_path):
    return write(tmp_path / "fete.yaml", FETE)


@pytest.fixture
def table(open_table, fete):
    return open_table(fete)
