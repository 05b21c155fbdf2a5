from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from magicnumbers import InputError, UsageError, check, run_playtests
from magicnumbers.bots import BOTS, make_bot
from magicnumbers.bots.bot import ask
from magicnumbers.deck import Rules
from magicnumbers.engine import Move
from magicnumbers.games.pinks import Pinks
from magicnumbers.games.pinks_table import STANDARD_PACK, Grid, Racer
from magicnumbers.play.narration import narrate
from magicnumbers.play.setup import open_box
from tests.conformance import CHECKS, random_moves
from tests.helpers import DATA, ROOT, write


@cache
def box(players, **rules):
    opened = open_box(check("pinks"), players)
    return replace(opened, rules=replace(opened.rules, **rules))


def start(players, seed, **rules):
    return box(players, **rules).start([f"P{n}" for n in range(players)], seed, logged=True)


def finished(players, seed, **rules):
    game = start(players, seed, **rules)
    list(random_moves(game, seed))
    return game


def race(ann, bob, stock=()):
    return Pinks.from_grid(STANDARD_PACK, Grid((ann, bob), stock), Rules(), 0)


def take(game, *steps):
    for step in steps:
        game.apply(next(move for move in game.legal_moves() if game.describe(move) == step))
    return game


def ran_short(game):
    return any(remark.kind == "stock short" for remark in game.log)


def test_the_acceptance_playtests_pass():
    run = run_playtests(DATA / "pinks.yaml")
    assert [result.message for result in run.playtests if not result.passed] == []
    assert (run.passed, run.problems) == (15, ())


@pytest.mark.parametrize("conforms", CHECKS)
@pytest.mark.parametrize(
    ("players", "short"), [(2, "reshuffle"), (7, "new-pack"), (8, "reshuffle")]
)
def test_conformance_at_the_edges(conforms, players, short):
    conforms(start(players, 5, when_short=short), 5)


@pytest.mark.parametrize(("players", "lengths"), [(2, {3, 4, 5}), (3, {3, 4, 5, 6, 7})])
def test_games_last_as_long_as_the_published_rules_say(players, lengths):
    assert {finished(players, seed).round for seed in range(300)} == lengths


def test_one_pack_deals_two_players_four_rounds_and_no_more():
    games = [finished(2, seed) for seed in range(100)]
    assert {(game.round, ran_short(game)) for game in games} == {(3, False), (4, False), (5, True)}


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (3, 2), (4, 2), (7, 4), (8, 4)])
def test_a_game_opens_one_pack_for_every_two_players(players, packs):
    game = start(players, 0)
    dealt = [c for pile in game.piles(None) if pile.name != "spare packs" for c in pile.cards]
    assert Counter(map(game.title, dealt)) == {str(n): 4 * packs for n in range(1, 11)}


def test_fresh_packs_go_under_the_stock_and_used_cards_stay_out():
    game = race(Racer("Ann", (9,)), Racer("Bob", (1,)), stock=(10, 10, 10, 10))
    take(game, *["Ann declares 1", "Bob declares 1"] * 2, "Ann plays 9", "Bob plays 1")
    take(game, "Ann passes", "Bob passes", "Bob deals")
    assert [game.numbers_of(hand)[:2] for hand in game.hands] == [[10, 10], [10, 10]]
    assert (len(game.stock), game.numbers_of(game.used)) == (36, [9, 1])


def test_a_reshuffle_opens_no_pack():
    games = [finished(2, seed, when_short="reshuffle", wins=6) for seed in range(5)]
    assert all(ran_short(game) and game.census().total() == 40 for game in games)


def test_nobody_sees_a_nos_card_or_anothers_pick_before_its_time():
    for seed in range(5):
        game = start(3, seed)
        for _ in random_moves(game, seed):
            for viewer in range(3):
                for name, owner, cards in game.view(viewer).piles:
                    is_secret = name in ("hand", "chosen", "discards") and owner != viewer
                    if is_secret or name in ("NOS", "stock"):
                        assert set(cards) <= {None}


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_plays_alike_whatever_the_nos_cards_and_the_secret_pick(bot):
    def what_bob_gets(pick, anns_nos, bobs_nos):
        game = race(Racer("Ann", (1, 2, 9, 10), anns_nos), Racer("Bob", (3, 4, 7, 8), bobs_nos))
        take(game, *["Ann declares 2", "Bob declares 2"] * 2, f"Ann plays {pick}")
        guess = game.view(1).sample(7)
        hidden = [guess.title(card) for pile in guess.piles(None) for card in pile.cards]
        return ask(make_bot(bot, 0), game), hidden, narrate(game, game.log, 1)

    assert what_bob_gets("1, 2", (5, 6), (10, 1)) == what_bob_gets("9, 10", (1, 10), (6, 5))


def test_greedy_wins_by_little_when_it_can():
    """With a handicap of 12 against one card, any card wins, and the lowest gives away least."""
    game = race(Racer("Ann", (1, 6, 9, 10), handicap=12), Racer("Bob", (2, 3, 4, 5)), (1, 5, 10))
    take(game, "Ann declares 4", "Bob declares 1")
    assert ask(make_bot("greedy", 0), game) == Move(0, "declares", number=1)
    take(game, *["Ann declares 1", "Bob declares 1"] * 2)
    assert game.describe(ask(make_bot("greedy", 0), game)) == "Ann plays 1"


def test_greedy_boosts_when_passing_would_lose_the_game():
    game = race(Racer("Ann", (9,), wins=2), Racer("Bob", (8,), nos=(5,)))
    take(game, *["Ann declares 1", "Bob declares 1"] * 2, "Ann plays 9", "Bob plays 8")
    take(game, "Ann passes")
    assert ask(make_bot("greedy", 0), game).verb == "boosts"


def test_greedy_beats_random_in_most_duels():
    won = 0
    for seed in range(60):
        game, seat = start(2, seed), seed % 2
        bots = {seat: make_bot("greedy", seed), 1 - seat: make_bot("random", seed)}
        while game.decision:
            game.apply(ask(bots[game.decision.player], game))
        won += game.outcome.winners == (seat,)
    assert won >= 0.65 * 60


def test_nine_players_are_too_many():
    with pytest.raises(UsageError, match="from 2 to 8 players"):
        box(9)


@pytest.mark.parametrize(
    ("card", "message"),
    [
        ("{title: Turbo, type: Action}", "needs a number"),
        ("{title: '7', type: Action, text: Draw a card.}", "applies no card text"),
        ("{title: '7', type: Action}", "needs 16 cards"),
    ],
)
def test_a_pack_that_cannot_be_played_as_written_is_refused(tmp_path, card, message):
    deck = write(tmp_path / "pack.yaml", f"game: pinks\ncards: [{card}]")
    with pytest.raises(InputError, match=message):
        open_box(check(deck), 2)


@pytest.mark.parametrize(
    ("ann", "step", "message"),
    [
        ("{hand: [11]}", "Ann declares 1", 'there is no card "11"'),
        ("{nos: [1]}", "Ann declares 1", "Ann has no hand"),
        ("{hand: [1]}", "Ann declares lots", '"lots" is not a number'),
        ("{hand: [1]}", "Ann declares 2", "from 1 to 1 cards"),
        ("{hand: [1]}", "expect: {Ann: {total: 1}}", "not yet revealed"),
    ],
)
def test_a_mistake_in_a_playtest_is_explained(tmp_path, ann, step, message):
    players = f"{{Ann: {ann}, Bob: {{hand: [ace]}}}}"
    text = f"game: pinks\nplaytests:\n- players: {players}\n  steps:\n  - {step}"
    assert message in run_playtests(write(tmp_path / "test.yaml", text)).playtests[0].message


def test_the_playtest_in_the_manual_passes(tmp_path):
    manual = (ROOT / "docs" / "pinks.md").read_text(encoding="utf-8")
    example = manual.partition("```yaml\n")[2].partition("```")[0]
    run = run_playtests(write(tmp_path / "test.yaml", example))
    assert (run.passed, run.failed) == (1, 0)
