"""The board: streets of holes in fives, a lane and two pegs for each side."""

from crib_counter.game.state import Pegs, State
from crib_counter.render.lines import Line, line, padded, width_of
from crib_counter.rules import SKUNK_LINES, Rules

_HOLE, _FRONT, _BACK, _GAME_HOLE, _SKUNK_LINE = "·●○◎│"
_GROUP = 5
_MARGIN = 4  # a lane's label, its starting hole and a space
_STREETS = (60, 30)
_SKUNK_LABELS = ("skunk", "2x skunk")


def side_style(side: int) -> str:
    return f"side{side}"


def board_lines(state: State, width: int, rulers: bool = True) -> list[Line]:
    """With the longest streets that fit; nothing where even the shortest don't."""
    rules = state.rules
    street = next((holes for holes in _STREETS if _column(holes) + 2 <= width), None)
    if street is None:
        return []
    lines = []
    for first in range(1, rules.target, street):
        holes = range(first, first + street)
        if rulers:
            lines.append(_ruler(holes, rules.target))
        for side, label in enumerate(lane_labels(rules)):
            lines.append(_lane(holes, rules.target, label, side, state.pegs[side]))
    return lines


def _column(place: int) -> int:
    """Where a street's hole is drawn. Both count from 1 and 0, as holes and columns do."""
    return _MARGIN + place - 1 + (place - 1) // _GROUP


def lane_labels(rules: Rules) -> list[str]:
    """Initials; or, where those are shared, the first letters that tell the lanes apart."""
    names = [name.lstrip("[(<") for name in rules.players[: len(rules.sides)]]
    choices = [[name[0] for name in names], [name[:2] for name in names]]
    choices += [[name[0] + name[at : at + 1] for name in names] for at in range(2, 24)]
    for labels in choices:
        if len(set(labels)) == len(names) and max(map(width_of, labels)) <= 2:
            return labels
    return [str(side + 1) for side in rules.sides]


def _ruler(holes: range, target: int) -> Line:
    skunks = dict(zip(SKUNK_LINES[target], _SKUNK_LABELS, strict=False))
    text = ""
    for place, hole in enumerate(holes, 1):
        if hole == target - 1:
            text += f"game {target}".rjust(_column(place) + 2 - len(text))
        elif hole % 10 == 0:
            text += f"{skunks.get(hole, '')} {hole}".rjust(_column(place) + 1 - len(text))
    return line(text, style="quiet")


def _lane(holes: range, target: int, label: str, side: int, pegs: Pegs) -> Line:
    style = side_style(side)

    def drawn(hole: int, empty: str) -> tuple[str, str]:
        if hole in pegs:
            return style, _FRONT if hole == pegs.score else _BACK
        return "", empty

    parts = [(style, padded(label, 2)), drawn(0, _HOLE) if holes[0] == 1 else ("", " ")]
    # Before the first score both pegs wait at the start, so the back one needs a place there.
    waiting = holes[0] == 1 and pegs == Pegs() and width_of(label) == 1
    parts[0] = (style, label + _BACK) if waiting else parts[0]
    parts.append(("", " "))
    for hole in holes:
        parts.append(drawn(hole, _HOLE))
        if hole == target - 1:
            parts.append(drawn(target, _GAME_HOLE))
        elif hole in SKUNK_LINES[target]:
            parts.append(("alert", _SKUNK_LINE))
        elif hole % _GROUP == 0 and hole != holes[-1]:
            parts.append(("", " "))
    return tuple(parts)
