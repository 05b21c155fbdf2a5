"""What a run tells a designer, in plain words, each with its evidence."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from magicnumbers.base.text import counted, listed
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, PINKS
from magicnumbers.lab import cards
from magicnumbers.lab.request import some
from magicnumbers.lab.results import Loop, Results
from magicnumbers.lab.statistics import Share, mean, rate

Level = Literal["problem", "note", "good"]

#: A seat may be this far from its fair share of the wins without anyone noticing.
FAIR_ENOUGH = 0.04
_MOST_LOOPS = 5
_MOST_CARDS = 5
#: Below this many games, a share says too little to be put into words.
_ENOUGH_GAMES = 30


class Finding(NamedTuple):
    level: Level
    headline: str
    evidence: str
    #: A command that shows more.
    command: str = ""


def findings(results: Results, skill: Results | None = None) -> list[Finding]:
    """Problems first. `skill` is a run that had different bots at the table."""
    if not results.games:
        return []
    found = [
        *_loops(results, skill),
        *_unfinished(results),
        *_too_few(results),
        *_seats(results),
        *_cards(results),
        *_rounds(results),
        *_races(results),
        *_skill(skill or results),
        *_comebacks(results),
    ]
    return sorted(found, key=lambda finding: ("problem", "note", "good").index(finding.level))


def all_loops(results: Results, skill: Results | None) -> list[tuple[Loop, Results]]:
    """Each loop, and the run that met it. Random bots find loops that careful ones avoid."""
    found: dict[tuple[str, ...], tuple[Loop, Results]] = {}
    for run in (results, skill or results):
        for loop in run.loops:
            found.setdefault(loop.cards, (loop, run))
    return list(found.values())


def _loops(results: Results, skill: Results | None) -> Iterator[Finding]:
    for loop, run in all_loops(results, skill)[:_MOST_LOOPS]:
        bots = f" with {results.request.bot_called('random')} bots" * (run is not results)
        played = counted(run.games, "game") + bots
        yield Finding(
            "problem",
            f"An endless loop runs through {some(loop.cards) or 'the rules'}.",
            f"It stopped {loop.games:,} of {played}. "
            "A cost, or a limit such as once per turn, would break it.",
            loop.command,
        )


def _unfinished(results: Results) -> Iterator[Finding]:
    if (share := results.endings.get("limit")) is None:
        return
    deck = results.request.deck
    advice = ""
    if deck.game == DVORAK and deck.rules.target_score is None:
        advice = " Add a card that says how to win, or give the deck a target score."
        if deck.special_rules:
            advice = " Check that a special rule says how to win, and that it can come about."
    limit = (
        counted(deck.rules.max_turns, "turn")
        if deck.game == DVORAK
        else counted(deck.rules.max_rounds, "round")
    )
    yield Finding(
        "problem",
        "No game reaches an end." if share.hits == share.total else "Some games never end.",
        f"{share.hits:,} of {counted(share.total, 'game')} had no winner after {limit}.{advice}",
        results.replay_command(results.tally.examples["limit"]),
    )


def _too_few(results: Results) -> Iterator[Finding]:
    if results.games < _ENOUGH_GAMES:
        yield Finding(
            "note",
            "This is too few games to say much.",
            f"Only a glaring fault shows in {counted(results.games, 'game')}.",
            results.request.command("simulate", "--games", 1000),
        )


def _seats(results: Results) -> Iterator[Finding]:
    seats = results.seats
    if not seats[0].total:
        return
    fair = 1 / len(seats)
    # Two seats' shares are one question: each is what the other leaves.
    questions = len(seats) if len(seats) > 2 else 1
    uneven = [at for at, s in enumerate(seats) if s.differs_from(fair, questions=questions)]
    seat = max(
        uneven or range(len(seats)), key=lambda at: round(abs(seats[at].estimate.value - fair), 9)
    )
    value = seats[seat].estimate.value
    figures = f"seat {seat + 1} takes {seats[seat]} of the wins; a fair share is {fair:.1%}."
    reach = max(max(s.estimate.high - fair, fair - s.estimate.low) for s in seats)
    if uneven:
        large = abs(value - fair) > FAIR_ENOUGH
        edge = f"{'a real' if large else 'a slight'} {'dis' * (value < fair)}advantage"
        level: Level = "problem" if large else "note"
        yield Finding(level, f"Seat {seat + 1} has {edge}.", figures.capitalize())
    elif reach <= FAIR_ENOUGH:
        yield Finding("good", "The seats are fair.", f"Furthest from even, {figures}")
    else:
        yield Finding(
            "note",
            "No seat is clearly favoured.",
            f"Furthest from even, {figures} Luck could explain that; more games would tell.",
        )


def _cards(results: Results) -> Iterator[Finding]:
    def flagged(flag: str) -> list[cards.CardRecord]:
        return [card for card in results.cards if flag in card.flags]

    def impact(card: cards.CardRecord) -> str:
        return results.request.command("impact", "--card", card.title)

    def subject(group: list[cards.CardRecord]) -> str:
        return f"{group[0].title} is" if len(group) == 1 else f"{len(group):,} cards are"

    def detail(group: list[cards.CardRecord], each: list[str]) -> str:
        if len(group) == 1:
            return each[0].capitalize()
        return some([f"{c.title} ({x})" for c, x in zip(group, each, strict=True)], _MOST_CARDS)

    if group := flagged(cards.NEVER_PLAYED):
        yield Finding(
            "problem",
            f"{subject(group)} never played.",
            detail(group, [f"drawn {counted(card.drawn, 'time')}" for card in group])
            + ". Either the rules never allow it, or bots never see a reason to.",
            impact(group[0]),
        )
    if group := flagged(cards.NEVER_EFFECTIVE):
        yield Finding(
            "problem",
            f"{subject(group)} played, but the text never does anything.",
            detail(group, [f"played {counted(card.played.hits, 'time')}" for card in group]) + ".",
            impact(group[0]),
        )
    fair = 1 / results.request.setup.players
    for flag, sign, verb in ((cards.WINS_OFTEN, -1, "winning"), (cards.WINS_SELDOM, 1, "losing")):
        if group := sorted(flagged(flag), key=lambda card: sign * card.wins.estimate.value):
            rates = [f"holders win {card.wins.estimate.value:.0%} of games" for card in group[:1]]
            rates += [f"{card.wins.estimate.value:.0%}" for card in group[1:]]
            yield Finding(
                "note",
                f"{subject(group)} linked with {verb}.",
                f"{detail(group, rates)}, where an even chance is {fair:.0%}. That is more than "
                f"luck would give among {counted(len(results.cards), 'card')}.",
                impact(group[0]),
            )
    if group := flagged(cards.MANUAL):
        yield Finding(
            "note",
            f"{subject(group)} manual, and went untested.",
            f"Bots played {some([card.title for card in group])} with no text, "
            "so every figure here leaves that text out.",
        )
    if results.cards and all(card.played.hits for card in results.cards):
        rarest = min(results.cards, key=lambda card: card.played.estimate.value)
        yield Finding(
            "good",
            "Every card gets played.",
            f"The least played is {rarest.title}: {rarest.played} of the times it was drawn.",
        )


def _rounds(results: Results) -> Iterator[Finding]:
    if results.request.deck.game != MAGIC_NUMBERS or results.games < _ENOUGH_GAMES:
        return
    endings, tally = results.shares("round endings"), results.tally
    rounds = tally["round endings"].total()
    stalls = Share(tally["round endings"]["stall"] + tally["round endings"]["limit"], rounds)
    if stalls.estimate.low > 0.1:
        yield Finding(
            "problem",
            "Rounds often stall.",
            f"In {stalls} of rounds, play dried up before the tally reached the Magic Number.",
        )
    out = endings.get("out", Share(0, rounds))
    evidence = (
        f"It ends {out} of rounds, and the exact-number bonus was scored "
        f"{counted(tally['scores']['exact'], 'time')} in {counted(rounds, 'round')}."
    )
    if out.estimate.high < 0.1:
        yield Finding("note", "Going out is rare.", evidence)
    elif out.estimate.low >= 0.1:
        yield Finding("good", "Going out is a real way to end a round.", evidence)


def _races(results: Results) -> Iterator[Finding]:
    if results.request.deck.game != PINKS:
        return
    tally = results.tally
    short = rate(tally["ran short"])
    yield Finding(
        "note" if short.hits else "good",
        "The stock does not always last." if short.hits else "The stock lasts.",
        f"It was too short for a deal in {short} of games.",
    )
    margin, handicap, nos = (mean(tally[table]) for table in ("margins", "handicaps", "nos used"))
    if margin and handicap:
        yield Finding(
            "note",
            f"A round is won by about {margin.value:.0f}.",
            f"The average margin is {margin.as_number()} and the average handicap "
            f"{handicap.as_number()}. A player with a handicap wins "
            f"{rate(tally['with a handicap'])} of rounds.",
        )
    if nos and tally["nos"]:
        yield Finding(
            "note",
            f"A player turns up {nos.value:.1f} NOS cards in a game.",
            f"Of those, {results.shares('nos').get('forced', 'none')} are forced by a set.",
        )


def _skill(results: Results) -> Iterator[Finding]:
    bots = results.bots
    if len(bots) < 2 or not bots[0].wins.total:
        return
    best = max(bots, key=lambda bot: bot.wins.estimate.value / bot.fair)
    called = results.request.bot_called
    rivals = listed(called(bot.name) for bot in bots if bot is not best)
    evidence = (
        f"Against {rivals}, the {called(best.name)} bot takes {best.wins} of the wins in "
        f"{counted(results.games, 'game')}; luck alone would give it {best.fair:.0%}."
    )
    if not best.wins.differs_from(best.fair, questions=len(bots) - 1):
        yield Finding("note", "No sign that skill matters.", evidence)
    elif best.name == "random":
        yield Finding("note", "Playing at random does best.", evidence)
    else:
        yield Finding("good", "Skill matters.", evidence)


def _comebacks(results: Results) -> Iterator[Finding]:
    share = results.comebacks
    if share.total < _ENOUGH_GAMES:
        return
    evidence = f"The leader at halfway goes on to lose {share} of games."
    if share.estimate.high < 0.15:
        yield Finding("note", "An early lead decides the game.", evidence)
    elif share.estimate.low >= 0.15:
        yield Finding("good", "Comebacks happen.", evidence)
