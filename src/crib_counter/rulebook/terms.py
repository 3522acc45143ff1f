"""Everyday English, reduced to the terms by which a question and a topic can be compared."""

import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from difflib import get_close_matches

from crib_counter.rulebook.synonyms import FILLER, MEANINGS
from crib_counter.text import in_words, unaccented

Phrase = tuple[str, ...]
_DIGITS = {
    f"{word}{plural}": str(number)
    for number in range(21)
    for word in (in_words(number), number)
    for plural in ("", "s", "es")
} | {"thirty": "30"}
_LIKENESS = 0.82  # of a misspelling to its word: one letter in six may be wrong


def words_of(text: str) -> Phrase:
    """In lower case, with no apostrophes, and with numbers as digits."""
    plain = re.sub("['\u2019]", "", unaccented(text).lower())
    return tuple([_DIGITS.get(word, word) for word in re.findall(r"[^\W_]+", plain)])


class Vocabulary:
    """The words of the rulebook and of its synonyms."""

    def __init__(self, words: Iterable[str]) -> None:
        meanings = {words_of(said): words_of(meant) for said, meant in MEANINGS.items()}
        meanings |= {(word,): () for word in FILLER}
        self._stems = _stems({*words, *(w for row in meanings.items() for s in row for w in s)})
        self._meanings = {self._stemmed(s): self._stemmed(m) for s, m in meanings.items()}
        self._starts = {said[:end] for said in self._meanings for end in range(len(said) + 1)}

    def respelt(self, words: Phrase) -> Phrase:
        """Each word as the known one that it is a form or a misspelling of, if there is one."""
        by_stem = {stem: word for word, stem in self._stems.items()}
        strange = _stems(set(words) - self._stems.keys())
        known = {word: by_stem.get(stem) or self._nearest(word) for word, stem in strange.items()}
        return tuple(known.get(word, word) for word in words)

    def terms(self, words: Phrase) -> Phrase:
        """Stems, with the longest phrase at each place replaced by what it means."""
        stems = self._stemmed(words)
        terms: list[str] = []
        at = 0
        while at < len(stems):
            meant, after, end = stems[at : at + 1], at + 1, at + 1
            while end <= len(stems) and stems[at:end] in self._starts:
                if stems[at:end] in self._meanings:
                    meant, after = self._meanings[stems[at:end]], end
                end += 1
            terms += meant
            at = after
        return tuple(terms)

    def _stemmed(self, words: Phrase) -> Phrase:
        return tuple([self._stems.get(word, word) for word in words])

    def _nearest(self, word: str) -> str:
        """People seldom miss the first letter, and keeping it stops "poker" becoming "joker"."""
        if not word.isalpha():
            return word
        swaps = (word[: i - 1] + word[i] + word[i - 1] + word[i + 1 :] for i in range(1, len(word)))
        swapped = [each for each in swaps if each in self._stems]
        alike = [known for known in self._stems if known[0] == word[0] and self.terms((known,))]
        return (swapped or get_close_matches(word, alike, 1, _LIKENESS) or [word])[0]


def _stems(words: set[str]) -> dict[str, str]:
    """By SQLite's Porter stemmer, whose work can be read only from an index."""
    rows = sorted(words)
    with closing(sqlite3.connect(":memory:")) as db:
        db.execute("CREATE VIRTUAL TABLE words USING fts5(word, tokenize=porter)")
        db.execute("CREATE VIRTUAL TABLE stems USING fts5vocab(words, instance)")
        db.executemany("INSERT INTO words(rowid, word) VALUES (?, ?)", enumerate(rows))
        stems = dict(db.execute("SELECT doc, term FROM stems"))
    return {word: stems.get(at, word) for at, word in enumerate(rows)}
