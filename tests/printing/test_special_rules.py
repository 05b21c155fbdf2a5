"""What a deck's special rules put on paper: badges, reminders, tokens and rules cards."""

from dataclasses import replace

import pytest

from magicnumbers.api.decks import load_deck
from magicnumbers.api.printing import card_image, print_deck
from magicnumbers.printing.images import png_files
from tests.printing.paper import MM, Rect, deck_file, header_colour, printed, squeezed

RULES = [
    "Ships are Things. Orders are Actions.",
    "Each player starts with 5 rum.",
    "To play a card, pay rum equal to its cost.",
    "A Ship's corner shows its guns/hull.",
    'Sturdy means "This can\'t be destroyed by Actions."',
    'Salvage N means "When this is destroyed, gain N rum."',
]
DINGHY = "A Dinghy token is a Ship with 1 guns and 2 hull."
TUG = {"title": "Tug", "type": "Ship", "corner": "4/5", "stats": {"cost": 3}}
ORDER = {"title": "Ahoy", "type": "Order"}
PADDING = " When an opponent draws a card, you may draw a card."


def fleet(folder, *cards, rules=RULES, **settings):
    return deck_file(folder, *cards, special_rules=rules, **settings)


def only_card(deck, **options):
    [page] = printed(deck, rules=False, **options)
    [card] = page.cards()
    return page, card


def fanned(page, card):
    """The letters that show when the next card covers all but the left edge."""
    return page.text(Rect(card.left, card.bottom + 30 * MM, card.left + 17 * MM, card.top))


@pytest.mark.parametrize("low_ink", [False, True])
def test_cost_and_stats_read_in_a_fanned_hand(tmp_path, low_ink):
    page, card = only_card(fleet(tmp_path, TUG), low_ink=low_ink)
    assert fanned(page, card) == "3RUM4GUNS5HULL"
    assert all(letter.points >= 18 for letter in page.letters(card) if letter.char.isdigit())
    assert "4/5" not in page.text(card) and "cost" not in page.text(card)


def test_a_card_with_no_cost_shows_that_it_is_free(tmp_path):
    assert fanned(*only_card(fleet(tmp_path, ORDER))) == "0RUM"


def test_a_cost_may_come_from_the_corner(tmp_path):
    rules = [*RULES[:3], "The corner shows a card's cost."]
    page, card = only_card(fleet(tmp_path, {**ORDER, "corner": "2"}, rules=rules))
    assert fanned(page, card) == "2RUM" and page.text(card).count("2") == 1


@pytest.mark.parametrize(
    "text",
    [
        "Cost 3, Sturdy, guns 4, hull 5.",
        "Guns: 4, 5 HP, cost 3. When this is destroyed, gain 1 rum.",
        "Costs three. When this is destroyed, gain 1 rum. 4 guns, hull 5.",
        "Cost 3, guns 4\nHP: 5\nSing a shanty.",
    ],
)
def test_stats_may_come_from_a_line_of_the_text(tmp_path, text):
    rules = [*RULES[:3], "Ships have guns and hull.", "HP means hull.", RULES[4]]
    page, card = only_card(fleet(tmp_path, {"type": "Ship", "text": text}, rules=rules))
    assert fanned(page, card) == "3RUM4GUNS5HULL"


def test_a_card_that_is_not_in_the_deck_yet_shows_the_stats_in_its_text(tmp_path):
    deck = load_deck(fleet(tmp_path, {**ORDER, "text": "Draw a card."}))
    typed = replace(deck.cards[0], text="Cost 3. Draw a card.")
    stated = deck.ruled(replace(typed, stats={"cost": 3}))
    assert card_image(deck, typed, width=100).data == card_image(deck, stated, width=100).data


def test_a_rule_that_is_not_understood_is_printed_and_named(tmp_path):
    deck = fleet(tmp_path, TUG, rules=[*RULES, "Whoever last saw the sea goes first."])
    [warning] = print_deck(deck, tmp_path / "cards.pdf").warnings
    assert (warning.message, warning.severity) == ("special rule 7 cannot be enforced", "warning")
    assert "saw the sea" in warning.place.source
    assert any("Whoeverlastsawthesea" in p.text(c) for p in printed(deck) for c in p.cards())


def test_with_no_costs_a_lone_stat_takes_the_ribbon(tmp_path):
    rules = [RULES[0], "A Ship's corner shows its hull."]
    page, card = only_card(fleet(tmp_path, {"type": "Ship", "corner": "7"}, rules=rules))
    assert page.text(Rect(card.left, card.top - 20 * MM, card.left + 17 * MM, card.top)) == "7HULL"


def test_a_corner_that_is_no_stat_follows_the_type(tmp_path):
    page, card = only_card(fleet(tmp_path, {**ORDER, "corner": "Rare"}))
    assert "Order·Rare" in page.text(card)


@pytest.mark.parametrize("size", ["poker", "mini", "tarot"])
@pytest.mark.parametrize(("extra", "sentences"), [(0, 1), (0, 6), (1, 6), (5, 1), (14, 4)])
def test_every_stat_is_printed_and_no_badge_covers_a_word(tmp_path, size, extra, sentences):
    stats = {f"z{chr(97 + at)}": 20 + at for at in range(extra)}
    text = PADDING.strip() * sentences
    [page] = printed(
        fleet(tmp_path, {**TUG, "stats": stats, "text": text}), rules=False, card_size=size
    )
    assert squeezed(text) in page.text()
    assert all(str(n) in page.text() and name in page.text().lower() for name, n in stats.items())
    capitals = [c.box.grown(1) for c in page.letters() if c.char in "GUNLZ"]
    words = [c.box for c in page.letters() if c.font == "FiraSans-Regular"]
    assert not any(capital.overlaps(word) for capital in capitals for word in words)


def test_a_type_is_coloured_as_the_rules_make_it(tmp_path):
    deck = fleet(tmp_path, TUG, ORDER, {"type": "Thing"}, {"type": "Action"})
    [page] = printed(deck, rules=False)
    ship, order, thing, action = (header_colour(page, card) for card in page.cards())
    assert (ship, order) == (thing, action) and ship != order


def test_a_type_takes_the_colour_of_what_it_is_a_kind_of(tmp_path):
    rules, theme = [*RULES, "Sloops are Ships."], {"type_colors": {"Ships": "#063"}}
    page, card = only_card(fleet(tmp_path, {**TUG, "type": "Sloop"}, rules=rules, theme=theme))
    assert header_colour(page, card) == (0, 0x66, 0x33)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Salvage 2.", "Salvage 2. (When this is destroyed, gain 2 rum.)"),
        (
            "Sturdy. Action: Draw a card.",
            "Sturdy. (This can't be destroyed by Actions.) Action: Draw a card.",
        ),
        (
            "Sturdy, Salvage 1.",
            "Sturdy, Salvage 1. (Sturdy: This can't be destroyed by Actions.) "
            "(Salvage 1: When this is destroyed, gain 1 rum.)",
        ),
        (
            "Your Ships have Sturdy.",
            "Your Ships have Sturdy. (Sturdy: This can't be destroyed by Actions.)",
        ),
        ("Sturdy (No Action sinks it.)", "Sturdy (No Action sinks it.)"),
        ("Destroy Sturdy Barge.", "Destroy Sturdy Barge."),
    ],
)
def test_a_keyword_gets_its_reminder(tmp_path, text, shown):
    deck = fleet(tmp_path, {**TUG, "text": text}, {**TUG, "title": "Sturdy Barge"})
    page, card = only_card(deck, only=["Tug"])
    assert page.text(card).endswith(squeezed(shown) + "3RUM4GUNS5HULL")


BOARD = "To board a player, take 2 rum from them."
FISH = "To fish N, draw N cards. Then discard a card."


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Board an opponent. Board them again.", f"Board an opponent. ({BOARD}) Board them again."),
        ("You can't be boarded.", f"You can't be boarded. ({BOARD})"),
        ("Fish 3.", "Fish 3. (To fish 3, draw 3 cards. Then discard a card.)"),
        ("Board an opponent. (Take 2 rum.)", "Board an opponent. (Take 2 rum.)"),
        ("Destroy Fish Wife.", "Destroy Fish Wife."),
    ],
)
def test_a_decks_own_verb_gets_its_reminder(tmp_path, text, shown):
    rules = [*RULES, f"Rum can't go above 9. {BOARD} {FISH}"]
    deck = fleet(tmp_path, {**TUG, "text": text}, {**TUG, "title": "Fish Wife"}, rules=rules)
    page, card = only_card(deck, only=["Tug"])
    assert page.text(card).endswith(squeezed(shown) + "3RUM4GUNS5HULL")
    assert "FiraSans-Bold" not in {c.font for c in page.letters(card) if c.char in "Bs"}


def test_a_keyword_is_bold_and_its_reminder_small_and_italic(tmp_path):
    page, card = only_card(fleet(tmp_path, {**TUG, "text": "Salvage 2."}))
    keyword, reminder = (next(c for c in page.letters(card) if c.char == x) for x in "vW")
    assert (keyword.font, reminder.font) == ("FiraSans-Bold", "FiraSans-Italic")
    assert 8 < reminder.points < keyword.points


def test_a_reminder_is_dropped_before_the_text_gets_small(tmp_path):
    cards = [{**TUG, "text": "Salvage 2." + PADDING * count} for count in range(9)]
    [page] = printed(fleet(tmp_path, *cards), rules=False)
    reminded = [card for card in page.cards() if "gain2rum" in page.text(card)]
    assert 2 <= len(reminded) < 6 and reminded == page.cards()[: len(reminded)]
    assert min(c.points for card in reminded for c in page.letters(card) if c.char == "v") > 8.5


def test_the_rules_are_numbered_and_flow_over_cards(tmp_path):
    rules = [*RULES, *(f"When you play a Ship, gain {count} rum." for count in range(1, 30))]
    [page] = printed(
        fleet(tmp_path, ORDER, rules=rules, description="Set sail."), only=[], rules=True
    )
    cards = [page.text(card) for card in page.cards()]
    bodies = [card.split(f"of{len(cards)}", 1)[1] for card in cards]
    numbered = "".join(f"{number}.{rule}" for number, rule in enumerate(rules, 1))
    assert "".join(bodies) == squeezed("Set sail." + numbered)
    assert len(cards) > 2 and all(body.endswith((".", '"')) for body in bodies)


def test_the_rules_cards_say_where_the_stats_of_a_corner_have_gone(tmp_path):
    [page] = printed(fleet(tmp_path, TUG), only=[], rules=True)

    assert squeezed("Its corner's stats are in the badges below.") in page.text()


def test_tokens_come_with_the_deck_and_have_their_own_back(tmp_path):
    deck = fleet(tmp_path, TUG, rules=[*RULES, DINGHY])
    front, back = printed(deck, rules=False, backs="duplex")
    assert [fanned(front, card) for card in front.cards()[1:]] == ["✦TOKEN1GUNS2HULL"] * 4
    assert front.text().count("Dinghy") == back.text().count("Token") == 4


def test_a_tokens_keywords_are_its_text(tmp_path):
    rules = [*RULES, "A Raft token is a Ship with 1 guns, 2 hull and Salvage 3."]
    page, card = only_card(fleet(tmp_path, TUG, rules=rules, theme={"tokens": 1}), only=["Raft"])
    assert fanned(page, card) == "✦TOKEN1GUNS2HULL"
    assert squeezed("Salvage 3. (When this is destroyed, gain 3 rum.)") in page.text(card)


@pytest.mark.parametrize(
    ("theme", "only", "summary"),
    [
        ({"tokens": 2}, None, "1 card and 2 tokens on 1 page"),
        ({"tokens": 0}, None, "1 card on 1 page"),
        ({}, ["Tug"], "1 card on 1 page"),
        ({}, ["dinghy"], "4 tokens on 1 page"),
    ],
)
def test_how_many_tokens_are_printed(tmp_path, theme, only, summary):
    deck = fleet(tmp_path, TUG, rules=[*RULES, DINGHY], theme=theme)
    assert print_deck(deck, tmp_path / "cards.pdf", only=only, rules=False).summary == summary


def test_a_print_shop_gets_the_tokens_and_the_rules(tmp_path):
    files, _ = png_files(load_deck(fleet(tmp_path, TUG, rules=[*RULES, DINGHY])))
    assert {"tokens/1-dinghy_x4.png", "tokens/back.png", "rules/rules-1.png"} < set(files)


def test_a_card_that_is_not_in_the_deck_yet_is_drawn_by_its_rules(tmp_path):
    deck = load_deck(fleet(tmp_path, TUG))
    [tug] = deck.cards
    assert card_image(deck, replace(tug, ruled=None)).data == card_image(deck, tug).data


@pytest.mark.parametrize(
    ("old", "new", "pulled"),
    [
        ("guns/hull", "hull/guns", {"Tug", "Dinghy token"}),
        ("rum", "grog", {"Tug", "Ahoy"}),
        ("gain N rum", "draw N cards", {"Tug"}),
        ("Orders are Actions", "Orders are Things", {"Ahoy"}),
        ("2 hull", "3 hull", {"Dinghy token"}),
        ("5 rum", "6 rum", set()),
    ],
)
def test_a_changed_rule_reprints_just_the_cards_that_show_it(tmp_path, old, new, pulled):
    cards, rules = [{**TUG, "text": "Salvage 2."}, ORDER], [*RULES, DINGHY]
    printed(fleet(tmp_path, *cards, rules=rules), remember=True)
    deck = fleet(tmp_path, *cards, rules=[rule.replace(old, new) for rule in rules])
    pull = print_deck(deck, tmp_path / "cards.pdf", changed=True).pull
    assert {line.split(" (")[0] for line in pull} == {*pulled, "Rules cards"}


def test_the_rules_cards_are_reprinted_when_they_gain_the_line_about_badges(tmp_path):
    printed(fleet(tmp_path, ORDER), remember=True)
    pull = print_deck(fleet(tmp_path, ORDER, TUG), tmp_path / "cards.pdf", changed=True).pull
    assert pull == ("Rules cards (1 copy; changed)",)


def test_the_line_about_badges_is_there_for_a_corner_of_one_stat_too(tmp_path):
    rules = [*RULES[:3], "A Ship's corner shows its hull."]
    [page] = printed(fleet(tmp_path, {**TUG, "corner": "5"}, rules=rules))
    assert "inthebadgesbelow" in page.text(page.cards()[-1])
