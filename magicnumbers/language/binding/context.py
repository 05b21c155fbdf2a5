"""What is known part-way through reading a card: what has been said, and what pronouns mean."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from magicnumbers import effects as fx
from magicnumbers.deck import MAGIC_NUMBERS
from magicnumbers.language.parser import Phrase
from magicnumbers.language.tokens import Refusal, Token


class CardMention(NamedTuple):
    """Cards that a later "it" or "them" could mean."""

    ref: fx.CardRef
    #: Where they are by now; None if that is not known.
    zone: fx.ZoneKind | None
    plural: bool = False
    #: Who had them when they were mentioned.
    holder: fx.PlayerRef | None = None
    #: What was last done with them ("destroyed"), and those of them to which it really was.
    deed: str = ""
    done: fx.CardRef | None = None
    #: They are a lot that was laid open, from which some may be picked; these have been.
    is_spread: bool = False
    picked: tuple[fx.CardRef, ...] = ()
    #: Each player had one, so they are "it" to that player and "them" to the rest.
    one_each: bool = False
    #: "If you control a Ship, destroy it" means one of them, yet to be chosen.
    any_one: bool = False
    #: The types that they were said to be, for "that Ship" to find them by.
    kinds: frozenset[str] = frozenset()
    #: They were named in describing a player, who is the actor in `ref`.
    are_theirs: bool = False


class PlayerMention(NamedTuple):
    ref: fx.PlayerRef
    #: "each" for a loop that "they" continues; "found" for whoever satisfied a condition.
    how: Literal["chosen", "each", "event", "found", "fixed"]


class NumberMention(NamedTuple):
    amount: fx.Amount
    kind: Literal["amount", "dice", "coins"] = "amount"
    #: Each player has their own.
    each: bool = False
    #: How many dice or coins, and the most that they can come to.
    pieces: int = 0
    most: int = 0


class Tried(NamedTuple):
    """The step that "if you do" or "if they refuse" asks about."""

    slot: int
    by: fx.PlayerRef
    each: bool = False


class Part(NamedTuple):
    """An ability still being written. Each head is the same ability, yet to get its effect."""

    heads: tuple[fx.Node, ...]
    phrase: Phrase
    steps: tuple[fx.Effect, ...] = ()
    #: What a "cancel" among its steps answers, if nothing else says.
    cancels: fx.Happening | None = None


@dataclass
class Context:
    """Every field is immutable, so a shallow copy can try out one reading of a sentence."""

    text: str
    game: str
    is_thing: bool
    #: The text says that a tie for most or fewest affects all who tie.
    ties_all: bool = False

    abilities: tuple[fx.Ability, ...] = ()
    #: The open ability, and then any delayed trigger open inside it.
    parts: tuple[Part, ...] = ()
    steps: tuple[fx.Effect, ...] = ()
    #: How many steps the last sentence added.
    last_sentence: int = 0
    slots: int = 0
    warnings: tuple[Refusal, ...] = ()

    cards: tuple[CardMention, ...] = ()
    player: PlayerMention | None = None
    #: The players just singled out, whom "everyone else" leaves out.
    singled_out: fx.PlayerRef | None = None
    number: NumberMention | None = None
    #: The last dice or coins, whatever amounts have been named since.
    throw: NumberMention | None = None
    stock: str = ""
    #: The name of the counters that this card puts on itself.
    counter: str | None = None
    #: The last clauses, for another player to "do the same".
    last_chain: Phrase | None = None
    last_dial: Phrase | None = None
    #: The cards that the last choice was made among, and those chosen, for "the rest".
    last_choice: tuple[fx.CardRef, CardMention] | None = None
    #: The amount that the last condition tested, for "if it is odd".
    last_tested: fx.Amount | None = None
    #: What a later "none" is none of.
    last_counted: fx.Amount | None = None
    #: The size that this sentence found a hand short of, which "draw up to" then fills it to.
    hand_short_of: fx.Amount | None = None
    #: What players were last ranked by in this sentence, for a bare "the fewest".
    last_ranked: fx.Amount | None = None
    #: The zone, owner, tests and noun of the last cards picked, for "two more".
    last_lot: (
        tuple[fx.ZoneKind | None, fx.PlayerRef | None, tuple[fx.CardTest, ...], str] | None
    ) = None
    tried: Tried | None = None
    offer: Tried | None = None
    #: The slots of the "if"s that an "otherwise" would be the other side of.
    branches: tuple[int, ...] = ()
    #: The slots that those branches fill, and that stay empty when another is taken.
    branch_slots: frozenset[int] = frozenset()
    last_condition: fx.Condition | None = None
    #: What pronouns meant before the last "if" took effect, for its other branches.
    fork: tuple[tuple[CardMention, ...], PlayerMention | None] | None = None
    variables: tuple[tuple[str, fx.Amount], ...] = ()
    #: The events that the open ability waits for.
    events: tuple[fx.Happening, ...] = ()
    would: bool = False
    needs_instead: bool = False
    cancels: fx.Happening | None = None
    #: The offset after words that play the Thing into another's control, who is then "they".
    given_away: int = 0

    #: Who is carrying out the steps being bound, and whether inside an "each player".
    acting: fx.PlayerRef = fx.You()  # noqa: RUF009
    in_loop: bool = False
    #: Who the clause is about; for a standing rule this may be many players at once.
    subject: fx.PlayerRef = fx.You()  # noqa: RUF009
    #: Who "you" is. In an ability that others may use, it is still the controller.
    you: fx.PlayerRef = fx.You()  # noqa: RUF009
    #: A subject that says who an ability is for ("any player may"), and so means whichever it is.
    standing_for: tuple[Phrase, fx.PlayerRef] | None = None
    #: The slots of "each player" loops, which a later "they" continues.
    loops: tuple[int | None, ...] = ()
    duration: fx.Duration | None = None
    rounding: str = ""
    after_this_turn: bool = False
    #: The sentence opened with "Each turn".
    recurring: bool = False
    at_random: bool = False
    #: The rule being bound came with a "may".
    permitted: bool = False
    #: Who an order with no subject is given to, if not to "you".
    imperative: fx.PlayerRef | None = None
    chooser: fx.PlayerRef | None = None

    def new_slot(self) -> int:
        self.slots += 1
        return self.slots

    def emit(self, *steps: fx.Effect) -> None:
        self.steps += steps

    def collect(self, bind: Callable[[], object]) -> fx.Effect:
        """The steps that `bind` emits, kept apart from the rest."""
        with self.meanwhile(steps=()):
            bind()
            return fx.in_sequence(*self.steps)

    @contextmanager
    def meanwhile(self, **fields: Any) -> Iterator[None]:
        before = {name: getattr(self, name) for name in fields}
        vars(self).update(fields)
        yield
        vars(self).update(before)

    def mention(self, cards: CardMention) -> None:
        self.cards = (*(old for old in self.cards if old.ref != cards.ref), cards)

    def untouched(self, cards: CardMention) -> CardMention:
        """This card as it is before any step has moved it; other cards as they were named."""
        if cards.ref != fx.This():
            return cards
        return CardMention(cards.ref, "table" if self.is_thing else None, holder=self.you)

    def forget(self) -> None:
        """A new ability starts, and no pronoun can reach back into the last one's slots."""
        self.would, self.last_sentence, self.you = False, 0, fx.You()
        kept = (m for m in self.cards if not fx.contains(m.ref, fx.ThoseCards))
        self.cards = tuple(map(self.untouched, kept))
        self.player = PlayerMention(fx.You(), "fixed") if self.given_away else None
        self.last_choice = self.last_tested = self.last_counted = self.singled_out = self.throw = (
            None
        )
        self.number = self.fork = self.last_lot = self.tried = self.offer = self.cancels = None
        self.branches = self.variables = self.events = ()

    def typed(self, phrase: Phrase) -> str:
        tokens = phrase.tokens()
        return " ".join(self.text[tokens[0].start : tokens[-1].end].split())

    def need_rounds(self, phrase: Phrase) -> None:
        if self.game != MAGIC_NUMBERS:
            fix = 'If this is a Magic Numbers deck, add "game: magic-numbers" at its top.'
            raise refuse(phrase, "only Magic Numbers has rounds, a tally and a Magic Number", fix)


def kinds_in(description: object) -> frozenset[str]:
    """The types, subtypes and titles that some tests, or a pattern, ask for."""
    match description:
        case fx.Named(key):
            return frozenset({key})
        case fx.AllCards(tests=parts) | fx.Either(parts) | fx.CardGroup(parts) | tuple(parts):
            return frozenset().union(*map(kinds_in, parts))
    return frozenset()


def refuse(words: Phrase | Token, message: str, fix: str = "") -> Refusal:
    tokens = words.tokens() if isinstance(words, Phrase) else [words]
    return Refusal(message, tokens[0].start, tokens[-1].end, fix)


def misread(words: Phrase | Token) -> Refusal:
    """For a reading that makes no sense, of words that most likely have another."""
    return refuse(words, "")
