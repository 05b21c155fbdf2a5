"""How each card fared, and which of them stand out by more than chance."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

from magicnumbers import effects as fx
from magicnumbers.core.library import Design
from magicnumbers.lab.statistics import ALPHA, Share
from magicnumbers.lab.tally import Tally
from magicnumbers.lab.trial import Setup

MANUAL = "manual"
NEVER_PLAYED = "never played"
NEVER_EFFECTIVE = "never effective"
TOO_DEAR = "too dear"
WINS_OFTEN = "wins often"
WINS_SELDOM = "wins seldom"

#: Nothing is said to happen never, until it has had this many chances.
_FAIR_TRIAL = 20
#: A card is too dear if it is affordable in less than this share of games.
_SELDOM = 1 / 3


@dataclass(frozen=True)
class CardRecord:
    """All copies of one title. A copy counts once for each deal in which it reached a hand."""

    title: str
    type: str
    text: str
    value: int
    stats: Mapping[str, int]
    copies: int
    drawn: int
    played: Share
    #: Still unplayed in a hand when the round, or in Dvorak the game, ended.
    stuck: Share
    #: The deals in which its text changed something; None if a log could not show that.
    effective: int | None
    #: Of the players who held it at some time in a game, those who won.
    wins: Share
    #: Where cards have prices: of the games in which it was held, those where it could be paid for.
    affordable: Share
    flags: tuple[str, ...] = ()

    def to_json(self) -> dict[str, object]:
        return {
            "title": self.title,
            "text": self.text,
            "drawn": self.drawn,
            "played": self.played.hits,
            "stuck": self.stuck.hits,
            "effective": self.effective,
            "win_rate_when_held": self.wins.to_json(),
            "affordable": self.affordable.to_json() if self.affordable.total else None,
            "flags": list(self.flags),
        }


def works_silently(design: Design) -> bool:
    """Whether it has a standing rule, such as a changed value, that acts without a remark."""
    loud = (fx.Trigger, fx.Replacement, fx.Watch)
    marks = (fx.Has, fx.Price, fx.Worth)
    is_marked = any(isinstance(part, marks) for part in design.program.abilities)
    return is_marked or any(not isinstance(law.rule, loud) for law in design.laws)


def has_effect(design: Design) -> bool:
    """Whether its text does more than say when and where the card may be played."""
    terms = (fx.PlayOnlyIf, fx.PlayInto, fx.FreePlay)
    return any(not isinstance(ability, terms) for ability in design.program.abilities)


def card_records(setup: Setup, tally: Tally) -> tuple[CardRecord, ...]:
    library = setup.box.library
    # Special rules and tokens have numbers as cards do, but are never dealt.
    designs = {card: library.designs[card] for card in library.dealt}
    decks = setup.players if library.special and library.special.all(fx.OwnDecks) else 1

    def by_title(table: str) -> Counter[str]:
        counts: Counter[str] = Counter()
        for card, count in tally[table].items():
            if card in designs:
                counts[designs[card].title] += count
        return counts

    drawn, played, stuck, effective, put = map(
        by_title, ("drawn", "played", "stuck", "effective", "put into play")
    )
    priced, affordable = by_title("priced"), by_title("affordable")
    won, lost = tally["held and won"], tally["held and lost"]
    copies = Counter(design.title for design in designs.values())
    records = [
        CardRecord(
            title,
            next(iter(design.face.subtypes), design.kind.capitalize()),
            " ".join(design.face.fields.get(fx.Field.TEXT, "").split()),
            design.value,
            design.face.stats,
            copies[title] // decks,
            drawn[title],
            Share(played[title], drawn[title]),
            Share(stuck[title], drawn[title]),
            effective[title] if has_effect(design) and not works_silently(design) else None,
            Share(won[title], won[title] + lost[title]),
            Share(affordable[title], priced[title]),
        )
        for title, design in {design.title: design for design in designs.values()}.items()
    ]
    play_rate = played.total() / max(1, drawn.total())
    # A player who draws a lot holds many cards, so the usual rate may not be the fair share.
    usual = won.total() / max(1, won.total() + lost.total())
    fair = tally["wins by seat"].total() / max(1, tally["totals"]["games"] * setup.players)

    def flags(card: CardRecord) -> tuple[str, ...]:
        found = [MANUAL] if card.title in setup.box.manual else []
        unused = not (card.played.hits or put[card.title] or effective[card.title])
        unlucky = card.drawn < _FAIR_TRIAL or (1 - play_rate) ** card.drawn > ALPHA / len(records)
        if card.affordable.total >= _FAIR_TRIAL and card.affordable.estimate.high < _SELDOM:
            found.append(TOO_DEAR)
        if unused and not unlucky and not found:
            found.append(NEVER_PLAYED)
        if card.effective == 0 and card.played.hits >= _FAIR_TRIAL:
            found.append(NEVER_EFFECTIVE)
        if all(card.wins.differs_from(rate, questions=len(records)) for rate in (usual, fair)):
            if card.wins.estimate.value > max(usual, fair):
                found.append(WINS_OFTEN)
            elif card.wins.estimate.value < min(usual, fair):
                found.append(WINS_SELDOM)
        return tuple(found)

    return tuple(replace(card, flags=flags(card)) for card in records)
