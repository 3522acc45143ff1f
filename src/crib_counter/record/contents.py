"""All that a saved game holds, as text and back. docs/records.md describes the format."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from difflib import get_close_matches
from itertools import chain
from typing import NamedTuple

from crib_counter.cards import written
from crib_counter.errors import Ambiguous, CribError, FileProblem, Unreadable
from crib_counter.files import Lines, split_comment
from crib_counter.game.apply import Step
from crib_counter.game.entries import WORKED_OUT
from crib_counter.game.events import Counted, NewDeal, Ruled
from crib_counter.game.history import History
from crib_counter.game.results import is_finished
from crib_counter.notation.dates import read_date, write_date
from crib_counter.notation.names import (
    folded,
    full_name,
    has_versus,
    listed_names,
    read_player,
    split_names,
)
from crib_counter.notation.words import any_of
from crib_counter.record import grammar
from crib_counter.record.migration import LAST_OLD_FORMAT, read_old_line, with_skip_marked
from crib_counter.rules import HOUSE_RULES, TARGETS, VARIANTS, Rules
from crib_counter.text import LINE_LIMIT, check_length, pattern, printable, quoted

FORMAT = 4  # the format that is written. Every earlier one is still read
_STARTS_WITH_PLAYERS = 'A record starts with "players: Ann, Bob".'
_FIELDS = ("crib record", "date", "players", "first dealer", "dealer", "rules")
_FIELD = pattern(rf"({'|'.join(_FIELDS)})( ?[:,;]| )[ ,;]*(.*)")
_RULE_WORDS = [*(each.name for each in VARIANTS), *(each.word for each in HOUSE_RULES)]
_BARE_RULES = any_of(_RULE_WORDS)
_RULE = pattern(rf"(?:(to|best[ -]of) ?([0-9]+)|({_BARE_RULES}))[ ,;]*")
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
        history, known = record.history, self._lines
        self._lines = {id(s): known.get(id(s)) or (s, write_step(s)) for s in history.steps}
        lines = [text for _, text in self._lines.values()] + [""]
        if history.steps:  # an entry that the format can't read back is refused, and never saved
            grammar.read_line(lines[-2].strip(), history.before(len(history.steps)).state)
        comments = defaultdict(list)
        for after, comment in record.comments:
            # Control characters could make the whole file pass for one in another encoding.
            comments[min(after, len(history.steps))].append(f"{printable(comment)[:LINE_LIMIT]}\n")
        for after, some in comments.items():
            lines[after] = "".join([*some, lines[after]])
        if is_finished(history.state):
            lines.append(FINISHED)
        return f"{_write_header(record)}\n\n{''.join(lines)}".rstrip("\n") + "\n"


def _write_header(record: Record) -> str:
    rules, date = record.history.rules, record.history.start.date
    lines = [
        f"crib record: {FORMAT}",
        f"date: {write_date(date)}" if date else "",
        f"players: {', '.join(rules.players)}",
        f"first dealer: {rules.players[rules.first_dealer]}",
        f"rules: {', '.join(rules.terms)}",
        f"# Order: {record.order}" if record.order else "",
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


class Header:
    """Reads the header of a saved game, or of a game that is piped in.

    `rules` and `date` stand for whatever the header leaves out. `file` is all of a file's lines;
    a pipe has none, and may hold the table's commands. With `pairs_as_one`, "Ann & Cy" is a name.
    """

    def __init__(
        self,
        rules: Rules | None = None,
        date: datetime | None = None,
        file: Sequence[tuple[int, str]] = (),
        pairs_as_one: bool = False,
    ) -> None:
        self.rules, self.date = rules or Rules(()), date
        self.format = 1  # as a record is read if it names none
        self.line_number = 0  # of the line being read, which is the one that a refusal is about
        self.taken: list[tuple[int, str]] = []  # the header's own lines
        self._file, self._pairs_as_one = file, pairs_as_one
        self._seen: set[str] = set()
        self._dealer = ""  # who may be named before the players are

    def read(
        self, lines: Lines, most_titles: int = 0, check: Callable[[Rules], None] | None = None
    ) -> Lines:
        """Take the header from the start of the lines, and return the other lines.

        Titles may stand above the players, and come back as comments. `check` is given the rules
        after each line of the header. If no players are named, `rules` is left with none.
        """
        left: list[tuple[int, str]] = []
        titles: list[tuple[int, str]] = []
        for number, raw in lines:
            self.line_number = number
            try:
                text, comment = split_comment(raw)
                in_header = not text or self._take(text)
            except CribError:
                if self._seen or not self.rules.players:
                    raise
                text, in_header = raw, False  # it may be a command, such as "rules: nobs"
            if not in_header and (self.rules.players or len(titles) == most_titles):
                left.append((number, raw))
                break
            left.append((number, comment))
            if not in_header:
                titles.append((number, text))
                left.append((number, f"# {text}"[:LINE_LIMIT]))
            elif text:
                self.taken.append((number, text))
                if check:
                    check(self.rules)
        for self.line_number, title in titles:
            if self.rules.players:
                _check_title(title, self.rules)
            elif self._file:
                raise Unreadable(f"{quoted(title)} comes too soon. {_STARTS_WITH_PLAYERS}")
        return chain(left, lines)

    def _take(self, line: str) -> bool:
        """Read the line if it belongs to the header, and return whether it does."""
        found = _FIELD.fullmatch(line)
        if not found:
            return False
        field, mark, value = found[1].lower(), found[2].strip(), found[3]
        if mark != ":":
            is_command = not self._file and not (mark and self._seen)
            named = any(folded(name).startswith(folded(field)) for name in self.rules.players)
            if named or value.startswith("=") or (is_command and field in ("rules", "dealer")):
                return False  # an entry or a command that starts with the same word
        if field == "dealer":
            if full_name(field, self.rules.players) is not None:
                return False  # a card, laid by a player of that name
            field = "first dealer"
        if field in self._seen:
            raise Unreadable(f'"{field}:" is given twice. Keep one.')
        try:
            self._set(field, value)
        except CribError:
            if mark or self._seen:
                raise
            return False  # a title, like "Date night"
        self._seen.add(field)
        return True

    def _set(self, field: str, value: str) -> None:
        if field == "crib record":
            self.format = _read_format(value)
        elif field == "date":
            self.date = read_date(value, self.date.date() if self.date else None)
        elif field == "players":
            self.rules = self.rules._replace(
                players=grammar.seat_names(self._names(value))
            ).checked()
        elif field == "first dealer":
            self._dealer = value
        else:
            self.rules = _with_rules(self.rules, value).checked()
        if self.rules.players and "first dealer" in (field, *self._seen):
            dealer = read_player(self._dealer, self.rules.players)
            self.rules = self.rules._replace(first_dealer=dealer)

    def _names(self, value: str) -> list[str]:
        """Return the players. "Ann & Cy" are partners, unless the game uses that as one name."""
        seats = split_names(value)
        names = listed_names(value) if "," in value or ";" in value else seats
        joined = [folded(name) for name in names if name not in seats]
        if self._pairs_as_one or ("crib record" in self._seen and any(map(has_versus, names))):
            as_one = True  # the second case is a name such as Mary V Smith, which crib saved
        elif self._file:
            later = (raw for number, raw in self._file if joined and number > self.line_number)
            as_one = any(name in folded(raw.split("#")[0]) for raw in later for name in joined)
        else:
            as_one = "crib record" in self._seen or tuple(names) == self.rules.players
        return names if joined and as_one else seats


def _read_format(value: str) -> int:
    """Return a format's number. A newer one is refused, since its lines may mean anything."""
    if not (value.isascii() and value.isdigit() and int(value)):
        raise Unreadable(f'{quoted(value)} is not a format. Write "crib record: {FORMAT}".')
    if int(value) > FORMAT:
        raise Unreadable(f"This game is from a newer crib, in format {value}. Update crib.")
    return int(value)


def _with_rules(rules: Rules, text: str) -> Rules:
    """Return the rules with the terms of a "rules:" line in place of those that they had."""
    if unknown := _RULE.sub("", text).strip(" ,;"):
        known = f"{', '.join(_RULE_WORDS)}, to 61, to 121 or best of 3"
        raise Unreadable(f"{quoted(unknown)} is not a rule. Use {known}.")
    said = {
        (found[1] or found[3]).lower().replace("-", " "): int(found[2] or 0)
        for found in _RULE.finditer(text)
    }
    variants = [each for each in VARIANTS if each.name.replace("-", " ") in said]
    if len(said) < len(_RULE.findall(text)) or len(variants) > 1:
        raise Ambiguous(f"{quoted(text)} gives one rule twice. Keep the one that was played.")
    variant = (variants or VARIANTS)[0]
    rules = rules.with_house_rules([rule for rule in HOUSE_RULES if rule.word in said])
    target, best_of = said.get("to", variant.target), said.get("best of", 1)
    return rules._replace(variant=variant, target=target, best_of=best_of)


def _check_title(title: str, rules: Rules) -> None:
    """Refuse a line above the players that seems to be part of the game, and not a title."""
    word = title.partition(":")[0].lower()
    if ":" in title and (near := get_close_matches(word, _FIELDS, 1, cutoff=0.75)):
        raise Unreadable(f'Write "{near[0]}:" for {quoted(word)}; or put # before a title.')
    agreed = " ".join(rules.terms).replace("-", " ")
    targets = "|".join(map(str, TARGETS))
    for said in pattern(rf"\b(?:to (?:{targets})|best of [0-9]+|{_BARE_RULES})\b").findall(title):
        if said.lower().replace("-", " ") not in agreed:
            raise Ambiguous(f'Put {quoted(said)} on a "rules:" line; or put # before a title.')
    if pattern(r"\bdeal(?:s|t|er|ing)\b").search(title):
        raise Ambiguous('Say who deals on a "first dealer:" line; or put # before a title.')
    try:
        grammar.read_line(title, History.begin(rules).state)
    except CribError:
        return
    if not (title.isdigit() and len(title) == 4):  # a year
        raise Ambiguous(
            f"{quoted(title)} could be an entry. Move it below the header; or put # before a title."
        )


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
    except CribError as error:
        raise Damaged(f"{name}, line {header.line_number}: {error}", None) from None
    if not header.rules.players:
        fault = "names no players" if header.taken or any(raw for _, raw in body) else "is empty"
        raise Damaged(f"{name} {fault}. {_STARTS_WITH_PLAYERS}", None)
    history = History.begin(header.rules, header.date)
    comments: list[tuple[int, str]] = []
    by_keys, order = False, 0
    read_line = read_old_line if header.format <= LAST_OLD_FORMAT else grammar.read_line
    for number, raw in body:
        try:
            line, comment = split_comment(raw)
            if marker := _MARKER.fullmatch(comment):
                by_keys, order = by_keys or bool(marker["keys"]), int(marker["order"] or order)
            elif comment:
                comments.append((len(history.steps), comment))
            if line:
                history = history.then(*read_line(line, history.state))
        except CribError as error:
            good = Record(history, tuple(comments), by_keys, order)
            raise Damaged(f"{name}, line {number}: {error}", good) from None
    history = with_skip_marked(history) if header.format <= LAST_OLD_FORMAT else history
    return Record(history, tuple(comments), by_keys, order)
