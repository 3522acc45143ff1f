"""Reads players' names: lists of them, partners, and which player a typed word means."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from crib_counter.errors import Ambiguous, Illegal, Unreadable
from crib_counter.text import (
    in_words,
    listed,
    pattern,
    printable,
    quoted,
    shared_start,
    tidy,
    unaccented,
)

Partners = tuple[str, ...]  # the one or two names of a side
NAME_LIMIT = 24
_PUNCTUATION = ':#|=",;'  # each of these means something in a typed line or a saved game
_BETWEEN = pattern(r"[,;]|(?<![^ ,;])and(?![^ ,;])")
_VERSUS = pattern(r" (?:v|vs|versus|against)\.? ")
# What may join two partners in a game's result, with the surest first.
_RESULT_JOINS = (r" (?:&|and|with) ", r"(?<=.)&(?=.)", r"(?<=.)[/+](?=.)")
# A list of players allows fewer joins, since a saved game may have a player called A/B.
_TABLE_JOINS = (r" and |[&,]",)
_EVEN_SIDES = (
    "Partners need even sides, as in Ann and Cy v Bob and Di. "
    "If each plays alone, put only commas between the names."
)
# A shorter name is never taken for a slip, since any two initials are one slip apart.
_SHORTEST_SLIP = 3


@lru_cache(maxsize=256)
def folded(name: str) -> str:
    """Return the form in which names are compared: `zoe` finds Zoë, and `maryann` Mary Ann."""
    plain = unaccented(unicodedata.normalize("NFKC", name)).casefold()
    return plain.replace(" ", "").replace("\u2019", "'")


def partners_in(side: str, joins: Sequence[str] = _RESULT_JOINS) -> Partners:
    """Return a side's names. Only the first join found splits it, so "R&B & Cy" is two names."""
    for join in joins:
        names = pattern(join).split(side)
        if len(names) > 1:
            return tuple(name.strip() for name in names)
    return (side,)


def in_seat_order(sides: Iterable[Partners]) -> list[str]:
    """Return the players of equal sides as they sit round the table, with partners opposite."""
    return [name for seats in zip(*sides, strict=True) for name in seats]


def split_names(text: str) -> list[str]:
    """Return the players of a line such as "Ann, Bob" or "Ann & Cy v Bob & Di", in seat order."""
    text = tidy(text)
    if seats := _two_pairs(text):
        return seats
    _check_even_sides(text)
    return listed_names(text)


def listed_names(text: str) -> list[str]:
    """Return the names between commas, or between spaces if there is no comma."""
    if not re.search("[,;]", text):
        return _without_joining_words(tidy(text).split())
    return [name.strip() for name in _BETWEEN.split(tidy(text)) if name.strip()]


def names_in(words: Sequence[str]) -> list[str]:
    """Return the players of a command line. Each word is a name, unless commas set them apart."""
    text = tidy(" ".join(words))
    if "," in text:
        return split_names(text)
    if seats := _two_pairs(text):
        return seats
    _check_even_sides(text)
    return _without_joining_words(list(map(tidy, words)))


def has_versus(text: str) -> bool:
    """Return whether the text has a word that goes between sides, such as "v" or "against"."""
    return _VERSUS.search(text) is not None


def lists_several(text: str) -> bool:
    """Return whether something other than a space sets names apart, as in "Ann v Bob"."""
    return has_versus(text) or " & " in text or _BETWEEN.search(text) is not None


def _sides_in(text: str) -> list[Partners]:
    """Return the names of each side. Sides are set apart by "v" or, if there is none, by commas."""
    sides = _VERSUS.split(text) if has_versus(text) else re.split("[,;]", text)
    return [partners_in(side.strip(" ,;"), _TABLE_JOINS) for side in sides if side.strip()]


def _two_pairs(text: str) -> list[str]:
    """Return the seats of "Ann and Cy, Bob and Di", or none if there aren't two sides of two."""
    sides = _sides_in(text)
    if [len(side) for side in sides] != [2, 2]:
        return []
    seats = in_seat_order(sides)
    return [] if "" in seats else seats


def _check_even_sides(text: str) -> None:
    """Refuse sides that have different numbers of players, as in "Ann v Bob & Cy"."""
    # A capital V alone may be an initial, and a list with no & may be three players' names.
    is_about_sides = " & " in text or has_versus(text.replace(" V ", " "))
    sizes = [len(side) for side in _sides_in(text)]
    if is_about_sides and len(set(sizes)) > 1:
        raise Ambiguous(
            f"The sides in {quoted(text)} are uneven: {' against '.join(map(in_words, sizes))}. "
            f"{_EVEN_SIDES}"
        )


def _without_joining_words(words: list[str]) -> list[str]:
    """Return the names in seat order, without any "and", "&" or "v" that stands between them."""
    joins = ("and", "&")
    if len(words) == 6 and words[1].lower() in joins and words[4].lower() in joins:
        return in_seat_order([(words[0], words[2]), (words[3], words[5])])  # Ann & Cy Bob & Di
    versus = [word for word in words[1:-1] if _VERSUS.fullmatch(f" {word} ")]
    if versus and versus == words[1::2]:
        return words[::2]  # Ann v Bob v Cy
    if any(word != "V" for word in versus):  # a capital V may be an initial
        typed = quoted(" ".join(words))
        raise Ambiguous(f"{typed} isn't two sides of one or two names each. {_EVEN_SIDES}")
    return [word for word in words if word.lower() not in joins]


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names tidied, or refuse one that is repeated or couldn't be typed in a game."""
    players = tuple(map(tidy, names))
    for seat, name in enumerate(players):
        if fault := _fault(name):
            raise Illegal(f"The name {quoted(name)} {fault}. Choose another, or a nickname.")
        if folded(name) in map(folded, players[:seat]):
            raise Illegal(f"Two players are called {name}. Add an initial to one of them.")
    return players


def _fault(name: str) -> str | None:
    """Return what is wrong with a name, as the end of a sentence about it, or None."""
    if len(name) > NAME_LIMIT:
        return f"is over the limit of {NAME_LIMIT} characters"
    if printable(name) != name:
        return "has a control character"
    if marks := [mark for mark in _PUNCTUATION if mark in name]:
        return f"has {marks[0]} in it, which means something else at the table"
    if _BETWEEN.search(name):
        return 'has "and" in it, which goes between names'
    if not any(map(_may_be_a_letter, name)):
        return "has no letter"
    if unicodedata.ucd_3_2_0.digit(name[0], None) is not None:
        return "starts with a digit, so it would be read as cards"
    if name[-1] in "+-":
        return f"ends in {name[-1]}, so it would be read as points"
    return None


def _may_be_a_letter(character: str) -> bool:
    """Return whether a character counts as a letter, with the same answer on every Python.

    Each Python knows more letters than the last, but all hold a copy of Unicode 3.2. Whatever is
    newer than that counts, unless it lies among the symbols and emoji.
    """
    is_newer = unicodedata.ucd_3_2_0.category(character) == "Cn"
    is_symbol = "\u2190" <= character <= "\u2bff" or "\U0001f000" <= character <= "\U0001fbff"
    return character.isalpha() or (is_newer and not is_symbol)


def full_name(word: str, players: Sequence[str]) -> int | None:
    """Return the seat of the player whose whole name this is, if there is one."""
    wanted = folded(word)
    return next((seat for seat, name in enumerate(players) if folded(name) == wanted), None)


def find_player(word: str, players: Sequence[str]) -> int | None:
    """Return the seat whose name is or starts with the word. A start that two share is refused."""
    if (seat := full_name(word, players)) is not None:
        return seat
    start = folded(word)
    seats = [seat for seat, name in enumerate(players) if start and folded(name).startswith(start)]
    if len(seats) > 1:
        either = listed((players[seat] for seat in seats), "or")
        raise Ambiguous(f"{quoted(word)} could be {either}. Type more of the name.")
    return seats[0] if seats else None


def read_player(word: str, players: Sequence[str]) -> int:
    """Return the seat whose name is or starts with the word, or refuse the word."""
    seat = find_player(word, players)
    if seat is None:
        raise UnknownPlayer(word, players)
    return seat


class UnknownPlayer(Unreadable):
    """A word stands where a name should, and is nobody's."""

    def __init__(self, word: str, players: Sequence[str]) -> None:
        super().__init__(f"{quoted(word)} is not a player here. Use {listed(players, 'or')}.")


def slip_remarks(names: Sequence[str], known: Iterable[str], kind: str = "player") -> list[str]:
    """Return a remark on each new name that is one slip from a known name not given with it."""
    spellings = {folded(name): name for name in known}
    given = set(map(folded, names))
    absent = {key: name for key, name in spellings.items() if key not in given}
    remarks = []
    for name in dict.fromkeys(names):
        if folded(name) in spellings:
            continue
        near = [other for key, other in absent.items() if _one_slip(folded(name), key)]
        if near:
            remarks.append(f"{name} is a new {kind}. Did you mean {listed(near, 'or')}?")
    return remarks


def _one_slip(one: str, other: str) -> bool:
    """Return whether one letter was added, left out or changed, or two neighbours were swapped."""
    if max(len(one), len(other)) < _SHORTEST_SLIP:
        return False
    # Any slip is at the first letter that differs, so compare what is left from there.
    same = len(shared_start([one, other]))
    one, other = one[same:], other[same:]
    added = other[1:] == one
    left_out = other == one[1:]
    changed = other[1:] == one[1:]
    swapped = other == one[1:2] + one[:1] + one[2:]
    return added or left_out or changed or swapped
