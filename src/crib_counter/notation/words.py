"""The everyday words for numbers, ranks, suits and the starter."""

import re
from collections.abc import Iterable
from functools import cache

from crib_counter.cards import ACE, JACK, KING, QUEEN, RANK_LETTERS, SUIT_NAMES, SUIT_SYMBOLS, TEN
from crib_counter.data import data_text
from crib_counter.rules import THIRTY_ONE
from crib_counter.text import in_words, pattern

NUMBERS = {
    **{in_words(number): number for number in range(THIRTY_ONE + 1)},
    **dict.fromkeys(("nothing", "none", "nil", "nought", "naught", "zip", "zilch"), 0),
}
RANK_WORDS = {
    **{in_words(rank): rank for rank in range(ACE, TEN + 1)},
    **{"ace": ACE, "deuce": 2, "trey": 3, "jack": JACK, "knave": JACK},
    **{"queen": QUEEN, "king": KING},
}
RANK_SPELLINGS = {
    **RANK_WORDS,
    **{RANK_LETTERS[rank].lower(): rank for rank in range(ACE, KING + 1)},
    **{"10": TEN, "0": TEN, "1": ACE},
}
_OUTLINES = {"C": "♧", "D": "♢", "H": "♡❤", "S": "♤"}
SUIT_SPELLINGS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (name, name[:-1], suit.lower(), SUIT_SYMBOLS[suit], *_OUTLINES[suit])
}
# These say how many cards of one rank there are, as in "a pair of 5s".
QUANTITIES = {"pair of": 2, "pair": 2, "two": 2, "three": 3, "four": 4}
STARTER_WORDS = (
    *("cut", "cut card", "starter", "starter card", "start card", "up card", "upcard"),
    *("turn up", "turnup", "turned up", "turned", "turn card", "flip", "flipped", "flip card"),
)
# These may stand between any cards.
JOINING_WORDS = frozenset({"and", "then", "with", "plus", "the", "an", "another"})
# These may stand round a hand, as in "my hand is".
FILLER = JOINING_WORDS | frozenset(
    "i i've we he she they my our his her their your in hand cards "
    "is are was were have had has hold held holding got".split()
)
# A run-together word such as "10hkq" is made of these.
CARD_PARTS = (*RANK_SPELLINGS, *SUIT_SPELLINGS, "of")


def any_of(words: Iterable[str]) -> str:
    """Return a pattern for the longest of the words that fits. Spaces and hyphens are alike."""
    ordered = sorted(words, key=lambda word: (-len(word), word))
    return f"(?:{'|'.join(re.sub('[ -]', '[ -]', word) for word in ordered)})"


@cache
def english_words() -> frozenset[str]:
    """Return the English words whose letters could all be read as ranks and suits."""
    return frozenset(filter(str.isalnum, data_text("notation/not_cards.txt").splitlines()))


def read_number(text: str) -> int | None:
    """Return the number in tidy text such as "8", "twenty-four" or "nothing", or else None."""
    if text.isascii() and text.isdigit():
        return int(text)
    return NUMBERS.get(text.lower().replace(" ", "-"))


def with_digits(text: str) -> str:
    """Return tidy text with each number word put as digits."""
    return pattern(rf"\b{any_of(NUMBERS)}\b").sub(lambda word: str(read_number(word[0])), text)


def without(words: Iterable[str], text: str) -> str:
    """Return tidy text with these words taken out, wherever one stands as a whole word."""
    return " ".join(pattern(rf"(?<![^ ,;]){any_of(words)}(?![^ ,;:])").sub(" ", text).split())
