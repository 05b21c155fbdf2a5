"""impact calls every planted game-breaker too strong and no ordinary card, and mends the first."""

import json
import re
import sys
from itertools import count

import pytest
import yaml

from magicnumbers import UsageError, apply_suggestion, check, impact, load_deck
from magicnumbers.lab.dials import dials
from tests.helpers import ROOT, cli
from tests.lab.decks import action, brawl, harbour, numbers, priced, thing, write_deck


def drafts(cards):
    return [card | {"draft": True} for card in cards]


def bundled(folder, *extra):
    fields = yaml.safe_load((ROOT / "decks/magic-numbers.yaml").read_text(encoding="utf-8"))
    return write_deck(folder / "planted.yaml", [*fields.pop("cards"), *extra], **fields)


#: For each deck, its game-breakers and then some ordinary cards.
PLANTS = {
    bundled: (
        [
            action("Windfall 1", "Gain 20 points."),
            action("Ruin 1", "Each opponent loses all their points."),
            thing("Throne 1", "At the start of your turn, you win the game."),
            thing("Mint 1", "At the end of your turn, gain 15 points."),
            thing("Legacy 1", "At the end of the round, gain 50 points."),
            thing("Lever 1", "Action: Gain 25 points."),
            thing("Blight 1", "At the end of the round, each opponent loses 40 points."),
            # It is stolen in one round in four.
            thing("Tithe 6", "At the end of the round, gain 10 points for each Thing you control."),
        ],
        [action("Tip 2", "Gain 3 points."), thing("Stool 6")],
    ),
    brawl: (
        [
            priced("Doom", "Trick", 1, "Deal 9 damage to each opponent."),
            priced("Plague", "Charm", 1, "At the start of your turn, each opponent loses 7 life."),
            priced("Spring", "Charm", 1, "At the end of your turn, gain 20 life."),
            priced("Cannon", "Charm", 1, "Action: Deal 8 damage to each opponent."),
            priced("Bribe", "Trick", 6, "You win the game."),
            priced("Titan", "Fighter", 1, corner="9"),
        ],
        [priced("Imp", "Fighter", 2, corner="1"), priced("Tonic", "Trick", 1, "Gain 3 life.")],
    ),
}


@pytest.mark.parametrize("deck", PLANTS)
def test_every_game_breaker_is_too_strong_and_no_ordinary_card_is(tmp_path, deck):
    breakers, ordinary = PLANTS[deck]
    cards = impact(deck(tmp_path, *drafts(breakers + ordinary)), drafts=True, suggestions=0).cards
    assert {card.title: card.verdict for card in cards} == {
        **{card["title"]: "too strong" for card in breakers},
        **{card["title"]: "fine" for card in ordinary},
    }
    ranks = [card.rank for card in cards]
    assert ranks == sorted(set(ranks)) and ranks[0] == 1
    assert min(card.trials for card in cards) < 50


def test_breakers_that_are_dealt_do_not_hide_each_other(tmp_path):
    breakers = [action(f"Prize {name}", "Gain 4 points.") for name in "ABCDE"]
    cards = impact(harbour(tmp_path, *breakers), suggestions=0).cards
    verdicts = {card.title: card.verdict for card in cards}
    assert {verdicts[card["title"]] for card in breakers} == {"too strong"}
    assert verdicts["Catch"] == verdicts["Boat"] == "fine"


def test_a_thing_worth_points_is_alive_and_is_kept_from_harm_until_it_can_win(tmp_path):
    planted = drafts([thing("Statue", "Worth 3 points."), thing("Vase", "Worth 1 point.")])
    deck = harbour(tmp_path, action("Smash", "Destroy a Thing.", copies=12), *planted)
    statue, vase = impact(deck, drafts=True, suggestions=0).cards
    assert statue.verdict == "too strong" and "keeping it until late" in statue.reason
    assert vase.verdict == "fine"


def test_a_card_that_grows_with_the_game_is_also_kept_until_late(tmp_path):
    double = action("Double", "Double your score.")
    deck = harbour(tmp_path, *drafts([double]), target_score=12)
    (card,) = impact(deck, drafts=True, suggestions=0).cards
    assert card.verdict == "too strong" and "keeping it until late" in card.reason
    assert card.trials < 50


def test_a_deadlock_is_given_up_long_before_the_last_turn(tmp_path):
    deck = harbour(tmp_path, *drafts([thing("Ice", "Nobody can gain points.")]), max_turns=5_000)
    moves = count()
    impact(deck, drafts=True, games=4, bots="random", stop=lambda: next(moves) < 0)
    assert next(moves) < 5_000


def test_in_a_deck_of_large_numbers_a_card_must_stand_out_further(tmp_path):
    cards = [thing(f"Plain {value}", copies=6) for value in (1, 8, 16, 24)]
    deck = write_deck(
        tmp_path / "deck.yaml", cards, game="magic-numbers", rules={"target_score": 20}
    )
    assert impact(deck, games=40, bots="random", suggestions=0).threshold > 20 / 8


def test_a_card_that_bots_have_no_use_for_gets_no_verdict(tmp_path):
    deck = harbour(tmp_path, *drafts([action("Gift", "Each opponent gains 1 point.")]))
    (card,) = impact(deck, card="Gift").cards
    assert card.verdict == "can't tell" and "Bots chose to play it in 0" in card.reason


def test_a_verdict_is_told_in_games_won_and_says_when_no_number_helps(tmp_path):
    deck = harbour(tmp_path, *drafts([action("Net", "You win.")]))
    told = " ".join(cli("impact", deck, "--card", "Net", "--jobs", 1).stdout.split())
    assert "won 100% (91% to 100%), where an average card wins 50%. More than 65% is" in told
    assert "No other numbers were found" in told


def test_cards_are_named_one_by_one_and_a_bad_draft_does_not_stop_a_review(tmp_path):
    deck = harbour(tmp_path, *drafts([action("Idea", "Frobnicate."), action("Net", "You win.")]))
    options = ("--games", 20, "--jobs", 1, "--bots", "random")
    named = json.loads(
        cli("impact", deck, "--card", "Boat", "--card", "net", *options, "--json").stdout
    )
    net, boat = named["cards"]
    assert (net["title"], net["rank"], net["among"], boat["title"]) == ("Net", 1, 4, "Boat")
    table = cli("impact", deck, "--drafts", *options).stdout
    assert "Idea: can't tell. It cannot be played yet" in table
    assert "Net: too strong" in table and "Boat" not in table


def test_a_value_that_puts_the_magic_number_out_of_reach_gets_a_warning(tmp_path):
    deck = numbers(
        tmp_path, action("Score 20", "Draw a card."), action("Gross 144", "Draw a card.")
    )
    cards = impact(deck, card=["Score 20", "Gross 144"], games=2, bots="random").cards
    warnings = {card.title: card.warnings for card in cards}
    assert "out of reach" in warnings["Gross 144"][0] and not warnings["Score 20"]


def test_a_suggestion_is_saved_and_then_measures_as_fine(tmp_path):
    deck = numbers(tmp_path, action("Jackpot 1", "Gain 25 points."))
    deck.write_text(before := f"# Mine.\n{deck.read_text()}")
    options = ("impact", deck, "--card", "Jackpot 1", "--jobs", 1, "--json")
    (card,) = json.loads(cli(*options, "--apply").stdout)["cards"]
    text = card["suggestions"][0]["text"]
    assert re.fullmatch(r"Gain (1 point|[2-7] points)\.", text)
    assert deck.read_text() == before.replace("Gain 25 points.", text)
    assert json.loads(cli(*options).stdout)["cards"][0]["verdict"] == "fine"


def test_stats_are_mended_too_but_not_on_a_card_that_has_changed(tmp_path):
    titan, relic = (
        priced("Titan", "Fighter", 1, corner="9"),
        priced("Relic", "Fighter", 90, corner="1"),
    )
    deck = brawl(tmp_path, *drafts([titan, relic]))
    strong, dead = impact(deck, drafts=True).cards
    assert int(strong.suggestions[0].changes["corner"]) < 4
    assert dead.verdict == "dead" and dead.suggestions[0].stats["cost"] < 9
    apply_suggestion(deck, dead.suggestions[0])
    assert load_deck(deck).cards[-1].stats == dead.suggestions[0].stats
    with pytest.raises(UsageError, match="has changed"):
        apply_suggestion(deck, dead.suggestions[0])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_at_a_terminal_the_user_picks(tmp_path):
    pexpect = pytest.importorskip("pexpect")
    deck = harbour(tmp_path, action("Whale", "Gain five points."))
    command = ["-m", "magicnumbers", "impact", str(deck), "--card", "Whale", "--apply", "--jobs=1"]
    terminal = pexpect.spawn(sys.executable, command, encoding="utf-8", timeout=60)
    terminal.expect('1  Write "Gain one point."')
    assert "five" in deck.read_text()
    terminal.sendline("1")
    terminal.expect("Changed Whale")
    terminal.close()
    assert "Gain one point." in deck.read_text()


@pytest.mark.parametrize(
    ("text", "furthest"),
    [
        ("Draw twenty-five cards.", ["Draw one card.", "Draw 100 cards."]),
        ("Draw 1 card.", ["Draw 15 cards."]),
        ("Your Fighters get +4/+2.", ["Your Fighters get +1/+1.", "Your Fighters get +15/+8."]),
        ("Destroy Plan 9.", []),
    ],
)
def test_other_numbers_are_written_as_the_card_wrote_them(tmp_path, text, furthest):
    deck = check(harbour(tmp_path, thing("Plan 9"), action("Idea", text, draft=True))).deck
    assert [dial[-1].card.text for dial in dials(deck, deck.cards[-1], is_dead=False)] == furthest
