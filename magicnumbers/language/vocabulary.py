"""The words that the language knows, gathered from the grammar and its word lists."""

import re
from collections.abc import Iterator
from functools import cache

from magicnumbers.base.bundled import GRAMMAR, word_list
from magicnumbers.language.tokens import spelling

Words = tuple[str, ...]


def entries(text: str) -> list[str]:
    return [entry.strip() for entry in text.split(",") if entry.strip()]


def word_set(file: str, name: str) -> set[str]:
    return set(entries(word_list(file)[name]))


def singulars(word: str) -> Iterator[str]:
    """What a word might be without its plural or third-person ending."""
    if irregular := word_list("wording.yaml")["irregular plurals"].get(word):
        yield irregular
    for ending, stem in (
        ("s", ""),
        ("es", ""),
        ("ies", "y"),
        ("ves", "f"),
        ("ves", "fe"),
        ("men", "man"),
    ):
        if word.endswith(ending) and len(word) > len(ending) + 1 and not word.endswith("ss"):
            yield word.removesuffix(ending) + stem


class Vocabulary:
    def __init__(self) -> None:
        wording, world = word_list("wording.yaml"), word_list("real-world.yaml")
        rules = "\n".join(path.read_text(encoding="utf-8") for path in GRAMMAR.glob("*.lark"))
        self.terminals = set(re.findall(r'"([^"\n]+)"', re.sub("//.*", "", rules)))
        self.numbers = {word: int(number) for word, number in wording["numbers"].items()}
        self.openers = set(entries(wording["openers"]))
        self.counter_words = set(entries(wording["counter words"]))
        variants = {
            spelling(variant): tuple(meant.split())
            for meant, others in wording["same"].items()
            for variant in entries(others)
        } | {spelling(idle): () for idle in entries(wording["idle"])}
        endings = {
            spelling(variant): tuple(meant.split())
            for meant, others in wording["same at the end"].items()
            for variant in entries(others)
        }
        core = {word for terminal in self.terminals for word in terminal.split()}
        said = {word for variant in variants | endings for word in variant} | {
            "also",
            "either",
            "die",
            "dice",
            "sided",
        }
        #: Every known word, in its base form.
        self.words = core | self.counter_words | set(self.numbers)
        self.words |= {
            w for w in said if w in _NOT_PLURALS or not any(s in core | said for s in singulars(w))
        }
        #: Base forms in sequence, and the grammar's words for them.
        self.rewrites: dict[Words, Words] = {
            tuple(t.split()): (t,) for t in self.terminals if " " in t
        }
        phrases = dict(self.rewrites)
        for variant, meant in variants.items():
            self.rewrites[tuple(self.base(word) for word in variant)] = _grouped(meant, phrases)
        self.endings = {
            tuple(map(self.base, words)): _grouped(meant, phrases)
            for words, meant in endings.items()
        }
        self.core_words = core - set(entries(world["everyday words"]))
        self.longest = max(map(len, self.rewrites))

        self.commonest = entries(world["commonest words"])
        self.fact_verbs = set(entries(world["fact verbs"]))
        self.fact_filler = set(entries(world["fact filler"]))
        self.traits, self.fact_marks, self.optional_before = (
            [spelling(entry) for entry in entries(world[name])]
            for name in ("traits", "fact marks", "optional before")
        )
        self.optional_after = set(entries(world["optional after"]))
        self.everyday = set(entries(world["everyday words"]))
        whole = {variant[0] for variant in variants if len(variant) == 1}
        self.game_words = (
            core | whole | set(self.numbers) | set(entries(world["game words"]))
        ) - self.everyday

    def base(self, word: str) -> str:
        if word in self.words:
            return word
        return next(
            (
                stem
                for stem in singulars(word)
                if stem in self.words and (len(stem) > 2 or stem == "go")
            ),
            word,
        )

    def knows(self, word: str) -> bool:
        return self.base(word) in self.words or word.isdecimal()

    def is_game_word(self, word: str) -> bool:
        if word in self.everyday:
            return False
        return (
            any(form in self.game_words for form in (word, *singulars(word))) or word[0].isdecimal()
        )


_NOT_PLURALS = {
    "has",
    "is",
    "was",
    "his",
    "as",
    "does",
    "hes",
    "shes",
    "theres",
    "thats",
    "whos",
    "others",
    "besides",
}


def _grouped(words: Words, phrases: dict[Words, Words]) -> Words:
    """The words, with any run that the grammar takes as one made one."""
    for size in range(len(words), 1, -1):
        for at in range(len(words) - size + 1):
            if phrase := phrases.get(words[at : at + size]):
                return (
                    _grouped(words[:at], phrases) + phrase + _grouped(words[at + size :], phrases)
                )
    return words


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()
