"""A game as text, and back. docs/records.md describes the format."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from crib_counter.cards import written
from crib_counter.errors import CribError, FileProblem, Unreadable
from crib_counter.game.apply import Points, Step, apply
from crib_counter.game.entries import WORKED_OUT
from crib_counter.game.events import Counted, Dealt, Ruled
from crib_counter.game.history import History
from crib_counter.game.results import is_finished
from crib_counter.game.state import State
from crib_counter.language.reading import read_entry
from crib_counter.language.writing import write_entry, write_points
from crib_counter.notation.names import read_player
from crib_counter.record.header import Header, NewerFormat, write_header
from crib_counter.record.textfile import split_comment
from crib_counter.text import check_length, pattern, quoted

# The last line of a record with nothing left to play, so that `resume` needn't replay it.
FINISHED = "# Finished."
_PEGGED = "=>"
_AWARD = pattern(r"[ ,;]*([^,;]+?)[ ,;]*([+-][0-9]{1,3}) ?(?![^,;])")


class Record(NamedTuple):
    history: History
    # People's own comments, each with the number of entries that come before it.
    comments: tuple[tuple[int, str], ...] = ()


class Damaged(FileProblem):
    """A line of a record can't be followed. `good` is all that comes before it."""

    def __init__(self, message: str, good: Record | None) -> None:
        super().__init__(message)
        self.good = good


def write_record(record: Record) -> str:
    history = record.history
    comments: dict[int, list[str]] = {}
    for after, comment in record.comments:
        comments.setdefault(min(after, len(history.steps)), []).append(comment)
    lines = [*write_header(history.rules, history.start.date), ""]
    for number, step in enumerate(history.steps):
        lines += comments.get(number, ())
        lines.append(write_step(step))
        if step.events and isinstance(step.events[-1], Dealt):
            lines.append("")
    lines += comments.get(len(history.steps), ())
    if is_finished(history.state):
        lines.append(FINISHED)
    return "\n".join(lines).rstrip("\n") + "\n"


def write_step(step: Step) -> str:
    """The entry, the points that it pegged, and for the reader what was counted."""
    players = step.state.rules.players
    line = write_entry(step.entry, players)
    if isinstance(step.entry, WORKED_OUT):
        line += f" {_PEGGED} {write_points(step.points, players)}"
        if remarks := _remarks(step):
            line += f" | {', '.join(remarks)}"
    check_length(line)
    return line


def _remarks(step: Step) -> list[str]:
    remarks = []
    for event in step.events:
        if isinstance(event, Counted) and (score := event.counted.score):
            if score.crib or getattr(step.entry, "cards", ()) == score.hand:
                continue
            remarks.append(f"held {written(score.hand)}")
        elif isinstance(event, Ruled):
            remarks.append(f"true count {event.claim.true}")
    return remarks


def read_record(lines: Iterable[tuple[int, str]], name: str) -> Record:
    header = Header()
    history: History | None = None
    steps: list[Step] = []
    comments: list[tuple[int, str]] = []
    anything = False

    def so_far(begun: History) -> Record:
        return Record(replace(begun, steps=tuple(steps)), tuple(comments))

    for number, raw in lines:
        try:
            line, comment = split_comment(raw)
            anything = anything or bool(line or comment)
            if comment and comment.strip('",; ').lower() != FINISHED.lower():
                comments.append((len(steps), comment))
            if line and not (history is None and header.take(line)):
                history = history or History.begin(header.rules, header.date)
                steps.append(_read_step(line, steps[-1].state if steps else history.start))
        except NewerFormat as error:
            raise FileProblem(f"{name}: {error}") from None
        except CribError as error:
            good = so_far(history) if history else None
            raise Damaged(f"{name}, line {number}: {error}", good) from None
    if not anything:
        raise FileProblem(f'{name} is empty. A record starts with "players: Ann, Bob".')
    try:
        return so_far(history or History.begin(header.rules, header.date))
    except CribError as error:
        raise Damaged(f"{name}: {error}", None) from None


def _read_step(line: str, state: State) -> Step:
    said, mark, pegged = line.partition(_PEGGED)
    if not (said := said.strip(" ,;")):
        raise Unreadable(f'"{_PEGGED}" has no entry before it. Put back the cards, or remove it.')
    entry = read_entry(said, state)
    if not mark:
        return apply(state, entry)
    if not isinstance(entry, WORKED_OUT):
        raise Unreadable(f'Only a cut, cards, a hand or a crib has "{_PEGGED}". Remove it here.')
    return apply(state, entry, _read_points(pegged, state.rules.players))


def _read_points(text: str, players: Sequence[str]) -> Points:
    text = text.partition("|")[0].strip(" ,;")
    if text == "0":
        return ()
    if not text or _AWARD.sub("", text):
        raise Unreadable(f'{quoted(text)} is not what was pegged. Write "{players[0]} +2", or 0.')
    return tuple((read_player(name, players), int(moved)) for name, moved in _AWARD.findall(text))
