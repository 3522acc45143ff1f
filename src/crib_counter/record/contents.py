"""All that a saved game holds, as text and back. docs/records.md describes the format."""

from collections import defaultdict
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
from crib_counter.text import LINE_LIMIT, check_length, pattern, printable

# Markers are comments that crib writes for itself, so every format can hold them.
FINISHED = "# Finished."  # ends a record with nothing left to play, which `resume` needn't read
_BY_KEYS = "# Kept by keys."
_ORDER = pattern(r"# order: ([0-9]{16,20})")


class Record(NamedTuple):
    """What one file holds: a game, or the games of a match."""

    history: History
    # People's own comments, each with the number of entries that come before it.
    comments: tuple[tuple[int, str], ...] = ()
    by_keys: bool = False  # whether the game was left at one key a card
    # Among games of the same date, the higher order is the later. It is the clock's nanoseconds
    # when the record was made, or 0 in a record that an older crib, or a person, wrote.
    order: int = 0


class Damaged(FileProblem):
    """A line of a record can't be followed. `good` is the record up to that line, if any."""

    def __init__(self, message: str, good: Record | None) -> None:
        super().__init__(message)
        self.good = good


class Writer:
    """Turns records into text. It remembers each step's line, so a save words only new steps."""

    def __init__(self) -> None:
        # The key is the step's id, which stays its own as long as the step is kept here.
        self._lines: dict[int, tuple[Step, str]] = {}

    def write(self, record: Record) -> str:
        history, known = record.history, self._lines
        self._lines = {id(s): known.get(id(s)) or (s, write_step(s)) for s in history.steps}
        lines = [text for _, text in self._lines.values()] + [""]
        if history.steps:  # an entry that the format can't read back is refused, and never saved
            read_line(lines[-2].strip(), history.before(len(history.steps)).state)
        comments = defaultdict(list)
        for after, comment in record.comments:
            # Control characters could make the whole file pass for one in another encoding.
            comments[min(after, len(history.steps))].append(f"{printable(comment)[:LINE_LIMIT]}\n")
        for after, some in comments.items():
            lines[after] = "".join([*some, lines[after]])
        if is_finished(history.state):
            lines.append(FINISHED)
        needed = max((first_format(step.entry) for step, _ in self._lines.values()), default=1)
        header = "\n".join(write_header(history.rules, history.start.date, needed))
        if record.order:
            header += f"\n# Order: {record.order}"
        if record.by_keys:
            header += f"\n{_BY_KEYS}"
        return f"{header}\n\n{''.join(lines)}".rstrip("\n") + "\n"


def write_record(record: Record) -> str:
    return Writer().write(record)


def is_marker(comment: str) -> bool:
    """Return whether crib wrote this comment, and will write it again when it is due."""
    bare = _bare(comment)
    return bare in (FINISHED.lower(), _BY_KEYS.lower()) or bool(_ORDER.fullmatch(bare))


def _bare(comment: str) -> str:
    """Return a comment in small letters, without any quotes and commas that a spreadsheet added."""
    return comment.strip('",; ').lower()


def write_step(step: Step) -> str:
    """Return a step's line, with the points that it pegged. A blank line follows each deal."""
    players = step.state.rules.players
    line = write_entry(step.entry, players)
    if isinstance(step.entry, WORKED_OUT):
        line += f" {PEGGED} {write_points(step.points, players)}"
        if remarks := _remarks(step):
            line += f" | {', '.join(remarks)}"
    check_length(line)
    return line + ("\n\n" if step.events and isinstance(step.events[-1], NewDeal) else "\n")


def _remarks(step: Step) -> list[str]:
    """Return what a person reading the line would miss: a hand not spelt out, or a true count."""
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
    by_keys, order = False, 0
    for number, raw in body:
        try:
            line, comment = split_comment(raw)
            if found := _ORDER.fullmatch(_bare(comment)):
                order = int(found[1])
            elif is_marker(comment):
                by_keys = by_keys or _bare(comment) == _BY_KEYS.lower()
            elif comment:
                comments.append((len(history.steps), comment))
            if line:
                history = history.then(*read_line(line, history.state))
        except CribError as error:
            good = Record(history, tuple(comments), by_keys, order)
            raise Damaged(f"{name}, line {number}: {error}", good) from None
    return Record(history, tuple(comments), by_keys, order)
