"""Sorts a source's rules into those that compile together, and those left for people to apply."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from magicnumbers.base.problems import InputError, has_errors
from magicnumbers.base.text import counted
from magicnumbers.deck import MAGIC_NUMBERS, Deck, SpecialRule
from magicnumbers.deck.fields import CONTROL_CHARACTER, MAX_TEXT_LENGTH
from magicnumbers.deck.special_rules import MAX_RULES
from magicnumbers.importers.findings import Findings, RuleLine
from magicnumbers.importers.rule_text import is_an_exception, statements
from magicnumbers.language import CheckedRule, Checker


@dataclass(eq=False)
class Piece:
    """A line of the rules, or some of its sentences."""

    text: str
    line: RuleLine
    #: Why it is not enforced, if it is not.
    reason: str = ""


def sift(deck: Deck, lines: Sequence[RuleLine]) -> tuple[Deck, list[Piece]]:
    """The deck with all that it can enforce, and the rest. Its own rules must compile."""
    pieces = [Piece(CONTROL_CHARACTER.sub(" ", line.text), line, line.doubt) for line in lines]
    own = len(deck.special_rules)
    # Dropping a rule may take away a word that another needs, so this goes on until none fails.
    while True:
        _leave_the_qualified(pieces)
        for piece in [piece for piece in pieces if not piece.reason][MAX_RULES - own :]:
            piece.reason = f"a deck can have at most {MAX_RULES} special rules"
        for piece in pieces:
            if len(piece.text) > MAX_TEXT_LENGTH:
                piece.reason = piece.reason or "it is too long for a rule"
        live = [piece for piece in pieces if not piece.reason]
        rules = (*deck.special_rules, *(SpecialRule(piece.text) for piece in live))
        ruled = replace(deck, special_rules=rules)
        checked = Checker(ruled, rewrites=False).rulebook.rules if rules else ()
        pairs = zip(live, checked[own:], strict=True)
        if not (failed := {piece: rule for piece, rule in pairs if rule.status == "failed"}):
            break
        parts = [part for piece in pieces for part in _parts(piece, is_faulty=piece in failed)]
        if len(parts) == len(pieces):
            for piece, rule in failed.items():
                _leave(piece, rule, live)
        pieces = parts
    if has_errors(problems := [problem for rule in checked for problem in rule.problems]):
        raise InputError(problem for problem in problems if problem.severity == "error")
    return ruled, [piece for piece in pieces if piece.reason]


def as_prose(left: Sequence[Piece], game: str) -> Iterator[str]:
    """Paragraphs for the description, which say what they are wherever the deck goes."""
    if left:
        yield f"Special rules that the computer does not enforce{_caveat(game)}:"
    for heading, section in groupby(left, lambda piece: piece.line.heading):
        lines = groupby(section, lambda piece: piece.line)
        paragraphs = [line.bullet + " ".join(part.text for part in parts) for line, parts in lines]
        yield "\n".join(filter(None, [heading, *paragraphs]))


def tell_of(left: Sequence[Piece], game: str, findings: Findings) -> None:
    if left:
        count = counted(len(left), "passage")
        message = f"the description holds {count} of the special rules, which the computer "
        message += f"does not enforce{_caveat(game)}"
        fix = 'To have a rule enforced, reword it under "special_rules:".'
        findings.warn(replace(left[0].line.place, source=""), message, fix)
        findings.notes.append(f"{message[0].upper()}{message[1:]}.")
    kept = {"", *(piece.line.heading for piece in left)}
    lost = dict.fromkeys(line.heading for line in findings.rules if line.heading not in kept)
    findings.notes += [f"A heading of the special rules: {heading}" for heading in lost]


def _caveat(game: str) -> str:
    """The page of Magic Numbers gives as special rules what that game does anyway."""
    return ", unless Magic Numbers itself has them" * (game == MAGIC_NUMBERS)


def _parts(piece: Piece, *, is_faulty: bool) -> list[Piece]:
    texts = statements(piece.text) if is_faulty else []
    return [Piece(text, piece.line) for text in texts] if texts[1:] else [piece]


def _leave(piece: Piece, rule: CheckedRule, others: list[Piece]) -> None:
    error = next(problem for problem in rule.problems if problem.severity == "error")
    piece.reason = error.message.partition(": ")[2]
    if piece.reason.startswith("this contradicts"):
        # The advice quotes both. To keep either would be a guess.
        for other in (piece, *(other for other in others if f'"{other.text}"' in error.fix)):
            other.reason = "it contradicts another rule"


def _leave_the_qualified(pieces: list[Piece]) -> None:
    """A rule must not be enforced without its exception."""
    for after, before in pairwise(reversed(pieces)):
        if after.reason and not before.reason and is_an_exception(after.text):
            before.reason = "the exception that follows it is not understood"
