"""What a run says of particular cards."""

from collections.abc import Iterator
from math import inf

from magicnumbers.base.text import counted
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS
from magicnumbers.lab import cards
from magicnumbers.lab.finding import Finding
from magicnumbers.lab.reach import out_of_reach
from magicnumbers.lab.request import some
from magicnumbers.lab.results import Results
from magicnumbers.lab.statistics import Share

_MOST_CARDS = 5
#: With this share of manual cards, bots played another game than people will.
_DOUBTFUL = 0.1


def card_findings(results: Results) -> Iterator[Finding]:
    for find in (_manual, _cards, _deciders, _reach):
        yield from find(results)


def _manual(results: Results) -> Iterator[Finding]:
    if not (group := [card for card in results.cards if cards.MANUAL in card.flags]):
        return
    share = _share_of_the_deck(results, group)
    evidence = f"Bots played {some([card.title for card in group])} with no text"
    # One manual card is enough, if it may be the way to win.
    if share >= _DOUBTFUL or results.endings.get("limit", Share(0, 0)).estimate.value > 0.5:
        headline = f"These figures are doubtful, since {share:.0%} of the deck is manual."
        yield Finding(
            "problem", headline, f"{evidence}, so people will play another game.", weight=inf
        )
    else:
        yield Finding(
            "note",
            f"{_subject(group)} manual, and went untested.",
            f"{evidence}, so every figure here leaves that text out.",
            weight=1,
        )


def _cards(results: Results) -> Iterator[Finding]:
    def flagged(flag: str) -> list[cards.CardRecord]:
        return [card for card in results.cards if flag in card.flags]

    def impact(card: cards.CardRecord) -> str:
        return results.request.command("impact", "--card", card.title)

    def detail(group: list[cards.CardRecord], each: list[str]) -> str:
        if len(group) == 1:
            return each[0].capitalize()
        return some([f"{c.title} ({x})" for c, x in zip(group, each, strict=True)], _MOST_CARDS)

    if group := flagged(cards.NEVER_PLAYED):
        yield Finding(
            "problem",
            f"{_subject(group)} never played.",
            detail(group, [f"drawn {counted(card.drawn, 'time')}" for card in group])
            + ". Either the rules never allow it, or bots never see a reason to.",
            impact(group[0]),
            weight=_share_of_the_deck(results, group),
        )
    if group := flagged(cards.TOO_DEAR):
        shares = [card.affordable for card in group]
        yield Finding(
            "problem",
            f"{_subject(group)} too dear to play.",
            detail(
                group,
                [
                    f"affordable in {s.hits:,} of the {s.total:,} games in which it was held"
                    for s in shares
                ],
            )
            + ".",
            impact(group[0]),
            weight=_share_of_the_deck(results, group),
        )
    if group := flagged(cards.NEVER_EFFECTIVE):
        yield Finding(
            "problem",
            f"{_subject(group)} played, but the text never does anything.",
            detail(group, [f"played {counted(card.played.hits, 'time')}" for card in group]) + ".",
            impact(group[0]),
            weight=_share_of_the_deck(results, group),
        )
    fair = 1 / results.request.setup.players
    for flag, sign, verb in ((cards.WINS_OFTEN, -1, "winning"), (cards.WINS_SELDOM, 1, "losing")):
        if group := sorted(flagged(flag), key=lambda card: sign * card.wins.estimate.value):
            rates = [f"holders win {card.wins.estimate.value:.0%} of games" for card in group[:1]]
            rates += [f"{card.wins.estimate.value:.0%}" for card in group[1:]]
            yield Finding(
                "note",
                f"{_subject(group)} linked with {verb}.",
                f"{detail(group, rates)}, where an even chance is {fair:.0%}. That is more than "
                f"luck would give among {counted(len(results.cards), 'card')}.",
                impact(group[0]),
                weight=abs(group[0].wins.estimate.value - fair),
            )
    if results.cards and all(card.played.hits for card in results.cards):
        rarest = min(results.cards, key=lambda card: card.played.estimate.value)
        yield Finding(
            "good",
            "Every card gets played.",
            f"The least played is {rarest.title}: {rarest.played} of the times it was drawn.",
        )


def _deciders(results: Results) -> Iterator[Finding]:
    """Where there is another way to win, one card should not be the usual one."""
    request = results.request
    top = next((each for each in results.deciders if each.kind == "card"), None)
    is_a_race = request.deck.game == DVORAK and request.deck.rules.target_score
    has_a_goal = request.deck.special_rules or request.deck.game == MAGIC_NUMBERS
    if top and has_a_goal and not is_a_race and top.games.estimate.low > 0.1:
        yield Finding(
            "note",
            f"{top.name} often ends the game.",
            f"Its text decides {top.games} of games.",
            request.command("impact", "--card", top.name),
            weight=top.games.estimate.value,
        )


def _reach(results: Results) -> Iterator[Finding]:
    setup = results.request.setup
    if warnings := out_of_reach(setup, dict.fromkeys(setup.box.library.designs)):
        group = [card for card in results.cards if card.title in warnings]
        others = f" So it is with {some(list(warnings)[1:])}." * (len(warnings) > 1)
        yield Finding(
            "note",
            f"{_subject(group)} worth too much for the Magic Number to be reached.",
            next(iter(warnings.values())) + others,
            weight=setup.box.rules.reveal * _share_of_the_deck(results, group),
        )


def _share_of_the_deck(results: Results, group: list[cards.CardRecord]) -> float:
    return sum(card.copies for card in group) / sum(card.copies for card in results.cards)


def _subject(group: list[cards.CardRecord]) -> str:
    return f"{group[0].title} is" if len(group) == 1 else f"{len(group):,} cards are"
