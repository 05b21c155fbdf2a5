"""Games that a release saved in the middle of things. Never write these files again."""

from typing import NamedTuple

import pytest

from magicnumbers.api.playing import resume_game
from tests.play.helpers import DATA, labels, make, play_on, scene_of, titles

END = "End your turn"


class Saved(NamedTuple):
    #: Each player's hand, table and figures.
    seats: dict[str, tuple[str, str, dict[str, int]]]
    discard_pile: str
    draw_pile: int
    #: Who must act, and their moves; then the same after one undo.
    asked: str = ""
    asked_before: str = ""


SAVES = {
    "lasting-effects": Saved(
        {
            "Ann": ("Hen, Curfew, Sheepdog, Barn Dance, Egg Money, Fox, Hen", "", {"score": 0}),
            "Bob": (
                "Fox, Egg Money, Hen, Sheepdog, Egg Money, Barn Dance, Goat, Goat",
                "Goat",
                {"score": 0},
            ),
            "Cy": ("Goat, Hen, Egg Money, Market Day, Borrow, Market Day, Hen", "", {"score": 0}),
        },
        discard_pile="Curfew, Sowing, Borrow",
        draw_pile=4,
        asked="Bob: Play Hen, Play Goat, End your turn",
        asked_before="Ann: Play Hen, End your turn",
    ),
    "mid-choice": Saved(
        {
            "Ann": (
                "Market Day, Borrow, Goat, Egg Money, Barn Dance, Barn Dance, Sowing",
                "Hen, Goat",
                {"score": 0},
            ),
            "Bob": (
                "Hen, Hen, Egg Money, Goat, Market Day, Sheepdog, Curfew",
                "Goat",
                {"score": 0},
            ),
        },
        discard_pile="",
        draw_pile=12,
        asked="Bob: Bob's Goat, Ann's Hen",
        asked_before="Bob: Bob's Goat, Ann's Hen, Ann's Goat",
    ),
    "mid-response": Saved(
        {
            "Ann": ("Sheepdog, Hen, Goat, Egg Money, Sowing, Goat, Egg Money", "", {"score": 0}),
            "Bob": ("Curfew, Egg Money, Hen, Egg Money, Goat, Barn Dance", "", {"score": 0}),
        },
        discard_pile="",
        draw_pile=15,
        asked="Ann: Play Sheepdog, Let it go",
        asked_before="Bob: Play Sheepdog, Let it go",
    ),
    "modes": Saved(
        {
            "Ann": (
                "Goat, Borrow, Goat, Egg Money, Hen, Barn Dance, Barn Dance, Sheepdog",
                "",
                {"score": 0, "gold": 3},
            ),
            "Bob": ("Goat, Hen, Hen, Egg Money, Goat, Fox, Sowing", "", {"score": 0}),
        },
        discard_pile="Market Day",
        draw_pile=13,
        asked="Bob: Draw a card, Gain 3 gold",
        asked_before="Bob: Draw a card, Gain 2 points, Gain 3 gold",
    ),
    "by-hand": Saved(
        {
            "Ann": ("Borrow, Egg Money, Fox, Curfew, Sowing, Sheepdog, Hen", "", {"score": 0}),
            "Bob": ("Egg Money, Sheepdog, Hen, Goat, Sowing, Hen", "Goat", {"score": 3}),
        },
        discard_pile="Windfall, Barn Dance",
        draw_pile=15,
        asked="Ann: Done",
        asked_before="Ann: Done",
    ),
    "bundled-deck": Saved(
        {
            "Ann": (
                "Sweet Sixteen, Nine Lives, Five-Finger Discount, Nine-Day Wonder, Ten-Foot Pole, "
                "Four Horsemen",
                "",
                {"score": 19},
            ),
            "Bob": (
                "Goody Two-Shoes, Twenty Questions, Eleventh Hour, Tenpin Bowling, Friday the 13th",
                "Fortnight Away",
                {"score": 8},
            ),
            "Greedy": (
                "Eight Hours' Sleep, Nineteen to the Dozen, Forty Thieves, The Whole Nine Yards, "
                "Ten Green Bottles, Plead the Fifth",
                "",
                {"score": 17},
            ),
        },
        discard_pile="",
        draw_pile=97,
        asked="Bob: Play Twenty Questions, Play Tenpin Bowling, Play Friday the 13th, "
        "End your turn",
        asked_before="Bob: Play Goody Two-Shoes, Play Twenty Questions, Play Fortnight Away, "
        "Play Tenpin Bowling, Play Friday the 13th",
    ),
}

NOTES = {
    "bundled-deck": (
        "This version of magicnumbers refuses the text of Two-Minute Warning and Two Peas in a "
        "Pod. This game keeps the meaning that it most likely had.",
    )
}

#: Its release misread six cards. Shanty, Venom and Only Child had been played, the last for 5
#: points with two Things in play. Royal Assassin, Fair Shares and Falcon had not.
MISREAD = Saved(
    {
        "Ann": ("Royal Assassin, Hen, Hen, Hen, Hen", "Hen, Hen", {"score": 5}),
        "Bob": (
            "Fair Shares, Hen, Fair Shares, Hen, Falcon, Only Child, Royal Assassin",
            "",
            {"score": 0},
        ),
    },
    discard_pile="Only Child, Venom, Shanty",
    draw_pile=6,
)


def opened(name):
    return resume_game(DATA / f"format-1-{name}.json")


def pile(sitting, name, owner=None):
    return ", ".join(titles(sitting.scene(owner), name, owner))


def table(sitting):
    scene = sitting.scene(None)
    seats = {
        player.name: (pile(sitting, "hand", seat), pile(sitting, "table", seat), player.figures)
        for seat, player in enumerate(scene.players)
    }
    return seats, pile(sitting, "discard pile"), scene.pile("draw pile").size


def asked(sitting):
    return f"{sitting.names[sitting.waiting_for]}: {', '.join(labels(sitting))}"


def scores(sitting):
    return [player.figures["score"] for player in sitting.scene(None).players]


@pytest.mark.parametrize("name", SAVES)
def test_it_opens_on_the_same_table_with_the_same_moves(name):
    sitting, saved = opened(name), SAVES[name]
    assert sitting.notes == NOTES.get(name, ())
    assert table(sitting) == (saved.seats, saved.discard_pile, saved.draw_pile)
    assert asked(sitting) == saved.asked


@pytest.mark.parametrize("name", SAVES)
def test_its_last_move_can_be_undone(name):
    sitting = opened(name)
    sitting.undo()
    assert asked(sitting) == SAVES[name].asked_before


@pytest.mark.parametrize(
    ("name", "undos", "first_hand"),
    [
        ("lasting-effects", 12, "Curfew, Hen, Curfew, Sheepdog, Barn Dance, Goat, Egg Money, Fox"),
        ("by-hand", 15, "Goat, Borrow, Egg Money, Barn Dance, Fox, Curfew, Sowing, Barn Dance"),
        (
            "bundled-deck",
            20,
            "Four-Poster Bed, First Edition, Eleventh Hour, Half-a-Dozen of Y, Four-Letter Word, "
            "Pieces of Eight",
        ),
    ],
)
def test_it_can_be_undone_back_to_the_deal(name, undos, first_hand):
    sitting = opened(name)
    for _ in range(undos):
        sitting.undo()
    assert (sitting.last_mover, pile(sitting, "hand", 0)) == (None, first_hand)


@pytest.mark.parametrize("name", SAVES)
def test_it_can_be_saved_again_and_goes_on_alike(name, tmp_path):
    sitting = opened(name)
    sitting.save(tmp_path / "again.save")
    again = resume_game(tmp_path / "again.save")
    assert (again.is_faithful, len(again.notes)) == (True, len(sitting.notes))
    assert table(play_on(again, 15)) == table(play_on(sitting, 15))


def test_a_borrowed_thing_goes_home():
    sitting = opened("lasting-effects")
    make(sitting, END)
    assert (pile(sitting, "table", 0), pile(sitting, "table", 1)) == ("Goat", "")


def test_a_delayed_trigger_goes_off_once():
    sitting = opened("lasting-effects")
    make(sitting, END)
    assert scores(sitting) == [0, 0, 4]
    make(sitting, END, END, END)
    assert (sitting.waiting_for, scores(sitting)) == (2, [0, 0, 4])


def test_a_ban_lasts_until_its_players_next_turn():
    sitting, may_act = opened("lasting-effects"), []
    for _ in range(4):
        may_act.append((sitting.names[sitting.waiting_for], "Play Egg Money" in labels(sitting)))
        make(sitting, END)
    assert may_act == [("Bob", False), ("Cy", False), ("Ann", True), ("Bob", True)]


def test_a_card_chosen_before_the_save_is_destroyed_with_one_chosen_after():
    sitting = opened("mid-choice")
    make(sitting, "Ann's Hen")
    assert (pile(sitting, "table", 0), scores(sitting)) == ("", [0, 2])


@pytest.mark.parametrize(("move", "points"), [("Play Sheepdog", 2), ("Let it go", 0)])
def test_a_response_can_still_be_answered(move, points):
    sitting = opened("mid-response")
    make(sitting, move)
    assert scores(sitting) == [points, 0]


def test_a_mode_chosen_before_the_save_is_carried_out_with_one_chosen_after():
    sitting = opened("modes")
    make(sitting, "Gain 3 gold")
    assert sitting.scene(None).players[1].figures == {"score": 2, "gold": 3}


def test_cards_written_and_lines_done_by_hand_are_kept():
    sitting = opened("by-hand")
    written = [(card.title, card.manual) for card in sitting.deck.cards[-2:]]
    assert written == [("Windfall", False), ("Yodel", True)]
    (goat,) = scene_of(sitting).pile("table", 1).cards
    assert sum(goat.counters.values()) == 2
    sitting.undo()
    sitting.undo()
    assert (pile(sitting, "table", 0), pile(sitting, "table", 1)) == ("Goat", "")


def test_a_game_of_magic_numbers_keeps_its_round_and_a_turn_to_be_skipped():
    sitting = opened("bundled-deck")
    assert sitting.scene(None).figures == {"round": 2, "magic number": 32, "tally": 14}
    told = len(sitting.story(None))
    make(sitting, END)
    make(sitting, "Play Nine Lives", END)
    news = [line.text for line in sitting.story(None)[told:]]
    assert any(line.startswith("Bob's turn is skipped.") for line in news), news


def test_a_save_with_misread_cards_opens_on_the_same_table():
    assert table(opened("misread")) == (MISREAD.seats, MISREAD.discard_pile, MISREAD.draw_pile)
