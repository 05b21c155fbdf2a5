"""The goal and the rules of a game, in a few plain lines with this deck's own numbers in them."""

import re
from collections.abc import Sequence

from magicnumbers import effects as fx
from magicnumbers.base.text import counted
from magicnumbers.core.primitives.ending import LOSE, WIN
from magicnumbers.deck import MAGIC_NUMBERS, PINKS, Deck, Rules
from magicnumbers.language import CheckedRule


def goal_of(deck: Deck, special: Sequence[CheckedRule]) -> str:
    rules = deck.rules
    if deck.game == PINKS:
        return f"The highest total wins a round. Win {counted(rules.wins, 'round')}."
    ways = [way for each in special if _does(each, WIN, LOSE) for way in _endings(each.rule.text)]
    if any(_does(each, LOSE) for each in special):
        ways.append("The last player left wins.")
    if deck.game == MAGIC_NUMBERS:
        own = "Your Things score when the tally reaches the Magic Number."
        ways.insert(0, f"Be first to {counted(rules.target_score or 0, 'point')}. {own}")
    elif rules.target_score is not None:
        ways.insert(0, f"Be first to {counted(rules.target_score, 'point')}.")
    return " ".join(ways) or "The cards say how to win, or else be the last player left."


def _does(rule: CheckedRule, *verbs: str) -> bool:
    return any(isinstance(node, fx.Do) and node.verb in verbs for node in fx.walk(rule.program))


def _endings(rule: str) -> list[str]:
    """Those of a rule's sentences that speak of winning or losing, or else all of them."""
    sentences = re.split(r"(?<=[.!]) ", " ".join(rule.split()))
    return [each for each in sentences if re.search(r"\b(win|los)", each)] or sentences


def how_to_play(deck: Deck) -> list[str]:
    """Those of the game itself. A deck's special rules come on top."""
    if deck.game == PINKS:
        return _pinks()
    return [*(_magic_numbers if deck.game == MAGIC_NUMBERS else _dvorak)(deck.rules), *_CARDS]


_CARDS = (
    "A Thing stays in front of you. An Action happens once, and is discarded.",
    "A Thing that says “Action:” can be used in place of playing an Action.",
    "Where a card and a rule disagree, the card wins.",
)


def _dvorak(rules: Rules) -> list[str]:
    draw = f"draw {counted(rules.draw_per_turn, 'card')}. Then " * bool(rules.draw_per_turn)
    lines = [f"On your turn, {draw}you may play one Thing and one Action, in either order."]
    if rules.hand_limit is not None:
        lines.append(f"As your turn ends, discard down to {counted(rules.hand_limit, 'card')}.")
    return lines


def _magic_numbers(rules: Rules) -> list[str]:
    draw = counted(rules.draw_per_turn, "card") if rules.draw_per_turn else "nothing"
    reaches = "lands exactly on" if rules.reach == "exact" else "reaches or passes"
    return [
        "Each card is worth the number in its title, which its corner shows.",
        f"A round starts by turning up {counted(rules.reveal, 'card')}. Their values add up to "
        "the Magic Number. Each player may add a card from their hand to it, and draw another.",
        f"On your turn you draw {draw}. You must play a Thing if you can, and may play an Action.",
        "The tally is the total of all the Things in play, whoever has them.",
        f"The round ends when the tally {reaches} the Magic Number, or someone plays their last "
        "card. Each player then scores their own Things.",
        "Play your last card with the tally exactly on the Magic Number, and you score every "
        "Thing in play.",
    ]


def _pinks() -> list[str]:
    return [
        "You have four NOS cards, face down and unseen, to last the whole game.",
        "Each round you are dealt four cards. Say how many you will use. You may change your "
        "mind when you hear the others.",
        "Pick them in secret. All are shown together, and the rest are discarded.",
        "Matching cards that you play force everyone else to turn up that many NOS cards.",
        "Then anyone may boost, by turning up one more NOS card, until all pass.",
        "Your total is your cards, your NOS and your handicap. What you lose a round by is your "
        "handicap in the next.",
    ]
