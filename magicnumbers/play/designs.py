"""Turns checked cards and special rules into the designs that the core plays with."""

from collections.abc import Iterable, Sequence

from magicnumbers import effects as fx
from magicnumbers.base.text import name_key
from magicnumbers.core.library import RULE, Design, Print
from magicnumbers.deck import THING, Deck
from magicnumbers.deck.colours import colour_name
from magicnumbers.effects.schema import VALUE, Schema
from magicnumbers.language import CheckedCard, CheckedRule
from magicnumbers.language.glossary import schema_of
from magicnumbers.verbs import lowered, lowered_rule

#: What a game calls a card that has no title.
BLANK_TITLE = "Blank card"
#: The most tokens of one name that can be in play at once.
TOKENS_OF_A_NAME = 60
_USUAL_COLOURS = {"thing": "blue", "action": "red"}


def design_of(checked: CheckedCard, rules: fx.Program | None = None) -> Design:
    """`rules` is a lowered program to run in place of its own, which for a manual card is empty."""
    card, schema = checked.card, checked.schema
    kind, program = (card.kind or "").lower(), checked.program
    fields = {fx.Field.TEXT: card.text, fx.Field.CREATOR: card.creator}
    fields[fx.Field.COLOUR] = (
        colour_name(card.color) if card.color else _USUAL_COLOURS.get(kind, "")
    )
    stocks = [
        getattr(n, "stock", None) or getattr(n, "name", "")
        for n in fx.walk(program)
        if isinstance(n, fx.Do | fx.Stock)
    ]
    # A manual card's program, which has only its stats, may give way to `rules`.
    said = {has.name: has.number for has in program.abilities if isinstance(has, fx.Has)}
    face = Print(
        card.title or BLANK_TITLE,
        kind,
        card.subtypes,
        checked.value or 0,
        fields,
        tuple(name for name in dict.fromkeys(stocks) if name and name != fx.DAMAGE),
        {**card.all_stats, **said} if checked.status == "manual" else card.all_stats,
    )
    if rules is None:
        program = _as_its_type_has_it(program, schema, {*map(name_key, card.subtypes), kind})
        rules = lowered(program, stays=card.kind == THING)
    return Design(face, rules, schema)


def _as_its_type_has_it(program: fx.Program, schema: Schema, types: set[str]) -> fx.Program:
    abilities = list(program.abilities)
    if not fx.contains(program, fx.PlayInto):
        placed = [rule for rule in schema.all(fx.PlayedInFront) if rule.type.key in types]
        abilities += [fx.PlayInto(rule.players) for rule in placed[:1]]
    if any(rule.type.key in types for rule in schema.all(fx.Quick)):
        chances = [fx.Happening(("play", "attack"), fx.OPPONENTS)]
        if _helps_an_attacker(program):
            chances.append(fx.Happening(("attack",), fx.YOU))
        played = [a.effect for a in program.abilities if isinstance(a, fx.OnPlay)]
        abilities += [
            fx.Response(on, effect, from_hand=True) for effect in played for on in chances
        ]
    return fx.Program(tuple(abilities))


def _helps_an_attacker(program: fx.Program) -> bool:
    nodes = list(fx.walk(program))
    of_attacks = (fx.InState(fx.ATTACKING), fx.Duration(fx.Until.ATTACK_ENDS))
    gains = (fx.Change.ADD, fx.Change.MULTIPLY)
    return any(node in of_attacks for node in nodes) and any(
        getattr(node, "change", None) in gains or isinstance(node, fx.Grants) for node in nodes
    )


def fixtures(deck: Deck, rules: Sequence[CheckedRule], cards: Iterable[fx.Program]) -> list[Design]:
    """The special rules, and a supply of each token that they or some cards can create."""
    programs = [rule.program for rule in rules]
    schema = schema_of(deck, programs)
    designs = [
        Design(
            Print(f"rule {number}", RULE, fields={fx.Field.TEXT: each.rule.text}),
            lowered_rule(each.program),
            schema,
        )
        for number, each in enumerate(rules, 1)
    ]
    return designs + supply(deck, schema, (*programs, *cards)) if rules else []


def rule_text(rule: Design) -> str:
    return " ".join(rule.face.fields.get(fx.Field.TEXT, "").split())


def supply(
    deck: Deck, schema: Schema, programs: Iterable[fx.Program], beyond: Iterable[Design] = ()
) -> list[Design]:
    """The tokens that the rules define or some programs create, but for those `beyond` has."""
    tokens = {token.name.key: token for token in schema.all(fx.Token)}
    for node in fx.walk(tuple(programs)) if schema.is_special else ():
        if isinstance(node, fx.Do) and node.verb == "create":
            key = (node.words or "").removesuffix(" token")
            tokens.setdefault(key, fx.Token(fx.IsA(key, key.title())))
    held = {design.title for design in beyond if design.is_token}
    new = (_token(deck, schema, token) for token in tokens.values() if token.name.noun not in held)
    return [design for design in new for _ in range(TOKENS_OF_A_NAME)]


def plain_token(deck: Deck, schema: Schema, title: str) -> Design:
    """One that no rule defines."""
    return _token(deck, schema, fx.Token(fx.IsA(name_key(title), title)))


def _token(deck: Deck, schema: Schema, token: fx.Token) -> Design:
    title, stats = token.name.noun, {has.name: has.number for has in token.stats}
    own = (f"{title} token", fx.ANY_TOKEN.noun, *(kind.noun for kind in token.types), THING)
    types = deck.glossary.ruled(own, "", {}).types
    face = Print(title, THING.lower(), types, stats.pop(VALUE, 0), stats=stats)
    return Design(face, fx.Program(), schema)
