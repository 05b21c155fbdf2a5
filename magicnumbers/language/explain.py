"""Says in plain steps what the interpreter will do. It reads the effect tree, never the text."""

import re

from magicnumbers import effects as fx
from magicnumbers.language.phrasing import THEY, Phrasing, agreeing, possessive

Lines = list[str]

_YOU = Phrasing()
_HAPPENS: dict[type[fx.Effect], str] = {
    fx.ReverseOrder: "the turn order is reversed",
    fx.EndTurn: "the turn ends",
    fx.EndRound: "the round ends",
    fx.Cancel: "that card or ability is cancelled",
    fx.Prevent: "what would have happened does not",
}
_SETTINGS = {
    "hand limit": "the hand limit",
    "draws": "the number of cards drawn each turn",
    "things": "the number of Things played each turn",
    "actions": "the number of Actions played each turn",
    "cards": "the number of extra plays, of either type, each turn",
    "magic number": "the Magic Number",
}


def explain(program: fx.Program, flavour: tuple[str, ...], *, is_thing: bool) -> str:
    lines = [line for ability in program.abilities for line in _ability(ability, is_thing)]
    lines += [f'Set aside as flavour: "{" ".join(words.split())}"' for words in flavour]
    return "\n".join(lines)


def _sentence(words: str, end: str = ".") -> str:
    return words[:1].upper() + words[1:] + end


def _under(heading: str, lines: Lines) -> Lines:
    return [_sentence(heading, ":"), *(f"  {line}" for line in lines)]


def _ability(ability: fx.Ability, is_thing: bool) -> Lines:
    match ability:
        case fx.OnPlay(effect):
            return _under(
                "once, as it arrives" if is_thing else "when you play it", _steps(effect, _YOU)
            )
        case fx.Usable(effect, _, users, is_action, once_per, _, condition):
            heading = (
                "on your turn"
                if users == fx.You()
                else f'for {_YOU.players(users, "any")} on their turn ("you" below)'
            )
            heading += ", in place of an Action" if is_action else ", without using an Action"
            heading += f", once a {once_per}" if once_per else ""
            return _under(
                heading + (f", if {_YOU.condition(condition)}" if condition else ""),
                _steps(effect, _YOU),
            )
        case fx.Response(happening, effect, from_hand, would):
            when = _YOU.happening(happening, "would" if would else "")
            return _under(
                f"you may {'play' if from_hand else 'use'} it in response when {when}",
                _steps(effect, _YOU),
            )
        case fx.PlayOnlyIf(condition):
            return [f"It can be played only if {_YOU.condition(condition)}."]
        case fx.PlayCost(cost):
            return _under("to play it, this must be paid in full", _steps(cost, _YOU))
        case fx.PlayInto(players):
            whom = _YOU.players(players, "a")
            return [f'It arrives in front of {whom}, as you choose. Its controller is "you" below.']
    assert isinstance(ability, fx.Rule)
    return _rule(ability, _YOU)


def _rule(rule: fx.Rule, say: Phrasing) -> Lines:
    match rule:
        case fx.While(condition, inner):
            return _under(f"while {say.condition(condition)}", _rule(inner, say))
        case fx.Trigger(happening, effect, ignores_itself):
            return _under(
                f"whenever {say.happening(happening)}"
                + ", except through this card" * ignores_itself,
                _steps(effect, _YOU),
            )
        case fx.Replacement(happening, effect):
            return _under(
                f"if {say.happening(happening, 'would')}, this happens instead",
                _steps(effect, _YOU),
            )
        case fx.Watch(condition, effect):
            return _under(f"as soon as {say.condition(condition)}", _steps(effect, _YOU))
    return [_sentence(_standing(rule, say))]


def _standing(rule: fx.Rule, say: Phrasing) -> str:
    match rule:
        case fx.Ban(happening):
            return say.happening(happening, "can't")
        case fx.Adjust(setting, players, how, size):
            whom = (
                "" if setting == "magic number" else f"for {say.players(players, as_object=True)}, "
            )
            return f"{whom}{_SETTINGS[setting]} {_adjustment(how, size, THEY)}"
        case fx.Revalue(cards, how, size):
            return f"the value of {say.cards(cards)} {_adjustment(how, size, say)}"
        case fx.CountsAs(cards, name):
            return f"{say.cards(cards)} also counts as {say.cards(fx.AllCards(None, (name,)), 'a')}"
        case fx.Untallied(cards):
            return f"{say.cards(cards)} is left out of the tally"
        case fx.Scores(cards, times):
            return f"{say.cards(cards)} scores {f'{times} times its value' if times else 'nothing'}"
        case fx.FreePlay(players, cards, most):
            limit = "" if most is None else f", up to {most} a turn"
            return agreeing(
                say.players(players), f"use no allowance to play {say.cards(cards, 'a')}{limit}"
            )
        case fx.Sees(players, cards):
            return agreeing(say.players(players), f"may always see {say.cards(cards)}")
    assert isinstance(rule, fx.AtMost)
    things = say.cards(rule.cards, str(rule.count), plural=rule.count > 1).replace("card", "Thing")
    limit = f"may have at most {things} {'of each value ' if rule.of_each_value else ''}in play"
    return (
        agreeing(say.players(rule.players), limit)
        + "; one more can't be played, and any surplus is destroyed at once"
    )


def _adjustment(how: fx.Adjustment, size: fx.Amount, say: Phrasing) -> str:
    match how, size:
        case "add", fx.Number(value) if value < 0:
            return f"is {-value} lower"
        case "add", fx.Arithmetic(fx.Number(0), "-", less):
            return f"is {say.amount(less)} lower"
    words = say.amount(size)
    return {
        "add": f"is {words} higher",
        "set": f"is {words}",
        "times": f"is multiplied by {words}",
        "halve": f"is halved, rounded {'up' if size == fx.Number(1) else 'down'}",
        "unlimited": "has no limit",
    }[how]


def _steps(effect: fx.Effect, say: Phrasing) -> Lines:
    match effect:
        case fx.Steps(steps):
            return [line for step in steps for line in _steps(step, say)]
        case fx.Attempt(inner):
            return _steps(inner, say)
        case fx.As(fx.You(), inner):
            return _steps(inner, _YOU)
        case fx.As(players, inner, each, slot):
            they = Phrasing("they", slot or getattr(players, "slot", None))
            return _under(
                say.players(players) + (", in turn order" if each else ""), _steps(inner, they)
            )
        case fx.If(condition, then, otherwise):
            is_else = any(
                isinstance(n, fx.Outcome) and n.opposite == "otherwise" for n in fx.walk(condition)
            )
            lines = _under(
                "otherwise" if is_else else f"if {say.condition(condition)}", _steps(then, say)
            )
            return lines + (_under("otherwise", _steps(otherwise, say)) if otherwise else [])
        case fx.May(inner):
            return _under(f"{say.actor} may", _steps(inner, say))
        case fx.Pay(cost, then):
            paid = _under("as a cost, which must be paid in full", _steps(cost, say))
            return paid + (_under("for that", lines) if (lines := _steps(then, say)) else [])
        case fx.Modes((only,)):
            return _steps(only.effect, say)
        case fx.Modes(modes, count):
            options = [
                line
                for at, mode in enumerate(modes, 1)
                for line in _under(f"option {at}", _steps(mode.effect, say))
            ]
            return _under(f"{say.actor} choose {count} of these", options)
        case fx.Repeat(times, inner):
            return _under(f"as many times as {say.amount(times)}", _steps(inner, say))
        case fx.AtOnce(inner):
            return _under("with all the cards moving at the same moment", _steps(inner, say))
        case fx.Lasting(rule, duration, once):
            return _under(
                say.duration(duration) + (", once" if once else ""),
                _rule(rule, THEY if duration.whose else say),
            )
    return [_sentence(_step(effect, say))]


def _some(size: fx.Amount, noun: str, say: Phrasing) -> str:
    if not isinstance(size, fx.Number):
        words = say.amount(size)
        return f"that many {noun}" if words == "that many" else f"as many {noun} as {words}"
    singular = re.sub("(card|point|counter|coin|turn)s$", r"\1", noun)
    return f"{size.value:,} {singular if size.value == 1 else noun}"


def _step(effect: fx.Effect, say: Phrasing) -> str:
    match effect:
        case fx.Note(cards):
            return f"the next steps are about {say.cards(cards)}"
        case fx.NoteNumber(size):
            return f'"that amount" is {say.amount(size)}, as it is now'
        case fx.Win(players) | fx.Lose(players):
            verb = "win" if isinstance(effect, fx.Win) else "lose"
            return agreeing(say.players(players), f"{verb} the game")
        case fx.Transfer(stock, size, giver, taker):
            whom = say.players(taker, as_object=True)
            return agreeing(say.players(giver), f"hand {whom} {_some(size, stock, say)}")
        case fx.SwapAll(what, first, second):
            swapped = {"hand": "hands", "table": "Things"}.get(what, what)
            return f"{say.players(first)} and {say.players(second)} swap {swapped}"
        case fx.Offer(to, words):
            return agreeing(say.players(to), f'may accept or decline: "{words}"')
        case fx.Show(cards, to):
            return f"{say.players(to, 'every')} can see {say.cards(cards)}"
        case fx.Change(fx.Tally() | fx.MagicNumber() as what, how, size):
            verb = {"add": "goes up by", "set": "becomes"}.get(how, "goes down by")
            return f"{say.amount(what)} {verb} {say.amount(size)}"
        case fx.ChoosePlayer(among, _, True):
            return f"{say.players(among, 'a')} is picked at random"
        case fx.ScoreDouble():
            return f"{possessive(say.actor)} Things score double this round"
    return _HAPPENS.get(type(effect)) or f"{say.actor} {_deed(effect, say)}"


def _choice(choice: fx.ChooseCards, say: Phrasing) -> str:
    verb, limit = "pick at random" if choice.random else "choose", "up to " * choice.up_to
    if choice.count is None or isinstance(choice.count, fx.Number):
        number = "any number of" if choice.count is None else limit + say.amount(choice.count)
        cards = say.cards(choice.among, number, plural=choice.count != fx.Number(1))
    else:
        pool = say.cards(choice.among, "", plural=True)
        cards = f"{limit}as many {pool} as {say.amount(choice.count)}"
    match choice.among:
        case fx.AllCards(fx.Zone("hand", owner)) if (
            not choice.random and say.players(owner) != say.actor
        ):
            cards += " (at random, unless that hand has been shown)"
    return f"{verb} {cards}"


def _deed(effect: fx.Effect, say: Phrasing) -> str:
    match effect:
        case fx.ChoosePlayer(among):
            return f"choose {say.players(among, 'a')}"
        case fx.ChooseCards():
            return _choice(effect, say)
        case fx.ChooseNumber(most, _, least):
            return f"choose a number from {least} to {say.amount(most)}"
        case fx.Move(until=until):
            return _move(effect, say) + (f" {say.duration(until)}" if until else "")
        case fx.Draw(count):
            return f"draw {_some(count, 'cards', say)}"
        case fx.Dig(tests):
            wanted = say.cards(fx.AllCards(None, tests), "a")
            return f"turn up cards from the draw pile until {wanted} shows"
        case fx.Arrange(cards, top):
            end = "top" if top else "bottom"
            return f"put {say.cards(cards)} on the {end} of the draw pile, in any order"
        case fx.Shuffle():
            return "shuffle the draw pile"
        case fx.Exchange(first, second):
            other = say.cards(second).replace("that", "the other", 1)
            return f"exchange {say.cards(first)} and {other}"
        case fx.Change(fx.CountersOn(cards, name), "add" | "subtract" | "pay" as how, size):
            counters = _some(size, f"{name} counters".strip(), say)
            return (
                f"put {counters} on {say.cards(cards)}"
                if how == "add"
                else f"remove {counters} from {say.cards(cards)}"
            )
        case fx.Change(what, "set", size):
            return f"set {say.amount(what)} to {say.amount(size)}"
        case fx.Change(fx.Stock(name), how, size):
            verb = {"add": "gain", "subtract": "lose"}.get(how, "pay")
            return f"{verb} {_some(size, name, say)}"
        case fx.Roll(dice, sides):
            return f"roll {dice} {'die' if dice == 1 else 'dice'} with {sides} sides"
        case fx.Flip(coins):
            return f"flip {_some(fx.Number(coins), 'coins', say)}"
        case fx.ExtraTurns(count):
            return f"take {_some(count, 'extra turns', say)} after this one"
        case fx.SkipTurns(count):
            return f"skip {_some(count, 'turns', say)}"
        case fx.TakeNextTurn():
            return "take the next turn, and play goes on from there"
        case fx.Redirect(to):
            whom = (
                say.players(to, "a")
                if isinstance(to, fx.PlayerRef)
                else say.cards(to, "a")
                if to
                else "any that it could have chosen"
            )
            return f"choose a new target for it: {whom}"
        case fx.Play(cards):
            return f"play {say.cards(cards)} at once, using no allowance"
        case fx.Copy(cards):
            return f"carry out the text of {say.cards(cards)}, with fresh choices"
    raise TypeError(effect)


def _move(move: fx.Move, say: Phrasing) -> str:
    cards, to = say.cards(move.cards), move.to
    if move.manner != "put":
        return f"{move.manner} {cards}"
    whose = possessive(say.players(to.owner)) if to.owner else "its controller's"
    if to.kind == "draw pile":
        return (
            f"shuffle {cards} into the draw pile"
            if move.position == "shuffled"
            else f"put {cards} on the {move.position} of the draw pile"
        )
    return {
        "table": f"put {cards} on the table, under {whose} control",
        "possession": f"put {cards} under {whose} control, or if it is not in play, in that hand",
        "hand": f"put {cards} into {whose} hand",
        "removed": f"remove {cards} from the game",
    }.get(to.kind, f"put {cards} in the discard pile")
