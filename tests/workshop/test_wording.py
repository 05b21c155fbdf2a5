"""The page speaks of the page."""

import ast
import re

from magicnumbers.workshop.wording import for_the_page
from tests.helpers import ROOT

#: Those whose advice can reach the page.
PARTS = ("api", "base", "exports", "importers", "lab", "language", "play", "printing")
FOR_A_TERMINAL = re.compile(r'(^|\s)--[a-z]|"[a-z_]+:[ "]|"magicnumbers [a-z]|Run "')


def test_no_advice_in_the_program_comes_out_with_an_option_a_key_or_a_command():
    sources = (path for part in PARTS for path in (ROOT / "magicnumbers" / part).rglob("*.py"))
    texts = (path.read_text(encoding="utf-8") for path in sources)
    nodes = (
        node for text in texts if "--" in text or ':"' in text for node in ast.walk(ast.parse(text))
    )
    advice = [n.value for n in nodes if isinstance(getattr(n, "value", 0), str)]
    found = [text for text in advice if FOR_A_TERMINAL.search(text)]
    assert len(found) > 30
    assert [text for text in map(for_the_page, found) if FOR_A_TERMINAL.search(text)] == []


def test_the_rest_of_the_advice_is_kept():
    advice = "out.json is already there. Choose another name, or add --force to replace it."
    assert (
        for_the_page(advice)
        == "out.json is already there. Move it away or delete it, and try again."
    )
