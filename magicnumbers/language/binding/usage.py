"""Abilities that are used: who may, how often, and the notes that say so."""

from magicnumbers import effects as fx
from magicnumbers.language.binding import (
    abilities,
    slots,
)
from magicnumbers.language.binding.context import Context, PlayerMention, misread, refuse
from magicnumbers.language.binding.meanings import (
    CONDITIONS,
    PLAYERS,
    SENTENCES,
)
from magicnumbers.language.binding.runs import Run
from magicnumbers.language.parser import Phrase


def first_words(ctx: Context, phrase: Phrase) -> str:
    words = ctx.typed(next(phrase.within("action"), phrase))
    return words[:1].lower() + words[1:]


def just_labelled(ctx: Context) -> bool:
    return (
        bool(ctx.parts) and not ctx.parts[0].steps and isinstance(ctx.parts[0].heads[0], fx.Usable)
    )


def open_free_ability(ctx: Context, phrase: Phrase, words: str) -> None:
    """An ability with no `Action:` label is not an Action."""
    abilities.start(ctx)
    abilities.open_part(ctx, phrase, fx.Usable(fx.NOTHING, words, fx.You(), is_action=False))


def opens_with_a_price(ctx: Context, run: Run) -> bool:
    """On a Thing, "Discard a card: gain 2 points" is an ability, and not done as it arrives."""
    first = run.clauses[0]
    return (
        ctx.is_thing
        and not (just_labelled(ctx) or run.leads or first.subject)
        and not first.verb.name.startswith("choose")
        and run.phrase.one("chain").has(":")
    )


def open_usable(ctx: Context, phrase: Phrase, first: Run, usages: list[Phrase]) -> None:
    if not ctx.is_thing:
        raise refuse(usages[0], "only a Thing has abilities to use")
    labelled = just_labelled(ctx)
    kinds = {usage.name for usage in usages}
    clause = first.clauses[0]
    if not labelled:
        if clause.is_rule or (kinds == {"own_turn"} and clause.mood != "may"):
            raise misread(phrase)
        open_free_ability(ctx, phrase, first_words(ctx, clause.phrase))
    if clause.subject and clause.mood == "may" and not clause.subject.says("you"):
        _share(ctx, clause.subject)
    for usage in usages:
        _limit_use(ctx, usage)
    if kinds == {"own_turn"} and not labelled and "to" not in (c.link for c in first.clauses):
        _change_usable(ctx, phrase, once_per="turn")


def _change_usable(ctx: Context, phrase: Phrase, **changes: object) -> None:
    if not ctx.parts or not isinstance(head := ctx.parts[0].heads[0], fx.Usable):
        raise refuse(phrase, "no ability comes before this for it to be about")
    abilities.change_heads(ctx, fx.changed(head, **changes))


def _share(ctx: Context, users: Phrase) -> None:
    _change_usable(ctx, users, users=PLAYERS(ctx, users).ref)
    ctx.standing_for, ctx.you = (users, fx.You()), fx.Holder(fx.This())
    ctx.player = PlayerMention(fx.You(), "fixed")


def _limit_use(ctx: Context, usage: Phrase) -> None:
    if usage.name == "as_action":
        _change_usable(ctx, usage, is_action=True)
    elif usage.name == "once":
        if usage.has("round"):
            ctx.need_rounds(usage)
        _change_usable(ctx, usage, once_per=usage.words("turn", "round", "game")[0].word)
    if any(not owner.has("your", "their", "her") for owner in usage.all("owner")):
        raise refuse(usage, "an ability is used on its user's own turn")


@SENTENCES.of("game_ends")
def _game_ends(ctx: Context, phrase: Phrase) -> None:
    """A reminder, if the card goes on to say who wins. `check_sense` sees to that."""


@SENTENCES.of("sentence")
def _note(ctx: Context, phrase: Phrase) -> None:
    SENTENCES(ctx, phrase.one("note"))


def _said_so_far(ctx: Context) -> tuple[object, ...]:
    return (ctx.abilities, *(part.steps for part in ctx.parts))


@SENTENCES.of("ties")
def _ties(ctx: Context, phrase: Phrase) -> None:
    """Its meaning was taken before binding began, as it changes the sentences before it."""
    if not fx.contains(_said_so_far(ctx), fx.Rank):
        raise refuse(phrase, "nothing before this could be tied")


@SENTENCES.of("their_choice", "fresh_choices", "play_goes_on")
def _reminder(ctx: Context, phrase: Phrase) -> None:
    """It only restates a rule, so it must follow something that the rule applies to."""
    about = {"their_choice": fx.As, "fresh_choices": fx.Copy, "play_goes_on": fx.TakeNextTurn}
    if not fx.contains(_said_so_far(ctx), about[phrase.name]):
        raise refuse(phrase, "nothing comes before this for it to be about")


@SENTENCES.of("not_an_action")
def _not_an_action(ctx: Context, phrase: Phrase) -> None:
    if ctx.is_thing:
        _change_usable(ctx, phrase, is_action=False)
    else:
        ctx.abilities += (fx.FreePlay(fx.You(), fx.This()),)


@SENTENCES.of("not_your_thing")
def _not_your_thing(ctx: Context, phrase: Phrase) -> None:
    """Of a Thing put into play it is a reminder; of the card itself it is a rule."""
    if any(isinstance(n, fx.Move) and n.to.kind == "table" for n in fx.walk(_said_so_far(ctx))):
        return
    if not ctx.is_thing:
        raise refuse(phrase, "no Thing has been put into play for this to be about")
    ctx.abilities += (fx.FreePlay(fx.You(), fx.This()),)


@SENTENCES.of("limit_use")
def _limit_note(ctx: Context, phrase: Phrase) -> None:
    _change_usable(ctx, phrase)
    _limit_use(ctx, phrase.one("usage"))


@SENTENCES.of("use_only_if")
def _use_only_if(ctx: Context, phrase: Phrase) -> None:
    condition = CONDITIONS(ctx, phrase.one("condition"))
    if slots.read_slots(condition):
        raise misread(phrase)
    _change_usable(ctx, phrase, condition=condition)


@SENTENCES.of("users")
def _users(ctx: Context, phrase: Phrase) -> None:
    _change_usable(ctx, phrase, users=PLAYERS(ctx, phrase.one("players")).ref)
