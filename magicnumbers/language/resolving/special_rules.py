"""The last look at what a special rule says, and at what a text takes for granted of the rules."""

from collections.abc import Iterator
from typing import Any

from magicnumbers import effects as fx
from magicnumbers.core.blame import CLASH
from magicnumbers.core.primitives.attacking import ATTACK, BLOCK
from magicnumbers.core.primitives.defined import CARRY_OUT
from magicnumbers.core.primitives.ending import LOSE, WIN
from magicnumbers.core.primitives.wounding import DEAL
from magicnumbers.deck.glossary import COST
from magicnumbers.effects.schema import TABLE
from magicnumbers.games.turns import END_TURN, START_TURN
from magicnumbers.language.names import Sort
from magicnumbers.language.resolving.discourse import Discourse
from magicnumbers.language.tokens import Refusal
from magicnumbers.verbs.fights import DIVIDE
from magicnumbers.verbs.special_rules import has_a_you

_SAY_WHEN = 'Begin with "At the start of your turn,", "Whenever" or "Once per turn, you may".'


def as_a_rule(discourse: Discourse, ability: Any) -> fx.Ability:
    """One part of a special rule."""
    whole = discourse.whole
    if _speaks_of_this(ability):
        raise Refusal('a special rule is no card, so it has no "this"', whole, "Say which cards.")
    if isinstance(ability, fx.Trigger) and ability.happening.verbs == (CARRY_OUT,):
        name = ability.happening.stock
        verb = next(verb for verb in discourse.source.schema.all(fx.OwnVerb) if verb.name == name)
        return fx.changed(verb, meaning=ability)
    if way_to_play := _as_a_price(ability) or _as_played_onto(ability):
        return way_to_play
    if not isinstance(ability, fx.Rule | fx.Usable):
        raise Refusal("this does not say when it happens", whole, _SAY_WHEN)
    is_chosen = discourse.says("choose", "chooses", "choice", "may", "can", "either")
    if _is_about(ability, CLASH) and fx.contains(ability, fx.Modes) and not is_chosen:
        advice = 'Say "choose one", or give each case an "if".'
        raise Refusal('this "or" could be a choice, or depend on the defender', whole, advice)
    waits_for = getattr(ability, "happening", None) or getattr(ability, "condition", None)
    is_for_anyone = isinstance(ability, fx.Trigger | fx.Watch) and not has_a_you(waits_for)
    says_you = discourse.says("you", "your", "yourself")
    if is_for_anyone and has_a_you(ability) and not says_you and not _is_about(ability, CLASH):
        raise Refusal("this does not say who does it", whole, 'Say "each player" or "that player".')
    if has_a_you(ability) and (ruled := _ruled_by(ability)) and not has_a_you(ruled):
        advice = 'Say "your" of them too.'
        raise Refusal('"you" is each player, but this is about everyone\'s cards', whole, advice)
    fighting = {fx.InState(fx.ATTACKING), fx.InState(fx.BLOCKING)}
    if isinstance(ability, fx.Usable) and not fighting.isdisjoint(fx.walk(ability)):
        advice = 'Begin with "When you attack," or "When you block,".'
        raise Refusal("this could be used only outside an attack", whole, advice)
    is_of_your_turn = (
        isinstance(ability, fx.Trigger)
        and ability.happening.who == fx.YOU
        and ability.happening.verbs in ((START_TURN,), (END_TURN,))
    )
    if is_of_your_turn and not discourse.says("all", "each", "every", "any", "everyone", "no"):
        ability = fx.rewrite(ability, _as_yours)
    settled: fx.Ability = fx.rewrite(ability, _with_ties_shared)
    return settled


def _as_yours(node: fx.Node) -> fx.Node:
    """ "Ports untap at the start of your turn" is said of yours, since a rule's "you" is anyone."""
    cards = node.cards if isinstance(node, fx.Do) else None
    cards = cards.cards if isinstance(cards, fx.LabelledCards) else cards
    if isinstance(cards, fx.AllCards) and cards.among == fx.Place(TABLE):
        return fx.swapped(node, cards, fx.changed(cards, among=fx.Place(TABLE, fx.YOU)))
    return node


def _ruled_by(rule: fx.Ability) -> object:
    """Whom or what a standing rule binds."""
    match rule:
        case fx.While(_, inner):
            return _ruled_by(inner)
        case fx.Ban(happening) | fx.DamageChange(happening):
            return happening
        case fx.Adjust(gauge):
            return gauge
        case fx.Price(players, cards):
            return players, cards
    return None


def _as_a_price(ability: fx.Ability) -> fx.Price | None:
    """ "When you play a card, pay 1 gold" must keep it from being played for nothing."""
    if not isinstance(ability, fx.Trigger):
        return None
    played, do = ability.happening, fx.unlabelled(ability.effect)
    if played.verbs != ("play",) or not isinstance(do, fx.Do) or do.verb != "pay":
        return None
    size: Any = fx.swapped(do.amount, fx.CardRef(played.label), fx.ITSELF)
    is_the_player = do.who in (played.who, fx.PlayerRef(played.label))
    if not is_the_player or any(isinstance(n, fx.Ref | fx.PickNumber) for n in fx.walk(size)):
        return None
    payers = played.who if played.who and played.who != fx.YOU else fx.EVERYONE
    return fx.Price(payers, played.cards or fx.AllCards(None), do.stock or "", fx.Change.ADD, size)


def _as_played_onto(ability: fx.Ability) -> fx.PlayedOnto | None:
    """ "When you play a Sail, attach it to a Ship" must keep it from being played on nothing."""
    if not isinstance(ability, fx.Trigger) or ability.happening.verbs != ("play",):
        return None
    match ability.happening, fx.unlabelled(ability.effect):
        case fx.Happening(who=fx.You(), cards=fx.AllCards() as cards, label=label), fx.Do(
            "attach", fx.You(), fx.CardRef() as attached, other=host
        ) if attached.label == label:
            pick = host.cards if isinstance(host, fx.LabelledCards) else host
            if isinstance(pick, fx.PickCards) and pick == fx.PickCards(pick.among, fx.ONE):
                return fx.PlayedOnto(cards, pick.among)
    return None


def _speaks_of_this(part: object) -> bool:
    if isinstance(part, fx.Grants):
        return _speaks_of_this(part.cards)
    inside = fx.parts(part).values() if isinstance(part, fx.Node) else part
    is_a_tree = isinstance(part, fx.Node | tuple)
    return part == fx.THIS or (is_a_tree and any(map(_speaks_of_this, inside)))  # type: ignore[call-overload]


def _with_ties_shared(node: fx.Node) -> fx.Node:
    """No player is there to break a tie for "the player with the most", so all who tie win."""
    match node:
        case fx.Steps((*earlier, choice, last)):
            match fx.unlabelled(choice), fx.unlabelled(last):
                case (
                    fx.Do("choose", player=fx.LabelledPlayers(fx.PickPlayers(tied), label)),
                    fx.Do(verb, fx.PlayerRef(who)),
                ) if verb in (WIN, LOSE) and who == label and getattr(tied, "rank", None):
                    return fx.in_sequence(*earlier, fx.Do(verb, tied))
    return node


def _is_about(tree: object, *verbs: str) -> bool:
    return any(
        getattr(node, "verb", None) in verbs or set(getattr(node, "verbs", ())) & set(verbs)
        for node in fx.walk(tree)
    )


def check_rules_allow(discourse: Discourse, program: fx.Program) -> None:
    source = discourse.source
    for message, word, rule in _lacks(discourse, program):
        at = source.text.lower().find(word)
        refusal = Refusal(message, (at, at + len(word)) if at >= 0 else (0, len(source.text)))
        refusal.rules = (rule,) * bool(rule)
        raise refusal


def _lacks(discourse: Discourse, program: fx.Program) -> Iterator[tuple[str, str, str]]:
    """What is wrong, the word at fault, and a rule that would put it right."""
    source, schema = discourse.source, discourse.source.schema
    if not source.is_rule and _is_about(program, CLASH, CARRY_OUT):
        yield "only a special rule can say this", "", ""
    if not schema.is_special and _is_about(program, ATTACK, BLOCK):
        yield "no special rule says what happens in an attack", "attack", ""
    wounds = schema.all(fx.Wounds)
    for node in fx.walk(program):
        if isinstance(node, fx.Do | fx.Happening) and _is_damage(node):
            is_the_defender = isinstance(node.player, fx.PlayerRef) and node.cards
            of_players, of_cards = any(not w.type for w in wounds), any(w.type for w in wounds)
            if (
                not of_players
                and (not wounds or (node.player and not is_the_defender))
                and (node.player or not node.cards)
            ):
                counters = [name.typed for name in source.names if name.sort is Sort.COUNTER]
                number = next((s.name for s in schema.all(fx.StartingStock)), "")
                rule = f"Damage to a player reduces their {number or next(iter(counters), 'life')}."
                yield "no special rule says what damage to a player does", "damage", rule
            if not of_cards and node.cards and not (is_the_defender and of_players):
                stats: list[fx.HasStats | fx.Corner] = [
                    *schema.all(fx.HasStats),
                    *schema.all(fx.Corner),
                ]
                rules = (f"Damage to a {s.type.noun} reduces its {s.names[-1]}." for s in stats)
                yield "no special rule says what damage to a card does", "damage", next(rules, "")
        of_a_card = (*schema.stats, *["damage"] * bool(wounds))
        if (
            isinstance(node, fx.Do)
            and node.verb == "add counters"
            and node.stock in of_a_card
            and not fx.contains(program, fx.CountersOn)
        ):
            yield f"such counters would not change a card's {node.stock}", node.stock or "", ""
        if isinstance(node, fx.Happening) and node.through and node.stock in schema.stats:
            yield f"a change in a card's {node.stock} cannot be waited for", node.stock, ""
        is_a_score = isinstance(node, fx.Rank) and getattr(node.measure, "name", "") == fx.POINTS
        if is_a_score and schema.is_special and not discourse.says("points", "score", "point"):
            yield "this does not say which of the players' numbers is compared", "", ""
        defined = [keyword.name for keyword in schema.all(fx.Keyword) if keyword.words]
        if isinstance(node, fx.Has) and node.name in defined and not discourse.is_thing:
            yield "a keyword's rule holds only for a card in play", node.name, ""
        if isinstance(node, fx.Usable) and node.kinds and _attacks_with_all(node):
            yield "only one card can attack in place of a play", "all", ""
        if isinstance(node, fx.Watch) and _changes_a_stat(node):
            yield 'a change that holds for a time needs "while"', "when", ""
        if isinstance(node, fx.PlayCost) and COST in schema.stats and _could_be_its_cost(discourse):
            yield "this could be as well as its cost, or in its place", "cost", ""
        if isinstance(node, fx.Stat) and node.name.isdigit():
            yield "these numbers can only describe a token", "/", ""
        if isinstance(node, fx.Stat) and node.name == COST and COST not in schema.stats:
            yield "no special rule gives cards a cost", COST, ""
        if isinstance(node, fx.Stock) and node.name == fx.DAMAGE:
            yield "damage stays on cards, and not on players", "damage", ""
        if isinstance(node, fx.Place) and node.owner and not _is_personal(discourse, node):
            yield f"the {node.zone} belongs to nobody", node.zone, ""


def _attacks_with_all(ability: fx.Usable) -> bool:
    does = (node for node in fx.walk(ability) if isinstance(node, fx.Do) and node.verb == ATTACK)
    return any(isinstance(getattr(do.by, "cards", do.by), fx.AllCards) for do in does)


def _changes_a_stat(watch: fx.Watch) -> bool:
    """ "When a Ship has Sails, it gets +1 speed" would be once, and for good."""
    does = [node for node in fx.walk(watch.effect) if isinstance(node, fx.Do)]
    return bool(does) and all(isinstance(do.gauge, fx.Stat) and not do.duration for do in does)


def _could_be_its_cost(discourse: Discourse) -> bool:
    return discourse.says("costs") and not discourse.says("extra", "additional", "more")


def _is_damage(node: fx.Do | fx.Happening) -> bool:
    verbs = node.verbs if isinstance(node, fx.Happening) else (node.verb,)
    return not {DEAL, DIVIDE, "heal"}.isdisjoint(verbs)


def _is_personal(discourse: Discourse, place: fx.Place) -> bool:
    return any(zone.personal for zone in discourse.source.schema.zones if zone.name == place.zone)
