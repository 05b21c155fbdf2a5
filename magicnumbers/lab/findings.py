"""What a run tells a designer, in plain words, each with its evidence."""

from collections.abc import Iterator

from magicnumbers.base.text import counted, listed
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, PINKS
from magicnumbers.lab import course
from magicnumbers.lab.card_findings import card_findings
from magicnumbers.lab.finding import Finding, Level
from magicnumbers.lab.request import some
from magicnumbers.lab.results import Loop, Results
from magicnumbers.lab.statistics import Share, mean, rate

#: A seat may be this far from its fair share of the wins without anyone noticing.
FAIR_ENOUGH = 0.04
_MOST_LOOPS = 5
#: Below this many games, a share says too little to be put into words.
_ENOUGH_GAMES = 30
#: Runaway games are worth a note from this share on.
_SOME_RUNAWAYS = 0.02


def findings(results: Results, skill: Results | None = None) -> list[Finding]:
    """What matters most comes first. `skill` is a run that had different bots at the table."""
    if not results.games:
        return []
    found = [
        *_loops(results, skill),
        *_unfinished(results),
        *_too_few(results),
        *_seats(results),
        *card_findings(results),
        *_lengths(results),
        *_rounds(results),
        *_races(results),
        *_skill(skill or results),
        *_comebacks(results),
    ]
    return sorted(
        found, key=lambda each: (("problem", "note", "good").index(each.level), -each.weight)
    )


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
            weight=1 + loop.games / run.games,
        )


def _unfinished(results: Results) -> Iterator[Finding]:
    if (share := results.endings.get("limit")) is None:
        return
    deck = results.request.deck
    remedy = advice = ""
    if deck.game == DVORAK and deck.special_rules:
        remedy = " Check that a special rule says how to win, and that it can come about."
    elif deck.game == DVORAK and deck.rules.target_score is None:
        remedy = " Add a card that says how to win, or give the game a target score."
        advice = 'That is "target_score" in the rules.'
    limit = (
        counted(deck.rules.max_turns, "turn")
        if deck.game == DVORAK
        else counted(deck.rules.max_rounds, "round")
    )
    yield Finding(
        "problem",
        "No game reaches an end." if share.hits == share.total else "Some games never end.",
        f"{share.hits:,} of {counted(share.total, 'game')} had no winner after {limit}.{remedy}",
        results.replay_command(results.tally.examples["limit"]),
        advice,
        weight=2 * share.estimate.value,
    )


def _too_few(results: Results) -> Iterator[Finding]:
    if results.games < _ENOUGH_GAMES:
        yield Finding(
            "note",
            "This is too few games to say much.",
            f"Only a glaring fault shows in {counted(results.games, 'game')}.",
            results.request.command("simulate", "--games", 1000),
            weight=2,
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
        yield Finding(
            level,
            f"Seat {seat + 1} has {edge}.",
            figures.capitalize(),
            weight=2 * abs(value - fair),
        )
    elif reach <= FAIR_ENOUGH:
        yield Finding("good", "The seats are fair.", f"Furthest from even, {figures}")
    else:
        yield Finding(
            "note",
            "No seat is clearly favoured.",
            f"Furthest from even, {figures} Luck could explain that; more games would tell.",
        )


def _lengths(results: Results) -> Iterator[Finding]:
    share, lengths = course.runaways(results.tally), results.tally["turns to a win"]
    if share.total >= _ENOUGH_GAMES and share.estimate.value >= _SOME_RUNAWAYS:
        usual = counted(course.median(lengths) or 0, "turn")
        yield Finding(
            "problem" if share.estimate.low > 0.05 else "note",
            "Some games run on and on.",
            f"Half of the games that are won are over in {usual}, but {share} take more than "
            f"{course.RUNAWAY} times as long. The longest took {max(lengths):,}.",
            results.replay_command(results.tally.examples["turns", max(lengths)]),
            weight=2 * share.estimate.value,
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
            weight=stalls.estimate.value,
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
        yield Finding("note", "No sign that skill matters.", evidence, weight=0.2)
    elif best.name == "random":
        yield Finding("note", "Playing at random does best.", evidence, weight=0.5)
    else:
        yield Finding("good", "Skill matters.", evidence)


def _comebacks(results: Results) -> Iterator[Finding]:
    share = results.comebacks
    if share.total < _ENOUGH_GAMES:
        return
    evidence = f"The leader at halfway goes on to lose {share} of games."
    if share.estimate.high < 0.15:
        yield Finding("note", "An early lead decides the game.", evidence, weight=0.3)
    elif share.estimate.low >= 0.15:
        yield Finding("good", "Comebacks happen.", evidence)
