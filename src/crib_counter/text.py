"""Helpers for plain text: tidying what is typed, making it safe to show, and wording numbers."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import takewhile

from crib_counter.errors import Unreadable

LINE_LIMIT = 1000

_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060\u00ad"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_UNIFORM = str.maketrans(_DASHES, "-" * len(_DASHES), _INVISIBLE)  # one dash, and nothing unseen
# Characters that a terminal may act on, or that hide or reorder text. They are listed here because
# `str.isprintable` differs from one Python to the next, and a saved name must suit them all.
# The joiners 200C and 200D are left out: they help to spell Persian and Indic names, and emoji.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\xa0\xad\u061c\u180e\u2000-\u200b\u200e\u200f\u2028-\u202f\u205f-\u206f"
    r"\ud800-\udfff\ufeff\ufff9-\ufffb\ufffe\uffff\U000e0000-\U000e007f]"
)
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = {2: "twenty", 3: "thirty"}


def pattern(source: str) -> re.Pattern[str]:
    """Compile a pattern for typed words. It ignores case, but only in ASCII, so İ is never an i."""
    return re.compile(source, re.IGNORECASE | re.ASCII)


def check_length(line: str) -> None:
    """Refuse a line that is over the limit."""
    if len(line) > LINE_LIMIT:
        raise Unreadable(f"The line is over the limit of {LINE_LIMIT:,} characters. Shorten it.")


def tidy(line: str) -> str:
    """Return the line with one spelling for whatever looks the same, such as dashes or accents."""
    check_length(line)
    if not line.isascii():
        line = unicodedata.normalize("NFC", "".join(map(_plain, line.translate(_UNIFORM))))
    return " ".join(line.split())


def _plain(character: str) -> str:
    """Return a character's plain form, such as 5 for a wide 5.

    An accent typed on its own is kept. Its plain form starts with a space, and would split a name.
    """
    plain = unicodedata.normalize("NFKC", character)
    return character if plain[0] == " " and len(plain) > 1 else plain


def printable(text: str) -> str:
    """Return the text with each control character spelt out, so that no terminal acts on it."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def unaccented(text: str) -> str:
    """Return the text without its accents, so that Zoë becomes Zoe."""
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c <= "\u036f")


def quoted(word: str) -> str:
    """Return a user's words in quotes for a message, cut short if they would bury the mend."""
    return f'"{word}"' if len(word) <= 40 else f'"{word[:37]}..."'


def shared_start(words: Iterable[str]) -> str:
    """Return the letters that all of the words start with."""
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in alike)


def in_words(number: int) -> str:
    """Return a number in words. Past the thirties, which no count reaches, it stays as digits."""
    if number < len(_SMALL):
        return _SMALL[number]
    tens, units = divmod(number, 10)
    if tens not in _TENS:
        return str(number)
    return f"{_TENS[tens]}-{_SMALL[units]}" if units else _TENS[tens]


def listed(things: Iterable[object], last: str = "and") -> str:
    """Return the things as a phrase, such as "Ann, Bob and Cy"."""
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 game" or "2 games"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    """Return the text with a capital letter and a full stop."""
    return f"{text[:1].upper()}{text[1:]}."
