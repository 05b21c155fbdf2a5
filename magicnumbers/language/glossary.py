"""What a deck's special rules come to: its schema, and the glossary that all else is given."""

from collections.abc import Iterable, Sequence

from magicnumbers import effects as fx
from magicnumbers.deck import MAGIC_NUMBERS, Deck, Glossary
from magicnumbers.deck.glossary import PileOf, TokenOf
from magicnumbers.effects.schema import ACTION, PLAIN, THING, VALUE, WITH_A_TALLY, Schema

_KINDS = {THING: "Thing", ACTION: "Action"}


def schema_of(deck: Deck, rules: Iterable[fx.Program]) -> Schema:
    schema = WITH_A_TALLY if deck.game == MAGIC_NUMBERS else PLAIN
    abilities = [ability for rule in rules for ability in rule.abilities]
    declared = [ability for ability in abilities if isinstance(ability, fx.Declaration)]
    # To charge a card's cost is to say that cards have one.
    charged = [a.amount for a in abilities if isinstance(a, fx.Price)]
    stats = [s.name for s in charged if isinstance(s, fx.Stat) and s.name != VALUE]
    declared += [fx.HasStats(fx.ANY_CARD, (name,)) for name in stats]
    return schema.with_rules(declared) if deck.special_rules else schema


def _called(kind: fx.IsA) -> str:
    return _KINDS.get(kind.key) or (kind.noun or kind.key) * (kind != fx.ANY_CARD)


def glossary_of(schema: Schema, rules: Sequence[fx.Program]) -> Glossary:
    types: dict[str, tuple[str, ...]] = {}
    needs: dict[str, tuple[str, ...]] = {}
    for rule in schema.declared:
        match rule:
            case fx.TypeRule(kind) | fx.NotAThing(kind):
                of = _called(rule.of) if isinstance(rule, fx.TypeRule) else _KINDS[THING]
                types[_called(kind)] = (*types.get(_called(kind), ()), of)
            case fx.HasStats(kind, names) | fx.Corner(kind, names):
                needs[_called(kind)] = tuple(dict.fromkeys(needs.get(_called(kind), ()) + names))
    nodes = list(fx.walk(tuple(rules)))
    prices = [node for node in nodes if isinstance(node, fx.Price)]
    return Glossary(
        types=types,
        numbers=_numbers(schema, nodes),
        stats=schema.stats,
        needs=needs,
        corners={_called(rule.type): rule.names for rule in schema.all(fx.Corner)},
        costs={
            stat.name: price.stock
            for price in prices
            if isinstance(stat := price.amount, fx.Stat) and stat.name in schema.stats
        },
        states=tuple(dict.fromkeys(rule.state for rule in schema.all(fx.CanBe))),
        keywords={rule.name.title(): rule.words for rule in schema.all(fx.Keyword)},
        verbs=tuple(rule.name for rule in schema.all(fx.OwnVerb)),
        synonyms={rule.words: rule.meaning for rule in schema.all(fx.Synonym)},
        tokens=tuple(
            TokenOf(
                _called(token.name),
                tuple(map(_called, token.types)),
                tuple((has.name, has.number) for has in token.stats),
            )
            for token in schema.all(fx.Token)
        ),
        piles=(
            *(
                PileOf(pile.name, pile.face_up, tuple(map(_called, pile.types)))
                for pile in schema.all(fx.SeparatePile)
            ),
            *(PileOf(row.name, face_up=True) for row in schema.all(fx.Row)),
        ),
        hand_size=next((rule.cards for rule in schema.all(fx.HandSize)), None),
        own_decks=bool(schema.all(fx.OwnDecks)),
    )


def _numbers(schema: Schema, nodes: Sequence[fx.Node]) -> dict[str, int]:
    numbers = {start.name: start.amount for start in schema.all(fx.StartingStock)}
    for node in (*schema.declared, *nodes):
        match node:
            case (
                fx.PlayerNumber(name) | fx.Ceiling(name) | fx.Wounds(None, name) | fx.Stock(_, name)
            ):
                numbers.setdefault(name, 0)
            case fx.Price(stock=name) | fx.Do(cards=None, stock=str(name)):
                numbers.setdefault(name, 0)
    return {name: n for name, n in numbers.items() if name not in ("", fx.POINTS, fx.DAMAGE)}
