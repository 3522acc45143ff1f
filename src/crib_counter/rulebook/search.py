"""Ranking the topics for a question.

A topic is known by its phrases: its names, its sentences, and the ways that people ask about it.
It ranks by how like the question its nearest phrases are, with rare words weighing most, and by how
much commoner the question's words are among its phrases than in the whole book. Each half errs
where the other doesn't. tools/score_questions.py measures any change.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from heapq import nlargest
from itertools import combinations, permutations
from math import hypot, log, log1p

import snowballstemmer  # type: ignore[import-untyped]

from crib_counter.cards import RANKS, Card
from crib_counter.rulebook.topics import rulebook_file, topics
from crib_counter.text import in_words, unaccented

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
        listing = rulebook_file("synonyms.toml")
        meanings = {words_of(said): words_of(meant) for said, meant in _cards_named()}
        for meant, others in listing["synonyms"].items():
            meanings |= {words_of(said): words_of(meant) for said in others}
        meanings |= {(word,): () for word in listing["filler"].split()}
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
    stemmer = snowballstemmer.stemmer("english")
    return {word: stemmer.stemWord(word) for word in sorted(words)}


def _cards_named() -> Iterator[tuple[str, str]]:
    """What a question is about, where it gives only the cards or spells out a count."""
    ranks = ["ace", *map(str, range(2, 11)), "jack", "queen", "king"]
    for names in (ranks, [Card(rank).face for rank in RANKS]):
        for low, middle, high in zip(names, names[1:], names[2:], strict=False):
            yield from ((" ".join(cards), "run") for cards in permutations((low, middle, high)))
            yield f"{low} {middle} {middle} {high}", "double run"
            yield f"{low} {low} {middle} {high}", "double run"
            yield f"{low} {middle} {high} {high}", "double run"
    for rank in ranks[:1] + ranks[5:]:
        yield from ((f"3 {rank}", "trips"), (f"4 {rank}", "quads"))
    for number, ordinal in enumerate("third fourth fifth sixth seventh eighth ninth".split(), 3):
        for noun in ("card", "player"):
            yield from ((f"{n} {noun}", f"{number}{noun} {noun}") for n in (number, ordinal))
    yield from ((in_words(count), str(count)) for count in range(21, 40))


def ranked(question: str) -> list[str]:
    """The names of the topics that share a word with it, best first. NO_RULE may be among them."""
    return _index().ranked(question)


def _phrases() -> Iterator[tuple[str, Phrase]]:
    told = [(t.name, ";".join([t.name, *t.aliases, t.text])) for t in topics().values()]
    for name, text in [*told, *rulebook_file("asked.toml").items()]:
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
