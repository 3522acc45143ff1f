"""All that a record holds, as text and back. docs/records.md describes the format."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from crib_counter.cards import written
from crib_counter.errors import CribError, FileProblem
from crib_counter.files import split_comment
from crib_counter.game.apply import Step
from crib_counter.game.entries import WORKED_OUT
from crib_counter.game.events import Counted, NewDeal, Ruled
from crib_counter.game.history import History
from crib_counter.game.results import is_finished
from crib_counter.record.grammar import PEGGED, first_format, read_line, write_entry, write_points
from crib_counter.record.header import STARTS_WITH_PLAYERS, Header, NewerFormat, write_header
from crib_counter.text import LINE_LIMIT, check_length, printable

# The last line of a record with nothing left to play, so that `resume` needn't replay it.
FINISHED = "# Finished."
# Under the header of a game that was left at one key a card.
_BY_KEYS = "# Kept by keys."


class Record(NamedTuple):
    history: History
    # People's own comments, each with the number of entries that come before it.
    comments: tuple[tuple[int, str], ...] = ()
    by_keys: bool = False


class Damaged(FileProblem):
    """A line of a record can't be followed. `good` is all that comes before it."""

    def __init__(self, message: str, good: Record | None) -> None:
        super().__init__(message)
        self.good = good


class Writer:
    """Remembers each step's line, so that a save doesn't word the whole record again."""

    def __init__(self) -> None:
        self._lines: dict[int, tuple[Step, str]] = {}  # by id, which the step kept here holds

    def write(self, record: Record) -> str:
        history, known = record.history, self._lines
        self._lines = {id(s): known.get(id(s)) or (s, _with_gap(s)) for s in history.steps}
        lines = [text for _, text in self._lines.values()] + [""]
        if history.steps:  # an entry that the format can't read back is refused, and never saved
            read_line(lines[-2].strip(), history.before(len(history.steps)).state)
        comments: dict[int, list[str]] = {}
        for after, comment in record.comments:
            comments.setdefault(min(after, len(history.steps)), []).append(f"{_as_text(comment)}\n")
        for after, some in comments.items():
            lines[after] = "".join([*some, lines[after]])
        if is_finished(history.state):
            lines.append(FINISHED)
        needed = max((first_format(step.entry) for step, _ in self._lines.values()), default=1)
        header = "\n".join(write_header(history.rules, history.start.date, needed))
        if record.by_keys:
            header += f"\n{_BY_KEYS}"
        return f"{header}\n\n{''.join(lines)}".rstrip("\n") + "\n"


def write_record(record: Record) -> str:
    return Writer().write(record)


def _as_text(comment: str) -> str:
    """Control characters could make the whole file pass for one in another encoding."""
    return printable(comment)[:LINE_LIMIT]


def _with_gap(step: Step) -> str:
    """A blank line comes before each deal."""
    return write_step(step) + (
        "\n\n" if step.events and isinstance(step.events[-1], NewDeal) else "\n"
    )


def is_marker(comment: str) -> bool:
    """Whether crib wrote this comment, and will write it again when it is due."""
    return _says(comment, FINISHED) or _says(comment, _BY_KEYS)


def _says(comment: str, marker: str) -> bool:
    return comment.strip('",; ').lower() == marker.lower()


def write_step(step: Step) -> str:
    """The entry, the points that it pegged, and for the reader what was counted."""
    players = step.state.rules.players
    line = write_entry(step.entry, players)
    if isinstance(step.entry, WORKED_OUT):
        line += f" {PEGGED} {write_points(step.points, players)}"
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
    """Return the record that these numbered lines hold. `name` is the file's, for messages."""
    lines = list(lines)
    try:
        return _read(lines, name, Header(file=lines))
    except Damaged:
        # Format 1 took "Ann & Cy" for one player, and the cards may bear that out.
        if any("&" in raw and "players" in raw.lower() for _, raw in lines):
            with suppress(Damaged):
                return _read(lines, name, Header(file=lines, pairs_as_one=True))
        raise


def _read(lines: list[tuple[int, str]], name: str, header: Header) -> Record:
    try:
        body = header.read(iter(lines), most_titles=len(lines))
    except NewerFormat as error:
        raise FileProblem(f"{name}: {error}") from None
    except CribError as error:
        raise Damaged(f"{name}, line {header.line_number}: {error}", None) from None
    if not header.rules.players:
        fault = "names no players" if header.taken or any(raw for _, raw in body) else "is empty"
        raise Damaged(f"{name} {fault}. {STARTS_WITH_PLAYERS}", None)
    history = History.begin(header.rules, header.date)
    comments: list[tuple[int, str]] = []
    by_keys = False
    for number, raw in body:
        try:
            line, comment = split_comment(raw)
            by_keys = by_keys or _says(comment, _BY_KEYS)
            if comment and not is_marker(comment):
                comments.append((len(history.steps), comment))
            if line:
                history = history.then(*read_line(line, history.state))
        except CribError as error:
            good = Record(history, tuple(comments), by_keys)
            raise Damaged(f"{name}, line {number}: {error}", good) from None
    return Record(history, tuple(comments), by_keys)
