"""The board as it is drawn: rows of holes in fives, with a lane and two pegs for each side."""

from functools import lru_cache
from itertools import groupby, islice
from operator import itemgetter
from typing import NamedTuple

from crib_counter.display.lines import Line, Span, line, padded, width_of
from crib_counter.game.state import Pegs, State
from crib_counter.rules import SKUNK_LINES, Rules

_HOLE, _FRONT, _BACK, _GAME_HOLE, _SKUNK_LINE = "·●○◎│"
_GROUP = 5
_MARGIN = 4  # a lane's label, its starting hole and a space
_REMEMBERED = 64  # rows are kept, for the screen tries every shape of board at each key
_SKUNK_LABELS = ("skunk", "2x skunk")


class Street(NamedTuple):
    """One row of the board's holes, and how it is spread over the screen."""

    holes: int
    pitch: int  # columns from one hole to the next
    gap: int  # blank columns between groups

    def column(self, place: int) -> int:
        """Return the screen's column, from 0, for a hole's place in the street, from 1."""
        group, within = divmod(place - 1, _GROUP)
        return _MARGIN + group * ((_GROUP - 1) * self.pitch + 1 + self.gap) + within * self.pitch


def side_style(side: int) -> str:
    return f"side{side}"


def streets(width: int) -> list[Street]:
    """Return each length of street that fits the width, the best-looking first."""
    found: list[Street] = []
    for holes in (60, 30):
        groups, room = holes // _GROUP, width - _MARGIN - 1
        spreads = (
            Street(holes, pitch, (room - groups * ((_GROUP - 1) * pitch + 1)) // (groups - 1))
            for pitch in range(room // holes, 0, -1)
        )
        found += islice((street for street in spreads if street.gap >= street.pitch), 1)
    return sorted(found, key=lambda street: street.gap > 4 * street.pitch)


def board_lines(state: State, street: Street, rulers: bool = True) -> list[Line]:
    """Return the whole board. `rulers` puts the holes' numbers above each street."""
    return list(_board(state.rules, state.pegs, street, rulers))


@lru_cache(_REMEMBERED)
def _board(rules: Rules, all_pegs: tuple[Pegs, ...], street: Street, rulers: bool) -> list[Line]:
    labels, lines = lane_labels(rules), []
    for first in range(1, rules.target, street.holes):
        if rulers:
            lines.append(_ruler(first, street, rules.target))
        for side, label in enumerate(labels):
            # A street looks the same wherever a peg stands beyond it, so it needn't be drawn again.
            pegs = Pegs(
                *(max(first - 1, min(hole, first + street.holes)) for hole in all_pegs[side])
            )
            lines.append(_lane(first, street, rules.target, label, side, pegs))
    return lines


@lru_cache(1)
def lane_labels(rules: Rules) -> list[str]:
    """Return a label for each lane: an initial, or two letters if initials are shared."""
    names = [name.lstrip("[(<") for name in rules.players[: len(rules.sides)]]
    choices = [[name[0] for name in names], [name[:2] for name in names]]
    choices += [[name[0] + name[at : at + 1] for name in names] for at in range(2, 24)]
    for labels in choices:
        if len(set(labels)) == len(names) and max(map(width_of, labels)) <= 2:
            return labels
    return [str(side + 1) for side in rules.sides]


@lru_cache(_REMEMBERED)
def _ruler(first: int, street: Street, target: int) -> Line:
    """Return the numbers and skunk marks for the street that starts at hole `first`."""
    skunks = dict(zip(SKUNK_LINES[target], _SKUNK_LABELS, strict=False))
    text = ""
    for place, hole in enumerate(range(first, first + street.holes), 1):
        if hole == target - 1:
            text += f"game {target}".rjust(street.column(place) + 2 - len(text))
        elif hole % 10 == 0:
            text += f"{skunks.get(hole, '')} {hole}".rjust(street.column(place) + 1 - len(text))
    return line(text, style="quiet")


@lru_cache(_REMEMBERED)
def _lane(first: int, street: Street, target: int, label: str, side: int, pegs: Pegs) -> Line:
    """Return one side's holes and pegs in the street that starts at hole `first`."""
    style = side_style(side)

    def drawn(hole: int, empty: str) -> Span:
        if hole in pegs:
            return style, _FRONT if hole == pegs.score else _BACK
        return (style if hole < pegs.score else ""), empty  # holes passed are coloured

    marks = {_MARGIN - 2: drawn(0, _HOLE)} if first == 1 else {}
    for place, hole in enumerate(range(first, first + street.holes), 1):
        column = street.column(place)
        marks[column] = drawn(hole, _HOLE)
        if hole == target - 1:
            marks[column + 1] = drawn(target, _GAME_HOLE)
        elif hole in SKUNK_LINES[target]:
            marks[column + 1] = "alert", _SKUNK_LINE
    # Before the first score both pegs wait at the start, so the back one needs a place there.
    waiting = first == 1 and pegs == Pegs() and width_of(label) == 1
    row = (marks.get(column, ("", " ")) for column in range(_MARGIN - 2, max(marks) + 1))
    runs = ((each, "".join(text for _, text in run)) for each, run in groupby(row, itemgetter(0)))
    return ((style, label + _BACK if waiting else padded(label, 2)), *runs)
