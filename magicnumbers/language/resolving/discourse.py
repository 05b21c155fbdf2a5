"""What a text has said so far, for later words to refer to."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count
from typing import Any, TypeVar

from magicnumbers import effects as fx
from magicnumbers.effects.schema import THING
from magicnumbers.language import drafts as d
from magicnumbers.language.names import words_of
from magicnumbers.language.pieces import Piece
from magicnumbers.language.source import Source
from magicnumbers.verbs import Verb

T = TypeVar("T")
Span = tuple[int, int]
#: For each sentence, the ways in which it parses.
Parses = Sequence[tuple[Span, Sequence[tuple[Piece, ...]]]]
#: Each doubt met in a reading: its words, its subject, and the option taken of how many.
Doubts = list[tuple[Span, str, int, int]]
HOW_IT_PARSES = "how these words go together"
#: The name of counters that are called just that.
ANY_KIND = ""


class Choices:
    """Steers one reading through a text's doubts. `advance` moves on to the next reading."""

    def __init__(self) -> None:
        self._taken: list[int] = []
        self.met: Doubts = []

    def either(self, options: Sequence[T], span: Span, doubt: str) -> T:
        if len(options) == 1:
            return options[0]
        taken = self._taken[len(self.met)] if len(self.met) < len(self._taken) else 0
        self.met.append((span, doubt, taken, len(options)))
        return options[taken]

    def whether(self, span: Span, doubt: str) -> bool:
        return self.either((True, False), span, doubt)

    def advance(self) -> bool:
        met, self.met = self.met, []
        while met and met[-1][2] + 1 == met[-1][3]:
            met = met[:-1]
        self._taken = [taken + (at == len(met)) for at, (_, _, taken, _) in enumerate(met, 1)]
        return bool(met)


class Role(Enum):
    PLAIN = auto()
    #: Given up as a cost, or sifted for a later choice: "it" would rather mean something else.
    SPENT = auto()
    SIFTED = auto()
    #: "If you control an Animal": it stands for all that fit, until one is needed.
    SUPPOSED = auto()


@dataclass(eq=False)
class Mention:
    ref: Any
    many: bool
    sentence: int
    clause: int
    #: For cards: where they are, if that is known, and what they are known to be.
    zone: str = ""
    tests: tuple[fx.CardTest, ...] = ()
    kind: str = ""
    role: Role = Role.PLAIN
    #: A hand or a pile, which can be "it" as well as "them".
    is_pile: bool = False
    is_shown: bool = False
    is_drawn: bool = False
    #: Whether it was first spoken of under an "if" that has ended.
    is_conditional: bool = False
    is_being_played: bool = False
    has_changed_hands: bool = False
    is_lent: bool = False
    #: Whose hand it is, for a whole hand.
    holder: fx.Players | None = None
    #: Whether it was last called "that player", and not "they". None if it was neither.
    was_pointed_at: bool | None = None
    is_dealt_with: bool = False
    #: Whether it is the subject of the event that is waited for, which names another card too.
    acts: bool = False
    #: The card behind an event, if the text never named it. Only cancelling can mean it.
    is_unsaid: bool = False
    #: Whether it is one for each player of a loop that has ended.
    is_per_lap: bool = False
    #: All that they were chosen from.
    pool: fx.AllCards | None = None
    #: Those of them that have since been singled out.
    picked: list[fx.Cards] = field(default_factory=list)


@dataclass(eq=False)
class Taken:
    """A step, or an event, that later words can ask about."""

    label: int
    #: All that it can be called. A "may" is called just that.
    verbs: tuple[str, ...]
    who: fx.Players | None
    sentence: int
    cards: Mention | None = None
    stock: str | None = None
    has_amount: bool = False
    happening: fx.Happening | None = None
    is_per_lap: bool = False
    is_a_cost: bool = False
    #: Whether it was itself the outcome of an "if you do".
    is_a_consequence: bool = False
    #: The subject of the "if" that it came under, for "if you don't" to be the other case of.
    only_if: fx.Condition | None = None
    #: How many coins were flipped, or which dice were rolled.
    thrown: fx.Amount | None = None
    #: The players who each did it.
    among: fx.Players | None = None
    #: Its words, before they were read.
    said: fx.Do | None = None


@dataclass
class Discourse:
    source: Source
    choices: Choices
    #: Parses a text that stands in quotes at some offset.
    parse: Callable[[str, int], Parses]
    labels: Iterator[int] = field(default_factory=lambda: count(1))
    #: The names of cards that are not in the deck.
    strangers: list[tuple[str, Span]] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    taken: list[Taken] = field(default_factory=list)
    tags: dict[str, int] = field(default_factory=dict)
    sentence: int = 0
    clause: int = 0
    #: Whether this sentence has referred to an earlier one.
    refers_back: bool = False
    #: Whether this sentence would add to an ability that has begun.
    is_continuing: bool = False
    #: Whether that is one which is used or set off, and not what a card does as it arrives.
    is_in_an_ability: bool = False
    last_subject: fx.Players = fx.YOU
    #: The amount that the latest condition looked at.
    compared: fx.Amount | None = None
    #: The points or counters that a condition or a "most" last looked at.
    counted: str | None = None
    #: Whether this sentence has a phrase for some other card before its first "it".
    speaks_of_other_cards: bool = False
    speaks_of_its_host: bool = False
    last_noun: d.SomeCards | None = None
    #: How many loops over players the words being read are inside.
    loops: int = 0
    last_deed: d.Deed | None = None
    #: The verbs of a choice's options, which later words cannot ask about.
    in_options: set[str] = field(default_factory=set)
    #: Whether it costs a card to play this one. What follows cannot refer to that card.
    is_paid_in_cards: bool = False
    #: Where the text has given leave for an extra play this turn.
    extra_play_at: int = 0
    #: The choices of subjects such as "the player with the most points", which are found together.
    ranked: list[fx.Effect] = field(default_factory=list)
    #: The cards that have been called by name, for "both".
    named: list[fx.Cards] = field(default_factory=list)
    #: The kinds of counter that this card puts on itself, and on other cards.
    own_counters: set[str] = field(default_factory=set)
    counters_on_others: set[str] = field(default_factory=set)
    #: What the next sentence says of ties, until a "most" or "least" has used it.
    ties: bool | None = None
    #: The plays that "Cancel an Action" answers, by label, and whether each only "would" happen.
    answered: dict[int, tuple[fx.Happening, bool]] = field(default_factory=dict)
    #: Where each step or bare rule was written, for errors that are found late.
    spans: dict[object, Span] = field(default_factory=dict)

    @property
    def is_thing(self) -> bool:
        return self.source.kind == THING

    @property
    def whole(self) -> Span:
        return 0, len(self.source.text)

    def says(self, *words: str, within: Span | None = None) -> bool:
        """Whether the text has any of these words, which the grammar treats as alike."""
        text = self.source.text[slice(*within)] if within else self.source.text
        return not set(words).isdisjoint(words_of(text))

    def label(self) -> int:
        return next(self.labels)

    def mention(self, ref: fx.Players | fx.Cards, many: bool, **known: Any) -> Mention:
        self.mentions.append(mention := Mention(ref, many, self.sentence, self.clause, **known))
        return mention

    @contextmanager
    def laps(self) -> Iterator[None]:
        """All that is mentioned or done meanwhile is so once for each player."""
        known = {*self.mentions, *self.taken}
        self.loops += 1
        yield
        self.loops -= 1
        news: list[Mention | Taken] = [*self.mentions, *self.taken]
        for new in news:
            new.is_per_lap |= new not in known

    def mention_of(self, ref: object) -> Mention | None:
        label = ref.label if isinstance(ref, fx.LabelledCards | fx.CardRef) else None
        part = getattr(ref, "part", fx.Part.CARDS)
        return next(
            (
                m
                for m in reversed(self.mentions)
                if m.ref == ref
                or (isinstance(m.ref, fx.CardRef) and (m.ref.label, m.ref.part) == (label, part))
            ),
            None,
        )

    def nearest(self, fitting: Sequence[Mention], draft: d.Draft, what: str) -> Mention:
        """The one that a pronoun means. Two in the same sentence are two readings."""
        latest = max(mention.sentence for mention in fitting)
        live = [mention for mention in fitting if mention.sentence == latest]
        live = [m for m in live if m.role not in (Role.SPENT, Role.SIFTED)] or live
        if latest == self.sentence:
            clause = max(mention.clause for mention in live)
            live = [mention for mention in live if mention.clause == clause]
        # In "When this attacks a Ship, it gets +1", "it" could well go on being the subject.
        is_subject = self.source.text[: draft.span[0]].rstrip().endswith(",")
        if live[-1].ref != fx.THIS and not (is_subject and any(m.acts for m in live)):
            live = [mention for mention in live if mention.ref != fx.THIS]
        distinct = list({mention.ref: mention for mention in live}.values())
        meant = self.choices.either(distinct, draft.span, f"which {what} is meant")
        self.refers_back |= latest < self.sentence
        meant.sentence, meant.clause = self.sentence, self.clause
        return meant


class Use(Enum):
    """What becomes of "a Thing"."""

    PICK = auto()
    #: It stands for every Thing on the table.
    SET = auto()
    #: It stands for any Thing, wherever that is.
    PATTERN = auto()


_READERS: dict[type, Callable[..., Any]] = {}
F = TypeVar("F", bound=Callable[..., Any])


def reads(*kinds: type) -> Callable[[F], F]:
    def entered(reader: F) -> F:
        _READERS.update(dict.fromkeys(kinds, reader))
        return reader

    return entered


@dataclass(frozen=True)
class Context:
    """Where in a text a draft stands. Nothing in it outlives the phrase that set it."""

    discourse: Discourse
    you: fx.Players = fx.YOU
    doer: fx.Players = fx.YOU
    use: Use = Use.PICK
    #: Whether "an opponent" is a choice.
    picks_players: bool = True
    #: The step that the phrase is part of, with its verb, and the zones its cards must be in.
    do: fx.Do | None = None
    verb: Verb | None = None
    reach: tuple[str, ...] = ()
    #: The other cards in the step. "It" is none of them, or the text would say "itself".
    beside: tuple[fx.Cards, ...] = ()
    #: The size of whatever is being counted, for "half" and "all".
    whole: fx.Amount | None = None
    event: Taken | None = None
    would: bool = False
    is_paying: bool = False
    #: Whether the phrase takes the place of the step before.
    is_instead: bool = False
    #: Whether nothing governs the phrase but conditions, so that it can be a standing rule.
    at_top: bool = False
    #: For a rule: how long it lasts, whom it binds, and when.
    duration: fx.Duration | None = None
    bound: fx.Players | None = None
    only_while: tuple[fx.Condition, ...] = ()
    per_turn: bool = False

    def but(self, **changes: Any) -> "Context":
        return fx.changed(self, **changes)

    def read(self, draft: Any) -> Any:
        if not isinstance(draft, fx.Node):
            return fx.with_children(draft, self.read) if isinstance(draft, tuple) else draft
        if reader := _READERS.get(type(draft)):
            return reader(self, draft)
        if isinstance(draft, d.Draft):
            raise draft.refusal("these words make no sense here")
        return fx.with_children(draft, self.read)

    @property
    def looking(self) -> "Context":
        """For a phrase that only looks at the game."""
        return self.but(use=Use.SET, do=None, verb=None, reach=(), beside=())
