"""Plain text: made uniform on its way in, harmless on its way out, and numbers as they are said."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import takewhile

from crib_counter.errors import Unreadable

LINE_LIMIT = 1000

_INVISIBLE = "\ufe0e\ufe0f\ufeff\u200b\u200e\u200f\u2060\u00ad"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
_UNIFORM = {**dict.fromkeys(map(ord, _INVISIBLE)), **dict.fromkeys(map(ord, _DASHES), "-")}
# Joiners are part of the spelling of Persian and Indic names, and of some emoji.
_JOINERS = "\u200c\u200d"
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = {2: "twenty", 3: "thirty"}


def pattern(source: str) -> re.Pattern[str]:
    """A pattern for typed words, in any case. ASCII, so that no other letter passes for `i`."""
    return re.compile(source, re.IGNORECASE | re.ASCII)


def check_length(line: str) -> None:
    if len(line) > LINE_LIMIT:
        raise Unreadable(f"The line is over the limit of {LINE_LIMIT:,} characters. Shorten it.")


def tidy(line: str) -> str:
    """One form for whatever looks the same: spaces, dashes, accents and emoji suits."""
    check_length(line)
    if not line.isascii():
        line = unicodedata.normalize("NFC", "".join(map(_plain, line.translate(_UNIFORM))))
    return " ".join(line.split())


def _plain(character: str) -> str:
    """An accent typed on its own, as for an apostrophe, would become a space and a mark."""
    plain = unicodedata.normalize("NFKC", character)
    return character if plain[0] == " " and len(plain) > 1 else plain


def printable(text: str) -> str:
    """The text with each control character spelt out, so that no terminal acts on it."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _JOINERS else ascii(c)[1:-1] for c in text)


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not "\u0300" <= c <= "\u036f")


def quoted(word: str) -> str:
    """A user's word for an error message, cut short if it would bury the mend."""
    return f'"{word}"' if len(word) <= 40 else f'"{word[:37]}..."'


def shared_start(words: Iterable[str]) -> str:
    """Return the letters that all of the words start with."""
    alike = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in alike)


def in_words(number: int) -> str:
    """Words reach past 31, the highest count; larger numbers stay as digits."""
    if number < len(_SMALL):
        return _SMALL[number]
    tens, units = divmod(number, 10)
    if tens not in _TENS:
        return str(number)
    return f"{_TENS[tens]}-{_SMALL[units]}" if units else _TENS[tens]


def listed(things: Iterable[object], last: str = "and") -> str:
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
