"""The table, on a real server."""

import re
from dataclasses import replace

import pytest

from magicnumbers.api.exporting import export
from magicnumbers.base.problems import InputError
from magicnumbers.deck import Card
from magicnumbers.deck.rules import DEFAULTS
from tests.exports import portable
from tests.exports.decks import AWKWARD, POND, deck_of, jumbles, numbered, ruled, warnings_of


@pytest.fixture
def sit(players, tmp_path):
    """Ann pastes the table for a deck, and both players join it.

    The test fails if the table did arithmetic on anything that PennMUSH takes for no number.
    """
    ann, bob = players

    def sit(deck, *, strict=True):
        script = export("mush-table", deck, tmp_path / "table.mush").path.read_text("ascii")
        pasted = ann.types(portable.strict(script) if strict else script)
        assert "is ready" in pasted
        assert not re.search("Huh|#-1|Permission|don't see", pasted)
        ann.types("table join")
        bob.types("table join")
        ann.hears()
        return ann, bob

    yield sit
    ann.hears()
    noted = "iter(lcon(here),if(hastype(##,thing),get(##/NOT_NUMBERS)),,@@)"
    assert ann.types(f"think <[{noted}]>") == "<>"


def cards_in(text):
    """Titles by number."""
    return dict(re.findall(r"(?m)^ *(c?\d+)\. (.*?)(?: \(.*\))?$", text))


def hand(player):
    player.hears()
    return cards_in(player.types("table hand"))


def magic_numbers(*cards, **rules):
    return deck_of(*cards, game="magic-numbers", rules=replace(DEFAULTS["magic-numbers"], **rules))


@pytest.mark.parametrize("strict", [False, True])
def test_two_players_play_a_round_of_magic_numbers(sit, strict):
    ann, bob = sit("magic-numbers", strict=strict)
    assert "shuffles" in ann.types("table shuffle")
    assert "deals 6 cards each" in ann.types("table deal")
    assert len(hand(ann) | hand(bob)) == 12

    revealed = bob.types("table reveal")
    magic = sum(map(int, re.findall(r"turns up .*, (\d+)\)", revealed)))
    assert revealed.count("turns up") == 3
    assert f"The Magic Number is {magic}." in revealed

    points = {ann: 0, bob: 0}
    for player in [ann, bob] * 200:
        player.hears()
        things = re.findall(r"(?m)^(\d+)\. .* \(Thing.*, (\d+)\)$", player.types("table hand"))
        if not things:
            player.types("table draw")
            continue
        number, value = things[0]
        points[player] += int(value)
        said = player.types(f"table play {number}")
        assert f"Tally {sum(points.values())}, Magic Number {magic}." in said
        assert ("has reached it" in said) == (sum(points.values()) >= magic)
        if "has reached it" in said:
            break
    if not hand(player) and sum(points.values()) == magic:
        points[player] = magic

    scored = ann.types("table endround")
    for player, score in points.items():
        assert f"{player.name} scores {score} and has {score}." in scored
    assert hand(ann) == hand(bob) == {}


def test_going_out_on_the_magic_number_scores_every_thing(sit):
    deck = magic_numbers(Card("Five", "Thing", copies=12), hand_size=1, target_score=20)
    ann, bob = sit(deck)
    ann.types("table deal\ntable draw 2\ntable reveal")
    assert "The Magic Number is 20." in bob.types("table contribute five")
    ann.types("table play five\ntable play five")
    bob.types("table draw\ntable play five")
    assert "last card" in bob.types("table play five")
    scored = bob.types("table endround")
    assert f"{ann.name} scores 10" in scored
    assert f"{bob.name} scores 20" in scored
    assert f"{bob.name} wins with 20 points!" in scored


def test_cards_may_change_the_tally_and_the_magic_number(sit):
    ann, _ = sit(magic_numbers(Card("Five", "Thing", copies=20), reach="exact"))
    ann.types("table deal\ntable reveal\ntable play five")
    assert "Tally 7, Magic Number 15." in ann.types("table tally +2")
    assert ann.types("table magic -9").endswith("Tally 7, Magic Number 6.")
    assert "has reached it" in ann.types("table tally 6")
    assert "Tally 1," in ann.types("table destroy five")


def test_a_hand_is_seen_by_its_holder_alone(sit):
    ann, bob = sit(numbered(20))
    seen_by_ann = ann.types("table deal")
    bob.types("table draw\ntable hand\ntable bury " + next(iter(hand(bob))))
    held = hand(bob)
    seen_by_ann += "\n" + ann.types("table look\ntable discards\ntable hand")
    assert len(held) == 5
    assert not held.keys() & set(re.findall(r"(\d+)\. Card", seen_by_ann))

    ann_number = ann.types("think num(me)")
    snooped = bob.types(f"think get(Test/HAND_{ann_number})\nthink u(Test/DO_HAND)\nexamine Test")
    assert "PERMISSION DENIED" in snooped
    assert "HAND_" not in snooped
    assert "no card" in ann.types(f"table play {next(iter(held))}")
    assert "no card" in ann.types(f"table take {next(iter(held))}")

    bob.types(f"table show {ann.name}")
    assert cards_in(ann.hears()) == held


def test_cards_move_between_hands_the_table_and_the_piles(sit):
    ann, bob = sit(
        deck_of(
            Card("Teapot", "Thing", "Action: Pour."),
            Card("Count to Ten", "Action", "Wait."),
            Card("Saucer", "Thing"),
            Card("Spoon", "Thing"),
            Card("How to play", "Rules"),
        )
    )
    assert "draws 4 cards" in ann.types("table draw 9")
    assert "nothing left" in bob.types("table draw")

    assert "Which one?" in ann.types("table play s")
    ann.types("table play teapot\ntable discard spoon\ntable give count to ten to bob")
    assert "You get 2. Count to Ten (Action)\nWait." in bob.hears()
    assert "Action: Pour." in ann.types("table use tea")
    bob.types("table play 2")
    ann.types(f"table give teapot to {bob.name}")
    assert ann.types("table look").splitlines() == [
        "Draw pile 0, discards 2.",
        "Set aside:",
        "  5. How to play (Rules)",
        f"{ann.name}: score 0, 1 in hand.",
        f"{bob.name}: score 0, 0 in hand.",
        "  1. Teapot (Thing)",
    ]

    ann.types("table destroy teapot")
    assert list(cards_in(ann.types("table discards"))) == ["1", "2", "4"]
    bob.types("table steal ann\ntable take spoon\ntable control teapot")
    assert sorted(hand(bob).values()) == ["Saucer", "Spoon"]
    assert "shuffled to refill" in ann.types("table draw")
    assert hand(ann) == {"2": "Count to Ten"}

    bob.types("table leave")
    assert "Draw pile 3, discards 0." in ann.types("table shuffle\ntable look")
    assert "Draw pile 4, discards 0." in ann.types("table newgame\ntable look")


def test_copies_in_front_of_different_players_must_be_told_apart(sit):
    ann, bob = sit(deck_of(Card("Teapot", "Thing", copies=2)))
    ann.types("table deal 1\ntable play teapot")
    bob.types("table play teapot")
    assert "Which one?" in bob.types("table destroy teapot")
    assert "discards 0" in bob.types("table look")


def test_scores_and_counters(sit):
    ann, bob = sit(deck_of(Card("Teapot", "Thing"), counters=("gold", "draw")))
    ann.types("table score 10\ntable score -3\ntable gold +2 for bob\ntable draw-2 +1")
    assert "Give a whole number: 5 sets it, and" in ann.types("table score lots")
    look = bob.types("table look")
    assert f"{ann.name}: score 7, gold 0, draw-2 1," in look
    assert f"{bob.name}: score 0, gold 2, draw-2 0," in look


def test_awkward_text_reads_back_exactly(sit):
    texts = AWKWARD + jumbles(150)
    ann, bob = sit(deck_of(*(Card(f"T{text}", "Thing", text, flavor=text) for text in texts)))
    for number, text in enumerate(texts, 1):
        expected = f'{number}. T{text} (Thing)\n{text}\n"{text}"'
        assert bob.types(f"table read {number}") == expected
    assert ann.hears() == ""


def test_awkward_text_stays_text_wherever_it_is_shown(sit):
    ann, bob = sit(
        deck_of(
            *(Card(text, "Thing", text) for text in AWKWARD),
            name="[add(1,2)]; 100%",
            description="\n".join(AWKWARD * 20),
        )
    )
    drawn = ann.types(f"table draw {len(AWKWARD)}")
    for number, text in enumerate(AWKWARD, 1):
        shown = f"{number}. {text} (Thing)\n{text}"
        assert shown in drawn
        bob.hears()
        ann.types(f"table play {number}")
        assert bob.hears() == f"{ann.name} plays {shown}"
    assert ann.types("table rules").split() == [
        "[add(1,2)];",
        "100%",
        *" ".join(AWKWARD * 20).split(),
    ]
    assert "A card table for [add(1,2)]; 100%." in ann.types("look card table")
    assert ann.types("boom").startswith("Huh?")


@pytest.mark.parametrize("verb", ["", "read", "play", "give 1 to", "score", "score 1 for", "draw"])
def test_what_a_player_types_is_never_run_by_the_table(sit, verb):
    ann, bob = sit(numbered(3))
    bob.types(rf"table {verb} \[remit(here,BOOM)\]\;@emit BOOM")
    assert ann.hears() == ""


def test_help_lists_commands_that_all_answer(sit):
    ann, _ = sit("magic-numbers")
    verbs = re.findall(r"(?m)^table (\w+)", ann.types("table help"))
    assert {"join", "deal", "hand", "give", "score", "tally", "magic"} <= set(verbs)
    for verb in verbs:
        answer = ann.types(f"table {verb}")
        assert answer
        assert not re.search("#-1|does not know|Huh", answer), verb
        ann.types("table join")
    assert "table help" in ann.types("table juggle")


def test_only_those_who_joined_may_move_cards(sit):
    _, bob = sit(numbered(3))
    bob.types("table leave")
    assert bob.types("table draw") == 'Type "table join" first.'


def test_the_largest_deck_loads_and_plays(sit):
    ann, _ = sit(numbered(1000), strict=False)
    assert "1000. Card 999" in ann.types("table read card 999")
    assert "There is no card" in ann.types("table read teapot")
    ann.types("table deal 500")
    assert ann.types("table look").count("500 in hand") == 2


def test_a_larger_one_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds 1,000 cards"):
        export("mush-table", numbered(1001), tmp_path / "table.mush")


def test_a_title_with_no_number_is_refused_unless_told_to_carry_on(tmp_path):
    deck, path = magic_numbers(Card("Teapot", "Thing")), tmp_path / "table.mush"
    with pytest.raises(InputError, match='no number was found in a title: "Teapot"'):
        export("mush-table", deck, path)
    assert '"Teapot": counts as 0' in warnings_of(export("mush-table", deck, path, carry_on=True))


@pytest.mark.parametrize("deck", ["magic-numbers", "pinks", numbered(3), POND])
def test_it_uses_only_what_both_servers_have(tmp_path, deck):
    script = export("mush-table", deck, tmp_path / "table.mush").path.read_text("ascii")
    assert set(re.findall(r"(?<![%\w])(\w+)\(", script)) <= portable.FUNCTIONS
    assert set(re.findall(r"(?m)(?:^|(?<=:)(?=@))(&|[@\w]+)", script)) <= portable.COMMANDS


def test_players_numbers_start_where_the_rules_say(sit):
    ann, bob = sit(POND)
    assert f"{bob.name}: score 0, life 20, gold 3," in ann.types("table look")
    assert "from 20 to 16." in ann.types(f"table life -4 for {bob.name}")
    assert f"{bob.name}: life 20" in ann.types("table newgame\ntable life")
    assert "2. Each player starts with 20 life and 3 gold." in ann.types("table rules")


def test_types_and_piles_follow_the_rules(sit):
    ann, bob = sit(POND)
    assert "Draw pile 8, discards 0.\nThe hoard has 2 cards." in ann.types("table look")
    assert "Gain 2 gold." in ann.types("table fetch ripple\ntable play ripple")
    assert "Draw pile 6, discards 1." in ann.types("table fetch pike\ntable play pike\ntable look")
    assert "Name one of these piles: hoard" in ann.types("table from the pond")
    assert "That pile is empty." in ann.types("table from hoard\n" * 3)
    assert list(hand(ann).values()) == ["Black Pearl"] * 2
    assert "Pearl" not in bob.hears()
    assert "deals 2 cards each" in ann.types("table deal")
    assert ann.types("table turnup 2").count("turns up") == 2


def test_a_token_vanishes_when_it_leaves_play(sit):
    ann, bob = sit(POND)
    assert "Frog (Beast, bite: 1, hide: 2)" in ann.types("table token frog")
    bob.types("table token frog\ntable leave")
    ann.hears()
    assert ann.types("table look").count("Frog") == 1
    assert "destroys" in ann.types("table destroy frog")
    seen = ann.types("table look")
    assert "Draw pile 8, discards 0." in seen and "Frog" not in seen


def test_a_special_rule_is_only_text(sit):
    ann, _ = sit(ruled(["[add(1,2)] %n;@emit BOOM"], Card("Pot", "Thing")))
    assert ann.types("table rules").endswith("1. [add(1,2)] %n;@emit BOOM")


def test_the_figures_can_be_used_before_any_is_set(sit):
    ann, _ = sit(magic_numbers(Card("Tricycle 3", "Thing", copies=8), hand_size=1, reveal=2))
    assert "Tally 0, Magic Number not yet revealed." in ann.types("table look")
    assert "Tally 3, Magic Number not yet" in ann.types("table deal\ntable play tricycle")
    assert "Give a number from 1" in ann.types("table draw lots")
    assert "Tally 3, Magic Number 5." in ann.types("table magic +5")
    assert f"{ann.name} scores 3 and has 3." in ann.types("table endround")


def test_the_strict_table_does_complain_of_an_empty_value(sit):
    ann, _ = sit(numbered(3))
    ann.types("&DO_FLIP Test=u(STRICT_add,v(UNSET),1)\ntable flip")
    assert ann.types("think get(Test/NOT_NUMBERS)\n&NOT_NUMBERS Test=") == "add(,1)"


@pytest.mark.parametrize("strict", [False, True])
def test_a_round_of_pinks(sit, strict):
    ann, bob = sit("pinks", strict=strict)
    assert "4 NOS cards" in ann.types("table deal")
    totals = {}
    for player in (ann, bob):
        assert "has not chosen" in ann.types("table reveal")
        title = next(iter(hand(player).values()))
        totals[player] = int(title)
        player.types(f"table choose {title}")
    assert ann.hears() == f"{bob.name} lays a card face down."
    assert f"{ann.name} {totals[ann]}, {bob.name} {totals[bob]}." in ann.types("table reveal")
    totals[bob] += int(re.search(r"boosts with c\d+\. (\d+)", bob.types("table boost"))[1])

    look = ann.types("table endround\ntable look")
    for player, total in totals.items():
        behind = max(totals.values()) - total
        assert f"{player.name}: handicap {behind}, wins {int(not behind)}," in look
    assert "Draw pile 24, discards 9." in look
    assert "New cards go under" in ann.types("table deal\n" * 4)
    assert len(hand(ann) | hand(bob)) == 32
