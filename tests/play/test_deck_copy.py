from pathlib import Path

from hypothesis import example, given, settings
from hypothesis import strategies as st

from magicnumbers.deck import parse_deck
from magicnumbers.play.deck_copy import deck_fields, deck_from

AWKWARD = st.lists(st.sampled_from([*"“”„‘’\"'#:-", " ", "\n", "word", "a" * 60]), max_size=9)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(AWKWARD.map("".join).map(str.strip))
@example("“Draw a card.”")
def test_a_save_keeps_a_text_as_it_is(text):
    """Without its quotation marks, a line of flavour would come back as a rule."""
    deck = parse_deck("name: Quoted\ncards: [{title: Hen, type: Thing}]", Path("deck.yaml"))
    fields = deck_fields(deck)
    fields["cards"][0]["text"] = text

    (card,) = deck_from(fields, Path("game.save")).cards

    assert card.text == text
