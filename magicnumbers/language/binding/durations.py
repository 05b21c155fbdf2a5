"""Phrases for how long something lasts."""

from magicnumbers import effects as fx
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.language.binding.context import (
    Context,
    misread,
    refuse,
)
from magicnumbers.language.binding.meanings import PLAYERS
from magicnumbers.language.binding.players import settle
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER

THIS_TURN = fx.Duration("this turn")


def duration_of(ctx: Context, phrase: Phrase) -> fx.Duration:
    owner = phrase.get("owner")
    whose = settle(ctx, PLAYERS(ctx, owner)) if owner else ctx.subject
    match phrase.name:
        case "this_turn" | "until_own_turn_ends":
            if owner and whose != ctx.you:
                return fx.Duration("until turn ends", whose)
            return THIS_TURN
        case "until_turn":
            return fx.Duration(
                "until turn ends" if phrase.has("end") else "until turn starts", whose
            )
        case "during_turns":
            turns = next((token.number for token in phrase.words(NUMBER)), 1)
            if not turns:
                raise misread(phrase)
            return fx.Duration("during turns", whose, turns)
        case "this_round":
            ctx.need_rounds(phrase)
            return fx.Duration("round")
        case "for_a_round":
            if ctx.game == MAGIC_NUMBERS:
                raise refuse(
                    phrase,
                    "it is not clear how long this is",
                    'Write "this round" or "until your next turn".',
                )
            return fx.Duration("until turn starts", ctx.you)
        case "while_in_play":
            return while_in_play(ctx, phrase)
    return fx.Duration("game")


def while_in_play(ctx: Context, phrase: Phrase) -> fx.Duration:
    if not ctx.is_thing:
        raise refuse(
            phrase,
            "an Action does not stay in play",
            'Make it a Thing, or write "until your next turn".',
        )
    return fx.Duration("while in play")
