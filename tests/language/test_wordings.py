"""A paraphrase is parsed only when a card first uses it, so a slip in one would hide until then."""

from lark import UnexpectedInput

from magicnumbers.language.lexicon import lexicon
from magicnumbers.language.parser import paraphrase


def is_understood(wording):
    try:
        return paraphrase(wording)[1] is not None
    except UnexpectedInput:
        return False


def test_what_every_paraphrase_stands_for_is_understood():
    paraphrases = [wording for wording in lexicon().wordings if isinstance(wording.meaning, str)]

    assert len(paraphrases) > 500
    assert [wording.meaning for wording in paraphrases if not is_understood(wording)] == []
