"""Verbs for turns, rounds, winning, offers, and answering other cards."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import amounts, events, picking
from magicnumbers.language.binding.context import Context, PlayerMention, Tried, misread, refuse
from magicnumbers.language.binding.meanings import CARDS, PLAYERS, RULES, STEPS
from magicnumbers.language.binding.players import any_of, settle
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import NUMBER, OFFER


@STEPS.of("choose_player")
def _choose_player(ctx: Context, phrase: Phrase) -> None:
    who = PLAYERS(ctx, phrase.one("players"))
    if who.how in ("fixed", "each") and not ctx.steps:
        raise misread(phrase)
    ctx.singled_out = settle(ctx, who)


@STEPS.of("offer")
def _offer(ctx: Context, phrase: Phrase) -> None:
    who = PLAYERS(ctx, phrase.one("players"))
    words, slot = phrase.words(OFFER)[0].typed, ctx.new_slot()
    to = settle(ctx, who)
    if who.how == "each":
        each = ctx.new_slot()
        ctx.emit(fx.As(to, fx.Offer(fx.Actor(), words, slot), each=True, slot=each))
        ctx.player = PlayerMention(fx.ThosePlayers(each), "each")
    else:
        ctx.emit(fx.Offer(to, words, slot))
    ctx.offer = ctx.tried = Tried(slot, to, who.how == "each" or ctx.in_loop)


def _turns(ctx: Context, phrase: Phrase) -> fx.Amount:
    if said := phrase.get("quantity"):
        kind, size, _ = amounts.quantity(ctx, said)
        if kind != "exactly":
            raise misread(phrase)
        return size
    counted = phrase.words(NUMBER) if phrase.name == "skip_turn" else []
    return amounts.number(counted[0]) if counted else picking.ONE


@STEPS.of("extra_turn")
def _extra_turn(ctx: Context, phrase: Phrase) -> None:
    ctx.emit(fx.ExtraTurns(_turns(ctx, phrase)))


@STEPS.of("another_turn")
def _another_turn(ctx: Context, phrase: Phrase) -> None:
    if not ctx.after_this_turn:
        raise misread(phrase)
    ctx.emit(fx.ExtraTurns(picking.ONE))


@STEPS.of("skip_turn")
def _skip_turn(ctx: Context, phrase: Phrase) -> None:
    owner = phrase.get("owner")
    whose = settle(ctx, PLAYERS(ctx, owner)) if owner else ctx.acting
    skip = fx.SkipTurns(_turns(ctx, phrase))
    ctx.emit(skip if whose == ctx.acting else fx.As(whose, skip))


@STEPS.of("take_next_turn")
def _take_next_turn(ctx: Context, phrase: Phrase) -> None:
    if (who := phrase.get("players")) and PLAYERS(ctx, who).ref != ctx.acting:
        raise misread(phrase)
    ctx.emit(fx.TakeNextTurn())


@STEPS.of("reverse", "order_reversed")
def _reverse(ctx: Context, phrase: Phrase) -> None:
    if phrase.has("is") and ctx.is_thing and not ctx.parts:
        raise refuse(
            phrase,
            "the order cannot be reversed only while a Thing is in play",
            'Write "Reverse the turn order."',
        )
    ctx.emit(fx.ReverseOrder())


@STEPS.of("end_turn", "turn_ends")
def _end_turn(ctx: Context, phrase: Phrase) -> None:
    owner = phrase.get("owner")
    if owner is None:
        ctx.emit(fx.EndTurn())
    else:
        ctx.emit(fx.If(fx.TrueOf(any_of(ctx, PLAYERS(ctx, owner)), fx.OnTurn()), fx.EndTurn()))


@STEPS.of("end_round", "round_ends", "win_round", "score_double")
def _end_round(ctx: Context, phrase: Phrase) -> None:
    ctx.need_rounds(phrase)
    if phrase.name == "score_double" and phrase.tokens()[0].plural and ctx.subject == fx.You():
        raise misread(phrase)  # "Scores double" is about the Thing.
    if phrase.has("double"):
        ctx.emit(fx.ScoreDouble())
    if phrase.name != "score_double":
        ctx.emit(fx.EndRound())


@RULES.of("win", "lose_game")
def _win_or_lose(ctx: Context, phrase: Phrase) -> None:
    ctx.emit(fx.Win(ctx.subject) if phrase.name == "win" else fx.Lose(ctx.subject))


@STEPS.of("eliminate")
def _eliminate(ctx: Context, phrase: Phrase) -> None:
    ctx.emit(fx.Lose(settle(ctx, PLAYERS(ctx, phrase.one("players")))))


@STEPS.of("prevent", "spared")
def _prevent(ctx: Context, phrase: Phrase) -> None:
    if cards := phrase.get("cards"):
        picking.known(CARDS(ctx, cards))
        if events.kind_of(phrase.one("fate_word")) not in [event.kind for event in ctx.events]:
            raise misread(phrase)
    if not ctx.would:
        raise refuse(
            phrase,
            "there is nothing about to happen for this to prevent",
            'Start with "If ... would ...".',
        )
    ctx.emit(fx.Prevent())


@STEPS.of("nothing_happens")
def _nothing_happens(ctx: Context, phrase: Phrase) -> None:
    if ctx.would:
        ctx.emit(fx.Prevent())


@STEPS.of("redirect")
def _redirect(ctx: Context, phrase: Phrase) -> None:
    if not any(event.kind == "target" for event in ctx.events):
        fix = 'Start with "Play when an Action targets you."'
        raise refuse(phrase, "nothing has been targeted for this to redirect", fix)
    who, cards = phrase.get("players"), phrase.get("cards")
    to: fx.PlayerRef | fx.CardRef | None = None
    if who:
        to = PLAYERS(ctx, who).ref
    elif cards:
        lot = CARDS(ctx, cards)
        lot.other = False
        to = picking.pattern(ctx, lot, "table")
    ctx.emit(fx.Redirect(to))


@STEPS.of("copy")
def _copy(ctx: Context, phrase: Phrase) -> None:
    lot = CARDS(ctx, phrase.one("cards", "card_owner"))
    if lot.known and lot.known.ref == fx.This():
        raise misread(phrase)
    if not (lot.known or lot.zone or lot.among) or picking.zone_for(lot, None) == "table":
        fix = 'For example: "an Action in the discard pile" or "the last Action played".'
        raise refuse(lot.phrase, "say which Action is copied", fix)
    ctx.emit(fx.Copy(picking.pick(ctx, lot, "copy", None).ref))
