"""A card as a player sees it: what is printed on it, and how it stands."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from magicnumbers import effects as fx
from magicnumbers.core import lookups, prices, reading
from magicnumbers.core.library import RULE, Design
from magicnumbers.deck import Card, Glossary
from magicnumbers.deck.glossary import COST
from magicnumbers.effects.lowered import Sortie
from magicnumbers.effects.schema import SUPPLY, VALUE
from magicnumbers.engine import Game, Pile
from magicnumbers.games import CardGame
from magicnumbers.play.designs import rule_text

#: The card as it was written, for each design in a game but its rules and tokens.
Printed = Mapping[Design, Card]

HAS_ATTACKED = "has attacked"


@dataclass(frozen=True)
class Face:
    """A card that the viewer can see."""

    id: int
    title: str
    type: str
    value: int
    text: str = ""
    manual: bool = False
    counters: dict[str, int] = field(default_factory=dict)
    #: The rule that keeps the viewer from playing it from hand, or using it, on their turn.
    why_not: str = ""
    #: The text that the game enforces, if that is not `text`.
    plays_as: str = ""
    #: Its title, numbered if its table has several of that title: "Troll #2".
    name: str = ""
    #: As they stand, less any damage. A cost is not among them.
    stats: dict[str, int] = field(default_factory=dict)
    printed_stats: dict[str, int] = field(default_factory=dict)
    #: The stats that its corner shows, in their order.
    corner: tuple[str, ...] = ()
    damage: int = 0
    keywords: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    #: What playing it would cost now.
    cost: dict[str, int] = field(default_factory=dict)
    #: The id of the card that it is attached to, or lies under.
    host: int | None = None
    #: How many cards lie under it.
    under: int = 0
    is_token: bool = False
    #: A special rule has a face too, when it asks something or is used.
    is_rule: bool = False


def piles_in_sight(game: Game, viewer: int | None) -> list[Pile]:
    """Spare tokens and packs are no part of anyone's table."""
    return [pile for pile in game.piles(viewer) if pile.name not in (SUPPLY, "spare packs")]


def name_of(game: CardGame, card: int) -> str:
    """Under special rules like cards come to differ, so those on one table are numbered."""
    title = game.title(card)
    if not game.layout.is_special or not game.in_play(card):
        return title
    alike = [other for other in game.zones[game.place[card]] if game.title(other) == title]
    return f"{title} #{alike.index(card) + 1}" if len(alike) > 1 else title


class Faces:
    """Those of one moment of a game. `viewer` is who would pay for a card that nobody holds."""

    def __init__(
        self, game: Game, printed: Printed, glossary: Glossary, viewer: int | None = None
    ) -> None:
        self._game, self._printed, self._glossary, self._viewer = game, printed, glossary, viewer

    def written(self, card: int) -> Card:
        """The card of the deck that this is a copy of, or a stand-in for a rule or a token."""
        game = self._game
        if isinstance(game, CardGame):
            return self._printed.get(game.designs[card]) or _stand_in(game.designs[card])
        # PINKs knows a card only by its number. Its packs are listed one after another.
        pack = [design for design, each in self._printed.items() for _ in range(each.copies)]
        alike = (d for d in (pack[card % len(pack)], *pack) if str(d.value) == game.title(card))
        return self._printed[next(alike)]

    def of(self, card: int, why_not: str = "") -> Face:
        game = self._game
        if not isinstance(game, CardGame):
            return Face(card, game.title(card), "", int(game.title(card)), name=game.title(card))
        design = game.designs[card]
        written = self.written(card)
        face = Face(
            card,
            design.title,
            written.type,
            reading.values(game, [card])[0] if game.in_play(card) else design.value,
            written.text.strip(),
            written.manual and bool(written.rules_text.strip()),
            dict(game.counters.get(card, {})),
            why_not,
            written.plays_as.strip(),
            name_of(game, card),
            is_rule=design.kind == RULE,
        )
        is_ruled = game.layout.is_special and not face.is_rule
        return self._as_it_stands(game, face) if is_ruled else face

    def _as_it_stands(self, game: CardGame, face: Face) -> Face:
        card, glossary, schema = face.id, self._glossary, game.layout.schema
        design, in_play = game.designs[card], game.in_play(card)
        now = reading.stats_of(game, card) if in_play else design.stats
        shown = [name for name in schema.stats if name not in (*glossary.costs, COST, VALUE)]
        corner = glossary.corner_of((*design.face.subtypes, design.kind))
        return replace(
            face,
            stats={name: now[name] for name in shown if name in now},
            printed_stats={name: design.stats[name] for name in shown if name in design.stats},
            corner=tuple(name for name in corner if name in shown and name in now),
            damage=game.stats.get(card, {}).get(fx.DAMAGE, 0),
            keywords=tuple(
                keyword.name.title() + f" {now[keyword.name]:,}" * keyword.takes_number
                for keyword in schema.all(fx.Keyword)
                if now.get(keyword.name)
            ),
            states=_states(game, card) if in_play else (),
            cost={} if in_play else self._cost(game, card),
            host=next(iter(lookups.hosts_of(game, [card])), None),
            under=sum(host == card and not game.in_play(c) for c, host in game.hosts.items()),
            is_token=design.is_token,
        )

    def _cost(self, game: CardGame, card: int) -> dict[str, int]:
        holder = game.holder(card)
        if (payer := self._viewer if holder is None else holder) is not None:
            return prices.price(game, payer, card)
        return self.printed_cost(game, card)

    def printed_cost(self, game: CardGame, card: int) -> dict[str, int]:
        stats = game.designs[card].stats
        return {paid: stats[stat] for stat, paid in self._glossary.costs.items() if stats.get(stat)}


def _states(game: CardGame, card: int) -> tuple[str, ...]:
    spent = any(
        used == card and span is fx.Span.TURN and law and isinstance(law.rule, Sortie)
        for span, used, law, _ in game.uses
    )
    states = sorted(game.states.get(card, ()))
    return (*states, *[HAS_ATTACKED] * (spent and fx.ATTACKING not in states))


def _stand_in(design: Design) -> Card:
    """For a special rule or a token, which no deck lists among its cards."""
    if design.kind == RULE:
        return Card(design.title, "Special rule", rule_text(design))
    # The first two of a token's types only say that it is one.
    return Card(design.title, " ".join([*design.face.subtypes[2:3], "token"]).capitalize())
