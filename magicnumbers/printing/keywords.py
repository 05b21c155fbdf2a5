"""Keywords in a card's text, in bold where the card has them, and reminders of defined words."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from magicnumbers.deck import Deck
from magicnumbers.printing.markup import Paragraphs, Span, Style, emphasised

_SENTENCE = re.compile(r""".+?(?:[.!?]+["'”’)]*(?=\s|$)|$)\s*""", re.DOTALL)
_BETWEEN_KEYWORDS = re.compile(r"(?:[\s,;.&]|\band\b)*", re.IGNORECASE)
AMOUNT = re.compile(r"\bN\b")


class Reminder(NamedTuple):
    #: With its number, if it takes one. Empty for a verb, whose definition names it.
    keyword: str
    text: str


class _Mention(NamedTuple):
    start: int
    end: int
    reminder: Reminder


class Keywords:
    """The keywords of one deck, and its own verbs."""

    def __init__(self, deck: Deck) -> None:
        self._verbs = deck.glossary.verb_reminders
        defined = {**self._verbs, **deck.glossary.keywords}
        # The longest goes first, since one keyword may begin with another.
        self._defined = sorted(defined.items(), key=lambda item: -len(item[0]))
        names = "|".join(f"({re.escape(name)})" for name, _ in self._defined)
        self._pattern = re.compile(rf"(?<![\w{{-])(?:{names})(?![\w-])( (?:\d+|X)\b)?", re.I)
        self._titles = [
            card.title
            for card in (deck.cards if defined else ())
            if self._pattern.search(card.title) and not self._pattern.fullmatch(card.title)
        ]

    def reminders(self, paragraphs: Paragraphs) -> list[Reminder]:
        """One for each keyword named, unless its author has put their own in brackets."""
        found: dict[Reminder, bool] = {}
        for text in map(_text_of, paragraphs if self._defined else ()):
            for _, end, reminder in self._mentions(text):
                found.setdefault(reminder, not text[end:].lstrip(". ").startswith("("))
        return [reminder for reminder, is_wanted in found.items() if is_wanted and reminder.text]

    def listed_in(self, paragraphs: Paragraphs) -> list[str]:
        """The sentences that are nothing but keywords."""
        texts = map(_text_of, paragraphs if self._defined else ())
        return [
            found for text in texts for found in _SENTENCE.findall(text) if self._is_list(found)
        ]

    def marked(self, paragraphs: Paragraphs, reminders: Sequence[Reminder]) -> Paragraphs:
        """The text with each of these reminders after the sentence that first calls for it."""
        if not self._defined:
            return paragraphs
        pending = list(reminders)
        return [marked for spans in paragraphs for marked in self._marked(spans, pending)]

    def _marked(self, spans: list[Span], pending: list[Reminder]) -> Iterator[list[Span]]:
        text = _text_of(spans)
        paragraph: list[Span] = []
        for sentence in _SENTENCE.finditer(text):
            mentions = list(self._mentions(sentence[0]))
            is_list = self._is_list(sentence[0])
            added = Style.BOLD if is_list else Style.PLAIN
            paragraph += [(words, style | added) for words, style in _cut(spans, *sentence.span())]
            due = [r for r in dict.fromkeys(m.reminder for m in mentions) if r in pending]
            for reminder in due:
                pending.remove(reminder)
                # Unnamed, it must plainly belong to the word before it, and be about this card.
                is_plain = not reminder.keyword or (is_list and due == [mentions[-1].reminder])
                words = reminder.text if is_plain else f"{reminder.keyword}: {reminder.text}"
                paragraph += emphasised(f" ({words})", Style.ITALIC | Style.ASIDE)[0]
            if due or (is_list and not text[sentence.end() :].startswith("(")):
                yield paragraph
                paragraph = []
        yield paragraph

    def _is_list(self, sentence: str) -> bool:
        rest, count = self._pattern.subn("", sentence)
        is_all_defined = count > 0 and _BETWEEN_KEYWORDS.fullmatch(rest) is not None
        return is_all_defined and all(each.reminder.keyword for each in self._mentions(sentence))

    def _mentions(self, text: str) -> Iterator[_Mention]:
        for title in self._titles:
            text = text.replace(title, "_" * len(title))
        for found in self._pattern.finditer(text):
            *names, amount = found.groups()
            name, meaning = self._defined[next(at for at, named in enumerate(names) if named)]
            start, end = found.span()
            if is_verb := name in self._verbs:
                # An author's own reminder of a verb comes after its object.
                end += len(re.split(r"[.(]", text[end:])[0])
            if AMOUNT.search(meaning):
                amount = (amount or "N").strip()
                name, meaning = f"{name}\u00a0{amount}", AMOUNT.sub(amount, meaning)
            yield _Mention(start, end, Reminder("" if is_verb else name, " ".join(meaning.split())))


def _text_of(spans: list[Span]) -> str:
    return "".join(text for text, _ in spans)


def _cut(spans: list[Span], start: int, end: int) -> Iterator[Span]:
    for text, style in spans:
        if part := text[max(start, 0) : max(end, 0)]:
            yield part, style
        start, end = start - len(text), end - len(text)
