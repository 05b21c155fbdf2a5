"""What a run counts, and what it finds."""

import json
import shlex
from collections import Counter

import pytest

from magicnumbers import UsageError, simulate
from magicnumbers.api.simulating import replay
from tests.helpers import cli
from tests.lab.decks import PING_PONG, action, harbour, numbers, thing, write_deck

NEVER = action("Locked 1", "Play this only if you control 40 or more Things. Draw a card.")


def cards_of(simulation):
    return {card["title"]: card for card in simulation.to_json()["cards"]}


def headlines(simulation):
    return [finding.headline for finding in simulation.findings]


def test_the_counts_agree_with_the_games_transcripts(tmp_path):
    deck, options = numbers(tmp_path), {"bots": "random", "seed": 4}
    run = simulate(deck, games=12, **options)
    games = [replay(deck, game=number, **options) for number in range(1, 13)]
    lines = [line for game in games for line in game.transcript()]

    def count(words):
        return sum(words in line for line in lines)

    document, winners = run.to_json(), Counter(seat for game in games for seat in game.winners)
    assert run.wins_by_seat == [winners[seat] for seat in range(3)]
    assert run.decisions == sum(game.to_json()["decisions"] for game in games)
    assert document["round_endings"]["number"] == count("the tally has reached") > 0
    assert document["turns_per_game"]["value"] == round(count("'s turn.") / 12, 4)
    assert document["rounds_per_game"]["value"] == round(count("are turned up") / 12, 4)
    assert cards_of(run)["Plain 7"]["played"] == count("plays Plain 7") > 0


def test_a_card_that_can_never_be_played_is_flagged(tmp_path):
    run = simulate(harbour(tmp_path, NEVER, hand_limit="none"), games=60, bots="random")
    locked = cards_of(run)["Locked 1"]
    assert locked["flags"] == ["never played"]
    assert locked["stuck"] == locked["drawn"] > 20
    assert headlines(run)[0] == "Locked 1 is never played."


def test_one_game_is_no_evidence_against_a_card():
    run = simulate(games=1, bots="random")
    assert [card["title"] for card in cards_of(run).values() if card["flags"]] == []
    assert "This is too few games to say much." in headlines(run)


def test_text_that_never_does_anything_is_flagged_but_a_standing_rule_is_not(tmp_path):
    idle = thing("Idle 2", "Whenever you control 40 or more Things, draw a card.")
    quiet = thing("Quiet 1", "Your Things are worth 1 more.")
    cards = cards_of(simulate(numbers(tmp_path, idle, quiet), games=80, bots="random"))
    assert "never effective" in cards["Idle 2"]["flags"]
    assert cards["Quiet 1"]["effective"] is None
    assert cards["Take 2"]["effective"] == cards["Take 2"]["played"] > 0


def test_a_winning_card_stands_out_and_its_equals_do_not(tmp_path):
    twins = [action(f"Twin {n}", "Gain 1 point.") for n in range(40)]
    deck = harbour(tmp_path, action("Jackpot", "You win."), *twins)
    cards = cards_of(simulate(deck, games=400, bots="random"))
    assert cards["Jackpot"]["flags"] == ["wins often"]
    assert [title for title, card in cards.items() if "Twin" in title and card["flags"]] == []


def test_going_first_in_a_race_is_found_to_be_an_advantage(tmp_path):
    deck = write_deck(tmp_path / "race.yaml", [action("Win", "You win.", copies=20)])
    run = simulate(deck, games=20, players=2)
    assert run.wins_by_seat == [20, 0]
    assert headlines(run)[0] == "Seat 1 has a real advantage."


def test_bots_take_each_seat_in_turn(tmp_path):
    cards = [action("Win", "You win.", copies=20)]
    deck = write_deck(tmp_path / "race.yaml", cards)
    seats = [replay(deck, game=n, players=2, bots="greedy,random").transcript()[1] for n in (1, 2)]
    assert seats == [
        "Player 1 is the greedy bot, Player 2 is the random bot.",
        "Player 1 is the random bot, Player 2 is the greedy bot.",
    ]


@pytest.mark.parametrize(("option", "title"), [("fact_rate", "Specs 4"), ("offer_rate", "Greet 5")])
def test_facts_and_offers_follow_their_rates(tmp_path, option, title):
    never, always = (
        simulate(numbers(tmp_path), games=25, bots="random", **{option: rate}) for rate in (0, 1)
    )
    assert cards_of(never)[title]["effective"] == 0
    assert cards_of(always)[title]["effective"] == cards_of(always)[title]["played"] > 0
    assert always.to_json()[option] == 1
    assert "100% of the time" in "\n".join(always.summary())


def test_manual_cards_are_stated(tmp_path):
    run = simulate(harbour(tmp_path, action("Mime", "Act out a film.", manual=True)), games=3)
    assert cards_of(run)["Mime"]["flags"] == ["manual"]
    assert "Manual cards were played as blanks: Mime." in run.summary()


def test_mutual_triggers_are_stopped_named_and_replayable(tmp_path):
    deck = harbour(tmp_path, *PING_PONG, name="my table")
    run = simulate(deck, games=4, players=2, bots="random", seed=1, rules={"target_score": 9})
    document = run.to_json()
    (loop,) = document["loops"]
    assert loop["cards"] == ["Ping", "Pong"]
    assert (run.endings["limit"], document["draws"]) == (loop["games"], 0)
    assert headlines(run)[0] == "An endless loop runs through Ping and Pong."
    assert "Some games never end." not in headlines(run)

    story = cli(*shlex.split(loop["command"])[1:]).stdout.splitlines()
    assert "an endless chain runs through Ping and Pong" in story[-1]
    assert story[-2].startswith("... and so on") and len(story) < 400


def test_a_long_chain_that_is_winning_runs_to_its_end(tmp_path):
    snowball = thing("Snowball", "Whenever you gain points, gain 1 point.", copies=10)
    run = simulate(harbour(tmp_path, snowball, target_score=2000), games=2, bots="random")
    assert run.endings == {"score": 2}


def test_draws_and_overlong_games_are_not_loops(tmp_path):
    shared = write_deck(
        tmp_path / "shared.yaml",
        [action("Feast", "Each player gains 5 points.", copies=20)],
        rules={"target_score": 5},
    )
    document = simulate(shared, games=3, bots="random").to_json()
    assert (document["draws"], document["loops"]) == (3, [])

    endless = simulate(harbour(tmp_path, target_score="none", max_turns=9), games=3, bots="random")
    assert (endless.to_json()["draws"], endless.to_json()["loops"]) == (0, [])
    assert headlines(endless)[0] == "No game reaches an end."


def test_pinks_figures_agree_with_its_rules():
    document = simulate("pinks", games=60, players=2, bots="random").to_json()
    assert 3 <= document["rounds_per_game"]["value"] <= 5
    # One pack deals two players four rounds, so the stock runs out in every fifth round.
    games = [replay("pinks", game=n, players=2, bots="random") for n in range(1, 61)]
    fifth_rounds = sum(any(line.startswith("Round 5") for line in g.transcript()) for g in games)
    assert document["stock_ran_out"]["count"] == fifth_rounds > 0
    turned_up = document["nos_forced"] + document["nos_boosts"]
    assert document["nos_per_player"]["value"] == round(turned_up / 120, 4)
    assert document["handicap"]["value"] >= document["margin"]["value"] > 0


def test_the_command_prints_its_seed_or_one_json_document(tmp_path):
    arguments = ("simulate", numbers(tmp_path), "--games", 3, "--seed", 77, "--jobs", 1)
    assert "3 games, 3 players, greedy bots, seed 77." in cli(*arguments).stdout
    result = cli(*arguments, "--json", "--report", tmp_path / "report.html")
    assert json.loads(result.stdout) == json.loads(cli(*arguments, "--json").stdout)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"games": 0}, "at least 1"),
        ({"jobs": 0}, "at least 1"),
        ({"players": 1}, "from 2 to"),
        ({"bots": "gredy"}, 'Did you mean "greedy"'),
        ({"bots": []}, "Name the bots"),
        ({"bots": "random,greedy,random,greedy"}, "4 bots cannot sit in 3 seats"),
        ({"fact_rate": 50}, "from 0 to 1"),
        ({"offer_rate": float("nan")}, "from 0 to 1"),
        ({"rules": {"hand_sise": 3}}, "hand_size"),
    ],
)
def test_bad_arguments_are_explained(tmp_path, options, words):
    with pytest.raises(UsageError, match=words):
        simulate(harbour(tmp_path), **options)
