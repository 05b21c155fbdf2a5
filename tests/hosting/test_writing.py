"""Cards that are written at the table, voted on and kept."""

import pytest

from magicnumbers import load_deck
from tests.helpers import write
from tests.hosting.friends import Refused

WINDFALL = {"title": "Windfall", "type": "Action", "text": "Gain 4 points."}


def test_a_card_is_guided_voted_in_enforced_and_kept_with_its_credit(open_table, tmp_path):
    text = "# Mine.\nrules: {hand_size: 2}\ncards: [{title: Bunting, type: Thing, copies: 5}]\n"
    table = open_table(deck := write(tmp_path / "small.yaml", text))
    ann, bob = table.dealt_to("Bob")
    di = table.guest("Di")
    assert (
        di.ask("fixes", card=WINDFALL | {"text": "Gain 4 pionts."})["fixes"][0]["text"]
        == "Gain 4 points."
    )
    assert "cards" in [
        offer["words"]
        for offer in di.ask("next-words", card=WINDFALL | {"text": "Draw two "})["offers"]
    ]
    for card, refusal in (
        (WINDFALL | {"text": "Gain 4 pionts."}, "pionts"),
        (WINDFALL | {"title": "bunting"}, "already has a card"),
    ):
        with pytest.raises(Refused, match=refusal):
            di.do("propose", card=card)

    di.do("propose", card=WINDFALL | {"text": "You win the game."})
    ann.do("vote", card="1", agree=True)
    bob.do("vote", card="1", agree=False)
    assert di.catch_up().state["returned"][0]["text"] == "You win the game."
    assert ann.catch_up().table["piles"]["draw pile"]["size"] == 0

    di.do("propose", card=WINDFALL)
    [ballot] = bob.catch_up().state["ballots"].values()
    assert ballot["explanation"].endswith("Gain 4 points.") and ballot["awaited"] == ["host", "1"]
    ann.do("vote", card="2", agree=True)
    # The vote is still open after a restart.
    table.close()
    table = open_table(deck)
    ann, bob = table.host(), table.guest("Bob")
    bob.do("vote", card="2", agree=True)
    ann.until(lambda: "Di writes Windfall" in ann.story[-1])
    ann.make("End your turn")
    bob.make("Play Windfall")
    assert bob.table["players"][1]["figures"]["score"] == 4

    # An undo takes back moves, and not cards.
    ann.do("undo")
    bob.do("vote-on-undo", undo=1, agree=True)
    ann.until(lambda: ann.asked)
    assert ann.table["piles"]["draw pile"]["size"] == 1

    assert deck.read_text() == text
    for _ in range(2):
        assert "holds 1 card" in ann.do("keep")
    assert deck.read_text().startswith("# Mine.")
    assert [(card.title, card.creator) for card in load_deck(deck).cards[1:]] == [
        ("Windfall", "Di")
    ]


def test_a_blank_deck_is_written_played_by_hand_and_kept_in_a_new_file(table, fete, tmp_path):
    ann, bob, before = table.host(), table.guest("Bob"), fete.read_text()
    ann.do("choose-deck", blank=True, target=5)
    with pytest.raises(Refused, match="Write some cards first"):
        ann.do("deal")
    ann.do("propose", card={"title": "Charade", "type": "Action", "text": "Mime.", "manual": True})
    bob.do("propose", card={"title": "Teapot", "type": "Thing"})
    bob.do("vote", card="1", agree=True)
    ann.do("vote", card="2", agree=True)
    ann.do("deal")
    assert set(ann.titles("hand/0")) == {"Charade", "Teapot"}

    ann.make("Play Charade")
    assert "moved on" in bob.do("by-hand", asked=ann.asked["id"], line="I win")
    ann.do("by-hand", asked=ann.asked["id"], line="I gain 5 points", done=True)
    assert bob.catch_up().story[-3:] == [
        "By hand, Ann does this:",
        "Ann gains 5 points.",
        "Ann wins the game.",
    ]

    ann.do("keep")
    kept = load_deck(tmp_path / "our-deck.yaml")
    assert [(card.title, card.creator, card.copies) for card in kept.cards] == [
        ("Charade", "Ann", 1),
        ("Teapot", "Bob", 1),
    ]
    assert (kept.rules.target_score, fete.read_text()) == (5, before)


def test_a_card_for_a_bundled_deck_follows_its_special_rules_and_is_kept_in_a_copy(
    open_table, tmp_path
):
    ann = open_table("any-other-business").host()
    ann.do("add-bot", bot="random")
    ann.do("deal")
    mayor = {"title": "Mayor", "type": "Member", "text": "Keen."}
    assert ann.ask("preview", card=mayor)["stats"]["names"] == ["cost", "volume", "stamina"]
    with pytest.raises(Refused, match="volume"):
        ann.do("propose", card=mayor)
    ann.do("propose", card=mayor | {"stats": "cost: 1, volume: 2, stamina: 3"})
    ann.until(lambda: "Ann writes Mayor" in ann.story[-1])
    ann.do("keep")
    assert load_deck(tmp_path / "our-any-other-business.yaml").cards[-1].stats["stamina"] == 3


def test_pinks_has_no_cards_to_write(open_table):
    with pytest.raises(Refused, match="no cards to write"):
        open_table("pinks").host().do("propose", card=WINDFALL)


def test_a_card_that_another_deck_cannot_play_is_left_out_and_not_lost(open_table, tmp_path):
    numbers = "game: magic-numbers\ncards: [{title: Two Tugs, type: Thing, copies: 30}]"
    ann = open_table(write(tmp_path / "tugs.yaml", numbers)).host()
    ann.do("add-bot", bot="random")
    ann.do("choose-deck", blank=True)
    ann.do("propose", card=WINDFALL)
    ann.do("choose-deck", blank=False)
    ann.do("deal")
    assert "Windfall cannot be played" in ann.state["news"]["words"]
    assert [card["title"] for card in ann.state["written"].values()] == ["Windfall"]
