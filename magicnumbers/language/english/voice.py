"""What printing a program has to keep in mind: who is acting, and what labels are called."""

from dataclasses import dataclass, replace
from functools import cached_property, singledispatch
from string import ascii_uppercase

from magicnumbers import effects as fx
from magicnumbers.base.text import plural
from magicnumbers.core.blame import CLASH
from magicnumbers.language.names import Sort, plurals, words_of
from magicnumbers.language.source import Source
from magicnumbers.verbs import VERBS

_NOUNS = (Sort.TITLE, Sort.SUBTYPE, Sort.COUNTER, Sort.TOKEN)


class Labels:
    """A label is spoken of with a pronoun if nothing else could be meant, and else by a letter."""

    def __init__(self, program: fx.Program, source: Source) -> None:
        self.source, self.names, self._nodes = source, source.names, list(fx.walk(program))
        self.definers = {
            label: node
            for node in self._nodes
            if not isinstance(node, fx.Ref) and (label := getattr(node, "label", 0))
        }
        self._deeds = [node for node in self._nodes if isinstance(node, fx.Do)]
        self.shows = any(VERBS[do.verb].shows for do in self._deeds)
        #: The labels that have been called by a letter. Printing a second time gives them tags.
        self.letters: dict[int, str] = {}

    def letter(self, label: int) -> str:
        high, low = divmod(len(self.letters), len(ascii_uppercase))
        return self.letters.setdefault(
            label, ascii_uppercase[high - 1] * bool(high) + ascii_uppercase[low]
        )

    def tag(self, sort: str, label: int) -> str:
        return f" ({sort} {self.letters[label]})" if label in self.letters else ""

    def verb_of(self, label: int) -> str:
        definer = self.definers.get(label)
        if isinstance(definer, fx.Happening):
            return definer.verbs[0]
        return getattr(getattr(definer, "effect", None), "verb", "")

    def is_the_only(self, verb: str) -> bool:
        patterns = [node for node in self._nodes if isinstance(node, fx.Happening)]
        return (
            sum(do.verb == verb for do in self._deeds) + sum(verb in p.verbs for p in patterns) == 1
        )

    @cached_property
    def has_one_fight(self) -> bool:
        """So that "the attacker" can mean only one card."""
        verbs = [verb for n in self._nodes if isinstance(n, fx.Happening) for verb in n.verbs]
        return sum(VERBS[verb].by_cards or verb == CLASH for verb in verbs if verb in VERBS) == 1

    def plural(self, noun: str) -> str:
        """As the text spells it, if it has it."""
        *first, last = noun.split()
        said = plurals(last.lower()).intersection(words_of(self.source.text))
        return " ".join((*first, last[0] + min(said)[1:])) if said else plural(noun)

    def sort_of(self, key: str) -> Sort | None:
        return next(
            (n.sort for n in self.names if n.typed.casefold() == key and n.sort in _NOUNS),
            None,
        )

    @cached_property
    def only_card(self) -> fx.CardRef | None:
        """What "that card" must mean, if the text mentions no other."""
        said: list[fx.CardRef | None] = []
        for node in self._nodes:
            match node:
                case fx.Step(fx.Do("draw", amount=amount), label):
                    said[-1:] = [*said[-1:], fx.CardRef(label, many=amount != fx.ONE)]
                case fx.Do(by=fx.Cards()) | fx.Do("create") | fx.Host() | fx.Happening(("clash",)):
                    said += [None, None]
                case fx.Do(verb, cards=cards, other=other):
                    said += [None] * (verb == "draw" and node not in self._labelled) + [None] * (
                        verb == "dig"
                    )
                    said += [
                        self._ref_to(part)
                        for part in (cards, other)
                        if part and not isinstance(part, fx.This | fx.CardRef)
                    ]
                case fx.Happening(verbs, cards=cards, label=label) if (
                    verbs[0] in VERBS and "{cards" in VERBS[verbs[0]].wordings
                ):
                    is_plain = (
                        cards != fx.THIS
                        and not node.through
                        and verbs[0] != "target"
                        and not node.player
                    )
                    said += [fx.CardRef(label) if is_plain else None] * (cards != fx.THIS)
                case (
                    fx.Compare(fx.Count())
                    | fx.ForEach(fx.Cards())
                    | fx.Stat(fx.PickCards() | fx.LabelledCards())
                    | fx.Rank()
                ):
                    said.append(None)
        return said[0] if len(said) == 1 else None

    @cached_property
    def _labelled(self) -> list[fx.Effect]:
        return [node.effect for node in self._nodes if isinstance(node, fx.Step)]

    @staticmethod
    def _ref_to(cards: fx.Cards) -> fx.CardRef | None:
        is_one_phrase = isinstance(cards, fx.LabelledCards) and not isinstance(
            cards.cards, fx.CardGroup
        )
        return (
            fx.CardRef(cards.label, many=fx.are_several(cards))
            if isinstance(cards, fx.LabelledCards) and is_one_phrase
            else None
        )

    @cached_property
    def only_player(self) -> fx.PlayerRef | None:
        """What "that player" must mean, if the text mentions no other."""
        said: list[fx.PlayerRef | None] = []
        chosen = {id(n.players): n.label for n in self._nodes if isinstance(n, fx.LabelledPlayers)}
        for node in self._nodes:
            match node:
                case fx.PickPlayers(count=count):
                    said.append(fx.PlayerRef(chosen.get(id(node), 0), many=count > 1))
                case fx.ForEach(fx.Players() as each, label):
                    said.append(None if isinstance(each, fx.PlayerGroup) else fx.PlayerRef(label))
                case fx.Happening(who=who, label=label):
                    is_some = who is None or isinstance(who, fx.AllPlayers)
                    said += [fx.PlayerRef(label)] * is_some + [None] * bool(
                        node.player or node.cause
                    )
                case (
                    fx.Neighbour()
                    | fx.ActivePlayer()
                    | fx.Holder()
                    | fx.PlayInto()
                    | fx.CountPlayers()
                ):
                    said.append(None)
                case fx.Place(_, fx.AllPlayers()):
                    said.append(None)
        return said[0] if len(said) == 1 else None


@dataclass(frozen=True)
class Voice:
    labels: Labels
    #: The subject of the clause, whom "they" and "an opponent" lean on.
    doer: fx.Players = fx.YOU
    #: The step that has just been told, for "if you do".
    just_done: fx.Step | None = None
    #: Whether the words follow "may" or "to", and so take no subject.
    is_commanding: bool = False

    def of(self, doer: fx.Players) -> "Voice":
        return replace(self, doer=doer)


@singledispatch
def wording(node: fx.Amount | fx.CardTest | fx.Condition | fx.Happening, v: Voice) -> str:
    """These hold nouns, and nouns hold them. Their own modules enter them here."""
    raise NotImplementedError(node)


def grouped(words: str) -> str:
    return f"[{words}]"


def capitalised(words: str) -> str:
    at = len(words) - len(words.lstrip("["))
    return words[:at] + words[at : at + 1].upper() + words[at + 1 :]
