"""A bot knows what a player in its seat would know: no more, and no less."""

import pickle
from random import Random
from types import SimpleNamespace

import pytest

from magicnumbers.bots import make_bot
from magicnumbers.bots.bot import ask
from magicnumbers.core import zones
from magicnumbers.deck import bundled_decks
from magicnumbers.engine import Chance, derive_seed
from magicnumbers.lab.trial import Setup, Trial
from magicnumbers.play.narration import narrate
from tests.bots.positions import action, box, bundled, choice, do, position, thing
from tests.conformance import random_moves

THINKERS = ("greedy", "search:12")
STOCK = tuple(map(thing, range(1, 13)))


def with_secrets_shuffled(game, player, seed):
    """The same game to one player's eyes, with other hidden cards and other luck to come."""
    twin = game.clone()
    visible = {card for pile in game.piles(player) for card in pile.cards}
    hidden = [card for zone in game.zones for card in zone if card not in visible]
    swap = dict(zip(hidden, Random(seed).sample(hidden, len(hidden)), strict=True))
    for zone, cards in enumerate(game.zones):
        if game.layout.hidden[zone]:
            zones.fill(twin, zone, [swap.get(card, card) for card in cards])
    twin.seen = {swap.get(card, card): who for card, who in game.seen.items()}
    twin.chance, twin.deal_seed = Chance(seed + 1000), seed + 2000
    return twin


def turns_of_a_game(seed, players=3):
    game = box("magic-numbers").start(["Ann", "Bob", "Cy"][:players], seed, logged=True)
    for _ in random_moves(game, seed):
        if game.decision.kind == "turn" and len(game.decision.moves) > 1:
            yield game


@pytest.mark.parametrize("name", THINKERS)
def test_shuffling_what_a_bot_cannot_see_never_changes_its_choice(name):
    checked = 0
    for seed, game in enumerate(turns_of_a_game(1)):
        twin = with_secrets_shuffled(game, game.decision.player, seed)
        assert twin.piles(None) != game.piles(None)
        assert ask(make_bot(name, seed), twin) == ask(make_bot(name, seed), game)
        checked += 1
    assert checked > 30


@pytest.mark.parametrize("name", THINKERS)
@pytest.mark.parametrize("deck", bundled_decks())
def test_that_holds_in_every_game_and_in_the_middle_of_a_card(deck, name):
    game, checked = box(deck).start(["Ann", "Bob"], 2), 0
    for seed, _ in zip(range(40), random_moves(game, 2), strict=False):
        twin = game.redeal(game.decision.player, seed)
        assert ask(make_bot(name, seed), twin) == ask(make_bot(name, seed), game)
        checked += twin.piles(None) != game.piles(None)
    assert checked > 10


@pytest.mark.parametrize("deck", ["magic-numbers", "pinks"])
def test_the_labs_bots_play_as_they_would_with_blinded_views(deck):
    trial = Trial(Setup(box(deck), 3, ("greedy",), seed=4, fact_rate=0.5, offer_rate=0.5), 1)
    game, bots = trial.game.clone(), [make_bot("greedy", derive_seed(4, 1, at)) for at in range(3)]
    list(trial.play(lambda: None))
    if deck != "pinks":
        game.weights = trial.game.weights
    for seed, move in enumerate(trial.moves):
        player = game.decision.player
        if game.decision.kind != "offer":
            assert ask(bots[player], game.redeal(player, seed)) == move
        game.apply(move)
    assert len(trial.moves) > 20


def test_a_bot_that_peeked_would_be_caught():
    def peek(game):
        leaky_view = SimpleNamespace(sample=lambda seed: game.clone(), shortlists=game.shortlists)
        return make_bot("greedy", 0).choose(game.decision, lambda: leaky_view)

    gamble = action("Reveal the top card of the draw pile. If it is a Thing, gain 20 points.")
    hand = (gamble, action("Gain 9 points."), action("Gain 1 point."))
    game = position({"hand": hand}, {"hand": STOCK[:3]}, draw_pile=(thing(1), hand[2]))
    games = [game, game.clone()]
    game.zones[game.layout.stock].reverse()
    assert choice("greedy", games[0]) == choice("greedy", games[1])
    assert peek(games[0]) != peek(games[1])


def test_nothing_stored_in_a_view_depends_on_a_secret():
    for seed, game in enumerate(turns_of_a_game(3)):
        for player in range(3):
            view = game.view(player)
            other = with_secrets_shuffled(game, player, seed).view(player)
            assert stored(view) == stored(other)


def stored(view):
    """Every field of the game inside a view, where a curious bot could reach it."""
    fields = {name: getattr(view._blind, name) for name in view._blind.__dataclass_fields__}
    fields["chance"] = pickle.dumps(fields["chance"])
    return fields


def test_no_hidden_card_is_named_in_a_view_or_its_story():
    ann = {"hand": (bundled("Thirteenth Labour"), thing(1))}
    game = position(ann, {"hand": (bundled("Octopus"),)}, draw_pile=(bundled("Tricycle"),) * 3)
    do(game, "Ann plays Thirteenth Labour", "Ann chooses Bob")
    view = game.view(0)
    shown = [view.title(card) for pile in view.piles for card in pile.cards if card is not None]
    assert sorted(shown) == ["Thing 1", "Thirteenth Labour"]
    assert "Tricycle" not in " ".join(narrate(game, game.log, 0))
    assert "Tricycle" in " ".join(narrate(game, game.log, 1))
    assert view.sample(0).log is None


def test_samples_do_not_predict_real_draws_or_dice():
    roll = action("Draw a card. Roll a die. Gain points equal to the result.")
    draws = dice = 0
    for seed in range(120):
        game = position({"hand": (roll,)}, {}, draw_pile=STOCK, seed=seed)
        world = game.view(0).sample(seed + 500)
        for each in (game, world):
            each.apply(each.legal_moves()[0])
        draws += world.hand(0) == game.hand(0)
        dice += world.scores == game.scores
    assert 3 <= draws <= 20  # One in twelve is luck.
    assert 10 <= dice <= 32  # So is one in six.


def test_a_view_keeps_no_seed():
    games = [position({"hand": STOCK[:2]}, {}, draw_pile=STOCK, seed=seed) for seed in (1, 2)]
    assert pickle.dumps(games[0].view(0)) == pickle.dumps(games[1].view(0))


def bobs_sampled_hands(game, player):
    worlds = map(game.view(player).sample, range(12))
    return {frozenset(map(world.title, world.hand(1))) for world in worlds}


@pytest.mark.parametrize("spy", ["Fifth Column", "Sixth Sense"])
def test_a_hand_that_was_seen_is_fixed_in_every_sample(spy):
    game = position({"hand": (bundled(spy), thing(1))}, {"hand": STOCK[:2]}, draw_pile=STOCK[2:])
    assert len(bobs_sampled_hands(game, 0)) > 1
    do(game, f"Ann plays {spy}")
    if game.decision.kind == "choice":
        do(game, "Ann chooses Bob")
    assert bobs_sampled_hands(game, 0) == {frozenset({"Thing 1", "Thing 2"})}


def test_only_the_player_who_looked_knows_and_only_until_a_card_could_have_moved():
    spy = {"hand": (bundled("Fifth Column"), thing(20))}
    bob = {"hand": (action("Give a card from your hand to an opponent."), *STOCK[:3])}
    game = position(spy, bob, {"hand": (thing(21),)}, draw_pile=STOCK[3:])
    do(game, "Ann plays Fifth Column", "Ann chooses Bob", "Ann ends turn", "Bob plays Thing 1")
    assert len(bobs_sampled_hands(game, 0)) == 1
    assert len(bobs_sampled_hands(game, 2)) > 1
    do(game, f"Bob plays {bob['hand'][0].title}", "Bob chooses Thing 2", "Bob chooses Cy")
    assert len(bobs_sampled_hands(game, 0)) > 1


@pytest.mark.parametrize("name", THINKERS)
def test_a_bot_uses_what_it_was_shown(name):
    swap = action("Swap hands with another player.")
    for rich, poor in [("Bob", "Cy"), ("Cy", "Bob")]:
        hands = {rich: (thing(12), thing(11), thing(10)), poor: (thing(0),) * 3}
        game = position(
            {"hand": (swap, thing(1), thing(1), thing(1)), "table": (bundled("Sixth Sense"),)},
            {"hand": hands["Bob"]},
            {"hand": hands["Cy"]},
            draw_pile=STOCK,
            magic_number=90,
        )
        do(game, f"Ann plays {swap.title}")
        assert {choice(name, game, seed) for seed in range(4)} == {f"Ann chooses {rich}"}
