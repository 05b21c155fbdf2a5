"""Checks on a whole card, which no one sentence can make."""

from itertools import pairwise

from magicnumbers import effects as fx
from magicnumbers.language.binding.context import Context
from magicnumbers.language.binding.slots import bound_slots, loose_slots
from magicnumbers.language.tokens import Refusal, Token


def check_sense(program: fx.Program, ctx: Context, tokens: list[Token]) -> None:
    def refusal(message: str, fix: str = "") -> Refusal:
        return Refusal(message, 0, len(ctx.text), fix)

    paid = bound_slots(tuple(a for a in program.abilities if isinstance(a, fx.PlayCost)))
    for ability in program.abilities:
        if loose_slots(ability) - paid:
            raise refusal(
                "a later sentence refers to something from another ability", "Name it again."
            )
        needs_table = isinstance(ability, fx.Rule) and not _holds_from_hand(ability)
        if needs_table and not ctx.is_thing and not _stays(program):
            fix = 'Make it a Thing, or start with "Until your next turn," or "Play when".'
            raise refusal("an Action is discarded at once, so this could never happen", fix)
    if any(map(_is_idle_choice, fx.walk(program))):
        raise refusal("something is chosen, rolled or flipped, and then nothing is done with it")
    words = [token.word for token in tokens]
    if ("game", "end") in pairwise(words) and not fx.contains(program, fx.Win):
        raise refusal("this ends the game, but does not say who wins")
    if (
        ctx.given_away
        and {"you", "your"} & _words_once_given(tokens, ctx)
        and {"they", "their"} & set(words)
    ):
        raise refusal(
            'on a Thing played to another player, "you" is that player', 'Use "you" alone for them.'
        )


def _words_once_given(tokens: list[Token], ctx: Context) -> set[str]:
    """The words after those that give the Thing away, which may well say "your"."""
    return {token.word for token in tokens if token.start >= ctx.given_away}


def _is_idle_choice(node: fx.Node) -> bool:
    chooses = fx.ChooseCards | fx.ChoosePlayer | fx.ChooseNumber | fx.Note | fx.Roll | fx.Flip
    return isinstance(node, chooses) and not bound_slots(node)


def _holds_from_hand(rule: fx.Rule) -> bool:
    match rule:
        case fx.Trigger(
            fx.Happening("play" | "draw" | "discard" | "opening" | "cancel", cards=fx.This())
        ):
            return True
        case fx.FreePlay(cards=fx.This()) | fx.Ban(fx.Happening("cancel", cards=fx.This())):
            return True
    return False


def _stays(program: fx.Program) -> bool:
    return any(
        isinstance(n, fx.Move) and n.cards == fx.This() and n.to.kind == "table"
        for n in fx.walk(program)
    )
