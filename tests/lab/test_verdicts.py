"""impact calls every planted game-breaker too strong, and no ordinary card."""


import pytest
import yaml

from magicnumbers.api.impact import impact
from tests.helpers import ROOT
from tests.lab.decks import action, thing, write_deck

#: For each deck, its game-breakers and then some ordinary cards.
PLANTS = {
    "decks/magic-numbers.yaml": (
        [
            action("Windfall 1", "Gain 20 points."),
            action("Ruin 1", "Each opponent loses all their points."),
            thing("Throne 1", "At the start of your turn, you win the game."),
            thing("Mint 1", "At the end of your turn, gain 12 points."),
            thing("Legacy 1", "At the end of the round, gain 50 points."),
            thing("Lever 1", "Action: Gain 25 points."),
            thing("Blight 1", "At the end of the round, each opponent loses 30 points."),
        ],
        [action("Tip 2", "Gain 3 points."), thing("Stool 4")],
    ),
    "tests/data/decks/crypt.yaml": (
        [
            action("Doom", "Deal 15 damage to each opponent."),
            thing("Plague", "At the start of your turn, each opponent loses 7 life."),
            thing("Spring", "At the end of your turn, gain 20 life."),
            thing("Cannon", "Action: Deal 8 damage to each opponent."),
            thing("Titan", "Flying.", type="Creature", corner="15/15", stats={"cost": 1}),
        ],
        [thing("Imp", type="Creature", corner="2/2", stats={"cost": 2})],
    ),
}


@pytest.mark.parametrize("source", PLANTS)
def test_every_game_breaker_is_too_strong_and_no_ordinary_card_is(tmp_path, source):
    breakers, ordinary = PLANTS[source]
    fields = yaml.safe_load((ROOT / source).read_text(encoding="utf-8"))
    drafts = [card | {"draft": True} for card in (*breakers, *ordinary)]
    deck = write_deck(tmp_path / "planted.yaml", fields.pop("cards") + drafts, **fields)
    verdicts = {card.title: card.verdict for card in impact(deck, drafts=True).cards}
    assert verdicts == {
        **{card["title"]: "too strong" for card in breakers},
        **{card["title"]: "fine" for card in ordinary},
    }
