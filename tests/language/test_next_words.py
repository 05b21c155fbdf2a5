"""Whoever follows the offers reaches a text that compiles. WHOLE=1 tries many more ways."""

import json
import random
from dataclasses import replace
from functools import cache, partial

import pytest

from magicnumbers import Card, Deck, UsageError, load_deck, next_words
from magicnumbers.base.bundled import DECKS
from magicnumbers.deck import SpecialRule
from magicnumbers.language import Checker
from tests.language.corpus import IS_WHOLE
from tests.language.helpers import checker
from tests.language.picking import effort_to_write

MOST_STEPS = 25
HIGH_SEAS = (
    "Ships are Things. Orders are Actions.",
    "Each player starts with 10 morale.",
    "Ships have guns.",
    "Ships can be tapped.",
    'Lucky means "When this is destroyed, draw a card."',
    "To carouse, gain 1 morale.",
    "A Dinghy token is a Ship with 0 guns.",
    "The quay is a face-up row of four cards from the draw pile.",
    '"Sink" means "destroy".',
)


@cache
def deck(name):
    if name == "dvorak":
        return checker().deck
    if name == "high-seas":
        cards = Card("Cutter", "Ship", stats={"guns": 1}), Card("Broadside", "Order")
        return Deck(name, cards, special_rules=tuple(map(SpecialRule, HIGH_SEAS)))
    return load_deck(DECKS / f"{name}.yaml")


def after(text, type="Action", name="dvorak"):
    return next_words(deck(name), text, "Thing" if type == "rule" else type, rule=type == "rule")


def words_after(*where):
    return [offer.words for offer in after(*where).offers]


def texts_after(text, *where):
    return [offer.applied_to(text) for offer in after(text, *where).offers]


@cache
def checker_of(name):
    return Checker(deck(name), rewrites=False)


def status(text, type, name):
    """As `check` finds it, which shares no memory with next words."""
    if type != "rule":
        return checker_of(name).check(Card("", type, text, value=1)).status
    rules = (*deck(name).special_rules, SpecialRule(text))
    whole = replace(deck(name), special_rules=rules, path=None)
    return Checker(whole, rewrites=False).rulebook.rules[-1].status


def followed(text, type, name, pick):
    for _ in range(MOST_STEPS):
        if (found := after(text, type, name)).may_end:
            return text
        assert found.offers, (text, found.message)
        text = pick(found.offers).applied_to(text)
    pytest.fail(f"no end to {text!r}")


def first(offers):
    return offers[0]


WRITINGS = [
    ("Action", "dvorak"),
    ("Thing", "dvorak"),
    ("Action", "magic-numbers"),
    ("Action", "high-seas"),
    ("rule", "high-seas"),
] + [("Thing", "magic-numbers"), ("Thing", "high-seas"), ("rule", "dvorak")] * IS_WHOLE


@pytest.mark.parametrize(("type", "name"), WRITINGS)
def test_following_the_offers_from_nothing_ends_in_a_text_that_compiles(type, name):
    picks = [first, *(random.Random(seed).choice for seed in range(4 if IS_WHOLE else 1))]
    for pick in picks:
        text = followed("", type, name, pick)
        assert status(text, type, name) == "compiled", text


@pytest.mark.parametrize(
    ("start", "type", "name"),
    [
        ("Nobody may ", "Action", "dvorak"),
        ("[Draw a card ", "Action", "dvorak"),
        ("Roll a die. On a 1 or ", "Action", "dvorak"),
        ("Give an opponent a poison ", "Action", "dvorak"),
        ('Destroy a Thing with "Key', "Action", "dvorak"),
        ('Your Animals have "Action: ', "Thing", "dvorak"),
        ("Choose a number from 1 to 6. Reduce ", "Action", "magic-numbers"),
        ("To plunder a player, ", "rule", "high-seas"),
    ],
)
def test_the_start_of_a_real_text_can_be_finished(start, type, name):
    text = followed(start, type, name, first)
    assert text.startswith(start.rstrip())
    assert status(text, type, name) == "compiled", text


def test_every_offer_has_its_proof():
    text = "Choose "
    offers = after(text).offers
    assert len(offers) > 2
    for offer in offers:
        assert offer.example.startswith(offer.applied_to(text).rstrip())
        assert status(offer.example, "Action", "dvorak") == "compiled"


@pytest.mark.parametrize(
    ("text", "type"),
    [
        ("Destroy an opponent's Building.", "Action"),
        ("Your Animals can't be stolen.", "Thing"),
    ],
)
def test_an_ordinary_card_is_written_by_picking_and_a_few_letters(text, type):
    effort = effort_to_write(text, partial(after, type=type))
    assert effort.unoffered == []
    assert effort.letters <= len(text.split())


@pytest.mark.parametrize(
    ("text", "becomes"),
    [
        ("Des", "Destroy "),
        ("Destroy Brass K", "Destroy Brass Key "),
        ("Destroy a Ani", "Destroy an Animal "),
        ("Draw a card ", "Draw a card. "),
        ("Gain 2 go", "Gain 2 gold "),
        # No card that the ranking was learnt from has this verb.
        ("Annih", "Annihilate "),
    ],
)
def test_an_offer_finishes_a_word_and_sees_to_the_spaces(text, becomes):
    assert becomes in texts_after(text)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Destroy a ", "Ship"),
        ("Destroy Cu", "Cutter"),
        ("Gain 2 ", "morale"),
        ("A Ship gets +1 ", "guns"),
        ("A Ship gains L", "Lucky"),
        ("Destroy a ta", "tapped"),
        ("Unt", "Untap"),
        ("Caro", "Carouse"),
        ("Sin", "Sink"),
        ("Create a ", "Dinghy token"),
        ("Take a card from the q", "quay"),
    ],
)
def test_the_words_of_special_rules_are_offered(text, word):
    assert any(words.startswith(word) for words in words_after(text, "Action", "high-seas"))


def test_the_plain_word_is_offered_and_not_its_synonyms():
    words = words_after("")
    assert "Destroy" in words
    assert not {"Kill", "Trash", "Demolish", "Smash"} & set(words)


def test_only_a_game_with_rounds_is_offered_them():
    assert "End the round " in texts_after("End the r", "Action", "magic-numbers")
    assert not any("round" in words for words in words_after("End the r"))


def test_a_rule_is_not_led_to_contradict_another():
    text = "Each player starts with 3 "
    assert not after(f"{text}morale", "rule", "high-seas").may_end
    assert after(f"{text}rum", "rule", "high-seas").may_end


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("Draw a card from from ", "from "),
        ("Destroy it and ", "it and "),
        ("Gain 9999999 points", "9999999 points"),
        ("Destroy the ugliest Thing. Draw ", "ugliest Thing. Draw "),
    ],
)
def test_a_text_that_leads_nowhere_is_told_where_it_went_wrong(text, wrong):
    found = after(text)
    assert (found.offers, found.may_end) == ((), False)
    assert text[found.wrong_from :] == wrong
    assert found.message


def test_the_result_as_json():
    assert json.loads(json.dumps(after("Destroy Brass K").to_json()))["offers"][0] == {
        "words": "Brass Key",
        "text": "Brass Key ",
        "start": 8,
        "end": 15,
    }


def test_bad_input_is_refused():
    with pytest.raises(UsageError, match="limit"):
        after("Draw a card. " * 200)
    with pytest.raises(UsageError, match="Gadget"):
        after("", "Gadget")
