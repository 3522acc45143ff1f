"""The result of one game, and reading it as people say it: Ann 121 Bob 98, or Ann beat Bob."""

import re
from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

from crib_counter.errors import Ambiguous, CribError, Illegal, Unreadable
from crib_counter.notation.dates import is_date
from crib_counter.notation.names import Partners, folded, in_seat_order, partners_in
from crib_counter.rules import FEWEST_PLAYERS, MOST_PLAYERS, SKUNK_LINES, SKUNKS, TARGETS
from crib_counter.text import listed, pattern, quoted, tidy

_EXAMPLES = "Ann 121 Bob 98, or Ann beat Bob"
_LONGEST_DATE = 4  # words
_SCORE = pattern(r"([0-9]{1,3})(?:[.,]0+)?")
_BETWEEN_SCORES = pattern(r" ?(?:[-:/;]|to|vs?\.?) ?|, ?| ")
_MARKS = dict.fromkeys("w win won x ✓ ✔".split(), 1) | dict.fromkeys("l loss lost".split(), 0)
# These are the small words of a result, such as "Ann and Cy beat Bob and Di by 9 points".
_BEAT, _LOST = ("beat", "beats", "defeated", "defeats", "def", "over"), ("lost", "loses")
_APART, _AND = ", ; - v vs versus against to".split(), "& and with + /".split()
# A result is split into words at these marks. Only commas and semicolons are kept.
_BREAKS = pattern(r"([,;])|[:=()]|(?<=[0-9])[-/](?=[0-9])|(?<=[0-9])\.$|!+$")
# These two match words that are joined by tabs, so that a quoted name stays whole.
_SKUNK_VERB = pattern(r"\t(?:(?:was|were|got)\t)?(double[-\t]?)?skunk(?:ed|s)(\tby)?\t(?=\D)")
_SKUNK_AFTER = pattern(r"(?:\t(?:,|-|with|by|a))*\t(double[-\t]?)?skunk(?:ed)?\.?$")


class Result(NamedTuple):
    """Who played a finished game, and how it ended."""

    sides: tuple[Partners, ...]
    scores: tuple[int, ...] | None  # one for each side, or None if only the winner is known
    winner: int
    target: int
    skunk: int = 0  # 1 or 2 if the losers were skunked or double-skunked, and there are no scores

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(in_seat_order(self.sides))

    def spelt_as(self, known: Mapping[str, str]) -> "Result":
        """Return the result with its names spelt as in `known`, whose keys are folded names."""
        sides = (tuple(known.get(folded(name), name) for name in side) for side in self.sides)
        return self._replace(sides=tuple(sides))

    def with_skunk(self, skunk: int) -> "Result":
        """Return the result with a skunk that it was said to have. Any scores must bear it out."""
        lines = SKUNK_LINES[self.target]
        if skunk > len(lines):
            raise Illegal(f"A game to {self.target} has no {SKUNKS[skunk]}. Call it a skunk.")
        if skunk and self.scores and min(self.scores) > lines[skunk - 1]:
            raise Ambiguous(
                f"A {SKUNKS[skunk]} leaves the loser on {lines[skunk - 1]} or less, not on "
                f"{min(self.scores)}. Mend the score, or leave out the skunk."
            )
        return self if self.scores else self._replace(skunk=skunk)


def read_score(text: str) -> int:
    if found := _SCORE.fullmatch(text):
        return int(found[1])
    raise Unreadable(f"{quoted(text)} is not a score. Write the hole that was reached, like 98.")


def read_scores(text: str) -> list[int]:
    return list(map(read_score, [text] if is_score(text) else _BETWEEN_SCORES.split(text)))


def is_score(text: str) -> bool:
    return bool(_SCORE.fullmatch(text))


def is_scores(text: str) -> bool:
    """Return whether the text is one score, or several such as 121-98."""
    return is_score(text) or all(map(is_score, _BETWEEN_SCORES.split(text)))


def wins_in(cell: str) -> int | None:
    """Return the games won that a cell gives, as a number or as a mark such as W, L or x."""
    return read_score(cell) if is_score(cell) else _MARKS.get(cell.lower())


def winner_highest(scores: Sequence[int], winner: int) -> list[int]:
    """Return the scores with the highest in the winner's place, for "Ann lost to Bob, 121-98"."""
    others = list(scores)
    others.remove(max(scores))
    return [*others[:winner], max(scores), *others[winner:]]


def checked_result(
    sides: Sequence[Partners], scores: Sequence[int], winner: int | None, target: int
) -> Result:
    """Return the result, or refuse an impossible one. `winner` is any side said to have won."""
    names = [" & ".join(side) for side in sides]
    sizes = [len(side) for side in sides]
    if sizes != [2, 2] and not (set(sizes) == {1} and FEWEST_PLAYERS <= len(sizes) < MOST_PLAYERS):
        found = f", not for {listed(map(quoted, names))}" if names else ""
        raise Illegal(
            f"A game is for two or three players, or two pairs{found}. Join pairs with &."
        )
    if not scores:
        if winner is None:
            raise Unreadable(f"Nothing says who won. Give the scores or the winner: {_EXAMPLES}.")
        return Result(tuple(sides), None, winner, target)
    if len(scores) != len(sides):
        raise Unreadable(f"{listed(names)} need a score each, or none, but have {listed(scores)}.")
    out = [side for side, score in enumerate(scores) if score >= target]
    if len(out) > 1:
        both = listed(names[side] for side in out)
        raise Illegal(f"{both} each reached {target}, but a game has one winner. Mend a score.")
    if not out:
        shorter = [each for each in TARGETS if each < target]
        mend = f", or for a game to {shorter[0]} give --to {shorter[0]}" if shorter else ""
        raise Illegal(f"Nobody reached {target}, so there is no winner. Mend a score{mend}.")
    if winner not in (None, out[0]):
        raise Ambiguous(f"The scores say {names[out[0]]} won, not the winner named. Mend one.")
    return Result(tuple(sides), tuple(min(score, target) for score in scores), out[0], target)


def read_result(arguments: Sequence[str], target: int, known: Container[str]) -> Result:
    """Return the result in `crib add`'s words. `known` has the folded names of past players."""
    words, skunk = _without_skunk(_words(arguments), known)
    _check_no_date(words, target, known)
    if words[-3:-2] == ["by"] and words[-1].lower() in ("points", "holes", "pegs"):
        words.pop()
    if len(words) > 1 and words[-2].lower() == "by" and is_score(words[-1]):
        words[-2:] = str(target), str(losing_score(target, read_score(words[-1])))
    return _result_of(words, arguments, target, known).with_skunk(skunk)


def losing_score(target: int, margin: int) -> int:
    if not 0 < margin <= target:
        raise Unreadable(f"A game to {target} can't be won by {margin}. Mend the margin.")
    return target - margin


def _without_skunk(words: list[str], known: Container[str]) -> tuple[list[str], int]:
    """Return "Ann skunked Bob" or "Ann beat Bob, a skunk" as a plain win, and which skunk it is."""
    text = "\t".join(words)
    if found := _SKUNK_VERB.search(text):
        text = _SKUNK_VERB.sub("\tlost\t" if found[2] else "\tbeat\t", text)
    elif "skunk" not in known and (found := _SKUNK_AFTER.search(text)):
        text = text[: found.start()]
    else:
        return words, 0
    return [word for word in text.split("\t") if word], 2 if found[1] else 1


def _check_no_date(words: Sequence[str], target: int, known: Container[str]) -> None:
    """Refuse a date after a whole result, so that "March 4" isn't taken for a third player."""
    for at in range(max(3, len(words) - _LONGEST_DATE), len(words)):
        rest = " ".join(words[at:])
        if folded(words[at]) not in known and (is_date(rest) or is_date(f"{rest} 2000")):
            try:
                _result_of(words[:at], words, target, known)
            except CribError:
                continue
            raise Ambiguous(
                f"{quoted(rest)} looks like a date. Give it in full after --date or, in a file, "
                "on a line of its own above its games."
            )


def _result_of(
    words: Sequence[str], arguments: Sequence[str], target: int, known: Container[str]
) -> Result:
    groups: list[list[str]] = [[]]  # the words between numbers and other breaks
    scores: list[int] = []
    places = set()  # for each score, how many groups come before it
    verb, before_verb = "", 0
    for word in words:
        plain = word.lower().rstrip(".")
        if plain in _BEAT + _LOST:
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
    """Return the words of a result. What was quoted is one name, unless it is the whole result."""
    pieces = [piece for each in arguments for piece in _BREAKS.split(tidy(each)) if piece]
    if len(arguments) == 1:
        return " ".join(pieces).split()
    return [piece.strip() for piece in pieces if piece.strip()]


def _joined_names(words: Sequence[str]) -> Partners:
    text = " ".join("&" if word.lower() in _AND else word for word in words).strip("& ")
    return partners_in(text) if text else ()


def _side_by_side(words: Sequence[str]) -> list[Partners]:
    """Return the sides in names with no score between them: one to a word, or else two pairs."""
    names = [name for word in words for name in _joined_names([word])]
    paired = len(names) == MOST_PLAYERS and len(_joined_names(words)) == MOST_PLAYERS - 1
    return [tuple(names[:2]), tuple(names[2:])] if paired else [(name,) for name in names]


def _check_one_name_each(
    sides: Sequence[Partners], arguments: Sequence[str], known: Container[str]
) -> None:
    """Refuse a name of two words that may be two players, as when Mary and Ann are both known."""
    spaced = [name for side in sides for name in side if " " in name and folded(name) not in known]
    unquoted = [name for name in spaced if name not in map(tidy, arguments)]
    for name in unquoted:
        stray = name[0].isupper() and any(map(str.islower, name.split()))  # as in "Bob twice"
        has_known_part = any(folded(word) in known for word in name.split())
        if stray or has_known_part or len(unquoted) == len(sides):
            raise Ambiguous(
                f"{quoted(name)} may be more than one name. Put one name in quotes of its own, "
                'and "and" between partners.'
            )
