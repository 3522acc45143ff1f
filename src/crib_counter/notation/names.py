"""Reads players' names: lists of them, partners, and which player a typed word means."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from crib_counter.errors import Ambiguous, Illegal, Unreadable
from crib_counter.text import listed, pattern, printable, quoted, shared_start, tidy, unaccented

Partners = tuple[str, ...]  # the one or two names of a side
NAME_LIMIT = 24
_PUNCTUATION = ':#|=",;'  # each of these means something in a typed line or a saved game
_BETWEEN = pattern(r"[,;]|(?<![^ ,;])and(?![^ ,;])")
_VERSUS = pattern(r" (?:v|vs|versus|against)\.? ")
_RESULT_JOINS = (r" (?:&|and|with) ", r"(?<=.)&(?=.)", r"(?<=.)[/+](?=.)")
_TABLE_JOINS = (r" and |[&,]",)  # fewer, since a saved game may have a player called A/B
_SHORTEST = 3  # letters in a name that may have a slip, since any two initials are one slip apart


@lru_cache(maxsize=256)
def folded(name: str) -> str:
    """Return the form in which names are compared: `zoe` finds Zoë, and `maryann` Mary Ann."""
    plain = unaccented(unicodedata.normalize("NFKC", name)).casefold()
    return plain.replace(" ", "").replace("\u2019", "'")


def partners_in(side: str, joins: Sequence[str] = _RESULT_JOINS) -> Partners:
    """Return a side's names. Only the first join found splits it, so "R&B & Cy" is two names."""
    splits = (tuple(map(str.strip, pattern(join).split(side))) for join in joins)
    return next((names for names in splits if len(names) > 1), (side,))


def in_seat_order(sides: Iterable[Partners]) -> list[str]:
    """Return the players of equal sides as they sit round the table, with partners opposite."""
    return [name for seats in zip(*sides, strict=True) for name in seats]


def split_names(text: str) -> list[str]:
    """Return the players of a line such as "Ann, Bob" or "Ann & Cy v Bob & Di", in seat order."""
    return _two_pairs(tidy(text)) or listed_names(text)


def listed_names(text: str) -> list[str]:
    """Return the names between commas, or between spaces if there is no comma."""
    if not re.search("[,;]", text):
        return _without_joining_words(tidy(text).split())
    return [name.strip() for name in _BETWEEN.split(tidy(text)) if name.strip()]


def names_in(words: Sequence[str]) -> list[str]:
    """Return the players of a command line. Each word is a name, unless commas set them apart."""
    text = " ".join(words)
    if "," in text:
        return split_names(text)
    return _two_pairs(tidy(text)) or _without_joining_words(list(map(tidy, words)))


def has_versus(text: str) -> bool:
    return _VERSUS.search(text) is not None


def _two_pairs(text: str) -> list[str]:
    """Return the seats of "Ann and Cy, Bob and Di", or none if there aren't two sides of two."""
    sides = _VERSUS.split(text) if has_versus(text) else re.split("[,;]", text)
    pairs = [partners_in(side.strip(" ,;"), _TABLE_JOINS) for side in sides if side.strip()]
    return in_seat_order(pairs) if list(map(len, pairs)) == [2, 2] and all(map(all, pairs)) else []


def _without_joining_words(words: list[str]) -> list[str]:
    if len(words) == 6 and {words[1].lower(), words[4].lower()} <= {"and", "&"}:
        return [words[0], words[3], words[2], words[5]]  # Ann and Cy Bob and Di
    between = [word for word in words[1:-1] if _VERSUS.fullmatch(f" {word} ")]
    if between and between == words[1::2]:
        return words[::2]
    if set(between) - {"V"}:  # a capital V may be an initial
        raise Ambiguous(
            f"{quoted(' '.join(words))} doesn't give even sides. "
            "Write Ann and Cy v Bob and Di; or put commas between the names."
        )
    return [word for word in words if word.lower() not in ("and", "&")]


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
    seat = find_player(word, players)
    if seat is None:
        raise UnknownPlayer(word, players)
    return seat


class UnknownPlayer(Unreadable):
    def __init__(self, word: str, players: Sequence[str]) -> None:
        super().__init__(f"{quoted(word)} is not a player here. Use {listed(players, 'or')}.")


def slip_remarks(names: Sequence[str], known: Iterable[str], kind: str = "player") -> list[str]:
    """Return a remark on each new name that is one slip from a known name not given with it."""
    spelt, given = {folded(name): name for name in known}, set(map(folded, names))
    remarks = []
    for name in dict.fromkeys(names):
        if folded(name) not in spelt:
            near = [spelt[k] for k in spelt if k not in given and _one_slip(folded(name), k)]
            if near:
                remarks.append(f"{name} is a new {kind}. Did you mean {listed(near, 'or')}?")
    return remarks


def _one_slip(one: str, other: str) -> bool:
    """Return whether one letter was added, left out or changed, or two neighbours were swapped."""
    if max(len(one), len(other)) < _SHORTEST:
        return False
    same = len(shared_start([one, other]))
    one, other = one[same:], other[same:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
