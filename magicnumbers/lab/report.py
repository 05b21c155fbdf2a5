"""The HTML report: one file, with nothing to fetch."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from magicnumbers.base.bundled import template
from magicnumbers.base.files import SIGNATURE
from magicnumbers.deck import DVORAK, MAGIC_NUMBERS, PINKS, Deck
from magicnumbers.deck.rules import OPTIONS
from magicnumbers.lab import course
from magicnumbers.lab.charts import Bar, Chart, bars, histogram, lines
from magicnumbers.lab.findings import all_loops, findings
from magicnumbers.lab.results import Results
from magicnumbers.lab.statistics import Share, rate

_GAME_ENDINGS = {
    "score": "Target reached",
    "card": "A card wins it",
    "rule": "A special rule wins it",
    "last standing": "Last one standing",
    "limit": "Ran too long",
    "loop": "Endless loop",
}
_ROUND_ENDINGS = {
    "number": "Magic Number",
    "out": "Going out",
    "card": "A card ends it",
    "stall": "Stalled",
    "limit": "Ran too long",
}
_MOST_DECIDERS, _MOST_RESOURCES = 6, 6


class Section(NamedTuple):
    anchor: str
    title: str
    charts: list[Chart]


def report(results: Results, skill: Results | None) -> str:
    """`skill` is a run with different bots at the table, if `results` had only one kind."""
    request = results.request
    sections = [
        Section(anchor, title, drawn)
        for anchor, title, charts in _sections(results, skill or results)
        if (drawn := [chart for chart in charts if chart is not None])
    ]
    rules = {name: getattr(request.deck.rules, name) for name in OPTIONS[request.deck.game]}
    return template("report/report.html.j2").render(
        signature=SIGNATURE,
        deck=request.deck,
        request=request,
        results=results,
        findings=findings(results, skill),
        loops=[loop for loop, _ in all_loops(results, skill)],
        sections=sections,
        rules=rules,
        deal="game" if request.deck.game == DVORAK else "round",
        command=request.command("simulate", "--games", results.games),
    )


def apology(deck: Deck, reason: str, advice: str) -> str:
    """The page for a deck of which no game could be played."""
    return template("report/unplayed.html.j2").render(
        signature=SIGNATURE, deck=deck, reason=reason, advice=advice
    )


def _sections(results: Results, skill: Results) -> Iterator[tuple[str, str, list[Chart | None]]]:
    tally, game = results.tally, results.request.deck.game
    fair = 1 / results.request.setup.players
    seats = [Bar(f"Seat {at + 1}", share, fair) for at, share in enumerate(results.seats)]
    yield (
        "seats",
        "Seat advantage",
        [bars("Share of the wins", "Seat 1 plays first. The dotted line is a fair share.", seats)],
    )
    yield (
        "length",
        "Length",
        [
            histogram(
                "Turns in a game",
                f"Every player's turns count.{_runaways(results)}",
                tally["turns"],
            ),
            histogram("Rounds in a game", "", tally["rounds"]),
            histogram("Turns in a round", "", tally["round turns"]),
        ],
    )
    if game == PINKS:
        yield "races", "Margins, handicaps and NOS", _races(results)
    rounds = tally["round endings"].total()
    bonuses = [
        Bar("Exact number", Share(tally["scores"]["exact"], rounds)),
        Bar("Doubled score", Share(min(rounds, tally["scores"]["double"]), rounds)),
    ]
    deciders = [Bar(each.name, each.games) for each in results.deciders[:_MOST_DECIDERS]]
    yield (
        "endings",
        "Endings" if game != MAGIC_NUMBERS else "How rounds end",
        [
            bars("Rounds end by", "", _named(results.shares("round endings"), _ROUND_ENDINGS)),
            bars("Rounds with a bonus", "Going out exactly scores every Thing in play.", bonuses),
            bars("Games end by", "", _named(results.endings, _GAME_ENDINGS)),
            bars("The card or rule that ended it", "A share of all games.", deciders),
        ],
    )
    stage = "as each of their turns opens" if game == DVORAK else "after each round"
    captions = [f"A player's average {stage}, in the games still going.", *[""] * _MOST_RESOURCES]
    resources = course.resources(tally)[:_MOST_RESOURCES]
    yield "resources", "Resources over time", list(map(lines, resources, captions))
    lead = {
        DVORAK: "best position, as bots judge it, after half the turns",
        MAGIC_NUMBERS: "best position, as bots judge it, after half the rounds",
        PINKS: "most wins after half the rounds",
    }[game]
    lost = results.comebacks
    yield (
        "comebacks",
        "Comebacks",
        [
            bars(
                "The leader at halfway",
                f"The leader has the {lead}. {lost.total:,} games had one leader then. "
                "The dotted line is an even chance.",
                [Bar("Wins", Share(lost.total - lost.hits, lost.total), fair), Bar("Loses", lost)],
            )
        ],
    )
    called = skill.request.bot_called
    contest = [
        Bar(called(bot.name), bot.wins, bot.fair) for bot in skill.bots if len(skill.bots) > 1
    ]
    caption = (
        f"From {skill.games:,} games with different bots at the table, taking each seat in turn. "
        "The dotted line is what luck alone would give."
    )
    yield "skill", "Skill against luck", [bars("Share of the wins, by bot", caption, contest)]


def _runaways(results: Results) -> str:
    if not (share := course.runaways(results.tally)).total:
        return ""
    return (
        f" Of {share.total:,} games with a winner, {share.hits or 'none'} ran to more than "
        f"{course.RUNAWAY} times the median."
    )


def _races(results: Results) -> list[Chart | None]:
    tally = results.tally
    nos = _named(results.shares("nos"), {"forced": "Forced by a set", "boost": "Chosen"})
    return [
        histogram("Winning margin", "The winning total less the best loser's.", tally["margins"]),
        histogram("Handicap", "What a loser carries into the next round.", tally["handicaps"]),
        histogram("Cards used in a round", "By each player.", tally["cards used"]),
        histogram("NOS cards used in a game", "By each player.", tally["nos used"]),
        bars("Why NOS is turned up", "", nos),
        bars(
            "The stock",
            "Games in which it was too short for a deal.",
            [Bar("Ran out", rate(tally["ran short"]))],
        ),
    ]


def _named(shares: Mapping[str, Share], labels: Mapping[str, str]) -> list[Bar]:
    return [Bar(labels.get(key, key), share) for key, share in shares.items()]
