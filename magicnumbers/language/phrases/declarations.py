"""Phrases for the sentences of special rules that define words or set a game up.

Each gives a tuple, since one sentence can declare several things.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from magicnumbers import effects as fx
from magicnumbers.deck.glossary import COST
from magicnumbers.language.drafts import Named, Quoted
from magicnumbers.language.phrases.cards import A_THING, AN_ACTION
from magicnumbers.language.phrases.entry import constants, phrase, phrases
from magicnumbers.language.words import WORDS

Types = tuple[fx.IsA, ...]
Declared = tuple[fx.Declaration, ...]


#: Stand for the type that something is said of, and for that of the sentence before.
_GAP, THEY = fx.IsA("?"), fx.IsA("?they")
#: Stands for those who have a number, in a rule that does not say if they are players or cards.
WHOEVER = fx.IsA("?whoever")
_STAYS = fx.TypeRule(_GAP, A_THING)


class Word(NamedTuple):
    """Words that a rule may be coining."""

    key: str
    typed: str
    #: What they are as a type, in the singular. None if they cannot be one.
    type: fx.IsA | None
    #: Whether they are a verb that the game has already.
    is_taken: bool
    #: Whether they are a type that the deck has already.
    is_known: bool
    is_a_title: bool = False


_NAMES_OF_THE_DECK = WORDS["phrases"]["deck"].split(" | ")


class Means(fx.Declaration):
    """A keyword or another word for something. Which it is depends on the meaning."""

    words: str
    meaning: Quoted
    #: Whether it comes of "a Ship is laden if it has ...", which does not say that it defines.
    is_a_trait: bool = False


class RunsOut(fx.Declaration):
    """ "... and loses at 0", of the number or the stat that the rule has just spoken of."""

    is_of_a_card: bool
    #: The same, as a sentence of its own, once it is known what runs out.
    in_full: str = ""
    #: The stat, if it is named again.
    name: str = ""
    #: The cards, if they are named again.
    types: Types = ()


class Capped(fx.Declaration):
    """ "... and can't go above 10", of the number that players start with."""

    most: int


class Charged(fx.Declaration):
    """ "... which is paid in gold", of the stat that the rule has just spoken of."""

    stock: str


def _for_each(kind: Callable[..., fx.Declaration]) -> Callable[..., Declared]:
    return lambda types, *more: tuple(kind(each, *more) for each in types)


def _stock(word: Word) -> str:
    return fx.POINTS if word.key == "score" else word.key


def _keys(words: tuple[Word, ...]) -> tuple[str, ...]:
    return tuple(word.key for word in words)


def _is_a_card(word: Word) -> bool:
    return word.is_known or word.is_a_title


def _measured(types: Types, word: Word) -> Declared:
    return tuple(fx.Wounds(kind, word.key, reduces=False) for kind in types)


def _verb(takes: str) -> Callable[..., Declared | None]:
    return lambda word: None if word.is_taken else (fx.OwnVerb(word.key, takes),)


constants(
    type_thing=A_THING,
    type_action=AN_ACTION,
    type_card=fx.ANY_CARD,
    type_token=fx.ANY_TOKEN,
    in_front_of_anyone=fx.EVERYONE,
    in_front_of_opponents=fx.OPPONENTS,
    none_at_all=0,
    just_one=1,
    quick=(fx.Quick(_GAP),),
    stays_in_play=(_STAYS,),
    shown_in_the_corner=(fx.Corner(_GAP, ()),),
    not_a_thing=(fx.NotAThing(_GAP),),
    last_standing=(fx.LastStanding(),),
    that_stat_is_shown=(fx.Corner(THEY, ()),),
    corner_is_the_cost=(fx.Corner(fx.ANY_CARD, (COST,)),),
    player_runs_out=(RunsOut(is_of_a_card=False),),
    card_runs_out=(RunsOut(is_of_a_card=True),),
    damage_stays=(fx.DamageStays(),),
    never_rebuilt=(fx.NeverRebuilt(),),
    own_decks=(fx.OwnDecks(),),
)
phrases(
    type_named=lambda word: word.type,
    name_as_a_type=lambda name: name.test if isinstance(name, Named) else None,
    one_type=lambda kind: (kind,),
    two_words=lambda first, second: (first, second),
    more_words=lambda word, others: (word, *others),
    all_declared=lambda declared: declared,
    both_declared=lambda some, more: some + more,
    of_type=lambda of: (fx.TypeRule(_GAP, of),),
    starts_at=lambda word, amount: (fx.StartingStock(_stock(word), amount),),
    all_start_at=lambda words, amount: tuple(fx.StartingStock(_stock(w), amount) for w in words),
    in_the_corner=lambda words: (fx.Corner(_GAP, _keys(words)),),
    played_in_front=lambda players: (fx.PlayedInFront(_GAP, players),),
    coined_word=lambda word: word.typed,
    new_word=lambda word: None if word.is_known else word.typed,
    coined_with_a_number=lambda word: f"{word.typed} N",
    coined_in_quotes=lambda quoted: quoted.words,
    charged=lambda word: (Charged(word.key),),
    corner_charged=lambda word: (fx.Corner(fx.ANY_CARD, (COST,)), Charged(word.key)),
    cost_charged=lambda word: (fx.HasStats(fx.ANY_CARD, (COST,)), Charged(word.key)),
    stat_charged=lambda word, stat: (fx.Corner(fx.ANY_CARD, (stat.key,)), Charged(word.key)),
    declared_and_charged=lambda declared, word: (*declared, Charged(word.key)),
    card_corner=lambda words: (fx.Corner(fx.ANY_CARD, _keys(words)),),
    corner_of_a_card=lambda word: (fx.Corner(fx.ANY_CARD, (word.key,)),),
    their_corner=lambda words: (fx.Corner(THEY, _keys(words)),),
    both_mean=lambda words, others, meaning: (Means(words, meaning), Means(others, meaning)),
    means=lambda words, meaning: (Means(words, meaning),),
    keywords=lambda words: tuple(fx.Keyword(word.key) for word in words),
    hand_size_is=lambda cards: (fx.HandSize(cards),),
    starts_with=lambda amount, word: (fx.StartingStock(_stock(word), amount),),
    starts_with_points=lambda amount: (fx.StartingStock(fx.POINTS, amount),),
    set_out=lambda count, card: (fx.SetOut(card, count),) if count else None,
    tokens_set_out=lambda count, word: (fx.SetOut(fx.IsA(word.key, word.typed), count),),
    set_out_for_nobody=lambda card: (fx.SetOut(card, is_owned=False),),
    card_runs_out_of=lambda word: (RunsOut(is_of_a_card=True, name=word.key),),
    wounds_whoever_has=lambda word: (fx.Wounds(WHOEVER, word.key),),
    ceiling=lambda word, most: (fx.Ceiling(_stock(word), most),),
    ceilings=lambda words, most: (
        tuple(fx.Ceiling(key, most) for key in _keys(words)) if words[1:] else None
    ),
    ceiling_of=lambda most, word: None if _is_a_card(word) else (fx.Ceiling(word.key, most),),
    stock_capped=lambda most: (Capped(most),),
    cards_run_out=lambda types: (RunsOut(is_of_a_card=True, types=types),),
    withstands=lambda types, word: _measured(types, word),
    falls_to_damage=lambda types, word: (
        *_measured(types, word),
        RunsOut(is_of_a_card=True, name=word.key, types=types),
    ),
    keeps_track=lambda words: (
        None if any(map(_is_a_card, words)) else tuple(fx.PlayerNumber(_stock(w)) for w in words)
    ),
    trait_last=lambda kind, feature, word: trait(kind, word, feature),
    discards_called=lambda word: (Means(word.typed, Quoted("discard pile", 0)),),
    deck_called=lambda word: (Means(word.typed, Quoted("draw pile", 0)),),
    damage_stays_on=lambda types: (fx.DamageStays(),) if types else None,
    some_have=lambda word: (fx.HasStats(fx.ANY_CARD, (word.key,)),),
    free_without=lambda word: (fx.NoCostIsFree(word.key),),
    empty_pile=lambda up, word: (fx.SeparatePile(word.key, (), up is not False),),
    fee_charged=lambda stat, word: (fx.HasStats(fx.ANY_CARD, (stat.key,)), Charged(word.key)),
    corner_written=lambda types, some, order: (
        _for_each(fx.Corner)(types, _keys(order)) if {*_keys(some)} == {*_keys(order)} else None
    ),
    has_stats=lambda words: (fx.HasStats(_GAP, _keys(words)),),
    corner_shows=lambda types, words: _for_each(fx.Corner)(types, _keys(words)),
    wounds=lambda types, word: _for_each(fx.Wounds)(types, word.key),
    wounds_both=lambda word, types: _for_each(fx.Wounds)((*types, None), word.key),
    wounds_in_turn=lambda own, types, word: (
        fx.Wounds(None, own.key),
        *_for_each(fx.Wounds)(types, word.key),
    ),
    played_in_front_of=_for_each(fx.PlayedInFront),
    wounds_a_player=lambda *parts: (fx.Wounds(None, parts[-1].key),),
    facing_up=bool,
    piled_apart=lambda up, word: (fx.SeparatePile(word.key, (_GAP,), up),),
    starts_with_none=lambda word: (fx.StartingStock(word.key, 0),),
    in_the_corner_as=lambda some, order: (
        (fx.Corner(_GAP, _keys(order)),) if set(_keys(some)) == set(_keys(order)) else None
    ),
    also_said_of=lambda types, facts, more: said_of_types(types + more, facts),
    separate_pile=lambda types, up, word: (fx.SeparatePile(word.key, types, up),),
    pile_called=lambda word, up, types: (fx.SeparatePile(word.key, types, up),),
    pile_of=lambda up, types, word: (fx.SeparatePile(word.key, types, up),),
    row=lambda word, size: (fx.Row(word.key, size),),
    row_from_a_pile=lambda word, size, pile: (
        None if pile.key in _NAMES_OF_THE_DECK else (fx.Row(word.key, size, pile.key),)
    ),
    with_a_corner=lambda facts, words: (*facts, fx.Corner(_GAP, _keys(words))),
    row_called=lambda size, word: (fx.Row(word.key, size),),
    corner_numbers=lambda *numbers: tuple(fx.Has(str(at), n) for at, n in enumerate(numbers)),
    token_has=lambda number, word: (fx.Has(word.key, number),),
    token_has_named=lambda word, number: (fx.Has(word.key, 1 if number is None else number),),
    verb_alone=_verb(""),
    verb_of_an_amount=_verb("amount"),
    verb_of_a_player=_verb("player"),
    verb_with_its_object=lambda word, noun: _verb("")(
        word._replace(key=f"{word.key} the {noun.key}")
    ),
    verb_with_cards=lambda word, _: _verb("cards")(word._replace(key=f"{word.key} with")),
    kinds_of=lambda count, kinds, types: come_in(kinds, count, types),
    verb_of_cards=lambda word, kind: _verb("cards")(word) if kind else None,
)


@phrase
def is_of_type(types: Types, of: fx.IsA) -> Declared:
    return tuple(fx.TypeRule(each, of) for each in types)


@phrase
def include(kinds: Types, types: Types) -> Declared | None:
    return None if kinds[1:] or kinds[0] == fx.ANY_CARD else is_of_type(types, kinds[0])


@phrase
def come_in(kinds: Types, count: int, types: Types) -> Declared | None:
    return include(kinds, types) if count == len(types) else None


@phrase
def said_of_types(types: Types, facts: Declared) -> Declared | None:
    if fx.NotAThing(_GAP) in facts:
        if _STAYS not in facts:
            return None
        facts = tuple(fact for fact in facts if fact != _STAYS)
    if (unnamed := fx.Corner(_GAP, ())) in facts:
        names = [fact.names for fact in facts if isinstance(fact, fx.HasStats)]
        if len(names) != 1:
            return None
        facts = fx.swapped(facts, unnamed, fx.Corner(_GAP, names[0]))
    # Several types that go into one pile are one declaration.
    piles = [fx.changed(f, types=types) for f in facts if isinstance(f, fx.SeparatePile)]
    facts = tuple(fact for fact in facts if not isinstance(fact, fx.SeparatePile))
    return (*(fact for each in types for fact in fx.swapped(facts, _GAP, each)), *piles)


@phrase
def either_state(one: Word, other: Word) -> Declared | None:
    """A card is in the state only once something has put it so."""
    for state, opposite in ((one, other), (other, one)):
        if opposite.key in (f"un{state.key}", WORDS["states"].get(state.key, {}).get("opposite")):
            return can_be((state,))
    return None


@phrase
def trait(kind: fx.IsA, word: Word, feature: Quoted) -> Declared:
    """ "A Ship is laden if it has ..." defines "laden Ship", and the "laden" of "is laden"."""
    having = re.sub(r"\bits\b", "the tested card's", feature.words)
    meanings = {
        f"{word.key} {kind.noun}": f"{kind.noun} with {having}",
        word.key: f"a {kind.noun} with {having}",
    }
    return tuple(Means(words, Quoted(said, 0), is_a_trait=True) for words, said in meanings.items())


@phrase
def can_be(words: tuple[Word, ...]) -> Declared | None:
    """ "Things can be stolen" coins nothing."""
    is_new = not any(word.is_taken for word in words)
    keys = _keys(words)
    states = [key for key in keys if not (key.startswith("un") and key[2:] in keys)]
    return tuple(fx.CanBe(_GAP, state) for state in states) if is_new else None


@phrase
def tokens_are(word: Word, corner: Any, types: Types, stats: Any) -> Declared | None:
    """ "Drones are Starship tokens" is about a Drone."""
    if word.type is None:
        return None
    return token_is(word._replace(key=word.type.key, typed=word.type.noun), corner, types, stats)


@phrase
def token_is(word: Word, corner: Any, types: Types, stats: Any) -> Declared:
    """The numbers of a corner are named by their places, until the rule for it is known."""
    name = fx.IsA(word.key, word.typed)
    return (fx.Token(name, types, (*(corner or ()), *(stats or ()))),)
