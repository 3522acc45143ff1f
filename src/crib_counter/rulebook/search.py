"""Ranking the topics for a question.

A topic is known by its phrases: its names, its sentences, and the ways that people ask about it.
It ranks by how like the question its nearest phrases are, with rare words weighing most, and by how
much commoner the question's words are among its phrases than in the whole book. Each half errs
where the other doesn't. tools/score_questions.py measures any change.
"""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from heapq import nlargest
from importlib.resources import files
from itertools import combinations
from math import hypot, log, log1p

from crib_counter.rulebook import topics
from crib_counter.rulebook.terms import Phrase, Vocabulary, words_of

NO_RULE = ""  # it ranks like a topic, and stands for all that the book has no rule for
_TYPED = "="  # marks a word as it was typed, which keeps the tense and the person that terms lose
_MINOR = 0.6  # the weight of such a word, and of two terms found together, beside a term's 1
_NEAREST = 3
_COMMONNESS = 0.3  # its weight beside likeness
_TRUST = 4  # how far a topic's own few phrases are believed, against the book's average
_CAUTION = 1.4  # in favour of NO_RULE, since a wrong ruling is worse than none
# The weight of terms that the best topic must meet, by how many words the book has never seen.
# "Card" weighs about 1.5, and "flush" about 4.
_NEEDED = (0, 5, 8)
_MISCOUNT = re.compile(
    r"(?:counted|claimed|pegged|took|scored) (\d+) (.*)\b(?:was|had|is|really|only) (\d+)\b"
)


def ranked(question: str) -> list[str]:
    """The names of the topics that share a word with it, best first. NO_RULE may be among them."""
    return _index().ranked(question)


def asked() -> dict[str, str]:
    """For each topic's name, the ways that people ask about it."""
    return tomllib.loads((files(topics) / "asked.toml").read_text(encoding="utf-8"))


def _phrases() -> Iterator[tuple[str, Phrase]]:
    told = [(t.name, ";".join([*t.names, t.text])) for t in topics.TOPICS]
    for name, text in [*told, *asked().items()]:
        yield from ((name, words) for words in map(words_of, re.split("[;.]", text)) if words)


class _Index:
    """Phrases are known by their numbers. A key is a term, or a word as it was typed."""

    def __init__(self) -> None:
        self.names, phrases = zip(*_phrases(), strict=True)
        self.sizes = Counter(self.names)
        self.vocabulary = Vocabulary({word for words in phrases for word in words})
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

    def keys(self, words: Phrase) -> set[str]:
        return {*self.vocabulary.terms(words), *[_TYPED + word for word in words]}

    def ranked(self, question: str) -> list[str]:
        keys = self.keys(self.vocabulary.respelt(_with_verdict(words_of(question))))
        known = sorted(keys & self.holders.keys())
        terms = [key for key in known if not key.startswith(_TYPED)]
        likeness, commonness = self.likeness(known), self.commonness(known, terms)
        scores = {name: likeness[name] + _COMMONNESS * commonness[name] for name in likeness}
        scores[NO_RULE] = _CAUTION * scores.get(NO_RULE, 0)
        names = sorted(scores, key=lambda name: (-scores[name], name))
        strange = sum(key.isalpha() for key in keys.difference(known))
        met = sum(self.weights[t] for t in terms if names[0] in self.tally(self.holders[t]))
        return names if met > _NEEDED[min(strange, len(_NEEDED) - 1)] else [NO_RULE, *names]

    def tally(self, phrases: set[int]) -> Counter[str]:
        return Counter(self.names[phrase] for phrase in phrases)

    def likeness(self, keys: list[str]) -> dict[str, float]:
        """For each topic, the mean cosine of its nearest phrases."""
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
        """For each topic, naive Bayes over the keys and the pairs of terms, as a mean."""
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


def _with_verdict(words: Phrase) -> Phrase:
    """In "I counted 8 but it was 12", only the two numbers tell which rule it is."""
    if not (found := _MISCOUNT.search(text := " ".join(words))) or found[1] == found[3]:
        return words
    verdict = "overpegged" if int(found[1]) > int(found[3]) else "underpegged"
    return words_of(text.replace(found[0], f"{verdict} points {found[2]}"))


def _importance(key: str) -> float:
    return _MINOR if key.startswith(_TYPED) else 1


_index = cache(_Index)
