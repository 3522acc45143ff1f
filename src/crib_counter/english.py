"""Numbers and lists as they are said aloud."""

from collections.abc import Iterable

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = {2: "twenty", 3: "thirty"}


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
