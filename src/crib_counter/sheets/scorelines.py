"""A finished game, as people say it: Ann 121 Bob 98, or Ann beat Bob."""

import re
from collections.abc import Container, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.notation.dates import is_date
from crib_counter.notation.names import Partners, folded, partners_in
from crib_counter.rules import FEWEST_PLAYERS, MOST_PLAYERS, TARGETS
from crib_counter.text import listed, pattern, quoted, tidy

_EXAMPLES = "Ann 121 Bob 98, or Ann beat Bob"
_SCORE = pattern(r"([0-9]{1,3})(?:[.,]0+)?")
_BETWEEN_SCORES = pattern(r" ?(?:[-:/;]|to|vs?\.?) ?|, ?| ")
_MARKS = pattern(r"([,;])|[:=()]|(?<=[0-9])[-/](?=[0-9])|(?<=[0-9])[.!]$")
_BEAT = "beat beats defeated defeats def over".split()
_LOST = "lost loses".split()
_APART = ", ; - v vs versus against to".split()
_LONGEST_DATE = 4  # words
_AND = "& and with + /".split()


class Result(NamedTuple):
    sides: tuple[Partners, ...]
    scores: tuple[int, ...] | None  # by side; None where only the winner is known
    winner: int
    target: int
    skunk: int = 0  # 1 or 2 if the losers were skunked or double-skunked, and there are no scores

    @property
    def players(self) -> tuple[str, ...]:
        """In seat order, where partners sit opposite."""
        return tuple(chain(*zip(*self.sides, strict=True)))

    def spelt_as(self, known: Mapping[str, str]) -> "Result":
        """`known` has names by their folded forms."""
        sides = (tuple(known.get(folded(name), name) for name in side) for side in self.sides)
        return self._replace(sides=tuple(sides))


def read_score(text: str) -> int:
    if found := _SCORE.fullmatch(text):
        return int(found[1])
    raise Unreadable(f"{quoted(text)} is not a score. Write the hole that was reached, like 98.")


def read_scores(text: str) -> list[int]:
    return list(map(read_score, [text] if is_score(text) else _BETWEEN_SCORES.split(text)))


def is_score(text: str) -> bool:
    return bool(_SCORE.fullmatch(text))


def is_scores(text: str) -> bool:
    return is_score(text) or all(map(is_score, _BETWEEN_SCORES.split(text)))


def winner_highest(scores: Sequence[int], winner: int) -> list[int]:
    """For scores said together, apart from the names: Ann lost to Bob, 121-98."""
    others = list(scores)
    others.remove(max(scores))
    return [*others[:winner], max(scores), *others[winner:]]


def checked_result(
    sides: Sequence[Partners], scores: Sequence[int], winner: int | None, target: int
) -> Result:
    """`winner` is whoever was said to have won, if anyone was."""
    names = [" & ".join(side) for side in sides]
    sizes = [len(side) for side in sides]
    if sizes != [2, 2] and not (set(sizes) == {1} and FEWEST_PLAYERS <= len(sizes) < MOST_PLAYERS):
        found = f", not for {listed(map(quoted, names))}" if names else ""
        raise Illegal(
            f"A game is for two or three players, or two pairs{found}. "
            "Name each side, and join partners with &."
        )
    if not scores:
        if winner is None:
            raise Unreadable(f"Nothing says who won. Give the scores or the winner: {_EXAMPLES}.")
        return Result(tuple(sides), None, winner, target)
    if len(scores) != len(sides):
        raise Unreadable(
            f"{listed(names)} need a score each, not {listed(scores)}. Give all, or only who won."
        )
    out = [side for side, score in enumerate(scores) if score >= target]
    if len(out) > 1:
        raise Illegal(
            f"{listed(names[side] for side in out)} each have {target} or more, "
            "but a game has one winner. Mend a score."
        )
    if not out:
        shorter = [each for each in TARGETS if each < target]
        mend = f", or for a game to {shorter[0]} give --to {shorter[0]}" if shorter else ""
        raise Illegal(f"Nobody reached {target}, so there is no winner. Mend a score{mend}.")
    if winner not in (None, out[0]):
        raise Ambiguous(f"The scores say {names[out[0]]} won, but the words don't. Mend one.")
    return Result(tuple(sides), tuple(min(score, target) for score in scores), out[0], target)


def read_result(arguments: Sequence[str], target: int, known: Container[str]) -> Result:
    """From a command line. `known` has the folded names of those who have played before."""
    words = _words(arguments)
    _check_no_date(words, target, known)
    if words[-2:-1] == ["by"] and is_score(words[-1]):
        words[-2:] = str(target), str(behind(target, read_score(words[-1])))
    return _result_of(words, arguments, target, known)


def behind(target: int, margin: int) -> int:
    if margin > target:
        raise Unreadable(f"A game to {target} can't be won by {margin}. Mend the margin.")
    return target - margin


def _check_no_date(words: Sequence[str], target: int, known: Container[str]) -> None:
    """After a whole result, March 4 is no third player."""
    for at in range(max(3, len(words) - _LONGEST_DATE), len(words)):
        rest = " ".join(words[at:])
        if folded(words[at]) not in known and (is_date(rest) or is_date(f"{rest} 2000")):
            try:
                _result_of(words[:at], words, target, known)
            except CribError:
                continue
            raise Ambiguous(f"{quoted(rest)} looks like a date. Give it in full, after --date.")


def _result_of(
    words: Sequence[str], arguments: Sequence[str], target: int, known: Container[str]
) -> Result:
    groups: list[list[str]] = [[]]  # the words between numbers and other breaks
    scores: list[int] = []
    places = set()  # for each score, how many groups come before it
    verb, before_verb = "", 0
    for word in words:
        plain = word.lower().rstrip(".")
        if plain in (*_BEAT, *_LOST):
            if verb:
                raise Ambiguous(f"A game has one winner. Say it once: {_EXAMPLES}.")
            verb, before_verb = plain, sum(map(bool, groups))
        elif word[0].isdigit() or re.match(r"[+-][0-9]", word):
            scores.append(read_score(word))
            places.add(sum(map(bool, groups)))
        elif plain not in _APART:
            groups[-1].append(word)
            continue
        groups.append([])
    joined = [names for group in groups if (names := _joined_names(group))]
    if len(joined) == 1 and not verb:  # Ann Bob 121 98
        sides = _side_by_side(next(filter(None, groups)))
    else:
        _check_one_name_each(joined, arguments, known)
        sides = joined
    winner = None
    if verb:
        winners = sides[:before_verb] if verb in _BEAT else sides[before_verb:]
        if len(winners) != 1:
            raise Ambiguous(f"A game has one winner, or one pair. Write it like {_EXAMPLES}.")
        if len(winners[0]) == 1:  # Ann beat Bob and Cy
            sides = [(name,) for side in sides for name in side]
        winner = sides.index(winners[0])
        if len(places) == 1 and len(scores) == len(sides):
            scores = winner_highest(scores, winner)
    return checked_result(sides, scores, winner, target)


def _words(arguments: Sequence[str]) -> list[str]:
    """What was quoted is one name, unless it is the whole result."""
    pieces = [piece.strip() for each in arguments for piece in _MARKS.split(tidy(each)) if piece]
    if len(arguments) == 1:
        return " ".join(pieces).split()
    return [piece for piece in pieces if piece]


def _joined_names(words: Sequence[str]) -> Partners:
    text = " ".join("&" if word.lower() in _AND else word for word in words).strip("& ")
    return partners_in(text) if text else ()


def _side_by_side(words: Sequence[str]) -> list[Partners]:
    """A side to each word, but for two pairs."""
    names = [name for word in words for name in _joined_names([word])]
    paired = len(names) == MOST_PLAYERS and len(_joined_names(words)) == MOST_PLAYERS - 1
    return [tuple(names[:2]), tuple(names[2:])] if paired else [(name,) for name in names]


def _check_one_name_each(
    sides: Sequence[Partners], arguments: Sequence[str], known: Container[str]
) -> None:
    """Mary Ann is one player, but not if Mary and Ann are known to be two."""
    unquoted = [
        name
        for side in sides
        for name in side
        if " " in name and name not in map(tidy, arguments) and folded(name) not in known
    ]
    for name in unquoted:
        stray = name[0].isupper() and any(map(str.islower, name.split()))  # Bob twice
        if (
            stray
            or len(unquoted) == len(sides)
            or any(folded(word) in known for word in name.split())
        ):
            raise Ambiguous(
                f"{quoted(name)} may be more than one name. Put one name in quotes of its own, "
                'and "and" between partners.'
            )
