"""Ranking the topics for a question, and measuring how well the best one matches it.

A topic is known by its phrases: its names, its sentences, and the ways of asking in asked.toml.
Phrases and questions are both reduced to keys. A key is a term (a word's stem, with any synonym
replaced), or a word just as it was typed. A topic's score for a question has two parts:

- Likeness is how like the question the topic's nearest phrases are. Rare keys weigh the most.
- Commonness is how much commoner the question's keys are in this topic than in the whole book.

Each part errs where the other doesn't. tools/score_questions.py measures any change.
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
# Two totals in one question, as in "I counted 8 but it was 12".
_MISCOUNT = re.compile(
    r"(?:counted|claimed|pegged|took|scored) (\d+) (.*)\b(?:was|had|is|really|only) (\d+)\b"
)
# Each number as digits, by every way to write it: "five", "fives", "5s".
_DIGITS = {"thirty": "30"} | {
    f"{word}{plural}": str(number)
    for number in range(21)
    for word in (in_words(number), number)
    for plural in ("", "s", "es")
}


class Ranking(NamedTuple):
    """The topics that share a word with a question, best first."""

    names: list[str]
    strength: float  # how well the best topic matches, or 0 if no topic seems to
    mentioned: list[str]  # the topics whose names are in the question


class _Vocabulary:
    """Reduces everyday English to terms: stems, with each synonym in the rulebook's own word."""

    def __init__(self, words: set[str]) -> None:
        meanings = {_words_of(said): _words_of(meant) for said, meant in _meanings()}
        words = words.union(*meanings, *meanings.values())
        self._stemmer = snowballstemmer.stemmer("porter")
        self._stems = {word: self._stem(word) for word in sorted(words)}
        self._meanings = {self._stemmed(s): self._stemmed(m) for s, m in meanings.items()}
        # The first words of each synonym, so that the search for one can stop early.
        self._starts = {said[:end] for said in self._meanings for end in range(len(said) + 1)}

    def terms(self, words: Wording) -> Wording:
        """Return the stems, with the longest synonym at each place replaced by what it means."""
        stems = self._stemmed(words)
        terms: list[str] = []
        at = 0
        while at < len(stems):
            said = self._longest_synonym(stems, at) or (stems[at],)
            terms += self._meanings.get(said, said)
            at += len(said)
        return tuple(terms)

    def _longest_synonym(self, stems: Wording, at: int) -> Wording:
        """Return the longest synonym that starts at this place, or () if none does."""
        longest: Wording = ()
        for end in range(at + 1, len(stems) + 1):
            said = stems[at:end]
            if said not in self._starts:
                break
            if said in self._meanings:
                longest = said
        return longest

    def respelt(self, word: str) -> str:
        """Return the known word that this one is a form or a misspelling of, if there is one.

        People seldom miss the first letter, and keeping it stops "poker" from becoming "joker".
        """
        if word in self._stems or not word.isalpha():
            return word
        stem = self._stem(word)
        for known, its_stem in self._stems.items():
            if its_stem == stem:
                return known
        for at in range(len(word) - 1):
            swapped = word[:at] + word[at + 1] + word[at] + word[at + 2 :]
            if swapped in self._stems:
                return swapped
        alike = [known for known in self._stems if known[0] == word[0] and self.terms((known,))]
        near = get_close_matches(word, alike, n=1, cutoff=_SPELLING)
        return near[0] if near else word

    def _stem(self, word: str) -> str:
        """Return a word's stem. An adverb is kept whole, for "totally" isn't about a total."""
        return word if word.endswith("ly") else str(self._stemmer.stemWord(word))

    def _stemmed(self, words: Wording) -> Wording:
        return tuple([self._stems.get(word, word) for word in words])


class _Index:
    """The rulebook's phrases, each known by its number, and the keys that they hold."""

    names: tuple[str, ...]  # for each phrase, the name of its topic
    sizes: Counter[str]  # for each topic, how many phrases it has
    holders: dict[str, set[int]]  # for each key, the phrases that hold it
    weights: dict[str, float]  # for each key, a weight that grows with its rarity
    lengths: list[float]  # for each phrase, the length of its vector of weights

    def __init__(self) -> None:
        self.names, phrases = zip(*_phrases(), strict=True)
        self.sizes = Counter(self.names)
        self.vocabulary = _Vocabulary({word for words in phrases for word in words})
        keys = list(map(self.keys, phrases))
        self.holders = {key: set() for key in set().union(*keys)}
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
        if not terms:
            return Ranking([], 0, mentioned)
        if not names or no_rule > scores[names[0]]:
            return Ranking(names, 0, mentioned)
        best, second = nlargest(2, [*scores.values(), no_rule])
        unseen = len([key for key in keys.difference(known) if key.isalpha()])
        clarity = likeness[names[0]] + best - second
        return Ranking(names, clarity * self.coverage(names[0], terms, unseen), mentioned)

    def coverage(self, name: str, terms: list[str], unseen: int) -> float:
        """Return how much of a question a topic covers, going by the weights of its terms.

        `unseen` is the number of the question's words that the book has never seen.
        """
        covered = 0.0
        for term in terms:
            # One phrase may hold a term by chance, so each one that holds it halves the doubt.
            doubt = 0.5 ** self.tally(self.holders[term])[name]
            covered += self.weights[term] * (1 - doubt)
        rarest = log(len(self.names))  # the weight of an unseen word
        whole = sum(self.weights[term] for term in terms) + unseen * rarest
        return covered / sqrt(whole)  # the root keeps a long story's detail from counting too much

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
    texts = [(t.name, ";".join([t.name, *t.aliases, t.text])) for t in topics().values()]
    for name, text in [*texts, *data_toml("rulebook/asked.toml").items()]:
        for phrase in re.split("[;.]", text):
            if words := _words_of(phrase):
                yield name, words


def _meanings() -> Iterator[tuple[str, str]]:
    """Yield what people say, and what it means. For instance, "7 9 8" means "run"."""
    ranks = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
    for names in (ranks, [Card(rank).face for rank in RANKS]):
        for run in zip(names, names[1:], names[2:], strict=False):
            yield from ((" ".join(cards), "run") for cards in permutations(run))
            for twice in range(len(run)):
                yield " ".join([*run[:twice], run[twice], *run[twice:]]), "double run"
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
