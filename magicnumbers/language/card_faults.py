"""Whether a card has the stats that the special rules give it, and the rules that it needs."""

from collections.abc import Iterable, Iterator, Sequence

from magicnumbers import effects as fx
from magicnumbers.base.problems import Fix, Problem, did_you_mean
from magicnumbers.base.text import listed, name_key
from magicnumbers.core.primitives.attacking import ATTACK, BLOCK
from magicnumbers.core.primitives.marking import CEASE
from magicnumbers.core.primitives.wounding import DEAL
from magicnumbers.core.reading import terms_of
from magicnumbers.deck import Card, Deck
from magicnumbers.deck.fields import whole_number
from magicnumbers.deck.glossary import COST
from magicnumbers.effects.schema import VALUE
from magicnumbers.games import attacks
from magicnumbers.verbs.fights import DIVIDE, as_a_sortie
from magicnumbers.verbs.special_rules import decides_attacks


def stat_problems(deck: Deck, card: Card, program: fx.Program) -> Iterator[Problem]:
    """`card` has been ruled on. A card with a cost must never be dealt where it would be free."""
    glossary, name, types = deck.glossary, card.title or "a blank card", (*card.subtypes, card.kind)
    keys = {name_key(kind) for kind in (*types, card.title, "") if kind is not None}
    unknown = [stat for stat in card.stats if glossary.stat_called(stat) not in glossary.stats]
    if VALUE in map(name_key, unknown):
        advice = 'Give it as "value:", beside the title.'
        yield Problem(card.place("stats"), f"{name}: its value is not one of its stats", advice)
    elif unknown:
        rule = f"Every {next(iter(card.written_types), 'card')} has {listed(unknown)}."
        if COST in unknown:
            paid_in = ["points", *glossary.numbers][-1]
            rule = f"To play a card, pay {paid_in} equal to its {COST}."
        guess = did_you_mean(unknown[0], glossary.stats)
        advice = guess if guess.startswith("Did") else "A special rule must say what it is for."
        message = f"{name}: no rule of the game uses its {listed(unknown)}"
        yield Problem(
            card.place("stats"), message, advice, fixes=(Fix("rule", card.rules_text, rule=rule),)
        )
    if {"Thing", "Action"} <= set(glossary.lineage(card.written_types)):
        yield Problem(
            card.place("type"), f"{name}: by the special rules it is a Thing and an Action"
        )
    corner = glossary.corner_of((*card.subtypes, card.kind or ""))
    shown = dict(zip(corner, map(whole_number, card.corner.split("/")), strict=False))
    said = {has.name: has.number for has in program.abilities if isinstance(has, fx.Has)}
    stats = {glossary.stat_called(stat): number for stat, number in card.stats.items()}
    for stat in corner + glossary.stats:
        if len(numbers := {given.get(stat) for given in (shown, said, stats)} - {None}) > 1:
            both = listed(map(str, sorted(filter(None, numbers))))
            yield Problem(
                card.place("stats"), f"{name}: its {stat} is given as {both}", "Keep one."
            )
            return
    has = card.all_stats.keys() | said.keys()
    owed = [
        stat for kind, stats in glossary.needs.items() if name_key(kind) in keys for stat in stats
    ]
    own = (n.name for n in fx.walk(program) if isinstance(n, fx.Stat) and n.cards == fx.THIS)
    if lacked := next(
        (n for n in own if n in glossary.stats and n not in (*has, *owed, COST)), None
    ):
        message = f"{name}: its text speaks of its own {lacked}, and it has none"
        yield Problem(card.place("text"), message, 'Say which card, as in "the attached Thing".')
        return
    if card.corner and not has.issuperset(corner):
        message = f'{name}: its corner should show its {"/".join(corner)}, and says "{card.corner}"'
        yield Problem(card.place("corner"), message, "Write whole numbers.")
        return
    for kind, needed in glossary.needs.items():
        lacking = [stat for stat in needed if stat not in (*has, VALUE)]
        if lacking and name_key(kind) in keys:
            where = f"stats: {{{lacking[0]}: 1}}"
            where = f"corner: {'/'.join('1' * len(corner))}" if lacking[0] in corner else where
            message = f"{name}: every {kind or 'card'} has {listed(lacking)}, and this has none"
            yield Problem(card.place(), message, f'Add a line such as "{where}".')
            return


def rule_lacking(deck: Deck, rules: Sequence[fx.Node], program: fx.Program) -> tuple[str, str]:
    """What a text takes for granted that none of the rules' nodes bears out, and advice."""
    charged = {node.stock for node in rules if isinstance(node, fx.Price)} - {""}
    for node in fx.walk(program):
        match node:
            case fx.Do(verb) if verb == ATTACK and not any(map(decides_attacks, rules)):
                advice = 'Add a rule that begins "In an attack,".'
                return "no special rule says what happens in an attack", advice
            case fx.Happening(verbs) if BLOCK in verbs and not fx.contains(
                tuple(rules), fx.MayBlock
            ):
                advice = 'Add: "A player who is attacked may block with one of their Things."'
                return "no special rule lets anyone block", advice
            case fx.Do(verb, cards=fx.Cards() as cards) if verb in (DEAL, DIVIDE):
                if kind := _unwoundable(deck, rules, cards):
                    advice = f'Add: "Damage to a {kind} reduces its ..."'
                    return f"no special rule says what damage to a {kind} does", advice
            case (
                fx.Stat(name=attacks.ATTACKS_A_TURN)
                | fx.Marked(mark=attacks.MUST_ATTACK | attacks.GUARDS)
            ) if not any(isinstance(n, fx.Usable) and as_a_sortie(n) for n in rules):
                advice = 'Add: "Once per turn, each of your Things may attack an opponent."'
                return "no special rule lets a card attack", advice
            case fx.Happening(stock=state, means=fx.Means.RULES) if not any(
                isinstance(n, fx.Do) and (n.verb, n.words) == (CEASE, state) for n in rules
            ):
                return f"no special rule stops a card being {state}", 'Say "can\'t".'
            case fx.Happening(("roll",), means=fx.Means.ATTACK) if not _rolls_in_an_attack(rules):
                return "no special rule has a die rolled in an attack", 'Leave out "attack".'
            case fx.Regardless() if not _overrides_a_rule(node, rules):
                advice = "Leave these words out. A card can override only a special rule."
                return 'no special rule forbids anything for the reason after "even"', advice
            case fx.Has(name, dice=fx.Dice()) if _is_always_read(name, rules):
                advice = "Give it as a whole number."
                return f"its {name} cannot be dice, since a rule is always looking at it", advice
            case fx.Price(stock="") if len(charged) != 1:
                return "it is not clear what this price is paid in", "Name what is paid."
            case fx.Adjust(fx.Stat(_, name)) | fx.Do(gauge=fx.Stat(_, name)):
                if name in deck.glossary.costs and _is_only_paid(name, rules):
                    advice = 'Say that the cards "cost 1 less to play".'
                    return f"the {name} of a card in play has been paid already", advice
    return "", ""


def _rolls_in_an_attack(rules: Sequence[fx.Node]) -> bool:
    return fx.contains(tuple(filter(decides_attacks, rules)), fx.Dice)


def _overrides_a_rule(step: fx.Regardless, rules: Sequence[fx.Node]) -> bool:
    verb = getattr(fx.unlabelled(step.effect), "verb", "")
    bans = (rule for rule in rules if isinstance(rule, fx.Ban) and verb in rule.happening.verbs)
    return any(terms_of(step.condition) <= terms_of(ban) for ban in bans)


def _is_always_read(stat: str, rules: Sequence[fx.Node]) -> bool:
    """Dice are rolled for a step, and a standing rule has none."""
    return fx.Stat(fx.ITSELF, stat) in rules or any(
        isinstance(node, fx.Wounds) and node.name == stat for node in rules
    )


def _is_only_paid(stat: str, rules: Sequence[fx.Node]) -> bool:
    def readings(nodes: Iterable[fx.Node]) -> int:
        return sum(isinstance(node, fx.Stat) and node.name == stat for node in nodes)

    prices = tuple(node for node in rules if isinstance(node, fx.Price))
    return readings(rules) == readings(fx.walk(prices))


def _unwoundable(deck: Deck, rules: Sequence[fx.Node], cards: fx.Cards) -> str:
    """The type that these cards are of, if damage does nothing to any card of it."""
    pool = next((node for node in fx.walk(cards) if isinstance(node, fx.AllCards)), None)
    wounded = {node.type.key for node in rules if isinstance(node, fx.Wounds) and node.type}
    lineages = [
        {name_key(kind) for kind in ("", *deck.glossary.lineage(card.written_types))}
        for card in deck.cards
    ]
    for kind in (test for test in getattr(pool, "tests", ()) if isinstance(test, fx.IsA)):
        such = [lineage for lineage in lineages if kind.key in lineage]
        if such and wounded and all(wounded.isdisjoint(lineage) for lineage in such):
            return kind.noun
    return ""
