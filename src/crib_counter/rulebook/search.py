"""Ranking the topics for a question, and measuring how well the best one matches it.

A topic is known by its phrases: its names, its sentences, and the ways of asking in asked.toml. It
ranks by how like the question its nearest phrases are, with rare words weighing most, and by how
much commoner the question's words are among its phrases than in the whole book. Each half errs
where the other doesn't. tools/score_questions.py measures any change.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache
from heapq import nlargest
from itertools import combinations, permutations
from math import hypot, log, log1p, sqrt
from typing import NamedTuple

import snowballstemmer  # type: ignore[import-untyped]

from crib_counter.cards import RANKS, Card
from crib_counter.data import data_toml
from crib_counter.rulebook.topics import topics
from crib_counter.text import in_words, unaccented

Wording = tuple[str, ...]  # the words of one phrase or question
NO_RULE = ""  # ranks like a topic, and stands for everything that the book has no rule for
_TYPED = "="  # marks a word as it was typed, which keeps the tense and the person that terms lose
_MINOR = 0.6  # the weight of such a word, and of two terms found together, beside a term's 1
_NEAREST = 3  # how many of a topic's phrases are compared with the question
_COMMONNESS = 0.3  # the weight of commonness, beside likeness's 1
_TRUST = 4  # how far a topic's own few phrases are believed, against the book's average
_CAUTION = 1.4  # favours NO_RULE, since a wrong ruling is worse than none
_SPELLING = 0.82  # how like its word a misspelling must be: one letter in six may be wrong
_SAID_IN_PASSING = ("play", "crib")  # "can we play for money" doesn't ask about the play
_MISCOUNT = re.compile(
    r"(?:counted|claimed|pegged|took|scored) (\d+) (.*)\b(?:was|had|is|really|only) (\d+)\b"
)
_DIGITS = {"thirty": "30"} | {
    f"{word}{plural}": str(number)
    for number in range(21)
    for word in (in_words(number), number)
    for plural in ("", "s", "es")
}


class Ranking(NamedTuple):
    """The topics that share a word with a question, best first."""

    names: list[str]
    strength: float  # grows with the best topic's likeness, its lead, and its coverage
    mentioned: list[str]  # the topics whose names are in the question


class _Vocabulary:
    """Reduces everyday English to terms: stems, with each synonym in the rulebook's own word."""

    def __init__(self, words: set[str]) -> None:
        meanings = {_words_of(said): _words_of(meant) for said, meant in _meanings()}
        words = words.union(*meanings, *meanings.values())
        self._stemmer = snowballstemmer.stemmer("porter")
        self._stems = {word: self._stem(word) for word in sorted(words)}
        self._meanings = {self._stemmed(s): self._stemmed(m) for s, m in meanings.items()}
        self._starts = {said[:end] for said in self._meanings for end in range(len(said) + 1)}

    def terms(self, words: Wording) -> Wording:
        """Return the stems, with the longest synonym at each place replaced by what it means."""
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

    def respelt(self, word: str) -> str:
        """Return the known word that this one is a form or a misspelling of, if there is one.

        People seldom miss the first letter, and keeping it stops "poker" from becoming "joker".
        """
        if word in self._stems or not word.isalpha():
            return word
        stem = self._stem(word)
        forms = [known for known, its_stem in self._stems.items() if its_stem == stem]
        swaps = (word[: i - 1] + word[i] + word[i - 1] + word[i + 1 :] for i in range(1, len(word)))
        if found := forms or [each for each in swaps if each in self._stems]:
            return found[0]
        alike = [known for known in self._stems if known[0] == word[0] and self.terms((known,))]
        return next(iter(get_close_matches(word, alike, 1, _SPELLING)), word)

    def _stem(self, word: str) -> str:
        """Return a word's stem. An adverb is kept whole, for "totally" isn't about a total."""
        return word if word.endswith("ly") else str(self._stemmer.stemWord(word))

    def _stemmed(self, words: Wording) -> Wording:
        return tuple([self._stems.get(word, word) for word in words])


class _Index:
    """Every phrase, by its number, under each of its keys. A key is a term, or a word as typed."""

    def __init__(self) -> None:
        self.names, phrases = zip(*_phrases(), strict=True)
        self.sizes = Counter(self.names)
        self.vocabulary = _Vocabulary({word for words in phrases for word in words})
        keys = list(map(self.keys, phrases))
        self.holders: dict[str, set[int]] = {key: set() for key in set().union(*keys)}
        for phrase, held in enumerate(keys):
            for key in held:
                self.holders[key].add(phrase)
        self.weights = {
            key: _importance(key) * log(len(phrases) / len(holders))
            for key, holders in self.holders.items()
        }
        self.lengths = [hypot(*[self.weights[key] for key in held]) for held in keys]

    def keys(self, words: Wording) -> set[str]:
        return {*self.vocabulary.terms(words), *[_TYPED + word for word in words]}

    def ranked(self, question: str) -> Ranking:
        """Rank the topics. The strength is 0 if the question is most like those with no rule."""
        words = _with_verdict(_words_of(question))
        keys = self.keys(tuple(map(self.vocabulary.respelt, words)))
        known = sorted(keys & self.holders.keys())
        terms = [key for key in known if not key.startswith(_TYPED)]
        likeness, commonness = self.likeness(known), self.commonness(known, terms)
        scores = {name: likeness[name] + _COMMONNESS * commonness[name] for name in likeness}
        no_rule = _CAUTION * scores.pop(NO_RULE, 0)
        names = sorted(scores, key=lambda name: (-scores[name], name))
        mentioned = [name for name in names if self.is_mentioned(name, terms)]
        if not terms or not names or no_rule > scores[names[0]]:
            return Ranking(names if terms else [], 0, mentioned)
        best, second = nlargest(2, [*scores.values(), no_rule])
        unseen = sum(key.isalpha() for key in keys.difference(known))
        clarity = likeness[names[0]] + best - second
        return Ranking(names, clarity * self.coverage(names[0], terms, unseen), mentioned)

    def coverage(self, name: str, terms: list[str], unseen: int) -> float:
        """Return the weight of the terms that a topic meets, against that of the whole question.

        One phrase may hold a term by chance, so each that does halves the doubt. A word that the
        book has never seen weighs as much as its rarest. The root forgives a long story's detail.
        """
        met = sum(self.weights[t] * (1 - 0.5 ** self.tally(self.holders[t])[name]) for t in terms)
        whole = sum(self.weights[term] for term in terms) + unseen * log(len(self.names))
        return float(met / sqrt(whole))

    def is_mentioned(self, name: str, terms: list[str]) -> bool:
        """Return whether a question with these terms has the topic's name in it."""
        own = self.vocabulary.terms(_words_of(name))
        return name not in _SAID_IN_PASSING and set(own).issubset(terms)

    def tally(self, phrases: set[int]) -> Counter[str]:
        """Return how many of these phrases each topic has."""
        return Counter(self.names[phrase] for phrase in phrases)

    def likeness(self, keys: list[str]) -> dict[str, float]:
        """Return, for each topic, the mean cosine between the keys and its nearest phrases."""
        length = hypot(*[self.weights[key] for key in keys])
        products: defaultdict[int, float] = defaultdict(float)
        for key in keys:
            for phrase in self.holders[key]:
                products[phrase] += self.weights[key] ** 2
        cosines = defaultdict(list)
        for phrase, product in products.items():
            cosines[self.names[phrase]].append(product / length / self.lengths[phrase])
        return {name: sum(nlargest(_NEAREST, each)) / _NEAREST for name, each in cosines.items()}

    def commonness(self, keys: list[str], terms: list[str]) -> dict[str, float]:
        """Return each topic's naive Bayes score, as a mean over the keys and the pairs of terms."""
        clues = [(_importance(key), self.holders[key]) for key in keys]
        together = (self.holders[one] & self.holders[two] for one, two in combinations(terms, 2))
        clues += [(_MINOR, holders) for holders in together if holders]
        total = sum(weight for weight, _ in clues)
        scores: defaultdict[str, float] = defaultdict(float)
        for weight, holders in clues:
            usual = len(holders) / len(self.names)
            for name, count in self.tally(holders).items():
                scores[name] += weight / total * log1p(_TRUST * count / self.sizes[name] / usual)
        return scores


@cache
def search_index() -> _Index:
    """Return the index of the whole rulebook, which is built for the first question."""
    return _Index()


def _words_of(text: str) -> Wording:
    """Return the words in lower case, with no apostrophes, and with numbers as digits."""
    plain = re.sub("['\u2019]", "", unaccented(text).lower())
    return tuple([_DIGITS.get(word, word) for word in re.findall(r"[^\W_]+", plain)])


def _phrases() -> Iterator[tuple[str, Wording]]:
    """Yield every phrase that a topic is known by, after the topic's name."""
    told = [(t.name, ";".join([t.name, *t.aliases, t.text])) for t in topics().values()]
    for name, text in [*told, *data_toml("rulebook/asked.toml").items()]:
        yield from ((name, words) for words in map(_words_of, re.split("[;.]", text)) if words)


def _meanings() -> Iterator[tuple[str, str]]:
    """Yield what people say, and what it means. For instance, "7 9 8" means "run"."""
    ranks = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
    for names in (ranks, [Card(rank).face for rank in RANKS]):
        for run in zip(names, names[1:], names[2:], strict=False):
            yield from ((" ".join(cards), "run") for cards in permutations(run))
            for at in range(len(run)):
                yield " ".join(run[: at + 1] + run[at:]), "double run"
    yield from ((in_words(count), str(count)) for count in range(21, 40))
    listing = data_toml("rulebook/synonyms.toml")
    for meant, others in listing["synonyms"].items():
        yield from ((said, meant) for said in others)
    yield from ((word, "") for word in listing["filler"].split())


def _with_verdict(words: Wording) -> Wording:
    """Name the fault in a question like "I counted 8 but it was 12", where only numbers tell it."""
    text = " ".join(words)
    found = _MISCOUNT.search(text)
    if not found or found[1] == found[3]:
        return words
    verdict = "overpegged" if int(found[1]) > int(found[3]) else "underpegged"
    return _words_of(text.replace(found[0], f"{verdict} points {found[2]}"))


def _importance(key: str) -> float:
    return _MINOR if key.startswith(_TYPED) else 1
