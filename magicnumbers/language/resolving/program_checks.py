"""Refuses a whole program, if a part of it is hollow or its writer could well mean another."""

import re
from collections.abc import Set
from itertools import pairwise

from magicnumbers import effects as fx
from magicnumbers.core.primitives.ending import LOSE, WIN
from magicnumbers.effects.schema import DISCARD_PILE, DRAW_PILE, HAND, TABLE, THING
from magicnumbers.games.allowances import ACTIONS, THINGS
from magicnumbers.games.turns import END_TURN, SKIP, START_TURN
from magicnumbers.language.names import ONLY_NAMED_TOKENS
from magicnumbers.language.normal_form import are_exclusive
from magicnumbers.language.resolving.discourse import Discourse
from magicnumbers.language.resolving.rules import HOW_LONG, SAY_HOW_LONG, STANDING
from magicnumbers.language.tokens import Refusal
from magicnumbers.verbs import VERBS
from magicnumbers.verbs.lowering import labels_defined, labels_read

#: The parts of each node in which `Them` or `Itself` has a meaning.
_BOUND_IN: dict[type, dict[type, tuple[str, ...]]] = {
    fx.Them: {fx.AllPlayers: ("where", "rank"), fx.Happening: ("cards",), fx.Adjust: ("amount",)},
    fx.Itself: {fx.Such: ("condition",), fx.AllCards: ("rank",)}
    | dict.fromkeys((fx.Adjust, fx.Price, fx.DamageChange, fx.HostLimit), ("amount",)),
}
ANSWERS = ("cancel", "redirect")
YOUR_HAND = fx.AllCards(fx.Place(HAND, fx.YOU))
_IN_HAND = {"discard", "draw"}
#: What a card can do without a step of that name.
_UNORDERED = ("target", "affect", "use")


def check_program(discourse: Discourse, program: fx.Program) -> None:
    whole = discourse.whole
    printed = [ability.name for ability in program.abilities if isinstance(ability, fx.Has)]
    if twice := next((name for name in printed if printed.count(name) > 1), None):
        raise Refusal(f"this gives its {twice} twice", whole, "Keep one.")
    if _has_two_names_for_its_holder(program):
        advice = 'Whoever has this card is "you" on it. Say so throughout.'
        raise Refusal('once this is given away, "you" and "they" are one player', whole, advice)
    read = labels_read(program)
    for node in fx.walk(program):
        if isinstance(node, fx.Players | fx.Cards | fx.Number | fx.IsA | fx.Duration):
            continue  # These are most of a program, and no fault is in one of them alone.
        span = (
            discourse.spans.get(getattr(node, "rule", node), whole)
            if isinstance(node, fx.Do | fx.Lasting)
            else whole
        )
        match node:
            case fx.Lasting(_, duration) if duration == STANDING:
                raise Refusal(HOW_LONG, span, SAY_HOW_LONG)
            case fx.Step(fx.Do("choose" | "name" | "count") as do, label) if read.isdisjoint(
                {label, *labels_defined(do)}
            ):
                advice = 'Go on to speak of "it" or "that player".'
                raise Refusal(
                    "nothing is done with what is chosen here",
                    discourse.spans.get(do, whole),
                    advice,
                )
            case fx.Step(fx.Do("offer") as do, label) if label not in read:
                raise Refusal(
                    "nothing depends on whether this is accepted",
                    discourse.spans.get(do, whole),
                    'Go on with "If they accept," or "If they refuse,".',
                )
            case fx.Step(fx.May(who, effect), label) if (
                who != fx.YOU and label not in read and _is_only_a_price(discourse, effect)
            ):
                raise Refusal(
                    "nothing is gained by doing this, so nobody would",
                    whole,
                    'Say "must", or go on with "If they don\'t,".',
                )
            case fx.Steps((*earlier, _)) if any(_is_an_idle_offer(step, read) for step in earlier):
                advice = 'Say "pay ... to ...", or go on with "If you do,".'
                raise Refusal("nothing depends on whether this is paid", whole, advice)
            case fx.Do(stock="token") | fx.Happening(stock="token") | fx.Stock(_, "token") if (
                ONLY_NAMED_TOKENS in discourse.source.names or discourse.source.schema.all(fx.Token)
            ):
                advice = "Name it, as the cards that hand tokens out do."
                raise Refusal("this does not say which kind of token", span, advice)
            case fx.Do(place=fx.Place(zone)) if zone == DRAW_PILE and _could_be_spent(
                discourse, program
            ):
                raise Refusal("it is not clear which pile is meant", span, "Name it.")
            case fx.GameNumber(name) if name not in discourse.source.schema.numbers:
                at = discourse.source.text.lower().find(f"the {name}")
                raise Refusal(
                    f"only Magic Numbers has a {name}",
                    (at, at + len(name) + 4) if at >= 0 else whole,
                )
            case fx.Response(happening, effect) if effect == fx.NOTHING and not discourse.is_thing:
                raise Refusal(
                    "this does not say what the card then does",
                    discourse.spans.get(happening.label, whole),
                )
            case fx.Response(fx.Happening(("attack" | "block",)) as own, from_hand=True) if (
                fx.YOU in (own.who, own.cause)
            ):
                advice = "Play it beforehand, with an effect that lasts this turn."
                raise Refusal("nobody responds to their own attack or block", whole, advice)
            case fx.Ban(fx.Happening(("deal",), amount=fx.Comparison(fx.Relation.ABOVE))):
                advice = 'Say "If ... would ... 4 or more", and what happens instead.'
                raise Refusal("this could stop all of it, or only what is over", whole, advice)
            case fx.If(test, then) if _has_a_dead_case(test, then):
                advice = "Say each case in full."
                raise Refusal("one case speaks of what happens only in another", whole, advice)
            case fx.Response(happening, effect, would=False) if (
                discourse.says("would", "less", "fewer")
                and has_a_step(effect, *happening.verbs)
                and fx.AmountRef(happening.label) in fx.walk(effect)
            ):
                advice = 'Say "would" in the "when", and "instead".'
                raise Refusal("it is not clear whether this is as well or instead", whole, advice)
            case fx.While(test) | fx.Usable(condition=test) if _is_about_being_elsewhere(test):
                raise Refusal("a Thing's rules hold only while it is in play", whole)
            case fx.Trigger(happening, effect) if (
                discourse.is_thing
                and happening.cards != fx.THIS
                and node in program.abilities
                and _is_about_being_elsewhere(getattr(fx.unlabelled(effect), "condition", None))
            ):
                raise Refusal("a Thing's rules hold only while it is in play", whole)
            case fx.Ban(fx.Happening(("play",), cards=fx.This())) if discourse.is_thing:
                raise Refusal("a Thing's rules hold only while it is in play", whole)
            case fx.Replacement(happening, effect) | fx.Response(happening, effect, would=True) if (
                has_a_step(effect, *{"roll", "flip"}.intersection(happening.verbs))
            ):
                advice = "Change the dice in the cards that roll them."
                raise Refusal("one throw cannot stand in for another", whole, advice)
            case fx.Trigger(fx.Happening(("lose the game",), label=label), effect) if fx.PlayerRef(
                label
            ) in fx.walk(fx.swapped(effect, fx.AllPlayers(fx.PlayerRef(label)), fx.EVERYONE)):
                raise Refusal(
                    "a player who is out has nothing left to act on",
                    discourse.spans.get(node, whole),
                    'Say "If a player would lose the game".',
                )
            case fx.Trigger(
                fx.Happening(verbs, through=(fx.OneOf(fx.This()),), means=None)
            ) if not (
                VERBS[verbs[0]].by_cards
                or verbs[0] in _UNORDERED
                or has_a_step(program, *verbs)
                or ("destroy" in verbs and discourse.source.schema.is_special)
            ):
                raise Refusal("nothing in this card's text makes it do that", whole)
            case fx.Steps(steps) if _comes_too_soon(discourse, steps):
                advice = 'Say when, as in "At the end of your next turn,".'
                raise Refusal(
                    "the rest would happen before that turn or those plays", whole, advice
                )
            case fx.Usable(effect, users=users) if users != fx.YOU and _forgets_its_holder(
                discourse, effect
            ):
                advice = "Put what happens to you first."
                raise Refusal('once they have this card, "you" is that player', whole, advice)
            case fx.Steps(steps) if _goes_on_after_the_end(steps):
                advice = 'Give each way to win or lose a sentence of its own, with the "if" first.'
                raise Refusal("by then the game is over for you", whole, advice)
            case fx.OnPlay() | fx.Trigger() | fx.Usable() if _forgets_itself(discourse, node):
                raise Refusal("this card is a Thing itself", whole, 'Say "no other Things".')
            case fx.Usable(fx.Do("pay") | fx.Step(fx.Do("pay"))):
                raise Refusal("this ability pays for nothing", whole, 'Say "Pay ... to ...".')
            case fx.Watch() if node in program.abilities and _would_miss_the_second(node):
                advice = 'Say "Whenever" and what is done, or "At the end of each turn,".'
                raise Refusal(
                    "this would happen for the first of them, and no other", whole, advice
                )
            case fx.Ban(fx.Happening(verbs)) if not all(VERBS[v].can_be_forbidden for v in verbs):
                advice = "Forbid what brings it about, such as playing a card."
                raise Refusal("this cannot be forbidden", discourse.spans.get(node, whole), advice)
            case fx.Replacement(happening) | fx.Response(happening, would=True) if not all(
                VERBS[verb].can_be_replaced for verb in happening.verbs
            ):
                advice = 'Say "can\'t", or "Whenever" with no "would".'
                raise Refusal("nothing can take the place of this", whole, advice)
            case fx.Replacement(fx.Happening(verbs, cards=fx.This())) if _IN_HAND & {*verbs}:
                raise Refusal("a card's rules hold only while it is in play", whole)
            case fx.Happening(("put",), place=fx.Place(zone)) if _also_comes_by(node, discourse):
                usual = "drawn" if zone == HAND else "played"
                advice = 'Say "draws", "plays", "discards", "destroyed" or "returned".'
                raise Refusal(
                    f"it is not clear whether a card that is {usual} counts", whole, advice
                )
            case fx.Happening(("put",), place=fx.Place(zone), who=None) if any(
                row.name == zone for row in discourse.source.schema.all(fx.Row)
            ):
                advice = 'Say "Whenever a player takes a card from" the row.'
                raise Refusal("the refilling of a row cannot be waited for", whole, advice)
            case fx.Trigger(happening) if _ends_the_lack_it_asks_for(happening):
                advice = 'Say "Whenever a player draws a card, if they then have exactly one".'
                raise Refusal("by then that player has one", whole, advice)
            case fx.CardIs(fx.This(), tests) if fx.AttachedTo(fx.THIS) in fx.walk(tests):
                raise Refusal("a card cannot be attached to itself", whole, "Name its host.")
            case fx.Trigger(fx.Happening(who=fx.PlayerRef() as who), effect) if (
                fx.Holder(fx.THIS) in fx.walk(effect) and who not in fx.walk(effect)
            ) and who.label not in labels_defined(node):
                advice = 'Say "your turn", and "you": a Thing\'s "you" is its controller.'
                raise Refusal("it is not clear whose turn or deed this is", whole, advice)
            case fx.Stock(name=name) if _is_kept_only_here(program, name):
                advice = 'Say "on this".'
                raise Refusal(
                    f"these {name} tokens go on this card, and not to a player", whole, advice
                )
            case fx.Trigger() if node in program.abilities and _counts_down_anew(node):
                advice = "Put the sentence about its end first."
                raise Refusal("the count of turns would start again every turn", whole, advice)
            case fx.Lasting(fx.Trigger(_, effect), once=True) if _brings_this_back(node, effect):
                advice = "Have it come into play with a counter, and spend that."
                raise Refusal(
                    'each time that it came back would be "the first time"', whole, advice
                )
            case fx.Trigger(_, fx.Steps((first, *_))) if _plays_this(fx.unlabelled(first)):
                advice = "Say what the card does first, and then when it must be played."
                raise Refusal(
                    "this could be what the card does, or only follow that", whole, advice
                )
            case fx.Trigger(fx.Happening(("affect",))):
                raise Refusal("this cannot be waited for", whole, 'Say "targets".')
            case fx.OnPlay(effect) if not discourse.is_thing and any(
                _is_about_being_elsewhere(n.condition)
                for n in fx.walk(effect)
                if isinstance(n, fx.If)
            ):
                raise Refusal("an Action does nothing until it is played", whole)
            case fx.Steps(steps) if _lies_between_cases(steps):
                advice = 'Join it to its case with "and".'
                raise Refusal("a step between two cases could belong to the first", whole, advice)
            case fx.Trigger(_, effect) if has_a_step(effect, *ANSWERS):
                advice = 'Say "you may", or forbid it with "can\'t".'
                raise Refusal(
                    "a trigger comes too late to cancel anything",
                    discourse.spans.get(node, whole),
                    advice,
                )
    if _is_loose(program, fx.Them) or _is_loose(program, fx.Itself):
        raise Refusal('it is not clear who or what "they" stands for here', whole)
    if read - labels_defined(program) - {given.label for given in discourse.source.given}:
        raise Refusal("this speaks of something that may not have happened", whole)


def _has_a_dead_case(test: fx.Condition, then: fx.Effect) -> bool:
    """One roll cannot be both low and high."""
    inner = [step.condition for step in fx.steps_of(then) if isinstance(step, fx.If)]
    return fx.contains(test, fx.AmountRef) and any(
        labels_read(other) == labels_read(test) and are_exclusive(test, other) for other in inner
    )


def _comes_too_soon(discourse: Discourse, steps: tuple[fx.Effect, ...]) -> bool:
    """ "Take an extra turn. After that, you lose"."""
    says_after = re.search("(?i)afterward|after that", discourse.source.text)
    for first, then in pairwise(map(fx.unlabelled, steps)):
        is_a_turn = getattr(first, "verb", "") == "extra turn"
        setting = getattr(getattr(first, "rule", None), "gauge", None)
        are_plays = getattr(setting, "name", "") in (THINGS, ACTIONS)
        if isinstance(then, fx.Do) and (is_a_turn or are_plays):
            is_undoing = then.who == fx.YOU and (
                then.verb in (LOSE, SKIP) if is_a_turn else then.cards == YOUR_HAND
            )
            if says_after or (is_undoing and then.verb != "reveal"):
                return True
    return False


def _forgets_its_holder(discourse: Discourse, effect: fx.Effect) -> bool:
    nodes = list(fx.walk(effect))
    thefts = (at for at, n in enumerate(nodes) if n == fx.Do("steal", fx.YOU, fx.THIS))
    later = nodes[next(thefts, len(nodes)) :]
    return fx.Holder(fx.THIS) in later and discourse.says("you", "your")


def _goes_on_after_the_end(steps: tuple[fx.Effect, ...]) -> bool:
    endings = [fx.Do(WIN), fx.Do(LOSE)]
    return any(
        fx.unlabelled(step) in endings and any(n in endings for n in fx.walk(steps[at + 1 :]))
        for at, step in enumerate(steps)
    )


def _lies_between_cases(steps: tuple[fx.Effect, ...]) -> bool:
    """ "Heads: draw two. Discard one. Tails: ..."."""
    return any(
        isinstance(one, fx.If)
        and isinstance(other, fx.If)
        and not isinstance(between, fx.If)
        and not one.otherwise
        and fx.contains(one.condition, fx.AmountRef)
        and are_exclusive(one.condition, other.condition)
        for one, between, other in zip(steps, steps[1:], steps[2:], strict=False)
    )


def _forgets_itself(discourse: Discourse, ability: fx.Node) -> bool:
    """Whether a Thing that stays in play asks if you have none."""
    yours = fx.Count(fx.AllCards(fx.Place(TABLE, fx.YOU)))
    has_none = fx.Compare(yours, fx.NONE)
    could_go = has_a_step(ability, "destroy", "sacrifice", "give", "put") or fx.contains(
        ability, fx.This
    )
    is_a_card = discourse.is_thing and not discourse.source.is_rule
    return is_a_card and not could_go and has_none in fx.walk(ability)


def _would_miss_the_second(watch: fx.Watch) -> bool:
    """ "When a Ship has three tokens, steal it" holds still, when another comes to have three."""
    counted = getattr(watch.condition, "amount", None)
    pool = getattr(counted, "cards", None)
    if not isinstance(counted, fx.Count) or pool not in list(fx.walk(watch.effect)):
        return False
    does = [node for node in fx.walk(watch.effect) if isinstance(node, fx.Do)]
    stays = all(do.verb in ("steal", "give") or not do.cards for do in does)
    return stays and fx.contains(pool, fx.Such)


def _plays_this(step: fx.Effect) -> bool:
    return isinstance(step, fx.Do) and (step.verb, step.cards) == ("play", fx.THIS)


def _counts_down_anew(trigger: fx.Trigger) -> bool:
    timers = [step for step in fx.steps_of(trigger.effect)[1:] if isinstance(step, fx.Lasting)]
    return not {START_TURN, END_TURN}.isdisjoint(trigger.happening.verbs) and any(
        timer.duration.turns > 1 and fx.contains(timer, fx.This) for timer in timers
    )


def _brings_this_back(once: fx.Lasting, effect: fx.Effect) -> bool:
    return once.duration.until is fx.Until.THIS_LEAVES and any(
        isinstance(node, fx.Do) and node.cards == fx.THIS and node.place == fx.Place(TABLE, fx.YOU)
        for node in fx.walk(effect)
    )


def _is_kept_only_here(program: fx.Program, stock: str) -> bool:
    does = [node for node in fx.walk(program) if isinstance(node, fx.Do) and node.stock == stock]
    is_put_here = any(do.verb == "add counters" and do.cards == fx.THIS for do in does)
    return is_put_here and all(do.cards for do in does) and not fx.contains(program, fx.CountersOn)


def _also_comes_by(put: fx.Happening, discourse: Discourse) -> bool:
    """A card gets to a hand by being drawn, and to the discard pile by being played."""
    zone, is_a_thing = put.place and put.place.zone, fx.IsA(THING) in fx.walk(put.cards)
    if getattr(put.cards, "among", None) or put.cards == fx.THIS or put.who:
        return False
    if discourse.says("puts") or (discourse.says("player") and discourse.says("would")):
        return False
    if zone == HAND:
        return not discourse.says("return", "returns", "returned", "back")
    return zone == DISCARD_PILE and not is_a_thing


def _ends_the_lack_it_asks_for(happening: fx.Happening) -> bool:
    """ "Whenever a player with no cards in hand draws" is asked once they have drawn."""
    hand = fx.Count(fx.AllCards(fx.Place(HAND, fx.THEM)))
    grown = {"draw": hand, "gain": fx.Stock(fx.THEM, happening.stock or "")}.get(happening.verbs[0])
    return grown is not None and fx.Compare(grown, fx.NONE) in fx.walk(happening.who)


def _could_be_spent(discourse: Discourse, program: fx.Program) -> bool:
    """Whether "on top" follows the discard pile, in a text that names no other."""
    piles = [getattr(n, "among", None) or getattr(n, "pile", None) for n in fx.walk(program)]
    is_a_source = any(getattr(pile, "zone", "") == DISCARD_PILE for pile in piles)
    names = ("deck", "draw", "drawpile", "library", "stock", "shuffle", "reshuffle")
    return is_a_source and not discourse.says(*names)


def _is_loose(tree: object, kind: type) -> bool:
    """Whether the player or card being tested is spoken of where none is."""
    if isinstance(tree, tuple):
        return any(_is_loose(part, kind) for part in tree)
    if not isinstance(tree, fx.Node) or isinstance(tree, kind):
        return isinstance(tree, kind)
    bound = _BOUND_IN[kind].get(type(tree), ())
    if (isinstance(tree, fx.Happening) and tree.who is None) or (
        isinstance(tree, fx.Adjust) and isinstance(tree.gauge, fx.Stat) != (kind is fx.Itself)
    ):
        bound = ()
    return any(_is_loose(part, kind) for name, part in fx.parts(tree).items() if name not in bound)


def _has_two_names_for_its_holder(program: fx.Program) -> bool:
    arrival = tuple(a for a in program.abilities if isinstance(a, fx.OnPlay))
    gifts = [n for n in fx.walk(arrival) if isinstance(n, fx.Do) and n.verb == "give"]
    takers = {getattr(gift.player, "label", 0) for gift in gifts if gift.cards == fx.THIS}
    later = (a for a in program.abilities if a not in arrival)
    return any(takers & labels_read(a) and fx.contains(a, fx.You) for a in later)


def _is_an_idle_offer(step: fx.Effect, read: Set[int]) -> bool:
    offer = fx.unlabelled(step)
    do = fx.unlabelled(offer.effect) if isinstance(offer, fx.May) else None
    is_to_pay = isinstance(do, fx.Do) and do.verb in ("pay", "lose")
    return is_to_pay and read.isdisjoint(labels_defined(step))


def _is_only_a_price(discourse: Discourse, effect: fx.Effect) -> bool:
    modes = fx.unlabelled(effect)
    prices = [VERBS[n.verb].is_price for n in fx.walk(modes) if isinstance(n, fx.Do)]
    return isinstance(modes, fx.Modes) and (any if discourse.says("either") else all)(prices)


def has_a_step(effect: object, *verbs: str) -> bool:
    return any(isinstance(node, fx.Do) and node.verb in verbs for node in fx.walk(effect))


def _is_about_being_elsewhere(test: fx.Condition | None) -> bool:
    asked = [
        node.tests
        for node in fx.walk(test)
        if isinstance(node, fx.CardIs) and node.cards == fx.THIS
    ]
    return any(isinstance(node, fx.Place) and node.zone != TABLE for node in fx.walk(tuple(asked)))
