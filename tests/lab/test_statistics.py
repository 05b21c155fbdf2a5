"""The intervals against textbook values, and the correction against chance."""

from random import Random

import pytest

from magicnumbers.lab.statistics import Share, mean


def test_wilsons_interval():
    assert Share(81, 263).estimate == pytest.approx((0.3080, 0.2553, 0.3662), abs=1e-4)
    assert Share(0, 20).estimate == pytest.approx((0, 0, 0.1611), abs=1e-4)


def test_students_interval():
    # 1 to 10 have a standard error of 0.9574, and t is 2.262 with nine degrees of freedom.
    reach = 2.262 * 0.9574
    found = mean(dict.fromkeys(range(1, 11), 1))
    assert found == pytest.approx((5.5, 5.5 - reach, 5.5 + reach), abs=0.01)
    assert mean({3: 1}) is None


def test_the_exact_test_turns_where_the_binomial_table_does():
    assert [Share(heads, 100).differs_from(0.5) for heads in (39, 40, 60, 61)] == [1, 0, 0, 1]


def test_among_120_fair_cards_chance_seldom_flags_any():
    random = Random(1)
    decks = [
        [Share(random.getrandbits(200).bit_count(), 200) for _ in range(120)] for _ in range(60)
    ]

    def decks_flagged(questions):
        return sum(any(s.differs_from(0.5, questions=questions) for s in deck) for deck in decks)

    assert decks_flagged(1) > 55
    assert decks_flagged(120) <= 6
