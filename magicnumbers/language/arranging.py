"""Rules on how far each "if", "may", "or" and subject of a sentence reaches.

Where English leaves that open, both ways are tried, and the card is refused if they differ.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from magicnumbers import effects as fx
from magicnumbers.language import drafts as d
from magicnumbers.language import pieces as p
from magicnumbers.language.drafts import Form
from magicnumbers.language.names import words_of
from magicnumbers.language.pieces import Link, Modal, Piece
from magicnumbers.language.source import Source
from magicnumbers.language.touching_up import touched_up
from magicnumbers.verbs import VERBS

Either = Callable[[tuple[int, int], str], bool]

_ORS = frozenset({Link.OR, Link.COMMA_OR, Link.AND_OR})
_COSTS = frozenset({Link.PURPOSE, Link.COLON})
_CLOSE = frozenset({Link.AND, Link.OR, Link.PURPOSE})
_BRANCHES = (p.If, p.Unless, p.While, p.Otherwise)
#: Tails that govern only their own verb, and those that govern even its subject.
_NEAREST = (
    p.Floored,
    p.Sure,
    p.EvenIf,
    p.ForFree,
    p.Capped,
    p.Instead,
    p.InsteadOfNumber,
    p.InsteadOfDiscarding,
    p.Tag,
)
_WIDEST = (p.When, p.Use)


class _Part(NamedTuple):
    effect: fx.Effect
    pieces: Sequence[Piece]

    @property
    def link(self) -> Link:
        return self.pieces[0].link


def span_of(pieces: Sequence[Piece]) -> tuple[int, int]:
    return min(piece.span[0] for piece in pieces), max(piece.span[1] for piece in pieces)


class Arranger:
    def __init__(self, source: Source, either: Either) -> None:
        self._text, self._is_rule, self._either = source.text, source.is_rule, either
        self._decided: dict[tuple[tuple[int, int], str], bool] = {}

    def arranged(self, pieces: Sequence[Piece]) -> fx.Effect:
        pieces = touched_up(list(map(self._with_its_time, pieces)), self._whether, self._is_rule)
        return self._all(self._with_repeats_first(pieces))

    def _with_its_time(self, piece: Piece) -> Piece:
        """In "if you have 5 gold in two turns, you win", it is then that the gold is counted."""
        match piece.leads:
            case (*first, p.If() | p.Unless() as test, p.When(d.Moment()) as time) if (
                self._text[test.span[1] - 1] not in ",:"
            ):
                return fx.changed(piece, leads=(*first, time, test))
        return piece

    def _with_repeats_first(self, pieces: list[Piece]) -> list[Piece]:
        """After a comma, "three times" covers all the steps."""
        first, last = pieces[0], pieces[-1]
        times = next((tail for tail in last.tails if isinstance(tail, p.Repeated)), None)
        if not times or first is last or not self._text[: times.span[0]].rstrip().endswith(","):
            return pieces
        if any(piece.leads for piece in pieces[1:]):
            raise times.refusal("it is not clear what is repeated", 'Begin with "Twice:".')
        last = fx.changed(last, tails=tuple(tail for tail in last.tails if tail is not times))
        return [fx.changed(first, leads=(*first.leads, times)), *pieces[1:-1], last]

    def _whether(self, span: tuple[int, int], doubt: str) -> bool:
        if (span, doubt) not in self._decided:
            self._decided[span, doubt] = self._either(span, doubt)
        return self._decided[span, doubt]

    def _words(self, pieces: Sequence[Piece], after: int = 0) -> str:
        start, end = span_of(pieces)
        start = max(start, after) if after < end else start
        if all(isinstance(lead, p.Menu | p.Then) for lead in pieces[0].leads):
            start = max((start, *(lead.span[1] for lead in pieces[0].leads)))
        is_plain = pieces[0].words[0] >= start and not pieces[0].subject and not pieces[0].leads
        return self._text[pieces[0].words[0] if is_plain else start : end].strip()

    def _own_words(self, mode: fx.Mode) -> str:
        """In a paraphrase only the phrases in its holes have places of their own."""
        spans = [node.span for node in fx.walk(mode) if isinstance(node, d.Deed)]
        return self._text[slice(*spans[0])] if spans else ""

    def _all(self, pieces: Sequence[Piece]) -> fx.Effect:
        parts = []
        while pieces:
            size, effect = self._first(pieces)
            parts.append(_Part(effect, pieces[:size]))
            pieces = pieces[size:]
        return self._linked(parts)

    def _first(self, pieces: Sequence[Piece]) -> tuple[int, fx.Effect]:
        """The first piece and all that it governs: how many pieces, and their effect."""
        first, *rest = pieces
        if first.leads:
            return self._led(pieces)
        if found := self._tailed(pieces):
            return found
        span = first.span
        if first.subject:
            run = [fx.changed(first, subject=None), *self._same_subject(first, rest)]
            run[0] = fx.changed(run[0], modal=Modal.NONE) if first.modal is Modal.CAUSED else run[0]
            return len(run), p.Subject(first.subject, self._all(run)).at(span_of(run))
        if first.modal in (Modal.MAY, Modal.CANT):
            covers = _is_under_may if first.modal is Modal.MAY else _is_under_cant
            run = [
                fx.changed(first, modal=Modal.NONE),
                *takewhile(covers, () if first.is_whole else rest),
            ]
            if first.modal is Modal.MAY:
                return len(run), fx.May(d.DOER, self._all(run), self._words(run))
            bans = tuple(p.Forbidden(self._all([piece])).at(span) for piece in run)
            return len(run), p.Sequence(bans).at(span) if bans[1:] else bans[0]
        core = first.core.effect if isinstance(first.core, d.Deed) else first.core
        effect = self.arranged(core.pieces) if isinstance(core, p.Group) else first.core
        if isinstance(effect, p.Boost | p.Waived | p.Sure | p.Shielding) or (
            isinstance(effect, p.Passive | p.Statement) and not any(effect.span)
        ):
            effect = effect.at(span)
        for tail in sorted(first.tails, key=lambda tail: isinstance(tail, p.Capped | p.Floored)):
            effect = p.Frames(tail, effect, is_tail=True).at(span)
        return 1, effect

    def _led(self, pieces: Sequence[Piece]) -> tuple[int, fx.Effect]:
        first, lead = pieces[0], pieces[0].leads[0]
        joins = [self._text[slice(*f.span)].lower() for f in first.leads[1:2] if f == p.Then()]
        if isinstance(lead, p.If | p.When) and joins in (["and"], ["but"]):
            raise lead.refusal("it is not clear where this condition ends")
        run = [fx.changed(first, leads=first.leads[1:])]
        run += takewhile(lambda piece: self._is_under(lead, piece), pieces[1:])
        is_open = self._text[lead.span[1] - 1] not in ",:"
        if is_open and getattr(first.subject, "quantity", None) == d.BARE and _lacks_a_noun(lead):
            # "If you have two opponents, draw" is no "if you have two, opponents draw".
            raise lead.refusal("it is not clear where this condition ends")
        is_unended = is_open and fx.contains(lead, d.Did)
        is_a_command = not (first.subject or first.leads[1:] or first.is_whole)
        if is_unended and is_a_command and any(piece.link is Link.COMMA for piece in run[1:2]):
            raise lead.refusal("it is not clear where this condition ends")
        if isinstance(lead, p.Menu):
            return len(run), self._menu(lead, run)
        return len(run), p.Frames(lead, self._all(run)).at(span_of(run))

    def _is_under(self, lead: p.Frame, piece: Piece) -> bool:
        other = piece.leads[0] if piece.leads else None
        if isinstance(lead, p.Menu):
            return True
        if isinstance(other, p.When) and isinstance(other.what, d.Moment) and other.what.turns:
            return not isinstance(lead, _BRANCHES) or piece.link is not Link.SEMICOLON
        if isinstance(other, p.When | p.Use) and isinstance(lead, p.When | p.Use):
            return isinstance(lead, p.Use) and not isinstance(other, p.Use)
        if isinstance(lead, p.When | p.Use | p.PlayedTo | p.ToPlay | p.Then):
            return True
        if isinstance(lead, p.Per) and piece.link is Link.THEN:
            return self._whether(piece.span, "whether this is repeated too")
        if isinstance(other, _BRANCHES) and isinstance(lead, _BRANCHES):
            return False
        return piece.link is not Link.SEMICOLON or self._whether(piece.span, "what this depends on")

    def _tailed(self, pieces: Sequence[Piece]) -> tuple[int, fx.Effect] | None:
        """The pieces that a tail reaches back over, if it reaches back to the first."""
        run = [
            pieces[0],
            *takewhile(lambda piece: piece.link in _CLOSE and not piece.leads, pieces[1:]),
        ]
        for at, piece in enumerate(run):
            for tail in sorted(piece.tails, key=lambda tail: isinstance(tail, _WIDEST))[::-1]:
                if isinstance(tail, p.Use) or (piece is run[-1] and self._covers(tail, run)):
                    tails = tuple(other for other in piece.tails if other is not tail)
                    inner = [*run[:at], fx.changed(piece, tails=tails), *run[at + 1 :]]
                    inner += pieces[len(run) :] if isinstance(tail, p.Use) else []
                    return len(inner), p.Frames(tail, self._all(inner), True).at(span_of(inner))
        if not pieces[0].subject and len(run) > 1 and pieces[0].modal is not Modal.NONE:
            return self._tailed(pieces[:1]) if pieces[0].modal is Modal.CANT else None
        return self._tailed(pieces[:1]) if len(run) > 1 and not pieces[0].subject else None

    def _covers(self, tail: p.Frame, run: Sequence[Piece]) -> bool:
        first, links = run[0], {piece.link for piece in run[1:]}
        if isinstance(tail, _NEAREST) or (isinstance(tail, p.Per) and first.modal is Modal.MAY):
            return False
        if isinstance(tail, p.Per) and fx.contains(run[-1].tails, p.Repeated, *_NEAREST):
            return False
        if first.subject and not isinstance(tail, _WIDEST) and not any(o.subject for o in run[1:]):
            return False
        is_a_lack = words_of(self._text[slice(*tail.span)])[-1:] in (("none",), ("any",), ("one",))
        if isinstance(tail, p.If) and Link.OR in links and is_a_lack:
            advice = 'Give the second a sentence that begins "If they can\'t,".'
            raise tail.refusal('this "or" could be a choice, or mean "otherwise"', advice)
        if not links or (first.modal is Modal.CANT and links == {Link.OR}):
            return True
        if any(
            isinstance(other, type(tail) | p.Now) for piece in run[:-1] for other in piece.tails
        ):
            return False
        if isinstance(tail, p.Per | p.During | p.OnTurns | p.Repeated) and Link.PURPOSE in links:
            return False
        if (
            isinstance(tail, p.During)
            and all(piece.is_whole for piece in run)
            and isinstance(first.core, p.Boost)
        ):
            return True  # "It gets +1 speed and can't be blocked this turn".
        if isinstance(tail, p.Per) and not all(map(_is_countable, run)):
            return False
        return links == {Link.PURPOSE} or self._whether(
            tail.span, "how much of the sentence this covers"
        )

    def _same_subject(self, first: Piece, rest: Sequence[Piece]) -> list[Piece]:
        run: list[Piece] = []
        is_plain = first.modal is not Modal.NONE or Form.SINGULAR not in first.form
        for at, piece in enumerate(rest, 1):
            # A last comma, with no "and" to come, may begin a command.
            is_spliced = piece.link is Link.COMMA and not any(
                later.link is not Link.COMMA for later in rest[at:]
            )
            if piece.is_whole or (piece.subject and piece.modal is not Modal.CAUSED):
                if (
                    piece.link is not Link.BUT
                    or first.modal is not Modal.MAY
                    or first.subject != fx.YOU
                ):
                    break
            elif first.subject == fx.YOU or piece.link in _COSTS:
                if piece.link is Link.SEMICOLON or (
                    piece.leads and piece.modal is Modal.NONE and first.modal is Modal.NONE
                ):
                    break
            elif Form.PLAIN not in piece.form or piece.modal not in (Modal.NONE, Modal.CAUSED):
                is_plain = piece.modal is not Modal.NONE
            elif (
                piece.link is Link.SEMICOLON
                or (not is_plain and _is_upkeep(piece))
                or (
                    (not is_plain or is_spliced or piece.leads or first.modal is Modal.CAUSED)
                    and not self._whether(piece.span, "who does this")
                )
            ):
                break
            run.append(piece)
        # The verbs that agree with the subject are now plain commands to it.
        return run

    def _menu(self, menu: p.Menu, run: Sequence[Piece]) -> fx.Effect:
        links = {piece.link for piece in run[1:]}
        breaks = next(
            (b for b in ({Link.SEMICOLON}, {*_ORS, Link.COMMA}) if links & b), set[Link]()
        )
        options: list[list[Piece]] = [[run[0]]]
        for piece in run[1:]:
            options += [[]] * (piece.link in breaks)
            options[-1] = [*options[-1], piece]
        if len(options) < max(2, menu.most + (menu.least == menu.most)):
            advice = 'List them in the same sentence: "Choose one: draw a card; or gain 2 points."'
            raise menu.refusal("there are too few options here to choose from", advice)
        for earlier, (first, *_) in pairwise(options):
            could_go_on = Form.PLAIN not in first.form or (menu.who and earlier[0].subject)
            if earlier[0].subject and could_go_on and not (first.subject or first.is_whole):
                raise first.refusal("it is not clear who does this", "Say so in each option.")
        modes = tuple(fx.Mode(self._all(o), self._words(o, menu.span[1])) for o in options)
        if len({mode.words for mode in modes}) < len(modes):
            modes = tuple(
                fx.changed(mode, words=self._own_words(mode) or mode.words) for mode in modes
            )
        effect = fx.Modes(d.DOER, modes, menu.least, menu.most)
        return p.Subject(menu.who, effect).at(menu.span) if menu.who else effect

    def _linked(self, parts: Sequence[_Part]) -> fx.Effect:
        if len(parts) == 1:
            return parts[0].effect
        links, span = (
            {part.link for part in parts[1:]},
            span_of([q for part in parts for q in part.pieces]),
        )
        if Link.SEMICOLON in links:
            return self._in_order(_split(parts, {Link.SEMICOLON}), span)
        options = _split(parts, _ORS if links & _COSTS else _ORS | {Link.COMMA})
        if links & _COSTS and not (options[1:] and all(map(_has_a_cost, options))):
            return self._with_cost(parts, span)
        if not links & _ORS:
            return self._in_order([[part] for part in parts], span)
        steps = links - _ORS - _COSTS - {Link.COMMA}
        is_or_first = not steps or (Link.OR not in links and steps == {Link.AND})
        if not is_or_first and (Link.AND in steps or Link.COMMA_OR in links):
            is_or_first = self._whether(span, 'what the "or" chooses between')
        if not is_or_first:
            return self._in_order(_split(parts, steps - {Link.AND} or steps), span)
        modes = tuple(
            fx.Mode(self._linked(option), self._words([q for part in option for q in part.pieces]))
            for option in options
        )
        if len({mode.words for mode in modes}) == 1:
            # "Increase or reduce the tally" has one run of words for both.
            rest = modes[0].words.split(maxsplit=3)[-1]
            modes = tuple(
                fx.changed(
                    m, words=f"{next(n.verb for n in fx.walk(m) if isinstance(n, fx.Do))} {rest}"
                )
                for m in modes
            )
        subjects = {part.pieces[0].subject for part in parts}
        chooser = subjects.pop() if len(subjects) == 1 else None
        effect = fx.Modes(d.DOER, modes, most=len(modes) if Link.AND_OR in links else 1)
        first = parts[0].pieces[0]
        if (
            isinstance(bound := modes[0].effect, p.Subject)
            and bound.players != fx.YOU
            and (
                first.modal is Modal.MUST
                or (_is_price(parts[0]) and not chooser and self._whether(span, "who chooses"))
            )
        ):
            # "They must discard, or it is destroyed" is their choice.
            others = (fx.changed(m, effect=p.Subject(fx.YOU, m.effect).at(span)) for m in modes[1:])
            return fx.changed(
                bound,
                effect=fx.changed(
                    effect, modes=(fx.changed(modes[0], effect=bound.effect), *others)
                ),
            )
        return p.Subject(chooser, effect).at(span) if isinstance(chooser, d.They) else effect

    def _in_order(self, runs: Sequence[Sequence[_Part]], span: tuple[int, int]) -> fx.Effect:
        return p.Sequence(tuple(map(self._linked, runs))).at(span)

    def _with_cost(self, parts: Sequence[_Part], span: tuple[int, int]) -> fx.Effect:
        at = colon = next(at for at, part in enumerate(parts) if at and part.link in _COSTS)
        if parts[at].link is Link.COLON and _is_price(parts[0]):
            # In "Tap this, flip a coin: ...", the flip is no part of the price.
            at = len(list(takewhile(_is_price, parts[:at])))
            if at < colon:
                rest = self._in_order([parts[at:colon], parts[colon:]], span)
                return p.Cost(self._linked(parts[:at]), rest, True).at(span)
        start = at - 1
        while (
            start
            and parts[start].link in (*_CLOSE, Link.COMMA, Link.COMMA_OR, Link.COMMA_AND)
            and _is_price(parts[start - 1])
        ):
            start -= 1
        cost, effect = self._linked(parts[start:at]), self._linked(parts[at:])
        is_label, last = parts[at].link is Link.COLON, parts[at - 1].pieces[-1]
        if isinstance(last.core, p.PlayWhen) or (is_label and not _is_price(parts[at - 1])):
            paid: fx.Effect = p.Sequence((cost, effect)).at(span)
        else:
            paid = p.Cost(cost, effect, is_label).at(span)
        return self._linked(
            [*parts[:start], _Part(paid, [q for o in parts[start:] for q in o.pieces])]
        )


def _split(parts: Sequence[_Part], links: set[Link] | frozenset[Link]) -> list[list[_Part]]:
    runs = [[parts[0]]]
    for part in parts[1:]:
        runs = [*runs, [part]] if part.link in links else [*runs[:-1], [*runs[-1], part]]
    return runs


def _lacks_a_noun(lead: p.Frame) -> bool:
    return any(
        node.stock is None if isinstance(node, d.Sum) else not getattr(node, "has_noun", True)
        for node in fx.walk(lead)
        if isinstance(node, d.Sum | d.SomeCards) and node.span[1] == lead.span[1]
    )


def _has_a_cost(parts: Sequence[_Part]) -> bool:
    return any(part.link in _COSTS for part in parts[1:])


def _is_price(part: _Part) -> bool:
    verbs = [node.verb for node in fx.walk(part.effect) if isinstance(node, fx.Do)]
    return bool(verbs) and all(VERBS[verb].is_price for verb in verbs)


def _is_upkeep(piece: Piece) -> bool:
    """ "Take a counter off this" comes out the same whoever does it."""
    do = p.deed_in(piece)
    return bool(do and do.cards == fx.THIS and do.verb in ("add counters", "remove counters"))


def _is_countable(piece: Piece) -> bool:
    counted = (node for node in fx.walk(piece.core) if isinstance(node, d.Quantity))
    return any(quantity.many in (d.Many.A, d.Many.NUMBER) for quantity in counted)


def _is_under_may(piece: Piece) -> bool:
    if piece.link is Link.BUT:
        return not piece.leads
    is_command = piece.modal is Modal.CAUSED or (piece.modal is Modal.NONE and not piece.subject)
    is_command &= not piece.is_whole and Form.PLAIN in piece.form
    return is_command and not piece.leads and piece.link is not Link.SEMICOLON


def _is_under_cant(piece: Piece) -> bool:
    return _is_under_may(piece) and piece.link in (Link.OR, Link.COMMA_OR, Link.COMMA)
