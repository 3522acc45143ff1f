"""Players' names: which ones can work, and which player a typed word means."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from crib_counter.errors import Ambiguous, Illegal, Unreadable
from crib_counter.text import listed, pattern, printable, quoted, shared_start, tidy, unaccented

Partners = tuple[str, ...]
NAME_LIMIT = 24
# Each of these means something in a line or in a record.
_PUNCTUATION = ':#|=",;'
_BETWEEN = pattern(r"[,;]|(?<![^ ,;])and(?![^ ,;])")
_VERSUS = pattern(r" (?:v|vs|versus|against)\.? ")
_PARTNERS = pattern(r" and | ?[&,] ?")
# The first that is there is the one, so that R&B & Cy are two.
_JOINS = [pattern(each) for each in (r" (?:&|and|with) ", r"(?<=.)&(?=.)", r"(?<=.)[/+](?=.)")]
_SHORTEST = 3  # letters: any two initials are one slip apart


@lru_cache(maxsize=256)
def folded(name: str) -> str:
    """What is compared, so that `zoe` finds Zoë and `maryann` finds Mary Ann."""
    return (
        unaccented(unicodedata.normalize("NFKC", name))
        .casefold()
        .replace(" ", "")
        .replace("\u2019", "'")
    )


def split_names(text: str) -> list[str]:
    """In seat order, where partners sit opposite."""
    return _partners(tidy(text)) or listed_names(text)


def listed_names(text: str) -> list[str]:
    """Names between commas, or between spaces where there is no comma."""
    if not re.search("[,;]", text):
        return _without_joining_words(tidy(text).split())
    return [name.strip() for name in _BETWEEN.split(tidy(text)) if name.strip()]


def names_in(words: Sequence[str]) -> list[str]:
    """From a command line: a name to a word, unless commas set them apart."""
    text = " ".join(words)
    if "," in text:
        return split_names(text)
    return _partners(tidy(text)) or _without_joining_words(list(map(tidy, words)))


def partners_in(text: str) -> Partners:
    splits = (tuple(map(str.strip, join.split(text))) for join in _JOINS)
    return next((names for names in splits if len(names) > 1), (text,))


def has_versus(text: str) -> bool:
    return _VERSUS.search(text) is not None


def _partners(text: str) -> list[str]:
    """The seats of "Ann and Cy, Bob and Di". None, unless there are two sides of two."""
    sides = _VERSUS.split(text) if has_versus(text) else re.split("[,;]", text)
    pairs = [_PARTNERS.split(side.strip(" ,;")) for side in sides if side.strip()]
    if list(map(len, pairs)) != [2, 2] or not all(map(all, pairs)):
        return []
    return [name for seats in zip(*pairs, strict=True) for name in seats]


def _without_joining_words(words: list[str]) -> list[str]:
    if len(words) == 6 and {words[1].lower(), words[4].lower()} <= {"and", "&"}:
        return [words[0], words[3], words[2], words[5]]  # Ann and Cy Bob and Di
    between = [word for word in words[1:-1] if _VERSUS.fullmatch(f" {word} ")]
    if between and between == words[1::2]:
        return words[::2]
    if set(between) - {"V"}:  # which may be an initial
        raise Ambiguous(
            f"{quoted(' '.join(words))} doesn't give even sides. "
            "Write Ann and Cy v Bob and Di; or put commas between the names."
        )
    return [word for word in words if word.lower() not in ("and", "&")]


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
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
    if not any(map(str.isalpha, name)):
        return "has no letter"
    if name[0].isdigit():
        return "starts with a digit, so it would be read as cards"
    if name[-1] in "+-":
        return f"ends in {name[-1]}, so it would be read as points"
    return None


def full_name(word: str, players: Sequence[str]) -> int | None:
    wanted = folded(word)
    return next((seat for seat, name in enumerate(players) if folded(name) == wanted), None)


def find_player(word: str, players: Sequence[str]) -> int | None:
    """The seat whose name this is, or starts. A start that two names share is refused."""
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
    """A sentence for each such name. Two names that are given together are two people."""
    spelt, given = {folded(name): name for name in known}, set(map(folded, names))
    remarks = []
    for name in dict.fromkeys(names):
        if folded(name) not in spelt:
            near = [spelt[k] for k in spelt if k not in given and _one_slip(folded(name), k)]
            if near:
                remarks.append(f"{name} is a new {kind}. Did you mean {listed(near, 'or')}?")
    return remarks


def _one_slip(one: str, other: str) -> bool:
    """A letter added, left out or changed, or two neighbours swapped."""
    if max(len(one), len(other)) < _SHORTEST:
        return False
    same = len(shared_start([one, other]))
    one, other = one[same:], other[same:]
    swapped = one[1:2] + one[:1] + one[2:]
    return other in (one[1:], swapped) or other[1:] in (one, one[1:])
