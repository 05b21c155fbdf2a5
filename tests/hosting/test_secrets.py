"""Two games that differ only in hidden cards send a seat the same messages.

tests/play/test_discretion.py holds many more cards to this, without the sockets.
"""

import secrets

import pytest

from magicnumbers.api import hosting
from magicnumbers.hosting.clock import Pace
from tests.helpers import write
from tests.play.test_discretion import exchange

DECK = """
    rules: {hand_size: 3, hand_limit: 9}
    cards:
      - title: Tax
        type: Action
        text: Each opponent may discard a Thing. Each opponent discards a card.
      - {title: Veto, type: Action, text: Play when an opponent plays an Action. Cancel it.}
      - {title: Eager, type: Thing, text: "When you draw this, you may put it into play."}
      - {title: Pebble, type: Thing}
      - {title: Sigh, type: Action, copies: 20}
"""
#: Ann's hand, Bob's, Cy's, and then the card that Bob will draw.
QUIET = ("Tax Sigh Sigh", "Sigh Sigh Sigh", "Sigh Sigh Sigh", "Sigh")
LOADED = ("Tax Sigh Sigh", "Veto Pebble Sigh", "Sigh Sigh Sigh", "Eager")


@pytest.fixture
def deal_as(open_table, tmp_path, monkeypatch):
    monkeypatch.setattr(secrets, "token_urlsafe", lambda _: "the-same-salt")
    deal = hosting.deal

    def dealt(world, **options):
        def stacked(*arguments, **more):
            sitting = deal(*arguments, **more)
            game = sitting.history.game
            hands = [game.hand(seat) for seat in range(3)]
            placed = set()
            for pile, titles in zip([*hands, game.zones[game.layout.stock]], world, strict=True):
                titles = titles.split() + ["Sigh"] * (pile is hands[0])
                for at, title in enumerate(titles, -len(titles)):
                    card = next(c for c in range(24) if game.title(c) == title and c not in placed)
                    placed.add(card)
                    exchange(game, pile[at], card)
            game.decision = None
            game.run()
            return sitting

        monkeypatch.setattr(hosting, "deal", stacked)
        monkeypatch.setenv("MAGICNUMBERS_DATA", str(tmp_path / world[1]))
        table = open_table(write(tmp_path / "tax.yaml", DECK), **options)
        friends = [
            table.host(),
            table.guest("Bob"),
            table.guest("Cy"),
            table.guest("Di", watch=True),
        ]
        for friend in friends:
            friend.catch_up().heard.clear()
        friends[0].do("deal")
        return [friend.catch_up() for friend in friends]

    return dealt


def heard_by_the_others(ann, bob, cy, di):
    ann.make("Play Tax")
    cy.make("Let it go")
    bob.make("Let it go")
    for friend in (bob, cy):
        friend.make("No")
    for friend in (bob, cy):
        friend.make("Sigh")
    ann.make("End your turn")
    if "Eager" in bob.catch_up().titles("hand/1"):
        bob.make("No")
    bob.make("End your turn")
    bob.do("undo")
    for friend in (ann, cy):
        friend.do("vote-on-undo", undo=1, agree=True)
    for friend in (ann, cy, di):
        friend.until(lambda: friend.table["waitingFor"] == 1)  # noqa: B023
    assert bob.catch_up().asked["prompt"] == "It is your turn."
    return [friend.catch_up().heard for friend in (ann, cy, di)], bob.heard


def test_a_response_a_payment_and_a_trigger_that_are_passed_up_leave_no_trace(deal_as):
    quiet, quiet_bob = heard_by_the_others(*deal_as(QUIET))
    loaded, loaded_bob = heard_by_the_others(*deal_as(LOADED))
    assert loaded == quiet
    assert min(map(len, quiet)) > 8
    assert "Play Veto" in "".join(loaded_bob) and "Veto" not in "".join(quiet_bob)


def test_a_feint_answers_itself_and_a_real_chance_waits(deal_as):
    ann, bob, cy, _ = deal_as(LOADED, pace=Pace(0, 0, 0, 0))
    ann.make("Play Tax")
    cy.until(lambda: '"feint"' in "".join(cy.heard) and not cy.asked)
    assert cy.table["waitingFor"] is None
    assert bob.catch_up().labels == ["Play Veto", "Let it go"]


def test_a_player_with_nothing_can_hold_the_table_as_if_they_had(deal_as):
    ann, bob, cy, _ = deal_as(QUIET, pace=Pace(0, 0, 3, 3))
    ann.make("Play Tax")
    bob.do("hold", asked=bob.catch_up().asked["id"])
    assert cy.catch_up().asked
    cy.until(lambda: not cy.asked)
    assert bob.catch_up().labels == ["Let it go"]
