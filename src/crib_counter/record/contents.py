"""All that a saved game holds, as text and back. docs/records.md describes the format."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from crib_counter.cards import written
from crib_counter.errors import CribError, FileProblem
from crib_counter.files import Lines, split_comment
from crib_counter.game.apply import Step
from crib_counter.game.entries import WORKED_OUT, Show
from crib_counter.game.events import Counted, NewDeal, Ruled
from crib_counter.game.history import History
from crib_counter.game.results import is_finished
from crib_counter.notation.dates import write_date
from crib_counter.record import grammar, migration
from crib_counter.record.header import FORMAT, STARTS_WITH_PLAYERS, Header
from crib_counter.text import LINE_LIMIT, check_length, pattern, printable

# Markers are comments that crib writes for itself, so every format can hold them. In reading one,
# any quotes and commas that a spreadsheet added are passed over.
FINISHED = "# Finished."  # ends a record with nothing left to play, which `resume` needn't read
_BY_KEYS = "# Kept by keys."
_MARKER = pattern(r'# (?:Finished\.|(?P<keys>Kept by keys\.)|Order: (?P<order>\d{16,20}))[",; ]*')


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
        history = record.history
        entries = self._entry_lines(history)
        comments = defaultdict(list)  # by the number of entries that come before them
        for after, comment in record.comments:
            # Control characters could make the whole file pass for one in another encoding.
            comments[min(after, len(entries))].append(f"{printable(comment)[:LINE_LIMIT]}\n")
        lines = list(comments[0])
        for number, entry in enumerate(entries, 1):
            lines.append(entry)
            lines += comments.get(number, ())
        if is_finished(history.state):
            lines.append(FINISHED)
        return f"{_write_header(record)}\n\n{''.join(lines)}".rstrip("\n") + "\n"

    def _entry_lines(self, history: History) -> list[str]:
        """Return a line for each step. Refuse a last entry that couldn't be read back."""
        known = self._lines
        self._lines = {
            id(step): known.get(id(step)) or (step, write_step(step)) for step in history.steps
        }
        lines = [text for _, text in self._lines.values()]
        if lines:
            grammar.read_line(lines[-1].strip(), history.before(len(lines)).state)
        return lines


def _write_header(record: Record) -> str:
    rules, date = record.history.rules, record.history.start.date
    lines = [
        f"crib record: {FORMAT}",
        f"date: {write_date(date)}" if date else "",
        f"players: {', '.join(rules.players)}",
        f"first dealer: {rules.players[rules.first_dealer]}",
        f"rules: {', '.join(rules.terms)}",
        f"# Order: {record.order:016}" if record.order else "",
        _BY_KEYS if record.by_keys else "",
    ]
    return "\n".join(filter(None, lines))


def write_record(record: Record) -> str:
    return Writer().write(record)


def is_marker(comment: str) -> bool:
    """Return whether crib wrote this comment, and will write it again when it is due."""
    return _MARKER.fullmatch(comment) is not None


def write_step(step: Step) -> str:
    """Return a step's line, with the points that it pegged. A blank line follows each deal."""
    players = step.state.rules.players
    line = grammar.write_entry(step.entry, players)
    if isinstance(step.entry, WORKED_OUT):
        line += f" {grammar.PEGGED} {grammar.write_points(step.points, players)}"
        if remarks := _remarks(step):
            line += f" | {', '.join(remarks)}"
    check_length(line)
    ends_the_deal = bool(step.events) and isinstance(step.events[-1], NewDeal)
    return f"{line}\n\n" if ends_the_deal else f"{line}\n"


def _remarks(step: Step) -> list[str]:
    """Return what a person reading the line would miss: a hand not spelt out, or a true count."""
    remarks = []
    for event in step.events:
        if isinstance(event, Counted) and (score := event.counted.score):
            spelt_out = isinstance(step.entry, Show) and step.entry.cards == score.hand
            if not (score.crib or spelt_out):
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
        if migration.may_have_pairs_as_one(raw for _, raw in lines):
            with suppress(Damaged):
                return _read(lines, name, Header(file=lines, pairs_as_one=True))
        raise


def _read(lines: list[tuple[int, str]], name: str, header: Header) -> Record:
    """Read the header, and then each line in turn. Stop at the first that can't be followed."""
    body = _after_header(lines, name, header)
    is_old = header.format <= migration.LAST_OLD_FORMAT
    history = History.begin(header.rules, header.date)
    comments: list[tuple[int, str]] = []
    by_keys, order, fault = False, 0, None
    for number, raw in body:
        try:
            line, comment = split_comment(raw)
            marker = _MARKER.fullmatch(comment)
            if marker and marker["keys"]:
                by_keys = True
            elif marker and marker["order"]:
                order = int(marker["order"])
            elif comment and not marker:
                comments.append((len(history.steps), comment))
            if line and is_old:
                history = migration.with_old_line(history, line, by_keys)
            elif line:
                history = history.then(*grammar.read_line(line, history.state))
        except CribError as error:
            fault = f"{name}, line {number}: {error}"
            break
    if is_old:
        history = migration.with_skip_marked(history, by_keys)
    record = Record(history, tuple(comments), by_keys, order)
    if fault:
        raise Damaged(fault, record)
    return record


def _after_header(lines: list[tuple[int, str]], name: str, header: Header) -> Lines:
    """Read the lines of the header into `header`, and return the others."""
    try:
        body = header.read(iter(lines), most_titles=len(lines))
    except CribError as error:
        raise Damaged(f"{name}, line {header.line_number}: {error}", None) from None
    if not header.rules.players:
        fault = "names no players" if header.taken or any(raw for _, raw in body) else "is empty"
        raise Damaged(f"{name} {fault}. {STARTS_WITH_PLAYERS}", None)
    return body
