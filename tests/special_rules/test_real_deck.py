"""A real deck by other people, given a way to win. None of its words are kept here."""

from collections import Counter
from dataclasses import replace
from hashlib import sha256

import pytest

from magicnumbers import check, import_deck, load_deck
from magicnumbers.bots import make_bot
from magicnumbers.bots.bot import ask
from magicnumbers.deck import SpecialRule
from magicnumbers.play.setup import open_box
from tests.helpers import sample

#: How the digest of the file begins. The positions below hold only for that file.
DIGEST = "2d96ec00c551"

RULES = (
    "If you control five Features and no Bugs, you win.",
    "Bugs may be played in front of any player.",
    '"Your Software" means "you".',
)

#: By a card's position in the deck, from 0.
PLAYS_AS = {
    6: "If a Feature you control would be destroyed, you may discard a card instead.",
    8: "Action: Toss a coin. On heads, destroy any one Feature. On tails, play a Bug in front of "
    "this card's controller. Any player may use this ability.",
    11: "Action: Destroy one of your Bugs. "
    "Each opponent may use their Action to play a Bug from their hand in front of you.",
    12: "Draw five cards and show them. Put each Feature and Bug among them into play. "
    "Discard the others.",
    13: "When you destroy this, you may put it into play under an opponent's control.",
    16: "Everyone draws one card per Feature they control, "
    "then discards one random card per Bug they control.",
    17: "If you control at least five Features and at most one Bug, you win.",
    19: "Count the Bugs of the player with the fewest Bugs. Everyone may destroy that many Bugs.",
    20: "Everyone flips a coin. Anyone who gets heads may destroy one of their own Bugs.",
    25: "When this comes into play, play a Bug from your hand in front of yourself.",
    32: "When you play this, draw one card.",
    34: "Play only if you control no Bugs. You can't play Bugs. Nobody can play Bugs on you.",
    36: "When you play this, discard every card in your hand.",
}
#: No wording was found that means exactly what these do.
MANUAL = {4, 9, 21, 29, 35}
FORGIVES_A_BUG = 17


@pytest.fixture(scope="module")
def checked(tmp_path_factory):
    source, path = sample("programming.lackey.txt"), tmp_path_factory.mktemp("real") / "deck.yaml"
    assert sha256(source.read_bytes()).hexdigest().startswith(DIGEST)
    import_deck(source, path)
    deck = load_deck(path)
    cards = tuple(
        replace(card, plays_as=PLAYS_AS.get(at, ""), manual=at in MANUAL)
        for at, card in enumerate(deck.cards)
    )
    return check(replace(deck, cards=cards, special_rules=tuple(map(SpecialRule, RULES))))


def test_all_but_five_of_its_cards_play_by_themselves(checked):
    assert checked.ok, [problem.message for problem in checked.problems]
    ways = Counter((card.status, bool(card.card.plays_as)) for card in checked.cards)
    assert ways == {
        ("plain", False): 7,
        ("compiled", False): 14,
        ("compiled", True): 13,
        ("manual", False): 5,
    }


@pytest.mark.parametrize("players", [2, 3])
def test_a_bot_wins_with_five_features_and_no_bugs(checked, players):
    game, bot = open_box(checked, players).start("ABC"[:players], 1), make_bot("greedy", 1)
    while game.decision is not None:
        game.apply(ask(bot, game))

    (winner,) = game.outcome.winners
    (table,) = (pile for pile in game.piles(None) if (pile.name, pile.owner) == ("table", winner))
    titles = [game.title(card) for card in table.cards]
    cards = checked.deck.cards
    held = Counter(kind for card in cards if card.title in titles for kind in card.subtypes)
    assert held["Feature"] >= 5
    assert held["Bug"] <= (cards[FORGIVES_A_BUG].title in titles)
