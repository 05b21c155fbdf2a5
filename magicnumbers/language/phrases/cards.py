"""Phrases for cards and places. Nouns, adjectives and modifiers are all part-filled SomeCards."""

from magicnumbers import effects as fx
from magicnumbers.core.library import TITLE_LETTERS, TITLE_WORDS
from magicnumbers.effects.schema import ACTION, DISCARD_PILE, DRAW_PILE, HAND, TABLE, THING, VALUE
from magicnumbers.language import drafts as d
from magicnumbers.language.drafts import Many, Quantity, SomeCards
from magicnumbers.language.phrases.entry import constants, merged, phrase, phrases

ITS_VALUE = fx.Stat(fx.ITSELF, VALUE)
A_THING, AN_ACTION = fx.IsA(THING, "Thing"), fx.IsA(ACTION, "Action")
_OPEN = (HAND, DISCARD_PILE)
_EVERYTHING = SomeCards(
    Quantity(Many.ALL), (A_THING,), has_noun=True, plural=True, is_everything=True
)
NO_CARDS = fx.changed(_EVERYTHING, quantity=Quantity(Many.NO))


def passing(*tests: fx.CardTest) -> SomeCards:
    return SomeCards(tests=tests)


def measuring(amount: fx.Amount, comparison: fx.Condition) -> SomeCards:
    """A comparison is a condition on a gap."""
    return passing(fx.Such(fx.swapped(comparison, d.GAPS["gauge"], amount)))


constants(
    card=SomeCards(has_noun=True),
    plural_cards=SomeCards(has_noun=True, plural=True),
    thing=SomeCards(tests=(A_THING,), has_noun=True),
    things=SomeCards(tests=(A_THING,), has_noun=True, plural=True),
    action=SomeCards(tests=(AN_ACTION,), has_noun=True),
    actions=SomeCards(tests=(AN_ACTION,), has_noun=True, plural=True),
    unnamed_one=SomeCards(),
    unnamed_ones=SomeCards(plural=True),
    other_cards=SomeCards(other=True),
    random_cards=SomeCards(random=True),
    hostile=SomeCards(owner=d.SomePlayers(against=fx.YOU, plural=True)),
    friendly=SomeCards(owner=fx.YOU),
    top=SomeCards(end=fx.End.TOP),
    bottom=SomeCards(end=fx.End.BOTTOM),
    last=SomeCards(is_last=True),
    same_value=SomeCards(together=fx.Likeness.SAME_VALUE),
    same_holder=SomeCards(together=fx.Likeness.SAME_HOLDER),
    different_holders=SomeCards(together=fx.Likeness.DIFFERENT_HOLDERS),
    highest=SomeCards(rank=fx.Rank(True, ITS_VALUE)),
    lowest=SomeCards(rank=fx.Rank(False, ITS_VALUE)),
    biggest=SomeCards(rank=fx.Rank(True, fx.Stat(fx.ITSELF, d.SIZE))),
    smallest=SomeCards(rank=fx.Rank(False, fx.Stat(fx.ITSELF, d.SIZE))),
    dearest=SomeCards(rank=fx.Rank(True, fx.Stat(fx.ITSELF, d.DEARNESS))),
    cheapest=SomeCards(rank=fx.Rank(False, fx.Stat(fx.ITSELF, d.DEARNESS))),
    as_named=passing(d.ThatName()),
    in_play=SomeCards(place=fx.Place(TABLE)),
    inclusive=SomeCards(is_inclusive=True),
    everything=_EVERYTHING,
    no_cards=NO_CARDS,
    something=fx.changed(_EVERYTHING, quantity=Quantity(Many.A), plural=False),
    everything_else=fx.changed(_EVERYTHING, other=True),
    this=fx.THIS,
    implied=d.Implied(),
    it=d.It(),
    he=d.He(),
    them=d.It(many=True),
    tested_card=fx.ITSELF,
    the_rest=d.Rest(),
    both_named=d.BothNamed(),
    draw_pile=fx.Place(DRAW_PILE),
    discard_pile=fx.Place(DISCARD_PILE),
    as_before=d.AS_BEFORE,
    into_play=fx.Place(TABLE, d.DOER),
    title=fx.Field.TITLE,
    text=fx.Field.TEXT,
    title_words=TITLE_WORDS,
    title_letters=TITLE_LETTERS,
    an_ability="",
    an_action_ability=ACTION,
)
phrases(
    to_hand=lambda: fx.Place(HAND, d.UnsaidOwner()),
    hand_of=lambda owner: fx.Place(HAND, owner),
    in_front_of=lambda owner: fx.Place(TABLE, owner),
    not_into_play=lambda place: (
        None if place.zone == TABLE and place.owner in (d.DOER, fx.YOU) else place
    ),
    placed=lambda cards: (
        cards
        if not isinstance(cards, SomeCards) or cards.place or cards.owner or cards.of or cards.end
        else None
    ),
    made_singular=lambda head: fx.changed(head, plural=False),
    only_plural=lambda noun: noun if noun.plural and not noun.names else None,
    onto_pile=lambda pile: pile,
    into_pile=lambda pile: None if pile.zone == DRAW_PILE else pile,
    under_pile=lambda pile: fx.changed(pile, end=fx.End.BOTTOM) if pile.zone not in _OPEN else None,
    shuffled_into=lambda pile: (
        fx.changed(pile, end=fx.End.SHUFFLED) if pile.zone not in _OPEN else None
    ),
    in_pile=lambda pile: SomeCards(place=pile),
    off_the_end=lambda end, pile: fx.changed(end, place=pile),
    belonging_to=lambda owner: (
        None if isinstance(owner, d.They) or owner == fx.YOU else SomeCards(owner=owner)
    ),
    worth_the_most=lambda most: SomeCards(rank=fx.Rank(most, ITS_VALUE)),
    owned_by=lambda owner: SomeCards(owner=owner),
    once_owned_by=lambda owner: SomeCards(owner=owner, is_past=True),
    controlled_by=lambda owner: SomeCards(place=fx.Place(TABLE), owner=owner),
    once_controlled_by=lambda owner: SomeCards(place=fx.Place(TABLE), owner=owner, is_past=True),
    not_controlled_by=lambda owner: controlled_by_others(owner),
    held_by=lambda owner: SomeCards(place=fx.Place(HAND), owner=owner),
    in_hand=lambda: SomeCards(place=fx.Place(HAND)),
    chosen_by=lambda chooser: SomeCards(chooser=chooser),
    worth=lambda comparison: measuring(ITS_VALUE, comparison),
    titled_so=lambda comparison, name: measuring(fx.Stat(fx.ITSELF, name), comparison),
    printed=lambda quoted, field: passing(fx.Printed(field, quoted.words)),
    printed_either=lambda one, other, field: _printed((one, other), (field,)),
    printed_anywhere=lambda one, other: _printed((one, other), (fx.Field.TITLE, fx.Field.TEXT)),
    rest_of_a_hand=lambda pile: d.Rest(pile) if pile.zone == HAND else None,
    best_owned_cards=lambda owner, size, noun: best_cards(
        size, merged(noun, SomeCards(owner=owner))
    ),
    beginning_with=lambda quoted: passing(fx.Printed(fx.Field.INITIAL, quoted.words)),
    written_by=lambda quoted: passing(fx.Printed(fx.Field.CREATOR, quoted.words)),
    coloured=lambda colour: passing(fx.Printed(fx.Field.COLOUR, colour)),
    called=lambda name: SomeCards(tests=(name.test,), names=(name,)),
    named_in=lambda letter: passing(d.ThatName(letter)),
    such_that=lambda condition: passing(fx.Such(condition)),
    cards_but=lambda cards: passing(d.Unlike(cards)),
    with_the_most=lambda rank: SomeCards(rank=rank),
    bearing=lambda counters: (
        passing(fx.Such(d.Exists(fx.changed(counters, on=fx.ITSELF))))
        if (counters.is_marker or counters.stock is None) and not counters.on
        else None
    ),
    card_tag=lambda letter: d.TagRef(letter, fx.Part.CARDS),
    cards_tag=lambda letter, of: d.TagRef(letter, fx.Part.CARDS, True, of),
    source_tag=lambda letter: d.TagRef(letter, fx.Part.SOURCE),
    abilities_of=d.Abilities,
    abilities_on=lambda kind, cards: d.Abilities(cards, kind),
    marked_card_owner=lambda cards: (
        None if isinstance(cards, d.It) and not cards.has_noun else cards
    ),
)


def _printed(quotes: tuple[d.Quoted | None, ...], fields: tuple[fx.Field, ...]) -> SomeCards:
    options = tuple((fx.Printed(field, q.words),) for q in quotes if q for field in fields)
    return passing(fx.Either(options))


def controlled_by_others(owner: fx.Players) -> SomeCards:
    others = d.SomePlayers(Quantity(Many.ALL), plural=True, but=owner)
    return SomeCards(place=fx.Place(TABLE), owner=others, is_not_held=True)


@phrase
def named(name: d.Named) -> SomeCards:
    return SomeCards(tests=(name.test,), has_noun=True, plural=name.is_plural, names=(name,))


@phrase
def compound(first: SomeCards, second: SomeCards) -> SomeCards | None:
    """ "Action cards", "an Animal Thing"."""
    if first.names and second.has_noun and not second.tests:
        first = fx.changed(first, plural=False)  # "A Conditions card".
    if (
        first.plural
        or not first.tests
        or not second.has_noun
        or any(name.is_title for name in (*first.names, *second.names) if second.names)
        or first.tests == second.tests
    ):
        return None
    return merged(first, second)


@phrase
def negated_tests(part: SomeCards) -> SomeCards | None:
    """Only what a card is can be denied this way, and where it is."""
    tests = as_tests(part)
    return SomeCards(tests=(fx.Except(tests),), names=part.names) if tests else None


def as_tests(part: SomeCards) -> tuple[fx.CardTest, ...]:
    if fx.changed(part, tests=(), names=(), has_noun=False, plural=False) == SomeCards():
        return part.tests
    return (d.Like(fx.changed(part, has_noun=True), part.is_past).at(part.span),)


@phrase
def either_tests(one: SomeCards, other: SomeCards) -> SomeCards:
    return SomeCards(
        tests=(fx.Either((as_tests(one), as_tests(other))),), names=one.names + other.names
    )


@phrase
def being(cards: fx.Cards) -> SomeCards | None:
    """ "... is an Animal"."""
    if isinstance(cards, SomeCards) and cards.quantity.many in (Many.A, Many.BARE):
        plain = fx.changed(cards, quantity=d.BARE, has_noun=False, plural=False)
        if not cards.has_noun and not cards.owner:
            return None
        if not (cards.other or cards.rank or cards.of):
            return plain
    return passing(d.Like(cards))


@phrase
def so_many_cards(quantity: Quantity, noun: SomeCards) -> fx.Cards | None:
    if quantity.many in (Many.A, Many.EACH) and noun.plural and not noun.names:
        return None
    return merged(noun, SomeCards(quantity))


@phrase
def another_card(noun: SomeCards | None) -> fx.Cards | None:
    return merged(noun or SomeCards(), SomeCards(Quantity(Many.A), other=True))


@phrase
def bare_cards(noun: SomeCards) -> fx.Cards | None:
    return noun if noun.has_noun else None


@phrase
def so_many_of_them(quantity: Quantity) -> SomeCards | None:
    is_pronoun = quantity.many in (
        Many.NUMBER,
        Many.ANY_NUMBER,
        Many.ALL_BUT,
        Many.EACH,
        Many.ALL,
        Many.ANY,
        Many.NO,
    )
    return (
        SomeCards(quantity, plural=quantity.many in (Many.ALL, Many.ANY, Many.NO))
        if is_pronoun
        else None
    )


@phrase
def owned_cards(quantity: Quantity | None, owner: fx.Players, noun: SomeCards) -> SomeCards | None:
    if quantity and quantity.many is not Many.ALL:
        return None
    return merged(noun, SomeCards(quantity or d.BARE, owner=owner))


@phrase
def owned_ones(owner: fx.Players) -> SomeCards:
    return SomeCards(owner=owner, plural=True)


@phrase
def end_cards(end: SomeCards, amount: fx.Amount, noun: SomeCards | None) -> SomeCards | None:
    return merged(noun or SomeCards(), fx.changed(end, quantity=Quantity(Many.NUMBER, amount)))


@phrase
def best_cards(size: fx.Amount, noun: SomeCards | None) -> SomeCards | None:
    if not (noun and noun.rank and noun.plural):
        return None
    return merged(noun, SomeCards(Quantity(Many.NUMBER, size), are_the_best=True))


@phrase
def whole_pile(pile: fx.Place) -> SomeCards:
    return SomeCards(Quantity(Many.ALL), has_noun=True, plural=True, place=pile, is_pile=True)


@phrase
def part_of(quantity: Quantity, whole: fx.Cards) -> SomeCards | None:
    if quantity.many in (Many.A, Many.THE):
        return None
    if isinstance(whole, d.Joined) and not all(getattr(m, "plural", True) for m in whole.members):
        return None
    if not isinstance(whole, SomeCards) or whole.end or whole.rank:
        return SomeCards(quantity, of=whole, plural=quantity.many is Many.ALL)
    could_be_plural = whole.plural or (whole.owner and whole.names and not whole.names[-1].is_title)
    if not could_be_plural or whole.quantity.many not in (Many.BARE, Many.THE, Many.ALL):
        return None
    if is_anaphor(whole):
        return SomeCards(quantity, of=the_same(whole), plural=quantity.many is Many.ALL)
    is_one = quantity.many in (Many.ANY, Many.EACH) or quantity.amount == fx.ONE
    return fx.changed(whole, quantity=quantity, is_pile=False, plural=not is_one, is_joined=False)


@phrase
def share_of_pile(share: fx.Amount, whole: fx.Cards) -> SomeCards | None:
    """ "Half their hand"."""
    return part_of(Quantity(Many.NUMBER, share), whole) if getattr(whole, "plural", False) else None


def is_anaphor(cards: SomeCards) -> bool:
    """Whether it is "the Ship", with nothing to say which."""
    nameless = fx.changed(cards, tests=(), names=(), plural=False)
    is_plain = all(isinstance(test, fx.IsA) for test in cards.tests)
    is_title = any(name.is_title for name in cards.names)
    return is_plain and not is_title and nameless == SomeCards(Quantity(Many.THE), has_noun=True)


def the_same(noun: SomeCards) -> d.It:
    return d.It(noun.plural, noun.tests, has_noun=True).at(noun.span)


@phrase
def that_card(noun: SomeCards) -> fx.Cards | None:
    is_plain = fx.changed(noun, tests=(), names=(), plural=False, has_noun=False) == SomeCards()
    return the_same(noun) if is_plain else so_many_cards(Quantity(Many.THE), noun)


@phrase
def this_card(noun: SomeCards) -> fx.Cards | None:
    return None if noun.plural or noun.is_joined else fx.THIS


@phrase
def this_by_name(name: fx.IsA) -> fx.Cards | None:
    return fx.THIS if name.key else None


@phrase
def finished_cards(cards: fx.Cards) -> fx.Cards | None:
    """A whole phrase, to which nothing more can be added."""
    if not isinstance(cards, SomeCards):
        return cards
    if is_anaphor(cards):
        return the_same(cards)
    is_one = cards.quantity.many in (Many.A, Many.BARE) and not cards.plural
    if cards.is_joined and is_one and isinstance(either := cards.tests[0], fx.Either):
        # "An opponent's Animal and Building" is one of each.
        one_each = fx.changed(cards, is_joined=False)
        return d.Joined(
            tuple(fx.changed(one_each, tests=(*o, *cards.tests[1:])) for o in either.options)
        )
    is_this = cards.is_own_title and cards.quantity.many in (Many.BARE, Many.THE)
    return fx.THIS if is_this and not cards.place else cards


@phrase
def among_cards(cards: fx.Cards) -> SomeCards | None:
    is_set = (
        isinstance(cards, d.It | d.TagRef | d.Rest | d.Joined)
        or getattr(cards, "end", None)
        or getattr(cards, "result", None)
    )
    return SomeCards(of=cards) if is_set else None


@phrase
def totalling(comparison: fx.Condition) -> SomeCards | None:
    return SomeCards(together=comparison.comparison) if isinstance(comparison, fx.Compare) else None


def result_of(deed: d.Deed, who: fx.Players | None, within: fx.Span | None) -> d.Result | None:
    do = deed.effect
    is_past = bool(deed.form & (d.Form.PAST | d.Form.PARTICIPLE))
    if not isinstance(do, fx.Do) or not (is_past or (who and deed.form != d.Form.ING)):
        return None
    if not is_past and (do.verb in ("choose", "target") or within):
        return None
    return (
        None
        if do.other or (do.verb == "put" and not do.place)
        else d.Result(do.verb, who, within, is_past)
    )


@phrase
def dealt_with(who: fx.Players | None, deed: d.Deed, within: fx.Span | None) -> SomeCards | None:
    result = result_of(deed, who, within)
    return SomeCards(result=result) if result and fx.contains(deed, d.CardsGap) else None


@phrase
def dealt_with_before(deed: d.Deed) -> SomeCards | None:
    return dealt_with(None, deed, None) if deed.form & d.Form.PARTICIPLE else None


@phrase
def kinds_only(cards: fx.Cards) -> fx.Cards | None:
    """ "Swap Gadgets with ..."."""
    if not isinstance(cards, SomeCards) or not cards.plural or cards.place or not cards.tests:
        return None
    is_all = cards.quantity.many in (Many.BARE, Many.ALL) and cards.owner in (None, fx.YOU)
    return fx.changed(cards, quantity=Quantity(Many.ALL), owner=None) if is_all else None
